package tournament

import "slices"

// cost is compared member by member, so that no saving on one aim makes up for a loss on the aim above it.
type cost [4]int64

// The aims of a pairing, the weightiest first.
const (
	aimNoRematch = iota
	aimFairBye
	aimCloseScores
	aimCloseRanks
)

func (c cost) minus(d cost) cost { return cost{c[0] - d[0], c[1] - d[1], c[2] - d[2], c[3] - d[3]} }
func (c cost) plus(d cost) cost  { return cost{c[0] + d[0], c[1] + d[1], c[2] + d[2], c[3] + d[3]} }
func (c cost) half() cost        { return cost{c[0] / 2, c[1] / 2, c[2] / 2, c[3] / 2} }

func (c cost) less(d cost) bool {
	for i := range c {
		if c[i] != d[i] {
			return c[i] < d[i]
		}
	}
	return false
}

const none = -1

type edge struct{ from, to int }

func (e edge) reversed() edge { return edge{e.to, e.from} }

type role int

const (
	free  role = iota // not in the tree
	outer             // the root, or the mate of an inner blossom
	inner
)

// blossom is one vertex, or an odd ring of blossoms that stands for one.
type blossom struct {
	vertices []int
	base     int        // the one vertex that is not matched inside
	ring     []*blossom // starts with the one that holds base
	links    []edge     // links[i] leads from ring[i] to the next; the odd ones are matched
	dual     cost
	role     role
	entry    edge // of an inner blossom, from its parent in the tree
}

// matcher is Edmonds' blossom algorithm for a perfect matching of least cost. It grows one alternating tree at a
// time along the edges whose slack is nil, and moves the duals when there is none.
type matcher struct {
	costs     [][]cost // doubled, which keeps every dual whole
	mate      []int
	top       []*blossom // the largest blossom that holds each vertex
	potential []cost     // the sum of the duals of the blossoms that hold each vertex
	nearest   []int      // for each vertex, the outer one in another blossom with the least slack
}

// match pairs an even number of vertices at the least total cost, and gives the mate of each. No cost is below zero.
func match(count int, costOf func(a, b int) cost) []int {
	m := matcher{mate: slices.Repeat([]int{none}, count), potential: make([]cost, count), nearest: make([]int, count)}
	for v := range count {
		m.top = append(m.top, &blossom{vertices: []int{v}, base: v})
		m.costs = append(m.costs, make([]cost, count))
		for u := range v {
			c := costOf(u, v)
			m.costs[u][v], m.costs[v][u] = c.plus(c), c.plus(c)
		}
	}
	for v := range count {
		if m.mate[v] == none {
			m.growFrom(m.top[v])
		}
	}
	return m.mate
}

func (m *matcher) slack(u, v int) cost {
	return m.costs[u][v].minus(m.potential[u]).minus(m.potential[v])
}

func (m *matcher) growFrom(root *blossom) {
	for v, b := range m.top {
		b.role, m.nearest[v] = free, none
	}
	m.makeOuter(root)
	for {
		v, spent := m.moveDuals()
		if spent != nil {
			m.expand(spent)
			continue
		}
		tight, reached := edge{m.nearest[v], v}, m.top[v]
		switch {
		case reached.role == outer:
			m.shrink(tight)
		case m.mate[reached.base] == none:
			m.augment(tight)
			return
		default:
			reached.role, reached.entry = inner, tight
			m.makeOuter(m.top[m.mate[reached.base]])
		}
	}
}

func (m *matcher) makeOuter(b *blossom) {
	b.role = outer
	m.offerAll(b.vertices)
}

func (m *matcher) offerAll(outers []int) {
	for _, u := range outers {
		for v := range m.top {
			m.offer(u, v)
		}
	}
}

func (m *matcher) offer(u, v int) {
	if m.top[u] != m.top[v] && (m.nearest[v] == none || m.slack(u, v).less(m.slack(m.nearest[v], v))) {
		m.nearest[v] = u
	}
}

// moveDuals goes as far as it can, and gives what stops it: the vertex whose edge is now tight, or else an inner
// ring whose dual is spent.
func (m *matcher) moveDuals() (vertex int, spent *blossom) {
	var step cost
	vertex = none
	for v, b := range m.top {
		room, limits := m.room(v)
		if limits && (vertex == none || room.less(step)) {
			step, vertex, spent = room, v, nil
			if b.role == inner {
				spent = b
			}
		}
	}
	change := [...]cost{free: {}, outer: step, inner: cost{}.minus(step)}
	for v, b := range m.top {
		m.potential[v] = m.potential[v].plus(change[b.role])
		if v == b.base {
			b.dual = b.dual.plus(change[b.role])
		}
	}
	return vertex, spent
}

func (m *matcher) room(v int) (room cost, limits bool) {
	b := m.top[v]
	switch {
	case b.role == inner:
		return b.dual, b.ring != nil
	case m.nearest[v] == none:
		return cost{}, false
	case b.role == outer:
		return m.slack(m.nearest[v], v).half(), true
	}
	return m.slack(m.nearest[v], v), true
}

// pathToRoot gives a blossom and those above it, with the edge that leads up from each.
func (m *matcher) pathToRoot(b *blossom) (path []*blossom, edges []edge) {
	for {
		up := edge{b.base, m.mate[b.base]}
		if b.role == inner {
			up = b.entry.reversed()
		}
		path, edges = append(path, b), append(edges, up)
		if up.to == none {
			return path, edges
		}
		b = m.top[up.to]
	}
}

// shrink makes one blossom of the ring that an edge closes in the tree.
func (m *matcher) shrink(closing edge) {
	left, leftEdges := m.pathToRoot(m.top[closing.from])
	right, rightEdges := m.pathToRoot(m.top[closing.to])
	leftLength := slices.IndexFunc(left, func(b *blossom) bool { return slices.Contains(right, b) })
	fork := left[leftLength]
	rightLength := slices.Index(right, fork)

	b := &blossom{base: fork.base, ring: []*blossom{fork}, role: outer}
	for i := leftLength - 1; i >= 0; i-- {
		b.ring, b.links = append(b.ring, left[i]), append(b.links, leftEdges[i].reversed())
	}
	b.ring = append(b.ring, right[:rightLength]...)
	b.links = append(append(b.links, closing), rightEdges[:rightLength]...)
	var newlyOuter []int
	for _, part := range b.ring {
		b.vertices = append(b.vertices, part.vertices...)
		if part.role == inner {
			newlyOuter = append(newlyOuter, part.vertices...)
		}
	}
	m.raise(b)
	for _, v := range b.vertices {
		if m.nearest[v] != none && m.top[m.nearest[v]] == b {
			m.findNearest(v)
		}
	}
	m.offerAll(newlyOuter)
}

func (m *matcher) findNearest(v int) {
	m.nearest[v] = none
	for u, b := range m.top {
		if b.role == outer {
			m.offer(u, v)
		}
	}
}

func (m *matcher) raise(b *blossom) {
	for _, v := range b.vertices {
		m.top[v] = b
	}
}

func (b *blossom) partWith(v int) int {
	return slices.IndexFunc(b.ring, func(part *blossom) bool { return slices.Contains(part.vertices, v) })
}

// expand opens an inner ring. The even way round it, from its entry to its base, stays in the tree.
func (m *matcher) expand(b *blossom) {
	for _, part := range b.ring {
		part.role = free
		m.raise(part)
	}
	size, at, entry := len(b.ring), b.partWith(b.entry.to), b.entry
	for {
		b.ring[at].role, b.ring[at].entry = inner, entry
		switch {
		case at == 0:
			return
		case at%2 == 0:
			m.makeOuter(b.ring[at-1])
			at, entry = at-2, b.links[at-2].reversed()
		default:
			m.makeOuter(b.ring[at+1])
			at, entry = (at+2)%size, b.links[at+1]
		}
	}
}

// augment swaps matched and unmatched edges from an unmatched vertex up to the root.
func (m *matcher) augment(e edge) {
	for {
		above := m.mate[m.top[e.from].base]
		m.join(m.top[e.from], m.top[e.to], e)
		if above == none {
			return
		}
		e = m.top[above].entry
	}
}

func (m *matcher) join(a, b *blossom, e edge) {
	m.rebase(a, e.from)
	m.rebase(b, e.to)
	m.mate[e.from], m.mate[e.to] = e.to, e.from
}

// rebase matches a blossom's inside again, so that v is the vertex left over.
func (m *matcher) rebase(b *blossom, v int) {
	if b.base == v {
		return
	}
	first := b.partWith(v)
	b.base = v
	b.ring = slices.Concat(b.ring[first:], b.ring[:first])
	b.links = slices.Concat(b.links[first:], b.links[:first])
	m.rebase(b.ring[0], v)
	for i := 1; i < len(b.ring); i += 2 {
		m.join(b.ring[i], b.ring[i+1], b.links[i])
	}
}
