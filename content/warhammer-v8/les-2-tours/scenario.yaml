sides:
  attacker: {fr: Attaquant, en: Attacker}
  defender: {fr: Défenseur, en: Defender}
tracks:
  pv: {label: {fr: PV, en: VP}}
  secondary: {label: {fr: Objectif secondaire, en: Secondary objective}, max: 1}
goal:
  fr: Marquer le plus de PV avec les tours, les zones de déploiement, les généraux et les bannières
  en: Score the most VP from towers, deployment zones, Generals and standards
deployment:
  kind: long_edges
  text:
    fr: Le défenseur d'abord ; faute de plan, nous retenons des zones de {{depth}} ps sur les grands bords
    en: Defender first; the map is lost, so we use zones {{depth}} inches deep on the long edges
length:
  fr: "{{rounds}} tours, sauf victoire immédiate"
  en: "{{rounds}} turns, barring an instant win"
mechanics: [control]
pieces:
  - {kind: scenery, count: size(towers), label: {fr: Tours de guet, en: Watchtowers}}
  - {kind: scenery, label: {fr: Décors ordinaires, en: Ordinary scenery}}

facts:
  towers:
    kind: control
    count: 2
    label: {fr: Tours de guet, en: Watchtowers}
    items:
      - {fr: Tour de guet 1, en: Watchtower 1}
      - {fr: Tour de guet 2, en: Watchtower 2}
  banners_in_own_zone:
    kind: count
    each: true
    label: {fr: Unités à bannière dans sa propre zone, en: Units with a standard in their own zone}
    help: &not_towers {fr: Sans celles qui tiennent une tour., en: Leave out any that holds a tower.}
  banners_in_enemy_zone:
    kind: count
    each: true
    label: {fr: Unités à bannière dans la zone adverse, en: Units with a standard in the enemy zone}
    help: *not_towers
  generals_killed:
    kind: count
    each: true
    label: {fr: Généraux ennemis tués, en: Enemy Generals killed}
  banners_captured:
    kind: count
    each: true
    label: {fr: Bannières prises à l'ennemi, en: Enemy standards captured}
  units:
    kind: count
    each: true
    min: 1
    default: 10
    label: {fr: Unités alignées, en: Units fielded}
    help: {fr: Y compris celles créées en cours de partie., en: Include those created during the game.}
  units_lost:
    kind: count
    each: true
    label: {fr: Unités perdues, en: Units lost}
    help: {fr: Les unités de ce camp qui ont été détruites., en: This side's own units that were destroyed.}
  instant_win:
    kind: side
    label: {fr: Victoire immédiate, en: Instant win}
    help:
      fr: Le camp qui, à la fin d'un même tour de jeu, tenait les deux tours de guet et les deux zones, avec un général tué et une bannière prise. Il gagne quels que soient les PV.
      en: The side that, at the end of one turn, held both towers and both zones, with a General killed and a standard captured. It wins whatever the VP.

refuse:
  - when: units_lost > units
    fact: units_lost
    text:
      fr: Un camp ne peut pas perdre plus d'unités qu'il n'en a aligné.
      en: A side cannot lose more units than it fielded.

score:
  - track: pv
    side: attacker
    points: 11
    when: held(towers) == 2
    text: {fr: L'attaquant tient les deux tours, en: The attacker holds both towers}
  - track: pv
    side: attacker
    points: 5
    when: held(towers) == 1
    text: {fr: L'attaquant tient une seule tour, en: The attacker holds just one tower}
  - track: pv
    side: attacker
    points: 2
    per: generals_killed
    text: {fr: "Pour l'attaquant, par général ennemi tué", en: "To the attacker, for each enemy General killed"}
  - track: pv
    side: defender
    points: 7
    when: held(towers) == 2
    text: {fr: Le défenseur tient les deux tours, en: The defender holds both towers}
  - track: pv
    side: defender
    points: 3
    when: held(towers) == 1
    text: {fr: Le défenseur tient une seule tour, en: The defender holds just one tower}
  - track: pv
    side: defender
    points: 4
    per: generals_killed
    text: {fr: "Pour le défenseur, par général ennemi tué", en: "To the defender, for each enemy General killed"}
  - track: pv
    points: 5
    when: banners_in_enemy_zone >= 1 and banners_in_enemy_zone >= 2 * enemy.banners_in_own_zone
    text: {fr: Tenir la zone de déploiement ennemie, en: Hold the enemy deployment zone}
  - track: pv
    when: banners_in_own_zone >= 1 and banners_in_own_zone >= 2 * enemy.banners_in_enemy_zone
    text: {fr: Tenir sa propre zone de déploiement, en: Hold your own deployment zone}
  - track: pv
    per: banners_captured
    text: {fr: Par bannière prise à l'ennemi, en: For each enemy standard captured}
  - track: secondary
    when: 2 * enemy.units_lost > enemy.units
    text: {fr: Avoir détruit plus de la moitié des unités ennemies, en: Destroy more than half of the enemy units}

result:
  - win: instant_win == me
    text:
      fr: Un camp qui remplit toutes ses conditions à la fin d'un tour gagne aussitôt
      en: A side that meets all of its conditions at the end of a turn wins at once
  - most: pv
    text:
      fr: Le camp qui a le plus de PV en fin de partie gagne
      en: The side with the most VP at the end of the game wins

reminders:
  - when: round == 0
    text:
      fr: Le défenseur installe la table et se déploie en premier, éclaireurs exceptés. Chaque tour de guet peut recevoir une unité et un personnage.
      en: The defender sets up the table and deploys first, except for Scouts. Each tower may take one unit and one character.
  - when: round == 1
    text: {fr: Le défenseur joue en premier., en: The defender goes first.}
  - text:
      fr: En fin de tour, un camp qui remplit toutes ses conditions gagne aussitôt.
      en: At the end of the turn, a side that meets all of its conditions wins at once.
  - when: round == 6
    text:
      fr: Au décompte, une unité tient une tour ou une zone de déploiement, jamais les deux.
      en: When scoring, a unit holds a tower or a deployment zone, never both.

map:
  description:
    fr: Deux tours de guet touchent la ligne médiane, à 18 ps ou plus l'une de l'autre. Chacune revient à l'unité la plus proche dans un rayon de 12 ps. Les zones de déploiement, dessinées à titre indicatif, longent les grands bords, avec l'attaquant en haut.
    en: Two watchtowers touch the centre line, at least 18 inches apart. Each goes to the nearest unit within 12 inches. The deployment zones, drawn as a suggestion, run along the long edges, with the attacker at the top.
  objects:
    - {kind: deployment, side: attacker, edge: top, depth: 12, illustrative: true}
    - {kind: deployment, side: defender, edge: bottom, depth: 12, illustrative: true}
    - {kind: zone, at: [20, 26], radius: 14, label: &reach {fr: À 12 ps ou moins d'une tour, en: Within 12 inches of a tower}, illustrative: true}
    - {kind: zone, at: [52, 26], radius: 14, label: *reach, illustrative: true}
    - use: centre_line
    - {kind: objective, at: [20, 26], radius: 2, tag: "1", fact: towers.0, icon: tower, label: &tower {fr: Tour de guet, en: Watchtower}, illustrative: true}
    - {kind: objective, at: [52, 26], radius: 2, tag: "2", fact: towers.1, icon: tower, label: *tower, illustrative: true}
    - {kind: line, from: [22, 16], to: [22, 26]}
    - {kind: line, from: [50, 16], to: [50, 26]}
    - {kind: measure, from: [22, 16], to: [50, 16], text: {fr: "≥ 18 ps", en: "≥ 18 in"}}
    - {kind: measure, from: [6, 26], to: [18, 26]}

examples:
  - name: Both towers replace the points for one
    facts: {towers: [attacker, attacker], banners_in_own_zone: {defender: 1}, generals_killed: {defender: 1}, banners_captured: {defender: 2}}
    expect: {winner: attacker, attacker: {pv: 11}, defender: {pv: 7}}
  - name: Two standards to one hold a zone, three to two do not
    facts: {towers: [attacker, defender], banners_in_own_zone: {attacker: 3, defender: 1}, banners_in_enemy_zone: {attacker: 2, defender: 2}, generals_killed: {attacker: 1}}
    expect: {winner: attacker, attacker: {pv: 12}, defender: {pv: 3}}
  - name: Equal points are a draw despite a secondary objective
    facts: {towers: [defender, defender], banners_in_enemy_zone: {attacker: 1}, banners_captured: {attacker: 2}, units: {attacker: 8, defender: 9}, units_lost: {attacker: 4, defender: 5}}
    expect: {outcome: draw, attacker: {pv: 7, secondary: 1}, defender: {pv: 7, secondary: 0}}
  - name: An instant win overrides the points
    facts: {banners_captured: {attacker: 3}, instant_win: defender}
    expect: {winner: defender, attacker: {pv: 3}, defender: {pv: 0}}
  - {facts: {units: {attacker: 4}, units_lost: {attacker: 5}}, refused: units_lost}
