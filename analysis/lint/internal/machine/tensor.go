package machine

import (
	"fmt"
	"slices"

	"github.com/ptxpeg/ptxpeg/analysis/lint/internal/program"
	"github.com/ptxpeg/ptxpeg/internal/spec/label"
)

// Tensor memory has 128 rows of 512 columns. An address has the row in its upper half, and each warp of a warpgroup
// reaches one quarter of the rows. The machine keeps no data for it, and checks the first column of each access.
const (
	tensorColumns  = 512
	tensorQuarters = 4
)

type tensorMemory struct {
	allocations []allocation // by their first column
	cells       *[tensorColumns][tensorQuarters]cell
}

type allocation struct {
	first, columns uint64
	site           Site
	warp           int
}

func (t *tensorMemory) column(address uint64) *[tensorQuarters]cell {
	if t.cells == nil {
		t.cells = new([tensorColumns][tensorQuarters]cell)
	}
	return &t.cells[address%tensorColumns]
}

func (r *run) columnsOf(in *program.Instr) uint64 {
	return uint64(uint32(r.reg(in.Operand(in.Entry.Operand(label.Columns))).at(first(r.mask))))
}

// reserveColumns takes the first free columns, and stores their address in shared memory.
func (r *run) reserveColumns(in *program.Instr) {
	t, wanted := &r.tensor, allocation{columns: r.columnsOf(in), site: r.site, warp: r.warp.index}
	i := 0
	for ; i < len(t.allocations) && t.allocations[i].first < wanted.first+wanted.columns; i++ {
		wanted.first = t.allocations[i].first + t.allocations[i].columns
	}
	if wanted.first+wanted.columns > tensorColumns || wanted.columns == 0 {
		r.abandon("it waits for tensor memory")
		return
	}
	t.allocations = slices.Insert(t.allocations, i, wanted)
	for column := range wanted.columns {
		*t.column(wanted.first + column) = [tensorQuarters]cell{}
	}
	r.mask &= -r.mask
	if a, lane := r.resolve(in, 0, false), first(r.mask); a.shared != 0 {
		r.checkAccess(a, lane, r.newRecord(lane, writes), r.shared.write(a.addresses[lane], 4, wanted.first, false))
	}
	r.syncLanes(r.group.mask)
}

// freeColumns counts as a store, since another block may use the columns next.
func (r *run) freeColumns(in *program.Instr) {
	t, lane := &r.tensor, first(r.mask)
	start, columns := r.reg(in.Src[0]).at(lane)%tensorColumns, min(r.columnsOf(in), tensorColumns)
	t.allocations = slices.DeleteFunc(t.allocations, func(a allocation) bool { return start <= a.first && a.first+a.columns <= start+columns })
	r.syncLanes(r.mask)
	for column := start; column < start+columns; column++ {
		for quarter := range tensorQuarters {
			r.checkCell(&t.column(column)[quarter], location{offset: column, isTensor: true}, r.newRecord(lane, writes|frees), false)
		}
	}
}

// checkTensorAccess checks the rows that the instruction's warp reaches, or all rows for the work of the tensor core.
func (r *run) checkTensorAccess(address uint64, access record) {
	where := location{offset: address % tensorColumns, isTensor: true}
	column := r.tensor.column(address)
	// An access that is not ordered after the instruction that freed its column is a race, as it is in the other order.
	freed := column[0].write
	mayComeFirst := freed.flags&frees != 0 && !r.happensBefore(freed, access)
	if access.flags&atGuess == 0 && !mayComeFirst && !slices.ContainsFunc(r.tensor.allocations, func(a allocation) bool { return where.offset-a.first < a.columns }) {
		r.report(Fault{Kind: Bounds}, func(f *Fault) {
			f.Message = fmt.Sprintf("%s uses column %d of tensor memory, which is not allocated", r.threadName(int(access.thread)), where.offset)
		})
		return
	}
	for quarter := range column {
		if r.instr(access.site).Together == "" || quarter == r.warp.index%tensorQuarters {
			r.checkCell(&column[quarter], where, access, false)
		}
	}
}

func (r *run) findLeaks() {
	for _, a := range r.tensor.allocations {
		r.report(Fault{Kind: Leak, Site: a.site}, func(f *Fault) {
			f.Message = fmt.Sprintf("the block ends without freeing the %d columns of tensor memory that warp %d allocates here", a.columns, a.warp)
		})
	}
}
