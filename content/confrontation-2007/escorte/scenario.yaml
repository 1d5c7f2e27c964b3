author: GDR
goal:
  fr: Faire sortir ses Otages par le bord opposé et garder la plus forte Escorte
  en: Lead your Hostages off the far edge and keep the stronger Escort
deployment:
  kind: long_edges
  text: {fr: "À {{depth}} cm ou moins du grand bord", en: "Within {{depth}} cm of the long edge"}
mechanics: []
pieces:
  - {kind: figure, count: 4, label: {fr: Otages sur socle d'infanterie, en: Hostages on infantry bases}}

facts:
  exit_rounds:
    kind: rounds
    each: true
    label: {fr: Tour de sortie de chaque Otage, en: Round in which each Hostage was led off}
    help:
      fr: Une entrée par Otage, donc deux fois le même tour s'ils sortent ensemble. Un Otage en fuite ne compte pas.
      en: One entry per Hostage, so the same round twice if they leave together. A fleeing Hostage does not count.
  hostages_lost:
    kind: count
    each: true
    max: 2
    label: {fr: Otages perdus, en: Hostages lost}
    help:
      fr: Ses propres Otages tués, en déroute à la fin ou ayant fui la table.
      en: Own Hostages that were killed, are in rout at the end or fled the table.
  escort_pa:
    kind: count
    each: true
    label: {fr: PA d'Escorte restants, en: Escort AP left}
    help:
      fr: Sans les Otages ni les combattants en déroute. Retirez 5 PA par combattant en Blessure grave, 10 en critique.
      en: Leave out Hostages and fighters in rout. Take off 5 AP for a fighter with a Serious Wound, 10 for a Critical one.

refuse:
  - when: length(exit_rounds) + hostages_lost > 2
    fact: exit_rounds
    text:
      fr: Un joueur n'a que 2 Otages, sortis et perdus compris.
      en: A player has only 2 Hostages, counting those led off and those lost.

score:
  - track: pv
    when: first(exit_rounds)
    text:
      fr: Être le premier à faire sortir un Otage dans un tour où l'adversaire n'en fait sortir aucun (une fuite ne compte pas)
      en: Be the first to lead a Hostage off in a round when the opponent leads none off (fleeing does not count)
  - track: pv
    when: most(length(exit_rounds))
    text: {fr: Faire sortir le plus d'Otages, en: Lead the most Hostages off}
  - track: pv
    when: most(escort_pa)
    text:
      fr: Garder le plus de PA d'Escorte en fin de partie, sans compter les combattants en déroute
      en: Have the most Escort AP at the end of the game, not counting fighters in rout
  - track: bonus
    points: 50
    per: enemy.hostages_lost
    text:
      fr: Par Otage adverse tué, en déroute en fin de partie ou ayant fui la table
      en: Per enemy Hostage that was killed, is in rout at the end of the game or fled the table

reminders:
  - when: round == 0
    text:
      fr: Avant le déploiement, désignez 2 cartes d'Escorte (60 PA au moins en tout) et confiez un Otage à chacune.
      en: Before deployment, name 2 Escort cards (at least 60 AP in all) and give each a Hostage.
  - text:
      fr: L'Otage s'active avant son Escorte, qui reste à 10 cm ou moins de lui. Notez le tour de chaque sortie.
      en: The Hostage is activated before its Escort, which stays within 10 cm of it. Note the round in which each one leaves.

profiles:
  hostage:
    name: {fr: Otage, en: Hostage}
    stats: {MOU/MOV: 10, INI: 2, ATT: 1, FOR/STR: 3, DEF: 3, RES: 4, TIR/AIM: "-", COU: 6, DIS: "*", PA/AP: 10}
    abilities:
      fr: Bravoure, Instinct de survie, Mercenaire, Cible/+2
      en: Bravery, Survival instinct, Mercenary, Target/+2
    notes:
      fr: "Régulier, indépendant. Taille normale, socle d'infanterie. * La plus haute DIS de l'armée, moins 1."
      en: "Regular, independent. Normal size, infantry base. * The highest DIS in the army, minus 1."

map:
  description:
    fr: Les zones de déploiement s'étendent sur {{depth}} cm depuis chaque grand bord. Les Otages de chaque joueur traversent la table et sortent n'importe où par le grand bord opposé.
    en: The deployment zones reach {{depth}} cm from each long edge. Each player's Hostages cross the table and leave anywhere along the opposite long edge.
  objects:
    - {kind: deployment, side: a, edge: top, depth: 10}
    - {kind: deployment, side: b, edge: bottom, depth: 10}
    - {kind: arrow, from: [25, 8], to: [25, 59], illustrative: true, label: &exit {fr: Sortie par le grand bord opposé, en: Exit by the opposite long edge}}
    - {kind: arrow, from: [95, 52], to: [95, 1], illustrative: true, label: *exit}
    - {kind: fighter, side: a, at: [25, 5], radius: 1.5, illustrative: true, icon: prisoner, label: &ours {fr: Otage du joueur A, en: Player A's Hostage}}
    - {kind: fighter, side: a, at: [35, 5], radius: 1.5, illustrative: true, icon: prisoner, label: *ours}
    - {kind: fighter, side: b, at: [85, 55], radius: 1.5, illustrative: true, icon: prisoner, label: &theirs {fr: Otage du joueur B, en: Player B's Hostage}}
    - {kind: fighter, side: b, at: [95, 55], radius: 1.5, illustrative: true, icon: prisoner, label: *theirs}

examples:
  - name: A shared round leaves the first VP open
    facts: {exit_rounds: {a: [3, 5], b: [3]}, hostages_lost: {b: 1}, escort_pa: {a: 40, b: 65}}
    expect: {outcome: win, winner: a, a: {pv: 2, bonus: 50}, b: {pv: 1, bonus: 0}}
  - name: Two Hostages leave in the same round
    facts: {exit_rounds: {a: [4, 4], b: [3]}, escort_pa: {a: 60, b: 60}}
    expect: {outcome: draw, a: {pv: 1, bonus: 0}, b: {pv: 1, bonus: 0}}
  - {name: Three Hostages on one side, facts: {exit_rounds: {a: [3, 4]}, hostages_lost: {a: 1}}, refused: exit_rounds}
