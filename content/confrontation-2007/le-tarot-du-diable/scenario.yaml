author: Mark Edwards (NACORD)
goal:
  fr: Éliminer le tarot adverse avec des cartes associées, sans perdre le sien
  en: Eliminate the enemy tarot with linked cards, without losing your own
deployment:
  kind: battle_line
  text:
    fr: Ligne de bataille, à {{depth}} cm ou moins du petit bord
    en: Battle Line, within {{depth}} cm of the short edge
mechanics: [secrets]

facts:
  emperor:
    kind: choice
    each: true
    label: {fr: Sort de l'Empereur de ce camp, en: Fate of this side's Emperor}
    help: &last_fighter
      fr: Indiquez qui a éliminé le dernier combattant de la carte. Un combattant revenu en jeu reste éliminé.
      en: Say who eliminated the last fighter on the card. A fighter that returned to play stays eliminated.
    choices: &fates
      alive: {fr: Il reste un combattant ou plus, en: At least one fighter left}
      by_emperor: {fr: Éliminé par l'Empereur adverse, en: Eliminated by the enemy Emperor}
      by_devil: {fr: Éliminé par le Diable adverse, en: Eliminated by the enemy Devil}
      by_fool: {fr: Éliminé par le Fou adverse, en: Eliminated by the enemy Fool}
      by_other: {fr: Éliminé autrement ou enfui, en: Eliminated otherwise or fled}
  devil:
    kind: choice
    each: true
    label: {fr: Sort du Diable de ce camp, en: Fate of this side's Devil}
    help: *last_fighter
    choices: *fates
  fool:
    kind: choice
    each: true
    label: {fr: Sort du Fou de ce camp, en: Fate of this side's Fool}
    help: *last_fighter
    choices: *fates
  linked_kills:
    kind: count
    each: true
    label: {fr: Éliminations par une carte associée, en: Eliminations by a linked card}
    help:
      fr: Les combattants du tarot adverse que les cartes associées de ce camp ont éliminés, y compris le dernier de chaque carte.
      en: Enemy tarot fighters that this side's linked cards eliminated, including the last on each card.

# `unless`, not `nobody_if_both`: losing your own card denies the point, whoever removed it.
score:
  - track: pv
    when: one_of(enemy.emperor, by_emperor, by_fool)
    unless: emperor != alive
    text:
      fr: Éliminer le dernier combattant de l'Empereur adverse avec votre Empereur ou votre Fou (personne ne marque si les deux Empereurs sont éliminés)
      en: Eliminate the last fighter of the enemy Emperor with your Emperor or Fool (nobody scores if both Emperors are eliminated)
  - track: pv
    when: one_of(enemy.devil, by_devil, by_fool)
    unless: devil != alive
    text:
      fr: Éliminer le dernier combattant du Diable adverse avec votre Diable ou votre Fou (personne ne marque si les deux Diables sont éliminés)
      en: Eliminate the last fighter of the enemy Devil with your Devil or Fool (nobody scores if both Devils are eliminated)
  - track: pv
    when: one_of(enemy.fool, by_emperor, by_devil, by_fool)
    unless: fool != alive
    text:
      fr: Éliminer le dernier combattant du Fou adverse avec votre Empereur, votre Diable ou votre Fou (personne ne marque si les deux Fous sont éliminés)
      en: Eliminate the last fighter of the enemy Fool with your Emperor, Devil or Fool (nobody scores if both Fools are eliminated)
  - track: bonus
    points: 20
    per: linked_kills
    text:
      fr: Par combattant du tarot adverse qu'une de vos cartes associées élimine
      en: Per enemy tarot fighter that one of your linked cards eliminates

reminders:
  - when: round == 0
    text:
      fr: Avant le déploiement, choisissez votre Empereur en secret. Tirez ensuite dans les cartes adverses le Diable (secret), puis le Fou (montré et noté par les deux joueurs).
      en: Before deployment, choose your Emperor in secret. Then draw from the enemy's cards the Devil (secret) and the Fool (shown, and noted by both players).
  - when: round == 2
    text:
      fr: Au début de la phase stratégique, chaque joueur révèle le Diable adverse.
      en: At the start of the strategic phase, each player reveals the enemy Devil.
  - when: round == 4
    text:
      fr: Au début de la phase stratégique, chaque joueur révèle son Empereur.
      en: At the start of the strategic phase, each player reveals their own Emperor.
  - text:
      fr: Quand un combattant du tarot est éliminé, révélez sa carte, et celle de son tueur s'il est aussi du tarot. Notez les éliminations par une carte associée.
      en: When a tarot fighter is eliminated, reveal its card, and its killer's if the killer is in the tarot too. Note eliminations by a linked card.

secrets:
  own_emperor:
    label: {fr: Votre Empereur, en: Your Emperor}
    help:
      fr: Notez ses combattants avant le déploiement. Révélez-les au début de la phase stratégique du tour 4, ou plus tôt si l'un d'eux est éliminé ou élimine un combattant du tarot.
      en: Note its fighters before deployment. Reveal them at the start of round 4's strategic phase, or sooner if one of them is eliminated or eliminates a tarot fighter.
  enemy_devil:
    label: {fr: Le Diable adverse, en: The enemy Devil}
    help:
      fr: Notez avant le déploiement les combattants de la carte adverse que vous avez tirée. Révélez-les au début de la phase stratégique du tour 2, ou plus tôt si l'un d'eux est éliminé ou élimine un combattant du tarot.
      en: Before deployment, note the fighters on the enemy card that you drew. Reveal them at the start of round 2's strategic phase, or sooner if one of them is eliminated or eliminates a tarot fighter.

map:
  description:
    fr: Les deux armées se font face en Ligne de bataille, à {{depth}} cm ou moins de leur petit bord. La table ne porte aucun décor de scénario.
    en: The two armies face each other in Battle Line, within {{depth}} cm of their short edge. The table has no scenario scenery.
  objects:
    - use: battle_line

examples:
  - name: The Fool is linked to every card
    facts: {emperor: {b: by_fool}, devil: {b: by_fool}, fool: {b: by_devil}, linked_kills: {a: 6}}
    expect: {outcome: win, winner: a, a: {pv: 3, bonus: 100}, b: {pv: 0, bonus: 0}}
  - name: Emperor and Devil are not linked
    facts: {emperor: {a: by_devil}, devil: {b: by_emperor}}
    expect: {outcome: draw, a: {pv: 0, bonus: 0}, b: {pv: 0, bonus: 0}}
  - name: Losing your own Emperor in any way denies that point
    facts: {emperor: {a: by_other, b: by_emperor}, fool: {a: by_emperor}, linked_kills: {a: 2, b: 1}}
    expect: {outcome: win, winner: b, a: {pv: 0, bonus: 40}, b: {pv: 1, bonus: 20}}
