package discord

import (
	"bytes"
	"strconv"

	"github.com/bwmarrin/discordgo"
)

// Permissions is a set of discordgo's Permission bits.
type Permissions int64

const allPermissions = ^Permissions(0)

// permissionNames are in the words of Discord's settings pages.
var permissionNames = [...]struct {
	bit  Permissions
	name string
}{
	{discordgo.PermissionViewChannel, "View Channel"},
	{discordgo.PermissionSendMessages, "Send Messages"},
	{discordgo.PermissionSendMessagesInThreads, "Send Messages in Threads"},
	{discordgo.PermissionEmbedLinks, "Embed Links"},
	{discordgo.PermissionAttachFiles, "Attach Files"},
	{discordgo.PermissionReadMessageHistory, "Read Message History"},
	{discordgo.PermissionAddReactions, "Add Reactions"},
	{discordgo.PermissionManageMessages, "Manage Messages"},
	{discordgo.PermissionManageServer, "Manage Server"},
}

// Has reports whether p grants all of want. An administrator may do anything.
func (p Permissions) Has(want Permissions) bool {
	return p&discordgo.PermissionAdministrator != 0 || p&want == want
}

// Missing names the permissions in want that p does not grant. It knows those
// about messages, and Manage Server.
func (p Permissions) Missing(want Permissions) []string {
	var names []string
	for _, permission := range permissionNames {
		if want&permission.bit != 0 && !p.Has(permission.bit) {
			names = append(names, permission.name)
		}
	}
	return names
}

// UnmarshalJSON reads the decimal string in which Discord sends permissions.
func (p *Permissions) UnmarshalJSON(data []byte) error {
	if string(data) == "null" {
		return nil
	}
	bits, err := strconv.ParseUint(string(bytes.Trim(data, `"`)), 10, 64)
	*p = Permissions(bits)
	return err
}
