package parse

import (
	"cmp"
	"strings"
)

const (
	maxTag       = 64
	maxEmojiName = 32
)

// tag reads a mention, a timestamp or a custom emoji.
func tag(text string) (string, int) {
	end := strings.IndexByte(text[:min(len(text), maxTag)], '>')
	if end < len("<@1") {
		return "<", 1
	}
	head, rest, _ := strings.Cut(text[1:end], ":")
	switch {
	case head == "" || head == "a":
		name, _, _ := strings.Cut(rest, ":")
		return customEmoji(name), end + 1
	case head == "t", head[0] == '@', head[0] == '#', head[0] == '/':
		return " ", end + 1
	}
	return "<", 1
}

// customEmoji goes by the name, such as x_square or ttt_o. One that is no cell
// becomes a space.
func customEmoji(name string) string {
	cell := ""
	for part := range strings.SplitSeq(strings.ToLower(name), "_") {
		switch part {
		case "square", "ttt", "tictactoe", "sudoku", "mark", "tile", "cell", "red", "blue", "green", "white", "black", "large":
		default:
			if cell != "" || emojiNamed(part) == "" {
				return " "
			}
			cell = emojiNamed(part)
		}
	}
	if cell == "" {
		return cmp.Or(emojiNamed(name), " ")
	}
	return cell
}

func shortcode(text string) (string, int) {
	name, rest, closed := strings.Cut(text[1:min(len(text), maxEmojiName)], ":")
	// In HoDoKu's ":0000:x:", the x is no emoji.
	if closed && len(name) >= 4 && allDigits(name[:4]) && strings.HasPrefix(rest, "x:") {
		return ":", len(name) + len("::x:")
	}
	if cell := emojiNamed(name); closed && cell != "" {
		return cell, len(name) + len("::")
	}
	return ":", 1
}

var digitNames = [...]string{"zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"}

func emojiNamed(name string) string {
	switch name {
	case "x", "cross", "cross_mark", "heavy_multiplication_x", "regional_indicator_x", "negative_squared_cross_mark":
		return "X"
	case "o", "o2", "nought", "regional_indicator_o":
		return "O"
	case "blank", "empty", "white_large_square", "black_large_square", "white_medium_square", "black_medium_square",
		"white_medium_small_square", "black_medium_small_square", "white_small_square", "black_small_square",
		"white_square_button", "black_square_button":
		return "_"
	}
	for i, digit := range digitNames {
		if name == digit {
			return ascii('0' + rune(i))
		}
	}
	return ""
}
