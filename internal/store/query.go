package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"fmt"
	"strconv"
	"time"
)

// exec runs one statement and returns the number of rows that it changed.
func (s *Store) exec(ctx context.Context, query string, args ...any) (changed int64, err error) {
	err = s.use(ctx, func(ctx context.Context) error {
		result, err := s.db.ExecContext(ctx, query, args...)
		if err == nil {
			changed, err = result.RowsAffected()
		}
		return err
	})
	return changed, err
}

// A statement is a query with its arguments.
type statement struct {
	query string
	args  []any
}

func do(query string, args ...any) statement { return statement{query, args} }

// apply runs all the statements or, if one fails, none.
func (s *Store) apply(ctx context.Context, statements ...statement) error {
	return s.use(ctx, func(ctx context.Context) error {
		tx, err := s.db.BeginTx(ctx, nil)
		if err != nil {
			return err
		}
		defer func() { _ = tx.Rollback() }() // does nothing after a commit
		for _, st := range statements {
			if _, err := tx.ExecContext(ctx, st.query, st.args...); err != nil {
				return err
			}
		}
		return tx.Commit()
	})
}

// all returns the rows of a query. columns lists the fields that a row fills.
func all[T any](ctx context.Context, s *Store, columns func(*T) []any, query string, args ...any) (found []T, err error) {
	err = s.use(ctx, func(ctx context.Context) error {
		rows, err := s.db.QueryContext(ctx, query, args...)
		if err != nil {
			return err
		}
		defer rows.Close()
		for rows.Next() {
			var row T
			if err := rows.Scan(columns(&row)...); err != nil {
				return err
			}
			found = append(found, row)
		}
		return rows.Err()
	})
	return found, err
}

// first returns the first row of a query, and whether there is one.
func first[T any](ctx context.Context, s *Store, columns func(*T) []any, query string, args ...any) (row T, ok bool, err error) {
	rows, err := all(ctx, s, columns, query, args...)
	if err != nil || len(rows) == 0 {
		return row, false, err
	}
	return rows[0], true, nil
}

// itself is the columns of a row that is one value.
func itself[T any](value *T) []any { return []any{value} }

// An id is one of Discord's, stored as a number. The empty id is 0.
type id string

func (i id) Value() (driver.Value, error) {
	if i == "" {
		return int64(0), nil
	}
	return strconv.ParseInt(string(i), 10, 64)
}

func intoID(text *string) sql.Scanner {
	return number(func(n int64) { *text = strconv.FormatInt(n, 10) })
}

// millis is a time as it is stored. The zero time is 0.
func millis(t time.Time) int64 {
	if t.IsZero() {
		return 0
	}
	return t.UnixMilli()
}

func intoTime(t *time.Time) sql.Scanner {
	return number(func(n int64) { *t = time.UnixMilli(n) })
}

// A number scans an integer column, in which 0 leaves the zero value.
type number func(int64)

func (set number) Scan(column any) error {
	n, ok := column.(int64)
	if !ok {
		return fmt.Errorf("found %T where a number belongs", column)
	}
	if n != 0 {
		set(n)
	}
	return nil
}
