terms:
  - name: {fr: Artefact/X, en: Artifact/X}
    ability: true
    text:
      fr: À Rag'Narok, le combattant peut porter X artefacts.
      en: In Rag'Narok, the fighter may carry X artifacts.
    rule: {fr: ragnarok-competences#artefact-x, en: ragnarok-competences#artifact-x}
  - name: {fr: Brutal, en: Ruthless}
    ability: true
    text:
      fr: À Rag'Narok, un engagement peut infliger des pénalités de charge.
      en: In Rag'Narok, an engagement can inflict charge penalties.
    rule: {fr: ragnarok-competences#brutal, en: ragnarok-competences#ruthless}
  - name: {fr: Chance, en: Luck}
    ability: true
    text:
      fr: À Rag'Narok, une fois par tour, le combattant peut refaire un test ou un jet de divination.
      en: In Rag'Narok, once a round, the fighter may retake a test or a divination roll.
    rule: {fr: ragnarok-competences#chance, en: ragnarok-competences#luck}
  - name: {fr: Cible/X, en: Target/X}
    ability: true
    text:
      fr: À Rag'Narok, X modifie la difficulté des tirs ennemis qui visent directement le combattant.
      en: In Rag'Narok, X modifies the difficulty of enemy shots aimed directly at the fighter.
    rule: {fr: ragnarok-competences#cible-x, en: ragnarok-competences#target-x}
  - name: {fr: Désengagement/X, en: Disengagement/X}
    ability: true
    text:
      fr: À Rag'Narok, la difficulté d'un désengagement avec l'INI ne dépasse pas X.
      en: In Rag'Narok, the difficulty of disengaging with INI is at most X.
    rule: {fr: ragnarok-competences#desengagement-x, en: ragnarok-competences#disengagement-x}
  - name: {fr: Esquive, en: Dodge}
    ability: true
    text:
      fr: À Rag'Narok, un 5 compte comme un 6 aux tests de Défense (notre lecture de faces illisibles).
      en: In Rag'Narok, a 5 counts as a 6 on Defence tests (our ruling on unreadable faces).
    rule: {fr: ragnarok-competences#esquive, en: ragnarok-competences#dodge}
  - name: {fr: Éthéré, en: Ethereal}
    ability: true
    text:
      fr: À Rag'Narok, le combattant traverse les obstacles, se désengage toujours et peut ignorer des Blessures.
      en: In Rag'Narok, the fighter moves through obstacles, always disengages and may ignore Wounds.
    rule: {fr: ragnarok-competences#ethere, en: ragnarok-competences#ethereal}
  - name: {fr: Farouche/X, en: Wild/X}
    ability: true
    text:
      fr: À Rag'Narok, une Unité entièrement Farouche a +1 en Initiative, Attaque et Défense à X cm ou plus de toute Unité amie.
      en: In Rag'Narok, a wholly Wild Unit has +1 to Initiative, Attack and Defence when at least X cm from every friendly Unit.
    rule: {fr: ragnarok-competences#farouche-x, en: ragnarok-competences#wild-x}
  - name: {fr: Féroce, en: Ferocious}
    ability: true
    text:
      fr: À Rag'Narok, un jet de Blessures au corps à corps qui ne blesse pas se lit une ligne plus bas.
      en: In Rag'Narok, a hand-to-hand Damage roll that causes no Wound is read one line lower.
    rule: {fr: ragnarok-competences#feroce, en: ragnarok-competences#ferocious}
  - name: {fr: Fine lame, en: Fine blade}
    ability: true
    text:
      fr: À Rag'Narok, un 1 n'est pas un échec automatique aux tests d'Attaque.
      en: In Rag'Narok, a 1 is not an automatic failure on Attack tests.
    rule: {fr: ragnarok-competences#fine-lame, en: ragnarok-competences#fine-blade}
  - name: {fr: Focus, en: Focus}
    ability: true
    text:
      fr: À Rag'Narok, un 5 compte comme un 6 aux tests de Pouvoir (notre lecture de faces illisibles).
      en: In Rag'Narok, a 5 counts as a 6 on Power tests (our ruling on unreadable faces).
    rule: {fr: ragnarok-competences#focus, en: ragnarok-competences#focus}
  - name: {fr: Force en charge/X, en: Charging Strength/X}
    ability: true
    text:
      fr: À Rag'Narok, après une charge, la FOR vaut X pour le reste du tour.
      en: In Rag'Narok, after a charge, STR is X for the rest of the round.
    rule: {fr: ragnarok-competences#force-en-charge-x, en: ragnarok-competences#charging-strength-x}
  - name: {fr: Illuminé, en: Illuminated}
    ability: true
    text:
      fr: À Rag'Narok, un 5 compte comme un 6 aux jets de divination (notre lecture de faces illisibles).
      en: In Rag'Narok, a 5 counts as a 6 on divination rolls (our ruling on unreadable faces).
    rule: {fr: ragnarok-competences#illumine, en: ragnarok-competences#illuminated}
  - name: {fr: Inébranlable, en: Steadfast}
    ability: true
    text:
      fr: À Rag'Narok, le combattant ignore les pénalités de charge.
      en: In Rag'Narok, the fighter ignores charge penalties.
    rule: {fr: ragnarok-competences#inebranlable, en: ragnarok-competences#steadfast}
  - name: {fr: Infiltration/X, en: Infiltration/X}
    ability: true
    text:
      fr: À Rag'Narok, une Unité dont tous les membres ont cette compétence peut parcourir X cm avant le jet de Tactique du premier tour.
      en: In Rag'Narok, a Unit whose members all have this ability may move X cm before the first round's Tactical roll.
    rule: {fr: ragnarok-competences#infiltration-x, en: ragnarok-competences#infiltration-x}
  - name: {fr: Insensible/X, en: Insensitive/X}
    ability: true
    text:
      fr: À Rag'Narok, sur X ou plus, le combattant échappe à un sortilège ou à un miracle ennemi, hors rituels et communions.
      en: In Rag'Narok, on X or more, the fighter escapes an enemy spell or miracle, other than a ritual or communion.
    rule: {fr: ragnarok-competences#insensible-x, en: ragnarok-competences#insensitive-x}
  - name: {fr: Invocateur/X, en: Summoner/X}
    ability: true
    text:
      fr: À Rag'Narok, +X aux jets qui invoquent des combattants.
      en: In Rag'Narok, +X to rolls that summon fighters.
    rule: {fr: ragnarok-competences#invocateur-x, en: ragnarok-competences#summoner-x}
  - name: {fr: Négation, en: Negation}
    ability: true
    text:
      fr: À Rag'Narok, la contre-magie et la censure s'exercent sans voir la cible.
      en: In Rag'Narok, countermagic and censure work without seeing the target.
    rule: {fr: ragnarok-competences#negation, en: ragnarok-competences#negation}
  - name: {fr: Parade, en: Parry}
    ability: true
    text:
      fr: À Rag'Narok, un 1 n'est pas un échec automatique aux tests de Défense.
      en: In Rag'Narok, a 1 is not an automatic failure on Defence tests.
    rule: {fr: ragnarok-competences#parade, en: ragnarok-competences#parry}
  - name: {fr: Piété/X, en: Piety/X}
    ability: true
    text:
      fr: À Rag'Narok, le fidèle garde jusqu'à X points de F.T. pour le tour suivant, 2 au plus.
      en: In Rag'Narok, the faithful keeps up to X points of T.F. for the next round, 2 at most.
    rule: {fr: ragnarok-competences#piete-x, en: ragnarok-competences#piety-x}
  - name: {fr: Précision, en: Precision}
    ability: true
    text:
      fr: À Rag'Narok, un 5 compte comme un 6 aux tests de Tir (notre lecture de faces illisibles).
      en: In Rag'Narok, a 5 counts as a 6 on Aim tests (our ruling on unreadable faces).
    rule: {fr: ragnarok-competences#precision, en: ragnarok-competences#precision}
  - name: {fr: Prévisible, en: Predictable}
    ability: true
    text:
      fr: À Rag'Narok, les Ordres de l'Unité sont posés face visible.
      en: In Rag'Narok, the Unit's Orders are placed face up.
    rule: {fr: ragnarok-competences#previsible, en: ragnarok-competences#predictable}
  - name: {fr: Récupération/X, en: Recovery/X}
    ability: true
    text:
      fr: À Rag'Narok, le magicien gagne X gemmes de plus à chaque récupération de mana.
      en: In Rag'Narok, the magician gains X more gems at each mana recovery.
    rule: {fr: ragnarok-competences#recuperation-x, en: ragnarok-competences#recovery-x}
  - name: {fr: Réflexes, en: Reflexes}
    ability: true
    text:
      fr: À Rag'Narok, un 5 compte comme un 6 aux tests d'Initiative (notre lecture de faces illisibles).
      en: In Rag'Narok, a 5 counts as a 6 on Initiative tests (our ruling on unreadable faces).
    rule: {fr: ragnarok-competences#reflexes, en: ragnarok-competences#reflexes}
  - name: {fr: Réorientation, en: Reorientation}
    ability: true
    text:
      fr: À Rag'Narok, hors contact, le combattant peut pivoter au début de chaque phase.
      en: In Rag'Narok, when not in contact, the fighter may turn at the start of any phase.
    rule: {fr: ragnarok-competences#reorientation, en: ragnarok-competences#reorientation}
  - name: {fr: Résolution/X, en: Resolution/X}
    ability: true
    text:
      fr: À Rag'Narok, une fois par tour, +X à un test d'Attaque, de Courage, de Défense ou d'Initiative.
      en: In Rag'Narok, once a round, +X to an Attack, Courage, Defence or Initiative test.
    rule: {fr: ragnarok-competences#resolution-x, en: ragnarok-competences#resolution-x}
  - name: {fr: Rigueur, en: Rigor}
    ability: true
    text:
      fr: À Rag'Narok, un 1 n'est pas un échec automatique aux tests de Discipline (notre lecture d'une face perdue).
      en: In Rag'Narok, a 1 is not an automatic failure on Discipline tests (our ruling on a lost face).
    rule: {fr: ragnarok-competences#rigueur, en: ragnarok-competences#rigor}
  - name: {fr: Soin/X, en: Cure/X}
    ability: true
    text:
      fr: À Rag'Narok, une fois par tour, sur X ou plus, un membre de l'Unité subit une Blessure de moins.
      en: In Rag'Narok, once a round, on X or more, a member of the Unit takes one Wound fewer.
    rule: {fr: ragnarok-competences#soin-x, en: ragnarok-competences#cure-x}
  - name: {fr: Stratège, en: Strategist}
    ability: true
    text:
      fr: À Rag'Narok, un Ordre de plus par tour, et +1 pour adopter une Tactique dans l'aura de commandement.
      en: In Rag'Narok, one more Order each round, and +1 to adopt a Tactic within the leadership aura.
    rule: {fr: ragnarok-competences#stratege, en: ragnarok-competences#strategist}
  - name: {fr: Tir d'assaut, en: Assault fire}
    ability: true
    text:
      fr: À Rag'Narok, le combattant peut tirer une fois, à difficulté 7, sur l'Unité qu'il charge ou engage.
      en: In Rag'Narok, the fighter may shoot once, at difficulty 7, at the Unit that it charges or engages.
    rule: {fr: ragnarok-competences#tir-d-assaut, en: ragnarok-competences#assault-fire}
  - name: {fr: Visée, en: Bull's-eye}
    ability: true
    text:
      fr: À Rag'Narok, un tireur immobile qui exécute un Ordre « Tir » peut relancer une fois chaque échec.
      en: In Rag'Narok, a stationary marksman on a Fire Order may re-roll each failure once.
    rule: {fr: ragnarok-competences#visee, en: ragnarok-competences#bull-s-eye}
  - name: {fr: Vulnérable, en: Vulnerable}
    ability: true
    text:
      fr: À Rag'Narok, les jets de Blessures contre le combattant se lisent une ligne plus bas.
      en: In Rag'Narok, Damage rolls against the fighter are read one line lower.
    rule: {fr: ragnarok-competences#vulnerable, en: ragnarok-competences#vulnerable}
  - name: {fr: Conscience, en: Consciousness}
    ability: true
    text:
      fr: "Correction pour Rag'Narok seulement : sa portée est le double du MOU. Le reste de la compétence, et sa version pour Confrontation, sont dans les livres de règles."
      en: "Amendment for Rag'Narok only: its range is twice MOV. The rest of the ability, and its Confrontation version, are in the rulebooks."
    rule: {fr: ragnarok-regles#conscience, en: ragnarok-regles#consciousness}
  - name: {fr: Éclaireur, en: Scout}
    ability: true
    text:
      fr: "Correction pour Rag'Narok seulement : il se déploie à plus de son MOU de toute figurine ennemie. Le reste de la compétence, et sa version pour Confrontation, sont dans les livres de règles."
      en: "Amendment for Rag'Narok only: it deploys further than its MOV from every enemy figure. The rest of the ability, and its Confrontation version, are in the rulebooks."
    rule: {fr: ragnarok-regles#eclaireur, en: ragnarok-regles#scout}
  - name: {fr: Immunité/X, en: Immunity/X}
    ability: true
    text:
      fr: "Correction pour Rag'Narok seulement : on peut être ciblé par un effet auquel on est immunisé, sans le subir. Le reste de la compétence, et sa version pour Confrontation, sont dans les livres de règles."
      en: "Amendment for Rag'Narok only: the immune can be targeted by the effect, but do not suffer it. The rest of the ability, and its Confrontation version, are in the rulebooks."
    rule: {fr: ragnarok-regles#immunite, en: ragnarok-regles#immunity}
  - name: {fr: Inaltérable, en: Inalterable}
    ability: true
    text:
      fr: "Correction pour Rag'Narok seulement : seuls les tirs, le corps à corps et les effets sur son environnement affectent l'engin. Le reste de la compétence, et sa version pour Confrontation, sont dans les livres de règles."
      en: "Amendment for Rag'Narok only: only shots, hand-to-hand attacks and effects on its surroundings affect the machine. The rest of the ability, and its Confrontation version, are in the rulebooks."
    rule: {fr: ragnarok-regles#inalterable, en: ragnarok-regles#inalterable}
  - name: {fr: Martyr de Rat, en: Martyr of Rat}
    text:
      fr: Capacité Solo du clan Yakûsa (1 PA). Un gobelin Régulier gagne Martyr/1.
      en: Yakûsa clan Solo capacity (1 AP). A Regular goblin gains Martyr/1.
    rule: {fr: clan-yakusa#martyr-de-rat, en: clan-yakusa#martyr-of-rat}
  - name: {fr: Kamiraz Yakûsa, en: Yakûsa Kamiraz}
    text:
      fr: Capacité Solo du clan Yakûsa (5 PA). Un javelinier peut lancer une fusée par partie.
      en: Yakûsa clan Solo capacity (5 AP). A javelineer may fire one rocket per game.
    rule: {fr: clan-yakusa#kamiraz-yakusa, en: clan-yakusa#yakusa-kamiraz}
  - name: {fr: Kyudo Yakûsa, en: Yakûsa Kyudo}
    text:
      fr: Capacité Solo du clan Yakûsa (2 PA). Un archer reçoit un arc Kyu.
      en: Yakûsa clan Solo capacity (2 AP). An archer receives a Kyu bow.
    rule: {fr: clan-yakusa#kyudo-yakusa, en: clan-yakusa#yakusa-kyudo}
  - name: {fr: Kyu-Tâgada, en: Kyu-Tâgada}
    text:
      fr: Capacité Solo du clan Yakûsa (0 PA). Un chevalier Ströhm échange sa lance ou son épée contre un arc.
      en: Yakûsa clan Solo capacity (0 AP). A Ströhm knight swaps its lance or sword for a bow.
    rule: {fr: clan-yakusa#kyu-tagada, en: clan-yakusa#kyu-tagada}
  - name: {fr: Moine Yakûsa, en: Yakûsa monk}
    text:
      fr: Capacité Solo du clan Yakûsa (2 PA), pour un prophète. Son effet diffère entre Confrontation et Rag'Narok.
      en: Yakûsa clan Solo capacity (2 AP), for a prophet. Its effect differs between Confrontation and Rag'Narok.
    rule: {fr: clan-yakusa#moine-yakusa, en: clan-yakusa#yakusa-monk}
  - name: {fr: Tueur de mana, en: Mana killer}
    text:
      fr: Un jet de Blessures causé par un voleur arcanique donne -3 à la récupération de mana du magicien, pour ce tour.
      en: A Damage roll caused by an arcane thief gives the magician -3 to mana recovery for that round.
    rule: {fr: guilde-des-voleurs#tueur-de-mana, en: guilde-des-voleurs#mana-killer}
  - name: {fr: Onde de perturbation, en: Disruption wave}
    text:
      fr: Pour ce tour, les magiciens ennemis à 15 cm ou moins ont -1 aux tests de Pouvoir, et le voleur arcanique a Éphémère/5.
      en: For that round, enemy magicians within 15 cm have -1 to Power tests, and the arcane thief has Ephemeral/5.
    rule: {fr: guilde-des-voleurs#onde-de-perturbation, en: guilde-des-voleurs#disruption-wave}
  - name: {fr: Receleur, en: Fence}
    text:
      fr: Capacité Solo de la guilde des Voleurs (5 PA). Elle peut priver un ennemi au contact d'un miracle ou d'un sortilège pour le tour.
      en: Guild of Thieves Solo capacity (5 AP). It can deny an enemy in contact one miracle or spell for the round.
    rule: {fr: guilde-des-voleurs#receleur, en: guilde-des-voleurs#fence}
  - name: {fr: Veine légendaire, en: Legendary luck}
    text:
      fr: Capacité Solo de la guilde des Voleurs (2 × RES en PA). Une fois par partie, un Personnage échappe à un jet de Blessures.
      en: Guild of Thieves Solo capacity (2 × RES in AP). Once per game, a Character escapes a Damage roll.
    rule: {fr: guilde-des-voleurs#veine-legendaire, en: guilde-des-voleurs#legendary-luck}
