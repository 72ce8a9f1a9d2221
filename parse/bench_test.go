package parse_test

import (
	"strings"
	"testing"

	"github.com/gridjudge/gridjudge/parse"
)

var chat = []string{
	"has anyone done today's? I got stuck after the X-wing on 7s in rows 2 and 8, took me 45 minutes",
	"<@249487437674068660> thanks, night all xoxo 🙂",
	"r1c1=5, r2c3=7, then (4=9)r5c5-(9=2)r5c8 => r6c4<>4",
	"video is up: https://www.youtube.com/watch?v=dQw4w9WgXcQ",
	"took 10:34 X-wing <@249487437674068660> r4c7",
	"lol",
}

func TestChatCostsNoAllocation(t *testing.T) {
	for _, message := range chat {
		if n := testing.AllocsPerRun(10, func() { parse.Text(message, parse.AnyGame) }); n > 0 {
			t.Errorf("%q: %v allocations", message, n)
		}
	}
}

func BenchmarkChat(b *testing.B) {
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		parse.Text(chat[i%len(chat)], parse.AnyGame)
	}
}

func BenchmarkSamples(b *testing.B) {
	all := samples(b)
	for i := 0; b.Loop(); i++ {
		parse.Text(all[i%len(all)].Text, all[i%len(all)].game())
	}
}

// BenchmarkStream gives the time for one board.
func BenchmarkStream(b *testing.B) {
	for name, line := range map[string]string{
		"plain": puzzle + "\n", "rated": puzzle + " ED=7.2/1.2/1.2\r\n", "bank": "8923b737727c " + zeros + "  2.6\n", "solved": zeros + "," + solution + "\n",
	} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			count := 0
			for _, err := range parse.Stream(&endless{text: strings.Repeat(line, 1000)}, parse.Sudoku) {
				if count++; count == b.N || err != nil {
					break
				}
			}
		})
	}
}

type endless struct {
	text string
	at   int
}

func (e *endless) Read(p []byte) (int, error) {
	n := copy(p, e.text[e.at:])
	e.at = (e.at + n) % len(e.text)
	return n, nil
}

var nasty = map[string]string{
	"near lines": puzzle[:80] + "\n", "near words": puzzle[:80] + " ", "near rows": "53..7...\n", "cells": "1 ", "digits": "1", "lines": "1\n",
	"pi":     strings.Join(strings.Split("314159265358979323846264338327950288419716939937510582097494459230781640628620899", ""), "\n") + "\n",
	"labels": "1 2 3 4 5 6 7 8 9 ", "letters": "A 1 B ", "walls": "| ", "bars": "||1|** | **", "commas": ", ", "tabs": "1\t", "spaces": "1        ",
	"brackets": "[1,2]", "opens": "[", "quotes": `["a",'`, "dashes": "- ", "dash words": "- -- 1 ", "rules": "| -- ", "marks": "X O . ", "ticks": "`||",
	"colons": ":", "tags": "<@", "slashes": "a.com/", "links": "sudokupad.app/fpuzzlesN4Ig ", "codes": "SCv7_32_f2e4 ", "blank": " ", "newlines": "\n",
	"widths": "1 12 123 1234 123456789 ", "row words": "53..7.... ", "stars": "*5* ", "fields": "X | ",
}

// BenchmarkNasty shows time to be linear: the rate is the same at both sizes.
func BenchmarkNasty(b *testing.B) {
	for name, unit := range nasty {
		for size, length := range map[string]int{"100k": 100 << 10, "1M": 1 << 20} {
			text := strings.Repeat(unit, length/len(unit))
			b.Run(name+"/"+size, func(b *testing.B) {
				b.SetBytes(int64(len(text)))
				for b.Loop() {
					parse.Text(text, parse.Sudoku)
					parse.UnseenRules(text)
				}
			})
		}
	}
}
