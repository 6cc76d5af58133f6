package batch

import (
	"errors"
	"fmt"
)

// Missing marks the error of a module that lacks what was asked for, such as a kernel. That is trouble only if no
// module of the run has it, and is then reported once.
func Missing(err error) error { return missingError{err} }

type missingError struct{ error }

// missing counts the modules of a run that lack what was asked for.
type missing struct {
	first error
	count int
	found bool
}

// filter takes note of how a job ended, and returns what is to be reported now.
func (m *missing) filter(err error) error {
	lack, ok := errors.AsType[missingError](err)
	if !ok {
		m.found = m.found || err == nil || errors.Is(err, ErrQuietly)
		return err
	}
	if m.count == 0 {
		m.first = lack.error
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
