order: 1
game: Confrontation 3
sources:
  - title: Pack de scénarios Confrontation, saison 2007
    by:
      fr: >-
        Ouvrage collectif. Idées originales : la GDR, Nicolas Cuny (GDR), Paul Deaville (UKCORD), Gast (NCORD),
        Marcus Pohlmann (DECORD), Kenton Sheppard (UKCORD), Mark Edwards (NACORD), Nicolas Tissier (CDRF),
        Sokrana (ALPCORD), Stefan Karlsson (NCORD), Davide Michelotti (CDRI), Michael Carter (NACORD),
        Jean-Patrick Arnaud (CDRF), Torbjörn Gullo et Mattias Thörnkvist (NCORD), Alexander Gernjak (ALPCORD),
        l'association RTS (CDRF) et Rich Baker (UKCORD)
      en: >-
        A collective work. Original ideas: the GDR, Nicolas Cuny (GDR), Paul Deaville (UKCORD), Gast (NCORD),
        Marcus Pohlmann (DECORD), Kenton Sheppard (UKCORD), Mark Edwards (NACORD), Nicolas Tissier (CDRF),
        Sokrana (ALPCORD), Stefan Karlsson (NCORD), Davide Michelotti (CDRI), Michael Carter (NACORD),
        Jean-Patrick Arnaud (CDRF), Torbjörn Gullo and Mattias Thörnkvist (NCORD), Alexander Gernjak (ALPCORD),
        the RTS association (CDRF) and Rich Baker (UKCORD)
    note:
      fr: >-
        Pour huit scénarios, le document ne nomme que l'organisation de l'auteur (CDRB, CDRF, CDRI, DECORD ou UKCORD).
        Il s'appuie sur les packs des saisons antérieures et cite, avec la permission de Rackham, des passages
        des règles de Confrontation.
      en: >-
        For eight scenarios, the document names only the author's organisation (CDRB, CDRF, CDRI, DECORD or UKCORD).
        It builds on the packs of earlier seasons and quotes parts of the Confrontation rules with Rackham's permission.
unit: cm
table: [120, 60]
rounds: 6
control: confrontation
tracks:
  pv: {label: {fr: PV, en: VP}, max: 3}
  bonus: {label: Bonus, unit: {fr: PA, en: AP}, max: 100}

pieces:
  - {kind: scenery, count: 4, label: {fr: "Décors standard, au minimum", en: "Standard scenery, at the least"}}

facts:
  army_pa:
    kind: army
    label: {fr: Format (PA par armée), en: Army size (AP per army)}
  commander:
    kind: choice
    each: true
    label: {fr: Commandeur en fin de partie, en: Commander at the end}
    choices:
      alive: {fr: En vie, en: Alive}
      routed: {fr: En déroute, en: In rout}
      fled: {fr: A fui la table, en: Fled the table}
      killed: {fr: Tué, en: Killed}
      returned: {fr: Tué puis revenu, en: Killed then returned}
  pa_lost:
    kind: losses
    label: {fr: PA perdus, en: AP lost}
    help:
      fr: Le coût de ses propres combattants tués ou qui ont fui la table. Il ne change aucun PV.
      en: The cost of a player's own fighters that were killed or fled the table. It changes no VP.

# Our ruling: the sources name these figures, but give no formula and no value for a bye.
ranking:
  - {id: pv, label: {fr: PV, en: VP}, value: pv, bye: 2}
  - id: goal_average
    label: {fr: Goal-Average, en: Goal-Average}
    value: (enemy.pa_lost + bonus) - (pa_lost + enemy.bonus)
  - {id: opponents, label: {fr: PV des adversaires, en: Opponents' VP}, opponents: pv}

values:
  commander_standing: one_of(commander, alive, returned)
  commander_down: one_of(commander, routed, fled, killed)
  commander_killed: one_of(commander, killed, returned)

aids:
  structure_loss:
    title: {fr: Dégâts sur un décor, en: Damage to scenery}
    help:
      fr: Pour un décor doté de points de structure (PS). Un double, même de 6, n'est pas une Blessure exceptionnelle, et les effets liés à une localisation sont ignorés.
      en: For scenery that has Structure Points. A double, even a double 6, is not an exceptional Wound, and effects tied to a location are ignored.
    dice: 0
    ask:
      wound:
        kind: choice
        label: {fr: Blessure infligée, en: Wound inflicted}
        choices:
          stunned: {fr: Sonné, en: Stunned}
          light: {fr: Blessure légère, en: Light Wound}
          serious: {fr: Blessure grave, en: Serious Wound}
          critical: {fr: Blessure critique, en: Critical Wound}
          killed_outright: {fr: Tué net, en: Killed Outright}
    results:
      - when: wound == stunned
        text: {fr: Le décor ne perd aucun PS., en: The scenery loses no Structure Points.}
      - when: wound == light
        text: {fr: Le décor perd 1 PS., en: The scenery loses 1 Structure Point.}
      - when: wound == serious
        text: {fr: Le décor perd 2 PS., en: The scenery loses 2 Structure Points.}
      - when: wound == critical
        text: {fr: Le décor perd 3 PS., en: The scenery loses 3 Structure Points.}
      - when: wound == killed_outright
        text: {fr: Le décor perd 4 PS., en: The scenery loses 4 Structure Points.}

  neutral_target:
    title: {fr: Cible d'un combattant neutre, en: A neutral fighter's target}
    help:
      fr: Décrivez jusqu'à quatre cibles possibles, sans les autres neutres ni les combattants à un palier hors d'atteinte. Laissez à 0 les lignes inutiles. Pour une cible au contact, laissez la distance à 0 et donnez son coût.
      en: Describe up to four possible targets, leaving out other neutral fighters and anyone at a level out of reach. Leave unused entries at 0. For a target in contact, leave the distance at 0 and give its cost.
    ask:
      distance:
        kind: number
        count: 4
        min: 0
        max: 300
        step: 0.1
        label: {fr: Distance (cm), en: Distance (cm)}
        items: &targets
          - {fr: Combattant 1, en: Fighter 1}
          - {fr: Combattant 2, en: Fighter 2}
          - {fr: Combattant 3, en: Fighter 3}
          - {fr: Combattant 4, en: Fighter 4}
      encumbered:
        kind: number
        count: 4
        min: 0
        max: 300
        step: 0.1
        label: {fr: Dont en terrain Encombré (cm), en: Of which over encumbered ground (cm)}
        items: *targets
      cost:
        kind: count
        count: 4
        label: {fr: Coût (PA), en: Cost (AP)}
        items: *targets
      wound:
        kind: choice
        count: 4
        label: {fr: Niveau de Blessures, en: Wound level}
        items: *targets
        choices:
          unhurt: {fr: Indemne, en: Unhurt}
          light: {fr: Blessure légère, en: Light Wound}
          serious: {fr: Blessure grave, en: Serious Wound}
          critical: {fr: Blessure critique, en: Critical Wound}
    values:
      listed: distance > 0 or cost > 0
      # Whole millimetres, so that equal distances compare as equal.
      path_mm: round_down((distance + encumbered) * 10 + 0.5)
      # 99999 keeps the fighters that are already ruled out from being the minimum.
      nearest: listed and path_mm == min(if(listed, path_mm, 99999))
      cheapest: nearest and cost == min(if(nearest, cost, 99999))
      severity: if(wound == critical, 3, if(wound == serious, 2, if(wound == light, 1, 0)))
      tied: cheapest and severity == max(if(cheapest, severity, 0))
    dice: 1
    faces: max(count(tied), 1)
    results:
      - when: any(encumbered > distance)
        text:
          fr: La part en terrain Encombré ne peut pas dépasser la distance.
          en: The part over encumbered ground cannot exceed the distance.
      - when: not any(listed)
        text:
          fr: Indiquez la distance ou le coût d'au moins un combattant.
          en: Enter the distance or the cost of at least one fighter.
      - when: count(nearest) == 1
        text:
          fr: "Combattant {position(nearest)} : c'est le plus proche."
          en: "Fighter {position(nearest)}: the nearest."
      - when: any(nearest and cost == 0)
        text:
          fr: Plusieurs combattants sont aussi proches. Indiquez le coût de chacun.
          en: Several fighters are equally near. Enter the cost of each.
      - when: count(cheapest) == 1
        text:
          fr: "Combattant {position(cheapest)} : à distance égale, c'est le moins cher."
          en: "Fighter {position(cheapest)}: the cheapest of the nearest."
      - when: count(tied) == 1
        text:
          fr: "Combattant {position(tied)} : à distance et à coût égaux, c'est le plus blessé."
          en: "Fighter {position(tied)}: the most wounded, at equal distance and cost."
      - text:
          fr: "Combattant {position(tied, roll)} : tiré au sort parmi les ex æquo."
          en: "Fighter {position(tied, roll)}: picked at random among those tied."

map_parts:
  # The depth is our ruling, for those who lack the rulebook.
  battle_line:
    - {kind: deployment, side: a, edge: left, depth: 30, label: &line {fr: Ligne de bataille (30 cm à défaut du livre de règles), en: Battle Line (30 cm without the rulebook)}}
    - {kind: deployment, side: b, edge: right, depth: 30, label: *line}
