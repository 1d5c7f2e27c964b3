tracks:
  fortitude: {label: {fr: Niveau de Bravoure, en: Fortitude}}
  secondary: {label: {fr: Objectif secondaire, en: Secondary objective}, max: 1}
goal:
  fr: Faire tomber le Niveau de Bravoure ennemi à son Seuil de Déroute
  en: Bring the enemy's Fortitude down to its Breaking Point
deployment:
  kind: long_edges
  text:
    fr: À plus de 9 ps de la ligne médiane et des petits bords
    en: More than 9 inches from the centre line and the short edges
length:
  fr: "{{rounds}} tours, ou jusqu'à la déroute d'une armée"
  en: "{{rounds}} turns, or until an army breaks"
pieces:
  - {kind: scenery, label: {fr: Décors ordinaires, en: Ordinary scenery}}

facts:
  army_points:
    kind: army
    min: 1
    default: 2000
    label: {fr: Points par armée, en: Points per army}
  banners:
    kind: count
    each: true
    default: 4
    label: {fr: Bannières restantes, en: Standards left}
    help:
      fr: À l'arrêt du jeu, Grande Bannière comprise. Les unités en fuite ou provisoirement hors de la table comptent.
      en: When play stopped, battle standard included. Units that are fleeing or off the table for a time count.
  generals:
    kind: count
    each: true
    default: 1
    label: {fr: Généraux restants, en: Generals left}
  cheapest_unit_killed:
    kind: flag
    each: true
    label: {fr: A détruit l'unité ennemie la moins chère, en: Destroyed the cheapest enemy unit}

setup:
  breaking_point:
    value: 1 + round_up(army_points / 1000)
    label: {fr: Seuil de Déroute, en: Breaking Point}

values:
  broken: banners + generals <= breaking_point

score:
  - track: fortitude
    per: banners
    text:
      fr: Par bannière de l'armée, Grande Bannière comprise
      en: For each standard in the army, battle standard included
  - track: fortitude
    per: generals
    text: {fr: Par général de l'armée ou de l'alliance, en: For each General in the army or alliance}
  - track: secondary
    when: cheapest_unit_killed
    text: {fr: Avoir détruit l'unité ennemie la moins chère, en: Destroy the cheapest enemy unit}

headline: {value: fortitude}

result:
  - win: enemy.broken and not broken
    text: {fr: Le camp qui met l'autre en déroute le premier gagne, en: The first side to break the other wins}
  - draw: broken and enemy.broken
    text: {fr: Il y a égalité si les deux armées partent en déroute en même temps, en: It is a draw if both armies break at the same time}
  - draw: not broken and not enemy.broken
    text: {fr: Il y a égalité si aucune armée n'est en déroute en fin de partie, en: It is a draw if neither army has broken by the end of the game}

reminders:
  - when: round == 0
    text:
      fr: Notez qui finit son déploiement le premier. Il a +1 au jet du premier tour.
      en: Note who finishes deploying first. They add 1 to the roll for the first turn.
  - text:
      fr: Recomptez à chaque bannière ou général perdu. La partie s'arrête dès qu'un Niveau de Bravoure tombe à {breaking_point} ou moins.
      en: Count again whenever a standard or a General is lost. The game stops as soon as a side's Fortitude is {breaking_point} or less.
aids:
  first_turn: from_pack

map:
  description:
    fr: Les deux camps se font face depuis les grands bords. Chaque zone de déploiement s'arrête à 9 ps de la ligne médiane et à 9 ps de chaque petit bord.
    en: The two sides face each other from the long edges. Each deployment zone stops 9 inches from the centre line and 9 inches from each short edge.
  objects:
    - {kind: deployment, side: a, at: [36, 7.5], size: [54, 15]}
    - {kind: deployment, side: b, at: [36, 40.5], size: [54, 15]}
    - use: centre_line
    - {kind: measure, from: [36, 15], to: [36, 24]}
    - {kind: measure, from: [0, 7.5], to: [9, 7.5]}

examples:
  - name: Up to 1000 points the Breaking Point is 2
    facts: {army_points: 1000, banners: {a: 2, b: 1}}
    expect: {winner: a, a: {fortitude: 3}, b: {fortitude: 2}, setup: {breaking_point: 2}}
  - name: From 1001 points it is 3, and both armies break together
    facts: {army_points: 1001, banners: {a: 2, b: 1}}
    expect: {outcome: draw, setup: {breaking_point: 3}}
  - name: At 2000 points it is still 3, and more Fortitude alone does not win
    facts: {army_points: 2000, banners: {a: 6, b: 3}, cheapest_unit_killed: {a: true}}
    expect: {outcome: draw, a: {fortitude: 7, secondary: 1}, b: {fortitude: 4, secondary: 0}, setup: {breaking_point: 3}}
  - {aid: first_turn, facts: {deployed_first: player_b}, dice: [4, 4], says: Player B goes first}
