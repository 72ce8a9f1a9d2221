package discordtest_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"mime/multipart"
	"net/http"
	"strings"
	"time"

	"github.com/gorilla/websocket"

	"github.com/gridjudge/gridjudge/internal/discordtest"
)

// A client is the barest bot: these tests spell out what goes over the wire.
type client struct {
	t    discordtest.T
	d    *discordtest.Server
	conn *websocket.Conn
}

const (
	quiet    = `"allowed_mentions":{"parse":[]}`
	commands = `[
		{"name":"check","description":"d","options":[
			{"type":3,"name":"grid","description":"d"},{"type":11,"name":"file","description":"d"}]},
		{"name":"admin","description":"d","default_member_permissions":"32","contexts":[0],"options":[
			{"type":1,"name":"watch","description":"d","options":[
				{"type":7,"name":"channel","description":"d","required":true,"channel_types":[0]},
				{"type":3,"name":"mode","description":"d","choices":[{"name":"log","value":"log"}]}]}]},
		{"name":"Check it","type":3}]`
)

// start returns a connected client with commands, and a member of a guild with one channel.
func start(t discordtest.T, opts discordtest.Options) (*client, *discordtest.Channel, *discordtest.User) {
	d := discordtest.Start(t, opts)
	guild := d.Guild("club")
	channel, member := guild.Text("help"), guild.Member("member")
	c := &client{t: t, d: d}
	c.call("PUT /applications/"+d.AppID+"/commands", commands)
	intents := 1 | 1<<9
	if opts.MessageContent {
		intents |= 1 << 15
	}
	c.dial()
	c.identify(intents, 0, 1)
	c.event("GUILD_CREATE")
	return c, channel, member
}

type result struct {
	status int
	header http.Header
	body   []byte
}

func (c *client) call(request, body string, files ...discordtest.File) result {
	method, path, _ := strings.Cut(request, " ")
	content, kind := bytes.NewBufferString(body), "application/json"
	if len(files) > 0 {
		content.Reset()
		form := multipart.NewWriter(content)
		c.must(form.WriteField("payload_json", body))
		for n, f := range files {
			part, err := form.CreateFormFile(fmt.Sprintf("files[%d]", n), f.Name)
			c.must(err)
			_, err = part.Write(f.Data)
			c.must(err)
		}
		c.must(form.Close())
		kind = form.FormDataContentType()
	}
	return c.do(method, c.d.URL+"/v10"+path, content, http.Header{
		"Content-Type": {kind}, "Authorization": {"Bot " + c.d.Token}, "User-Agent": {"DiscordBot (test, 1)"},
	})
}

func (c *client) do(method, url string, body io.Reader, header http.Header) result {
	r, err := http.NewRequest(method, url, body)
	c.must(err)
	r.Header = header
	response, err := http.DefaultClient.Do(r)
	if err != nil {
		return result{status: discordtest.NoAnswer}
	}
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	c.must(err)
	return result{response.StatusCode, response.Header, data}
}

func (c *client) respond(i *discordtest.Interaction, body string, files ...discordtest.File) result {
	return c.call("POST /interactions/"+i.ID+"/"+i.Token+"/callback", body, files...)
}

func (c *client) edit(i *discordtest.Interaction, body string, files ...discordtest.File) {
	c.call("PATCH /webhooks/"+c.d.AppID+"/"+i.Token+"/messages/@original", body, files...)
}

func (c *client) post(channel *discordtest.Channel, fields string) result {
	return c.call("POST /channels/"+channel.ID+"/messages", "{"+quiet+","+fields+"}")
}

func (c *client) dial() {
	url := pick(c.call("GET /gateway/bot", "").body, "url")
	conn, response, err := websocket.DefaultDialer.Dial(url, nil)
	c.must(err)
	response.Body.Close()
	c.t.Cleanup(func() { conn.Close() })
	c.conn = conn
}

func (c *client) send(format string, args ...any) {
	c.must(c.conn.WriteMessage(websocket.TextMessage, fmt.Appendf(nil, format, args...)))
}

func (c *client) identify(intents, shard, shards int) {
	c.send(`{"op":2,"d":{"token":%q,"intents":%d,"shard":[%d,%d]}}`, c.d.Token, intents, shard, shards)
}

func (c *client) frame() ([]byte, error) {
	c.must(c.conn.SetReadDeadline(time.Now().Add(30 * time.Second)))
	_, data, err := c.conn.ReadMessage()
	return data, err
}

// until skips to the first frame whose key has the value.
func (c *client) until(key, value string) []byte {
	for {
		data, err := c.frame()
		c.must(err)
		if pick(data, key) == value {
			return data
		}
	}
}

func (c *client) event(name string) []byte { return c.until("t", name) }

func (c *client) must(err error) {
	c.t.Helper()
	if err != nil {
		c.t.Fatalf("%v", err)
	}
}

// pick follows a path such as "d.embeds.0.title" into JSON.
func pick(data []byte, path string) string {
	for key := range strings.SplitSeq(path, ".") {
		var list []json.RawMessage
		fields := map[string]json.RawMessage{}
		if json.Unmarshal(data, &fields) != nil && json.Unmarshal(data, &list) == nil {
			for n, item := range list {
				fields[fmt.Sprint(n)] = item
			}
		}
		data = fields[key]
	}
	var text string
	if string(data) != "null" && json.Unmarshal(data, &text) == nil {
		return text
	}
	return string(data)
}

func expect[Value comparable](t discordtest.T, what string, got, want Value) {
	t.Helper()
	if got != want {
		t.Errorf("%s = %v; want %v", what, got, want)
	}
}
