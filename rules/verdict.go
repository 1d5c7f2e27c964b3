package rules

import (
	"github.com/scenarium-site/scenarium/rules/i18n"
	"github.com/scenarium-site/scenarium/rules/record"
)

// Verdict is how a game stands, in words and figures. Every screen shows it as it is.
type Verdict struct {
	State   string   `json:"state"` // that of the result, or else blank or refused
	Text    string   `json:"text"`
	Note    string   `json:"note"` // "if the game ended now", when that is so
	Players []Player `json:"players"`
}

// The State of a verdict that has no result to announce.
const (
	StateBlank   = "blank"   // nothing is entered yet
	StateRefused = "refused" // an entry must be corrected
)

// Player is a side at the table.
type Player struct {
	ID     string  `json:"id"`
	Name   string  `json:"name"`
	Team   string  `json:"team"`
	Number int     `json:"number"` // from 1; picks its colour and pattern
	Scores []Score `json:"scores,omitempty"`
}

// Score is one of a player's figures. The one that decides the game comes first.
type Score struct {
	Track   string  `json:"track"` // "" for a deciding figure that is not a track
	Label   string  `json:"label"`
	Value   float64 `json:"value"`
	Decides bool    `json:"decides"`
}

// Play is all that a calculator shows of a game.
type Play struct {
	Verdict  Verdict                     `json:"verdict"`
	Position Table                       `json:"position"`
	Rounds   map[string]map[string][]int `json:"rounds,omitempty"` // by side and track, the points of each round
	Result   *Result                     `json:"-"`                // without its lines and its ranking, which take most of the time
	Refusal  *i18n.Refusal               `json:"refusal,omitempty"`
}

var (
	nothingEntered = i18n.Text{FR: "Rien n’est encore saisi", EN: "Nothing entered yet"}
	needsMending   = i18n.Text{FR: "Une saisie est à corriger", EN: "An entry needs correcting"}
	withReferee    = i18n.Text{FR: "{0}, avec décision de l’arbitre", EN: "{0}, with a referee’s decision"}
	ifEndedNow     = i18n.Text{FR: "si la partie s’arrêtait là", EN: "if the game ended now"}
)

// TeamFigure names a figure that partners add up.
var TeamFigure = i18n.Text{FR: "{0} de l’équipe", EN: "Team {0}"}

// Play scores a game as far as it can.
func (s *Sheet) Play(game any, lang i18n.Lang) Play {
	p, in := s.open(game, lang)
	p.terse = true
	_, result, refusal := s.resultOf(p, in)
	play := Play{Refusal: refusal}
	if refusal == nil {
		play.Result, play.Rounds = &result, result.Rounds
	}
	play.Verdict, play.Position = s.verdictOf(p, game, play.Result), s.table(p, in)
	if result.Ended > 0 && play.Position.Round >= play.Position.Played && play.Position.Turn == len(play.Position.Order) {
		play.Position.IsLast = true
	}
	return play
}

func (s *Sheet) verdictOf(p *position, game any, result *Result) Verdict {
	v := Verdict{State: StateRefused, Text: needsMending.In(p.lang)}
	for _, side := range p.present {
		player := Player{ID: p.sides[side].ID, Name: p.name(side), Number: int(side.number())}
		if team := p.teamOf(side); team != nil {
			player.Team = team.Label.In(p.lang)
		}
		if result != nil {
			player.Scores = s.scoresOf(player, result, p.lang)
			if player.Team != "" && s.TeamsOptional && s.Headline != nil && s.Headline.Value.Op == "team" {
				player.Scores[0].Label = TeamFigure.Fill(p.lang, player.Scores[0].Label)
			}
		}
		v.Players = append(v.Players, player)
	}
	switch {
	case result == nil:
	case !s.Scored:
		v.State, v.Text = StateBlank, ""
	case !s.isPlayed(game) && s.shortDeck(p) == nil:
		v.State, v.Text = StateBlank, nothingEntered.In(p.lang)
	default:
		v.State, v.Text = result.State, result.Verdict
		if result.Overridden {
			v.Text = withReferee.Fill(p.lang, v.Text)
		}
		if result.State == StateEarly && result.Outcome != outcomeUndecided {
			v.Note = ifEndedNow.In(p.lang)
		}
	}
	return v
}

func (s *Sheet) scoresOf(player Player, result *Result, lang i18n.Lang) (scores []Score) {
	side, deciding := player.ID, ""
	if h := s.Headline; h != nil {
		deciding = h.Track
		if player.Team == "" && h.Value.Op == "team" && h.Value.Args[0].Op == "track" { // alone, a side's total is its team's
			deciding = h.Value.Args[0].Name
		}
		scores = append(scores, Score{deciding, lang.After(result.Headline[side], h.Label, h.One), result.Headline[side], true})
	}
	for _, track := range s.Tracks {
		if track.ID != deciding {
			total := float64(result.Sides[side][track.ID])
			scores = append(scores, Score{track.ID, lang.After(total, track.Label, track.One), total, false})
		}
	}
	return scores
}

// isPlayed tells a game with a result to announce from one that is only set up. A record can say which it is, as a
// campaign or an earlier act fills facts in before play.
func (s *Sheet) isPlayed(game any) bool {
	if played, says := record.At(game, "played").(bool); says {
		return played
	}
	return s.playPaths(game) != nil
}

// playOf gives the entries of a record that are play, and not set-up.
func (s *Sheet) playOf(game any) (play any) {
	for _, path := range s.playPaths(game) {
		play = record.With(play, path, record.At(game, path))
	}
	return play
}

func (s *Sheet) playPaths(game any) (paths []string) {
	take := func(path string) {
		if record.At(game, path) != nil {
			paths = append(paths, path)
		}
	}
	take("overrides")
	for _, id := range record.Keys(game, "facts") {
		if f := s.Fact(id); f == nil || f.Kind != KindArmy {
			take("facts." + id)
		}
	}
	for _, secret := range s.Secrets {
		for _, side := range s.Sides {
			take("secrets." + secret.ID + "." + side.ID + ".revealed")
		}
	}
	for _, deck := range s.Decks {
		for i := range record.List(game, "cards."+deck.ID) {
			for _, key := range []string{".facts", ".scored", ".discarded"} {
				take(record.Item("cards."+deck.ID, i) + key)
			}
		}
	}
	return paths
}
