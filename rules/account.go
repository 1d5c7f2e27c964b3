package rules

import (
	"strings"

	"github.com/scenarium-site/scenarium/rules/i18n"
	"github.com/scenarium-site/scenarium/rules/record"
)

// Account is a result with all that it rests on, as a result card gives it.
type Account struct {
	Verdict Verdict
	Result  Result
	Notes   []string // why, the referee's reason, the mission's cards and the secrets that are out
	Ranking []string // what the game is worth in a tournament, with the working
	Handed  any      // the facts and names that the next act starts from; nil while they are not known
}

var (
	refereesReason = i18n.Text{FR: "Motif de l’arbitre", EN: "Referee’s reason"}
	noLosses       = i18n.Text{FR: "{0}\u00a0: rien n’est saisi, donc 0 pour les deux joueurs.", EN: "{0}: nothing is entered, so 0 for both players."}
	opponents      = i18n.Text{FR: "{0} de l’adversaire", EN: "opponent’s {0}"}
)

// Explain scores a game, and says how.
func (s *Sheet) Explain(game any, lang i18n.Lang) (Account, *i18n.Refusal) {
	p, result, refusal := s.score(game, lang)
	if refusal != nil {
		return Account{}, refusal
	}
	in := NewInput(game, lang)
	account := Account{Verdict: s.verdictOf(p, game, &result), Result: result, Notes: []string{result.Why}, Ranking: s.rankingLines(p, result)}
	if reason := in.Key("referee_note").Text(); reason != "" {
		account.Notes = append(account.Notes, labelled.Fill(lang, refereesReason.In(lang), reason))
	}
	for _, held := range p.cards {
		if label := held.deck.Label.In(lang); held.deck.Take > 0 && held.isOpen() {
			if held.side != noSeat {
				label += ", " + p.name(held.side)
			}
			account.Notes = append(account.Notes, labelled.Fill(lang, label, held.card.Label.In(lang)))
		}
	}
	account.Notes = append(account.Notes, s.revealed(p, in)...)
	if result.Outcome != outcomeUndecided && result.Ask == nil {
		account.Handed = record.Object{"facts": record.Members(result.Next, ""), "names": record.Members(game, "names")}
	}
	return account, nil
}

// rankingLines leaves out the figures that are tracks, which the totals show.
func (s *Sheet) rankingLines(p *position, result Result) (lines []string) {
	totals := s.totals(p, result)
	if s.Ranking == nil || totals == nil {
		return nil
	}
	for _, figure := range s.Ranking.Figures {
		if figure.Value == nil || s.track(figure.Value.Name) != nil {
			continue
		}
		label := figure.Label.In(p.lang)
		if words := working(figure.Value, 0, p.lang, func(name string, side seat) string { return s.totalName(name, side, p.lang) }); words != "" {
			lines = append(lines, label+" = "+words)
		}
		for i, camp := range p.camps() {
			sum := working(figure.Value, seat(i), p.lang, func(name string, side seat) string { return signed(totals[name][side], p.lang) })
			if sum != "" {
				sum += " = "
			}
			lines = append(lines, labelled.Fill(p.lang, label+", "+p.campName(camp), sum+signed(figure.Of(totals)[i], p.lang)))
		}
	}
	for i := range s.Facts {
		if f := &s.Facts[i]; f.Losses && p.facts.Key(f.ID).Missing() {
			lines = append(lines, noLosses.Fill(p.lang, f.Label.In(p.lang)))
		}
	}
	return lines
}

func signed(n float64, lang i18n.Lang) string { return strings.Replace(lang.Number(n), "-", "−", 1) }

func (s *Sheet) totalName(name string, side seat, lang i18n.Lang) string {
	label := i18n.Text{EN: name}
	if track := s.track(name); track != nil {
		label = track.Label
	} else if f := s.Fact(name); f != nil {
		label = f.Label
	} else if s.Headline != nil && name == "headline" {
		label = s.Headline.Label
	}
	if side == 1 {
		return opponents.Fill(lang, label.In(lang))
	}
	return label.In(lang)
}

// working writes a sum out, or gives "" for a formula that is more than arithmetic, or no more than one figure.
func working(formula *Expr, side seat, lang i18n.Lang, term func(total string, side seat) string) string {
	isPlain := true
	var write func(e *Expr, side seat) string
	write = func(e *Expr, side seat) string {
		switch sign := strings.Index("+-*/", e.Op); {
		case e.Op == "number":
			return signed(e.Number, lang)
		case e.Op == "game_total":
			return term(e.Name, side)
		case e.Op == "as" && e.Args[0].Op == "enemy":
			return write(e.Args[1], 1-side)
		case sign >= 0:
			return "(" + write(e.Args[0], side) + []string{" + ", " − ", " × ", " ÷ "}[sign] + write(e.Args[1], side) + ")"
		}
		isPlain = false
		return ""
	}
	if written := write(formula, side); isPlain && strings.Contains("+-*/", formula.Op) {
		return written[1 : len(written)-1]
	}
	return ""
}
