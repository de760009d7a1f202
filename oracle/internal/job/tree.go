package job

import (
	"fmt"
	"iter"
	"sync"
)

// Tree is a set of entries that many jobs share. It may be too large to hold in memory.
type Tree struct {
	// Top is a folder that does not exist yet. It holds every entry.
	Top string
	// Walk reads each entry in turn and hands it to stage, until one of the two fails.
	Walk func(stage func(Entry) error) error
}

// Staged remembers which trees are in one place, such as this machine or a container. The zero value holds none.
type Staged struct {
	once sync.Map // A func() error for each *Tree.
}

// Stage calls stage the first time that it is given a tree, and waits for that call every time. A nil tree is ignored.
func (s *Staged) Stage(tree *Tree, stage func(*Tree) error) error {
	if tree == nil {
		return nil
	}
	once, _ := s.once.LoadOrStore(tree, sync.OnceValue(func() error { return stage(tree) }))
	if err := once.(func() error)(); err != nil {
		return fmt.Errorf("stage the shared files: %w", err)
	}
	return nil
}

// Trees yields those that Stage has been given.
func (s *Staged) Trees() iter.Seq[*Tree] {
	return func(yield func(*Tree) bool) {
		s.once.Range(func(tree, _ any) bool { return yield(tree.(*Tree)) })
	}
}
