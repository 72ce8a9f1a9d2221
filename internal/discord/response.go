package discord

import "github.com/bwmarrin/discordgo"

// A Response answers an interaction: with a new message, unless Update or
// Modal is set.
type Response struct {
	Reply Reply
	// Update makes Reply replace the message whose button was pressed.
	Update bool
	// Modal opens a form instead of replying. It cannot answer another modal,
	// nor follow a deferral, so return it without slow work.
	Modal *Modal
	// IfDeferred, when set, builds the reply that is sent in place of Reply if
	// a command or modal had to be deferred. That reply is private whatever it
	// says, so this is the place to offer to share it. A button press is
	// deferred invisibly, and its Reply is always delivered as it is.
	IfDeferred func() Reply
}

// Notice returns a private response of plain text.
func Notice(text string) Response {
	return Response{Reply: Reply{Content: text, Private: true}}
}

// A Modal is a form of one to five text inputs.
type Modal struct {
	CustomID string
	Title    string
	Inputs   []discordgo.TextInput
}

// A Reply is the whole of a message from the bot. It never pings anyone, and
// as an edit it replaces everything that the message had.
type Reply struct {
	Content string
	Embeds  []*discordgo.MessageEmbed
	// Buttons are laid out five to a row.
	Buttons []discordgo.Button
	Files   []File
	// Keep lists the files of an edited message that are to stay.
	Keep []Attachment
	// Private shows the response to an interaction to its invoker alone.
	Private bool
}

// A File is an upload. An embed shows it as "attachment://" + Name.
type File struct {
	Name string
	// Description is the alt text.
	Description string
	// Spoiler blurs the file, and prefixes its name. Embeds never blur, so no
	// embed may show it.
	Spoiler bool
	Data    []byte
}
