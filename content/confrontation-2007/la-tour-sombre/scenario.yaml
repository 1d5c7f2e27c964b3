author: Rich Baker (UKCORD)
goal:
  fr: Porter le plus de trésors, contrôler le cercueil et porter le nez doré.
  en: Carry the most treasures, control the coffin and carry the golden nose.
deployment:
  kind: battle_line
  text:
    fr: Ligne de bataille, à {{depth}} cm ou moins du petit bord
    en: Battle Line, within {{depth}} cm of the short edge
mechanics: [control, carry, neutrals]
pieces:
  - {kind: scenery, count: 1, label: {fr: Tour en ruine (cercle de 10 cm de rayon), en: Ruined tower (circle of radius 10 cm)}}
  - {kind: base, count: 1, label: {fr: Socle de créature pour le cercueil, en: Creature base for the coffin}}
  - {kind: figure, count: 1, label: {fr: Golem doré (socle de créature), en: Golden Golem (creature base)}}
  - {kind: token, count: treasures_placed, label: {fr: Trésors, en: Treasures}}
  - {kind: token, count: 1, label: {fr: Nez doré, en: Golden nose}}

facts:
  army_pa: from_pack
  treasures_opened:
    kind: count
    each: true
    total: treasures_placed
    label: {fr: Trésors ramassés en premier, en: Treasures picked up first}
    help: {fr: Y compris ceux qui ont explosé., en: Including those that exploded.}
  treasures:
    kind: count
    each: true
    total: treasures_placed
    label: {fr: Trésors portés en fin de partie, en: Treasures carried at the end}
  coffin:
    kind: control
    label: {fr: Cercueil (contact), en: Coffin (contact)}
  golem_slayer:
    kind: side
    label: {fr: Golem doré tué par, en: Golden Golem killed by}
  nose_carrier:
    kind: side
    label: {fr: Porteur du nez doré en fin de partie, en: Carrier of the golden nose at the end}

setup:
  treasures_placed:
    value: 4 + 2 * round_up(army_pa / 200)
    label: {fr: Trésors à placer, en: Treasures to place}
  # The printed profile is for 200 AP, where round_up(army_pa / 200) is 1.
  golem_ini:
    value: round_up(army_pa / 200)
    label: {fr: INI du Golem doré, en: Golden Golem's INI}
  golem_att:
    value: 3 + round_up(army_pa / 200)
    label: {fr: ATT du Golem doré, en: Golden Golem's ATT}
  golem_res:
    value: 8 + round_up(army_pa / 200)
    label: {fr: RES du Golem doré, en: Golden Golem's RES}
  golem_pa:
    value: 35 + 15 * round_up(army_pa / 200)
    label: {fr: Valeur du Golem doré (PA), en: Golden Golem's value (AP)}

score:
  - track: pv
    when: most(treasures)
    text: {fr: Porter le plus de trésors en fin de partie, en: Carry the most treasures at the end}
  - track: pv
    when: coffin == me
    text: {fr: Contrôler le cercueil (au contact) en fin de partie, en: Control the coffin (in contact) at the end}
  - track: pv
    when: nose_carrier == me
    text: {fr: Porter le nez doré en fin de partie, en: Carry the golden nose at the end}
  - track: bonus
    points: 40
    when: golem_slayer == me
    text: {fr: Avoir tué le Golem doré, en: Kill the Golden Golem}
  - track: bonus
    points: 10
    per: treasures_opened
    text:
      fr: Par trésor ramassé en premier, même s'il a explosé
      en: Per treasure that you were first to pick up, even if it exploded

reminders:
  - text:
      fr: Le Golem sort à la fin du tour de parole où un combattant finit son activation au contact du cercueil. Il a +1 en INI par adversaire au contact.
      en: The Golem comes out at the end of a turn in which a fighter ends its activation in contact with the coffin. The Golem has +1 INI per opponent in contact.
  - text:
      fr: En phase d'entretien, tout combattant qui porte plus de 2 trésors subit une touche de Fzaap.
      en: In the maintenance phase, every fighter carrying more than 2 treasures takes a Fzaap hit.
  - text:
      fr: En phase d'entretien, le Golem libre de tout adversaire rentre dans le cercueil et guérit entièrement.
      en: In the maintenance phase, a Golem free of any opponent goes back into the coffin and heals completely.

aids:
  treasure:
    title: {fr: Trésor ramassé pour la première fois, en: Treasure picked up for the first time}
    help:
      fr: Stable ou non, il compte pour le bonus de celui qui le ramasse.
      en: Stable or not, it counts towards the bonus of whoever picks it up.
    ask:
      others_exploded:
        kind: flag
        label: {fr: C'est le dernier et tous les autres ont explosé, en: It is the last and all the others exploded}
    dice: 1
    results:
      - when: others_exploded or roll >= 4
        text:
          fr: Le trésor est stable. Le combattant l'emporte.
          en: The treasure is stable. The fighter carries it.
      - text:
          fr: Le trésor explose et quitte le jeu. Le combattant subit une touche de Fzaap.
          en: The treasure explodes and leaves play. The fighter takes a Fzaap hit.
  fzaap:
    title: {fr: Touche de Fzaap, en: Fzaap hit}
    dice: 1
    results:
      - {roll: 1, text: {fr: Sans effet, en: No effect}}
      - {roll: 2-3, text: {fr: Sonné, en: Stunned}}
      - {roll: 4-6, text: {fr: Blessure légère, en: Light Wound}}
  neutral_target: from_pack

profiles:
  golem:
    name: {fr: Golem doré de Ghon-Zho, en: Ghon-Zho's Golden Golem}
    stats: {MOU/MOV: 0, INI: golem_ini, ATT: golem_att, FOR/STR: 0, DEF: 0, RES: golem_res, TIR/AIM: "-", COU: "-", DIS: "-", PA/AP: golem_pa}
    abilities:
      fr: Construct, Vivacité, Armure sacrée, Inébranlable, Brutal
      en: Construct, Vivacity, Sacred armor, Steadfast, Ruthless
    notes:
      fr: Spécial, indépendant. Grande taille, socle de créature.
      en: Special, independent. Large size, creature base.

map:
  description:
    fr: Une tour en ruine de 10 cm de rayon occupe le centre, avec le cercueil en son milieu. Les trésors l'entourent à intervalles égaux, à 5 cm de son pourtour. Les armées se font face en Ligne de bataille, à {{depth}} cm ou moins de leur petit bord.
    en: A ruined tower of radius 10 cm stands at the centre, with the coffin in its middle. The treasures are evenly spaced around it, 5 cm outside. The armies face each other in Battle Line, within {{depth}} cm of their short edge.
  objects:
    - use: battle_line
    - {kind: scenery, at: [60, 30], radius: 10, texture: rubble, label: {fr: Tour en ruine (terrain Encombré), en: Ruined tower (encumbered ground)}}
    # The measures sit outside the ring of treasures, on these guides.
    - {kind: line, from: [60, 30], to: [60, 53], label: &guide {fr: Repère de mesure, en: Measuring guide}}
    - {kind: line, from: [70, 9], to: [70, 53], label: *guide}
    - {kind: line, from: [75, 9], to: [75, 30], label: *guide}
    - {kind: objective, at: [60, 30], size: [3.75, 3.75], fact: coffin, icon: coffin, label: {fr: Cercueil de Ghon-Zho, en: Ghon-Zho's coffin}}
    - {kind: token, radius: 1.2, count: treasures_placed, at: [60, 30], around: 15, illustrative: true, icon: chest, label: {fr: Trésor, en: Treasure}}
    - {kind: measure, from: [60, 53], to: [70, 53]}
    - {kind: measure, from: [70, 9], to: [75, 9]}

examples:
  - name: Eight treasures at 400 AP
    facts: {army_pa: 400, treasures_opened: {a: 7, b: 1}, treasures: {a: 3, b: 1}, coffin: b, golem_slayer: a, nose_carrier: b}
    expect:
      outcome: win
      winner: b
      a: {pv: 1, bonus: 100}
      b: {pv: 2, bonus: 10}
      setup: {treasures_placed: 8, golem_ini: 2, golem_att: 5, golem_res: 10, golem_pa: 65}
  - name: The printed golem at 200 AP and a tie on treasures
    facts: {army_pa: 200, treasures_opened: {a: 4, b: 2}, treasures: {a: 2, b: 2}}
    expect:
      outcome: draw
      a: {pv: 0, bonus: 40}
      b: {pv: 0, bonus: 20}
      setup: {treasures_placed: 6, golem_ini: 1, golem_att: 4, golem_res: 9, golem_pa: 50}
  - {name: More treasures opened than placed, facts: {treasures_opened: {a: 5, b: 4}}, refused: treasures_opened}
  - {name: The last treasure cannot explode, aid: treasure, facts: {others_exploded: true}, dice: [1], says: is stable}
  - {name: A 3 on a Fzaap hit, aid: fzaap, dice: [3], says: Stunned}
