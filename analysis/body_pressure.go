package analysis

import (
	"runtime"
	"sync"

	"github.com/ptxpeg/ptxpeg/analysis/internal/digraph"
	"github.com/ptxpeg/ptxpeg/analysis/internal/liveness"
)

// pressureMeter computes the register pressure of one function after another, and reuses its memory for each. After
// load it refers to no node of the tree, so measure can run on another goroutine while the stream moves on.
type pressureMeter struct {
	digraphs digraphs
	live     Liveness
	cursor   liveness.Cursor

	blocks *digraph.Graph
	forest *digraph.Forest
}

func (m *pressureMeter) load(graph *Graph) {
	m.blocks = m.digraphs.of(graph)
	m.forest = m.blocks.Loops()
	m.live.load(graph)
}

// measure sets the peaks of b and of its loops.
func (m *pressureMeter) measure(b *body) {
	m.live.solver.Solve(m.blocks)
	for _, block := range m.blocks.Order {
		peak := m.cursor.Peak(&m.live.solver, block)
		b.peak = b.peak.Max(peak)
		if len(b.loops) > 0 && m.forest.Innermost[block] != digraph.None {
			loop := &b.loops[m.forest.Innermost[block]]
			loop.peak = loop.peak.Max(peak)
		}
	}
	// Each loop comes before those within it.
	for i := len(b.loops) - 1; i >= 0; i-- {
		if parent := m.forest.Loops[i].Parent; parent != digraph.None {
			b.loops[parent].peak = b.loops[parent].peak.Max(b.loops[i].peak)
		}
	}
}

// pressureMeters runs meters on other goroutines. The zero value is ready for use.
type pressureMeters struct {
	idle    chan *pressureMeter
	running sync.WaitGroup
}

// take returns an idle meter, and waits for one if all are running.
func (p *pressureMeters) take() *pressureMeter {
	if p.idle == nil {
		const meters = 3 // enough to even out functions of different sizes
		p.idle = make(chan *pressureMeter, min(meters, runtime.GOMAXPROCS(0)))
		for range cap(p.idle) {
			p.idle <- new(pressureMeter)
		}
	}
	return <-p.idle
}

// measure runs a loaded meter to set the peaks of b, a function with that many instructions. It may do so on another
// goroutine, so read the peaks only after [pressureMeters.wait].
func (p *pressureMeters) measure(m *pressureMeter, b *body, instructions int) {
	const worthAGoroutine = 1000
	work := func() {
		m.measure(b)
		p.idle <- m
	}
	if instructions < worthAGoroutine || cap(p.idle) == 1 {
		work()
	} else {
		p.running.Go(work)
	}
}

func (p *pressureMeters) wait() { p.running.Wait() }
