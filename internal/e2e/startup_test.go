package e2e_test

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gridjudge/gridjudge/internal/discordtest"
)

func TestStartUpErrorsSayWhatToChange(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		opts   discordtest.Options
		env    []string
		advice string
	}{
		"no token":           {env: []string{"DISCORD_TOKEN="}, advice: "DISCORD_TOKEN"},
		"wrong token":        {env: []string{"DISCORD_TOKEN=not.the.token"}, advice: "DISCORD_TOKEN"},
		"shard out of range": {env: []string{"SHARD_COUNT=2", "SHARD_IDS=2"}, advice: "SHARD_IDS"},
		"shard count":        {env: []string{"SHARD_COUNT=many"}, advice: "SHARD_COUNT"},
		"log level":          {env: []string{"LOG_LEVEL=loud"}, advice: "LOG_LEVEL"},
		"metrics address":    {env: []string{"METRICS_ADDR=127.0.0.1:port"}, advice: "METRICS_ADDR"},
		"database":           {env: []string{"DATABASE_URL=mysql://127.0.0.1/puzzles"}, advice: "DATABASE_URL"},
		"identifies spent":   {opts: discordtest.Options{IdentifiesUsed: 998}, advice: "resets the token"},
	} {
		t.Run(name, func(t *testing.T) {
			d := discordtest.Start(t, test.opts)
			expectFailure(t, d.Serve(test.env...), test.advice)
			if n := len(d.Identifies()); n > 0 {
				t.Errorf("the bot spent %d identifies", n)
			}
		})
	}
}

func TestTokenWorksAsPeopleSaveIt(t *testing.T) {
	t.Parallel()
	for name, dotenv := range map[string]func(token string) string{
		"quoted":     func(token string) string { return `DISCORD_TOKEN="` + token + `"` },
		"prefixed":   func(token string) string { return "DISCORD_TOKEN=Bot " + token + "\n" },
		"Notepad":    func(token string) string { return "\ufeffDISCORD_TOKEN=" + token + "\r\nLOG_LEVEL=info\r\n" },
		"PowerShell": func(token string) string { return utf16("DISCORD_TOKEN=" + token + "\r\n") },
	} {
		t.Run(name, func(t *testing.T) {
			d, dir := discordtest.Start(t, discordtest.Options{}), t.TempDir()
			if err := os.WriteFile(filepath.Join(dir, ".env"), []byte(dotenv(d.Token)), 0o600); err != nil {
				t.Fatal(err)
			}
			d.ServeIn(dir)
			d.WaitReady()
		})
	}
}

func utf16(ascii string) string {
	return "\xff\xfe" + strings.Join(strings.Split(ascii, ""), "\x00") + "\x00"
}

func TestInviteLinkIsLogged(t *testing.T) {
	t.Parallel()
	c, bot := open(t, discordtest.Options{})
	bot.WaitLog("client_id=" + c.d.AppID)
}

func TestIntentsFollowThePortalSwitch(t *testing.T) {
	t.Parallel()
	const messageContent = 1 << 15
	for _, switchedOn := range []bool{false, true} {
		c, _ := open(t, discordtest.Options{MessageContent: switchedOn})
		c.expectServing()
		if logins := c.d.Identifies(); len(logins) != 1 || (logins[0].Intents&messageContent != 0) != switchedOn {
			t.Errorf("with Message Content %v the bot identified as %+v", switchedOn, logins)
		}
	}
}

func TestStartUpOutwaitsAnOutage(t *testing.T) {
	t.Parallel()
	c := newClub(t, discordtest.Start(t, discordtest.Options{}))
	c.d.Fail(discordtest.GetApplication, 5, discordtest.Fault{Status: http.StatusBadGateway, HTML: true})
	c.d.Fail(discordtest.PutCommands, 5, discordtest.Fault{Status: http.StatusServiceUnavailable})
	c.d.Serve()
	c.d.WaitReady()
	c.expectServing()
}

func TestCommandsWorkWhileTheDatabaseIsDown(t *testing.T) {
	t.Parallel()
	nobodyListens := newMonitor(t)
	c, _ := open(t, discordtest.Options{MessageContent: true}, "DATABASE_URL=postgres://gridjudge@"+string(nobodyListens)+"/gridjudge")
	c.post(c.help, invalidGrid)
	c.expectServing()
}

func TestWatchSurvivesARestart(t *testing.T) {
	t.Parallel()
	c, bot := open(t, discordtest.Options{MessageContent: true, PaceIdentifies: true})
	channel := c.watch("reply")
	bot.Restart()
	expectBackInTime(t, c.d)
	c.post(channel, invalidGrid).WaitReply()
	if logins := c.d.Identifies(); len(logins) != 2 {
		t.Errorf("a quick restart was not paced: %+v", logins)
	}
}
