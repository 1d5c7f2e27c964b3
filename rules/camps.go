package rules

import (
	"slices"

	"github.com/scenarium-site/scenarium/rules/i18n"
	"github.com/scenarium-site/scenarium/rules/record"
)

// Camp is what one entry of a tournament plays: a side, or a team.
type Camp struct {
	ID    string
	Label i18n.Text
	Sides []string
}

// Camps gives the two camps of a tournament's game, and reports whether the sheet can be played by two. A sheet that
// suits two players as well as two teams is played in teams only by doubles.
func (s *Sheet) Camps(doubles bool) (camps [2]Camp, ok bool) {
	forTwo := len(s.Sides) == 2 || s.FewestSides == 2
	if len(s.Teams) == 2 && len(s.Sides) > 2 && len(s.Teams[0].Sides)+len(s.Teams[1].Sides) == len(s.Sides) && (doubles || !forTwo) {
		return [2]Camp{Camp(s.Teams[0]), Camp(s.Teams[1])}, true
	}
	var sides []Side
	for _, needed := range []bool{true, false} {
		for _, side := range s.Sides {
			if side.Needed == needed {
				sides = append(sides, side)
			}
		}
	}
	if ids := SideIDs(s.Sides); slices.Index(ids, sides[1].ID) < slices.Index(ids, sides[0].ID) {
		sides[0], sides[1] = sides[1], sides[0]
	}
	for i := range camps {
		camps[i] = Camp{sides[i].ID, sides[i].Label, []string{sides[i].ID}}
	}
	return camps, forTwo
}

// camps gives the sides at the table, each team as one.
func (p *position) camps() (camps [][]seat) {
	for _, side := range p.present {
		if allies := p.allies(side); allies[0] == side {
			camps = append(camps, allies)
		}
	}
	if len(camps) == 2 && len(p.teams) == 2 && p.teamOf(camps[0][0]) == &p.teams[1] && len(p.present) > 2 {
		camps[0], camps[1] = camps[1], camps[0]
	}
	return camps
}

func (p *position) campName(camp []seat) string {
	if len(camp) > 1 {
		return p.teamOf(camp[0]).Label.In(p.lang)
	}
	return p.name(camp[0])
}

// ArmyFact gives the fact that holds the size of the armies, or nil.
func (s *Sheet) ArmyFact() *Fact {
	for i := range s.Facts {
		if s.Facts[i].Kind == KindArmy && !s.Facts[i].Each {
			return &s.Facts[i]
		}
	}
	return nil
}

// UsualSize gives the size of the armies when nobody chooses another, or 0.
func (s *Sheet) UsualSize() int {
	if f := s.ArmyFact(); f != nil {
		return int(f.Default)
	}
	if s.Army != nil {
		return s.Army.Size
	}
	return 0
}

// Opening gives the game of two camps before play, at an army size or, with 0, at the usual one.
func (s *Sheet) Opening(camps [2]Camp, size int) any {
	var game any = record.Object{"version": float64(gameVersion), "scenario": s.ID}
	for _, side := range s.Sides {
		if !slices.Contains(camps[0].Sides, side.ID) && !slices.Contains(camps[1].Sides, side.ID) {
			game = record.With(game, "absent."+side.ID, true)
		}
	}
	if s.TeamsOptional && len(camps[0].Sides)+len(camps[1].Sides) > 2 {
		game = record.With(game, "teams", true)
	}
	if f := s.ArmyFact(); f != nil && size > 0 {
		game = record.With(game, "facts."+f.ID, float64(size))
	}
	return game
}

// ForTable gives the game that a round sheet opens when no desk says who plays: a game of two wherever the sheet allows one.
func (s *Sheet) ForTable(size int) any {
	camps, isForTwo := s.Camps(false)
	if !isForTwo {
		camps = [2]Camp{{Sides: SideIDs(s.Sides)}}
		return record.With(s.Opening(camps, size), "teams", nil)
	}
	return s.Opening(camps, size)
}
