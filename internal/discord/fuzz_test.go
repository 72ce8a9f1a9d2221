package discord_test

import (
	"encoding/json"
	"testing"

	"github.com/gridjudge/gridjudge/internal/discord"
)

func FuzzAnyMessageThatDecodesCanBeRead(f *testing.F) {
	f.Add(`{"content":"a","embeds":[null],"components":[null,{"type":17,"components":[{"type":10,"content":"b"}]}]}`)
	f.Add(`{"message_snapshots":[null,{"message":{"components":[{"type":9,"accessory":{"type":11}}]}}]}`)
	f.Fuzz(func(t *testing.T, data string) {
		var m discord.Message
		if json.Unmarshal([]byte(data), &m) != nil {
			return
		}
		for _, part := range m.Parts() {
			contains(t, "text", part.Text(), part.Content)
			if len(part.Snapshots) == 0 && part.HasImage() && !m.HasImage() {
				t.Error("a forwarded picture was missed")
			}
		}
	})
}
