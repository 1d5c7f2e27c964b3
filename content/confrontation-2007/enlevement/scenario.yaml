author: CDRB
goal:
  fr: Capturer trois ennemis désignés en secret et protéger les siens
  en: Capture three secretly marked enemies and protect your own
deployment:
  kind: battle_line
  text:
    fr: Ligne de bataille, à {{depth}} cm ou moins du petit bord
    en: Battle Line, within {{depth}} cm of the short edge
mechanics: [carry, secrets]
pieces:
  - {kind: token, count: 6, label: {fr: Marqueurs prisonnier, en: Prisoner tokens}}

facts:
  victims_lost:
    kind: count
    each: true
    max: 3
    label: {fr: Victimes perdues par ce camp, en: Victims lost by this side}
    help:
      fr: Parmi les trois combattants de ce camp que l'adversaire a désignés, ceux qui sont morts, sortis de la table ou captifs (même au sol).
      en: Of this side's three fighters that the opponent marked, those that are dead, off the table or captive (even on the ground).
  prisoners:
    kind: count
    each: true
    max: 3
    label: {fr: Prisonniers portés par ce camp, en: Prisoners carried by this side}
    help:
      fr: Un marqueur au sol n'est à personne.
      en: A token on the ground is nobody's.
  prisoner_pa:
    kind: count
    each: true
    label: {fr: Total en PA des prisonniers portés, en: Total AP of the prisoners carried}
  first_capture_round:
    kind: round
    each: true
    label: {fr: Tour de la première capture réussie par ce camp, en: Round in which this side first made a capture}

refuse:
  - when: prisoners > enemy.victims_lost
    fact: prisoners
    text:
      fr: Un camp ne peut pas porter plus de prisonniers que l'autre n'a perdu de victimes. Un captif compte comme une victime perdue.
      en: A side cannot carry more prisoners than the other has lost victims. A captive counts as a lost victim.

score:
  - track: pv
    when: most(prisoners)
    text:
      fr: Porter le plus de marqueurs prisonnier en fin de partie
      en: Carry the most prisoner tokens at the end of the game
  - track: pv
    when: most(prisoner_pa)
    text:
      fr: Porter les prisonniers qui totalisent le plus de PA en fin de partie
      en: Carry the prisoners worth the most AP in all at the end of the game
  - track: pv
    when: victims_lost == 0
    nobody_if_both: true
    text:
      fr: Finir la partie avec vos trois combattants désignés par l'adversaire en vie et libres (personne ne marque si c'est le cas des six victimes)
      en: End the game with the three fighters that your opponent marked alive and free (nobody scores if this is true of all six victims)
  - track: bonus
    points: 100
    when: first(first_capture_round)
    text:
      fr: Réussir la première capture (personne ne marque si les deux camps font leur première capture au même tour)
      en: Make the first capture (nobody scores if both sides make their first capture in the same round)

reminders:
  - when: round == 0
    text:
      fr: Après le déploiement, notez en secret trois victimes adverses. Ne choisissez ni titan, ni machine de guerre immobile, ni Personnage de rang 3 ou plus.
      en: After deployment, secretly note three enemy victims. Titans, immobile war machines and Characters of rank 3 or higher are barred.
  - text:
      fr: À la fin du tour, vérifiez si une victime est enlevée. Notez le tour de la première capture de chaque camp.
      en: At the end of the round, check whether a victim is kidnapped. Note the round of each side's first capture.

secrets:
  victims:
    label: {fr: Vos trois victimes, en: Your three victims}
    help:
      fr: Notez trois combattants adverses après le déploiement. Annoncez chaque victime à sa capture, et montrez la note en fin de partie.
      en: Note three enemy fighters after deployment. Announce each victim as you capture it, and show the note at the end of the game.

aids:
  capture:
    title: {fr: Enlever une victime, en: Kidnapping a victim}
    help:
      fr: À la fin du tour, comptez vos combattants socle à socle avec la victime, sauf ceux qui touchent un autre ennemi.
      en: At the end of the round, count your fighters base-to-base with the victim, except those that touch another enemy.
    ask:
      victim_power: {kind: count, min: 1, default: 1, label: {fr: Puissance de la victime, en: Victim's Force}}
      captors_power: {kind: count, default: 1, label: {fr: Puissance totale des ravisseurs, en: Captors' total Force}}
    # Enough Force implies at least one captor, which matches a lone victim in number.
    results:
      - when: captors_power >= victim_power
        text:
          fr: La victime est enlevée et devient un marqueur prisonnier.
          en: The victim is kidnapped and becomes a prisoner token.
      - text:
          fr: "La victime reste libre. Puissance manquante : {victim_power - captors_power}."
          en: "The victim stays free. Force missing: {victim_power - captors_power}."

map:
  description:
    fr: Les deux armées se font face en Ligne de bataille, à {{depth}} cm ou moins de leur petit bord. La table ne porte aucun décor de scénario.
    en: The two armies face each other in Battle Line, within {{depth}} cm of their short edge. The table has no scenario scenery.
  objects:
    - use: battle_line

examples:
  - name: One prisoner and no losses
    facts: {victims_lost: {b: 1}, prisoners: {a: 1}, prisoner_pa: {a: 24}, first_capture_round: {a: 3}}
    expect: {outcome: win, winner: a, a: {pv: 3, bonus: 100}, b: {pv: 0, bonus: 0}}
  - name: Two cheap prisoners against a costly one taken in the same round
    facts: {victims_lost: {a: 1, b: 2}, prisoners: {a: 2, b: 1}, prisoner_pa: {a: 22, b: 45}, first_capture_round: {a: 2, b: 2}}
    expect: {outcome: draw, a: {pv: 1, bonus: 0}, b: {pv: 1, bonus: 0}}
  - name: All six victims safe
    facts: {victims_lost: {a: 0, b: 0}}
    expect: {outcome: draw, a: {pv: 0}, b: {pv: 0}}
  - name: Every prisoner is a lost victim
    facts: {victims_lost: {b: 1}, prisoners: {a: 2}}
    refused: prisoners
  - {name: Equal Force is enough, aid: capture, facts: {victim_power: 2, captors_power: 2}, says: is kidnapped}
