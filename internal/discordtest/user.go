package discordtest

// A User is a person, a bot or a webhook.
type User struct {
	ID, Name string

	s         *Server
	kind      account
	dm        *Channel
	closedDMs bool
	blocksBot bool
}

type account int

const (
	person account = iota
	botAccount
	webhook
)

// User makes a person who belongs to no guild.
func (s *Server) User(name string) *User {
	defer s.change()()
	return s.newUser(name, person)
}

func (s *Server) newUser(name string, kind account) *User {
	u := &User{ID: s.newID(), Name: name, s: s, kind: kind}
	s.users[u.ID] = u
	return u
}

// DM returns the user's direct messages with the bot.
func (u *User) DM() *Channel {
	defer u.s.change()()
	return u.openDM()
}

func (u *User) openDM() *Channel {
	if u.dm == nil {
		u.dm = u.s.add(&Channel{ID: u.s.newID(), kind: directChannel, recipient: u})
	}
	return u.dm
}

// GroupDM makes a chat without the bot, where the app is only reachable as a user install.
func (u *User) GroupDM() *Channel {
	defer u.s.change()()
	return u.s.add(&Channel{ID: u.s.newID(), kind: groupChannel, recipient: u})
}

// CloseDMs makes the bot's direct messages to this user fail with 50007.
func (u *User) CloseDMs() {
	defer u.s.change()()
	u.closedDMs = true
}

// BlockBot closes DMs, and makes reactions to this user's posts fail with 90001.
func (u *User) BlockBot() {
	defer u.s.change()()
	u.closedDMs, u.blocksBot = true, true
}

func (u *User) wire() object {
	w := object{"id": u.ID, "username": u.Name, "global_name": nil, "discriminator": "0", "avatar": nil}
	if u.kind != person {
		w["bot"] = true
	}
	return w
}
