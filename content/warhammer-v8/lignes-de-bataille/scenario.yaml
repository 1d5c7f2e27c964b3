tracks:
  pv: {label: {fr: PV, en: VP}}
  secondary: {label: {fr: Objectif secondaire, en: Secondary objective}, max: 1}
goal:
  fr: Mener aux points de victoire d'au moins l'écart convenu (100 par défaut)
  en: Lead on victory points by at least the agreed margin (100 by default)
deployment:
  kind: long_edges
  text: {fr: À 12 ps ou plus de la ligne médiane, en: At least 12 inches from the centre line}
length: {fr: "{{rounds}} tours", en: "{{rounds}} turns"}
pieces:
  - {kind: scenery, label: {fr: Décors ordinaires, en: Ordinary scenery}}

facts:
  destroyed:
    kind: count
    each: true
    list: true
    item: {fr: Unité, en: Unit}
    label: {fr: Unités ennemies détruites (PV de chacune), en: Enemy units destroyed (VP for each)}
    help:
      fr: Une entrée par unité, dans la liste du camp qui marque les points.
      en: One entry for each unit, in the list of the side that scores the points.
  extras:
    kind: count
    each: true
    list: true
    item: {fr: Prime, en: Extra}
    label: {fr: Primes (PV de chacune), en: Extras (VP for each)}
    help:
      fr: Une entrée par gain supplémentaire prévu par le livre de règles, page 143.
      en: One entry for each further award on page 143 of the rulebook.
  victory_points:
    kind: count
    each: true
    label: {fr: PV déjà additionnés, en: VP already added up}
    help:
      fr: Un total calculé de votre côté. Il s'ajoute aux deux listes ; ne saisissez rien deux fois.
      en: A total that you worked out yourself. It is added to both lists, so enter nothing twice.
  margin:
    kind: count
    min: 1
    default: 100
    label: {fr: Écart de PV pour gagner, en: VP lead needed to win}
  banner_in_enemy_zone: from_pack

score:
  - track: pv
    points: sum(destroyed)
    text: {fr: Les PV des unités ennemies détruites, en: The VP for enemy units destroyed}
  - track: pv
    points: sum(extras)
    text: {fr: Les PV des primes du livre de règles, en: The VP for the rulebook's extras}
  - track: pv
    points: victory_points
    text: {fr: Les PV déjà additionnés et saisis en un seul total, en: Any VP already added up and entered as one total}
  - track: secondary
    when: banner_in_enemy_zone
    text:
      fr: Avoir dans la zone de déploiement ennemie une unité qui a un rang et une bannière
      en: Have a unit with a rank and a standard in the enemy deployment zone

result:
  - most: pv
    margin: margin
    text:
      fr: Un camp gagne s'il mène d'au moins l'écart convenu, 100 PV par défaut
      en: A side wins if it leads by at least the agreed margin, 100 VP by default

reminders:
  - when: round == 0
    text:
      fr: Convenez de l'écart qui donne la victoire (actuellement {margin} PV).
      en: Agree on the lead that wins the game (now {margin} VP).
  - when: round == 0
    text:
      fr: Notez qui finit son déploiement le premier. Il a +1 au jet du premier tour.
      en: Note who finishes deploying first. They add 1 to the roll for the first turn.
aids:
  first_turn: from_pack

map:
  description:
    fr: Les deux camps se font face depuis les grands bords. Chaque zone de déploiement occupe toute la longueur de la table et s'arrête à 12 ps de la ligne médiane.
    en: The two sides face each other from the long edges. Each deployment zone runs the whole length of the table and stops 12 inches from the centre line.
  objects:
    - use: facing_zones
    - use: centre_line

examples:
  - name: A lead of exactly the margin wins
    facts: {victory_points: {a: 900, b: 800}}
    expect: {winner: a, a: {pv: 900}, b: {pv: 800}}
  - name: One point short is a draw despite the secondary objective
    facts: {victory_points: {a: 899, b: 800}, banner_in_enemy_zone: {a: true}}
    expect: {outcome: draw, a: {secondary: 1}, b: {secondary: 0}}
  - name: Units, extras and a typed total add up
    facts: {destroyed: {a: [320, 185], b: [410]}, extras: {a: [25], b: [100, 25]}, victory_points: {b: 120}}
    expect: {winner: b, a: {pv: 530}, b: {pv: 655}}
  - name: A wider agreed margin
    facts: {victory_points: {a: 650, b: 500}, margin: 200}
    expect: {outcome: draw}
