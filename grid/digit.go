package grid

import (
	"iter"
	"math/bits"
	"slices"
)

// A Digit is what a sudoku cell holds: 1 to 16, or 0 when it is empty.
type Digit uint8

const digitSymbols = ".123456789ABCDEFG"

// Symbol is the digit as one character: '.' for none, 'A' to 'G' for 10 to 16.
func (d Digit) Symbol() byte { return digitSymbols[d] }

func (d Digit) String() string { return digitSymbols[d : d+1] }

// Set returns the set that holds only d, which must not be 0.
func (d Digit) Set() DigitSet { return 1 << ((d - 1) & 15) }

// Digits are the contents of a sudoku's cells, in reading order.
type Digits []Digit

// AppendTo appends one [Digit.Symbol] a cell to line.
func (ds Digits) AppendTo(line []byte) []byte {
	line = slices.Grow(line, len(ds))
	symbols := line[len(line):][:len(ds)]
	for i, d := range ds {
		symbols[i] = d.Symbol()
	}
	return line[:len(line)+len(ds)]
}

func (ds Digits) String() string { return string(ds.AppendTo(make([]byte, 0, len(ds)))) }

// A DigitSet is a set of digits: bit 0 stands for 1.
type DigitSet uint16

// AllDigits returns the digits 1 to size.
func AllDigits(size int) DigitSet { return DigitSet(1<<size - 1) }

// Has reports whether d, which must not be 0, is in the set.
func (s DigitSet) Has(d Digit) bool { return s&d.Set() != 0 }

// Len is the number of digits in the set.
func (s DigitSet) Len() int { return bits.OnesCount16(uint16(s)) }

// Min is the lowest digit of a set that is not empty.
func (s DigitSet) Min() Digit { return Digit(bits.TrailingZeros16(uint16(s)) + 1) }

// Max is the highest digit of the set, or 0 if it is empty.
func (s DigitSet) Max() Digit { return Digit(bits.Len16(uint16(s))) }

// All yields the digits from lowest to highest.
func (s DigitSet) All() iter.Seq[Digit] {
	return func(yield func(Digit) bool) {
		for rest := s; rest != 0 && yield(rest.Min()); {
			rest &= rest - 1
		}
	}
}
