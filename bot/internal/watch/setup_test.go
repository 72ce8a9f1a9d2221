package watch

import (
	"strconv"
	"testing"
	"time"

	"github.com/gridjudge/gridjudge/internal/discord"
)

func TestAWatchBeginsNoEarlierThanDiscordSaysItsCommandCame(t *testing.T) {
	const discordEpoch = 1420070400000
	const soon = 20 * time.Second
	for sent, want := range map[time.Duration]time.Duration{-time.Hour: 0, soon: soon, 1000 * time.Hour: 0} {
		now := time.Now()
		id := strconv.FormatInt((now.Add(sent).UnixMilli()-discordEpoch)<<22, 10)
		if got := startOfWatch(&discord.Interaction{ID: id}).Sub(now).Round(soon); got != want {
			t.Errorf("a command dated %v from now begins a watch %v from now, want %v", sent, got, want)
		}
	}
}
