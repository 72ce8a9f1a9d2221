package discord

import (
	"net/http"
	"net/url"
	"testing"
)

// The addresses here are only compared; nothing is fetched.
func TestDownloadsAndRedirectsStayOnDiscordsHosts(t *testing.T) {
	parse := func(address string) *url.URL {
		u, err := url.Parse(address)
		if err != nil {
			t.Fatal(err)
		}
		return u
	}
	for _, c := range []struct {
		api, file string
		trusted   bool
	}{
		{defaultAPIURL, "https://cdn.discordapp.com/attachments/1/2/a.txt?ex=1", true},
		{defaultAPIURL, "http://cdn.discordapp.com/attachments/1/2/a.txt", false},
		{defaultAPIURL, "https://cdn.discordapp.com.other.invalid/a.txt", false},
		{defaultAPIURL, "https://cdn.discordapp.com@other.invalid/a.txt", false},
		{defaultAPIURL, "http://127.0.0.1:1/a.txt", false},
		{"http://proxy.invalid:81", "http://proxy.invalid:81/a.txt", true},
		{"http://proxy.invalid:81", "http://proxy.invalid:82/a.txt", false},
		{"http://127.0.0.1:1", "http://[::1]:2/a.txt", true},
		{"http://127.0.0.1:1", "https://other.invalid/a.txt", false},
	} {
		err := newDownloader(parse(c.api), "").checkRedirect(&http.Request{URL: parse(c.file)}, nil)
		if trusted := err == nil; trusted != c.trusted {
			t.Errorf("with the API at %s, %s trusted = %t", c.api, c.file, trusted)
		}
	}
}
