terms:
  - name: {fr: Présence, en: Presence}
    text:
      fr: Ce que pèse un combattant pour tenir un objectif.
      en: What a fighter counts for in holding an objective.
    rule: {fr: "rules#tenir-un-objectif", en: "rules#holding-an-objective"}
  - name: {fr: secoué, en: shaken}
    text:
      fr: Un combattant secoué n'a qu'une action, et sa Présence compte pour 0.
      en: A shaken fighter has only one action, and its Presence counts 0.
    rule: {fr: "rules#tirer", en: "rules#shooting"}
  - name: {fr: point de commandement, en: command point}
    text:
      fr: Un PC paie une relance, ou remet d'aplomb un combattant secoué.
      en: One CP pays for a re-roll, or lets a shaken fighter recover.
    rule: {fr: "rules#points-de-commandement", en: "rules#command-points"}
  - name: {fr: porter, en: carry}
    text:
      fr: Un combattant porte un seul pion, et le lâche s'il est touché.
      en: A fighter carries one token at most, and drops it when hit.
    rule: {fr: "rules#porter-un-pion", en: "rules#carrying-a-token"}
