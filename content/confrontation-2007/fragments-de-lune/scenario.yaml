author: CDRI
goal:
  fr: Porter le plus de groupes complets de fragments en fin de partie
  en: Carry the most complete groups of fragments at the end of the game
deployment:
  kind: short_edges
  text: {fr: "À {{depth}} cm ou moins du petit bord", en: "Within {{depth}} cm of the short edge"}
mechanics: [carry]
pieces:
  - {kind: token, count: fragments_placed, label: {fr: Marqueurs fragment de Lune, en: Moon fragment tokens}}

facts:
  army_pa: from_pack
  fragments:
    kind: count
    each: true
    total: fragments_placed
    label: {fr: Fragments portés en fin de partie, en: Fragments carried at the end}
    help:
      fr: Additionnez ceux de tous les combattants du camp.
      en: Add up those of all the side's fighters.
  commander: from_pack

setup:
  fragments_placed:
    value: 3 * round_up(army_pa / 100)
    label: {fr: Fragments à placer, en: Fragments to place}
  group_size:
    value: round_up(army_pa / 100)
    label: {fr: Fragments par groupe, en: Fragments per group}

score:
  - track: pv
    per: round_down(fragments / group_size)
    text:
      fr: Par groupe complet de fragments que votre armée porte en fin de partie
      en: Per complete group of fragments that your army carries at the end of the game
  - track: bonus
    points: 100
    when: enemy.commander_down
    text:
      fr: Finir la partie avec le Commandeur adverse mort, en déroute ou enfui hors de la table
      en: End the game with the enemy Commander dead, in rout or fled off the table

reminders:
  - when: round == 0
    text:
      fr: "Posez à tour de rôle les {fragments_placed} fragments dans la zone centrale, à 5 cm au moins les uns des autres."
      en: "Take turns placing the {fragments_placed} fragments in the central zone, at least 5 cm apart."
  - text:
      fr: Un combattant qui porte plus de fragments que sa Puissance a Éphémère, et ne profite pas de Régénération.
      en: A fighter that carries more fragments than its Force has Ephemeral, and does not benefit from Regeneration.

aids:
  ephemeral:
    title: {fr: Éphémère d'un porteur de fragments, en: A fragment carrier's Ephemeral}
    ask:
      power: {kind: count, min: 1, default: 1, label: {fr: Puissance du combattant, en: Fighter's Force}}
      carried: {kind: count, default: 1, label: {fr: Fragments portés, en: Fragments carried}}
    values:
      excess: carried - power
    results:
      - when: excess <= 0
        text: {fr: Aucun malus., en: No penalty.}
      - when: excess <= 5
        text:
          fr: "Il a Éphémère/{7 - excess} et ne profite pas de Régénération."
          en: "The fighter has Ephemeral/{7 - excess} and does not benefit from Regeneration."
      - text:
          fr: "Impossible : il peut porter {power + 5} fragments au plus."
          en: "Impossible: the fighter can carry {power + 5} fragments at most."

map:
  description:
    fr: Chaque camp se déploie sur {{depth}} cm depuis son petit bord. Les joueurs posent les fragments dans la zone centrale de 60 × 60 cm qui les sépare, à 5 cm au moins les uns des autres.
    en: Each side deploys within {{depth}} cm of its short edge. The players place the fragments in the 60 × 60 cm central zone between them, at least 5 cm apart.
  objects:
    - {kind: deployment, side: a, edge: left, depth: 30}
    - {kind: deployment, side: b, edge: right, depth: 30}
    - {kind: zone, at: [60, 30], size: [60, 60], label: {fr: Zone centrale, en: Central zone}}
    - kind: token
      radius: 1.2
      icon: moon
      count: fragments_placed
      inside: [[32, 2], [88, 58]]
      illustrative: true
      label: {fr: Fragment de Lune (5 cm au moins entre deux), en: Moon fragment (at least 5 cm apart)}

examples:
  - name: Twelve fragments in groups of four at 400 AP
    facts: {army_pa: 400, fragments: {a: 8, b: 3}, commander: {a: routed}}
    expect: {outcome: win, winner: a, a: {pv: 2, bonus: 0}, b: {pv: 0, bonus: 100}, setup: {fragments_placed: 12, group_size: 4}}
  - {name: The slave with one fragment, aid: ephemeral, facts: {power: 1, carried: 1}, says: No penalty}
  - {name: The slave with two fragments, aid: ephemeral, facts: {power: 1, carried: 2}, says: Ephemeral/6}
  - {name: The slave with four fragments, aid: ephemeral, facts: {power: 1, carried: 4}, says: Ephemeral/4}
  - {name: The slave with six fragments, aid: ephemeral, facts: {power: 1, carried: 6}, says: Ephemeral/2}
