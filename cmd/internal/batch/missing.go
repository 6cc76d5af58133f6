package batch

import (
	"errors"
	"fmt"
)

// Missing wraps the error of a module that lacks what the user asked for, such as a kernel. Such errors are ignored if
// any module of the run has it. Otherwise one of them is reported at the end.
func Missing(err error) error { return missingError{err} }

type missingError struct{ error }

// missing counts the modules of a run that lack what was asked for.
type missing struct {
	first error
	count int
	found bool
}

// filter records the result of a job. It returns the error if that must be reported at once, and otherwise nil.
func (m *missing) filter(err error) error {
	wrapped, ok := errors.AsType[missingError](err)
	if !ok {
		m.found = m.found || err == nil || errors.Is(err, ErrQuietly)
		return err
	}
	if m.count == 0 {
		m.first = wrapped.error
	}
	m.count++
	return nil
}

func (m *missing) err() error {
	switch {
	case m.found || m.count == 0:
		return nil
	case m.count == 1:
		return m.first
	}
	return fmt.Errorf("none of the %d modules has what was asked for. For example:\n%w", m.count, m.first)
}
