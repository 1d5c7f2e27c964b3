sides:
  attacker: {fr: Attaquant, en: Attacker}
  defender: {fr: Défenseur, en: Defender}
goal:
  fr: Le défenseur doit tenir 6 tours ; s'il en tient 4 ou moins, l'attaquant gagne
  en: The defender must hold out for 6 turns; if they last 4 or fewer, the attacker wins
deployment:
  kind: special
  text:
    fr: Défenseur dans un carré central de 24 ps, attaquant à plus de 12 ps des unités ennemies
    en: Defender in a central 24-inch square, attacker more than 12 inches from enemy units
length:
  fr: 6 tours, ou jusqu'à ce que le défenseur n'ait plus personne dans sa zone
  en: 6 turns, or until the defender has nobody left in the zone
mechanics: [control]
pieces:
  - {kind: scenery, count: 1, label: {fr: Tour de guet, en: Watchtower}}
  - {kind: scenery, count: 4, label: {fr: Barricades de 6 ps, en: 6-inch barricades}}

facts:
  army_points:
    kind: army
    min: 1
    default: 2000
    label: {fr: Points de l'armée attaquante, en: Points of the attacking army}
  turns_held:
    kind: count
    max: 6
    label: {fr: Tours tenus par le défenseur, en: Turns that the defender held out}
    help:
      fr: Les tours terminés avec au moins une unité du défenseur dans sa zone.
      en: Turns that ended with at least one defending unit in its zone.
  tower:
    kind: side
    label: {fr: Camp qui tient la tour de guet, en: Side holding the watchtower}
    help:
      fr: En fin de partie, celui de l'unité la plus proche, à 12 ps ou moins, sans compter les unités en fuite.
      en: At the end, the side with the nearest unit within 12 inches, leaving out fleeing units.
  attacker_units:
    kind: count
    min: 1
    default: 10
    label: {fr: Unités alignées par l'attaquant, en: Units fielded by the attacker}
    help: {fr: Y compris celles créées en cours de partie., en: Include those created during the game.}
  attacker_units_lost:
    kind: count
    label: {fr: Unités de l'attaquant détruites, en: Attacking units destroyed}

setup:
  defender_points:
    value: round_down(army_points / 2)
    label: {fr: Points de l'armée du défenseur, en: Points of the defending army}

refuse:
  - when: attacker_units_lost > attacker_units
    fact: attacker_units_lost
    text:
      fr: L'attaquant ne peut pas perdre plus d'unités qu'il n'en a aligné.
      en: The attacker cannot lose more units than were fielded.

score:
  - track: secondary
    side: attacker
    when: tower == me
    text: {fr: L'attaquant tient la tour de guet, en: The attacker holds the watchtower}
  - track: secondary
    side: defender
    when: 2 * attacker_units_lost > attacker_units
    text: {fr: Le défenseur a détruit plus de la moitié des unités ennemies, en: The defender has destroyed more than half of the enemy units}

result:
  - win: me == attacker and turns_held <= 4
    text: {fr: L'attaquant gagne si le défenseur tient 4 tours ou moins, en: The attacker wins if the defender holds out for 4 turns or fewer}
  - draw: turns_held == 5
    text: {fr: Il y a égalité si le défenseur tient 5 tours, en: It is a draw if the defender holds out for 5 turns}
  - win: me == defender and turns_held == 6
    text: {fr: Le défenseur gagne s'il tient 6 tours, en: The defender wins by holding out for 6 turns}

reminders:
  - when: round == 0
    text:
      fr: Le défenseur dispose de {defender_points} points et se déploie en premier. Ni déploiement d'éclaireurs, ni mouvement d'avant-garde.
      en: The defender has {defender_points} points and deploys first. No Scout deployment and no Vanguard moves.
  - when: round == 1
    text: {fr: Le défenseur joue en premier., en: The defender goes first.}
  - text:
      fr: Les unités du défenseur ont +1 en Commandement dans leur zone et −2 en dehors.
      en: Defending units have +1 Leadership inside their zone and −2 outside it.
  - text:
      fr: En fin de tour, comptez un tour tenu s'il reste un défenseur dans la zone.
      en: At the end of the turn, count it as held if a defender is still in the zone.

map:
  description:
    fr: Le défenseur occupe un carré de 24 ps au centre de la table, où il place la tour de guet et quatre barricades de 6 ps. L'attaquant se déploie où il veut, à plus de 12 ps de toute unité ennemie.
    en: The defender has a 24-inch square at the centre of the table, and places the watchtower and four 6-inch barricades in it. The attacker deploys anywhere more than 12 inches from every enemy unit.
  objects:
    - {kind: deployment, side: defender, at: [36, 24], size: [24, 24]}
    - {kind: scenery, at: [33, 14.5], size: [6, 1], texture: planks, label: &wall {fr: Barricade de 6 ps, en: 6-inch barricade}, illustrative: true}
    - {kind: scenery, at: [40, 14.5], size: [6, 1], texture: planks, label: *wall, illustrative: true}
    - {kind: scenery, at: [45.5, 24], size: [1, 6], texture: planks, label: *wall, illustrative: true}
    - {kind: scenery, at: [36, 33.5], size: [6, 1], texture: planks, label: *wall, illustrative: true}
    - {kind: objective, at: [38, 19], size: [4, 4], icon: tower, label: {fr: Tour de guet, en: Watchtower}, fact: tower, illustrative: true}
    - {kind: fighter, side: defender, at: [28.5, 30], size: [3, 6], label: {fr: Unité du défenseur, en: Defending unit}, illustrative: true}
    - {kind: fighter, side: attacker, at: [12.5, 30], size: [3, 8], label: &foe {fr: Unité de l'attaquant, en: Attacking unit}, illustrative: true}
    - {kind: fighter, side: attacker, at: [62, 20], size: [3, 8], label: *foe, illustrative: true}
    - {kind: measure, from: [14, 30], to: [27, 30], text: {fr: "> 12 ps", en: "> 12 in"}}
    - {kind: measure, from: [24, 40], to: [48, 40]}
    - {kind: measure, from: [52, 12], to: [52, 36]}

examples:
  - name: Four turns are not enough, and half the units is not more than half
    facts: {turns_held: 4, attacker_units: 8, attacker_units_lost: 4}
    expect: {winner: attacker, attacker: {secondary: 0}, defender: {secondary: 0}}
  - name: A secondary objective does not break the draw
    facts: {turns_held: 5, tower: attacker}
    expect: {outcome: draw, attacker: {secondary: 1}, defender: {secondary: 0}}
  - name: Six turns with half the points
    facts: {army_points: 2500, turns_held: 6, tower: defender, attacker_units: 9, attacker_units_lost: 5}
    expect: {winner: defender, attacker: {secondary: 0}, defender: {secondary: 1}, setup: {defender_points: 1250}}
  - {facts: {attacker_units: 6, attacker_units_lost: 7}, refused: attacker_units_lost}
