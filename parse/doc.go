// Package parse finds sudoku and tic-tac-toe boards in whatever people paste.
// It never pads, cuts or skips to make a board fit: what it can't read, it
// refuses with the cause and the place. Call [Text] for a message and [Stream]
// for a file.
//
// # How a text is read
//
// No stage decides which layout a text has. Each layout is looked for
// everywhere, and the best reading of each stretch stands. Files are named after
// their stage:
//
//  1. glance: one pass with no allocation turns ordinary chat away.
//  2. split: the text is cut into passages. A plain one-line puzzle is answered
//     here and skips the rest.
//  3. link: puzzle links are decoded, and all links are cut out.
//  4. clean: Markdown, emoji and autocorrect are undone, which gives a view with
//     one ASCII byte for each cell. Where "||" or "**" may be either markup or
//     part of a board, each dialect gets a view.
//  5. words, walls, fields, candidates: a reader searches a view for one kind of
//     board (a game at one size), and turns what it sees into rows.
//  6. stack: rows that lie one above the other lose their rules, headers and
//     labels, and are parted into tables.
//  7. board: a table becomes a finding, which is a board or a refusal, with a
//     rank. A board in chat must show evidence that it is one.
//  8. choose: of findings that overlap, the best stands. Back in split, it gets
//     its line number and spoiler flag.
//
// passage.go runs stages 3 to 8, and is the place to start reading. The searches
// of stage 5 differ in what shows that a cell is there:
//
//	words        5 3 . | . 7 .     every cell is a visible character
//	walls        | 5 3   |   7   | blanks are spaces, placed by the walls
//	fields       5,3,,,7  [5,3,0]  delimiters: spreadsheets and code
//	candidates   ....5......3..... nine characters for each cell
package parse
