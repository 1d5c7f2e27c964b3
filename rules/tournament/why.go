package tournament

import (
	"strings"

	"github.com/scenarium-site/scenarium/rules"
	"github.com/scenarium-site/scenarium/rules/i18n"
	"github.com/scenarium-site/scenarium/rules/record"
)

// A game keeps what it was paired on, as later corrections change the standings.

var (
	pairedBy = map[string]i18n.Text{
		"lot":  {FR: "Tirage au sort", EN: "Drawn by lot"},
		"rota": {FR: "Chacun rencontre chacun", EN: "Everyone meets everyone"},
		"hand": {FR: "Choix de l’organisateur", EN: "The organiser’s choice"},
		"cut":  {FR: "Phase finale", EN: "The cut"},
	}
	clubmatesText = i18n.Text{FR: "Tirage au sort\u00a0; un duel entre clubs était impossible", EN: "Drawn; clubmates could not be kept apart"}
	ranksText     = i18n.Text{FR: "Rangs\u00a0: {0} · {1}\u00a0: {2}", EN: "Ranks: {0} · {1}: {2}"}
	rematchWord   = i18n.Text{FR: "Revanche", EN: "Rematch"}
	forcedRematch = i18n.Text{FR: "Revanche inévitable", EN: "Rematch that could not be avoided"}
)

var byHand = record.Object{"by": "hand"}

func (e *Event) why(round int, pair [2]seeker, past history, inCut bool) map[string]any {
	why, players := map[string]any{}, [2]int{pair[0].player, pair[1].player}
	switch {
	case inCut:
		why["by"] = "cut"
	case e.allPlayAll:
		why["by"] = "rota"
	case round == 1:
		why["by"] = "lot"
	default:
		why["by"] = "standings"
		why["ranks"] = []any{float64(pair[0].rank), float64(pair[1].rank)}
		why["points"] = []any{pair[0].points, pair[1].points}
	}
	if why["by"] == "lot" && e.areClubmates(players[0], players[1]) {
		why["clubmates"] = true
	}
	if past.met[pairOf(players)] > 0 {
		why["rematch"] = true
	}
	return why
}

// sayWhy puts that in words.
func (e *Event) sayWhy(g game, isRematch bool) string {
	why := g.in.Key("why").Apart()
	both := func(key string) string {
		var figures []string
		for _, figure := range why.Key(key).List(2) {
			figures = append(figures, e.lang.Number(figure.Number(0, -rules.MaxNumber, rules.MaxNumber)))
		}
		return strings.Join(figures, " – ")
	}
	by := why.Key("by").Text()
	said := pairedBy[by].In(e.lang)
	if by == "standings" {
		said = ranksText.Fill(e.lang, both("ranks"), e.figures[e.ranking[0]].Label.In(e.lang), both("points"))
	} else if why.Key("clubmates").Flag() {
		said = clubmatesText.In(e.lang)
	}
	if !isRematch || by == "cut" {
		return said
	}
	rematch := rematchWord
	if by == "standings" {
		rematch = forcedRematch
	}
	return strings.TrimPrefix(said+" · "+rematch.In(e.lang), " · ")
}
