package lint

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/analysis/flow"
)

// maxTrips is how far a loop is followed.
const maxTrips = 1100

// runsOnFirstTrip reports whether some thread that enters a loop surely runs an instruction before it goes round.
func (p *pass) runsOnFirstTrip(in instruction, loop *flow.Loop) bool {
	s := p.likely().firstTrip()
	here, top := s.reachAt(in), s.reachOf(loop.Header)
	return !here.may.isEmpty() && here.doubt == top.doubt && here.bets == top.bets
}

// certainTrips returns the trips of a loop that the first thread to enter it surely makes.
func (p *pass) certainTrips(loop *flow.Loop) []*scene {
	if p.trips[loop] == nil {
		if p.trips == nil {
			p.trips = map[*flow.Loop][]*scene{}
		}
		p.trips[loop] = p.findCertainTrips(loop)
	}
	return p.trips[loop]
}

func (p *pass) findCertainTrips(loop *flow.Loop) []*scene {
	var exits []*analysis.Block
	for b := range loop.Blocks() {
		if !p.spend(8) || slices.ContainsFunc(b.Succs, func(edge analysis.Edge) bool { return !loop.Contains(edge.To) }) {
			exits = append(exits, b)
		}
	}
	s := p.widest().firstTrip()
	trips, leader := []*scene{s}, s.reachOf(loop.Header).may.first()
	for leader >= 0 && len(trips) < maxTrips && p.spend(maxThreads*len(exits)) {
		for _, b := range exits {
			for _, edge := range b.Succs {
				if loop.Contains(edge.To) && s.takes(b, edge.To).doubt != 0 {
					return trips
				}
			}
		}
		s = s.nextTrip(loop)
		if !s.reachOf(loop.Header).may.has(leader) {
			break
		}
		trips = append(trips, s)
	}
	return trips
}
