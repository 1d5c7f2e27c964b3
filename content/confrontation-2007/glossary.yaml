terms:
  - name: {fr: Commandeur, en: Commander}
    text:
      fr: Le Personnage qui coûte le plus de PA dans l'armée, options comprises. Il reste le même pendant tout le tournoi.
      en: The Character that costs the most AP in the army, options included. The Commander stays the same for the whole tournament.
    rule: {fr: regles-generiques#commandeur, en: regles-generiques#commander}
  - name: {fr: Prise/X, en: Carry/X}
    text:
      fr: Compétence des marqueurs. Un combattant en ramasse un en finissant son mouvement dessus et en porte X au plus.
      en: The ability of tokens. A fighter picks one up by ending a movement on it, and carries at most X.
    rule: {fr: regles-generiques#prise, en: regles-generiques#carrying-tokens}
  - name: {fr: Marqueur, en: Token}
    text:
      fr: Un objet posé sur la table, qu'un combattant peut ramasser, porter et poser. À ne pas confondre avec un compteur.
      en: An object on the table that a fighter can pick up, carry and drop. Not the same as a counter.
    rule: {fr: regles-generiques#prise, en: regles-generiques#carrying-tokens}
  - name: {fr: Compteur, en: Counter}
    text:
      fr: Sert à suivre un effet, comme un incendie, et ne se porte pas. En phase d'entretien, un combattant au contact en ajoute ou en retire jusqu'à sa Puissance.
      en: Tracks an effect, such as a fire, and cannot be carried. In the maintenance phase, a fighter in contact may add or remove as many as its Force.
    rule: {fr: regles-generiques#compteurs, en: regles-generiques#counters}
  - name: {fr: Contrôle, en: Control}
    text:
      fr: Un joueur contrôle un objectif s'il y totalise à la fois plus de PA et plus de Puissance que l'adversaire.
      en: A player controls an objective if they have both more AP and more Force there than their opponent.
    rule: {fr: regles-generiques#controle-des-objectifs, en: regles-generiques#controlling-objectives}
  - name: {fr: Combattant neutre, en: Neutral fighter}
    text:
      fr: Un combattant qui n'obéit à aucun joueur. Il s'en prend au combattant non neutre le plus proche.
      en: A fighter that obeys neither player. It goes for the nearest fighter that is not neutral.
    rule: {fr: regles-generiques#combattants-neutres, en: regles-generiques#neutral-fighters}
  - name: {fr: Combattant invoqué, en: Summoned fighter}
    text:
      fr: Un combattant amené par un effet de jeu, en nombre limité par le rang de l'invocateur. Il ne sert aux conditions de victoire que s'il est du peuple de son armée.
      en: A fighter brought in by a game effect, in numbers limited by the summoner's rank. It counts for victory conditions only if it belongs to its army's people.
    rule: {fr: regles-generiques#combattants-invoques, en: regles-generiques#summoned-fighters}
  - name: {fr: Décor, en: Scenery}
    text:
      fr: Un élément de la table, imposé par le scénario ou posé par les joueurs. Sauf exception, il est Inaltérable.
      en: An element on the table, set by the scenario or placed by the players. Unless stated otherwise, it is Inalterable.
    rule: {fr: regles-generiques#decors, en: regles-generiques#scenery}
  - name: {fr: Points de structure, en: Structure Points}
    text:
      fr: Les dégâts qu'un décor peut encaisser (PS). Il en perd 1 par Blessure légère, 2 par grave, 3 par critique et 4 par Tué net.
      en: The damage that scenery can take. It loses 1 for a Light Wound, 2 for a Serious one, 3 for a Critical one and 4 for Killed Outright.
    rule: {fr: regles-generiques#points-de-structure, en: regles-generiques#structure-points}
  - name: {fr: Ligne de bataille, en: Battle Line}
    text:
      fr: Le déploiement par défaut, en deux zones qui se font face. À défaut du livre de règles, nous plaçons chaque armée à 30 cm ou moins de son petit bord.
      en: The default deployment, in two zones that face each other. For those who lack the rulebook, we put each army within 30 cm of its short edge.
    rule: {fr: regles-generiques#ligne-de-bataille, en: regles-generiques#battle-line}
  - name: {fr: Puissance, en: Force}
    text:
      fr: Elle vaut 1 pour une taille petite ou moyenne, 2 pour une grande, 3 pour une très grande ou Énorme. À ne pas confondre avec la FOR ou le POU.
      en: It is 1 for a small or medium fighter, 2 for a large one and 3 for a very large or Enormous one. Not the same as STR or POW.
    rule: {fr: regles-generiques#puissance, en: regles-generiques#force}
  - name: {fr: Palier, en: Level}
    text:
      fr: L'altitude d'un combattant, du palier 0 (le sol) au palier 2. Il faut être au palier 0 pour contrôler un objectif ou porter un marqueur.
      en: A fighter's altitude, from level 0 (the ground) to level 2. A fighter must be at level 0 to control an objective or carry a token.
  - name: {fr: Déroute, en: Rout}
    text:
      fr: L'état d'un combattant qui a raté un test de Courage. Il lâche ses marqueurs, n'en ramasse plus, n'agit pas sur les compteurs et ne compte pas pour le contrôle.
      en: The state of a fighter that has failed a Courage test. It drops its tokens, picks up no more, cannot handle counters and does not count for control.
  - name: {fr: Terrain Encombré, en: Encumbered ground}
    text:
      fr: Un terrain qui ralentit les déplacements, décrit dans le livre de règles. La distance y compte double quand un combattant neutre choisit sa cible.
      en: Ground that slows movement, described in the rulebook. Distance over it counts double when a neutral fighter picks a target.
  - name: {fr: Phase d'entretien, en: Maintenance phase}
    text:
      fr: La phase qui clôt chaque tour. C'est alors qu'on peut poser ses marqueurs et ajouter ou retirer des compteurs.
      en: The phase that ends each round. This is when fighters may drop tokens and add or remove counters.
  - name: {fr: Personnage, en: Character}
    text:
      fr: Un combattant d'exception, au statut défini par le livre de règles. Le plus cher de l'armée en est le Commandeur.
      en: An exceptional fighter, whose status the rulebook defines. The most expensive one in an army is its Commander.
  - name: {fr: PA, en: AP}
    text:
      fr: Points d'armée. Ils mesurent le coût d'un combattant, la taille d'une armée et le bonus d'un scénario.
      en: Army points. They measure a fighter's cost, an army's size and a scenario's bonus.
  - name: {fr: PV, en: VP}
    text:
      fr: Points de victoire. Le joueur qui en a le plus gagne la partie.
      en: Victory points. The player with more wins the game.
    rule: {fr: regles-generiques#victoire, en: regles-generiques#victory}
  - name: {fr: Transformation/X, en: Transformation/X}
    ability: true
    text:
      fr: Compétence des Revenants du Village. Elle agit comme Toxique/X, mais à chaque attaque et sans limite de dés. Ceux qu'elle tue deviennent des Revenants.
      en: The ability of the Revenants in The Village. It works like Toxic/X, but on every attack and with no limit on dice. Those it kills become Revenants.
    rule: {fr: le-village#regles-speciales, en: le-village#special-rules}

  # The Confrontation 3 rulebook defines these, so only their names are given.
  - {name: {fr: Acharné, en: Fierce}, ability: true}
  - {name: {fr: Apatride, en: Stateless}, ability: true}
  - {name: {fr: Arme sacrée, en: Sacred weapon}, ability: true}
  - {name: {fr: Armure sacrée, en: Sacred armor}, ability: true}
  - {name: {fr: Artefact/X, en: Artifact/X}, ability: true}
  - {name: {fr: Artificier, en: Artificer}, ability: true}
  - {name: {fr: Artillerie légère, en: Light artillery}, ability: true}
  - {name: {fr: Artillerie lourde, en: Heavy artillery}, ability: true}
  - {name: {fr: Assassin, en: Assassin}, ability: true}
  - {name: {fr: Autorité, en: Authority}, ability: true}
  - {name: {fr: Bond, en: Leap}, ability: true}
  - {name: {fr: Bravoure, en: Bravery}, ability: true}
  - {name: {fr: Brutal, en: Ruthless}, ability: true}
  - {name: {fr: Brute épaisse, en: Brutal}, ability: true}
  - {name: {fr: Chance, en: Luck}, ability: true}
  - {name: {fr: Charge bestiale, en: Brutish charge}, ability: true}
  - {name: {fr: Chaudière, en: Boiler}, ability: true}
  - {name: {fr: Cible/X, en: Target/X}, ability: true}
  - {name: {fr: Commandement/X, en: Leadership/X}, ability: true}
  - {name: {fr: Conscience, en: Consciousness}, ability: true}
  - {name: {fr: Construct, en: Construct}, ability: true}
  - {name: {fr: Contre-attaque, en: Counter-attack}, ability: true}
  - {name: {fr: Coup de maître/X, en: Master strike/X}, ability: true}
  - {name: {fr: Cri de guerre/X, en: War cry/X}, ability: true}
  - {name: {fr: Désengagement/X, en: Disengagement/X}, ability: true}
  - {name: {fr: Destrier, en: War-horse}, ability: true}
  - {name: {fr: Dur à cuire, en: Hard-boiled}, ability: true}
  - {name: {fr: Éclaireur, en: Scout}, ability: true}
  - {name: {fr: Enchaînement/X, en: Sequence/X}, ability: true}
  - {name: {fr: Ennemi personnel/X, en: Personal enemy/X}, ability: true}
  - {name: {fr: Énorme, en: Enormous}, ability: true}
  - {name: {fr: Éphémère/X, en: Ephemeral/X}, ability: true}
  - {name: {fr: Équipage, en: Crew}, ability: true}
  - {name: {fr: Esquive, en: Dodge}, ability: true}
  - {name: {fr: Éthéré, en: Ethereal}, ability: true}
  - {name: {fr: Être du Destin/X, en: Being of Destiny/X}, ability: true}
  - {name: {fr: Fanatisme, en: Fanaticism}, ability: true}
  - {name: {fr: Farouche/X, en: Wild/X}, ability: true}
  - {name: {fr: Féal/X, en: Loyal/X}, ability: true}
  - {name: {fr: Feinte, en: Feint}, ability: true}
  - {name: {fr: Féroce, en: Ferocious}, ability: true}
  - {name: {fr: Fidèle de X, en: Faithful of X}, ability: true}
  - {name: {fr: Fine lame, en: Fine blade}, ability: true}
  - {name: {fr: Fléau/X, en: Bane/X}, ability: true}
  - {name: {fr: Focus, en: Focus}, ability: true}
  - {name: {fr: Force en charge/X, en: Charging Strength/X}, ability: true}
  - {name: {fr: Furie guerrière, en: War fury}, ability: true}
  - {name: {fr: Guerrier-mage, en: Warrior-mage}, ability: true}
  - {name: {fr: Harcèlement, en: Harassment}, ability: true}
  - {name: {fr: Illuminé, en: Illuminated}, ability: true}
  - {name: {fr: Immunité/X, en: Immunity/X}, ability: true}
  - {name: {fr: Impact/X, en: Impact/X}, ability: true}
  - {name: {fr: Implacable/X, en: Implacable/X}, ability: true}
  - {name: {fr: Inaltérable, en: Inalterable}, ability: true}
  - {name: {fr: Inébranlable, en: Steadfast}, ability: true}
  - {name: {fr: Infiltration/X, en: Infiltration/X}, ability: true}
  - {name: {fr: Insensible/X, en: Insensitive/X}, ability: true}
  - {name: {fr: Instinct de survie, en: Survival instinct}, ability: true}
  - {name: {fr: Invocateur/X, en: Summoner/X}, ability: true}
  - {name: {fr: Irrépressible, en: Irrepressible}, ability: true}
  - {name: {fr: Juste, en: Righteous}, ability: true}
  - {name: {fr: Martyr/X, en: Martyr/X}, ability: true}
  - {name: {fr: Mécanicien/X, en: Mechanic/X}, ability: true}
  - {name: {fr: Membre supplémentaire, en: Additional limb}, ability: true}
  - {name: {fr: Meneur, en: Leader}, ability: true}
  - {name: {fr: Mercenaire, en: Mercenary}, ability: true}
  - {name: {fr: Moine-guerrier, en: Warrior-monk}, ability: true}
  - {name: {fr: Mort-vivant, en: Living-dead}, ability: true}
  - {name: {fr: Mutagène/X, en: Mutagenic/X}, ability: true}
  - {name: {fr: Négation, en: Negation}, ability: true}
  - {name: {fr: Parade, en: Parry}, ability: true}
  - {name: {fr: Piété/X, en: Piety/X}, ability: true}
  - {name: {fr: Possédé, en: Possessed}, ability: true}
  - {name: {fr: Précision, en: Precision}, ability: true}
  - {name: {fr: Prévisible, en: Predictable}, ability: true}
  - {name: {fr: Rapidité, en: Rapidity}, ability: true}
  - {name: {fr: Récupération/X, en: Recovery/X}, ability: true}
  - {name: {fr: Réflexes, en: Reflexes}, ability: true}
  - {name: {fr: Régénération/X, en: Regeneration/X}, ability: true}
  - {name: {fr: Rempart/X, en: Rampart/X}, ability: true}
  - {name: {fr: Renfort, en: Reinforcement}, ability: true}
  - {name: {fr: Réorientation, en: Reorientation}, ability: true}
  - {name: {fr: Résolution/X, en: Resolution/X}, ability: true}
  - {name: {fr: Rigueur, en: Rigor}, ability: true}
  - {name: {fr: Soin/X, en: Cure/X}, ability: true}
  - {name: {fr: Stratège, en: Strategist}, ability: true}
  - {name: {fr: Tir d'assaut, en: Assault fire}, ability: true}
  - {name: {fr: Toxique/X, en: Toxic/X}, ability: true}
  - {name: {fr: Transport/X, en: Transport/X}, ability: true}
  - {name: {fr: Tueur né, en: Born killer}, ability: true}
  - {name: {fr: Visée, en: Bull's-eye}, ability: true}
  - {name: {fr: Vivacité, en: Vivacity}, ability: true}
  - {name: {fr: Vol, en: Flight}, ability: true}
  - {name: {fr: Vulnérable, en: Vulnerable}, ability: true}
