package campaign

// State is a campaign with all that follows from it, as the referee's screen shows it.
type State struct {
	Day         int
	Step        Step
	Winner      int
	Played      int
	Slain       []string
	Territories []TerritoryState
	Factions    []Faction
	Forces      []ForceState
	Orders      []Order
	Battles     []BattleState
	Levies      []Levy
	Journal     []Event
}

// TerritoryState is a territory and who holds it.
type TerritoryState struct {
	ID         string
	Holder     int
	Neighbours []string
}

// ForceState is a force and what it can still do.
type ForceState struct {
	Force
	UnorderedPA      int
	UnorderedLeaders []string
	Refuges          []string
	CanHide          bool
}

// BattleState is a battle and the monsters that it can meet.
type BattleState struct {
	Battle
	Monsters []string
}

// State gives the campaign as it stands.
func (c *Campaign) State() State {
	s := State{Day: c.Day, Step: c.Step, Winner: c.Winner, Played: c.Played, Slain: c.Slain, Orders: c.Orders, Levies: c.Levies, Journal: c.Journal}
	for _, id := range c.Territories() {
		s.Territories = append(s.Territories, TerritoryState{id, c.Holder(id), c.Neighbours(id)})
	}
	for _, faction := range c.Factions {
		s.Factions = append(s.Factions, *faction)
	}
	for _, force := range c.Forces {
		pa, leaders := c.Unordered(force)
		s.Forces = append(s.Forces, ForceState{*force, pa, leaders, c.Refuges(force), c.CanHide(force)})
	}
	for _, battle := range c.Battles {
		s.Battles = append(s.Battles, BattleState{*battle, c.Monsters(battle.Territory)})
	}
	return s
}
