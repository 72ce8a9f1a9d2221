package discordtest_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/gridjudge/gridjudge/internal/discordtest"
	"github.com/gridjudge/gridjudge/internal/sharedtest"
)

type misdeed func(*client, *discordtest.Channel, *discordtest.User)

func expectViolation(t *testing.T, opts discordtest.Options, want string, commit misdeed) {
	t.Helper()
	err := discordtest.Drive(func(t discordtest.T) { commit(start(t, opts)) })
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v; want a failure with %q", err, want)
	}
}

func posting(fields string) misdeed {
	return func(c *client, channel *discordtest.Channel, _ *discordtest.User) { c.post(channel, fields) }
}

func responding(bodies ...string) misdeed {
	return func(c *client, channel *discordtest.Channel, member *discordtest.User) {
		run := member.Run(channel, "check")
		for _, body := range bodies {
			c.respond(run, body)
		}
	}
}

func registering(command string) misdeed {
	return func(c *client, _ *discordtest.Channel, _ *discordtest.User) {
		c.call("PUT /applications/"+c.d.AppID+"/commands", "["+command+"]")
	}
}

// These run lean, to show that they hold where the OpenAPI spec is absent.
func TestBreakingAProseRuleFailsTheTest(t *testing.T) {
	text := func(n int) string { return strings.Repeat("é", n) }
	const hint = `{"type":2,"style":2,"label":"Hint","custom_id":"h"}`
	const option = `{"name":"x","description":"d","options":[{"type":3,"name":"a","description":"d"},%s]}`
	for want, commit := range map[string]misdeed{
		"content has 2001":           posting(`"content":"` + text(2001) + `"`),
		"title has 257":              posting(`"embeds":[{"title":"` + text(257) + `"}]`),
		"6002 characters over all":   posting(fmt.Sprintf(`"embeds":[{"description":%q},{"description":%[1]q}]`, text(3001))),
		"value has 0":                posting(`"embeds":[{"fields":[{"name":"n","value":""}]}]`),
		"names no uploaded file":     posting(`"embeds":[{"image":{"url":"attachment://board.png"}}]`),
		"neither an upload":          posting(`"content":"x","attachments":[{"id":0}]`),
		"used twice":                 posting(`"components":[{"type":1,"components":[` + hint + `,` + hint + `]}]`),
		"outside an action row":      posting(`"components":[` + hint + `]`),
		"message is empty":           posting(`"content":" ","components":[]`),
		"nonce has 26":               posting(`"content":"x","nonce":"` + text(26) + `"`),
		"can't be ephemeral":         posting(`"content":"x","flags":64`),
		"allowed_mentions is miss":   responding(`{"type":4,"data":{"content":"x"}}`),
		"a second first response":    responding(`{"type":5}`, `{"type":9,"data":{}}`),
		"no message to update":       responding(`{"type":6}`),
		"text input has style 0":     responding(`{"type":9,"data":{"components":[{"type":1,"components":[{"type":4}]}]}}`),
		"not one lower-case word":    registering(`{"name":"Check","description":"d"}`),
		"menu entry has a descr":     registering(`{"name":"Check","type":3,"description":"d"}`),
		"has switched off":           registering(`{"name":"x","description":"d","integration_types":[0,1]}`),
		"mixes subcommands":          registering(fmt.Sprintf(option, `{"type":1,"name":"b","description":"d"}`)),
		"follows an optional one":    registering(fmt.Sprintf(option, `{"type":3,"name":"b","description":"d","required":true}`)),
		"is no route of this Discor": func(c *client, _ *discordtest.Channel, _ *discordtest.User) { c.call("GET /nothing", "") },
		"token was sent to the CDN": func(c *client, channel *discordtest.Channel, member *discordtest.User) {
			member.Post(channel, "", discordtest.TextFile("a.txt", "x"))
			c.do("GET", pick(c.event("MESSAGE_CREATE"), "d.attachments.0.url"), nil, http.Header{"Authorization": {"Bot x"}})
		},
	} {
		expectViolation(t, discordtest.Options{Lean: true, MessageContent: true}, want, commit)
	}
}

func TestBreakingTheSpecFailsTheTest(t *testing.T) {
	sharedtest.Read(t, "discord/openapi.json")
	for want, commit := range map[string]misdeed{
		"/embeds/0/color": posting(`"embeds":[{"title":"x","color":16777216}]`),
		"/data/tts":       responding(`{"type":4,"data":{` + quiet + `,"content":"x","tts":"no"}}`),
		`parameter "page"`: func(c *client, channel *discordtest.Channel, _ *discordtest.User) {
			c.call("GET /channels/"+channel.ID+"/messages?page=2", "")
		},
	} {
		expectViolation(t, discordtest.Options{}, want, commit)
	}
}
