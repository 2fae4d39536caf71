<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR" sourcelanguage="en">
<context>
    <name>ActionWords</name>
    <message>
        <source>Hit</source>
        <translation>Tirer</translation>
    </message>
    <message>
        <source>Hitting</source>
        <translation>Tirer</translation>
    </message>
    <message>
        <source>Stand</source>
        <translation>Rester</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Rester</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Doubler</translation>
    </message>
    <message>
        <source>Doubling</source>
        <translation>Doubler</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Séparer</translation>
    </message>
    <message>
        <source>Splitting</source>
        <translation>Séparer</translation>
    </message>
    <message>
        <source>Surrender</source>
        <comment>action</comment>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Surrendering</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Insure</source>
        <translation>Assurer</translation>
    </message>
    <message>
        <source>Insuring</source>
        <translation>S’assurer</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Refuser</translation>
    </message>
    <message>
        <source>Declining</source>
        <translation>Refuser</translation>
    </message>
    <message>
        <source>Swap</source>
        <comment>action</comment>
        <translation>Échanger</translation>
    </message>
    <message>
        <source>Swapping</source>
        <translation>Échanger</translation>
    </message>
    <message>
        <source>Keep</source>
        <comment>action: do not swap</comment>
        <translation>Garder</translation>
    </message>
    <message>
        <source>Keeping</source>
        <translation>Garder</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Distribuer</translation>
    </message>
    <message>
        <source>Redouble</source>
        <translation>Redoubler</translation>
    </message>
    <message>
        <source>Rescue</source>
        <translation>Sauver</translation>
    </message>
    <message>
        <source>Free Double</source>
        <translation>Doubler gratis</translation>
    </message>
    <message>
        <source>Free Split</source>
        <translation>Séparer gratis</translation>
    </message>
    <message>
        <source>Play On</source>
        <translation>Continuer</translation>
    </message>
</context>
<context>
    <name>BackupFile</name>
    <message>
        <source>there is no game in it</source>
        <translation>il ne contient aucune partie</translation>
    </message>
</context>
<context>
    <name>Badges</name>
    <message>
        <source>First Steps</source>
        <translation>Premiers pas</translation>
    </message>
    <message>
        <source>Finish a lesson.</source>
        <translation>Terminer une leçon.</translation>
    </message>
    <message>
        <source>Graduate</source>
        <translation>Diplôme</translation>
    </message>
    <message>
        <source>Pass the course&apos;s test.</source>
        <translation>Réussir le test du cours.</translation>
    </message>
    <message>
        <source>Top of the Class</source>
        <translation>Tête de classe</translation>
    </message>
    <message>
        <source>Play all 30 hands of the test right.</source>
        <translation>Jouer sans faute les 30 mains du test.</translation>
    </message>
    <message>
        <source>Hard Head</source>
        <translation>Tête dure</translation>
    </message>
    <message>
        <source>Make no mistake in a set of Hard Hands.</source>
        <translation>Finir une série de Mains dures sans erreur.</translation>
    </message>
    <message>
        <source>Soft Touch</source>
        <translation>En souplesse</translation>
    </message>
    <message>
        <source>Make no mistake in a set of Soft Hands.</source>
        <translation>Finir une série de Mains souples sans erreur.</translation>
    </message>
    <message>
        <source>Matchmaker</source>
        <translation>Hors pair</translation>
    </message>
    <message>
        <source>Make no mistake in a set of Pairs.</source>
        <translation>Finir une série de Paires sans erreur.</translation>
    </message>
    <message>
        <source>By the Book</source>
        <translation>Dans les règles</translation>
    </message>
    <message>
        <source>Make 50 right decisions in a row at the table.</source>
        <translation>Prendre 50 bonnes décisions de suite à la table.</translation>
    </message>
    <message>
        <source>Quick Count</source>
        <translation>Compte éclair</translation>
    </message>
    <message>
        <source>Count down a deck correctly in under 30 seconds.</source>
        <translation>Compter un jeu sans erreur en moins de 30 secondes.</translation>
    </message>
    <message>
        <source>Perfect Day</source>
        <translation>Jour parfait</translation>
    </message>
    <message>
        <source>Play a Daily Shoe without a mistake.</source>
        <translation>Jouer un Sabot du jour sans erreur.</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Victoire</translation>
    </message>
    <message>
        <source>Win a tournament of the Tour.</source>
        <translation>Gagner un tournoi du Circuit.</translation>
    </message>
    <message>
        <source>Clean Sweep</source>
        <translation>Carton plein</translation>
    </message>
    <message>
        <source>Earn all three stars at one stop of the Tour.</source>
        <translation>Obtenir les trois étoiles d’une étape du Circuit.</translation>
    </message>
    <message>
        <source>Grand Tour</source>
        <translation>Grand Tour</translation>
    </message>
    <message>
        <source>Natural</source>
        <translation>Naturel</translation>
    </message>
    <message>
        <source>Be dealt a blackjack.</source>
        <translation>Recevoir un blackjack.</translation>
    </message>
    <message>
        <source>Well Suited</source>
        <translation>Bien assorti</translation>
    </message>
    <message>
        <source>Be dealt a blackjack in one suit.</source>
        <translation>Recevoir un blackjack d’une seule enseigne.</translation>
    </message>
    <message>
        <source>The Black Jack</source>
        <translation>Le valet noir</translation>
    </message>
    <message>
        <source>Be dealt the ace and the jack of spades.</source>
        <translation>Recevoir l’as et le valet de pique.</translation>
    </message>
    <message>
        <source>Encore</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Be dealt a blackjack in two rounds running.</source>
        <translation>Recevoir un blackjack deux manches de suite.</translation>
    </message>
    <message>
        <source>Standoff</source>
        <translation>Face-à-face</translation>
    </message>
    <message>
        <source>Have a blackjack against the dealer&apos;s.</source>
        <translation>Avoir un blackjack contre celui du croupier.</translation>
    </message>
    <message>
        <source>Three Sevens</source>
        <translation>Triple sept</translation>
    </message>
    <message>
        <source>Make 21 with three 7s.</source>
        <translation>Faire 21 avec trois 7.</translation>
    </message>
    <message>
        <source>Staircase</source>
        <translation>Escalier</translation>
    </message>
    <message>
        <source>Make 21 with a 6, a 7 and an 8.</source>
        <translation>Faire 21 avec un 6, un 7 et un 8.</translation>
    </message>
    <message>
        <source>The Long Way</source>
        <translation>Long détour</translation>
    </message>
    <message>
        <source>Make 21 with five cards or more.</source>
        <translation>Faire 21 avec cinq cartes ou plus.</translation>
    </message>
    <message>
        <source>Handful</source>
        <translation>Main pleine</translation>
    </message>
    <message>
        <source>Hold six cards without a bust.</source>
        <translation>Avoir six cartes sans sauter.</translation>
    </message>
    <message>
        <source>Quartet</source>
        <translation>Quatuor</translation>
    </message>
    <message>
        <source>Split to four hands.</source>
        <translation>Séparer jusqu’à quatre mains.</translation>
    </message>
    <message>
        <source>Twins</source>
        <translation>Jumeaux</translation>
    </message>
    <message>
        <source>Split aces, and draw a 10 to each.</source>
        <translation>Séparer des as et tirer un 10 sur chacun.</translation>
    </message>
    <message>
        <source>Slow Collapse</source>
        <translation>Lente chute</translation>
    </message>
    <message>
        <source>See the dealer bust with six cards or more.</source>
        <translation>Voir le croupier sauter avec six cartes ou plus.</translation>
    </message>
    <message>
        <source>Win at ten stops of the Tour.</source>
        <translation>Gagner dix étapes du Circuit.</translation>
    </message>
</context>
<context>
    <name>BettingOptions</name>
    <message>
        <source>Give %1 or %2, but not both.</source>
        <translation>Indiquez %1 ou %2, mais pas les deux.</translation>
    </message>
    <message>
        <source>%1 needs %2.</source>
        <translation>%1 nécessite %2.</translation>
    </message>
    <message>
        <source>--leave may not be above --enter.</source>
        <translation>--leave ne peut pas dépasser --enter.</translation>
    </message>
    <message>
        <source>Bets by count: &quot;5,2:10,4:2x40&quot; bets 5, but 10 from a count of 2, and two hands of 40 from 4. A bet of 0 sits out. The default is a flat 1.</source>
        <translation>Mises selon le compte&#xa0;: &quot;5,2:10,4:2x40&quot; mise 5, puis 10 à partir d’un compte de 2, et deux mains de 40 à partir de 4. Une mise de 0 passe la manche. Par défaut, une mise fixe de 1.</translation>
    </message>
    <message>
        <source>Have a ramp suggested between two bets, as in 1-12. It suits --bankroll, if that is given.</source>
        <translation>Proposer une rampe entre deux mises, comme 1-12. Elle est adaptée à --bankroll, si cette option est donnée.</translation>
    </message>
    <message>
        <source>Suggest a ramp that bets this fraction of the Kelly bet, as in 0.5.</source>
        <translation>Proposer une rampe qui mise cette fraction de Kelly, comme 0.5.</translation>
    </message>
    <message>
        <source>Have the ramp suggested that wins most at this risk of ruin, as in 5%.</source>
        <translation>Proposer la rampe qui gagne le plus pour ce risque de ruine, comme 5%.</translation>
    </message>
    <message>
        <source>A suggested ramp plays two hands from this count up.</source>
        <translation>Une rampe proposée joue deux mains à partir de ce compte.</translation>
    </message>
    <message>
        <source>Only watch until the count is this or more.</source>
        <translation>Observer sans jouer tant que ce compte n’est pas atteint.</translation>
    </message>
    <message>
        <source>Get up, and watch again, when the count is below this.</source>
        <translation>Se lever et observer de nouveau quand le compte passe sous cette valeur.</translation>
    </message>
    <message>
        <source>Leave for a fresh shoe when the count is below this.</source>
        <translation>Partir vers un sabot neuf quand le compte passe sous cette valeur.</translation>
    </message>
    <message>
        <source>The rounds lost by leaving for a fresh shoe. The default is 5.</source>
        <translation>Le temps que cela prend, en manches. Par défaut, 5.</translation>
    </message>
    <message>
        <source>Give the risk of ruin for this bankroll.</source>
        <translation>Donner le risque de perdre cette somme.</translation>
    </message>
    <message>
        <source>Give the risk of ruin on a trip of this many hours.</source>
        <translation>Donner le risque de la perdre en un séjour de ce nombre d’heures.</translation>
    </message>
    <message>
        <source>The money for that trip, if it is not the whole bankroll.</source>
        <translation>La somme prévue pour ce séjour, si ce n’est pas tout le capital.</translation>
    </message>
    <message>
        <source>Give the chance of gaining so much on that trip.</source>
        <translation>Donner la probabilité de gagner cette somme pendant ce séjour.</translation>
    </message>
    <message>
        <source>Rounds played in an hour. The default is 100.</source>
        <translation>Par défaut, 100.</translation>
    </message>
</context>
<context>
    <name>CardText</name>
    <message>
        <source>%1 is not a card. Give a rank (A, 2 to 9, T or 10, J, Q, K) and, if you like, a suit (s, h, d, c), as in &quot;5 A Td&quot;.</source>
        <translation>%1 n’est pas une carte. Indiquez un rang (A, 2 à 9, T ou 10, J, Q, K) et, si vous voulez, une enseigne (s, h, d, c), comme dans &quot;5 A Td&quot;.</translation>
    </message>
    <message>
        <source>%1 could be several cards of one rank, or two cards of which one is a spade. Give each card, as in &quot;8 8&quot; or &quot;2 8s&quot;.</source>
        <translation>%1 peut désigner plusieurs cartes de même rang, ou deux cartes dont un pique. Indiquez chaque carte, comme dans &quot;8 8&quot; ou &quot;2 8s&quot;.</translation>
    </message>
</context>
<context>
    <name>Celebration</name>
    <message>
        <source>Blackjack!</source>
        <translation>Blackjack&#xa0;!</translation>
    </message>
</context>
<context>
    <name>ChartCommand</name>
    <message>
        <source>Index plays, the most valuable first:</source>
        <translation>Déviations, par ordre d’intérêt&#xa0;:</translation>
    </message>
    <message>
        <source>Works out basic strategy for a table.</source>
        <translation>Calcule la stratégie de base d’une table.</translation>
    </message>
</context>
<context>
    <name>ChartPainting</name>
    <message>
        <source>S2: stand when the count is 2 or more.</source>
        <translation>S2&#xa0;: restez à partir d’un compte de 2, pas en dessous.</translation>
    </message>
    <message>
        <source>Basic strategy: %1</source>
        <translation>Stratégie de base&#xa0;: %1</translation>
    </message>
    <message>
        <source>Of several plays in a cell, take the first that the count and the table allow.</source>
        <translation>Si une case donne plusieurs coups, jouez le premier que le compte et la table permettent.</translation>
    </message>
</context>
<context>
    <name>ChartRuleWords</name>
    <message>
        <source>%1 or more</source>
        <translation>%1 ou plus</translation>
    </message>
    <message>
        <source>%1 or less</source>
        <translation>%1 ou moins</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 ou %2</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>soft %1</source>
        <translation>une main souple de %1</translation>
    </message>
    <message>
        <source>a long hand of %1</source>
        <translation>une main longue de %1</translation>
    </message>
    <message>
        <source>an ace</source>
        <translation>un as</translation>
    </message>
    <message>
        <source>any card</source>
        <translation>toute carte</translation>
    </message>
    <message>
        <source>ace</source>
        <translation>as</translation>
    </message>
    <message>
        <source>the dealer&apos;s soft %1</source>
        <translation>un total souple de %1</translation>
    </message>
    <message>
        <source>the dealer&apos;s %1</source>
        <translation>un total de %1</translation>
    </message>
    <message>
        <source>Redouble %1 against %2</source>
        <translation>Redoublez %1 contre %2</translation>
    </message>
    <message>
        <source>Rescue %1 against %2</source>
        <translation>Sauvez %1 contre %2</translation>
    </message>
    <message>
        <source>Play on with %1 against %2</source>
        <translation>Continuez avec %1 contre %2</translation>
    </message>
    <message>
        <source>Hit %1 against %2</source>
        <translation>Tirez avec %1 contre %2</translation>
    </message>
    <message>
        <source>Double %1 against %2</source>
        <translation>Doublez %1 contre %2</translation>
    </message>
    <message>
        <source>Split %1 against %2</source>
        <translation>Séparez %1 contre %2</translation>
    </message>
    <message>
        <source>Surrender %1 against %2</source>
        <translation>Abandonnez %1 contre %2</translation>
    </message>
    <message>
        <source>Stand on %1 against %2</source>
        <translation>Restez avec %1 contre %2</translation>
    </message>
    <message>
        <source>%1 when you cannot double</source>
        <translation>%1 si vous ne pouvez pas doubler</translation>
    </message>
    <message>
        <source>%1 when you cannot split</source>
        <translation>%1 si vous ne pouvez pas séparer</translation>
    </message>
    <message>
        <source>%1 when you cannot surrender</source>
        <translation>%1 si vous ne pouvez pas abandonner</translation>
    </message>
    <message>
        <source>%1 when you cannot hit</source>
        <translation>%1 si vous ne pouvez pas tirer</translation>
    </message>
    <message>
        <source>once in ten times</source>
        <translation>une fois sur dix</translation>
    </message>
    <message>
        <source>two times in ten</source>
        <translation>deux fois sur dix</translation>
    </message>
    <message>
        <source>three times in ten</source>
        <translation>trois fois sur dix</translation>
    </message>
    <message>
        <source>four times in ten</source>
        <translation>quatre fois sur dix</translation>
    </message>
    <message>
        <source>five times in ten</source>
        <translation>cinq fois sur dix</translation>
    </message>
    <message>
        <source>six times in ten</source>
        <translation>six fois sur dix</translation>
    </message>
    <message>
        <source>one time in four</source>
        <translation>une fois sur quatre</translation>
    </message>
    <message>
        <source>%1 of the time</source>
        <translation>%1 du temps</translation>
    </message>
    <message>
        <source>the dealer already has enough to beat you</source>
        <translation>le croupier a déjà de quoi vous battre</translation>
    </message>
    <message>
        <source>a bust costs a free hand nothing</source>
        <translation>sauter ne coûte rien avec une main offerte</translation>
    </message>
    <message>
        <source>a 21 would pay a bonus, which is worth the risk</source>
        <translation>un 21 paierait un bonus, qui vaut le risque</translation>
    </message>
    <message>
        <source>any card that does not bust you wins the hand</source>
        <translation>toute carte qui ne vous fait pas sauter gagne la main</translation>
    </message>
    <message>
        <source>no card can bust you</source>
        <translation>aucune carte ne peut vous faire sauter</translation>
    </message>
    <message>
        <source>standing loses even more often</source>
        <translation>rester perd encore plus souvent</translation>
    </message>
    <message>
        <source>standing wins only if the dealer busts, which happens about %1</source>
        <translation>rester ne gagne que si le croupier saute, soit environ %1</translation>
    </message>
    <message>
        <source>another card busts you only about %1</source>
        <translation>une carte de plus ne vous fait sauter qu’environ %1</translation>
    </message>
    <message>
        <source>there is no other choice</source>
        <translation>il n’y a pas d’autre choix</translation>
    </message>
    <message>
        <source>you have already beaten the dealer</source>
        <translation>vous battez déjà le croupier</translation>
    </message>
    <message>
        <source>the dealer busts about %1</source>
        <translation>le croupier saute environ %1</translation>
    </message>
    <message>
        <source>this hand is worth more than the two that a split would make</source>
        <translation>cette main vaut plus que les deux issues d’une séparation</translation>
    </message>
    <message>
        <source>most cards would bust you</source>
        <translation>la plupart des cartes vous feraient sauter</translation>
    </message>
    <message>
        <source>another card is more likely to hurt than to help</source>
        <translation>une carte de plus risque de nuire plus que d’aider</translation>
    </message>
    <message>
        <source>the house pays for it, so you can win more at no extra risk</source>
        <translation>la maison offre la mise, donc vous pouvez gagner plus sans perdre plus</translation>
    </message>
    <message>
        <source>playing on loses less than half the bet on average</source>
        <translation>continuer fait perdre en moyenne moins de la moitié de la mise</translation>
    </message>
    <message>
        <source>you cannot bust, and the dealer busts about %1</source>
        <translation>vous ne pouvez pas sauter, et le croupier saute environ %1</translation>
    </message>
    <message>
        <source>with one more card you win more often than you lose</source>
        <translation>avec une carte de plus, vous gagnez plus souvent que vous ne perdez</translation>
    </message>
    <message>
        <source>two new hands gain more than one hand of %1</source>
        <translation>deux nouvelles mains gagnent plus qu’une main de %1</translation>
    </message>
    <message>
        <source>two new hands lose less than one hand of %1</source>
        <translation>deux nouvelles mains perdent moins qu’une main de %1</translation>
    </message>
    <message>
        <source>playing on loses more than half the bet on average</source>
        <translation>continuer fait perdre en moyenne plus de la moitié de la mise</translation>
    </message>
    <message>
        <source>doubling for just one card does worse here</source>
        <translation>une seule carte à mise double fait moins bien ici</translation>
    </message>
    <message>
        <source>two hands would do worse than this one</source>
        <translation>deux mains feraient moins bien que celle-ci</translation>
    </message>
    <message>
        <source>Swap: the two hands are worth more together that way.</source>
        <translation>Échangez&#xa0;: les deux mains valent ainsi davantage au total.</translation>
    </message>
    <message>
        <source>Keep: a swap would not make the two hands worth more.</source>
        <translation>Gardez&#xa0;: un échange n’améliorerait pas les deux mains au total.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <comment>a rule, and its reason</comment>
        <translation>%1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Decline even money: to break even it needs a dealer blackjack one time in three, and the chance is %1.</source>
        <translation>Refusez le 1 pour 1&#xa0;: il faudrait un blackjack du croupier une fois sur trois pour s’y retrouver, et la probabilité est de %1.</translation>
    </message>
    <message>
        <source>Decline insurance: to break even it needs a dealer blackjack one time in three, and the chance is %1.</source>
        <translation>Refusez l’assurance&#xa0;: il faudrait un blackjack du croupier une fois sur trois pour s’y retrouver, et la probabilité est de %1.</translation>
    </message>
</context>
<context>
    <name>ChartWords</name>
    <message>
        <source>Hard</source>
        <translation>Dures</translation>
    </message>
    <message>
        <source>Soft</source>
        <translation>Souples</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paires</translation>
    </message>
    <message>
        <source>Long</source>
        <translation>Longues</translation>
    </message>
    <message>
        <source>Hard %1 against %2</source>
        <translation>%1 dur contre %2</translation>
    </message>
    <message>
        <source>Soft %1 against %2</source>
        <translation>%1 souple contre %2</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <comment>a pair, and the up card</comment>
        <translation>%1 contre %2</translation>
    </message>
    <message>
        <source>Long hand against %1</source>
        <translation>Main longue contre %1</translation>
    </message>
    <message>
        <source>Long %1 against %2</source>
        <translation>%1 long contre %2</translation>
    </message>
    <message>
        <source>A long hand has %1 cards. Look it up with each ace as 1.</source>
        <translation>Une main longue a %1 cartes. Cherchez-la en comptant chaque as pour 1.</translation>
    </message>
    <message>
        <source>%1, or else %2</source>
        <translation>%1, sinon %2</translation>
    </message>
    <message>
        <source>House edge %1</source>
        <translation>Avantage maison %1</translation>
    </message>
    <message>
        <source>Player&apos;s edge %1</source>
        <translation>Avantage joueur %1</translation>
    </message>
    <message>
        <source>Plays</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>Swapping</source>
        <translation>Échange</translation>
    </message>
    <message>
        <source>Bonus hands</source>
        <translation>Mains à bonus</translation>
    </message>
    <message>
        <source>Doubled hands</source>
        <translation>Mains doublées</translation>
    </message>
    <message>
        <source>Free hands</source>
        <translation>Mains offertes</translation>
    </message>
    <message>
        <source>Longer hands</source>
        <translation>Mains longues</translation>
    </message>
    <message>
        <source>soft %1</source>
        <translation>%1 souple</translation>
    </message>
    <message>
        <source>hard %1</source>
        <translation>%1 dur</translation>
    </message>
    <message numerus="yes">
        <source>%n cards</source>
        <translation>
            <numerusform>%n carte</numerusform>
            <numerusform>%n cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>6+ cards</source>
        <translation>6+ cartes</translation>
    </message>
    <message>
        <source>Mixed</source>
        <comment>suits</comment>
        <translation>Mixtes</translation>
    </message>
    <message>
        <source>One suit</source>
        <translation>Assorties</translation>
    </message>
    <message>
        <source>Spades</source>
        <translation>Piques</translation>
    </message>
    <message>
        <source>Free</source>
        <comment>a hand that the house stakes</comment>
        <translation>Offerte</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <comment>a part of the chart, and the dealer&apos;s totals</comment>
        <translation>%1 contre %2</translation>
    </message>
    <message>
        <source>The dealer&apos;s card</source>
        <translation>Carte du croupier</translation>
    </message>
    <message>
        <source>The dealer&apos;s soft total</source>
        <translation>Total souple du croupier</translation>
    </message>
    <message>
        <source>The dealer&apos;s hard total</source>
        <translation>Total dur du croupier</translation>
    </message>
    <message>
        <source>Your hand is down the side, and the dealer&apos;s total along the top.</source>
        <translation>Votre main se lit à gauche, le total du croupier en haut.</translation>
    </message>
    <message>
        <source>Your hand is down the side, and the dealer&apos;s up card along the top.</source>
        <translation>Votre main se lit à gauche, la carte du croupier en haut.</translation>
    </message>
    <message>
        <source>Add both hands&apos; values, swapped and not. Take the higher sum.</source>
        <translation>Additionnez les deux mains dans chaque cas. Prenez la plus forte somme.</translation>
    </message>
    <message>
        <source>Other doubled hands stand.</source>
        <translation>Les autres mains doublées restent.</translation>
    </message>
    <message>
        <source>Other hands are played as usual.</source>
        <translation>Les autres mains se jouent normalement.</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n cards)</source>
        <translation>
            <numerusform>%1 (%n carte)</numerusform>
            <numerusform>%1 (%n cartes)</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (6 cards or more)</source>
        <translation>%1 (6 cartes ou plus)</translation>
    </message>
    <message>
        <source>%1 (mixed suits)</source>
        <translation>%1 (cartes mixtes)</translation>
    </message>
    <message>
        <source>%1 (one suit)</source>
        <translation>%1 (cartes assorties)</translation>
    </message>
    <message>
        <source>%1 (spades)</source>
        <translation>%1 (à pique)</translation>
    </message>
    <message>
        <source>%1 (a free hand)</source>
        <translation>%1 (main offerte)</translation>
    </message>
    <message>
        <source>%1 (doubled)</source>
        <translation>%1 (main doublée)</translation>
    </message>
    <message>
        <source>%1 (redoubled)</source>
        <translation>%1 (main redoublée)</translation>
    </message>
    <message>
        <source>%1 (redoubled twice)</source>
        <translation>%1 (redoublée deux fois)</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>Blackjack</translation>
    </message>
    <message>
        <source>Two hands against %1</source>
        <translation>Deux mains contre %1</translation>
    </message>
    <message>
        <source>Free doubles</source>
        <translation>Doubles offerts</translation>
    </message>
    <message>
        <source>Half free</source>
        <comment>a doubled stake</comment>
        <translation>Mi-offerte</translation>
    </message>
    <message>
        <source>All free</source>
        <comment>a doubled stake</comment>
        <translation>Tout offert</translation>
    </message>
    <message>
        <source>%1 (doubled, half free)</source>
        <translation>%1 (doublée, à moitié offerte)</translation>
    </message>
    <message>
        <source>%1 (doubled, all free)</source>
        <translation>%1 (doublée, tout offert)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a choice, and its sum</comment>
        <translation>%1 : %2</translation>
    </message>
</context>
<context>
    <name>ChoiceWords</name>
    <message>
        <source>%1 or %2?</source>
        <comment>all the choices but one, and the last</comment>
        <translation>%1 ou %2&#xa0;?</translation>
    </message>
    <message>
        <source>Play a round for the bets that are down.</source>
        <translation>Jouer une manche avec les mises posées.</translation>
    </message>
    <message>
        <source>Play a round.</source>
        <translation>Jouer une manche.</translation>
    </message>
    <message>
        <source>Take another card. Over 21 loses.</source>
        <translation>Prendre une autre carte. Au-delà de 21, c’est perdu.</translation>
    </message>
    <message>
        <source>Keep this hand, and take no more cards.</source>
        <translation>Garder cette main, sans prendre d’autre carte.</translation>
    </message>
    <message>
        <source>Double the bet, and take exactly one more card.</source>
        <translation>Doubler la mise et prendre une seule carte de plus.</translation>
    </message>
    <message>
        <source>Take exactly one more card.</source>
        <translation>Prendre une seule carte de plus.</translation>
    </message>
    <message>
        <source>Play a pair as two hands, with a second bet.</source>
        <translation>Jouer une paire en deux mains, avec une seconde mise.</translation>
    </message>
    <message>
        <source>Play a pair as two hands.</source>
        <translation>Jouer une paire en deux mains.</translation>
    </message>
    <message>
        <source>Give up this hand, and get half the bet back.</source>
        <translation>Renoncer à cette main et récupérer la moitié de la mise.</translation>
    </message>
    <message>
        <source>Give up this hand.</source>
        <translation>Renoncer à cette main.</translation>
    </message>
    <message>
        <source>Win as much as the bet now, whatever the dealer has.</source>
        <translation>Gagner tout de suite autant que la mise, quoi qu’ait le croupier.</translation>
    </message>
    <message>
        <source>A side bet that pays 2 to 1 if the dealer has blackjack.</source>
        <translation>Un pari annexe qui paie 2 pour 1 si le croupier a un blackjack.</translation>
    </message>
    <message>
        <source>Keep the full payout, but only push if the dealer has blackjack.</source>
        <translation>Viser le gain entier, qu’un blackjack du croupier vous ôterait.</translation>
    </message>
    <message>
        <source>Play on without the side bet.</source>
        <translation>Continuer sans ce pari annexe.</translation>
    </message>
    <message>
        <source>Double the whole stake again, for one more card.</source>
        <translation>Doubler encore tout l’enjeu, pour une carte de plus.</translation>
    </message>
    <message>
        <source>Give up this doubled hand, and get half its chips back.</source>
        <translation>Renoncer à cette main doublée et récupérer la moitié de ses jetons.</translation>
    </message>
    <message>
        <source>The house puts up the extra bet. It wins as chips do, and costs nothing if it loses.</source>
        <translation>La maison offre la mise en plus. Elle gagne comme des jetons, et ne coûte rien si elle perd.</translation>
    </message>
    <message>
        <source>Keep this hand. You cannot surrender it later.</source>
        <translation>Garder cette main. Vous ne pourrez plus l’abandonner.</translation>
    </message>
    <message>
        <source>Exchange the second cards. A 21 made this way is not a blackjack.</source>
        <translation>Échanger les deuxièmes cartes. Un 21 ainsi formé n’est pas un blackjack.</translation>
    </message>
    <message>
        <source>Play both hands as they were dealt.</source>
        <translation>Jouer les deux mains telles quelles.</translation>
    </message>
    <message>
        <source>Swap the second cards?</source>
        <translation>Échanger les deuxièmes cartes&#xa0;?</translation>
    </message>
    <message>
        <source>Surrender before the peek?</source>
        <translation>Abandonner avant la vérification&#xa0;?</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>Play at a table, or let a script play with --json.</source>
        <translation>Jouer à une table, ou faire jouer un script avec --json.</translation>
    </message>
    <message>
        <source>Show a table&apos;s rules, or write a rule file with --json.</source>
        <translation>Afficher les règles d’une table, ou écrire un fichier de règles avec --json.</translation>
    </message>
    <message>
        <source>List the rounds of a saved game, also as JSON or CSV.</source>
        <translation>Lister les manches d’une partie enregistrée, aussi en JSON ou en CSV.</translation>
    </message>
    <message>
        <source>Show what each action is worth, for a hand and the cards left.</source>
        <translation>Afficher ce que vaut chaque coup, selon la main et les cartes restantes.</translation>
    </message>
    <message>
        <source>Show a table&apos;s house edge.</source>
        <translation>Afficher l’avantage de la maison à une table.</translation>
    </message>
    <message>
        <source>Show basic strategy for a table.</source>
        <translation>Afficher la stratégie de base d’une table.</translation>
    </message>
    <message>
        <source>Play millions of rounds, with flat bets or by a count.</source>
        <translation>Jouer des millions de manches, à mise fixe ou selon un compte.</translation>
    </message>
    <message>
        <source>Blackjack at the terminal. &quot;holecard-cli COMMAND --help&quot; lists a command&apos;s options.

Commands:</source>
        <translation>Le blackjack dans le terminal. «&#xa0;holecard-cli COMMANDE --help&#xa0;» liste les options d’une commande.

Commandes&#xa0;:</translation>
    </message>
    <message>
        <source>A command is needed.</source>
        <translation>Il faut une commande.</translation>
    </message>
    <message>
        <source>A command must come first, and %1 is not one.</source>
        <translation>Il faut d’abord une commande, et %1 n’en est pas une.</translation>
    </message>
    <message>
        <source>%1 The commands are %2; --help explains them.</source>
        <translation>%1 Les commandes sont %2&#xa0;; --help les explique.</translation>
    </message>
    <message>
        <source>Show how good a counting system is.</source>
        <translation>Afficher la qualité d’un système de comptage.</translation>
    </message>
    <message>
        <source>List the reports on a counter&apos;s practices.</source>
        <translation>Lister les bilans des séances d’un compteur.</translation>
    </message>
</context>
<context>
    <name>CoachWords</name>
    <message>
        <source>Taking even money</source>
        <translation>Accepter le 1 pour 1</translation>
    </message>
    <message>
        <source>less than %1</source>
        <translation>moins de %1</translation>
    </message>
    <message>
        <source>%1 of a win</source>
        <translation>%1 victoire</translation>
    </message>
    <message>
        <source>%1 on a bet of %2</source>
        <translation>%1 pour une mise de %2</translation>
    </message>
    <message>
        <source>%1 of your %2</source>
        <translation>%1 sur vos %2</translation>
    </message>
    <message>
        <source>Your play at a count of %1 is %2: the index is “%3”.</source>
        <translation>À un compte de %1, votre coup est %2&#xa0;: l’indice est «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>%1 With the cards left, %2 was no worse.</source>
        <translation>%1 Vu les cartes restantes, %2 valait autant.</translation>
    </message>
    <message>
        <source>Basic strategy says %1, though with the cards left it makes no difference.</source>
        <translation>La stratégie de base dit %1, mais vu les cartes restantes, cela revient au même.</translation>
    </message>
    <message>
        <source>Your last play (%1): %2</source>
        <translation>Votre dernier coup (%1)&#xa0;: %2</translation>
    </message>
    <message>
        <source>Even money</source>
        <translation>1 pour 1</translation>
    </message>
    <message>
        <source>Insurance</source>
        <translation>Assurance</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>Basic strategy</source>
        <translation>Stratégie de base</translation>
    </message>
    <message>
        <source>Perfect play</source>
        <translation>Jeu parfait</translation>
    </message>
    <message>
        <source>My index plays</source>
        <translation>Mes déviations</translation>
    </message>
    <message>
        <source>Right. %1</source>
        <translation>Exact. %1</translation>
    </message>
    <message>
        <source>Choose %1 again to go ahead.</source>
        <translation>Choisissez encore %1 pour confirmer.</translation>
    </message>
    <message>
        <source>On average: %1 %2, %3 %4.</source>
        <translation>En moyenne&#xa0;: %1 %2, %3 %4.</translation>
    </message>
    <message>
        <source>With the cards left, %1 is best. Basic strategy says %2, which costs %3 on average.</source>
        <translation>Vu les cartes restantes, le mieux est %1. La stratégie de base dit %2, ce qui coûte en moyenne %3.</translation>
    </message>
    <message>
        <source>Basic strategy says: %1. With the cards left, %2 is better by %3 on average.</source>
        <translation>Stratégie de base&#xa0;: %1. Vu les cartes restantes, %2 fait mieux, en moyenne de %3.</translation>
    </message>
    <message>
        <source>%1 costs %2 on average.</source>
        <translation>%1 coûte en moyenne %2.</translation>
    </message>
    <message>
        <source>Basic strategy says %1, but with the cards left your %2 was better by %3 on average.</source>
        <translation>La stratégie de base dit %1, mais vu les cartes restantes, %2 faisait mieux, en moyenne de %3.</translation>
    </message>
    <message>
        <source>%1&apos;s last play (%2): %3</source>
        <translation>%1, dernier coup (%2)&#xa0;: %3</translation>
    </message>
    <message>
        <source>%1, and you chose %2.</source>
        <translation>%1, et vous avez choisi «&#xa0;%2&#xa0;».</translation>
    </message>
</context>
<context>
    <name>ComputerSeats</name>
    <message>
        <source>Lulu</source>
        <translation>Lulu</translation>
    </message>
    <message>
        <source>Otis</source>
        <translation>Otis</translation>
    </message>
    <message>
        <source>Coco</source>
        <translation>Coco</translation>
    </message>
    <message>
        <source>Monty</source>
        <translation>Monty</translation>
    </message>
    <message>
        <source>Mabel</source>
        <translation>Mabel</translation>
    </message>
    <message>
        <source>Sandeep</source>
        <translation>Sandeep</translation>
    </message>
    <message>
        <source>Dolly</source>
        <translation>Dolly</translation>
    </message>
</context>
<context>
    <name>ContestScores</name>
    <message>
        <source>You made no mistakes. Winning or losing was down to luck.</source>
        <translation>Pas une seule erreur. Pour les jetons, les cartes ont décidé.</translation>
    </message>
    <message>
        <source>Only your decisions score. Winning or losing was mostly luck.</source>
        <translation>Seules vos décisions sont notées. Pour les jetons, ce sont surtout les cartes qui ont décidé.</translation>
    </message>
    <message>
        <source>Your first try is the one that counts.</source>
        <translation>Seul votre premier essai compte.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>rounds without a mistake</source>
        <translation>manches sans erreur</translation>
    </message>
    <message>
        <source>Your chips</source>
        <translation>Vos jetons</translation>
    </message>
    <message>
        <source>as you played</source>
        <translation>avec vos choix</translation>
    </message>
    <message>
        <source>The coach&apos;s chips</source>
        <translation>Jetons du coach</translation>
    </message>
    <message>
        <source>from the same cards</source>
        <translation>avec les mêmes cartes</translation>
    </message>
    <message>
        <source>You Won</source>
        <translation>Victoire</translation>
    </message>
    <message>
        <source>Place %1 of %2</source>
        <translation>Place %1 sur %2</translation>
    </message>
    <message>
        <source>Your chips at the end: %1.</source>
        <translation>Vos jetons à la fin&#xa0;: %1.</translation>
    </message>
    <message>
        <source>You ran out of chips before the last round.</source>
        <translation>Vos jetons se sont épuisés avant la dernière manche.</translation>
    </message>
    <message>
        <source>Placing</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>among the first %1</source>
        <translation>dans les %1 premiers</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>Victoire</translation>
    </message>
    <message>
        <source>the most chips</source>
        <translation>le plus de jetons</translation>
    </message>
    <message>
        <source>No mistake</source>
        <translation>Sans erreur</translation>
    </message>
    <message>
        <source>not counting the last round</source>
        <translation>hors dernière manche</translation>
    </message>
    <message>
        <source>%1 wins the tournament</source>
        <translation>%1 remporte le tournoi</translation>
    </message>
    <message>
        <source>The tournament is tied</source>
        <translation>Le tournoi finit à égalité</translation>
    </message>
    <message>
        <source>The player with the most chips wins.</source>
        <translation>Qui a le plus de jetons gagne.</translation>
    </message>
    <message>
        <source>%1: earned, %2</source>
        <translation>%1&#xa0;: étoile obtenue, %2</translation>
    </message>
    <message>
        <source>%1: not earned, %2</source>
        <translation>%1&#xa0;: étoile non obtenue, %2</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Étoiles</translation>
    </message>
    <message>
        <source>You Share First Place</source>
        <translation>Première place ex æquo</translation>
    </message>
</context>
<context>
    <name>ContestWords</name>
    <message>
        <source>Copies the dealer</source>
        <translation>Imite le croupier</translation>
    </message>
    <message>
        <source>Chases losses</source>
        <translation>Veut se refaire</translation>
    </message>
    <message>
        <source>Takes no risk</source>
        <translation>Ne risque rien</translation>
    </message>
    <message>
        <source>Bets by the standings</source>
        <translation>Mise selon son rang</translation>
    </message>
    <message>
        <source>Bets as the leader does</source>
        <translation>Mise comme le leader</translation>
    </message>
    <message>
        <source>Plays by the book</source>
        <translation>Suit la stratégie</translation>
    </message>
    <message>
        <source>You may double and split, and a blackjack pays 3 to 2.</source>
        <translation>Vous pouvez doubler et séparer&#xa0;; le blackjack paie 3 pour 2.</translation>
    </message>
    <message>
        <source>The dealer hits a soft 17, so double 11 against an ace.</source>
        <translation>Le croupier tire à 17 souple&#xa0;: doublez 11 contre un as.</translation>
    </message>
    <message>
        <source>You may surrender, and lose only half the bet.</source>
        <translation>Vous pouvez abandonner et ne perdre qu’une demi-mise.</translation>
    </message>
    <message>
        <source>With two decks, double 9 against a 2 as well.</source>
        <translation>Avec deux jeux, doublez aussi 9 contre un 2.</translation>
    </message>
    <message>
        <source>No hole card: never double against 10 or ace.</source>
        <translation>Sans carte cachée, ne doublez pas contre 10 ou as.</translation>
    </message>
    <message>
        <source>A blackjack pays 6 to 5, and no double follows a split.</source>
        <translation>Le blackjack paie 6 pour 5&#xa0;; pas de double après séparation.</translation>
    </message>
    <message>
        <source>An ace counts only 1, and you win the ties.</source>
        <translation>L’as ne vaut que 1, et vous gagnez les égalités.</translation>
    </message>
    <message>
        <source>Five cards that do not bust win at once.</source>
        <translation>Cinq cartes sans sauter gagnent aussitôt.</translation>
    </message>
    <message>
        <source>There is no largest bet, so no lead is safe.</source>
        <translation>Sans mise maximale, aucune avance n’est sûre.</translation>
    </message>
    <message>
        <source>Only hit or stand. Whoever has the white button bets first.</source>
        <translation>Tirez ou restez, c’est tout. Le bouton blanc mise en premier.</translation>
    </message>
    <message>
        <source>Round %1: %2</source>
        <translation>Manche %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Daily Shoe, %1</source>
        <translation>Sabot du jour, %1</translation>
    </message>
    <message>
        <source>Rounds without a mistake: %1 of %2</source>
        <translation>Manches sans erreur&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Bets big</source>
        <translation>Mise gros</translation>
    </message>
    <message>
        <source>There are no tens, but your 21 always wins.</source>
        <translation>Il n’y a pas de 10, mais votre 21 gagne toujours.</translation>
    </message>
    <message>
        <source>Take every free double. A dealer&apos;s 22 pushes.</source>
        <translation>Prenez tout double offert. Croupier à 22&#xa0;: égalité.</translation>
    </message>
    <message>
        <source>You play two hands, and may swap their second cards.</source>
        <translation>Vous jouez deux mains et pouvez échanger leur 2e carte.</translation>
    </message>
    <message>
        <source>You see both the dealer&apos;s cards, but lose the ties.</source>
        <translation>Le croupier montre ses deux cartes, mais gagne les égalités.</translation>
    </message>
    <message>
        <source>No hole card: a dealer blackjack takes doubles too.</source>
        <translation>Sans carte cachée, un blackjack prend aussi les doubles.</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>the pattern of a date, as Qt reads it</comment>
        <translation>d MMM yyyy</translation>
    </message>
</context>
<context>
    <name>CountBars</name>
    <message>
        <source>%1: its share of the rounds, in percent</source>
        <translation>%1&#xa0;: part des manches, en pour cent</translation>
    </message>
    <message>
        <source>The player&apos;s edge at each, in percent</source>
        <translation>Avantage du joueur à chacun, en pour cent</translation>
    </message>
</context>
<context>
    <name>CountingOptions</name>
    <message>
        <source>--%1 takes one of %2, and not %3.</source>
        <translation>--%1 attend une valeur parmi %2, et non %3.</translation>
    </message>
    <message>
        <source>How finely the decks left are estimated: exact (the default), whole, half or quarter.</source>
        <translation>La précision de leur estimation&#xa0;: exact (par défaut), whole, half ou quarter.</translation>
    </message>
    <message>
        <source>How the true count is rounded: floor (the default), truncate or round.</source>
        <translation>floor (par défaut), truncate ou round.</translation>
    </message>
    <message>
        <source>Add so many of the most valuable index plays, or all.</source>
        <translation>Ajouter ce nombre de déviations parmi les plus utiles, ou all pour toutes.</translation>
    </message>
    <message>
        <source>Infinite decks cannot be counted: no card is ever used up.</source>
        <translation>Des jeux infinis ne se comptent pas&#xa0;: aucune carte ne s’épuise.</translation>
    </message>
    <message>
        <source>hi-lo (the default), ko, hi-opt-1, hi-opt-2, omega-2, zen, halves or red-7; ten tags, for A, 2 to 9 and T; or tags with their ranks, as in &quot;2-6:+1 T,A:-1&quot;.</source>
        <translation>hi-lo (par défaut), ko, hi-opt-1, hi-opt-2, omega-2, zen, halves ou red-7&#xa0;; dix valeurs, pour A, 2 à 9 et T&#xa0;; ou des valeurs avec leurs rangs, comme dans &quot;2-6:+1 T,A:-1&quot;.</translation>
    </message>
    <message>
        <source>The running count after a shuffle, in place of the system&apos;s own.</source>
        <translation>Le compte courant après un mélange, à la place de celui du système.</translation>
    </message>
    <message>
        <source>Go by a true count even if the system is unbalanced.</source>
        <translation>Suivre un compte réel même si le système est déséquilibré.</translation>
    </message>
    <message>
        <source>Keep a side count of aces, and bet as if they had the tag of a ten.</source>
        <translation>Compter les as à part, et miser comme s’ils avaient la valeur d’un 10.</translation>
    </message>
</context>
<context>
    <name>CountingWords</name>
    <message>
        <source>Own tags</source>
        <translation>Personnalisé</translation>
    </message>
    <message>
        <source>True count</source>
        <translation>Compte réel</translation>
    </message>
    <message>
        <source>Running count</source>
        <translation>Compte courant</translation>
    </message>
    <message>
        <source>%1 ÷ %2 decks is %3, so the true count is %4.</source>
        <translation>%1 ÷ %2 jeux = %3, donc le compte réel est %4.</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <comment>a tag, and its cards</comment>
        <translation>%1 pour %2</translation>
    </message>
    <message>
        <source>Against an ace</source>
        <translation>Contre un as</translation>
    </message>
    <message>
        <source>%1 from %2 up</source>
        <translation>%1 dès %2</translation>
    </message>
    <message>
        <source>%1 below %2</source>
        <translation>%1 sous %2</translation>
    </message>
    <message>
        <source>sit out</source>
        <translation>passer</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a hand, and what to do</comment>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <comment>a bet, and a count</comment>
        <translation>%1 dès %2</translation>
    </message>
    <message>
        <source>%1, flat</source>
        <translation>%1, mise fixe</translation>
    </message>
    <message>
        <source>%1, then %2</source>
        <translation>%1, puis %2</translation>
    </message>
    <message>
        <source>%1, if you may not split</source>
        <translation>%1, sans séparation possible</translation>
    </message>
    <message>
        <source>%1, if you may not surrender</source>
        <translation>%1, sans abandon possible</translation>
    </message>
    <message>
        <source>%1 ÷ %2 decks is %3, and with %4 for the imbalance the true count is %5.</source>
        <translation>%1 ÷ %2 jeux = %3, et avec %4 pour le déséquilibre, le compte réel est %5.</translation>
    </message>
    <message>
        <source>red 7</source>
        <translation>7 rouge</translation>
    </message>
    <message>
        <source>Start from %1.</source>
        <translation>Partez de %1.</translation>
    </message>
    <message>
        <source>Bets and plays go by the running count as it is.</source>
        <translation>Les mises et les coups suivent le compte courant tel quel.</translation>
    </message>
    <message>
        <source>Divide by the decks left for the true count.</source>
        <translation>Divisez par les jeux restants pour le compte réel.</translation>
    </message>
    <message>
        <source>For bets, first add %1 for each ace left beyond the usual four per deck.</source>
        <translation>Pour les mises, ajoutez d’abord %1 par as restant au-delà des quatre habituels par jeu.</translation>
    </message>
    <message>
        <source>These tags count an ace as a ten, so a side count changes no bet.</source>
        <translation>Ces valeurs comptent l’as comme un 10&#xa0;: un compte à part ne change aucune mise.</translation>
    </message>
    <message>
        <source>%1 running %2</source>
        <translation>%1 courant %2</translation>
    </message>
    <message>
        <source>Decks left %1</source>
        <translation>Jeux restants %1</translation>
    </message>
    <message>
        <source>True count %1</source>
        <translation>Compte réel %1</translation>
    </message>
    <message>
        <source>Aces seen %1</source>
        <translation>As vus %1</translation>
    </message>
    <message>
        <source>For bets %1</source>
        <translation>Pour miser %1</translation>
    </message>
    <message>
        <source>The true count is %1 ÷ decks left%2.</source>
        <comment>%2 is such as &quot; + 4&quot;, or nothing</comment>
        <translation>Le compte réel est %1 ÷ jeux restants%2.</translation>
    </message>
    <message>
        <source>running count</source>
        <translation>compte courant</translation>
    </message>
    <message>
        <source>At a count of %1 your ramp sits out, and you bet %2.</source>
        <translation>À un compte de %1, votre rampe passe, et vous avez misé %2.</translation>
    </message>
    <message>
        <source>At a count of %1 your ramp bets %2, and you bet %3.</source>
        <translation>À un compte de %1, votre rampe mise %2, et vous avez misé %3.</translation>
    </message>
    <message>
        <source>Your ramp: %1</source>
        <translation>Votre rampe&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>Course</name>
    <message>
        <source>Choosing a Table</source>
        <translation>Choisir sa table</translation>
    </message>
    <message>
        <source>And what an evening costs</source>
        <translation>Et ce que coûte une soirée</translation>
    </message>
    <message>
        <source>Before you sit down, read the sign with the smallest and largest bet. Choose a table whose smallest you can easily afford.</source>
        <translation>Avant de vous asseoir, lisez le panneau. Il indique les mises minimale et maximale, et le minimum doit être peu de chose pour vous.</translation>
    </message>
    <message>
        <source>Then read the felt. Look for a blackjack that pays 3 to 2, and a dealer who stands on all 17s.</source>
        <translation>Lisez ensuite le tapis. Cherchez un blackjack payé 3 pour 2 et un croupier qui reste sur tous les 17.</translation>
    </message>
    <message>
        <source>With basic strategy, this table keeps about 0.4% of all that you bet. Finish the hand.</source>
        <translation>Avec la stratégie de base, cette table garde environ 0,4&#xa0;% de tout ce que vous misez. Terminez la main.</translation>
    </message>
    <message>
        <source>This one</source>
        <translation>Celle-ci</translation>
    </message>
    <message>
        <source>The last one</source>
        <translation>La précédente</translation>
    </message>
    <message>
        <source>A blackjack pays only 6 to 5 here, which costs you far more than one deck saves.</source>
        <translation>Ici, le blackjack ne paie que 6 pour 5, ce qui vous coûte bien plus que le jeu unique ne vous épargne.</translation>
    </message>
    <message>
        <source>Right: this table keeps about 1.5%, which is four times as much. Finish the hand.</source>
        <translation>Exact&#xa0;: cette table garde environ 1,5&#xa0;%, soit quatre fois plus. Terminez la main.</translation>
    </message>
    <message>
        <source>In an evening you bet 10 on each of 200 hands, at the table that keeps 0.4%. What does that cost on average?</source>
        <translation>En une soirée, vous jouez 200 mains à 10 jetons, à la table qui garde 0,4&#xa0;%. Combien cela coûte-t-il en moyenne&#xa0;?</translation>
    </message>
    <message>
        <source>You bet 2,000 in all, and 1% of that is 20.</source>
        <translation>Vous misez 2&#xa0;000 en tout, et 1&#xa0;% de cette somme fait 20.</translation>
    </message>
    <message>
        <source>Right, but luck moves far more chips than that. One evening in three ends more than 160 up or down.</source>
        <translation>Exact, mais le hasard déplace bien plus de jetons. Une soirée sur trois finit par un gain ou une perte de plus de 160.</translation>
    </message>
    <message>
        <source>At a Real Table</source>
        <translation>À une vraie table</translation>
    </message>
    <message>
        <source>Buying in, and hand signals</source>
        <translation>Le change et les gestes</translation>
    </message>
    <message>
        <source>To buy chips, wait for the round to end and lay your money on the felt, outside the circle. The dealer is not allowed to take it from your hand.</source>
        <translation>Pour acheter des jetons, attendez la fin de la manche et posez votre argent sur le tapis, hors de la case. Le croupier ne peut pas le prendre de votre main.</translation>
    </message>
    <message>
        <source>Once the first card is out, leave your bet alone. Never touch cards that are dealt face up.</source>
        <translation>Dès la première carte sortie, ne touchez plus à votre mise. Ne touchez jamais les cartes distribuées face visible.</translation>
    </message>
    <message>
        <source>The cameras cannot hear you, so each play has a signal. To hit, tap the felt behind your cards.</source>
        <translation>Les caméras ne vous entendent pas, donc chaque coup a son geste. Pour tirer, dites «&#xa0;Carte&#xa0;» et tapotez le tapis derrière vos cartes.</translation>
    </message>
    <message>
        <source>To stand, wave a flat hand over your cards.</source>
        <translation>Pour rester, passez la main à plat au-dessus de vos cartes.</translation>
    </message>
    <message>
        <source>To double, put a second bet beside the first, never on top of it, and hold out one finger.</source>
        <translation>Pour doubler, posez une seconde mise à côté de la première, jamais dessus, et tendez un doigt.</translation>
    </message>
    <message>
        <source>To split, put down a second bet in the same way, and spread two fingers.</source>
        <translation>Pour séparer, posez une seconde mise de la même façon et écartez deux doigts.</translation>
    </message>
    <message>
        <source>To surrender, say so, and draw a line on the felt behind your bet.</source>
        <translation>Pour abandonner, annoncez-le et tracez une ligne sur le tapis derrière votre mise.</translation>
    </message>
    <message>
        <source>Which play is this?</source>
        <translation>De quel coup s’agit-il&#xa0;?</translation>
    </message>
    <message>
        <source>There is a second bet, and one finger.</source>
        <translation>Il y a une seconde mise et un seul doigt.</translation>
    </message>
    <message>
        <source>Most casinos let you bring a strategy card. How others play does not change your odds, so leave them to it.</source>
        <translation>La plupart des casinos acceptent un mémo de stratégie. Le jeu des autres ne change pas vos chances, alors laissez-les faire.</translation>
    </message>
    <message>
        <source>Why Count?</source>
        <translation>Pourquoi compter&#xa0;?</translation>
    </message>
    <message>
        <source>High cards and low cards</source>
        <translation>Cartes hautes et cartes basses</translation>
    </message>
    <message>
        <source>Cards that are dealt do not come back until the shuffle. When many 10s and aces are left in the shoe, the odds tip towards you.</source>
        <translation>Les cartes distribuées ne reviennent pas avant le mélange. Quand il reste beaucoup de 10 et d’as dans le sabot, les chances penchent de votre côté.</translation>
    </message>
    <message>
        <source>The Hi-Lo count keeps track of that. Count +1 for each 2 to 6 that you see, 0 for 7 to 9, and −1 for each 10 or ace.</source>
        <translation>Le compte Hi-Lo sert à le savoir. Comptez +1 pour chaque carte de 2 à 6 que vous voyez, 0 de 7 à 9, et −1 pour chaque 10 ou as.</translation>
    </message>
    <message>
        <source>What do the face-up cards count?</source>
        <translation>Quel est le compte des cartes visibles&#xa0;?</translation>
    </message>
    <message>
        <source>Each card from 2 to 6 counts +1.</source>
        <translation>Chaque carte de 2 à 6 compte +1.</translation>
    </message>
    <message>
        <source>A king and a queen count −1 each, and a 9 counts 0.</source>
        <translation>Le roi et la dame comptent −1 chacun, et le 9 compte 0.</translation>
    </message>
    <message>
        <source>The 6 and the jack cancel out, and an 8 counts 0.</source>
        <translation>Le 6 et le valet s’annulent, et le 8 compte 0.</translation>
    </message>
    <message>
        <source>Right. A high card and a low card cancel out, so counters read cards in pairs.</source>
        <translation>Exact. Une carte haute et une carte basse s’annulent, c’est pourquoi les compteurs lisent les cartes deux par deux.</translation>
    </message>
    <message>
        <source>The Running Count</source>
        <translation>Le compte courant</translation>
    </message>
    <message>
        <source>One number, from the shuffle on</source>
        <translation>Un seul nombre, dès le mélange</translation>
    </message>
    <message>
        <source>Start from 0 at the shuffle, and add each card that you see. What do the face-up cards count?</source>
        <translation>Partez de 0 au mélange et ajoutez chaque carte que vous voyez. Quel est le compte des cartes visibles&#xa0;?</translation>
    </message>
    <message>
        <source>The 10 counts −1, and the 4 and the 5 count +1 each.</source>
        <translation>Le 10 compte −1, et le 4 et le 5 comptent +1 chacun.</translation>
    </message>
    <message>
        <source>Right, +1. Play the hand, and watch the dealer&apos;s cards.</source>
        <translation>Exact, +1. Jouez la main et observez les cartes du croupier.</translation>
    </message>
    <message>
        <source>Add the dealer&apos;s two new cards to your +1. What is the running count now?</source>
        <translation>Ajoutez les deux nouvelles cartes du croupier à votre +1. Où en est le compte courant&#xa0;?</translation>
    </message>
    <message>
        <source>The 6 and the king cancel out.</source>
        <translation>Le 6 et le roi s’annulent.</translation>
    </message>
    <message>
        <source>The count carries over to the next round. It stood at +1, so what is it now?</source>
        <translation>Le compte se reporte à la manche suivante. Il était à +1&#xa0;: où en est-il maintenant&#xa0;?</translation>
    </message>
    <message>
        <source>The 3 and the 2 add +1 each, and the 7 adds nothing.</source>
        <translation>Le 3 et le 2 ajoutent +1 chacun, et le 7 n’ajoute rien.</translation>
    </message>
    <message>
        <source>Right, +3. What is your play?</source>
        <translation>Exact, +3. Que jouez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>That card makes the count +4. What is your play?</source>
        <translation>Cette carte porte le compte à +4. Que jouez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>And now?</source>
        <translation>Et maintenant&#xa0;?</translation>
    </message>
    <message>
        <source>The last two cards were your 8 and the dealer&apos;s 10. What is the running count?</source>
        <translation>Les deux dernières cartes étaient votre 8 et le 10 du croupier. Quel est le compte courant&#xa0;?</translation>
    </message>
    <message>
        <source>From +4, the 8 adds nothing and the 10 takes one away.</source>
        <translation>Vous étiez à +4&#xa0;: le 8 n’ajoute rien et le 10 retire un point.</translation>
    </message>
    <message>
        <source>Right. Speed comes with practice, and there is a drill for it.</source>
        <translation>Exact. La vitesse vient avec la pratique, et un exercice est là pour cela.</translation>
    </message>
    <message>
        <source>The True Count</source>
        <translation>Le compte réel</translation>
    </message>
    <message>
        <source>And what counting is worth</source>
        <translation>Et ce que vaut le comptage</translation>
    </message>
    <message>
        <source>A count means more when few cards are left. The tray holds the cards that have been played, so it tells you how many remain.</source>
        <translation>Un compte pèse davantage quand il reste peu de cartes. Le bac reçoit les cartes déjà jouées, et vous indique donc combien il en reste.</translation>
    </message>
    <message>
        <source>The true count is the running count divided by the decks left. With three decks left and a running count of +6, what is it?</source>
        <translation>Le compte réel est le compte courant divisé par les jeux restants. Que vaut-il avec trois jeux restants et un compte courant de +6&#xa0;?</translation>
    </message>
    <message>
        <source>Divide 6 by the 3 decks that are left.</source>
        <translation>Divisez 6 par les 3 jeux qui restent.</translation>
    </message>
    <message>
        <source>Right: each point of true count is worth about half a percent to you. Finish the hand.</source>
        <translation>Exact&#xa0;: chaque point de compte réel vous apporte environ un demi pour cent. Terminez la main.</translation>
    </message>
    <message>
        <source>Now four of the six decks are in the tray, and the running count is +8. What is the true count?</source>
        <translation>Quatre des six jeux sont maintenant dans le bac, et le compte courant est de +8. Quel est le compte réel&#xa0;?</translation>
    </message>
    <message>
        <source>Divide by the decks that are left, which are two.</source>
        <translation>Divisez par les jeux qui restent, c’est-à-dire deux.</translation>
    </message>
    <message>
        <source>Right. A counter bets the minimum until the true count reaches about +2, and more as it rises.</source>
        <translation>Exact. Un compteur mise le minimum jusqu’à un compte réel d’environ +2, puis davantage à mesure qu’il monte.</translation>
    </message>
    <message>
        <source>Even done perfectly, it gains only about 1% of what you bet, with long losing runs. Casinos may also refuse a counter&apos;s play.</source>
        <translation>Même parfait, le comptage ne rapporte qu’environ 1&#xa0;% des mises, avec de longues séries de pertes. Un casino peut aussi refuser un compteur.</translation>
    </message>
    <message>
        <source>The Test</source>
        <translation>Le test</translation>
    </message>
    <message>
        <source>Thirty hands, with no help</source>
        <translation>Trente mains, sans aide</translation>
    </message>
    <message>
        <source>What is your play?</source>
        <translation>Que jouez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>The Aim</source>
        <translation>Le but</translation>
    </message>
    <message>
        <source>What cards count, and who wins</source>
        <translation>Valeur des cartes, et qui gagne</translation>
    </message>
    <message>
        <source>These two cards are your hand. The aim is to get a higher total than the dealer without going over 21.</source>
        <translation>Ces deux cartes forment votre main. Le but est d’obtenir un total plus élevé que celui du croupier sans dépasser 21.</translation>
    </message>
    <message>
        <source>Cards from 2 to 10 count their number, and a jack, queen or king counts 10. So your king and nine make 19.</source>
        <translation>Les cartes de 2 à 10 valent leur nombre, et le valet (J), la dame (Q) et le roi (K) valent 10. Votre roi et votre neuf font donc 19.</translation>
    </message>
    <message>
        <source>The dealer shows one card. The other, the hole card, stays face down until you have played.</source>
        <translation>Le croupier montre une carte. L’autre, la carte cachée, n’est retournée qu’une fois que vous avez joué.</translation>
    </message>
    <message>
        <source>Nineteen is close to 21, so keep it as it is. Press Stand.</source>
        <translation>Dix-neuf est proche de 21, alors gardez cette main telle quelle. Appuyez sur Rester.</translation>
    </message>
    <message>
        <source>The dealer turns over a 10, and has 17. Your 19 is higher, so your bet of 10 wins 10.</source>
        <translation>Le croupier retourne un 10 et a 17. Votre 19 est plus fort, donc votre mise de 10 gagne 10.</translation>
    </message>
    <message>
        <source>Here is a new hand. What is its total?</source>
        <translation>Voici une nouvelle main. Quel est son total&#xa0;?</translation>
    </message>
    <message>
        <source>A queen counts 10, and so does a jack.</source>
        <translation>Une dame vaut 10, et un valet aussi.</translation>
    </message>
    <message>
        <source>Right, it is 20. Stand on it.</source>
        <translation>Exact, elle fait 20. Restez.</translation>
    </message>
    <message>
        <source>This time you have 18. Stand again.</source>
        <translation>Cette fois, vous avez 18. Restez encore.</translation>
    </message>
    <message>
        <source>The dealer has 18 too. A tie is called a push, and you keep your bet.</source>
        <translation>Le croupier a 18 lui aussi. Il y a égalité, et vous gardez votre mise.</translation>
    </message>
    <message>
        <source>Hit and Stand</source>
        <translation>Tirer et rester</translation>
    </message>
    <message>
        <source>Taking cards, and going bust</source>
        <translation>Prendre des cartes, et sauter</translation>
    </message>
    <message>
        <source>Seven is far from 21. Press Hit to take another card.</source>
        <translation>Sept est loin de 21. Appuyez sur Tirer pour prendre une autre carte.</translation>
    </message>
    <message>
        <source>You may hit as often as you like. No card can take 9 over 21, so hit again.</source>
        <translation>Vous pouvez tirer autant que vous voulez. À 9, aucune carte ne peut vous faire dépasser 21, alors tirez encore.</translation>
    </message>
    <message>
        <source>Now you have 19. What is your play?</source>
        <translation>Vous avez maintenant 19. Que jouez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>You win. With 11 or less, always take another card.</source>
        <translation>Vous gagnez. Avec 11 ou moins, prenez toujours une autre carte.</translation>
    </message>
    <message>
        <source>You have 16, and the dealer&apos;s 10 will usually make more. Take the risk, and hit.</source>
        <translation>Vous avez 16, et avec son 10 le croupier fera le plus souvent mieux. Prenez le risque et tirez.</translation>
    </message>
    <message>
        <source>Over 21 is a bust, which loses at once. Even the right play often loses.</source>
        <translation>Au-delà de 21, vous sautez et perdez aussitôt. Même le bon coup perd souvent.</translation>
    </message>
    <message>
        <source>With 17 or more, most cards would bust you. What is your play?</source>
        <translation>Avec 17 ou plus, la plupart des cartes vous feraient sauter. Que jouez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>The dealer can bust too, and then you win with any total.</source>
        <translation>Le croupier peut sauter lui aussi, et vous gagnez alors quel que soit votre total.</translation>
    </message>
    <message>
        <source>Aces</source>
        <translation>Les as</translation>
    </message>
    <message>
        <source>Eleven or one, as it suits you</source>
        <translation>Onze ou un, à votre avantage</translation>
    </message>
    <message>
        <source>An ace counts 11, or 1 if 11 would bust you. While it counts 11 the hand is called soft, so this is a soft 16.</source>
        <translation>Un as vaut 11, ou 1 si 11 vous faisait sauter. Tant qu’il vaut 11, la main est dite souple&#xa0;: voici donc un 16 souple.</translation>
    </message>
    <message>
        <source>No single card can bust a soft hand. Hit.</source>
        <translation>Une seule carte ne peut jamais faire sauter une main souple. Tirez.</translation>
    </message>
    <message>
        <source>That makes 20. What is your play?</source>
        <translation>Cela fait 20. Que jouez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>You never have to choose what an ace counts. It is always whichever is better for you.</source>
        <translation>Vous n’avez jamais à choisir la valeur d’un as. Il prend toujours celle qui vous arrange le plus.</translation>
    </message>
    <message>
        <source>What is the best total of this hand?</source>
        <translation>Quel est le meilleur total de cette main&#xa0;?</translation>
    </message>
    <message>
        <source>The ace counts 11 unless that would bust you.</source>
        <translation>L’as vaut 11, sauf si cela vous fait sauter.</translation>
    </message>
    <message>
        <source>Right, a soft 19. That is high enough to stand on.</source>
        <translation>Exact, c’est un 19 souple. C’est assez pour rester.</translation>
    </message>
    <message>
        <source>The Dealer&apos;s Rule</source>
        <translation>La règle du croupier</translation>
    </message>
    <message>
        <source>Draw to 16, stand on 17</source>
        <translation>Il tire à 16 et reste à 17</translation>
    </message>
    <message>
        <source>The dealer has no choices, and the rule is printed on the felt. The dealer must draw with 16 or less, and stand with 17 or more.</source>
        <translation>Le croupier n’a aucun choix, et sa règle est inscrite sur le tapis. Il doit tirer avec 16 ou moins, et rester avec 17 ou plus.</translation>
    </message>
    <message>
        <source>Stand on your 18, and watch the dealer&apos;s cards.</source>
        <translation>Restez à 18 et observez les cartes du croupier.</translation>
    </message>
    <message>
        <source>The dealer had to draw at 12 and again at 15, and bust.</source>
        <translation>Le croupier a dû tirer à 12, puis à 15, et il a sauté.</translation>
    </message>
    <message>
        <source>Suppose that the hole card is a 10, so that the dealer has 17 against your 20. What does the dealer do?</source>
        <translation>Supposez que la carte cachée soit un 10&#xa0;: le croupier a 17 contre votre 20. Que fait-il&#xa0;?</translation>
    </message>
    <message>
        <source>Takes a card</source>
        <translation>Il tire</translation>
    </message>
    <message>
        <source>Stands, and loses</source>
        <translation>Il reste et perd</translation>
    </message>
    <message>
        <source>The dealer stands on 17, whatever you hold.</source>
        <translation>Le croupier reste à 17, quelle que soit votre main.</translation>
    </message>
    <message>
        <source>Right. Stand, and see.</source>
        <translation>Exact. Restez, et voyez.</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>Le blackjack</translation>
    </message>
    <message>
        <source>The best hand, and what it pays</source>
        <translation>La meilleure main, et son gain</translation>
    </message>
    <message>
        <source>An ace with a card that counts 10, as your first two cards, is a blackjack. It pays 3 to 2, so your bet of 10 wins 15.</source>
        <translation>Si vos deux premières cartes sont un as et une carte valant 10, c’est un blackjack. Il paie 3 pour 2, donc votre mise de 10 gagne 15.</translation>
    </message>
    <message>
        <source>What would a blackjack win on a bet of 20?</source>
        <translation>Combien gagnerait un blackjack avec une mise de 20&#xa0;?</translation>
    </message>
    <message>
        <source>At 3 to 2, you win your bet and half as much again.</source>
        <translation>À 3 pour 2, vous gagnez une fois et demie votre mise.</translation>
    </message>
    <message>
        <source>Right, but this other table pays only 6 to 5. The same hand on the same bet of 10 wins just 12, so avoid such tables.</source>
        <translation>Exact, mais cette autre table ne paie que 6 pour 5. La même main avec la même mise de 10 n’y gagne que 12&#xa0;: évitez ces tables.</translation>
    </message>
    <message>
        <source>With a 10 or an ace up, the dealer first peeks at the hole card. A dealer&apos;s blackjack ends the round at once.</source>
        <translation>S’il montre un 10 ou un as, le croupier vérifie d’abord sa carte cachée. S’il a un blackjack, la manche s’arrête aussitôt.</translation>
    </message>
    <message>
        <source>Now you have 12, which is too low against a 7. What is your play?</source>
        <translation>Vous avez maintenant 12, ce qui est trop peu contre un 7. Que jouez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>That makes 21, but with three cards it is no blackjack. It wins only 10.</source>
        <translation>Cela fait 21, mais en trois cartes ce n’est pas un blackjack. Vous ne gagnez que 10.</translation>
    </message>
    <message>
        <source>Stiff Hands</source>
        <translation>Mains délicates</translation>
    </message>
    <message>
        <source>Twelve to 16, the hardest to play</source>
        <translation>De 12 à 16, les plus difficiles</translation>
    </message>
    <message>
        <source>A hard 12 to 16 is called a stiff hand: it is too low to win, and easy to bust. The dealer&apos;s card decides how to play it.</source>
        <translation>Une main dure de 12 à 16 est délicate&#xa0;: elle est trop faible pour gagner et saute facilement. La carte du croupier dicte comment la jouer.</translation>
    </message>
    <message>
        <source>With a weak card, 2 to 6, the dealer busts about four times in ten. Stand, and leave the risk to the dealer.</source>
        <translation>Avec une carte faible, de 2 à 6, le croupier saute environ quatre fois sur dix. Restez, et laissez-lui le risque.</translation>
    </message>
    <message>
        <source>So 14 can win. Stand on 13 to 16 against 2 to 6.</source>
        <translation>On peut donc gagner avec 14. Restez avec 13 à 16 contre 2 à 6.</translation>
    </message>
    <message>
        <source>With a strong card, 7 to ace, the dealer mostly reaches 17 or more. Against those, hit until you have 17.</source>
        <translation>Avec une carte forte, du 7 à l’as, le croupier atteint le plus souvent 17 ou plus. Contre ces cartes, tirez jusqu’à avoir 17.</translation>
    </message>
    <message>
        <source>Here is 13 against a 3. What is your play?</source>
        <translation>Voici 13 contre un 3. Que jouez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>You lost, yet the play was right. Judge a play by the odds, and never by one result.</source>
        <translation>Vous avez perdu, et pourtant le coup était bon. Jugez un coup sur ses probabilités, jamais sur un seul résultat.</translation>
    </message>
    <message>
        <source>Here is 15 against an 8. What is your play?</source>
        <translation>Voici 15 contre un 8. Que jouez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>Twelve is the exception, since only a 10 can bust it. Stand on 12 against 4, 5 or 6, and hit it against all the rest.</source>
        <translation>Le 12 fait exception, car seul un 10 le fait sauter. Restez à 12 contre 4, 5 ou 6, et tirez contre tout le reste.</translation>
    </message>
    <message>
        <source>Here is 12 against a 5. What is your play?</source>
        <translation>Voici 12 contre un 5. Que jouez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>Those few rules cover most of the hands that you will ever be dealt.</source>
        <translation>Ces quelques règles couvrent la plupart des mains que vous recevrez.</translation>
    </message>
    <message>
        <source>Doubling</source>
        <translation>Doubler</translation>
    </message>
    <message>
        <source>Twice the bet, for one card</source>
        <translation>Deux fois la mise, une seule carte</translation>
    </message>
    <message>
        <source>When your first two cards are promising, you may double your bet. You then get exactly one more card.</source>
        <translation>Quand vos deux premières cartes sont prometteuses, vous pouvez doubler votre mise. Vous ne recevez alors qu’une seule carte de plus.</translation>
    </message>
    <message>
        <source>Double 11 against 2 to 10. Press Double.</source>
        <translation>Doublez 11 contre 2 à 10. Appuyez sur Doubler.</translation>
    </message>
    <message>
        <source>Your 20 wins on both bets, so you gain 20.</source>
        <translation>Votre 20 l’emporte sur les deux mises, et vous gagnez donc 20.</translation>
    </message>
    <message>
        <source>Double 10 against 2 to 9. What is your play?</source>
        <translation>Doublez 10 contre 2 à 9. Que jouez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>You have 10 again, but look at the dealer&apos;s card. What is your play?</source>
        <translation>Vous avez encore 10, mais regardez la carte du croupier. Que jouez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>Double 9 only against 3 to 6. What is your play?</source>
        <translation>Ne doublez 9 que contre 3 à 6. Que jouez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>Double 11 against 2 to 10; double 10 against 2 to 9; and double 9 against 3 to 6. With 8 or less, just hit.</source>
        <translation>Doublez 11 contre 2 à 10&#xa0;; doublez 10 contre 2 à 9&#xa0;; et doublez 9 contre 3 à 6. Avec 8 ou moins, tirez simplement.</translation>
    </message>
    <message>
        <source>Splitting</source>
        <translation>Séparer</translation>
    </message>
    <message>
        <source>One pair, two hands</source>
        <translation>Une paire, deux mains</translation>
    </message>
    <message>
        <source>A pair can be split into two hands, each with its own bet. Always split 8s, since 16 is the worst total.</source>
        <translation>Une paire peut être séparée en deux mains, chacune avec sa mise. Séparez toujours les 8, car 16 est le pire total.</translation>
    </message>
    <message>
        <source>Each 8 gets a second card, and you play the hands in turn. The first has 18.</source>
        <translation>Chaque 8 reçoit une deuxième carte, et vous jouez les mains tour à tour. La première fait 18.</translation>
    </message>
    <message>
        <source>Now play the second hand.</source>
        <translation>Jouez maintenant la seconde main.</translation>
    </message>
    <message>
        <source>One bad hand became two good ones, and both won.</source>
        <translation>Une mauvaise main en a donné deux bonnes, et toutes deux ont gagné.</translation>
    </message>
    <message>
        <source>Always split aces too. Each of them gets only one more card.</source>
        <translation>Séparez aussi toujours les as. Chacun ne reçoit qu’une carte de plus.</translation>
    </message>
    <message>
        <source>Never split 10s, since 20 is good as it is, nor 5s, which play as a 10. What is your play?</source>
        <translation>Ne séparez jamais les 10, car 20 est déjà un bon total, ni les 5, qui se jouent comme un 10. Que jouez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>Split 2s, 3s, 6s, 7s and 9s against a weak card, 2 to 6. What is your play?</source>
        <translation>Séparez les 2, les 3, les 6, les 7 et les 9 contre une carte faible, de 2 à 6. Que jouez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>Play the first hand.</source>
        <translation>Jouez la première main.</translation>
    </message>
    <message>
        <source>Against a 10, a small pair is not worth a second bet. Play it by its total.</source>
        <translation>Contre un 10, une petite paire ne mérite pas une seconde mise. Jouez-la selon son total.</translation>
    </message>
    <message>
        <source>Soft Hands</source>
        <translation>Mains souples</translation>
    </message>
    <message>
        <source>When an ace counts 11</source>
        <translation>Quand l’as vaut 11</translation>
    </message>
    <message>
        <source>Never stand on a soft 17 or less, since one more card cannot bust you. What is your play?</source>
        <translation>Ne restez jamais avec un 17 souple ou moins, car une carte de plus ne peut pas vous faire sauter. Que jouez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>Stand on a soft 19 or more. You have a soft 20.</source>
        <translation>Restez avec un 19 souple ou plus. Vous avez un 20 souple.</translation>
    </message>
    <message>
        <source>Against a 5 or a 6, the dealer&apos;s weakest cards, double a soft 13 to 18. What is your play?</source>
        <translation>Contre un 5 ou un 6, les pires cartes du croupier, doublez les mains souples de 13 à 18. Que jouez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>Soft 18 has a rule of its own. Double it against 3 to 6, stand against 2, 7 or 8, and hit against 9, 10 or ace.</source>
        <translation>Le 18 souple a sa propre règle. Doublez contre 3 à 6, restez contre 2, 7 ou 8, et tirez contre 9, 10 ou as.</translation>
    </message>
    <message>
        <source>The dealer shows an 8. What is your play?</source>
        <translation>Le croupier montre un 8. Que jouez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>Here is a soft 18 again. What is your play?</source>
        <translation>Voici encore un 18 souple. Que jouez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>Standing on 18 would have lost to 19. An ace gives you a second chance, so use it.</source>
        <translation>En restant à 18, vous auriez perdu contre 19. L’as vous donne une seconde chance, alors servez-vous-en.</translation>
    </message>
    <message>
        <source>Insurance, Surrender</source>
        <translation>Assurance, abandon</translation>
    </message>
    <message>
        <source>One to refuse, and one to use</source>
        <translation>Refuser l’une, utiliser l’autre</translation>
    </message>
    <message>
        <source>With an ace up, the dealer offers insurance. It is a side bet that the hole card counts 10, and it pays 2 to 1.</source>
        <translation>S’il montre un as, le croupier propose l’assurance. Ce pari annexe gagne si la carte cachée vaut 10, et paie 2 pour 1.</translation>
    </message>
    <message>
        <source>Fewer than one card in three counts 10, so that bet loses in the long run. Always refuse it.</source>
        <translation>Moins d’une carte sur trois vaut 10, donc ce pari est perdant à la longue. Refusez-le toujours.</translation>
    </message>
    <message>
        <source>The dealer has no blackjack, so the hand goes on. What is your play?</source>
        <translation>Le croupier n’a pas de blackjack, donc la main continue. Que jouez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>You won the whole 15, where even money would have paid 10.</source>
        <translation>Vous avez gagné 15, alors que le paiement 1 pour 1 vous aurait donné 10.</translation>
    </message>
    <message>
        <source>You have 16 again, but against a 7. What is your play?</source>
        <translation>Vous avez encore 16, mais contre un 7. Que jouez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>This table has only one deck, which helps you a little, but read its felt. Which of the two is better for you?</source>
        <translation>Cette table n’a qu’un jeu, ce qui vous aide un peu, mais lisez son tapis. Laquelle des deux vaut mieux pour vous&#xa0;?</translation>
    </message>
    <message>
        <source>No pattern of bets can beat the house&apos;s edge. Decide what you can lose before you sit down, and stop there at the latest.</source>
        <translation>Aucune martingale ne bat l’avantage de la maison. Décidez de ce que vous pouvez perdre avant de vous asseoir, et n’allez jamais au-delà.</translation>
    </message>
    <message>
        <source>And what do these count?</source>
        <translation>Et quel est le compte de celles-ci&#xa0;?</translation>
    </message>
    <message>
        <source>Another card would most likely take you over 21.</source>
        <translation>Une autre carte vous ferait très probablement dépasser 21.</translation>
    </message>
    <message>
        <source>Your 20 beats the dealer&apos;s 18, so you win again. All the chips in this game are play money.</source>
        <translation>Votre 20 bat le 18 du croupier, et vous gagnez encore. Tous les jetons de ce jeu sont fictifs.</translation>
    </message>
    <message>
        <source>Your ace now counts 1, and a hand with no ace that counts 11 is called hard. A hard 16 is too low against a 9, so hit again.</source>
        <translation>Votre as vaut maintenant 1, et une main sans as valant 11 est dite dure. Un 16 dur est trop faible contre un 9, alors tirez encore.</translation>
    </message>
    <message>
        <source>Your soft 19 beats the dealer&apos;s 17.</source>
        <translation>Votre 19 souple bat le 17 du croupier.</translation>
    </message>
    <message>
        <source>The house, as the casino is called, still wins in the long run, because you play first. If you bust you lose, even when the dealer would have bust too.</source>
        <translation>La maison, c’est-à-dire le casino, gagne pourtant à la longue, car vous jouez en premier. Si vous sautez, vous perdez, même quand le croupier aurait sauté aussi.</translation>
    </message>
    <message>
        <source>At your own table, click chips to set the bet, and then press Deal. Hint gives you the best play whenever you ask.</source>
        <translation>À votre table, cliquez sur les jetons pour miser, puis appuyez sur Distribuer. Le bouton Conseil vous donne le meilleur coup à la demande.</translation>
    </message>
    <message>
        <source>One low card, and both bets are lost. A right double often loses, but it gains on average.</source>
        <translation>Une petite carte, et les deux mises sont perdues. Un bon double perd souvent, mais il rapporte en moyenne.</translation>
    </message>
    <message>
        <source>Always split aces and 8s, and never 5s or 10s. The pocket card at the end of the course has the finer points, such as 4s.</source>
        <translation>Séparez toujours les as et les 8, jamais les 5 ni les 10. Le mémo de poche, à la fin du cours, donne les finesses, comme les 4.</translation>
    </message>
    <message>
        <source>With a blackjack of your own you are offered even money, a sure 10, since a dealer&apos;s blackjack would tie yours. It is insurance by another name.</source>
        <translation>Si vous avez un blackjack, on vous propose un paiement 1 pour 1, soit 10 à coup sûr, car celui du croupier ferait égalité. C’est l’assurance sous un autre nom.</translation>
    </message>
    <message>
        <source>Some tables let you surrender: you give the hand up, and lose only half the bet. Surrender 16 (but not two 8s) against 9, 10 or ace, and 15 against 10.</source>
        <translation>Certaines tables permettent d’abandonner la main en ne perdant que la moitié de la mise. Abandonnez 16 (sauf deux 8) contre 9, 10 ou as, et 15 contre 10.</translation>
    </message>
    <message>
        <source>You now know most of basic strategy, and the pocket card has the rest. It makes the house&apos;s long-run gain, its edge, small but never zero.</source>
        <translation>Vous savez l’essentiel de la stratégie de base, et le mémo contient le reste. Elle réduit le gain de la maison à la longue, son avantage, sans jamais l’annuler.</translation>
    </message>
    <message>
        <source>No tens, and bonuses for 21</source>
        <translation>Pas de 10, et des bonus pour 21</translation>
    </message>
    <message>
        <source>A Spanish deck keeps its jacks, queens and kings, but has no tens. That costs you, and the other rules give most of it back.</source>
        <translation>Un jeu espagnol garde ses valets, ses dames et ses rois, mais n’a pas de 10. Vous y perdez, et les autres règles compensent presque tout.</translation>
    </message>
    <message>
        <source>With fewer tens the dealer busts less often, so you hit more. Hit this 12, even against a 6.</source>
        <translation>Avec moins de 10, le croupier saute moins souvent, donc vous tirez davantage. Tirez sur ce 12, même contre un 6.</translation>
    </message>
    <message>
        <source>Your 21 always wins, whatever the dealer holds.</source>
        <translation>Votre 21 gagne toujours, quelle que soit la main du croupier.</translation>
    </message>
    <message>
        <source>6-7-8 and 7-7-7 pay a bonus, and so does 21 with five cards or more. Hit, and go for the 8.</source>
        <translation>6-7-8 et 7-7-7 paient un bonus, tout comme 21 en cinq cartes ou plus. Tirez pour chercher le 8.</translation>
    </message>
    <message>
        <source>In one suit that pays 2 to 1. A doubled hand gets no bonus.</source>
        <translation>Dans une même enseigne, cela paie 2 pour 1. Une main doublée n’a pas de bonus.</translation>
    </message>
    <message>
        <source>Here you may double on any number of cards. Double this 11.</source>
        <translation>Ici, vous pouvez doubler quel que soit le nombre de cartes. Doublez ce 11.</translation>
    </message>
    <message>
        <source>That left you a poor 14 against a 9. Rescue it, which gives up the hand and saves half its chips.</source>
        <translation>Vous voilà avec un pauvre 14 contre un 9. Choisissez Sauver&#xa0;: vous renoncez à la main et récupérez la moitié de ses jetons.</translation>
    </message>
    <message>
        <source>This game has a chart of its own, with pages for longer hands and bonus hands. Open it at the Spanish table.</source>
        <translation>Ce jeu a son propre tableau, avec des pages pour les mains longues et les mains à bonus. Ouvrez-le à la table Espagnol.</translation>
    </message>
    <message>
        <source>Free bets, and the dealer&apos;s 22</source>
        <translation>Mises offertes et 22 du croupier</translation>
    </message>
    <message>
        <source>Here the house pays for a double on two cards of hard 9 to 11. It costs you nothing, so take it.</source>
        <translation>Ici, la maison paie le double sur deux cartes d’un total dur de 9 à 11. Cela ne vous coûte rien, alors acceptez.</translation>
    </message>
    <message>
        <source>The gold token was paid as if it were your own chips. Had you lost, you would have lost only your bet.</source>
        <translation>Le jeton doré a été payé comme s’il était à vous. En cas de défaite, vous n’auriez perdu que votre mise.</translation>
    </message>
    <message>
        <source>A split is free too, for any pair but tens. Split these aces.</source>
        <translation>La séparation est offerte aussi, pour toute paire sauf les 10. Séparez ces as.</translation>
    </message>
    <message>
        <source>Here is the catch. When the dealer busts with exactly 22, your hands only push.</source>
        <translation>Voilà ce qui finance le tout. Quand le croupier saute avec exactement 22, vos mains ne font qu’égalité.</translation>
    </message>
    <message>
        <source>Take every free double, and every free split but that of two 5s. Even so, this table keeps about 1% of your bets.</source>
        <translation>Prenez tous les doubles et séparations offerts, mais ne séparez pas les 5. Même ainsi, cette table garde environ 1&#xa0;% de vos mises.</translation>
    </message>
    <message>
        <source>Two hands that can trade a card</source>
        <translation>Deux mains, une carte à échanger</translation>
    </message>
    <message>
        <source>You play two hands, each for your bet. These are 16 and 15, which are both poor.</source>
        <translation>Vous jouez deux mains, chacune pour votre mise. Celles-ci font 16 et 15, deux mauvais totaux.</translation>
    </message>
    <message>
        <source>You may exchange their second cards. What would the hands be then?</source>
        <translation>Vous pouvez échanger leurs deuxièmes cartes. Que feraient alors les deux mains&#xa0;?</translation>
    </message>
    <message>
        <source>20 and 11</source>
        <translation>20 et 11</translation>
    </message>
    <message>
        <source>15 and 16</source>
        <translation>15 et 16</translation>
    </message>
    <message>
        <source>The queen would join the king, and the 6 would join the 5.</source>
        <translation>La dame rejoindrait le roi, et le 6 rejoindrait le 5.</translation>
    </message>
    <message>
        <source>Right, and both of those are good. Swap them.</source>
        <translation>Exact, et ce sont deux bonnes mains. Échangez.</translation>
    </message>
    <message>
        <source>Now play each hand by itself. The first is 20.</source>
        <translation>Jouez maintenant chaque main à part. La première fait 20.</translation>
    </message>
    <message>
        <source>The second is 11, against a 7.</source>
        <translation>La seconde fait 11, contre un 7.</translation>
    </message>
    <message>
        <source>The price is that a blackjack pays only 1 to 1, and a dealer&apos;s 22 pushes.</source>
        <translation>En contrepartie, le blackjack ne paie que 1 pour 1, et un 22 du croupier fait égalité.</translation>
    </message>
    <message>
        <source>For a close choice, the chart gives each hand a number. Add up the two hands each way, and take the higher sum.</source>
        <translation>Pour les choix serrés, le tableau donne un nombre à chaque main. Additionnez les deux mains dans chaque cas, et prenez la plus forte somme.</translation>
    </message>
    <message>
        <source>Both the dealer&apos;s cards face up</source>
        <translation>Le croupier montre ses deux cartes</translation>
    </message>
    <message>
        <source>Here you see both of the dealer&apos;s cards. They make 19, and the dealer will stand.</source>
        <translation>Ici, vous voyez les deux cartes du croupier. Elles font 19, et il va rester.</translation>
    </message>
    <message>
        <source>Your 18 would surely lose, so hit it.</source>
        <translation>Votre 18 perdrait à coup sûr, alors tirez.</translation>
    </message>
    <message>
        <source>20 beats 19. With 19 you would have hit again, because the dealer wins ties.</source>
        <translation>20 bat 19. Avec 19, vous auriez tiré encore, car le croupier gagne les égalités.</translation>
    </message>
    <message>
        <source>A dealer with 16 must draw, and mostly busts. That is worth splitting even two tens.</source>
        <translation>À 16, le croupier doit tirer, et il saute le plus souvent. Il vaut alors la peine de séparer même deux 10.</translation>
    </message>
    <message>
        <source>Stand on the first hand.</source>
        <translation>Restez sur la première main.</translation>
    </message>
    <message>
        <source>Stand on the second too.</source>
        <translation>Restez aussi sur la seconde.</translation>
    </message>
    <message>
        <source>You pay for seeing both cards: ties lose, and a blackjack pays only 1 to 1. The chart here goes by the dealer&apos;s total.</source>
        <translation>Les égalités perdues et le blackjack payé 1 pour 1 reprennent tout ce que vous gagnez à voir ses cartes. Ici, le tableau suit le total du croupier.</translation>
    </message>
    <message>
        <source>No hole card, and side bets</source>
        <translation>Sans carte cachée, paris annexes</translation>
    </message>
    <message>
        <source>In Britain the dealer takes a second card only after you have played. So nobody knows yet whether this is a blackjack.</source>
        <translation>En Grande-Bretagne, le croupier ne prend sa deuxième carte qu’après votre tour. Personne ne sait donc encore s’il aura un blackjack.</translation>
    </message>
    <message>
        <source>A blackjack would take a doubled bet too. So against a 10 or an ace, only hit your 11.</source>
        <translation>Un blackjack prendrait aussi une mise doublée. Contre un 10 ou un as, contentez-vous donc de tirer à 11.</translation>
    </message>
    <message>
        <source>Now you have 20.</source>
        <translation>Vous avez maintenant 20.</translation>
    </message>
    <message>
        <source>The small circles are side bets, which win or lose by themselves. This time 5 was put on a pair, and two red queens pay 12 to 1.</source>
        <translation>Les petites cases sont des paris annexes, gagnés ou perdus à part. Cette fois, 5 jetons sont misés sur une paire, et deux dames rouges paient 12 pour 1.</translation>
    </message>
    <message>
        <source>The hand is played as usual.</source>
        <translation>La main se joue comme d’habitude.</translation>
    </message>
    <message>
        <source>The game here keeps about 0.5% of your bets. How much does the bet on a pair keep?</source>
        <translation>Ici, le jeu garde environ 0,5&#xa0;% de vos mises. Combien garde le pari sur la paire&#xa0;?</translation>
    </message>
    <message>
        <source>Less than that</source>
        <translation>Moins que cela</translation>
    </message>
    <message>
        <source>About as much</source>
        <translation>À peu près autant</translation>
    </message>
    <message>
        <source>Ten times as much</source>
        <translation>Dix fois plus</translation>
    </message>
    <message>
        <source>It loses twelve times in thirteen, and its wins fall well short of that.</source>
        <translation>Il perd douze fois sur treize, et ses gains sont loin de compenser.</translation>
    </message>
    <message>
        <source>Right: it keeps about 6%. Side Bets, under the table, shows what each one costs.</source>
        <translation>Exact&#xa0;: il garde environ 6&#xa0;%. Le bouton Paris annexes, sous la table, montre ce que coûte chacun.</translation>
    </message>
</context>
<context>
    <name>Display</name>
    <message>
        <source>There is no display to open the table on. To play in this terminal, run &quot;holecard-cli play&quot;.</source>
        <translation>Aucun écran n’est disponible pour ouvrir la table. Pour jouer dans ce terminal, lancez «&#xa0;holecard-cli play&#xa0;».</translation>
    </message>
    <message>
        <source>Qt reported: %1</source>
        <translation>Qt a signalé&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>Doors</name>
    <message>
        <source>Play with Friends</source>
        <translation>Jouer entre amis</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>S’entraîner</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>House Rules</source>
        <translation>Règles maison</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Tic-Tac-Toe</source>
        <translation>Morpion</translation>
    </message>
    <message>
        <source>A break between shoes</source>
        <translation>Une pause entre deux sabots</translation>
    </message>
    <message>
        <source>Strategy Chart</source>
        <translation>Tableau de stratégie</translation>
    </message>
    <message>
        <source>Every best play, to read or print</source>
        <translation>Les bons coups, à lire ou imprimer</translation>
    </message>
    <message>
        <source>My Progress</source>
        <translation>Mes progrès</translation>
    </message>
    <message>
        <source>How each drill has gone</source>
        <translation>Vos résultats par exercice</translation>
    </message>
    <message>
        <source>Simulator</source>
        <translation>Simulateur</translation>
    </message>
    <message>
        <source>What a way of playing earns</source>
        <translation>Ce que rapporte une méthode</translation>
    </message>
    <message>
        <source>Counting System</source>
        <translation>Comptage</translation>
    </message>
    <message>
        <source>The tag of each card</source>
        <translation>La valeur de chaque carte</translation>
    </message>
    <message>
        <source>My Index Plays</source>
        <translation>Mes déviations</translation>
    </message>
    <message>
        <source>Where the count changes a play</source>
        <translation>Quand le compte change un coup</translation>
    </message>
    <message>
        <source>My Bet Ramp</source>
        <translation>Ma rampe</translation>
    </message>
    <message>
        <source>What to bet at each count</source>
        <translation>La mise pour chaque compte</translation>
    </message>
    <message>
        <source>Every round, and your luck</source>
        <translation>Vos manches et votre chance</translation>
    </message>
    <message>
        <source>Any casino&apos;s table, or yours</source>
        <translation>Celles d’un casino, ou les vôtres</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Apprendre</translation>
    </message>
    <message>
        <source>The basics in half an hour</source>
        <translation>Les bases en une demi-heure</translation>
    </message>
    <message>
        <source>Daily Shoe</source>
        <translation>Sabot du jour</translation>
    </message>
    <message>
        <source>Tour</source>
        <translation>Circuit</translation>
    </message>
    <message>
        <source>My Page</source>
        <translation>Ma page</translation>
    </message>
    <message>
        <source>Mastery, records and badges</source>
        <translation>Maîtrise, records et badges</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>A tournament in every room</source>
        <translation>Un tournoi dans chaque salle</translation>
    </message>
    <message>
        <source>Casino Practice</source>
        <translation>Séance casino</translation>
    </message>
    <message>
        <source>Count at a dealer&apos;s pace</source>
        <translation>Compter au rythme du croupier</translation>
    </message>
    <message>
        <source>Practice Reports</source>
        <translation>Bilans de séance</translation>
    </message>
    <message>
        <source>Each error, and its cost</source>
        <translation>Chaque erreur et son coût</translation>
    </message>
    <message>
        <source>My Pocket Card</source>
        <translation>Mon mémo</translation>
    </message>
    <message>
        <source>Your chart and ramp, to print</source>
        <translation>Le tout, à imprimer</translation>
    </message>
    <message>
        <source>Up to seven at one table</source>
        <translation>Jusqu&apos;à sept à une table</translation>
    </message>
    <message>
        <source>Drills and card counting</source>
        <translation>Exercices et comptage</translation>
    </message>
    <message>
        <source>The same cards for all</source>
        <translation>Mêmes cartes pour tous</translation>
    </message>
</context>
<context>
    <name>EdgeCommand</name>
    <message>
        <source>Off a fresh shoe, the best play loses %1 of every 100 that is bet.</source>
        <translation>Sur un sabot neuf, le meilleur jeu perd %1 pour 100 misés.</translation>
    </message>
    <message>
        <source>Off a fresh shoe, the best play wins %1 on every 100 that is bet.</source>
        <translation>Sur un sabot neuf, le meilleur jeu gagne %1 pour 100 misés.</translation>
    </message>
    <message>
        <source>Works out the house edge of a table.</source>
        <translation>Calcule l’avantage de la maison à une table.</translation>
    </message>
    <message>
        <source>Side bet %1</source>
        <translation>Pari annexe %1</translation>
    </message>
</context>
<context>
    <name>Ending</name>
    <message>
        <source>The match is a draw</source>
        <translation>Match nul</translation>
    </message>
    <message>
        <source>The dealer wins the match</source>
        <translation>Le croupier gagne le match</translation>
    </message>
    <message>
        <source>the dealer</source>
        <translation>le croupier</translation>
    </message>
    <message>
        <source>You win the match</source>
        <translation>Vous gagnez le match</translation>
    </message>
    <message>
        <source>%1 wins the match</source>
        <translation>%1 gagne le match</translation>
    </message>
    <message>
        <source>The players ended the match.</source>
        <translation>Les joueurs ont arrêté le match.</translation>
    </message>
    <message>
        <source>The bank is broken: the dealer has no chips left.</source>
        <translation>La banque a sauté&#xa0;: le croupier n’a plus de jetons.</translation>
    </message>
    <message>
        <source>You are out of chips.</source>
        <translation>Vous n’avez plus de jetons.</translation>
    </message>
    <message>
        <source>You cannot pay the minimum bet of %1.</source>
        <translation>Vous ne pouvez pas payer la mise minimale de %1.</translation>
    </message>
    <message>
        <source>%1 is out of chips.</source>
        <translation>%1 n’a plus de jetons.</translation>
    </message>
    <message>
        <source>%1 cannot pay the minimum bet of %2.</source>
        <translation>%1 ne peut pas payer la mise minimale de %2.</translation>
    </message>
    <message>
        <source>Nobody can pay the minimum bet of %1.</source>
        <translation>Personne ne peut payer la mise minimale de %1.</translation>
    </message>
    <message>
        <source>Only the computers can pay the minimum bet of %1.</source>
        <translation>Seuls les ordinateurs peuvent payer la mise minimale de %1.</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Partie finie</translation>
    </message>
    <message>
        <source>A tie for first place</source>
        <translation>Première place ex æquo</translation>
    </message>
    <message>
        <source>%1 and %2 share the win.</source>
        <translation>%1 et %2 se partagent la victoire.</translation>
    </message>
    <message>
        <source>That was the last round.</source>
        <translation>C’était la dernière manche.</translation>
    </message>
</context>
<context>
    <name>FeltWords</name>
    <message>
        <source>CLOSEST TO 21 WINS</source>
        <translation>LE PLUS PRÈS DE 21 GAGNE</translation>
    </message>
    <message>
        <source>BLACKJACK PAYS %1</source>
        <translation>BLACKJACK PAIE %1</translation>
    </message>
    <message>
        <source>BLACKJACK BEATS 21</source>
        <translation>BLACKJACK BAT 21</translation>
    </message>
    <message>
        <source>INSURANCE PAYS 2 TO 1</source>
        <translation>ASSURANCE PAIE 2 POUR 1</translation>
    </message>
    <message>
        <source>ACES COUNT 1</source>
        <translation>L’AS VAUT 1</translation>
    </message>
    <message>
        <source>PLAYERS WIN TIES</source>
        <translation>ÉGALITÉS AU JOUEUR</translation>
    </message>
    <message>
        <source>DEALER WINS TIES</source>
        <translation>ÉGALITÉS AU CROUPIER</translation>
    </message>
    <message numerus="yes">
        <source>%n CARDS WIN</source>
        <translation>
            <numerusform>%n CARTE GAGNE</numerusform>
            <numerusform>%n CARTES GAGNENT</numerusform>
        </translation>
    </message>
    <message>
        <source>EARLY SURRENDER</source>
        <translation>ABANDON PRÉCOCE</translation>
    </message>
    <message>
        <source>LATE SURRENDER</source>
        <translation>ABANDON TARDIF</translation>
    </message>
    <message>
        <source>NO HOLE CARD</source>
        <translation>SANS CARTE CACHÉE</translation>
    </message>
    <message>
        <source>DOUBLE ON %1 TO %2</source>
        <translation>DOUBLE DE %1 À %2</translation>
    </message>
    <message>
        <source>BREAK THE BANK TO WIN</source>
        <translation>FAITES SAUTER LA BANQUE</translation>
    </message>
    <message>
        <source>EQUAL TOTALS PUSH</source>
        <translation>ÉGALITÉ&#xa0;: MISE RENDUE</translation>
    </message>
    <message>
        <source>Dealer must draw to 16 and hit soft 17</source>
        <translation>Le croupier tire à 16 et à 17 souple</translation>
    </message>
    <message>
        <source>Dealer must draw to 16 and stand on all 17s</source>
        <translation>Le croupier tire à 16 et reste à tous les 17</translation>
    </message>
    <message>
        <source>No bets</source>
        <translation>Sans mise</translation>
    </message>
    <message>
        <source>%1 and up</source>
        <comment>the limits of a bet</comment>
        <translation>%1 et plus</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <comment>the limits of a bet</comment>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>NO TENS</source>
        <translation>SANS 10</translation>
    </message>
    <message>
        <source>21 ALWAYS WINS</source>
        <translation>21 GAGNE TOUJOURS</translation>
    </message>
    <message>
        <source>BONUSES FOR 21</source>
        <translation>BONUS POUR 21</translation>
    </message>
    <message>
        <source>FREE DOUBLES AND SPLITS</source>
        <translation>DOUBLER, SÉPARER&#xa0;: GRATIS</translation>
    </message>
    <message>
        <source>SWAP THE SECOND CARDS</source>
        <translation>ÉCHANGE DE LA 2e CARTE</translation>
    </message>
    <message>
        <source>DEALER&apos;S 22 PUSHES</source>
        <translation>CROUPIER À 22&#xa0;: ÉGALITÉ</translation>
    </message>
    <message>
        <source>BLACKJACK ALWAYS WINS</source>
        <translation>BLACKJACK GAGNE TOUJOURS</translation>
    </message>
</context>
<context>
    <name>FigureWords</name>
    <message>
        <source>%1 against %2</source>
        <comment>a play, and the dealer&apos;s up cards</comment>
        <translation>%1 contre %2</translation>
    </message>
    <message>
        <source>%1 %2: %3</source>
        <comment>&quot;Hard&quot;, &quot;16&quot;, and what to do</comment>
        <translation>%1 %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>%1: missed %L2 of %L3</source>
        <translation>%1&#xa0;: erreurs, %L2 sur %L3</translation>
    </message>
    <message>
        <source>None has been missed.</source>
        <translation>Aucune erreur.</translation>
    </message>
    <message>
        <source>%1 %2: %3 of the rounds, with an edge of %4%</source>
        <comment>&quot;True count&quot;, and its value</comment>
        <translation>%1 %2&#xa0;: %3 des manches, avec un avantage de %4&#xa0;%</translation>
    </message>
</context>
<context>
    <name>FileSwap</name>
    <message>
        <source>its files cannot be renamed</source>
        <translation>ses fichiers ne peuvent pas être renommés</translation>
    </message>
</context>
<context>
    <name>Folder</name>
    <message>
        <source>the folder cannot be made</source>
        <translation>le dossier ne peut pas être créé</translation>
    </message>
    <message>
        <source>the disk is full or read-only</source>
        <translation>le disque est plein ou en lecture seule</translation>
    </message>
    <message>
        <source>its files cannot be renamed</source>
        <translation>ses fichiers ne peuvent pas être renommés</translation>
    </message>
</context>
<context>
    <name>Furniture</name>
    <message>
        <source>Discards</source>
        <translation>Défausse</translation>
    </message>
    <message>
        <source>Cut card</source>
        <translation>Carte d’arrêt</translation>
    </message>
</context>
<context>
    <name>GameOptions</name>
    <message>
        <source>--seat %1 has no bankroll. Give NAME:BANKROLL, such as Player:1000. A name alone must repeat the seat before it, and gives that player another seat.</source>
        <translation>--seat %1 n’a pas de capital. Indiquez NOM:CAPITAL, comme Joueur:1000. Un nom seul doit répéter celui de la place précédente, et donne une place de plus à ce joueur.</translation>
    </message>
    <message>
        <source>--computer %1 names nobody at the table. Seat them with --seat NAME:BANKROLL.</source>
        <translation>--computer %1 ne désigne personne à la table. Installez ce joueur avec --seat NOM:CAPITAL.</translation>
    </message>
    <message>
        <source>To give a player another seat, repeat the name straight after it, with no bankroll.</source>
        <translation>Pour donner une autre place à un joueur, répétez son nom juste après, sans capital.</translation>
    </message>
    <message>
        <source>Change one rule, as in decks=2. Repeatable. &quot;holecard-cli rules&quot; lists the keys.</source>
        <translation>Changer une règle, comme decks=2. Peut être répété. «&#xa0;holecard-cli rules&#xa0;» liste les clés.</translation>
    </message>
    <message>
        <source>--set %1 has no value. Give KEY=VALUE, such as decks=2.</source>
        <translation>--set %1 n’a pas de valeur. Indiquez CLÉ=VALEUR, comme decks=2.</translation>
    </message>
    <message>
        <source>The folder of the saved game.</source>
        <translation>Le dossier de la partie enregistrée.</translation>
    </message>
    <message>
        <source>--data-dir must name a folder, and %1 is not one.</source>
        <translation>--data-dir doit désigner un dossier, et %1 n’en est pas un.</translation>
    </message>
    <message>
        <source>Seat a player; up to seven times. The last name again, with no bankroll, gives that player another seat. The default is one seat with 1000.</source>
        <translation>Installer un joueur, jusqu’à sept fois. Le dernier nom répété, sans capital, donne une place de plus à ce joueur. Par défaut, une place avec 1000.</translation>
    </message>
    <message>
        <source>Let the computer play basic strategy for the --seat of this name. Repeatable.</source>
        <translation>Faire jouer la stratégie de base à l’ordinateur pour le --seat de ce nom. Peut être répété.</translation>
    </message>
    <message>
        <source>The same text always gives the same shoes. Makes it a practice game.</source>
        <translation>Le même texte donne toujours les mêmes sabots. La partie devient une partie d’essai.</translation>
    </message>
    <message>
        <source>Deal these cards first, as in &quot;5 4 A Td&quot;. Makes it a practice game.</source>
        <translation>Distribuer ces cartes d’abord, comme &quot;5 4 A Td&quot;. La partie devient une partie d’essai.</translation>
    </message>
    <message>
        <source>The table: a rule file, shorthand such as &quot;6D H17 DAS LS 6:5&quot;, or one of %1. The first is the default.</source>
        <translation>La table&#xa0;: un fichier de règles, un abrégé comme &quot;6D H17 DAS LS 6:5&quot;, ou un nom parmi %1. Par défaut, le premier.</translation>
    </message>
    <message>
        <source>%1=%2 has no effect with the other rules of this table.</source>
        <translation>%1=%2 est sans effet avec les autres règles de cette table.</translation>
    </message>
    <message>
        <source>The dealer peeks, so surrender=early plays as late. To surrender before the peek, set early-any or early-ten.</source>
        <translation>Le croupier vérifie sa carte, donc surrender=early se joue comme late. Pour abandonner avant la vérification, choisissez early-any ou early-ten.</translation>
    </message>
</context>
<context>
    <name>HandText</name>
    <message>
        <source>%1 names no one hand at this table. A total is hard 4 to 20, or soft 12 to 20 where an ace may count 11. For any other hand, give its cards.</source>
        <translation>%1 ne désigne pas une main précise à cette table. Un total est dur (hard) de 4 à 20, ou souple (soft) de 12 à 20 si l’as peut valoir 11. Pour toute autre main, indiquez ses cartes.</translation>
    </message>
    <message>
        <source>%1 is taken as the cards %2 %3. Other cards with that total have slightly other odds.</source>
        <translation>%1 est lu comme les cartes %2 %3. D’autres cartes de même total ont des probabilités un peu différentes.</translation>
    </message>
    <message>
        <source>In %1, the X could be a ten or mean &quot;times&quot;. Give each card, with T for a ten.</source>
        <translation>Dans %1, le X peut être un 10 ou signifier «&#xa0;fois&#xa0;». Indiquez chaque carte, avec T pour un 10.</translation>
    </message>
    <message>
        <source>%1 is taken as two cards, the second a spade. For several of one rank, give each card.</source>
        <translation>%1 est lu comme deux cartes, dont la seconde est un pique. Pour plusieurs cartes de même rang, indiquez-les une à une.</translation>
    </message>
</context>
<context>
    <name>HandsText</name>
    <message>
        <source>Dealer</source>
        <translation>Croupier</translation>
    </message>
    <message>
        <source>sits out</source>
        <translation>passe</translation>
    </message>
    <message>
        <source>bet %1</source>
        <translation>mise %1</translation>
    </message>
    <message>
        <source>Chips %1</source>
        <translation>Jetons %1</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Banque</translation>
    </message>
    <message>
        <source>free %1</source>
        <translation>offert %1</translation>
    </message>
    <message>
        <source>Side bets: %1</source>
        <translation>Paris annexes&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>HelpPages</name>
    <message>
        <source>Version %1</source>
        <translation>Version %1</translation>
    </message>
    <message>
        <source>A blackjack table for your desktop. It uses play money only, and no network.</source>
        <translation>Une table de blackjack pour votre ordinateur, avec des jetons fictifs uniquement, et sans réseau.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. Built with Qt %1.</source>
        <translation>Logiciel libre sous licence MIT. Réalisé avec Qt %1.</translation>
    </message>
</context>
<context>
    <name>HistoryCommand</name>
    <message>
        <source>Round %L1</source>
        <translation>Manche %L1</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Essai</translation>
    </message>
    <message>
        <source>Lists every settled round, oldest first. The default folder is the window&apos;s.</source>
        <translation>Liste toutes les manches réglées, depuis la plus ancienne. Le dossier par défaut est celui de la fenêtre.</translation>
    </message>
    <message>
        <source>One line of JSON for each round.</source>
        <translation>Une ligne de JSON par manche.</translation>
    </message>
    <message>
        <source>One row for each hand, for a spreadsheet.</source>
        <translation>Une ligne par main, pour un tableur.</translation>
    </message>
    <message>
        <source>Give --json or --csv, not both.</source>
        <translation>Indiquez --json ou --csv, pas les deux.</translation>
    </message>
    <message>
        <source>There is no saved game in %1.</source>
        <translation>Il n’y a pas de partie enregistrée dans %1.</translation>
    </message>
</context>
<context>
    <name>HowToPlay</name>
    <message>
        <source>The idea</source>
        <translation>Le principe</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>But</translation>
    </message>
    <message>
        <source>Get closer to 21 than the dealer does. Go over 21 and you bust: you lose, even if the dealer busts too.</source>
        <translation>Approchez-vous de 21 plus que le croupier. Au-delà de 21, vous sautez&#xa0;: vous perdez, même si le croupier saute aussi.</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartes</translation>
    </message>
    <message>
        <source>Number cards count their number. Jacks, queens and kings count 10.</source>
        <translation>Les cartes numérotées valent leur nombre. Les valets (J), dames (Q) et rois (K) valent 10.</translation>
    </message>
    <message>
        <source>An ace counts 11, or 1 if 11 would bust. While it counts 11 the hand is soft, and shows both totals: 7 / 17.</source>
        <translation>Un as vaut 11, ou 1 si 11 fait sauter. Tant qu’il vaut 11, la main est souple et affiche ses deux totaux&#xa0;: 7 / 17.</translation>
    </message>
    <message>
        <source>An ace always counts 1, for the dealer too.</source>
        <translation>Un as vaut toujours 1, pour le croupier aussi.</translation>
    </message>
    <message>
        <source>Bets</source>
        <translation>Mises</translation>
    </message>
    <message>
        <source>Bet from %L1 to %L2 before the deal. The chips are play money.</source>
        <translation>Misez de %L1 à %L2 avant la distribution. Les jetons sont fictifs.</translation>
    </message>
    <message>
        <source>Double your bet, take exactly one more card, and stop.</source>
        <translation>Doublez votre mise, prenez une seule carte de plus, et restez.</translation>
    </message>
    <message>
        <source>Take exactly one more card, and stop.</source>
        <translation>Prenez une seule carte de plus, et restez.</translation>
    </message>
    <message>
        <source>Only on two cards that make a hard %1 to %2.</source>
        <translation>Seulement sur deux cartes d’un total dur de %1 à %2.</translation>
    </message>
    <message>
        <source>On any first two cards.</source>
        <translation>Sur toute main de deux cartes.</translation>
    </message>
    <message>
        <source>Also after a split.</source>
        <translation>Même après une séparation.</translation>
    </message>
    <message>
        <source>Not after a split.</source>
        <translation>Pas après une séparation.</translation>
    </message>
    <message>
        <source>Play two cards of equal value as two hands.</source>
        <translation>Jouez deux cartes de même valeur en deux mains.</translation>
    </message>
    <message>
        <source>The new hand needs a bet as large as the first.</source>
        <translation>La nouvelle main demande une mise égale à la première.</translation>
    </message>
    <message numerus="yes">
        <source>You may split again, up to %n hands.</source>
        <translation>
            <numerusform>Vous pouvez séparer de nouveau, jusqu’à %n main.</numerusform>
            <numerusform>Vous pouvez séparer de nouveau, jusqu’à %n mains.</numerusform>
        </translation>
    </message>
    <message>
        <source>You may split only once.</source>
        <translation>Vous ne pouvez séparer qu’une fois.</translation>
    </message>
    <message>
        <source>Split aces play on like other hands.</source>
        <translation>Les as séparés se jouent comme les autres mains.</translation>
    </message>
    <message>
        <source>Split aces get one card each.</source>
        <translation>Les as séparés reçoivent une carte chacun.</translation>
    </message>
    <message>
        <source>Aces may be split again.</source>
        <translation>Les as peuvent être reséparés.</translation>
    </message>
    <message>
        <source>Aces cannot be split again.</source>
        <translation>Les as ne peuvent pas être reséparés.</translation>
    </message>
    <message>
        <source>21 after a split is not a blackjack.</source>
        <translation>21 après une séparation n’est pas un blackjack.</translation>
    </message>
    <message>
        <source>Give up your first two cards, and get half your bet back.</source>
        <translation>Renoncez à vos deux premières cartes et récupérez la moitié de votre mise.</translation>
    </message>
    <message>
        <source>Give up your first two cards.</source>
        <translation>Renoncez à vos deux premières cartes.</translation>
    </message>
    <message>
        <source>That holds even if the dealer turns out to have a blackjack.</source>
        <translation>Cela vaut même si le croupier a finalement un blackjack.</translation>
    </message>
    <message>
        <source>If the dealer turns out to have a blackjack, you still lose it all.</source>
        <translation>Si le croupier a finalement un blackjack, vous perdez tout de même la totalité.</translation>
    </message>
    <message>
        <source>When the dealer shows an ace, you may stake half your bet on a dealer blackjack. It pays 2 to 1.</source>
        <translation>Quand le croupier montre un as, vous pouvez parier la moitié de votre mise qu’il a un blackjack. Cela paie 2 pour 1.</translation>
    </message>
    <message>
        <source>If you hold a blackjack, you are offered even money instead: a sure win of 1 to 1.</source>
        <translation>Si vous avez un blackjack, on vous propose à la place un paiement certain de 1 pour 1.</translation>
    </message>
    <message>
        <source>Your moves</source>
        <translation>Vos coups</translation>
    </message>
    <message>
        <source>Take another card. At 21 the hand stops by itself.</source>
        <translation>Prenez une autre carte. À 21, la main s’arrête d’elle-même.</translation>
    </message>
    <message>
        <source>Keep the cards that you have.</source>
        <translation>Gardez les cartes que vous avez.</translation>
    </message>
    <message>
        <source>There is none: the dealer&apos;s second card comes after you have played.</source>
        <translation>Il n’y en a pas&#xa0;: le croupier reçoit sa deuxième carte après votre tour.</translation>
    </message>
    <message>
        <source>The dealer&apos;s second card lies face down until you have played.</source>
        <translation>La deuxième carte du croupier reste cachée jusqu’à ce que vous ayez joué.</translation>
    </message>
    <message>
        <source>With an ace or a ten showing, the dealer peeks at it, and a blackjack ends the round at once.</source>
        <translation>S’il montre un as ou un 10, le croupier la vérifie, et un blackjack termine aussitôt la manche.</translation>
    </message>
    <message>
        <source>A dealer blackjack takes your doubles and splits too.</source>
        <translation>Un blackjack du croupier prend aussi vos doubles et vos séparations.</translation>
    </message>
    <message>
        <source>The decks are infinite: every card is always as likely as any other.</source>
        <translation>Les jeux sont infinis&#xa0;: toutes les cartes ont toujours la même probabilité.</translation>
    </message>
    <message>
        <source>There is one deck.</source>
        <translation>Il y a un seul jeu.</translation>
    </message>
    <message numerus="yes">
        <source>There are %n decks.</source>
        <translation>
            <numerusform>Il y a %n jeu.</numerusform>
            <numerusform>Il y a %n jeux.</numerusform>
        </translation>
    </message>
    <message>
        <source>The cards are shuffled before every round.</source>
        <translation>Les cartes sont mélangées avant chaque manche.</translation>
    </message>
    <message>
        <source>Once %1% of the cards are dealt, the cut card comes out, and they are shuffled when that round ends.</source>
        <translation>Quand %1&#xa0;% des cartes sont distribuées, la carte d’arrêt sort, et elles sont mélangées à la fin de cette manche.</translation>
    </message>
    <message>
        <source>The dealer has no choice: hit up to 16 and on a soft 17, then stand.</source>
        <translation>Le croupier n’a pas le choix&#xa0;: il tire jusqu’à 16 et à 17 souple, puis il reste.</translation>
    </message>
    <message>
        <source>The dealer has no choice: hit up to 16, and stand on every 17.</source>
        <translation>Le croupier n’a pas le choix&#xa0;: il tire jusqu’à 16 et reste à tous les 17.</translation>
    </message>
    <message>
        <source>The dealer</source>
        <translation>Le croupier</translation>
    </message>
    <message>
        <source>Hole card</source>
        <translation>Carte cachée</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Tirage</translation>
    </message>
    <message>
        <source>The shoe</source>
        <translation>Le sabot</translation>
    </message>
    <message>
        <source>Equal totals go to you.</source>
        <translation>À totaux égaux, vous gagnez.</translation>
    </message>
    <message>
        <source>Equal totals go to the dealer.</source>
        <translation>À totaux égaux, le croupier gagne.</translation>
    </message>
    <message>
        <source>Equal totals are a push: nobody wins or loses.</source>
        <translation>À totaux égaux, personne ne gagne ni ne perd.</translation>
    </message>
    <message>
        <source>Not at this table: an ace with a ten is a hand like any other.</source>
        <translation>Pas à cette table&#xa0;: un as et un 10 forment une main comme une autre.</translation>
    </message>
    <message>
        <source>An ace and a card worth 10, as your first two cards. It beats any other 21, and pushes with the dealer&apos;s blackjack.</source>
        <translation>Un as et une carte valant 10, comme deux premières cartes. Il bat tout autre 21 et fait égalité avec le blackjack du croupier.</translation>
    </message>
    <message>
        <source>It pays %1.</source>
        <translation>Il paie %1.</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>Gagner</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Victoire</translation>
    </message>
    <message>
        <source>You win with the higher total, or if the dealer busts.</source>
        <translation>Vous gagnez avec le total le plus élevé, ou si le croupier saute.</translation>
    </message>
    <message>
        <source>It pays 1 to 1.</source>
        <translation>Cela paie 1 pour 1.</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Égalité</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>Blackjack</translation>
    </message>
    <message>
        <source>Charlie</source>
        <translation>Charlie</translation>
    </message>
    <message numerus="yes">
        <source>%n cards without busting win, whatever their total.</source>
        <translation>
            <numerusform>%n carte sans sauter gagne, quel que soit le total.</numerusform>
            <numerusform>%n cartes sans sauter gagnent, quel que soit leur total.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only a dealer blackjack beats them.</source>
        <translation>Seul un blackjack du croupier les bat.</translation>
    </message>
    <message>
        <source>The match</source>
        <translation>Le match</translation>
    </message>
    <message>
        <source>The dealer&apos;s bank starts with the players&apos; average bankroll. The match ends when the bank is empty, or when a player cannot pay the minimum bet.</source>
        <translation>La banque du croupier commence avec le capital moyen des joueurs. Le match prend fin quand elle est vide, ou quand un joueur ne peut plus payer la mise minimale.</translation>
    </message>
    <message>
        <source>The tens are taken out, which leaves 48 cards in a deck.</source>
        <translation>Les 10 sont retirés, ce qui laisse 48 cartes par jeu.</translation>
    </message>
    <message>
        <source>Here you may also double after you have hit.</source>
        <translation>Ici, vous pouvez aussi doubler après avoir tiré.</translation>
    </message>
    <message>
        <source>You may then double the whole stake once more.</source>
        <translation>Vous pouvez ensuite doubler tout l’enjeu encore une fois.</translation>
    </message>
    <message>
        <source>You may then double the whole stake twice more.</source>
        <translation>Vous pouvez ensuite doubler tout l’enjeu encore deux fois.</translation>
    </message>
    <message>
        <source>On two cards of hard 9 to 11 it is free: the house puts up the extra bet.</source>
        <translation>Sur deux cartes d’un total dur de 9 à 11, c’est gratuit&#xa0;: la maison offre la mise en plus.</translation>
    </message>
    <message>
        <source>For any pair but tens the house puts up that bet. A free bet wins as chips do, and costs nothing if it loses.</source>
        <translation>Pour toute paire sauf les 10, la maison offre cette mise. Une mise offerte gagne comme des jetons, et ne coûte rien si elle perd.</translation>
    </message>
    <message>
        <source>You may rescue a doubled hand: give it up, and get half of its chips back.</source>
        <translation>Vous pouvez «&#xa0;sauver&#xa0;» une main doublée&#xa0;: y renoncer et récupérer la moitié de ses jetons.</translation>
    </message>
    <message>
        <source>If the dealer is going to peek, you are asked first, and only then.</source>
        <translation>Si le croupier doit vérifier sa carte, la question vous est posée avant, et seulement à ce moment-là.</translation>
    </message>
    <message>
        <source>Not against an ace.</source>
        <translation>Pas contre un as.</translation>
    </message>
    <message>
        <source>Against any card.</source>
        <translation>Contre toute carte.</translation>
    </message>
    <message>
        <source>You are dealt two hands, each for your bet. Before you play them you may exchange their second cards. A 21 made this way is not a blackjack.</source>
        <translation>Vous recevez deux mains, chacune pour votre mise. Avant de les jouer, vous pouvez échanger leurs deuxièmes cartes. Un 21 ainsi formé n’est pas un blackjack.</translation>
    </message>
    <message>
        <source>There is none: both of the dealer&apos;s cards are dealt face up.</source>
        <translation>Il n’y en a pas&#xa0;: les deux cartes du croupier sont visibles.</translation>
    </message>
    <message>
        <source>A dealer blackjack ends the round at once.</source>
        <translation>Un blackjack du croupier termine aussitôt la manche.</translation>
    </message>
    <message>
        <source>A dealer blackjack takes only your opening bet.</source>
        <translation>Un blackjack du croupier ne prend que votre mise initiale.</translation>
    </message>
    <message>
        <source>Cards burned unseen after each shuffle: %1.</source>
        <translation>Cartes brûlées sans être montrées après chaque mélange&#xa0;: %1.</translation>
    </message>
    <message>
        <source>An ace and a card worth 10, as your first two cards. It always wins, even against the dealer&apos;s blackjack.</source>
        <translation>Un as et une carte valant 10, comme deux premières cartes. Il gagne toujours, même contre le blackjack du croupier.</translation>
    </message>
    <message>
        <source>Your 21 wins, whatever the dealer holds.</source>
        <translation>Votre 21 gagne, quelle que soit la main du croupier.</translation>
    </message>
    <message>
        <source>Bonuses</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>A winning 21 that was not doubled pays 3 to 2 with five cards, 2 to 1 with six and 3 to 1 with more. 6-7-8 and 7-7-7 pay 3 to 2, or 2 to 1 in one suit, or 3 to 1 in spades.</source>
        <translation>Un 21 gagnant non doublé paie 3 pour 2 en cinq cartes, 2 pour 1 en six et 3 pour 1 au-delà. 6-7-8 et 7-7-7 paient 3 pour 2, ou 2 pour 1 dans une même enseigne, ou 3 pour 1 à pique.</translation>
    </message>
    <message>
        <source>If the dealer busts with exactly 22, the hands that are waiting push.</source>
        <translation>Si le croupier saute avec exactement 22, les mains en attente font égalité.</translation>
    </message>
    <message>
        <source>Side bets</source>
        <translation>Paris annexes</translation>
    </message>
    <message>
        <source>You may stake up to %L1 on each, beside your bet. Each wins or loses by itself, and as a rule costs far more than the game does.</source>
        <translation>Vous pouvez placer jusqu’à %L1 sur chacun, en plus de votre mise. Chacun gagne ou perd à part, et coûte en général bien plus que le jeu lui-même.</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>Opens a blackjack table, where you left off unless an option asks for a new game.</source>
        <translation>Ouvre une table de blackjack, là où vous en étiez, sauf si une option demande une nouvelle partie.</translation>
    </message>
    <message>
        <source>The table cannot open</source>
        <translation>Impossible d’ouvrir la table</translation>
    </message>
</context>
<context>
    <name>MatchStory</name>
    <message>
        <source>The dealer</source>
        <translation>Le croupier</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;Speed</source>
        <translation>&amp;Vitesse</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Jeu</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>&amp;Table</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Coach</translation>
    </message>
    <message>
        <source>T&amp;rain</source>
        <translation>&amp;Entraînement</translation>
    </message>
    <message>
        <source>H&amp;istory</source>
        <translation>&amp;Historique</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Aide</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Plein écran</translation>
    </message>
    <message>
        <source>At the Table</source>
        <translation>À la table</translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>Player %1</source>
        <translation>Joueur %1</translation>
    </message>
</context>
<context>
    <name>NextSteps</name>
    <message>
        <source>Most of your recent mistakes were with hard hands.</source>
        <translation>Vos erreurs récentes portent surtout sur les mains dures.</translation>
    </message>
    <message>
        <source>Most of your recent mistakes were with soft hands.</source>
        <translation>Vos erreurs récentes portent surtout sur les mains souples.</translation>
    </message>
    <message>
        <source>Most of your recent mistakes were with pairs.</source>
        <translation>Vos erreurs récentes portent surtout sur les paires.</translation>
    </message>
    <message>
        <source>The course teaches the whole game in about half an hour.</source>
        <translation>Le cours enseigne tout le jeu en une demi-heure environ.</translation>
    </message>
    <message>
        <source>Go on with the course, where you left it.</source>
        <translation>Reprenez le cours là où vous l’avez laissé.</translation>
    </message>
    <message>
        <source>Try your play on twenty rounds at today&apos;s table.</source>
        <translation>Testez votre jeu sur vingt manches à la table du jour.</translation>
    </message>
    <message>
        <source>Each stop of the Tour has a new rule to master.</source>
        <translation>Chaque étape du Circuit a une nouvelle règle à maîtriser.</translation>
    </message>
    <message>
        <source>You know the chart at every table. Counting is what comes next.</source>
        <translation>Vous connaissez le tableau de chaque table. Place au comptage.</translation>
    </message>
</context>
<context>
    <name>NumberOptions</name>
    <message>
        <source>--%1 takes a whole number from %L2 to %L3, and not %4.</source>
        <translation>--%1 attend un nombre entier de %L2 à %L3, et non %4.</translation>
    </message>
    <message>
        <source>--%1 takes a share above 0 and up to 1, as in 0.05, 5% or 1/20, and not %2.</source>
        <translation>--%1 attend une part supérieure à 0 et au plus égale à 1, comme 0.05, 5% ou 1/20, et non %2.</translation>
    </message>
</context>
<context>
    <name>NumberText</name>
    <message>
        <source>%1 could mean %2 or %3. Write it in one of those ways.</source>
        <translation>%1 peut signifier %2 ou %3. Écrivez-le de l’une de ces façons.</translation>
    </message>
    <message>
        <source>%1 It is read as %2.</source>
        <translation>%1 La valeur retenue est %2.</translation>
    </message>
    <message>
        <source>%1 could be the part that is dealt or the part that is cut off. Write %2 or %3.</source>
        <translation>%1 peut être la part distribuée ou la part écartée par la coupe. Écrivez %2 ou %3.</translation>
    </message>
</context>
<context>
    <name>OddsCommand</name>
    <message>
        <source>--%1 is needed, as in: holecard-cli odds --hand &quot;T 6&quot; --up T</source>
        <translation>--%1 est nécessaire, comme dans&#xa0;: holecard-cli odds --hand &quot;T 6&quot; --up T</translation>
    </message>
    <message>
        <source>--unseen takes ten counts, for A, 2 to 9 and T, and %1 has %2.</source>
        <translation>--unseen attend dix nombres, pour A, 2 à 9 et T, et %1 en a %2.</translation>
    </message>
    <message>
        <source>--unseen: %1 is not a count of cards.</source>
        <translation>--unseen&#xa0;: %1 n’est pas un nombre de cartes.</translation>
    </message>
    <message>
        <source>--up takes one card, such as T.</source>
        <translation>--up attend une carte, comme T.</translation>
    </message>
    <message>
        <source>The card %1 is named more often than the shoe holds it.</source>
        <translation>La carte %1 est citée plus de fois que le sabot ne la contient.</translation>
    </message>
    <message>
        <source>Unseen cards: %1</source>
        <translation>Cartes non vues&#xa0;: %1</translation>
    </message>
    <message>
        <source>Blackjack against %1</source>
        <translation>Blackjack contre %1</translation>
    </message>
    <message>
        <source>Average gain, for a bet of 1</source>
        <translation>Gain moyen, pour une mise de 1</translation>
    </message>
    <message>
        <source>best</source>
        <translation>meilleur</translation>
    </message>
    <message>
        <source>The dealer&apos;s hand, after a peek found no blackjack</source>
        <translation>La main du croupier, après une vérification sans blackjack</translation>
    </message>
    <message>
        <source>The dealer&apos;s hand</source>
        <translation>La main du croupier</translation>
    </message>
    <message>
        <source>Works out what each action is worth, and how the dealer will end.</source>
        <translation>Calcule ce que vaut chaque coup, et comment finira le croupier.</translation>
    </message>
    <message>
        <source>How many of A, 2 to 9 and T are unseen, the hole card among them. The default is a full shoe less the cards named.</source>
        <translation>Le nombre de A, de 2 à 9 et de T non vus, carte cachée comprise. Par défaut, un sabot plein moins les cartes citées.</translation>
    </message>
    <message>
        <source>Give the up card in --hand or in --up, but not in both.</source>
        <translation>Indiquez la carte visible dans --hand ou dans --up, mais pas dans les deux.</translation>
    </message>
    <message>
        <source>The player&apos;s cards, as in &quot;T 6&quot;, or a hand such as &quot;soft 18&quot;.</source>
        <translation>Les cartes du joueur, comme &quot;T 6&quot;, ou une main comme &quot;soft 18&quot;.</translation>
    </message>
    <message>
        <source>At this table --up takes both the dealer&apos;s cards, such as &quot;T 6&quot;.</source>
        <translation>À cette table, --up attend les deux cartes du croupier, comme &quot;T 6&quot;.</translation>
    </message>
    <message>
        <source>Average gain before the peek, for a bet of 1</source>
        <translation>Gain moyen avant la vérification, pour une mise de 1</translation>
    </message>
    <message>
        <source>The dealer&apos;s up card, or both cards where they are face up.</source>
        <translation>La carte visible du croupier, ou les deux si elles sont visibles.</translation>
    </message>
    <message>
        <source>Average gain after the peek, for a bet of 1</source>
        <translation>Gain moyen après la vérification, pour une mise de 1</translation>
    </message>
</context>
<context>
    <name>OddsWords</name>
    <message>
        <source>The hand, the up card and the unseen cards hold %1 of %2, but with decks=%3 there are only %4.</source>
        <translation>La main, la carte visible et les cartes non vues contiennent %1 fois %2, mais avec decks=%3 il n’y en a que %4.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>Blackjack</translation>
    </message>
    <message>
        <source>Bust</source>
        <translation>Saute</translation>
    </message>
    <message>
        <source>A hand has two cards or more, as in --hand &quot;T 6&quot;.</source>
        <translation>Une main a au moins deux cartes, comme dans --hand &quot;T 6&quot;.</translation>
    </message>
    <message>
        <source>The hand is bust, with %1.</source>
        <translation>La main a sauté, avec %1.</translation>
    </message>
    <message>
        <source>The hand would have stopped as a Charlie at %1 cards.</source>
        <translation>La main se serait arrêtée sur un Charlie à %1 cartes.</translation>
    </message>
    <message>
        <source>The count of unseen %1 is negative.</source>
        <translation>Le nombre de cartes %1 non vues est négatif.</translation>
    </message>
    <message>
        <source>Infinite decks never change, so --unseen cannot be given for them.</source>
        <translation>Des jeux infinis ne changent jamais, donc --unseen ne s’y applique pas.</translation>
    </message>
    <message>
        <source>There are too few unseen cards. They must be enough for one to the player, and for the dealer to reach 17 after it.</source>
        <translation>Il y a trop peu de cartes non vues. Il en faut assez pour en donner une au joueur, puis pour que le croupier atteigne 17.</translation>
    </message>
    <message>
        <source>Every unseen card gives the dealer a blackjack, so the peek would have ended the round.</source>
        <translation>Toute carte non vue donne un blackjack au croupier&#xa0;: la vérification aurait donc terminé la manche.</translation>
    </message>
    <message>
        <source>The dealer shows a blackjack, which ends the round at once.</source>
        <translation>Le croupier montre un blackjack, ce qui termine aussitôt la manche.</translation>
    </message>
</context>
<context>
    <name>OutlookWords</name>
    <message>
        <source>only if profitable</source>
        <translation>seulement si gagnant</translation>
    </message>
    <message>
        <source>It takes more rounds to tell whether this wins or loses.</source>
        <translation>Il faut plus de manches pour savoir si cela gagne ou perd.</translation>
    </message>
    <message>
        <source>The count&apos;s edge is too small here for this bet spread or this bankroll.</source>
        <translation>Le compte donne ici trop peu d’avantage pour un écart de mises ou un capital aussi faible.</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Manches</translation>
    </message>
    <message>
        <source>Average bet</source>
        <translation>Mise moyenne</translation>
    </message>
    <message>
        <source>Gain in a round</source>
        <translation>Gain par manche</translation>
    </message>
    <message>
        <source>Gain in 100 rounds</source>
        <translation>Gain en 100 manches</translation>
    </message>
    <message>
        <source>Gain in an hour (%1 rounds)</source>
        <translation>Gain par heure (%1 manches)</translation>
    </message>
    <message>
        <source>Standard deviation of a round</source>
        <translation>Écart type d’une manche</translation>
    </message>
    <message>
        <source>N0 (rounds to the long run)</source>
        <translation>N0 (manches avant le long terme)</translation>
    </message>
    <message>
        <source>SCORE</source>
        <translation>SCORE</translation>
    </message>
    <message>
        <source>Bankroll for a %1 risk of ruin</source>
        <translation>Capital pour %1 de risque de ruine</translation>
    </message>
    <message>
        <source>Risk of ruin with %1</source>
        <translation>Risque de ruine avec %1</translation>
    </message>
    <message>
        <source>Share of rounds played</source>
        <translation>Part des manches jouées</translation>
    </message>
    <message>
        <source>No ramp keeps the risk so low with this bankroll. This one is the safest.</source>
        <translation>Aucune rampe ne tient un risque aussi bas avec ce capital. Celle-ci est la plus prudente.</translation>
    </message>
    <message>
        <source>Sit down from %1, and get up below %2.</source>
        <translation>S’asseoir dès %1, et se lever sous %2.</translation>
    </message>
    <message>
        <source>Leave for a fresh shoe below %1. Rounds lost each time: %2.</source>
        <translation>Partir vers un sabot neuf sous %1. Manches ainsi perdues&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Risk of losing %1 in %2 h</source>
        <translation>Risque de perdre %1 en %2 h</translation>
    </message>
    <message>
        <source>Chance of gaining %1 first</source>
        <translation>Chance de gagner %1 avant</translation>
    </message>
    <message>
        <source>A fresh shoe counts %1, so most shoes are left after one round.</source>
        <translation>Un sabot neuf compte %1&#xa0;: la plupart sont donc quittés après une manche.</translation>
    </message>
</context>
<context>
    <name>PersonList</name>
    <message>
        <source>Whose progress</source>
        <translation>Progrès de</translation>
    </message>
</context>
<context>
    <name>Plaques</name>
    <message>
        <source>Shuffling</source>
        <translation>Mélange</translation>
    </message>
</context>
<context>
    <name>Play</name>
    <message>
        <source>The last of this game could not be saved.</source>
        <translation>La fin de cette partie n’a pas pu être enregistrée.</translation>
    </message>
    <message>
        <source>Answer each command with the table, as one line of JSON.</source>
        <translation>Répondre à chaque commande par l’état de la table, en une ligne de JSON.</translation>
    </message>
    <message>
        <source>Plays blackjack. Reads one command a line: deal [BET ...], hit, stand, double, split, surrender, insure, decline, swap, keep, side NAME BET ..., quit. With --data-dir it saves, and resumes unless another option asks for a new game.</source>
        <translation>Joue au blackjack. Lit une commande par ligne&#xa0;: deal [MISE ...], hit, stand, double, split, surrender, insure, decline, swap, keep, side NOM MISE ..., quit. Avec --data-dir, la partie est enregistrée, puis reprise sauf si une autre option en demande une nouvelle.</translation>
    </message>
</context>
<context>
    <name>PlayDaily</name>
    <message>
        <source>--daily takes &quot;today&quot; or a date with the year first, such as 2027-01-05, and %1 is neither.</source>
        <translation>--daily attend &quot;today&quot; ou une date commençant par l’année, comme 2027-01-05, et %1 n’est ni l’un ni l’autre.</translation>
    </message>
    <message>
        <source>Play that day&apos;s Daily Shoe, as in 2027-01-05 or &quot;today&quot;.</source>
        <translation>Jouer le Sabot du jour de cette date, comme 2027-01-05 ou &quot;today&quot;.</translation>
    </message>
    <message>
        <source>The date fixes the table, the seat and the cards, so --daily goes only with --json and --data-dir.</source>
        <translation>La date fixe la table, la place et les cartes&#xa0;: --daily ne se combine donc qu’avec --json et --data-dir.</translation>
    </message>
</context>
<context>
    <name>PlayInput</name>
    <message>
        <source>%1 is no bet. A bet is a whole number, in digits.</source>
        <translation>%1 n’est pas une mise. Une mise est un nombre entier, en chiffres.</translation>
    </message>
    <message>
        <source>There is no command %1. The commands are %2.</source>
        <translation>La commande %1 n’existe pas. Les commandes sont %2.</translation>
    </message>
    <message>
        <source>That line is too long. The limit is %1 bytes.</source>
        <translation>Cette ligne est trop longue. La limite est de %1 octets.</translation>
    </message>
    <message>
        <source>Nothing may follow %1, but %2 does.</source>
        <translation>Rien ne doit suivre %1, or %2 le suit.</translation>
    </message>
    <message>
        <source>There is no side bet %1. Name one of %2, and then a bet for each seat.</source>
        <translation>Le pari annexe %1 n’existe pas. Indiquez un nom parmi %2, puis une mise par place.</translation>
    </message>
    <message>
        <source>Name one of %1, and then a bet for each seat.</source>
        <translation>Indiquez un nom parmi %1, puis une mise par place.</translation>
    </message>
</context>
<context>
    <name>PracticeCommand</name>
    <message>
        <source>There is no saved game in %1.</source>
        <translation>Il n’y a pas de partie enregistrée dans %1.</translation>
    </message>
    <message>
        <source>Rounds: %1. Right: %2.</source>
        <translation>Manches&#xa0;: %1. Réussite&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Round %1, at %2. %3. Cost: %4.</source>
        <translation>Manche %1, à %2. %3. Coût&#xa0;: %4.</translation>
    </message>
    <message>
        <source>Lists the reports on practices, oldest first. The default folder is the window&apos;s.</source>
        <translation>Liste les bilans de séance, depuis le plus ancien. Le dossier par défaut est celui de la fenêtre.</translation>
    </message>
    <message>
        <source>Only so many of the newest.</source>
        <translation>Seulement ce nombre de bilans, les plus récents.</translation>
    </message>
    <message>
        <source>One line of JSON for each report.</source>
        <translation>Une ligne de JSON par bilan.</translation>
    </message>
    <message>
        <source>There is no report yet. Casino Practice, in the window, makes one.</source>
        <translation>Il n’y a pas encore de rapport. Une Séance casino, dans la fenêtre, en crée un.</translation>
    </message>
</context>
<context>
    <name>PracticeWords</name>
    <message>
        <source>%1: %2 instead of %3</source>
        <comment>what was asked, the player&apos;s answer and the right one</comment>
        <translation>%1&#xa0;: %2 au lieu de %3</translation>
    </message>
    <message>
        <source>%1: too slow to choose %2</source>
        <translation>%1&#xa0;: trop tard pour choisir %2</translation>
    </message>
    <message>
        <source>Bet</source>
        <comment>a noun</comment>
        <translation>Mise</translation>
    </message>
    <message>
        <source>Running count</source>
        <translation>Compte courant</translation>
    </message>
    <message>
        <source>True count</source>
        <translation>Compte réel</translation>
    </message>
    <message>
        <source>Aces seen</source>
        <translation>As vus</translation>
    </message>
    <message>
        <source>You missed an underpayment of %1</source>
        <translation>Vous avez laissé le croupier vous léser de %1</translation>
    </message>
    <message>
        <source>You disputed a result that was right</source>
        <translation>Vous avez contesté un résultat juste</translation>
    </message>
    <message>
        <source>Basic plays</source>
        <translation>Coups de base</translation>
    </message>
    <message>
        <source>Index plays</source>
        <translation>Déviations</translation>
    </message>
    <message>
        <source>Insurance</source>
        <translation>Assurance</translation>
    </message>
    <message>
        <source>Bets</source>
        <translation>Mises</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Comptes</translation>
    </message>
    <message>
        <source>Dealer&apos;s errors</source>
        <translation>Fautes du croupier</translation>
    </message>
    <message>
        <source>You made no errors. At that rate you average %1 chips an hour.</source>
        <translation>Aucune erreur. Joué ainsi, votre plan donne %1 jetons par heure.</translation>
    </message>
    <message>
        <source>Your errors cost %1 chips an hour. Without them, you would average %2.</source>
        <translation>Vos erreurs coûtent %1 jetons par heure. Sans elles, votre plan donne %2.</translation>
    </message>
    <message>
        <source>%1 / %2 with aces</source>
        <comment>the running count, and the count for bets</comment>
        <translation>%1 / %2 avec les as</translation>
    </message>
</context>
<context>
    <name>Punctuation</name>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>, </translation>
    </message>
    <message>
        <source>; </source>
        <comment>between parts that may hold lists</comment>
        <translation>&#xa0;; </translation>
    </message>
</context>
<context>
    <name>RampText</name>
    <message>
        <source>In a ramp, %1 could be one bet or several. Write one bet as %2, and each step as COUNT:BET.</source>
        <translation>Dans une rampe, %1 peut être une mise ou plusieurs. Écrivez une mise seule sous la forme %2, et chaque palier sous la forme COMPTE:MISE.</translation>
    </message>
    <message>
        <source>In a ramp, a bet is a whole number from 0 to %L1, and %2 is not.</source>
        <translation>Dans une rampe, une mise est un nombre entier de 0 à %L1, ce qui n’est pas le cas de %2.</translation>
    </message>
    <message>
        <source>In a ramp, a step is COUNT:BET with a count from -%1 to %1, and %2 is not.</source>
        <translation>Dans une rampe, un palier s’écrit COMPTE:MISE avec un compte de -%1 à %1, ce qui n’est pas le cas de %2.</translation>
    </message>
    <message>
        <source>The counts of a ramp must rise, and that of %1 does not.</source>
        <translation>Les comptes d’une rampe doivent croître, ce qui n’est pas le cas à %1.</translation>
    </message>
    <message>
        <source>A ramp begins with the bet for the lowest counts, as in &quot;5,2:10,4:40&quot;.</source>
        <translation>Une rampe commence par la mise des comptes les plus bas, comme dans &quot;5,2:10,4:40&quot;.</translation>
    </message>
    <message>
        <source>The ramp %1 never bets.</source>
        <translation>La rampe %1 ne mise jamais.</translation>
    </message>
    <message>
        <source>A spread is a smaller and a larger bet from 1 to %L1, as in 1-12, and %2 is not.</source>
        <translation>Un écart se compose d’une petite et d’une grande mise de 1 à %L1, comme 1-12, ce qui n’est pas le cas de %2.</translation>
    </message>
    <message>
        <source>In a ramp, from 1 to %1 hands come before their bet, as in 2x100, and %2 is not so.</source>
        <translation>Dans une rampe, le nombre de mains, de 1 à %1, précède leur mise, comme dans 2x100, ce qui n’est pas le cas de %2.</translation>
    </message>
</context>
<context>
    <name>RefusalWords</name>
    <message>
        <source>That game cannot be set up.</source>
        <translation>Cette partie ne peut pas être créée.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partie est finie.</translation>
    </message>
    <message>
        <source>No hand is in play. Deal first.</source>
        <translation>Aucune main n’est en jeu. Distribuez d’abord.</translation>
    </message>
    <message>
        <source>This round must be finished first.</source>
        <translation>Il faut d’abord finir cette manche.</translation>
    </message>
    <message>
        <source>Take or decline even money first.</source>
        <translation>Acceptez ou refusez d’abord le paiement 1 pour 1.</translation>
    </message>
    <message>
        <source>Take or decline insurance first.</source>
        <translation>Prenez ou refusez d’abord l’assurance.</translation>
    </message>
    <message>
        <source>Insurance is not on offer now.</source>
        <translation>L’assurance n’est pas proposée pour l’instant.</translation>
    </message>
    <message>
        <source>Give one bet for each seat (%1 here).</source>
        <translation>Indiquez une mise par place (%1 ici).</translation>
    </message>
    <message>
        <source>There is no bet. The minimum is %1.</source>
        <translation>Il n’y a pas de mise. Le minimum est de %1.</translation>
    </message>
    <message>
        <source>A bet is a whole number from %1 to %2.</source>
        <translation>Une mise est un nombre entier de %1 à %2.</translation>
    </message>
    <message>
        <source>That bet is too low. The minimum is %1.</source>
        <translation>Mise trop basse. Le minimum est de %1.</translation>
    </message>
    <message>
        <source>That bet is too high. The maximum is %1.</source>
        <translation>Mise trop haute. Le maximum est de %1.</translation>
    </message>
    <message>
        <source>That is more than the bankroll of %1.</source>
        <translation>Cela dépasse le capital de %1.</translation>
    </message>
    <message>
        <source>This table has no doubling.</source>
        <translation>On ne double pas à cette table.</translation>
    </message>
    <message>
        <source>This table has no splitting.</source>
        <translation>On ne sépare pas à cette table.</translation>
    </message>
    <message>
        <source>This table has no surrender.</source>
        <translation>On n’abandonne pas à cette table.</translation>
    </message>
    <message>
        <source>That can be done only on a hand&apos;s first two cards.</source>
        <translation>Ce n’est possible que sur les deux premières cartes d’une main.</translation>
    </message>
    <message>
        <source>Only a hard total of %1 to %2 can be doubled here.</source>
        <translation>Ici, on ne double qu’un total dur de %1 à %2.</translation>
    </message>
    <message>
        <source>A split hand cannot be doubled here.</source>
        <translation>Ici, on ne double pas une main séparée.</translation>
    </message>
    <message>
        <source>Only two cards of equal value can be split.</source>
        <translation>On ne sépare que deux cartes de même valeur.</translation>
    </message>
    <message numerus="yes">
        <source>A seat can have at most %n hands here.</source>
        <translation>
            <numerusform>Ici, une place a au plus %n main.</numerusform>
            <numerusform>Ici, une place a au plus %n mains.</numerusform>
        </translation>
    </message>
    <message>
        <source>Split aces cannot be split again here.</source>
        <translation>Ici, on ne resépare pas les as.</translation>
    </message>
    <message>
        <source>Split aces get one card each here.</source>
        <translation>Ici, les as séparés reçoivent une carte chacun.</translation>
    </message>
    <message>
        <source>A split hand cannot be surrendered.</source>
        <translation>On n’abandonne pas une main séparée.</translation>
    </message>
    <message>
        <source>There are not enough chips for the extra bet.</source>
        <translation>Il n’y a pas assez de jetons pour la mise en plus.</translation>
    </message>
    <message>
        <source>Nobody can join, leave or buy chips during a match.</source>
        <translation>Personne ne peut arriver, partir ni se recaver pendant un match.</translation>
    </message>
    <message>
        <source>This game is not a match against the bank.</source>
        <translation>Cette partie n’est pas un match.</translation>
    </message>
    <message>
        <source>Chips can be bought up to a bankroll of %1.</source>
        <translation>On peut reprendre des jetons jusqu’à un capital de %1.</translation>
    </message>
    <message>
        <source>There are more copies of %1 than the shoe holds (%2).</source>
        <translation>Il y a plus d’exemplaires de %1 que n’en contient le sabot (%2).</translation>
    </message>
    <message>
        <source>A table has 1 to %1 seats.</source>
        <translation>Une table a de 1 à %1 places.</translation>
    </message>
    <message>
        <source>%1 has too many seats. A player may hold up to %2.</source>
        <translation>%1 a trop de places. Un joueur peut en occuper %2 au plus.</translation>
    </message>
    <message>
        <source>A player has no name.</source>
        <translation>Un joueur n’a pas de nom.</translation>
    </message>
    <message>
        <source>The name %1 is too long. The limit is %2 characters.</source>
        <translation>Le nom %1 est trop long. La limite est de %2 caractères.</translation>
    </message>
    <message>
        <source>The name %1 holds a control character, such as a tab or a line break. Any other character is allowed.</source>
        <translation>Le nom %1 contient un caractère de contrôle, comme une tabulation ou un saut de ligne. Tout autre caractère est permis.</translation>
    </message>
    <message>
        <source>There are two players named %1.</source>
        <translation>Deux joueurs s’appellent %1.</translation>
    </message>
    <message>
        <source>There are too many cards. The limit is %1.</source>
        <translation>Il y a trop de cartes. La limite est de %1.</translation>
    </message>
    <message>
        <source>The bankroll of %1 cannot be %2. It must be a number from 0 to %3, with at most two decimals.</source>
        <translation>Le capital de %1 ne peut pas être %2. Il faut un nombre de 0 à %3, avec deux décimales au plus.</translation>
    </message>
    <message>
        <source>%1, seat %2: %3</source>
        <translation>%1, place %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>This table has no side bets.</source>
        <translation>Cette table n’a pas de paris annexes.</translation>
    </message>
    <message>
        <source>That side bet is not offered here. The table has: %1.</source>
        <translation>Ce pari annexe n’est pas proposé ici. La table a&#xa0;: %1.</translation>
    </message>
    <message>
        <source>For two hands, that is more than the bankroll of %1.</source>
        <translation>Pour deux mains, cela dépasse le capital de %1.</translation>
    </message>
    <message>
        <source>Surrender or decline first, before the dealer peeks.</source>
        <translation>Abandonnez ou refusez d’abord, avant que le croupier ne vérifie.</translation>
    </message>
    <message>
        <source>Swap or keep the cards first.</source>
        <translation>Échangez ou gardez d’abord les cartes.</translation>
    </message>
    <message>
        <source>A swap is not on offer now.</source>
        <translation>L’échange n’est pas proposé pour l’instant.</translation>
    </message>
    <message>
        <source>A doubled hand cannot hit.</source>
        <translation>Une main doublée ne peut pas tirer.</translation>
    </message>
    <message>
        <source>This hand cannot be doubled again.</source>
        <translation>Cette main ne peut plus être doublée.</translation>
    </message>
    <message>
        <source>A doubled hand cannot be given up here.</source>
        <translation>Ici, on ne renonce pas à une main doublée.</translation>
    </message>
    <message>
        <source>There is no surrender against an ace here.</source>
        <translation>Ici, on n’abandonne pas contre un as.</translation>
    </message>
    <message>
        <source>The time to surrender was before the dealer peeked.</source>
        <translation>Il fallait abandonner avant que le croupier ne vérifie.</translation>
    </message>
    <message>
        <source>A side bet is a whole number from 1 to %L1, or 0 for none.</source>
        <translation>Un pari annexe est un nombre entier de 1 à %L1, ou 0 pour aucun.</translation>
    </message>
    <message>
        <source>That side bet is too high. The maximum is %L1.</source>
        <translation>Pari annexe trop élevé. Le maximum est de %L1.</translation>
    </message>
    <message>
        <source>With the side bets, that is more than the bankroll of %1.</source>
        <translation>Avec les paris annexes, cela dépasse le capital de %1.</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Index plays: %1</source>
        <translation>Déviations&#xa0;: %1</translation>
    </message>
    <message>
        <source>Basic strategy</source>
        <translation>Stratégie de base</translation>
    </message>
    <message>
        <source>Seats: %1</source>
        <translation>Places&#xa0;: %1</translation>
    </message>
    <message>
        <source>Bets: %1</source>
        <translation>Mises&#xa0;: %1</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Manches</translation>
    </message>
    <message>
        <source>Edge, in %</source>
        <translation>Avantage %</translation>
    </message>
    <message>
        <source>Bet</source>
        <translation>Mise</translation>
    </message>
    <message>
        <source>Each ± is one standard error.</source>
        <translation>Chaque ± vaut une erreur type.</translation>
    </message>
    <message>
        <source>Stopped early: this is the result so far.</source>
        <translation>Arrêt anticipé&#xa0;: voici le résultat à ce stade.</translation>
    </message>
    <message>
        <source>Penetration</source>
        <translation>Pénétration</translation>
    </message>
    <message>
        <source>SCORE</source>
        <translation>SCORE</translation>
    </message>
    <message>
        <source>Gain in an hour</source>
        <translation>Gain par heure</translation>
    </message>
</context>
<context>
    <name>Results</name>
    <message>
        <source>Balance</source>
        <translation>Solde</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Gain</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>Gagnées</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Nulles</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdues</translation>
    </message>
    <message>
        <source>Gain, round by round</source>
        <translation>Gain, manche par manche</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Manche %1</translation>
    </message>
</context>
<context>
    <name>RoundWords</name>
    <message>
        <source>Even money</source>
        <translation>1 pour 1</translation>
    </message>
    <message>
        <source>Surrender</source>
        <comment>outcome</comment>
        <translation>Abandon</translation>
    </message>
    <message>
        <source>Bust</source>
        <translation>Sauté</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>Égalité</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>Blackjack</translation>
    </message>
    <message>
        <source>Lose</source>
        <translation>Perdu</translation>
    </message>
    <message>
        <source>Charlie</source>
        <translation>Charlie</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Gagné</translation>
    </message>
    <message>
        <source>Both have blackjack</source>
        <translation>Deux blackjacks</translation>
    </message>
    <message>
        <source>Dealer has blackjack</source>
        <translation>Blackjack du croupier</translation>
    </message>
    <message>
        <source>Dealer busts</source>
        <translation>Le croupier saute</translation>
    </message>
    <message>
        <source>%1 beats %2</source>
        <translation>%1 bat %2</translation>
    </message>
    <message>
        <source>%1 loses to %2</source>
        <translation>%1 perd contre %2</translation>
    </message>
    <message>
        <source>Both have %1</source>
        <translation>%1 partout</translation>
    </message>
    <message>
        <source>Players win ties</source>
        <translation>Égalités au joueur</translation>
    </message>
    <message>
        <source>Dealer wins ties</source>
        <translation>Égalités au croupier</translation>
    </message>
    <message>
        <source>Blackjack paid 1 to 1</source>
        <translation>Blackjack payé 1 pour 1</translation>
    </message>
    <message>
        <source>Half the bet back</source>
        <translation>Demi-mise rendue</translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>Main abandonnée</translation>
    </message>
    <message>
        <source>%1 is over 21</source>
        <translation>%1 dépasse 21</translation>
    </message>
    <message>
        <source>Pays %1 to %2</source>
        <translation>Paie %1 pour %2</translation>
    </message>
    <message>
        <source>21 in two cards</source>
        <translation>21 en deux cartes</translation>
    </message>
    <message numerus="yes">
        <source>%n cards, no bust</source>
        <translation>
            <numerusform>%n carte sans sauter</numerusform>
            <numerusform>%n cartes sans sauter</numerusform>
        </translation>
    </message>
    <message>
        <source>Player</source>
        <comment>the name of someone who has given none</comment>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <comment>a soft total</comment>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>outcome and amount</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>No blackjack</source>
        <translation>Pas de blackjack</translation>
    </message>
    <message>
        <source>Insurance %1</source>
        <translation>Assurance %1</translation>
    </message>
    <message>
        <source>Insured %1</source>
        <translation>Assuré %1</translation>
    </message>
    <message>
        <source>Take even money? You win %1, whatever the dealer has.</source>
        <translation>Paiement 1 pour 1&#xa0;? Vous gagnez %1, quoi qu’ait le croupier.</translation>
    </message>
    <message>
        <source>Insure for %1? It pays 2 to 1 if the dealer has blackjack.</source>
        <translation>Assurance pour %1&#xa0;? Elle paie 2 pour 1 si le croupier a blackjack.</translation>
    </message>
    <message>
        <source>Won %L1 · Pushed %L2 · Lost %L3</source>
        <translation>Gagné %L1 · Nul %L2 · Perdu %L3</translation>
    </message>
    <message>
        <source>Rescued</source>
        <translation>Sauvetage</translation>
    </message>
    <message>
        <source>21 always wins</source>
        <translation>21 gagne toujours</translation>
    </message>
    <message>
        <source>Dealer&apos;s 22 pushes</source>
        <translation>Croupier à 22&#xa0;: égalité</translation>
    </message>
    <message>
        <source>%1 in one suit</source>
        <translation>%1 assortis</translation>
    </message>
    <message>
        <source>%1 in spades</source>
        <translation>%1 à pique</translation>
    </message>
    <message>
        <source>21 in %1 cards</source>
        <comment>five or more</comment>
        <translation>21 en %1 cartes</translation>
    </message>
    <message>
        <source>%1 pays %2 to %3</source>
        <comment>a bonus</comment>
        <translation>%1&#xa0;: %2 pour %3</translation>
    </message>
    <message>
        <source>The house paid for this bet</source>
        <translation>La mise était offerte</translation>
    </message>
</context>
<context>
    <name>RuleEntries</name>
    <message>
        <source>none, or a list of %1</source>
        <translation>none, ou une liste parmi %1</translation>
    </message>
    <message>
        <source>a list of %1 odds to 1, each from 0 to %2 with one decimal at most, as in %3</source>
        <translation>une liste de %1 rapports pour 1, chacun de 0 à %2 avec une décimale au plus, comme dans %3</translation>
    </message>
</context>
<context>
    <name>RuleFile</name>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, ligne %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>The file is empty. A rule file is a JSON object, such as {&quot;decks&quot;: 2}.</source>
        <translation>Le fichier est vide. Un fichier de règles est un objet JSON, comme {&quot;decks&quot;: 2}.</translation>
    </message>
    <message>
        <source>This is not valid JSON (%1) near %2. Keys and words need double quotes, commas go between entries only, and comments are not allowed.</source>
        <translation>Ce JSON n’est pas valide (%1) près de %2. Les clés et les mots prennent des guillemets droits doubles, les virgules ne vont qu’entre les entrées, et les commentaires sont interdits.</translation>
    </message>
    <message>
        <source>A rule file is a JSON object, such as {&quot;decks&quot;: 2}, not a list.</source>
        <translation>Un fichier de règles est un objet JSON, comme {&quot;decks&quot;: 2}, et non une liste.</translation>
    </message>
    <message>
        <source>%1 is given twice. Keep one.</source>
        <translation>%1 figure deux fois. Supprimez le doublon.</translation>
    </message>
    <message>
        <source>There is no preset named %1. The presets are %2. Nor is it shorthand: %3</source>
        <translation>Aucune table prédéfinie ne s’appelle %1. Les tables prédéfinies sont %2. Ce n’est pas non plus un abrégé&#xa0;: %3</translation>
    </message>
    <message>
        <source>%1 is neither a preset nor a file. The presets are %2. Nor is it shorthand: %3</source>
        <translation>%1 n’est ni une table prédéfinie ni un fichier. Les tables prédéfinies sont %2. Ce n’est pas non plus un abrégé&#xa0;: %3</translation>
    </message>
</context>
<context>
    <name>RuleKeys</name>
    <message>
        <source>There is no rule named %1. The rules are %2.</source>
        <translation>Aucune règle ne s’appelle %1. Les règles sont %2.</translation>
    </message>
    <message>
        <source>min_bet (%1) must not be above max_bet (%2).</source>
        <translation>min_bet (%1) ne doit pas dépasser max_bet (%2).</translation>
    </message>
    <message>
        <source>%1 cannot be %2.</source>
        <translation>%1 ne peut pas valoir %2.</translation>
    </message>
</context>
<context>
    <name>RuleReading</name>
    <message>
        <source>one of %1</source>
        <translation>une valeur parmi %1</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>un nombre entier de %1 à %2</translation>
    </message>
    <message>
        <source>%1, or %2</source>
        <translation>%1, ou %2</translation>
    </message>
    <message>
        <source>%1 cannot be %2. It must be %3.</source>
        <translation>%1 ne peut pas valoir %2. Il faut %3.</translation>
    </message>
    <message>
        <source>%1 does not say how many hands a seat may split to. Write it as in %2.</source>
        <translation>%1 ne dit pas en combien de mains une place peut séparer. Écrivez-le comme dans %2.</translation>
    </message>
    <message>
        <source>%1 with %2 does not say what %3 is. That must be %4.</source>
        <translation>%1 avec %2 ne dit pas ce que vaut %3. Il faut %4.</translation>
    </message>
    <message>
        <source>There is no rule named %1. The rules are %2.</source>
        <translation>Aucune règle ne s’appelle %1. Les règles sont %2.</translation>
    </message>
</context>
<context>
    <name>RuleWords</name>
    <message>
        <source>Decks</source>
        <translation>Jeux</translation>
    </message>
    <message>
        <source>Infinite</source>
        <translation>Infinis</translation>
    </message>
    <message>
        <source>The cards</source>
        <translation>Les cartes</translation>
    </message>
    <message>
        <source>Shuffle after</source>
        <translation>Mélanger après</translation>
    </message>
    <message>
        <source>% is dealt</source>
        <translation>&#xa0;% distribués</translation>
    </message>
    <message>
        <source>An ace counts</source>
        <translation>Un as vaut</translation>
    </message>
    <message>
        <source>1 or 11</source>
        <translation>1 ou 11</translation>
    </message>
    <message>
        <source>Always 1</source>
        <translation>Toujours 1</translation>
    </message>
    <message>
        <source>The dealer</source>
        <translation>Le croupier</translation>
    </message>
    <message>
        <source>On a soft 17</source>
        <translation>À 17 souple</translation>
    </message>
    <message>
        <source>Stands</source>
        <translation>Reste</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Tire</translation>
    </message>
    <message>
        <source>Hole card</source>
        <translation>Carte cachée</translation>
    </message>
    <message>
        <source>Peeks for blackjack</source>
        <translation>Vérifiée d’abord</translation>
    </message>
    <message>
        <source>Does not peek</source>
        <translation>Non vérifiée</translation>
    </message>
    <message>
        <source>Has none</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Bets</source>
        <translation>Mises</translation>
    </message>
    <message>
        <source>Play for</source>
        <translation>Enjeu</translation>
    </message>
    <message>
        <source>Chips</source>
        <translation>Jetons</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Smallest bet</source>
        <translation>Mise minimale</translation>
    </message>
    <message>
        <source>Largest bet</source>
        <translation>Mise maximale</translation>
    </message>
    <message>
        <source>Dealer&apos;s bank</source>
        <translation>Banque</translation>
    </message>
    <message>
        <source>Unlimited</source>
        <translation>Illimitée</translation>
    </message>
    <message>
        <source>Can be broken: a match</source>
        <translation>Peut sauter&#xa0;: un match</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>Permis</translation>
    </message>
    <message>
        <source>Not allowed</source>
        <translation>Interdit</translation>
    </message>
    <message>
        <source>Your moves</source>
        <translation>Vos coups</translation>
    </message>
    <message>
        <source>Double on</source>
        <translation>Doubler sur</translation>
    </message>
    <message>
        <source>Any two cards</source>
        <translation>Tout total</translation>
    </message>
    <message>
        <source>Hard 9 to 11</source>
        <translation>9 à 11 durs</translation>
    </message>
    <message>
        <source>Hard 10 or 11</source>
        <translation>10 ou 11 durs</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Jamais</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Séparer</translation>
    </message>
    <message>
        <source>To two hands</source>
        <translation>En deux mains</translation>
    </message>
    <message>
        <source>To three hands</source>
        <translation>En trois mains</translation>
    </message>
    <message>
        <source>To four hands</source>
        <translation>En quatre mains</translation>
    </message>
    <message>
        <source>Double after a split</source>
        <translation>Double après séparation</translation>
    </message>
    <message>
        <source>Split aces again</source>
        <translation>Reséparer les as</translation>
    </message>
    <message>
        <source>Hit split aces</source>
        <translation>Tirer sur as séparés</translation>
    </message>
    <message>
        <source>Surrender</source>
        <translation>Abandon</translation>
    </message>
    <message>
        <source>Late: not to a blackjack</source>
        <translation>Tardif&#xa0;: sauf blackjack</translation>
    </message>
    <message>
        <source>Insurance</source>
        <translation>Assurance</translation>
    </message>
    <message>
        <source>Offered</source>
        <translation>Proposée</translation>
    </message>
    <message>
        <source>Not offered</source>
        <translation>Non proposée</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>Gains</translation>
    </message>
    <message>
        <source>Blackjack pays</source>
        <translation>Blackjack payé</translation>
    </message>
    <message>
        <source>3 to 2</source>
        <translation>3 pour 2</translation>
    </message>
    <message>
        <source>6 to 5</source>
        <translation>6 pour 5</translation>
    </message>
    <message>
        <source>2 to 1</source>
        <translation>2 pour 1</translation>
    </message>
    <message>
        <source>1 to 1</source>
        <translation>1 pour 1</translation>
    </message>
    <message>
        <source>As any other 21</source>
        <translation>Comme tout 21</translation>
    </message>
    <message>
        <source>Equal totals</source>
        <translation>Totaux égaux</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>Mise rendue</translation>
    </message>
    <message>
        <source>Go to the player</source>
        <translation>Le joueur gagne</translation>
    </message>
    <message>
        <source>Go to the dealer</source>
        <translation>Le croupier gagne</translation>
    </message>
    <message>
        <source>A long hand wins</source>
        <translation>Main longue gagne</translation>
    </message>
    <message>
        <source>At five cards</source>
        <translation>À cinq cartes</translation>
    </message>
    <message>
        <source>At six cards</source>
        <translation>À six cartes</translation>
    </message>
    <message>
        <source>At seven cards</source>
        <translation>À sept cartes</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>Continuous shuffler</source>
        <translation>Mélangeur continu</translation>
    </message>
    <message>
        <source>Face up</source>
        <translation>Visible</translation>
    </message>
    <message>
        <source>Early: not against an ace</source>
        <translation>Précoce&#xa0;: sauf contre un as</translation>
    </message>
    <message>
        <source>Early: against any card</source>
        <translation>Précoce&#xa0;: contre tout</translation>
    </message>
    <message>
        <source>Early: if there is no peek</source>
        <translation>Précoce&#xa0;: si non vérifiée</translation>
    </message>
    <message>
        <source>The shoe</source>
        <translation>Le sabot</translation>
    </message>
    <message>
        <source>Each deck</source>
        <translation>Chaque jeu</translation>
    </message>
    <message>
        <source>52 cards</source>
        <translation>52 cartes</translation>
    </message>
    <message>
        <source>Spanish: no tens</source>
        <translation>Espagnol&#xa0;: sans 10</translation>
    </message>
    <message>
        <source>Cards burned</source>
        <translation>Cartes brûlées</translation>
    </message>
    <message>
        <source>More moves</source>
        <translation>Autres coups</translation>
    </message>
    <message>
        <source>Double after a hit</source>
        <translation>Double après tirage</translation>
    </message>
    <message>
        <source>Redouble</source>
        <translation>Redoubler</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>Une fois</translation>
    </message>
    <message>
        <source>Twice</source>
        <translation>Deux fois</translation>
    </message>
    <message>
        <source>Rescue a double</source>
        <translation>Sauver un double</translation>
    </message>
    <message>
        <source>Free doubles and splits</source>
        <translation>Doubler, séparer gratis</translation>
    </message>
    <message>
        <source>Swap second cards</source>
        <translation>Échanger la 2e carte</translation>
    </message>
    <message>
        <source>The dealer&apos;s blackjack</source>
        <translation>Blackjack du croupier</translation>
    </message>
    <message>
        <source>A blackjack takes</source>
        <translation>Il prend</translation>
    </message>
    <message>
        <source>All bets</source>
        <translation>Toutes les mises</translation>
    </message>
    <message>
        <source>Opening bets only</source>
        <translation>Les mises initiales</translation>
    </message>
    <message>
        <source>Two blackjacks</source>
        <translation>Deux blackjacks</translation>
    </message>
    <message>
        <source>Yours wins</source>
        <translation>Le vôtre gagne</translation>
    </message>
    <message>
        <source>21 and 22</source>
        <translation>21 et 22</translation>
    </message>
    <message>
        <source>Your 21 always wins</source>
        <translation>Votre 21 gagne toujours</translation>
    </message>
    <message>
        <source>Bonuses for 21</source>
        <translation>Bonus pour 21</translation>
    </message>
    <message>
        <source>Dealer&apos;s 22 pushes</source>
        <translation>Croupier à 22&#xa0;: égalité</translation>
    </message>
    <message>
        <source>Largest side bet</source>
        <translation>Pari annexe max.</translation>
    </message>
    <message>
        <source>A Spanish deck keeps its jacks, queens and kings. A burned card is discarded unseen after a shuffle.</source>
        <translation>Un jeu espagnol garde ses valets, dames et rois. Une carte brûlée est écartée sans être montrée.</translation>
    </message>
    <message>
        <source>A redouble doubles a doubled hand again. A rescue gives it up for half of its chips. To swap, you play two hands.</source>
        <translation>Redoubler double à nouveau une main doublée. La sauver l’abandonne pour la moitié de ses jetons. Pour échanger, vous jouez deux mains.</translation>
    </message>
    <message>
        <source>The bonuses pay extra for 6-7-8, for 7-7-7, and for a 21 of five cards or more.</source>
        <translation>Les bonus paient davantage pour 6-7-8, pour 7-7-7 et pour un 21 en cinq cartes ou plus.</translation>
    </message>
    <message>
        <source>Other limits</source>
        <translation>Autres limites</translation>
    </message>
</context>
<context>
    <name>RulesCommand</name>
    <message>
        <source>Keys for --set and rule files</source>
        <translation>Clés pour --set et les fichiers de règles</translation>
    </message>
    <message>
        <source>Shows the rules of a table.</source>
        <translation>Affiche les règles d’une table.</translation>
    </message>
    <message>
        <source>Write them as a rule file.</source>
        <translation>Les écrire sous forme de fichier de règles.</translation>
    </message>
</context>
<context>
    <name>SceneBuilder</name>
    <message>
        <source>Bank %1</source>
        <translation>Banque %1</translation>
    </message>
    <message>
        <source>Sits out</source>
        <translation>Passe</translation>
    </message>
    <message>
        <source>%1 free</source>
        <comment>the total of a hand that the house has staked</comment>
        <translation>%1 offert</translation>
    </message>
</context>
<context>
    <name>Shorthand</name>
    <message>
        <source>%1 could count splits or hands. Write SPL%2 for the one, or SPL%3 for the other.</source>
        <translation>%1 peut compter des séparations ou des mains. Écrivez SPL%2 dans le premier cas, ou SPL%3 dans le second.</translation>
    </message>
    <message>
        <source>%1 is a rule that Holecard does not have.</source>
        <translation>%1 est une règle que Holecard n’a pas.</translation>
    </message>
    <message>
        <source>%1 names no rule. A table&apos;s shorthand is like %2.</source>
        <translation>%1 ne désigne aucune règle. L’abrégé d’une table ressemble à %2.</translation>
    </message>
    <message>
        <source>%1 and %2 cannot both hold. Keep one.</source>
        <translation>%1 et %2 sont incompatibles. N’en gardez qu’un.</translation>
    </message>
    <message>
        <source>%1 could mean with that rule or without it. Drop the dash, or write &quot;no&quot;.</source>
        <translation>%1 peut signifier avec ou sans cette règle. Ôtez le tiret, ou écrivez &quot;no&quot;.</translation>
    </message>
    <message>
        <source>%1 could count decks or be a part of any shoe. Give the decks too, as in 6D.</source>
        <translation>%1 peut compter des jeux ou être une fraction de n’importe quel sabot. Indiquez aussi les jeux, comme 6D.</translation>
    </message>
    <message>
        <source>%1 could be the table of that name or only its decks. Write %2 or %3.</source>
        <translation>%1 peut être la table de ce nom ou seulement son nombre de jeux. Écrivez %2 ou %3.</translation>
    </message>
    <message>
        <source>A table&apos;s shorthand may have up to %L1 characters.</source>
        <translation>L’abrégé d’une table peut avoir jusqu’à %L1 caractères.</translation>
    </message>
    <message>
        <source>Early surrender plays as late here, because the dealer peeks first. Write ESA or ES10 for it to escape a blackjack.</source>
        <translation>Ici, l’abandon précoce se joue comme un abandon tardif, car le croupier vérifie d’abord. Écrivez ESA ou ES10 pour qu’il échappe à un blackjack.</translation>
    </message>
</context>
<context>
    <name>SideBetWords</name>
    <message>
        <source>Pairs</source>
        <comment>a side bet</comment>
        <translation>Paires</translation>
    </message>
    <message>
        <source>Your first two cards have one rank.</source>
        <translation>Vos deux premières cartes ont le même rang.</translation>
    </message>
    <message>
        <source>Pair in one suit</source>
        <translation>Paire de même enseigne</translation>
    </message>
    <message>
        <source>Pair in one colour</source>
        <translation>Paire rouge ou noire</translation>
    </message>
    <message>
        <source>Mixed pair</source>
        <translation>Paire mixte</translation>
    </message>
    <message>
        <source>Poker</source>
        <comment>a side bet</comment>
        <translation>Poker</translation>
    </message>
    <message>
        <source>Your first two cards and the dealer&apos;s up card make a poker hand.</source>
        <translation>Vos deux premières cartes et celle du croupier font une main de poker.</translation>
    </message>
    <message>
        <source>Suited three of a kind</source>
        <translation>Brelan assorti</translation>
    </message>
    <message>
        <source>Straight flush</source>
        <translation>Quinte flush</translation>
    </message>
    <message>
        <source>Three of a kind</source>
        <translation>Brelan</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>Suite</translation>
    </message>
    <message>
        <source>Flush</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>Twenty</source>
        <comment>a side bet</comment>
        <translation>Vingt</translation>
    </message>
    <message>
        <source>Your first two cards make 20.</source>
        <translation>Vos deux premières cartes font 20.</translation>
    </message>
    <message>
        <source>Queens of hearts, dealer&apos;s blackjack</source>
        <translation>Dames de cœur, blackjack du croupier</translation>
    </message>
    <message>
        <source>Two queens of hearts</source>
        <translation>Deux dames de cœur</translation>
    </message>
    <message>
        <source>20 of one rank and suit</source>
        <translation>20 en cartes identiques</translation>
    </message>
    <message>
        <source>Suited 20</source>
        <translation>20 assorti</translation>
    </message>
    <message>
        <source>Any 20</source>
        <translation>Tout 20</translation>
    </message>
    <message>
        <source>Suited</source>
        <comment>a side bet</comment>
        <translation>Assorti</translation>
    </message>
    <message>
        <source>Your first two cards have one suit.</source>
        <translation>Vos deux premières cartes ont la même enseigne.</translation>
    </message>
    <message>
        <source>Suited king and queen</source>
        <translation>Roi et dame assortis</translation>
    </message>
    <message>
        <source>Any two of one suit</source>
        <translation>Deux cartes assorties</translation>
    </message>
    <message>
        <source>Mirror</source>
        <comment>a side bet</comment>
        <translation>Miroir</translation>
    </message>
    <message>
        <source>Each of your first two cards is paid if it has the up card&apos;s rank.</source>
        <translation>Chacune de vos deux cartes paie si elle a le rang de celle du croupier.</translation>
    </message>
    <message>
        <source>Suited match</source>
        <translation>Carte identique</translation>
    </message>
    <message>
        <source>Unsuited match</source>
        <translation>Même rang seul</translation>
    </message>
    <message numerus="yes">
        <source>Bust with %n cards</source>
        <translation>
            <numerusform>Saute en %n carte</numerusform>
            <numerusform>Saute en %n cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>Bust</source>
        <comment>a side bet</comment>
        <translation>Saute</translation>
    </message>
    <message>
        <source>The dealer goes over 21, and more cards pay more.</source>
        <translation>Le croupier dépasse 21&#xa0;; plus il a de cartes, plus cela paie.</translation>
    </message>
    <message>
        <source>Bust with 8 cards or more</source>
        <translation>Saute en 8 cartes ou plus</translation>
    </message>
    <message>
        <source>%1 to 1</source>
        <comment>odds</comment>
        <translation>%1 pour 1</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <comment>a hand, and its odds</comment>
        <translation>%1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Side bets %1</source>
        <comment>a gain follows</comment>
        <translation>Paris annexes %1</translation>
    </message>
</context>
<context>
    <name>SidePainting</name>
    <message>
        <source>FREE</source>
        <comment>on a token</comment>
        <translation>GRATIS</translation>
    </message>
</context>
<context>
    <name>SideSpots</name>
    <message>
        <source>Others</source>
        <comment>side bets</comment>
        <translation>Autres</translation>
    </message>
    <message>
        <source>Side</source>
        <comment>all of a seat&apos;s side bets, on one small spot</comment>
        <translation>Annexes</translation>
    </message>
</context>
<context>
    <name>SimulateCommand</name>
    <message>
        <source>How many to play, as in 1000000 or 2e8.</source>
        <translation>Combien en jouer, comme 1000000 ou 2e8.</translation>
    </message>
    <message>
        <source>The same text gives the same result, on any number of threads.</source>
        <translation>Le même texte donne le même résultat, quel que soit le nombre de threads.</translation>
    </message>
    <message>
        <source>How many play. Yours is the last seat.</source>
        <translation>Le nombre de joueurs. Vous avez la dernière place.</translation>
    </message>
    <message>
        <source>Plays many rounds, to measure what a way of playing and betting earns.</source>
        <translation>Joue de nombreuses manches, pour voir ce que donne une façon de jouer et de miser.</translation>
    </message>
    <message>
        <source>The default, and the most that are used, is one for each core.</source>
        <translation>Par défaut, et au maximum, un par cœur.</translation>
    </message>
    <message>
        <source>Stop once the gain in a round has this standard error, as in 0.0001.</source>
        <translation>S’arrêter quand le gain par manche atteint cette erreur type, comme 0.0001.</translation>
    </message>
    <message>
        <source>Leave the luck of the cards in the result. The same precision then takes about a hundred times the rounds.</source>
        <translation>Laisser le hasard des cartes dans le résultat. Il faut alors environ cent fois plus de manches.</translation>
    </message>
    <message>
        <source>--precision takes a number above 0, as in 0.0001, and not %1.</source>
        <translation>--precision attend un nombre supérieur à 0, comme 0.0001, et non %1.</translation>
    </message>
    <message>
        <source>The ramp bets %L1, and the table takes no more than %L2. It is played as given.</source>
        <translation>La rampe mise %L1, et la table n’accepte pas plus de %L2. Elle est jouée telle quelle.</translation>
    </message>
    <message>
        <source>--rounds is needed, or --precision, as in: holecard-cli simulate --rounds 1e7</source>
        <translation>--rounds est nécessaire, ou --precision, comme dans&#xa0;: holecard-cli simulate --rounds 1e7</translation>
    </message>
    <message>
        <source>Also give the SCORE with from 50% to 90% of the shoe dealt.</source>
        <translation>Donner aussi le SCORE pour 50&#xa0;% à 90&#xa0;% du sabot distribué.</translation>
    </message>
</context>
<context>
    <name>Spoken</name>
    <message>
        <source>%1.</source>
        <comment>makes a sentence of a few words</comment>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <comment>who, and their cards or their move</comment>
        <translation>%1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Total soft %1.</source>
        <translation>Total %1 souple.</translation>
    </message>
    <message>
        <source>Total %1.</source>
        <translation>Total %1.</translation>
    </message>
    <message>
        <source>%1, seat %2</source>
        <translation>%1, place %2</translation>
    </message>
    <message>
        <source>%1, hand %2</source>
        <translation>%1, main %2</translation>
    </message>
    <message>
        <source>The dealer turns over: %1.</source>
        <translation>Le croupier retourne&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Dealer</source>
        <translation>Croupier</translation>
    </message>
    <message>
        <source>Turn: %1.</source>
        <translation>À jouer&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The dealer shows: %1.</source>
        <translation>Le croupier montre&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Choose: %1.</source>
        <translation>Choisissez&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1: bankroll %2.</source>
        <translation>%1&#xa0;: capital %2.</translation>
    </message>
    <message>
        <source>ace</source>
        <translation>as</translation>
    </message>
    <message>
        <source>two</source>
        <translation>deux</translation>
    </message>
    <message>
        <source>three</source>
        <translation>trois</translation>
    </message>
    <message>
        <source>four</source>
        <translation>quatre</translation>
    </message>
    <message>
        <source>five</source>
        <translation>cinq</translation>
    </message>
    <message>
        <source>six</source>
        <translation>six</translation>
    </message>
    <message>
        <source>seven</source>
        <translation>sept</translation>
    </message>
    <message>
        <source>eight</source>
        <translation>huit</translation>
    </message>
    <message>
        <source>nine</source>
        <translation>neuf</translation>
    </message>
    <message>
        <source>ten</source>
        <translation>dix</translation>
    </message>
    <message>
        <source>jack</source>
        <translation>valet</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>dame</translation>
    </message>
    <message>
        <source>king</source>
        <translation>roi</translation>
    </message>
    <message>
        <source>%1 of spades</source>
        <translation>%1 de pique</translation>
    </message>
    <message>
        <source>%1 of hearts</source>
        <translation>%1 de cœur</translation>
    </message>
    <message>
        <source>%1 of diamonds</source>
        <translation>%1 de carreau</translation>
    </message>
    <message>
        <source>%1 of clubs</source>
        <translation>%1 de trèfle</translation>
    </message>
    <message>
        <source>face-down card</source>
        <translation>carte face cachée</translation>
    </message>
    <message>
        <source>Bet %1.</source>
        <comment>a noun</comment>
        <translation>Mise %1.</translation>
    </message>
    <message>
        <source>Next bet %1.</source>
        <translation>Prochaine mise %1.</translation>
    </message>
    <message>
        <source>%1: next bet %2.</source>
        <translation>%1&#xa0;: prochaine mise %2.</translation>
    </message>
    <message>
        <source>The shoe has infinite decks.</source>
        <translation>Le sabot a une infinité de jeux.</translation>
    </message>
    <message>
        <source>Cards in the shoe: %1. Discards: %2.</source>
        <translation>Cartes dans le sabot&#xa0;: %1. Défausse&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The cut card is out.</source>
        <translation>La carte d’arrêt est sortie.</translation>
    </message>
    <message>
        <source>The dealer&apos;s bank: %1.</source>
        <translation>Banque du croupier&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The dealer peeks.</source>
        <translation>Le croupier vérifie.</translation>
    </message>
    <message>
        <source>The dealer shuffles.</source>
        <translation>Le croupier mélange.</translation>
    </message>
    <message>
        <source>%1: bet %2.</source>
        <comment>a noun</comment>
        <translation>%1&#xa0;: mise %2.</translation>
    </message>
    <message>
        <source>Free bet %1.</source>
        <translation>Mise offerte %1.</translation>
    </message>
</context>
<context>
    <name>StandInRows</name>
    <message>
        <source>Unknown player %1</source>
        <translation>Joueur inconnu %1</translation>
    </message>
</context>
<context>
    <name>StoreWords</name>
    <message>
        <source>Another copy of Holecard is playing the game in %1. Close that one first, or give this one another folder with --data-dir.</source>
        <translation>Une autre instance de Holecard joue la partie dans %1. Fermez-la d’abord, ou donnez un autre dossier à celle-ci avec --data-dir.</translation>
    </message>
    <message>
        <source>The game in %1 was saved by a newer Holecard, and has been left as it is. Use that version, or give this one another folder with --data-dir.</source>
        <translation>La partie dans %1 a été enregistrée par un Holecard plus récent, et a été laissée intacte. Utilisez cette version-là, ou donnez un autre dossier à celle-ci avec --data-dir.</translation>
    </message>
    <message>
        <source>The saved game in %1 is damaged.</source>
        <translation>La partie enregistrée dans %1 est endommagée.</translation>
    </message>
    <message>
        <source>The saved game in %1 cannot be read: %2.</source>
        <translation>La partie enregistrée dans %1 est illisible&#xa0;: %2.</translation>
    </message>
    <message>
        <source>This game is not being saved in %1: %2. Play goes on, and each move tries again.</source>
        <translation>Cette partie n’est pas enregistrée dans %1&#xa0;: %2. Le jeu continue, avec un nouvel essai à chaque coup.</translation>
    </message>
    <message>
        <source>Nothing in it could be read.</source>
        <translation>Rien n’a pu y être lu.</translation>
    </message>
    <message>
        <source>Round %1 could not be read.</source>
        <translation>La manche %1 n’a pas pu être lue.</translation>
    </message>
    <message>
        <source>Rounds %1 could not be read, %L2 in all.</source>
        <translation>Les manches %1 n’ont pas pu être lues, soit %L2 en tout.</translation>
    </message>
    <message>
        <source>The end of the history could not be read, and how many rounds it held is not known.</source>
        <translation>La fin de l’historique n’a pas pu être lue, et on ignore combien de manches elle contenait.</translation>
    </message>
    <message>
        <source>More rounds may be lost from the end of the history.</source>
        <translation>D’autres manches sont peut-être perdues à la fin de l’historique.</translation>
    </message>
    <message>
        <source>The last moves are missing, so the game and the chips are as they were before them.</source>
        <translation>Les derniers coups manquent&#xa0;: la partie et les jetons sont donc tels qu’avant ces coups.</translation>
    </message>
    <message>
        <source>The log beside the file was written for another file, as when a copy is put back by hand, so the moves in it have been left out.</source>
        <translation>Le journal voisin du fichier a été écrit pour un autre fichier, comme lorsqu’une copie est remise à la main&#xa0;: ses coups ont donc été ignorés.</translation>
    </message>
    <message>
        <source>The log beside the file could not be matched to it. If the file was put back by hand, the rounds and the chips may be those of the game that it replaced.</source>
        <translation>Le journal voisin du fichier n’a pas pu lui être associé. Si le fichier a été remis à la main, les manches et les jetons sont peut-être ceux de la partie qu’il a remplacée.</translation>
    </message>
    <message>
        <source>Players whose names could not be read are now called %1.</source>
        <translation>Les joueurs dont le nom était illisible s’appellent maintenant %1.</translation>
    </message>
    <message>
        <source>The game in progress is lost, with any bets on the table, and a new one has begun.</source>
        <translation>La partie en cours est perdue, avec les mises sur la table, et une nouvelle a commencé.</translation>
    </message>
    <message>
        <source>The chips of %1 are as they were after their last round in the history.</source>
        <translation>Pour %1, les jetons sont ceux de la dernière manche figurant dans l’historique.</translation>
    </message>
    <message>
        <source>The chips of %1 have gone back to what they were before the last deal.</source>
        <translation>Pour %1, les jetons sont revenus à leur état d’avant la dernière distribution.</translation>
    </message>
    <message>
        <source>Any chips of %1 are lost.</source>
        <translation>Pour %1, les jetons éventuels sont perdus.</translation>
    </message>
    <message>
        <source>Players who are not seated may be lost, with their chips.</source>
        <translation>Les joueurs absents de la table sont peut-être perdus, avec leurs jetons.</translation>
    </message>
    <message>
        <source>Games whose undealt cards can no longer be shown: %L1.</source>
        <translation>Parties dont les cartes non distribuées ne peuvent plus être montrées&#xa0;: %L1.</translation>
    </message>
    <message>
        <source>Games that may have been practice now count as real, with their chips.</source>
        <translation>Des parties qui étaient peut-être des essais comptent désormais, avec leurs jetons.</translation>
    </message>
    <message>
        <source>Settings, kept tables and drill results that could not be read are lost.</source>
        <translation>Les réglages, tables gardées et résultats d’exercices illisibles sont perdus.</translation>
    </message>
    <message>
        <source>Holecard cannot use the saved game in %1, and has left it as it is: %2.</source>
        <translation>Holecard ne peut pas utiliser la partie enregistrée dans %1, et l’a laissée intacte&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The saved data was damaged, and is kept as %1.</source>
        <translation>Les données enregistrées étaient endommagées, et sont conservées sous %1.</translation>
    </message>
    <message>
        <source>Rounds recovered: %L1.</source>
        <translation>Manches récupérées&#xa0;: %L1.</translation>
    </message>
    <message>
        <source>The later rounds have moved up to close the gap.</source>
        <translation>Les manches suivantes ont été décalées pour combler le vide.</translation>
    </message>
    <message>
        <source>All of it has been recovered, and nothing is lost.</source>
        <translation>Tout a été récupéré, et rien n’est perdu.</translation>
    </message>
    <message>
        <source>Everything else has been recovered.</source>
        <translation>Tout le reste a été récupéré.</translation>
    </message>
    <message>
        <source>Rounds listed: %L1.</source>
        <translation>Manches listées&#xa0;: %L1.</translation>
    </message>
    <message>
        <source>Every round could still be read.</source>
        <translation>Toutes les manches ont tout de même pu être lues.</translation>
    </message>
    <message>
        <source>It has been left as it is.</source>
        <translation>Elle a été laissée en l’état.</translation>
    </message>
    <message>
        <source>Backed up as %1.</source>
        <translation>Sauvegarde créée&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Nothing was written to %1, because the saved game is damaged.</source>
        <translation>Rien n’a été écrit dans %1, car la partie enregistrée est endommagée.</translation>
    </message>
    <message>
        <source>Nothing was written to %1: %2.</source>
        <translation>Rien n’a été écrit dans %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 has a game with %2.</source>
        <translation>%1 contient une partie avec %2.</translation>
    </message>
    <message>
        <source>No round has been played in it.</source>
        <translation>Aucune manche n’y a été jouée.</translation>
    </message>
    <message>
        <source>Its history ends with round %L1, on %2.</source>
        <translation>Son historique finit à la manche %L1, le %2.</translation>
    </message>
    <message>
        <source>The backup has been restored. The game that it replaced is kept as %1.</source>
        <translation>La sauvegarde a été restaurée. La partie qu’elle remplace est conservée sous %1.</translation>
    </message>
    <message>
        <source>%1 is not a Holecard backup.</source>
        <translation>%1 n’est pas une sauvegarde Holecard.</translation>
    </message>
    <message>
        <source>%1 was saved by a newer Holecard.</source>
        <translation>%1 a été enregistré par un Holecard plus récent.</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 est endommagé.</translation>
    </message>
    <message>
        <source>Another copy of Holecard has taken the folder over.</source>
        <translation>Une autre instance de Holecard a repris le dossier.</translation>
    </message>
    <message>
        <source>%1 cannot be restored: %2.</source>
        <translation>Impossible de restaurer %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Nothing has been changed.</source>
        <translation>Rien n’a été modifié.</translation>
    </message>
</context>
<context>
    <name>SystemCommand</name>
    <message>
        <source>Measures a counting system under a table&apos;s rules.</source>
        <translation>Mesure un système de comptage selon les règles d’une table.</translation>
    </message>
</context>
<context>
    <name>SystemWords</name>
    <message>
        <source>Betting correlation</source>
        <translation>Corrélation de mise</translation>
    </message>
    <message>
        <source>Playing efficiency</source>
        <translation>Efficacité de jeu</translation>
    </message>
    <message>
        <source>Insurance correlation</source>
        <translation>Corrélation d’assurance</translation>
    </message>
    <message>
        <source>Effects of removal: what you gain, in percent, when that card leaves one deck.</source>
        <translation>Effets de retrait&#xa0;: ce que vous gagnez, en pour cent, quand cette carte quitte un jeu.</translation>
    </message>
</context>
<context>
    <name>TableWords</name>
    <message>
        <source>Infinite decks</source>
        <translation>Jeux infinis</translation>
    </message>
    <message>
        <source>One deck</source>
        <translation>Un jeu</translation>
    </message>
    <message numerus="yes">
        <source>%n decks</source>
        <translation>
            <numerusform>%n jeu</numerusform>
            <numerusform>%n jeux</numerusform>
        </translation>
    </message>
    <message>
        <source>Vegas Strip</source>
        <translation>Vegas Strip</translation>
    </message>
    <message>
        <source>Six Deck</source>
        <translation>Six jeux</translation>
    </message>
    <message>
        <source>Atlantic City</source>
        <translation>Atlantic City</translation>
    </message>
    <message>
        <source>Downtown</source>
        <translation>Downtown</translation>
    </message>
    <message>
        <source>Single Deck</source>
        <translation>Jeu unique</translation>
    </message>
    <message>
        <source>European</source>
        <translation>Européen</translation>
    </message>
    <message>
        <source>Simple</source>
        <translation>Simple</translation>
    </message>
    <message>
        <source>Aces Low</source>
        <translation>Petits as</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Sans fin</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>Soirée</translation>
    </message>
    <message>
        <source>The classic game: six decks, and blackjack pays 3 to 2</source>
        <translation>Le classique&#xa0;: six jeux, et le blackjack paie 3 pour 2</translation>
    </message>
    <message>
        <source>As on the Strip, but the dealer hits a soft 17</source>
        <translation>Comme au Strip, mais le croupier tire à 17 souple</translation>
    </message>
    <message>
        <source>Eight decks, and you may surrender a poor hand</source>
        <translation>Huit jeux, et l’abandon est permis</translation>
    </message>
    <message>
        <source>Two decks, and the dealer hits a soft 17</source>
        <translation>Deux jeux&#xa0;; le croupier tire à 17 souple</translation>
    </message>
    <message>
        <source>One deck, but blackjack pays only 6 to 5</source>
        <translation>Un jeu, mais le blackjack paie 6 pour 5</translation>
    </message>
    <message>
        <source>No hole card, and you double only on 9 to 11</source>
        <translation>Sans carte cachée&#xa0;; on ne double que de 9 à 11</translation>
    </message>
    <message>
        <source>Just hit or stand, with no chips: closest to 21 wins</source>
        <translation>Tirer ou rester, sans jetons&#xa0;: approchez-vous de 21</translation>
    </message>
    <message>
        <source>No chips; an ace is always 1, and you win ties</source>
        <translation>Sans jetons&#xa0;; l’as vaut 1, égalités pour vous</translation>
    </message>
    <message>
        <source>No chips and no shuffling: any card can always come</source>
        <translation>Ni jetons ni mélange&#xa0;: toute carte peut sortir</translation>
    </message>
    <message>
        <source>A match for chips: break the dealer&apos;s bank to win</source>
        <translation>Un match à jetons&#xa0;: faites sauter la banque</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Règles maison</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Essai</translation>
    </message>
    <message>
        <source>Bets %L1 to %L2</source>
        <translation>Mises de %L1 à %L2</translation>
    </message>
    <message>
        <source>No bets</source>
        <translation>Sans mise</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <comment>odds</comment>
        <translation>%1 pour %2</translation>
    </message>
    <message>
        <source>Shuffled after each round</source>
        <translation>Mélange à chaque manche</translation>
    </message>
    <message>
        <source>Shuffled after %1%</source>
        <translation>Mélange après %1&#xa0;%</translation>
    </message>
    <message>
        <source>Dealer hits soft 17</source>
        <translation>Croupier tire à 17 souple</translation>
    </message>
    <message>
        <source>Dealer stands on soft 17</source>
        <translation>Croupier reste à 17 souple</translation>
    </message>
    <message>
        <source>Aces count 1</source>
        <translation>L’as vaut 1</translation>
    </message>
    <message>
        <source>No hole card</source>
        <translation>Sans carte cachée</translation>
    </message>
    <message>
        <source>Dealer peeks</source>
        <translation>Croupier vérifie</translation>
    </message>
    <message>
        <source>No peek</source>
        <translation>Ne vérifie pas</translation>
    </message>
    <message>
        <source>Blackjack pays %1</source>
        <translation>Blackjack payé %1</translation>
    </message>
    <message>
        <source>No blackjacks</source>
        <translation>Sans blackjack</translation>
    </message>
    <message>
        <source>Players win ties</source>
        <translation>Égalités au joueur</translation>
    </message>
    <message>
        <source>Dealer wins ties</source>
        <translation>Égalités au croupier</translation>
    </message>
    <message>
        <source>Double on %1 to %2</source>
        <translation>Double de %1 à %2</translation>
    </message>
    <message>
        <source>No doubling</source>
        <translation>Sans double</translation>
    </message>
    <message>
        <source>Double on any two cards</source>
        <translation>Double sur tout total</translation>
    </message>
    <message>
        <source>No splitting</source>
        <translation>Sans séparation</translation>
    </message>
    <message numerus="yes">
        <source>Split to %n hands</source>
        <translation>
            <numerusform>Séparation en %n main</numerusform>
            <numerusform>Séparation en %n mains</numerusform>
        </translation>
    </message>
    <message>
        <source>Double after a split</source>
        <translation>Double après séparation</translation>
    </message>
    <message>
        <source>No double after a split</source>
        <translation>Pas de double après séparation</translation>
    </message>
    <message>
        <source>Resplit aces</source>
        <translation>Reséparer les as</translation>
    </message>
    <message>
        <source>Hit split aces</source>
        <translation>Tirer sur as séparés</translation>
    </message>
    <message>
        <source>Early surrender</source>
        <translation>Abandon précoce</translation>
    </message>
    <message>
        <source>Late surrender</source>
        <translation>Abandon tardif</translation>
    </message>
    <message>
        <source>No insurance</source>
        <translation>Sans assurance</translation>
    </message>
    <message>
        <source>%1-card Charlie</source>
        <translation>Charlie à %1 cartes</translation>
    </message>
    <message>
        <source>A match</source>
        <translation>Un match</translation>
    </message>
    <message>
        <source>Bets of %L1</source>
        <translation>Mises de %L1</translation>
    </message>
    <message>
        <source>Both cards face up</source>
        <translation>Deux cartes visibles</translation>
    </message>
    <message>
        <source>Early surrender not against an ace</source>
        <translation>Abandon précoce sauf contre un as</translation>
    </message>
    <message>
        <source>Early surrender against any card</source>
        <translation>Abandon précoce contre toute carte</translation>
    </message>
    <message>
        <source>No tens</source>
        <translation>Sans 10</translation>
    </message>
    <message>
        <source>Burn one card</source>
        <translation>Une carte brûlée</translation>
    </message>
    <message numerus="yes">
        <source>Burn %n cards</source>
        <translation>
            <numerusform>%n carte brûlée</numerusform>
            <numerusform>%n cartes brûlées</numerusform>
        </translation>
    </message>
    <message>
        <source>Opening bets only</source>
        <translation>Mises initiales seules</translation>
    </message>
    <message>
        <source>Blackjack always wins</source>
        <translation>Blackjack gagne toujours</translation>
    </message>
    <message>
        <source>21 always wins</source>
        <translation>21 gagne toujours</translation>
    </message>
    <message>
        <source>Bonuses for 21</source>
        <translation>Bonus pour 21</translation>
    </message>
    <message>
        <source>Double after a hit</source>
        <translation>Double après tirage</translation>
    </message>
    <message>
        <source>Redouble once</source>
        <translation>Redoubler une fois</translation>
    </message>
    <message>
        <source>Redouble twice</source>
        <translation>Redoubler deux fois</translation>
    </message>
    <message>
        <source>Rescue a double</source>
        <translation>Sauver un double</translation>
    </message>
    <message>
        <source>Dealer&apos;s 22 pushes</source>
        <translation>Croupier à 22&#xa0;: égalité</translation>
    </message>
    <message>
        <source>Free doubles and splits</source>
        <translation>Doubler, séparer gratis</translation>
    </message>
    <message>
        <source>Swap second cards</source>
        <translation>Échange de la 2e carte</translation>
    </message>
    <message>
        <source>Side bets: %1</source>
        <translation>Paris annexes&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 pays: %2</source>
        <translation>%1 paie&#xa0;: %2</translation>
    </message>
    <message>
        <source>Largest side bet: %1</source>
        <translation>Pari annexe max.&#xa0;: %1</translation>
    </message>
    <message>
        <source>Spanish</source>
        <translation>Espagnol</translation>
    </message>
    <message>
        <source>Free Double</source>
        <translation>Double offert</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Échange</translation>
    </message>
    <message>
        <source>Double Exposure</source>
        <translation>Cartes sur table</translation>
    </message>
    <message>
        <source>London</source>
        <translation>Londres</translation>
    </message>
    <message>
        <source>No tens, but 21 always wins and may pay a bonus</source>
        <translation>Sans 10, mais 21 gagne toujours, parfois avec bonus</translation>
    </message>
    <message>
        <source>The house pays for doubles and splits; 22 pushes</source>
        <translation>Doubles et séparations offerts&#xa0;; 22 fait égalité</translation>
    </message>
    <message>
        <source>Two hands, and you may swap their second cards</source>
        <translation>Deux mains, qui peuvent échanger leur 2e carte</translation>
    </message>
    <message>
        <source>Both the dealer&apos;s cards are face up, but ties lose</source>
        <translation>Le croupier montre tout, mais gagne les égalités</translation>
    </message>
    <message>
        <source>No hole card, and side bets on pairs and poker hands</source>
        <translation>Sans carte cachée&#xa0;; paris annexes Paires et Poker</translation>
    </message>
    <message>
        <source>Bets %L1 and up</source>
        <translation>Mises de %L1 et plus</translation>
    </message>
</context>
<context>
    <name>TagsText</name>
    <message>
        <source>A tag may be from -%1 to %1.</source>
        <translation>Une valeur peut aller de -%1 à %1.</translation>
    </message>
    <message>
        <source>The tags are all the same, so the count would tell you nothing.</source>
        <translation>Les valeurs sont toutes égales, donc elles n’apprennent rien.</translation>
    </message>
    <message>
        <source>The tags add up to %1 over a deck, and may come to no more than %2 either way. The last is for all sixteen tens.</source>
        <translation>Les valeurs totalisent %1 sur un jeu, et ne doivent pas dépasser %2 dans un sens ou dans l’autre. La dernière vaut pour les seize cartes valant 10.</translation>
    </message>
    <message>
        <source>The tags must count low cards above tens and aces, so that a high count is a good one.</source>
        <translation>Les cartes basses doivent compter plus que les 10 et les as, pour qu’un compte élevé soit favorable.</translation>
    </message>
    <message>
        <source>The tag %1 is not a whole number or a half, such as -1 or 0.5.</source>
        <translation>La valeur %1 n’est ni un entier ni un demi, comme -1 ou 0.5.</translation>
    </message>
    <message>
        <source>%1 is given two different tags.</source>
        <translation>%1 reçoit deux valeurs différentes.</translation>
    </message>
    <message>
        <source>These tags are read from A to T, as %1. Read from 2 to A they would be %2; if you mean that, give its name.</source>
        <translation>Ces valeurs sont lues de A à T, ce qui donne %1. Lues de 2 à A, elles donneraient %2&#xa0;; si c’est votre intention, indiquez son nom.</translation>
    </message>
    <message>
        <source>These tags are read from 2 to A, as %1. Read from A to T they would be %2; if you mean that, give its name.</source>
        <translation>Ces valeurs sont lues de 2 à A, ce qui donne %1. Lues de A à T, elles donneraient %2&#xa0;; si c’est votre intention, indiquez son nom.</translation>
    </message>
    <message>
        <source>%1 is no counting system. Give one of %2; ten tags, for A, 2 to 9 and T; or tags with their ranks, as in %3.</source>
        <translation>%1 n’est pas un système de comptage. Indiquez un nom parmi %2&#xa0;; dix valeurs, pour A, 2 à 9 et T&#xa0;; ou des valeurs avec leurs rangs, comme dans %3.</translation>
    </message>
    <message>
        <source>%1 is no counting system. Give one of %2; ten tags, for 2 to 9, T and A; or tags with their ranks, as in %3.</source>
        <translation>%1 n’est pas un système de comptage. Indiquez un nom parmi %2&#xa0;; dix valeurs, pour 2 à 9, T et A&#xa0;; ou des valeurs avec leurs rangs, comme dans %3.</translation>
    </message>
    <message>
        <source>Only Red 7 tells the sevens by their colour, and these are not its tags.</source>
        <translation>Seul Red 7 distingue les 7 rouges des noirs, et ce ne sont pas ses valeurs.</translation>
    </message>
</context>
<context>
    <name>TermNeighbours</name>
    <message>
        <source>%1 could mean with %2 or without it. Put a comma between the rules, and &quot;no&quot; before each one that the table lacks.</source>
        <translation>%1 peut signifier avec ou sans %2. Séparez les règles par une virgule, et mettez &quot;no&quot; devant chacune de celles que la table n’a pas.</translation>
    </message>
    <message>
        <source>%1 could be the payout of %2 or of a blackjack. Only a blackjack&apos;s can be changed, as in %3.</source>
        <translation>%1 peut être le paiement de %2 ou celui d’un blackjack. Seul celui du blackjack peut être changé, comme dans %3.</translation>
    </message>
</context>
<context>
    <name>TerminalOutput</name>
    <message>
        <source>The cut card is out: this is the last round of the shoe.</source>
        <translation>La carte d’arrêt est sortie&#xa0;: c’est la dernière manche du sabot.</translation>
    </message>
    <message>
        <source>The shoe ran out, so the dealer shuffled and went on.</source>
        <translation>Le sabot était vide, alors le croupier a mélangé et continué.</translation>
    </message>
    <message>
        <source>The dealer shuffles for the next round.</source>
        <translation>Le croupier mélange pour la manche suivante.</translation>
    </message>
    <message>
        <source>Type &quot;help&quot; for the commands, or &quot;quit&quot; to leave.</source>
        <translation>Tapez «&#xa0;help&#xa0;» pour les commandes, ou «&#xa0;quit&#xa0;» pour partir.</translation>
    </message>
    <message>
        <source>One bet for each seat, or 0 to sit out. With none, the last bets repeat.</source>
        <translation>Une mise par place, 0 pour passer. Seul, rejoue les mêmes mises.</translation>
    </message>
    <message>
        <source>Take a card.</source>
        <translation>Prendre une carte.</translation>
    </message>
    <message>
        <source>Keep your cards.</source>
        <translation>Garder vos cartes.</translation>
    </message>
    <message>
        <source>Double the bet, and take exactly one card.</source>
        <translation>Doubler la mise et prendre une seule carte.</translation>
    </message>
    <message>
        <source>Play a pair as two hands.</source>
        <translation>Jouer une paire en deux mains.</translation>
    </message>
    <message>
        <source>Give up, for half the bet.</source>
        <translation>Abandonner, pour la moitié de la mise.</translation>
    </message>
    <message>
        <source>Take insurance, or even money.</source>
        <translation>Prendre l’assurance, ou le paiement 1 pour 1.</translation>
    </message>
    <message>
        <source>Refuse it.</source>
        <translation>Refuser.</translation>
    </message>
    <message>
        <source>Start a new game at this table.</source>
        <translation>Commencer une nouvelle partie à cette table.</translation>
    </message>
    <message>
        <source>Leave.</source>
        <translation>Partir.</translation>
    </message>
    <message>
        <source>&quot;holecard-cli rules&quot; explains how to play.</source>
        <translation>«&#xa0;holecard-cli rules&#xa0;» explique comment jouer.</translation>
    </message>
    <message>
        <source>Thanks for playing.</source>
        <translation>Merci d’avoir joué.</translation>
    </message>
    <message>
        <source>&quot;new&quot; starts a new game</source>
        <translation>«&#xa0;new&#xa0;» lance une nouvelle partie</translation>
    </message>
    <message>
        <source>Type a bet</source>
        <translation>Tapez une mise</translation>
    </message>
    <message>
        <source>Type a bet, or &quot;deal&quot; to bet %1</source>
        <translation>Tapez une mise, ou «&#xa0;deal&#xa0;» pour miser %1</translation>
    </message>
    <message>
        <source>Type &quot;deal&quot;</source>
        <translation>Tapez «&#xa0;deal&#xa0;»</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Manche %1 sur %2</translation>
    </message>
    <message>
        <source>This game has no score: only the first try at today or a past day has one.</source>
        <translation>Cette partie n’a pas de score&#xa0;: seul le premier essai du jour, ou d’un jour passé, en a un.</translation>
    </message>
    <message>
        <source>Your chips: %1. The coach&apos;s, from the same cards: %2.</source>
        <translation>Vos jetons&#xa0;: %1. Ceux du coach, avec les mêmes cartes&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Exchange the second cards of your two hands.</source>
        <translation>Échanger les deuxièmes cartes de vos deux mains.</translation>
    </message>
    <message>
        <source>Leave them as they are.</source>
        <translation>Les laisser telles quelles.</translation>
    </message>
    <message>
        <source>A side bet for each seat, 0 for none. It stays down.</source>
        <translation>Un pari annexe par place, 0 pour aucun. Il est reconduit.</translation>
    </message>
</context>
<context>
    <name>TextFile</name>
    <message>
        <source>%1 is a folder, not a file.</source>
        <translation>%1 est un dossier, pas un fichier.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>Impossible de lire %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 is too large. The limit is %2.</source>
        <translation>%1 est trop volumineux. La limite est de %2.</translation>
    </message>
</context>
<context>
    <name>TypedFields</name>
    <message>
        <source>%1 is not a whole number from %2 to %3.</source>
        <translation>%1 n’est pas un nombre entier de %2 à %3.</translation>
    </message>
</context>
<context>
    <name>Usage</name>
    <message>
        <source>Show this help.</source>
        <translation>Afficher cette aide.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Afficher la version.</translation>
    </message>
    <message>
        <source>There is no option %1.</source>
        <translation>L’option %1 n’existe pas.</translation>
    </message>
    <message>
        <source>%1 The options are %2.</source>
        <translation>%1 Les options sont %2.</translation>
    </message>
    <message>
        <source>Usage: %1 [options]</source>
        <translation>Utilisation&#xa0;: %1 [options]</translation>
    </message>
    <message>
        <source>%1 is not an option. The options are %2. A value with spaces needs quotes.</source>
        <translation>%1 n’est pas une option. Les options sont %2. Une valeur avec des espaces se met entre guillemets.</translation>
    </message>
    <message>
        <source>--%1 can be given only once.</source>
        <translation>--%1 ne peut figurer qu’une fois.</translation>
    </message>
    <message>
        <source>Answer with one line of JSON.</source>
        <translation>Répondre en une ligne de JSON.</translation>
    </message>
    <message>
        <source>Cannot write to standard output.</source>
        <translation>Impossible d’écrire sur la sortie standard.</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Attention&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>holecard::ActionBar</name>
    <message>
        <source>Play Again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Yes, take %1</source>
        <translation>Oui, prendre %1</translation>
    </message>
    <message>
        <source>Yes, insure for %1</source>
        <translation>Oui, assurer pour %1</translation>
    </message>
    <message>
        <source>No, play it out</source>
        <translation>Non, continuer</translation>
    </message>
    <message>
        <source>No insurance</source>
        <translation>Sans assurance</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Conseil</translation>
    </message>
    <message>
        <source>Start again, with the chips that everyone sat down with.</source>
        <translation>Recommencer, avec les jetons que chacun avait en arrivant.</translation>
    </message>
    <message>
        <source>Ask the coach for the best play.</source>
        <translation>Demander le meilleur coup au coach.</translation>
    </message>
    <message>
        <source>Place Bet</source>
        <translation>Miser</translation>
    </message>
    <message>
        <source>The cards are dealt once everyone has placed a bet.</source>
        <translation>Les cartes sont distribuées quand tout le monde a misé.</translation>
    </message>
</context>
<context>
    <name>holecard::BackupFeature</name>
    <message>
        <source>&amp;Back Up…</source>
        <translation>&amp;Sauvegarder…</translation>
    </message>
    <message>
        <source>&amp;Restore…</source>
        <translation>&amp;Restaurer…</translation>
    </message>
</context>
<context>
    <name>holecard::BackupSheet</name>
    <message>
        <source>Back Up</source>
        <translation>Sauvegarder</translation>
    </message>
    <message>
        <source>A backup is one file with the game in play, everyone&apos;s chips, the history and the settings.</source>
        <translation>Une sauvegarde réunit en un fichier la partie en cours, les jetons de chacun, l’historique et les réglages.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Enregistrer…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Holecard backups (*.sqlite);;All files (*)</source>
        <translation>Sauvegardes Holecard (*.sqlite);;Tous les fichiers (*)</translation>
    </message>
</context>
<context>
    <name>holecard::BadgeCase</name>
    <message>
        <source>%1, earned. %2</source>
        <translation>%1, obtenu. %2</translation>
    </message>
    <message>
        <source>%1, not yet earned. %2</source>
        <translation>%1, pas encore obtenu. %2</translation>
    </message>
    <message>
        <source>Badges: %1 of %2</source>
        <translation>Badges&#xa0;: %1 sur %2</translation>
    </message>
</context>
<context>
    <name>holecard::BarButton</name>
    <message>
        <source>Key: %1</source>
        <translation>Touche&#xa0;: %1</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Ajouter %1</translation>
    </message>
</context>
<context>
    <name>holecard::BasicCardScreen</name>
    <message>
        <source>Print it, cut it out and fold it in three. It is for six decks, and is nearly right at any table that pays 3 to 2.</source>
        <translation>Imprimez-le, découpez-le et pliez-le en trois. Prévu pour six jeux, il est presque exact à toute table qui paie 3 pour 2.</translation>
    </message>
    <message>
        <source>Basic strategy: %1</source>
        <translation>Stratégie de base&#xa0;: %1</translation>
    </message>
    <message>
        <source>Never take insurance. Where you may, surrender 16 (but not 8,8) against 9, 10 or A, and 15 against 10.</source>
        <translation>Ne prenez jamais l’assurance. Si possible, abandonnez 16 (sauf 8,8) contre 9, 10 ou A, et 15 contre 10.</translation>
    </message>
</context>
<context>
    <name>holecard::BetField</name>
    <message>
        <source>Bet</source>
        <translation>Mise</translation>
    </message>
    <message>
        <source>Type a bet: %1</source>
        <translation>Saisir une mise&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>holecard::BetPanel</name>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>×2</source>
        <translation>×2</translation>
    </message>
    <message>
        <source>Double the bet</source>
        <translation>Doubler la mise</translation>
    </message>
    <message>
        <source>Take back the last change to the bet.</source>
        <translation>Annuler le dernier changement de mise.</translation>
    </message>
    <message>
        <source>Take the whole bet off the circle.</source>
        <translation>Retirer toute la mise de la case.</translation>
    </message>
    <message>
        <source>Bet twice as much.</source>
        <translation>Miser le double.</translation>
    </message>
    <message>
        <source>Add %1 to the bet.</source>
        <translation>Ajouter %1 à la mise.</translation>
    </message>
    <message>
        <source>Type the bet, and press Return.</source>
        <translation>Saisissez la mise, puis appuyez sur Entrée.</translation>
    </message>
    <message>
        <source>Side bet %1.</source>
        <translation>Pari annexe %1.</translation>
    </message>
</context>
<context>
    <name>holecard::BoardView</name>
    <message>
        <source>Board</source>
        <translation>Grille</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>O</source>
        <translation>O</translation>
    </message>
    <message>
        <source>Cell %1: %2</source>
        <translation>Case %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>free</source>
        <translation>libre</translation>
    </message>
</context>
<context>
    <name>holecard::Calendar</name>
    <message>
        <source>The month before</source>
        <translation>Mois précédent</translation>
    </message>
    <message>
        <source>The month after</source>
        <translation>Mois suivant</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a month, and its year</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Score: %1 of %2</source>
        <translation>Score&#xa0;: %1 sur %2</translation>
    </message>
</context>
<context>
    <name>holecard::ChartPanel</name>
    <message>
        <source>Enlarge</source>
        <translation>Agrandir</translation>
    </message>
</context>
<context>
    <name>holecard::ChartScreen</name>
    <message>
        <source>basic-strategy</source>
        <translation>strategie-de-base</translation>
    </message>
</context>
<context>
    <name>holecard::ChartView</name>
    <message>
        <source>Strategy chart</source>
        <translation>Tableau de stratégie</translation>
    </message>
    <message>
        <source>My Index Plays</source>
        <translation>Mes déviations</translation>
    </message>
    <message>
        <source>Basic Strategy</source>
        <translation>Stratégie de base</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a hand, and what to do</comment>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Part of the chart</source>
        <translation>Partie du tableau</translation>
    </message>
</context>
<context>
    <name>holecard::CoachFeature</name>
    <message>
        <source>Strategy &amp;Chart</source>
        <translation>&amp;Tableau de stratégie</translation>
    </message>
    <message>
        <source>Grade against</source>
        <translation>Évaluer selon</translation>
    </message>
    <message>
        <source>Live &amp;Odds</source>
        <translation>&amp;Probas en direct</translation>
    </message>
    <message>
        <source>&amp;Explain My Mistakes</source>
        <translation>&amp;Expliquer mes erreurs</translation>
    </message>
    <message>
        <source>&amp;Warn Before a Mistake</source>
        <translation>&amp;Avertir avant une erreur</translation>
    </message>
    <message>
        <source>&amp;Basic Strategy</source>
        <translation>Stratégie de &amp;base</translation>
    </message>
    <message>
        <source>&amp;Perfect Play for the Cards Left</source>
        <translation>&amp;Jeu parfait selon les cartes restantes</translation>
    </message>
    <message>
        <source>My &amp;Index Plays</source>
        <translation>Mes &amp;déviations</translation>
    </message>
    <message>
        <source>&amp;Large Chart</source>
        <translation>&amp;Grand tableau</translation>
    </message>
</context>
<context>
    <name>holecard::ContestScreen</name>
    <message>
        <source>The bet is always %1. Deal when you are ready.</source>
        <translation>La mise est toujours de %1. Distribuez quand vous voulez.</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Manche %1 sur %2</translation>
    </message>
    <message>
        <source>See the Result</source>
        <translation>Voir le résultat</translation>
    </message>
    <message>
        <source>Last round</source>
        <translation>Dernière manche</translation>
    </message>
</context>
<context>
    <name>holecard::ContestsFeature</name>
    <message>
        <source>&amp;Daily Shoe</source>
        <translation>Sabot du &amp;jour</translation>
    </message>
    <message>
        <source>T&amp;our</source>
        <translation>&amp;Circuit</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Tournoi</translation>
    </message>
    <message>
        <source>Whoever has the white button bets first. The player with the most chips wins.</source>
        <translation>Le bouton blanc mise en premier. Qui a le plus de jetons gagne.</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Play It Again, Unscored</source>
        <translation>Rejouer sans score</translation>
    </message>
    <message>
        <source>Tour: %1</source>
        <translation>Circuit&#xa0;: %1</translation>
    </message>
    <message>
        <source>Next Stop</source>
        <translation>Étape suivante</translation>
    </message>
    <message>
        <source>The player with the most chips wins.</source>
        <translation>Qui a le plus de jetons gagne.</translation>
    </message>
</context>
<context>
    <name>holecard::CountQuestion</name>
    <message>
        <source>What Is the Count?</source>
        <translation>Quel est le compte&#xa0;?</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Facultatif</translation>
    </message>
    <message>
        <source>Running count</source>
        <translation>Compte courant</translation>
    </message>
    <message>
        <source>True count</source>
        <translation>Compte réel</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Vérifier</translation>
    </message>
    <message>
        <source>Type a number, such as 3 or -2.</source>
        <translation>Saisissez un nombre, comme 3 ou -2.</translation>
    </message>
    <message>
        <source>Right: the running count is %1.</source>
        <translation>Exact&#xa0;: le compte courant est %1.</translation>
    </message>
    <message>
        <source>No: the running count is %1.</source>
        <translation>Non&#xa0;: le compte courant est %1.</translation>
    </message>
    <message>
        <source>Aces seen</source>
        <translation>As vus</translation>
    </message>
    <message>
        <source>Aces seen: %1.</source>
        <translation>As vus&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The running count is %1, but your true count is wrong.</source>
        <translation>Le compte courant est bien %1, mais votre compte réel est faux.</translation>
    </message>
    <message>
        <source>The running count is %1, but your count of aces is wrong.</source>
        <translation>Le compte courant est bien %1, mais votre compte des as est faux.</translation>
    </message>
</context>
<context>
    <name>holecard::CountdownScreen</name>
    <message>
        <source>Count from 0 with %1: %2. Four cards are set aside.</source>
        <translation>Comptez depuis 0 en %1&#xa0;: %2. Quatre cartes sont écartées.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>Cards left: %1</source>
        <translation>Cartes restantes&#xa0;: %1</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>What is the running count?</source>
        <translation>Quel est le compte courant&#xa0;?</translation>
    </message>
    <message>
        <source>Right: %1, in %2 seconds.</source>
        <translation>Exact&#xa0;: %1, en %2 s.</translation>
    </message>
    <message>
        <source>No: it is %1. That took %2 seconds.</source>
        <translation>Non&#xa0;: c’est %1. Temps&#xa0;: %2 s.</translation>
    </message>
    <message>
        <source>These were set aside.</source>
        <translation>Voici les cartes écartées.</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Encore</translation>
    </message>
    <message>
        <source>Decks: %1</source>
        <translation>Jeux&#xa0;: %1</translation>
    </message>
    <message>
        <source>Cards at a time: %1</source>
        <translation>Cartes à la fois&#xa0;: %1</translation>
    </message>
    <message>
        <source>At my own pace</source>
        <translation>À mon rythme</translation>
    </message>
    <message>
        <source>Flashes of %1 s</source>
        <translation>Flashs de %1 s</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>Jeux</translation>
    </message>
    <message>
        <source>Cards at a time</source>
        <translation>Cartes à la fois</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Rythme</translation>
    </message>
    <message>
        <source>Count the aces too.</source>
        <translation>Comptez aussi les as.</translation>
    </message>
    <message>
        <source>Space turns the first cards, and starts the clock.</source>
        <translation>Espace retourne les premières cartes et lance le chrono.</translation>
    </message>
    <message>
        <source>How many aces were there?</source>
        <translation>Combien y avait-il d’as&#xa0;?</translation>
    </message>
    <message>
        <source>Aces: %1, and you said %2.</source>
        <translation>As&#xa0;: %1, et vous avez dit %2.</translation>
    </message>
</context>
<context>
    <name>holecard::CounterCardScreen</name>
    <message>
        <source>Your tags, bets and index plays for this table. Print it, cut it out and fold it in three.</source>
        <translation>Vos valeurs, mises et déviations pour cette table. Imprimez, découpez et pliez en trois.</translation>
    </message>
    <message>
        <source>Bets (%1): %2</source>
        <translation>Mises (%1)&#xa0;: %2</translation>
    </message>
    <message>
        <source>Count %1.</source>
        <translation>Comptez %1.</translation>
    </message>
</context>
<context>
    <name>holecard::CountingSheet</name>
    <message>
        <source>Counting System</source>
        <translation>Système de comptage</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Système</translation>
    </message>
    <message>
        <source>In one line</source>
        <translation>En une ligne</translation>
    </message>
    <message>
        <source>Exactly</source>
        <translation>Exactement</translation>
    </message>
    <message>
        <source>To a whole deck</source>
        <translation>Au jeu près</translation>
    </message>
    <message>
        <source>To a half deck</source>
        <translation>Au demi-jeu près</translation>
    </message>
    <message>
        <source>To a quarter deck</source>
        <translation>Au quart de jeu près</translation>
    </message>
    <message>
        <source>Floored: −1.5 is −2, and 1.5 is 1</source>
        <translation>Plancher&#xa0;: −1,5 fait −2 et 1,5 fait 1</translation>
    </message>
    <message>
        <source>Truncated: −1.5 is −1, and 1.5 is 1</source>
        <translation>Tronqué&#xa0;: −1,5 fait −1 et 1,5 fait 1</translation>
    </message>
    <message>
        <source>Rounded: −1.5 is −2, and 1.5 is 2</source>
        <translation>Arrondi&#xa0;: −1,5 fait −2 et 1,5 fait 2</translation>
    </message>
    <message>
        <source>Estimate decks left</source>
        <translation>Jeux restants estimés</translation>
    </message>
    <message>
        <source>The true count is</source>
        <translation>Le compte réel est</translation>
    </message>
    <message>
        <source>Tag of %1</source>
        <translation>Valeur de %1</translation>
    </message>
    <message>
        <source>%1 needs a number, such as -1 or 0.5.</source>
        <translation>Il faut un nombre pour %1, comme -1 ou 0,5.</translation>
    </message>
    <message>
        <source>Working them out…</source>
        <translation>Calcul en cours…</translation>
    </message>
    <message>
        <source>Effect of removal: %1</source>
        <translation>Effet de retrait&#xa0;: %1</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Valeurs</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Méthode</translation>
    </message>
    <message>
        <source>The system&apos;s own</source>
        <translation>Celui du système</translation>
    </message>
    <message>
        <source>Starting count</source>
        <translation>Compte de départ</translation>
    </message>
    <message>
        <source>Unbalanced systems use</source>
        <translation>Si déséquilibré, suivre</translation>
    </message>
    <message>
        <source>The running count</source>
        <translation>Le compte courant</translation>
    </message>
    <message>
        <source>A true count</source>
        <translation>Un compte réel</translation>
    </message>
    <message>
        <source>Aces</source>
        <translation>As</translation>
    </message>
    <message>
        <source>Only by their tag</source>
        <translation>Par leur seule valeur</translation>
    </message>
    <message>
        <source>Also in a side count, for bets</source>
        <translation>Aussi à part, pour les mises</translation>
    </message>
    <message>
        <source>Add each card&apos;s tag as you see it. That is the running count.</source>
        <translation>Ajoutez la valeur de chaque carte vue. C’est le compte courant.</translation>
    </message>
    <message>
        <source>A red seven counts +1, and a black one 0.</source>
        <translation>Un 7 rouge compte +1, et un 7 noir 0.</translation>
    </message>
</context>
<context>
    <name>holecard::CourseScreen</name>
    <message>
        <source>Lesson %1: done</source>
        <translation>Leçon %1&#xa0;: faite</translation>
    </message>
    <message>
        <source>Lesson %1</source>
        <translation>Leçon %1</translation>
    </message>
    <message>
        <source>To pass: %1 of %2</source>
        <translation>Requis&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Passed with %1 of %2</source>
        <translation>Réussi&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Your best: %1 of %2</source>
        <translation>Record&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Apprendre</translation>
    </message>
    <message>
        <source>Pocket Card</source>
        <translation>Mémo de poche</translation>
    </message>
    <message>
        <source>The chart, small enough to take along</source>
        <translation>Le tableau, en format de poche</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>À suivre</translation>
    </message>
    <message>
        <source>About half an hour, from your first card to counting</source>
        <translation>Une demi-heure environ, de la première carte au comptage</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>More Games</source>
        <translation>Variantes</translation>
    </message>
    <message>
        <source>What is different in each game</source>
        <translation>Ce qui change dans chaque variante</translation>
    </message>
</context>
<context>
    <name>holecard::DailyScreen</name>
    <message>
        <source>Daily Shoe</source>
        <translation>Sabot du jour</translation>
    </message>
    <message>
        <source>See the Result</source>
        <translation>Voir le résultat</translation>
    </message>
    <message>
        <source>Twenty rounds, with the same cards for everyone</source>
        <translation>Vingt manches, avec les mêmes cartes pour tous</translation>
    </message>
    <message>
        <source>You played %1 of the %2 rounds without a mistake.</source>
        <translation>Manches jouées sans erreur&#xa0;: %1 sur %2.</translation>
    </message>
    <message>
        <source>The score is for your decisions, and your first try counts.</source>
        <translation>Le score note vos décisions, et seul le premier essai compte.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Rounds played so far: %1 of %2.</source>
        <translation>Manches déjà jouées&#xa0;: %1 sur %2.</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>Continuer</translation>
    </message>
</context>
<context>
    <name>holecard::Dock</name>
    <message>
        <source>Chart</source>
        <translation>Tableau</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Probas</translation>
    </message>
</context>
<context>
    <name>holecard::DrillScreen</name>
    <message>
        <source>Hard Hands</source>
        <translation>Mains dures</translation>
    </message>
    <message>
        <source>Soft Hands</source>
        <translation>Mains souples</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paires</translation>
    </message>
    <message>
        <source>Count a Deck Down</source>
        <translation>Compter un jeu</translation>
    </message>
    <message>
        <source>Estimate the Decks</source>
        <translation>Estimer le bac</translation>
    </message>
    <message>
        <source>Index Plays</source>
        <translation>Déviations</translation>
    </message>
    <message>
        <source>My Progress</source>
        <translation>Mes progrès</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Vérifier</translation>
    </message>
    <message>
        <source>Type a number, such as 3, -2 or 1.5.</source>
        <translation>Saisissez un nombre, comme 3, -2 ou 1,5.</translation>
    </message>
    <message>
        <source>This set: %1 right of %2, and %3 to go.</source>
        <translation>Cette série&#xa0;: %1 sur %2, encore %3.</translation>
    </message>
    <message>
        <source>Last time: %1 of %2, in %3 s.</source>
        <translation>Dernière fois&#xa0;: %1 sur %2, en %3 s.</translation>
    </message>
    <message>
        <source>You know these. You are ready for the next drill.</source>
        <translation>C’est acquis. Vous pouvez passer à l’exercice suivant.</translation>
    </message>
    <message>
        <source>The ones that you missed will come back in the next set.</source>
        <translation>Celles que vous avez manquées reviendront à la prochaine série.</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Réussite</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>Seconds for each</source>
        <translation>Secondes chacune</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>Votre record</translation>
    </message>
    <message>
        <source>Another Set</source>
        <translation>Autre série</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Suite&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>holecard::EdgeLabel</name>
    <message>
        <source>What the best play loses on average off a fresh shoe, as a share of the opening bet.</source>
        <translation>Ce que le meilleur jeu perd en moyenne sur un sabot neuf, en part de la mise initiale.</translation>
    </message>
</context>
<context>
    <name>holecard::FairnessPage</name>
    <message>
        <source>Came up</source>
        <translation>Observé</translation>
    </message>
    <message>
        <source>Chance predicts</source>
        <translation>Attendu</translation>
    </message>
    <message>
        <source>Normal range</source>
        <translation>Plage normale</translation>
    </message>
    <message>
        <source>Aces</source>
        <translation>As</translation>
    </message>
    <message>
        <source>Twos</source>
        <translation>Deux</translation>
    </message>
    <message>
        <source>Threes</source>
        <translation>Trois</translation>
    </message>
    <message>
        <source>Fours</source>
        <translation>Quatre</translation>
    </message>
    <message>
        <source>Fives</source>
        <translation>Cinq</translation>
    </message>
    <message>
        <source>Sixes</source>
        <translation>Six</translation>
    </message>
    <message>
        <source>Sevens</source>
        <translation>Sept</translation>
    </message>
    <message>
        <source>Eights</source>
        <translation>Huit</translation>
    </message>
    <message>
        <source>Nines</source>
        <translation>Neuf</translation>
    </message>
    <message>
        <source>Tens</source>
        <translation>Dix</translation>
    </message>
    <message>
        <source>Jacks</source>
        <translation>Valets</translation>
    </message>
    <message>
        <source>Queens</source>
        <translation>Dames</translation>
    </message>
    <message>
        <source>Kings</source>
        <translation>Rois</translation>
    </message>
    <message>
        <source>Player blackjacks</source>
        <translation>Blackjacks joueurs</translation>
    </message>
    <message>
        <source>Dealer busts</source>
        <translation>Croupier sauté</translation>
    </message>
    <message>
        <source>normal</source>
        <translation>normal</translation>
    </message>
    <message>
        <source>Cards dealt: %L1. Counts in their normal range: %2 of %3. Fair cards put a count outside it about one time in twenty, so one or two often are. Chance is worked out card by card, from what was left in the shoe.</source>
        <translation>Cartes distribuées&#xa0;: %L1. Totaux dans leur plage normale&#xa0;: %2 sur %3. Sans trucage, un total en sort environ une fois sur vingt, donc un ou deux en sortent souvent. L’attendu est calculé carte par carte, d’après ce qui restait dans le sabot.</translation>
    </message>
    <message>
        <source>%L1 to %L2</source>
        <translation>%L1 à %L2</translation>
    </message>
    <message>
        <source>outside the normal range</source>
        <translation>hors plage normale</translation>
    </message>
</context>
<context>
    <name>holecard::FeltReader</name>
    <message>
        <source>The dealer has no blackjack, and takes the insurance.</source>
        <translation>Le croupier n’a pas de blackjack et ramasse l’assurance.</translation>
    </message>
</context>
<context>
    <name>holecard::FeltView</name>
    <message>
        <source>Table</source>
        <translation>Table</translation>
    </message>
</context>
<context>
    <name>holecard::FriendsSheet</name>
    <message>
        <source>Play with Friends</source>
        <translation>Jouer entre amis</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Tournoi</translation>
    </message>
    <message>
        <source>Open Game</source>
        <translation>Jeu libre</translation>
    </message>
    <message>
        <source>Party Match</source>
        <translation>Match Soirée</translation>
    </message>
    <message>
        <source>Equal chips</source>
        <translation>Jetons égaux</translation>
    </message>
    <message>
        <source>Rounds: %1</source>
        <translation>Manches&#xa0;: %1</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Go On with the Tournament</source>
        <translation>Reprendre le tournoi</translation>
    </message>
    <message>
        <source>A tournament needs two players or more, and one of them must be a person.</source>
        <translation>Un tournoi demande au moins deux joueurs, dont un humain.</translation>
    </message>
    <message>
        <source>Equal chips and a set number of rounds, and the most chips wins. Your own chips are not at stake.</source>
        <translation>Jetons égaux et nombre de manches fixé&#xa0;; qui a le plus de jetons gagne. Les vôtres ne sont pas en jeu.</translation>
    </message>
    <message>
        <source>Everyone plays with their own chips, for as long as they like.</source>
        <translation>Chacun joue avec ses propres jetons, aussi longtemps qu’il veut.</translation>
    </message>
    <message>
        <source>Play until the dealer&apos;s bank breaks or you do, and the largest gain wins.</source>
        <translation>Jouez jusqu’à la ruine de la banque ou la vôtre&#xa0;; le plus gros gain l’emporte.</translation>
    </message>
    <message>
        <source>A new tournament takes the place of the unfinished one.</source>
        <translation>Un nouveau tournoi remplace celui qui est en cours.</translation>
    </message>
</context>
<context>
    <name>holecard::HandDrillScreen</name>
    <message>
        <source>You have no index plays at this table. Choose them under Train.</source>
        <translation>Vous n’avez pas de déviations à cette table. Choisissez-les dans S’entraîner.</translation>
    </message>
    <message>
        <source>This table&apos;s rules have no such hands.</source>
        <translation>Les règles de cette table n’ont pas de telles mains.</translation>
    </message>
    <message>
        <source>%1 %2. What is your play?</source>
        <translation>%1 %2. Que jouez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>What does basic strategy say?</source>
        <translation>Que dit la stratégie de base&#xa0;?</translation>
    </message>
    <message>
        <source>Your last answer was right.</source>
        <translation>Votre dernière réponse était juste.</translation>
    </message>
    <message>
        <source>This one will come back.</source>
        <translation>Celle-ci reviendra.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
</context>
<context>
    <name>holecard::HelpFeature</name>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Comment jouer</translation>
    </message>
    <message>
        <source>&amp;About Holecard</source>
        <translation>À &amp;propos de Holecard</translation>
    </message>
    <message>
        <source>About Holecard</source>
        <translation>À propos de Holecard</translation>
    </message>
</context>
<context>
    <name>holecard::HelpScreen</name>
    <message>
        <source>How to Play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>Cette partie</translation>
    </message>
</context>
<context>
    <name>holecard::HistoryFeature</name>
    <message>
        <source>Past &amp;Rounds</source>
        <translation>&amp;Manches passées</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>&amp;Statistiques</translation>
    </message>
    <message>
        <source>&amp;Why Did I Lose?</source>
        <translation>D’où &amp;vient la perte&#xa0;?</translation>
    </message>
    <message>
        <source>&amp;Mistakes</source>
        <translation>&amp;Erreurs</translation>
    </message>
    <message>
        <source>&amp;Is It Rigged?</source>
        <translation>Est-ce &amp;truqué&#xa0;?</translation>
    </message>
    <message>
        <source>&amp;Finished Shoes</source>
        <translation>Sa&amp;bots terminés</translation>
    </message>
</context>
<context>
    <name>holecard::HistoryScreen</name>
    <message>
        <source>Exporting the history…</source>
        <translation>Export de l’historique…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Manches</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Stats</translation>
    </message>
    <message>
        <source>Why Did I Lose?</source>
        <translation>D’où vient la perte&#xa0;?</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Erreurs</translation>
    </message>
    <message>
        <source>Is It Rigged?</source>
        <translation>Est-ce truqué&#xa0;?</translation>
    </message>
    <message>
        <source>Shoes</source>
        <translation>Sabots</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>Export CSV…</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>Feuilles de calcul (*.csv)</translation>
    </message>
    <message>
        <source>holecard-history</source>
        <translation>holecard-historique</translation>
    </message>
</context>
<context>
    <name>holecard::HowToPlayPage</name>
    <message>
        <source>At the table</source>
        <translation>À la table</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Distribuer</translation>
    </message>
    <message>
        <source>Space or Return deals the bet that is down.</source>
        <translation>Espace ou Entrée distribue, avec la mise posée.</translation>
    </message>
    <message>
        <source>Space or Return deals.</source>
        <translation>Espace ou Entrée distribue.</translation>
    </message>
    <message>
        <source>Chips</source>
        <translation>Jetons</translation>
    </message>
    <message>
        <source>Click a chip, or press its digit, to add it. %1 undoes, %2 clears, %3 doubles the bet and %4 lets you type one. With several seats, click a circle or press Left or Right to choose whose bet it is.</source>
        <translation>Cliquez sur un jeton, ou tapez son chiffre, pour l’ajouter. %1 annule, %2 efface, %3 double la mise et %4 permet de la saisir. Avec plusieurs places, cliquez sur une case ou appuyez sur Gauche ou Droite pour choisir la mise à régler.</translation>
    </message>
    <message>
        <source>More seats</source>
        <translation>Autres places</translation>
    </message>
    <message>
        <source>Click an empty circle beside yours to play it too, up to three. Clear its bet to give it up.</source>
        <translation>Cliquez sur une case vide voisine pour la jouer aussi, jusqu’à trois. Effacez sa mise pour la quitter.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Conseil</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>A click or a key finishes an animation. The Game menu sets the speed.</source>
        <translation>Un clic ou une touche termine une animation. Le menu Jeu règle la vitesse.</translation>
    </message>
    <message>
        <source>Without sight</source>
        <translation>Sans la vue</translation>
    </message>
    <message>
        <source>A screen reader announces each card, turn and result. Tab goes through the buttons and then the hands, and %1 opens a log of all that was said.</source>
        <translation>Un lecteur d’écran annonce chaque carte, tour et résultat. Tab parcourt les boutons puis les mains, et %1 ouvre le journal de tout ce qui a été dit.</translation>
    </message>
    <message>
        <source>Hint, or %1, names the best play and says why. Chart and Odds open beside the felt, and the Coach menu adds a word on mistakes.</source>
        <translation>Conseil, ou %1, donne le meilleur coup et l’explique. Tableau et Probas s’ouvrent à côté du tapis, et le menu Coach ajoute un mot sur vos erreurs.</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>It has the other tables, the drills and your history. Escape goes back.</source>
        <translation>Vous y trouvez les autres tables, les exercices et votre historique. Échap revient en arrière.</translation>
    </message>
    <message>
        <source>Side bets</source>
        <translation>Paris annexes</translation>
    </message>
    <message>
        <source>Click a small circle, or press Up or Down, and then add chips to it. %1 lists them all.</source>
        <translation>Cliquez sur une petite case, ou appuyez sur Haut ou Bas, puis ajoutez-y des jetons. %1 les liste tous.</translation>
    </message>
</context>
<context>
    <name>holecard::IndexSheet</name>
    <message>
        <source>My Index Plays</source>
        <translation>Mes déviations</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Main</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Coup</translation>
    </message>
    <message>
        <source>My index</source>
        <translation>Mon indice</translation>
    </message>
    <message>
        <source>Calculated</source>
        <translation>Calculé</translation>
    </message>
    <message>
        <source>An index is the count at which a play changes. These are worked out for this table, the most valuable first. Tick those that you use, and click a gold number to change it.</source>
        <translation>Un indice est le compte auquel un coup change. Ceux-ci sont calculés pour cette table, les plus utiles d’abord. Cochez ceux que vous utilisez, et cliquez sur un nombre doré pour le modifier.</translation>
    </message>
    <message>
        <source>Keep only the most valuable</source>
        <translation>Ne garder que les plus utiles</translation>
    </message>
    <message>
        <source>Drop My Changes</source>
        <translation>Réinitialiser</translation>
    </message>
    <message>
        <source>Working them out…</source>
        <translation>Calcul en cours…</translation>
    </message>
    <message>
        <source>No count changes a play at this table.</source>
        <translation>Aucun compte ne change un coup à cette table.</translation>
    </message>
    <message>
        <source>%1 from</source>
        <translation>%1 dès</translation>
    </message>
    <message>
        <source>%1 below</source>
        <translation>%1 sous</translation>
    </message>
</context>
<context>
    <name>holecard::InputGuard</name>
    <message>
        <source>The game is over. Move the pointer away and back to play again.</source>
        <translation>La partie est finie. Éloignez puis ramenez le pointeur pour rejouer.</translation>
    </message>
    <message>
        <source>That hand is over. Move the pointer away and back to change the bet.</source>
        <translation>Cette main est finie. Éloignez puis ramenez le pointeur pour changer la mise.</translation>
    </message>
</context>
<context>
    <name>holecard::LabFeature</name>
    <message>
        <source>&amp;Simulator…</source>
        <translation>&amp;Simulateur…</translation>
    </message>
    <message>
        <source>How I count</source>
        <translation>Mon comptage</translation>
    </message>
    <message>
        <source>Counting S&amp;ystem…</source>
        <translation>S&amp;ystème de comptage…</translation>
    </message>
    <message>
        <source>My &amp;Index Plays…</source>
        <translation>Mes &amp;déviations…</translation>
    </message>
    <message>
        <source>My Bet &amp;Ramp…</source>
        <translation>Ma &amp;rampe de mises…</translation>
    </message>
    <message>
        <source>My Poc&amp;ket Card…</source>
        <translation>Mon &amp;mémo de poche…</translation>
    </message>
</context>
<context>
    <name>holecard::LearnFeature</name>
    <message>
        <source>&amp;Learn</source>
        <translation>&amp;Apprendre</translation>
    </message>
</context>
<context>
    <name>holecard::LeaveMatchSheet</name>
    <message>
        <source>Leave the Match?</source>
        <translation>Quitter le match&#xa0;?</translation>
    </message>
    <message>
        <source>Moving to another table drops this match without a winner. Everyone takes their chips along.</source>
        <translation>Changer de table met fin à ce match sans vainqueur. Chacun emporte ses jetons.</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Rester</translation>
    </message>
</context>
<context>
    <name>holecard::LessonScreen</name>
    <message>
        <source>All Lessons</source>
        <translation>Les leçons</translation>
    </message>
    <message>
        <source>Try the Drill</source>
        <translation>Faire l’exercice</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>Pas tout à fait.</translation>
    </message>
    <message>
        <source>Your last play was right.</source>
        <translation>Votre dernier coup était bon.</translation>
    </message>
    <message>
        <source>Hand %1 of %2</source>
        <translation>Main %1 sur %2</translation>
    </message>
    <message>
        <source>Lesson %1 of %2, step %3 of %4</source>
        <translation>Leçon %1 sur %2, étape %3 sur %4</translation>
    </message>
    <message>
        <source>Take the Test</source>
        <translation>Passer le test</translation>
    </message>
    <message>
        <source>Next Lesson</source>
        <translation>Leçon suivante</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>You Passed</source>
        <translation>Test réussi</translation>
    </message>
    <message>
        <source>Not Yet</source>
        <translation>Pas encore</translation>
    </message>
    <message>
        <source>Look over the rules that you missed, and take the test again when you like.</source>
        <translation>Revoyez les règles manquées, et repassez le test quand vous voulez.</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Réussite</translation>
    </message>
    <message>
        <source>To pass</source>
        <translation>Requis</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>Votre record</translation>
    </message>
    <message>
        <source>Take It Again</source>
        <translation>Le repasser</translation>
    </message>
    <message>
        <source>Pocket Card</source>
        <translation>Mémo de poche</translation>
    </message>
    <message>
        <source>That was the right play.</source>
        <translation>C’était le bon coup.</translation>
    </message>
    <message>
        <source>You know the basic plays. The house still has the edge, so play only for the fun of it.</source>
        <translation>Vous connaissez les coups de base. La maison garde l’avantage, alors ne jouez que pour le plaisir.</translation>
    </message>
</context>
<context>
    <name>holecard::LinePlot</name>
    <message>
        <source>%1: %2</source>
        <comment>a round, a set or an hour, and the values there</comment>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>holecard::LobbyFeature</name>
    <message>
        <source>&amp;Lobby</source>
        <translation>&amp;Accueil</translation>
    </message>
</context>
<context>
    <name>holecard::LobbyScreen</name>
    <message>
        <source>Lobby</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>You are here</source>
        <translation>Vous êtes ici</translation>
    </message>
    <message>
        <source>If you change tables, your hand stands and is settled.</source>
        <translation>Si vous changez de table, les mains en jeu restent d’abord, et comptent.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>More Games</source>
        <translation>Variantes</translation>
    </message>
</context>
<context>
    <name>holecard::LuckPage</name>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>won or lost in all</source>
        <translation>gain ou perte en tout</translation>
    </message>
    <message>
        <source>House edge</source>
        <translation>Avantage maison</translation>
    </message>
    <message>
        <source>what the rules cost</source>
        <translation>l’effet des règles</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Erreurs</translation>
    </message>
    <message>
        <source>cost of wrong plays</source>
        <translation>face au coup conseillé</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>how the cards fell</source>
        <translation>le hasard des cartes</translation>
    </message>
    <message>
        <source>Each part after each round, in chips. Without betting, a bet counts as 1</source>
        <translation>Chaque part après chaque manche, en jetons. Sans enjeu, une mise vaut 1</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Manche %1</translation>
    </message>
    <message>
        <source>No round has been graded yet.</source>
        <translation>Aucune manche n’a encore été évaluée.</translation>
    </message>
    <message>
        <source>Rounds played: %L1.</source>
        <translation>Manches jouées&#xa0;: %L1.</translation>
    </message>
    <message>
        <source>There is no loss to explain: the cards fell well.</source>
        <translation>Il n’y a pas de perte à expliquer&#xa0;: les cartes sont bien tombées.</translation>
    </message>
    <message>
        <source>There is no loss to explain: the odds were with the player.</source>
        <translation>Il n’y a pas de perte à expliquer&#xa0;: les probabilités favorisaient le joueur.</translation>
    </message>
    <message>
        <source>The largest part of the loss was bad luck, which says nothing about the next round.</source>
        <translation>La perte vient surtout de la malchance, qui ne dit rien de la prochaine manche.</translation>
    </message>
    <message>
        <source>The largest part of the loss was mistakes, which you can learn to avoid.</source>
        <translation>La perte vient surtout des erreurs, et elles peuvent se corriger.</translation>
    </message>
    <message>
        <source>The largest part of the loss was the house edge, which only other rules can lower.</source>
        <translation>La perte vient surtout de l’avantage de la maison, que seules d’autres règles réduisent.</translation>
    </message>
    <message>
        <source>Side bets</source>
        <translation>Paris annexes</translation>
    </message>
    <message>
        <source>apart from the game</source>
        <translation>en dehors du jeu</translation>
    </message>
    <message>
        <source>The largest part of the loss was side bets, which you are free to leave alone.</source>
        <translation>La perte vient surtout des paris annexes, dont vous pouvez vous passer.</translation>
    </message>
</context>
<context>
    <name>holecard::MainWindow</name>
    <message>
        <source>%1 — Holecard</source>
        <translation>%1 — Holecard</translation>
    </message>
</context>
<context>
    <name>holecard::MasteryBars</name>
    <message>
        <source>Hard hands</source>
        <translation>Mains dures</translation>
    </message>
    <message>
        <source>Soft hands</source>
        <translation>Mains souples</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paires</translation>
    </message>
    <message>
        <source>Insurance</source>
        <translation>Assurance</translation>
    </message>
    <message>
        <source>Mastery</source>
        <translation>Maîtrise</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a part of the chart, and how it has gone</comment>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>None played yet</source>
        <translation>Pas encore joué</translation>
    </message>
    <message>
        <source>Mastered: %1 of the last %2</source>
        <translation>Acquis&#xa0;: %1 sur %2 récents</translation>
    </message>
    <message>
        <source>Right: %1 of the last %2</source>
        <translation>Juste&#xa0;: %1 sur %2 récents</translation>
    </message>
</context>
<context>
    <name>holecard::MatchSheet</name>
    <message>
        <source>End of the Match</source>
        <translation>Fin du match</translation>
    </message>
    <message>
        <source>The largest gain wins.</source>
        <translation>Le plus gros gain l’emporte.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Rejouer</translation>
    </message>
</context>
<context>
    <name>holecard::MistakesPage</name>
    <message>
        <source>There has been no decision to grade.</source>
        <translation>Il n’y a eu aucune décision à évaluer.</translation>
    </message>
    <message>
        <source>Accuracy %1. Right decisions: %L2 of %L3.</source>
        <translation>Précision %1. Bonnes décisions&#xa0;: %L2 sur %L3.</translation>
    </message>
    <message>
        <source>Costliest mistakes</source>
        <translation>Erreurs les plus chères</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Manche</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Joué</translation>
    </message>
    <message>
        <source>Advised</source>
        <translation>Conseillé</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coût</translation>
    </message>
    <message>
        <source>Play It Again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>The chart&apos;s cells that were missed</source>
        <translation>Les cases du tableau manquées</translation>
    </message>
    <message>
        <source>Green: never missed. A number counts the misses; the redder it is, the larger their share.</source>
        <translation>Vert&#xa0;: jamais manquée. Le nombre compte les erreurs&#xa0;; plus il est rouge, plus leur part est grande.</translation>
    </message>
    <message>
        <source>Insurance</source>
        <translation>Assurance</translation>
    </message>
    <message>
        <source>Doubled hands, swaps and Double Exposure are not on this map.</source>
        <translation>Les mains doublées, les échanges et Cartes sur table ne figurent pas sur cette grille.</translation>
    </message>
</context>
<context>
    <name>holecard::NewGameSheet</name>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Table</translation>
    </message>
    <message>
        <source>Friends who type the same words get the same cards. It counts as practice.</source>
        <translation>Des amis qui tapent les mêmes mots ont les mêmes cartes. C’est une partie d’essai.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>This drops the match in progress, without a winner.</source>
        <translation>Cela met fin au match en cours, sans vainqueur.</translation>
    </message>
    <message>
        <source>The hands in play will stand first, and what they win or lose counts.</source>
        <translation>Les mains en jeu resteront d’abord, et leurs gains ou pertes compteront.</translation>
    </message>
    <message>
        <source>%1 cannot pay this table&apos;s minimum bet of %2.</source>
        <translation>%1 ne peut pas payer la mise minimale de cette table (%2).</translation>
    </message>
</context>
<context>
    <name>holecard::NoticeBar</name>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
</context>
<context>
    <name>holecard::OddsPanel</name>
    <message>
        <source>Average gain on a bet of 1</source>
        <translation>Gain moyen (victoire = 1)</translation>
    </message>
    <message>
        <source>Average gain on a bet of %1</source>
        <translation>Gain moyen pour %1 misés</translation>
    </message>
    <message>
        <source>basic</source>
        <translation>base</translation>
    </message>
    <message>
        <source>The dealer ends on</source>
        <translation>Le croupier finit à</translation>
    </message>
    <message>
        <source>Live odds</source>
        <translation>Probas en direct</translation>
    </message>
    <message>
        <source>Dealer %1: %2</source>
        <translation>Croupier %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The odds appear on your turn.</source>
        <translation>Affichées à votre tour.</translation>
    </message>
    <message>
        <source>With %1 up, the dealer busts %2 of the time.</source>
        <translation>Avec %1 visible, le croupier saute %2 du temps.</translation>
    </message>
    <message>
        <source>The dealer busts</source>
        <translation>Le croupier saute</translation>
    </message>
    <message>
        <source>By up card, off a fresh shoe</source>
        <translation>Par carte visible, sabot neuf</translation>
    </message>
    <message>
        <source>Side bets</source>
        <translation>Paris annexes</translation>
    </message>
    <message>
        <source>Average gain, with the cards left</source>
        <translation>Gain moyen, cartes restantes</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Side bet %1, with the cards left: %2.</source>
        <translation>Pari annexe %1, vu les cartes restantes&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The cards left</source>
        <translation>Cartes restantes</translation>
    </message>
    <message>
        <source>The lines show a full shoe</source>
        <translation>Traits&#xa0;: sabot neuf</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <comment>a share, and a card</comment>
        <translation>%1 pour %2</translation>
    </message>
    <message>
        <source>The cards left: %1.</source>
        <translation>Cartes restantes&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>holecard::PageSheet</name>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>holecard::PaperScreen</name>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>Documents PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimer…</translation>
    </message>
    <message>
        <source>Save PDF…</source>
        <translation>Export PDF…</translation>
    </message>
    <message>
        <source>The printer would not take the chart.</source>
        <translation>L’imprimante a refusé le tableau.</translation>
    </message>
</context>
<context>
    <name>holecard::PlayFeature</name>
    <message>
        <source>Table &amp;Log</source>
        <translation>&amp;Journal de table</translation>
    </message>
    <message>
        <source>&amp;Relaxed</source>
        <translation>&amp;Lente</translation>
    </message>
    <message>
        <source>&amp;Normal</source>
        <translation>&amp;Normale</translation>
    </message>
    <message>
        <source>&amp;Fast</source>
        <translation>&amp;Rapide</translation>
    </message>
    <message>
        <source>&amp;Instant</source>
        <translation>&amp;Instantanée</translation>
    </message>
    <message>
        <source>Show the &amp;Count</source>
        <translation>A&amp;fficher le compte</translation>
    </message>
    <message>
        <source>&amp;Ask Me for the Count</source>
        <translation>Me dema&amp;nder le compte</translation>
    </message>
    <message>
        <source>&amp;Hide the Totals</source>
        <translation>Masquer les &amp;totaux</translation>
    </message>
    <message>
        <source>&amp;Grade My Bets</source>
        <translation>É&amp;valuer mes mises</translation>
    </message>
    <message>
        <source>Table Log</source>
        <translation>Journal de table</translation>
    </message>
</context>
<context>
    <name>holecard::PlayersSheet</name>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Anyone can join, leave or buy more chips. The chips are free, and never count as winnings.</source>
        <translation>Chacun peut arriver, partir ou reprendre des jetons. Ils sont gratuits et ne comptent jamais comme des gains.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Valider</translation>
    </message>
</context>
<context>
    <name>holecard::PocketCardScreen</name>
    <message>
        <source>Pocket Card</source>
        <translation>Mémo de poche</translation>
    </message>
    <message>
        <source>pocket-card</source>
        <translation>memo-de-poche</translation>
    </message>
</context>
<context>
    <name>holecard::Podium</name>
    <message>
        <source>Podium</source>
        <translation>Podium</translation>
    </message>
    <message>
        <source>Place %1: %2, %3</source>
        <translation>Place %1&#xa0;: %2, %3</translation>
    </message>
</context>
<context>
    <name>holecard::PracticeFeature</name>
    <message>
        <source>Casin&amp;o Practice…</source>
        <translation>Séance &amp;casino…</translation>
    </message>
    <message>
        <source>Practic&amp;e Reports</source>
        <translation>&amp;Bilans de séance</translation>
    </message>
    <message>
        <source>The cards of that round were not saved whole, so it cannot be dealt again.</source>
        <translation>Les cartes de cette manche n’ont pas toutes été enregistrées&#xa0;: elle ne peut pas être rejouée.</translation>
    </message>
    <message>
        <source>No Error This Time</source>
        <translation>Sans erreur cette fois</translation>
    </message>
    <message>
        <source>Not Right Yet</source>
        <translation>Pas encore juste</translation>
    </message>
    <message>
        <source>Last time: %1.</source>
        <translation>Dernière fois&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Back to the Report</source>
        <translation>Retour au bilan</translation>
    </message>
</context>
<context>
    <name>holecard::PracticePanel</name>
    <message>
        <source>The discard tray</source>
        <translation>Le bac de défausse</translation>
    </message>
    <message>
        <source>Cards in it: %1</source>
        <translation>Cartes dedans&#xa0;: %1</translation>
    </message>
    <message>
        <source>Side view</source>
        <translation>Vue de côté</translation>
    </message>
</context>
<context>
    <name>holecard::PracticeScreen</name>
    <message>
        <source>The dealer was right.</source>
        <translation>Le croupier avait raison.</translation>
    </message>
    <message>
        <source>Well caught.</source>
        <translation>Bien vu.</translation>
    </message>
    <message>
        <source>You missed a dealer&apos;s error.</source>
        <translation>Une faute vous a échappé.</translation>
    </message>
    <message>
        <source>The dealer called %1, and has %2.</source>
        <translation>Le croupier a annoncé %1, mais il a %2.</translation>
    </message>
    <message>
        <source>You were underpaid by %1. That is now corrected.</source>
        <translation>Il vous manquait %1&#xa0;; c’est corrigé.</translation>
    </message>
    <message>
        <source>Dealt Again</source>
        <translation>Manche rejouée</translation>
    </message>
    <message>
        <source>Casino Practice</source>
        <translation>Séance casino</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>That Is Wrong</source>
        <translation>C’est faux</translation>
    </message>
    <message>
        <source>The running count is %1.</source>
        <translation>Le compte courant est %1.</translation>
    </message>
    <message>
        <source>Aces seen: %1.</source>
        <translation>As vus&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Place your bet, and deal when you are ready.</source>
        <translation>Misez, puis distribuez quand vous voulez.</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Manche %1 sur %2</translation>
    </message>
    <message>
        <source>Time is up, and the dealer moves on.</source>
        <translation>Temps écoulé&#xa0;: le croupier continue.</translation>
    </message>
    <message>
        <source>The dealer and the clock wait for you.</source>
        <translation>Le croupier et le chronomètre vous attendent.</translation>
    </message>
    <message>
        <source>Did the dealer pay you correctly?</source>
        <translation>Le croupier a-t-il bien payé&#xa0;?</translation>
    </message>
</context>
<context>
    <name>holecard::PracticeSheet</name>
    <message>
        <source>Casino Practice</source>
        <translation>Séance casino</translation>
    </message>
    <message>
        <source>Keep the count, bet your ramp and make your index plays. Your own chips are not at stake. Your ramp: %1.</source>
        <translation>Tenez le compte, suivez votre rampe et jouez vos déviations, avec des jetons prêtés. Votre rampe&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Other players</source>
        <translation>Autres joueurs</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Manches</translation>
    </message>
    <message>
        <source>The dealer&apos;s pace</source>
        <translation>Rythme du croupier</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>Lent</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Instantané</translation>
    </message>
    <message>
        <source>Seconds to decide</source>
        <translation>Secondes pour agir</translation>
    </message>
    <message>
        <source>No clock: the dealer waits</source>
        <translation>Sans chrono&#xa0;: il attend</translation>
    </message>
    <message>
        <source>Ask for the count</source>
        <translation>Demander le compte</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Jamais</translation>
    </message>
    <message>
        <source>Seldom</source>
        <translation>Rarement</translation>
    </message>
    <message>
        <source>Now and then</source>
        <translation>Parfois</translation>
    </message>
    <message>
        <source>After every round</source>
        <translation>À chaque manche</translation>
    </message>
    <message>
        <source>Pitch game: the others&apos; cards lie face down</source>
        <translation>Donne à la main&#xa0;: cartes des autres cachées</translation>
    </message>
    <message>
        <source>The dealer sometimes gets a total or a payout wrong</source>
        <translation>Le croupier se trompe parfois de total ou de paiement</translation>
    </message>
    <message>
        <source>Hide the totals</source>
        <translation>Masquer les totaux</translation>
    </message>
    <message>
        <source>Show the count, and let the coach help</source>
        <translation>Afficher le compte et l’aide du coach</translation>
    </message>
    <message>
        <source>Reports</source>
        <translation>Bilans</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>Infinite decks have no count. Choose another table first.</source>
        <translation>Des jeux infinis n’ont pas de compte. Changez d’abord de table.</translation>
    </message>
    <message>
        <source>Your ramp sits some rounds out, so somebody else must play.</source>
        <translation>Votre rampe passe certaines manches&#xa0;: il faut un autre joueur.</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>Le jeu</translation>
    </message>
    <message>
        <source>The pressure</source>
        <translation>La pression</translation>
    </message>
</context>
<context>
    <name>holecard::ProfileFeature</name>
    <message>
        <source>My &amp;Page</source>
        <translation>Ma &amp;page</translation>
    </message>
</context>
<context>
    <name>holecard::ProfileScreen</name>
    <message>
        <source>My Page</source>
        <translation>Ma page</translation>
    </message>
    <message>
        <source>Take Me There</source>
        <translation>Y aller</translation>
    </message>
    <message>
        <source>Your next step</source>
        <translation>Prochaine étape</translation>
    </message>
    <message>
        <source>Right in a row</source>
        <translation>Justes de suite</translation>
    </message>
    <message>
        <source>Best test</source>
        <translation>Meilleur test</translation>
    </message>
    <message>
        <source>Best Daily Shoe</source>
        <translation>Record du Sabot</translation>
    </message>
    <message>
        <source>Lessons done</source>
        <translation>Leçons faites</translation>
    </message>
    <message>
        <source>Tour stars</source>
        <translation>Étoiles Circuit</translation>
    </message>
    <message>
        <source>Quickest deck</source>
        <translation>Chrono d’un jeu</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Rounds still to read: %L1</source>
        <translation>Manches encore à lire&#xa0;: %L1</translation>
    </message>
    <message>
        <source>Mastery</source>
        <translation>Maîtrise</translation>
    </message>
</context>
<context>
    <name>holecard::ProgressScreen</name>
    <message>
        <source>My Progress</source>
        <translation>Mes progrès</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Exercice</translation>
    </message>
    <message>
        <source>Right answers in each set, in percent</source>
        <translation>Bonnes réponses par série, en pour cent</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>Série %1</translation>
    </message>
    <message>
        <source>Seconds for each set</source>
        <translation>Secondes par série</translation>
    </message>
    <message>
        <source>Sets finished</source>
        <translation>Séries finies</translation>
    </message>
    <message>
        <source>The last set</source>
        <translation>Dernière série</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>Votre record</translation>
    </message>
    <message>
        <source>Misses to review</source>
        <translation>Erreurs à corriger</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>in %1 seconds</source>
        <translation>en %1 s</translation>
    </message>
    <message>
        <source>Finish two sets of this drill, and your progress will be plotted here.</source>
        <translation>Terminez deux séries de cet exercice, et vos progrès s’afficheront ici.</translation>
    </message>
</context>
<context>
    <name>holecard::RampSheet</name>
    <message>
        <source>My Bet Ramp</source>
        <translation>Ma rampe de mises</translation>
    </message>
    <message>
        <source>%1, from</source>
        <translation>%1, dès</translation>
    </message>
    <message>
        <source>Bet, in units</source>
        <translation>Mise, en unités</translation>
    </message>
    <message>
        <source>Bet, in chips</source>
        <translation>Jetons ici</translation>
    </message>
    <message>
        <source>Each bet applies from its count until the next row. Bet 0 to sit out.</source>
        <translation>Chaque mise vaut jusqu’au compte suivant. Une mise de 0 passe.</translation>
    </message>
    <message>
        <source>The table&apos;s minimum</source>
        <translation>Minimum de la table</translation>
    </message>
    <message>
        <source>One unit</source>
        <translation>Une unité</translation>
    </message>
    <message>
        <source>In one line</source>
        <translation>En une ligne</translation>
    </message>
    <message>
        <source>Add a Step</source>
        <translation>Ajouter un palier</translation>
    </message>
    <message>
        <source>Remove the Last</source>
        <translation>Ôter le dernier</translation>
    </message>
    <message>
        <source>Lower counts</source>
        <translation>Le plus bas</translation>
    </message>
    <message>
        <source>Sit out</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>Mains</translation>
    </message>
</context>
<context>
    <name>holecard::ReplayScreen</name>
    <message>
        <source>Round %L1</source>
        <translation>Manche %L1</translation>
    </message>
    <message>
        <source>From the Start</source>
        <translation>Depuis le début</translation>
    </message>
    <message>
        <source>Next Move</source>
        <translation>Coup suivant</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a player, and their move</comment>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>holecard::ReportPage</name>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Graded against</source>
        <translation>Évalué selon</translation>
    </message>
    <message>
        <source>Rounds still to grade: %L1</source>
        <translation>Manches à évaluer&#xa0;: %L1</translation>
    </message>
</context>
<context>
    <name>holecard::ReportScreen</name>
    <message>
        <source>Practice Reports</source>
        <translation>Bilans de séance</translation>
    </message>
    <message>
        <source>New Practice…</source>
        <translation>Nouvelle séance…</translation>
    </message>
    <message>
        <source>Play a round of Casino Practice, and its report will be here.</source>
        <translation>Jouez une manche en Séance casino, et son bilan apparaîtra ici.</translation>
    </message>
    <message>
        <source>Practice</source>
        <comment>one sitting</comment>
        <translation>Séance</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Réussite</translation>
    </message>
    <message>
        <source>Without errors</source>
        <translation>Jeu parfait</translation>
    </message>
    <message>
        <source>Your errors</source>
        <translation>Vos erreurs</translation>
    </message>
    <message>
        <source>With errors</source>
        <translation>Ce qui reste</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Erreur</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Manche</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Compte</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coût</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Erreurs</translation>
    </message>
    <message>
        <source>By Skill</source>
        <translation>Domaines</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>Tendance</translation>
    </message>
    <message>
        <source>Deal It Again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Practice %1</source>
        <translation>Séance %1</translation>
    </message>
    <message>
        <source>Cost of errors in an hour, by practice</source>
        <translation>Coût horaire des erreurs, par séance</translation>
    </message>
    <message>
        <source>Right, in percent</source>
        <translation>Réussite, en %</translation>
    </message>
    <message>
        <source>Rounds: %1</source>
        <translation>Manches&#xa0;: %1</translation>
    </message>
    <message>
        <source>chips an hour</source>
        <translation>jetons par heure</translation>
    </message>
    <message>
        <source>Working out what your plan earns…</source>
        <translation>Calcul du rendement de votre plan…</translation>
    </message>
    <message>
        <source>Running / true</source>
        <translation>Courant / réel</translation>
    </message>
    <message>
        <source>After your second practice, the trend will be plotted here.</source>
        <translation>Après votre deuxième séance, la tendance s’affichera ici.</translation>
    </message>
</context>
<context>
    <name>holecard::RestoreSheet</name>
    <message>
        <source>Restore</source>
        <translation>Restaurer</translation>
    </message>
    <message>
        <source>A backup replaces the game in play, everyone&apos;s chips, the history and the settings. What it replaces is kept as a backup of its own, beside the saved game.</source>
        <translation>Une sauvegarde remplace la partie en cours, les jetons de chacun, l’historique et les réglages. Ce qu’elle remplace est sauvegardé à son tour, à côté de la partie enregistrée.</translation>
    </message>
    <message>
        <source>Choose Backup…</source>
        <translation>Choisir un fichier…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>holecard::RetryScreen</name>
    <message>
        <source>Round %L1 Again</source>
        <translation>Manche %L1 rejouée</translation>
    </message>
    <message>
        <source>Last time: %1. No chips are at stake now.</source>
        <translation>Dernière fois&#xa0;: %1. Aucun jeton n’est en jeu ici.</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Réessayer</translation>
    </message>
</context>
<context>
    <name>holecard::RoundList</name>
    <message>
        <source>Dealer</source>
        <translation>Croupier</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Manche %L1</translation>
    </message>
</context>
<context>
    <name>holecard::RoundsPage</name>
    <message>
        <source>No round has been played yet.</source>
        <translation>Aucune manche n’a encore été jouée.</translation>
    </message>
    <message>
        <source>Go to round</source>
        <translation>Manche n°</translation>
    </message>
    <message>
        <source>Replay on the Felt</source>
        <translation>Revoir sur le tapis</translation>
    </message>
    <message>
        <source>of %L1</source>
        <translation>sur %L1</translation>
    </message>
    <message>
        <source>Past rounds</source>
        <translation>Manches passées</translation>
    </message>
</context>
<context>
    <name>holecard::RuleEditor</name>
    <message>
        <source>House Rules</source>
        <translation>Règles maison</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Partir de</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Garder</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Rule files (*.json);;All files (*)</source>
        <translation>Fichiers de règles (*.json);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importer…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Règles maison</translation>
    </message>
    <message>
        <source>Play These Rules</source>
        <translation>Jouer ces règles</translation>
    </message>
    <message>
        <source>A change waits for the end of this round, and opens a new shoe.</source>
        <translation>Un changement attend la fin de la manche et ouvre un sabot neuf.</translation>
    </message>
    <message>
        <source>A change opens a new shoe. Everyone keeps their chips.</source>
        <translation>Un changement ouvre un sabot neuf. Chacun garde ses jetons.</translation>
    </message>
    <message>
        <source>An unlimited bank drops the match.</source>
        <translation>Une banque illimitée met fin au match.</translation>
    </message>
    <message>
        <source>Loaded %1. You can keep it or play it.</source>
        <translation>Fichier %1 lu. Gardez-le ou jouez-le.</translation>
    </message>
    <message>
        <source>The smallest bet must not be above the largest.</source>
        <translation>La mise minimale ne doit pas dépasser la maximale.</translation>
    </message>
    <message>
        <source>Give the table a name first.</source>
        <translation>Donnez d’abord un nom à la table.</translation>
    </message>
    <message>
        <source>%1 is forgotten. Keep brings it back.</source>
        <translation>Table %1 oubliée. Garder la rétablit.</translation>
    </message>
    <message>
        <source>A name, to keep these rules in the lobby</source>
        <translation>Un nom, pour garder ces règles à l’accueil</translation>
    </message>
    <message>
        <source>Shorthand</source>
        <translation>Abrégé</translation>
    </message>
    <message>
        <source>%1 is in the lobby.</source>
        <translation>%1 est à l’accueil.</translation>
    </message>
</context>
<context>
    <name>holecard::RuleForm</name>
    <message>
        <source>Side bets</source>
        <translation>Paris annexes</translation>
    </message>
    <message>
        <source>Not offered</source>
        <translation>Non proposé</translation>
    </message>
</context>
<context>
    <name>holecard::SavedRuns</name>
    <message>
        <source>Run</source>
        <comment>a simulation</comment>
        <translation>Simulation</translation>
    </message>
    <message>
        <source>Per hour</source>
        <translation>Par heure</translation>
    </message>
    <message>
        <source>SCORE</source>
        <translation>SCORE</translation>
    </message>
    <message>
        <source>Ruin</source>
        <translation>Ruine</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Save This Run</source>
        <translation>Garder celle-ci</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>Celle-ci</translation>
    </message>
</context>
<context>
    <name>holecard::ScopedPage</name>
    <message>
        <source>This Game</source>
        <translation>Cette partie</translation>
    </message>
    <message>
        <source>All Time</source>
        <translation>Au total</translation>
    </message>
    <message>
        <source>There is no round to count yet.</source>
        <translation>Il n’y a encore aucune manche à compter.</translation>
    </message>
    <message>
        <source>All time leaves out practice games.</source>
        <translation>Le total exclut les parties d’essai.</translation>
    </message>
</context>
<context>
    <name>holecard::ScoreSheet</name>
    <message>
        <source>%1: %2.</source>
        <comment>a figure&apos;s name, and the figure</comment>
        <translation>%1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>To look over</source>
        <translation>À revoir</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Copy the Result</source>
        <translation>Copier le résultat</translation>
    </message>
    <message>
        <source>Copied. It gives no card away.</source>
        <translation>Copié, sans dévoiler de carte.</translation>
    </message>
</context>
<context>
    <name>holecard::Screen</name>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>As Text</source>
        <translation>En texte</translation>
    </message>
    <message>
        <source>There is no chart or plot on show.</source>
        <translation>Aucun tableau ni graphique n’est affiché.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Enregistré sous %1.</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>Rien n’a été enregistré.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>Impossible d’écrire %1&#xa0;: %2.</translation>
    </message>
</context>
<context>
    <name>holecard::SeatingEditor</name>
    <message>
        <source>Add a Player</source>
        <translation>Ajouter un joueur</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Chips</source>
        <translation>Jetons</translation>
    </message>
    <message>
        <source>Buy more</source>
        <translation>Recave</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>Places</translation>
    </message>
    <message>
        <source>Played by</source>
        <translation>Joué par</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Partir</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Humain</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Ordinateur</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Joueur %1</translation>
    </message>
    <message>
        <source>%1 cannot buy %2. It must be a number that keeps the bankroll within %3.</source>
        <translation>%1 ne peut pas reprendre %2. Il faut un nombre qui ne porte pas le capital au-delà de %3.</translation>
    </message>
</context>
<context>
    <name>holecard::SessionSummary</name>
    <message>
        <source>Close the summary</source>
        <translation>Fermer le résumé</translation>
    </message>
    <message>
        <source>That game came to %1: house edge %2, mistakes %3, luck %4.</source>
        <translation>Cette partie a donné %1&#xa0;: avantage maison %2, erreurs %3, chance %4.</translation>
    </message>
    <message>
        <source>See the Mistakes</source>
        <translation>Voir les erreurs</translation>
    </message>
    <message>
        <source>The Last Game</source>
        <translation>Dernière partie</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>House edge</source>
        <translation>Avantage maison</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Erreurs</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>%1: you chose %2, and the chart says %3. That costs %4 on average.</source>
        <translation>%1&#xa0;: vous avez choisi «&#xa0;%2&#xa0;», et le tableau dit «&#xa0;%3&#xa0;». Cela coûte %4 en moyenne.</translation>
    </message>
    <message>
        <source>Insurance</source>
        <translation>Assurance</translation>
    </message>
    <message>
        <source>Play Them Again</source>
        <translation>Les rejouer</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Bad luck now does not mean good luck later. You can control only the mistakes.</source>
        <translation>La chance va et vient, et ne vous doit rien. Seules les erreurs dépendent de vous.</translation>
    </message>
    <message>
        <source>Side bets make up the other %1.</source>
        <translation>Le reste, %1, vient des paris annexes.</translation>
    </message>
    <message>
        <source>Side bets</source>
        <translation>Paris annexes</translation>
    </message>
</context>
<context>
    <name>holecard::SettingsFeature</name>
    <message>
        <source>&amp;Mute</source>
        <translation>M&amp;uet</translation>
    </message>
    <message>
        <source>Settin&amp;gs…</source>
        <translation>Ré&amp;glages…</translation>
    </message>
</context>
<context>
    <name>holecard::SettingsScreen</name>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>La table</translation>
    </message>
    <message>
        <source>Easier to see</source>
        <translation>Lisibilité</translation>
    </message>
    <message>
        <source>Four-colour deck</source>
        <translation>Jeu à quatre couleurs</translation>
    </message>
    <message>
        <source>Large-index deck</source>
        <translation>Jeu à gros chiffres</translation>
    </message>
    <message>
        <source>High-contrast table</source>
        <translation>Table contrastée</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Animations réduites</translation>
    </message>
    <message>
        <source>Language and sound</source>
        <translation>Langue et son</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Celle du système</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>The table&apos;s own</source>
        <translation>Selon la table</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Burgundy</source>
        <translation>Bordeaux</translation>
    </message>
    <message>
        <source>Plum</source>
        <translation>Prune</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>Ardoise</translation>
    </message>
    <message>
        <source>Felt</source>
        <translation>Tapis</translation>
    </message>
    <message>
        <source>Crimson</source>
        <translation>Carmin</translation>
    </message>
    <message>
        <source>Navy</source>
        <translation>Marine</translation>
    </message>
    <message>
        <source>Emerald</source>
        <translation>Émeraude</translation>
    </message>
    <message>
        <source>Onyx</source>
        <translation>Onyx</translation>
    </message>
    <message>
        <source>Card back</source>
        <translation>Dos des cartes</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volume</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Muet</translation>
    </message>
</context>
<context>
    <name>holecard::SetupFeature</name>
    <message>
        <source>&amp;New Game…</source>
        <translation>&amp;Nouvelle partie…</translation>
    </message>
    <message>
        <source>&amp;Players and Chips…</source>
        <translation>Joueurs et j&amp;etons…</translation>
    </message>
    <message>
        <source>&amp;Computers in Empty Seats</source>
        <translation>&amp;Ordinateurs aux places libres</translation>
    </message>
    <message>
        <source>&amp;End Match</source>
        <translation>&amp;Terminer le match</translation>
    </message>
    <message>
        <source>&amp;House Rules…</source>
        <translation>&amp;Règles maison…</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>Play with Fr&amp;iends…</source>
        <translation>Jouer entre a&amp;mis…</translation>
    </message>
</context>
<context>
    <name>holecard::ShoesPage</name>
    <message>
        <source>Once a shoe has been played to its shuffle, you can see all its cards here.</source>
        <translation>Une fois un sabot joué jusqu’au mélange, vous pouvez voir toutes ses cartes ici.</translation>
    </message>
    <message>
        <source>Shoe</source>
        <translation>Sabot</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Précédent</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>of %L1</source>
        <translation>sur %L1</translation>
    </message>
    <message>
        <source>Its cards, in the order that they were dealt</source>
        <translation>Ses cartes, dans l’ordre de distribution</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Manche %L1</translation>
    </message>
    <message>
        <source>Never dealt</source>
        <translation>Non distribuées</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a part of a shoe, and its cards</comment>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>holecard::SideBetEditor</name>
    <message>
        <source>to 1</source>
        <comment>after a number, as odds</comment>
        <translation>pour 1</translation>
    </message>
    <message>
        <source>%1, %2: %3 is not odds from 0 to %L4, with one decimal at most.</source>
        <comment>a side bet and its line</comment>
        <translation>%1, %2&#xa0;: %3 n’est pas un rapport de 0 à %L4, avec une décimale au plus.</translation>
    </message>
</context>
<context>
    <name>holecard::SideBetsSheet</name>
    <message>
        <source>Side Bets</source>
        <translation>Paris annexes</translation>
    </message>
    <message>
        <source>Each wins or loses apart from your hand, and stays down until you change it.</source>
        <translation>Chacun gagne ou perd à part de votre main, et reste posé tant que vous ne le changez pas.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Valider</translation>
    </message>
    <message>
        <source>Side bet on %1</source>
        <translation>Pari annexe sur %1</translation>
    </message>
    <message>
        <source>Bet</source>
        <translation>Mise</translation>
    </message>
</context>
<context>
    <name>holecard::SimulatorForm</name>
    <message>
        <source>Table</source>
        <translation>Table</translation>
    </message>
    <message>
        <source>Shuffled after</source>
        <translation>Mélange après</translation>
    </message>
    <message>
        <source>Seats in play</source>
        <translation>Places en jeu</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Comptage</translation>
    </message>
    <message>
        <source>Play by</source>
        <translation>Jouer selon</translation>
    </message>
    <message>
        <source>My index plays</source>
        <translation>Mes déviations</translation>
    </message>
    <message>
        <source>Basic strategy</source>
        <translation>Stratégie de base</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Manches</translation>
    </message>
    <message>
        <source>10 million</source>
        <translation>10 millions</translation>
    </message>
    <message>
        <source>100 million</source>
        <translation>100 millions</translation>
    </message>
    <message>
        <source>1,000 million</source>
        <translation>1 milliard</translation>
    </message>
    <message>
        <source>Bets</source>
        <translation>Mises</translation>
    </message>
    <message>
        <source>The best for a spread</source>
        <translation>Optimales par écart</translation>
    </message>
    <message>
        <source>My ramp</source>
        <translation>Ma rampe</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Fixes</translation>
    </message>
    <message>
        <source>Spread, 1 to</source>
        <translation>Écart de 1 à</translation>
    </message>
    <message>
        <source>One unit</source>
        <translation>Une unité</translation>
    </message>
    <message>
        <source>Bankroll</source>
        <translation>Capital</translation>
    </message>
    <message>
        <source>Rounds an hour</source>
        <translation>Manches/heure</translation>
    </message>
    <message>
        <source>Each round</source>
        <translation>Chaque manche</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Entry</source>
        <comment>back-counting</comment>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Trip</source>
        <translation>Séjour</translation>
    </message>
    <message>
        <source>1 million</source>
        <translation>1 million</translation>
    </message>
    <message>
        <source>Fraction of Kelly</source>
        <translation>Selon Kelly</translation>
    </message>
    <message>
        <source>By risk of ruin</source>
        <translation>Selon le risque</translation>
    </message>
    <message>
        <source>Kelly fraction</source>
        <translation>Part de Kelly</translation>
    </message>
    <message>
        <source>Risk of ruin</source>
        <translation>Risque de ruine</translation>
    </message>
    <message>
        <source>Two hands from</source>
        <translation>Deux mains dès</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Jamais</translation>
    </message>
    <message>
        <source>A back-counter watches until the count is good, and gets up when it falls. The first three fields are counts. Empty one to turn it off.</source>
        <translation>Le compteur observe jusqu’à un bon compte, et se lève quand il baisse. Les trois premiers champs sont des comptes. Videz un champ pour le désactiver.</translation>
    </message>
    <message>
        <source>Sit down from</source>
        <translation>S’asseoir dès</translation>
    </message>
    <message>
        <source>The first round</source>
        <translation>La 1re manche</translation>
    </message>
    <message>
        <source>Get up below</source>
        <translation>Se lever sous</translation>
    </message>
    <message>
        <source>The same count</source>
        <translation>Le même</translation>
    </message>
    <message>
        <source>New shoe below</source>
        <translation>Sabot neuf sous</translation>
    </message>
    <message>
        <source>Rounds lost</source>
        <translation>Manches perdues</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>Heures</translation>
    </message>
    <message>
        <source>No trip</source>
        <translation>Aucun séjour</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Somme</translation>
    </message>
    <message>
        <source>The bankroll</source>
        <translation>Le capital</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Objectif</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no goal</comment>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>The figures then begin with the risk of losing that money on the trip, and the chance of gaining the goal first.</source>
        <translation>Les chiffres commencent alors par le risque de perdre cette somme pendant le séjour, et la chance d’atteindre l’objectif avant.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
</context>
<context>
    <name>holecard::SimulatorResults</name>
    <message>
        <source>Chips ± standard error</source>
        <translation>Jetons ± erreur type</translation>
    </message>
    <message>
        <source>Frequency and edge by count</source>
        <translation>Fréquence et avantage par compte</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Chiffres</translation>
    </message>
    <message>
        <source>By Count</source>
        <translation>Comptes</translation>
    </message>
    <message>
        <source>Bankroll</source>
        <translation>Capital</translation>
    </message>
    <message>
        <source>Bets: %1</source>
        <translation>Mises&#xa0;: %1</translation>
    </message>
    <message>
        <source>This earns %1 chips an hour on average, with swings of %2 either way. It needs a bankroll of %3 to keep the risk of ruin to %4.</source>
        <translation>Gain moyen de %1 jetons par heure, avec des variations de %2 dans les deux sens. Il faut un capital de %3 pour limiter le risque de ruine à %4.</translation>
    </message>
    <message>
        <source>This ramp never gets to bet.</source>
        <translation>Cette rampe ne mise jamais.</translation>
    </message>
    <message>
        <source>This loses %1 chips an hour on average, with swings of %2 either way. No bankroll lasts for ever.</source>
        <translation>Perte moyenne de %1 jetons par heure, avec des variations de %2 dans les deux sens. Aucun capital ne dure toujours.</translation>
    </message>
    <message>
        <source>%1 of players are below</source>
        <comment>a bankroll follows</comment>
        <translation>%1 des joueurs sont sous</translation>
    </message>
    <message>
        <source>Bankroll by hours played: the median, the middle 50% and the middle 90%</source>
        <translation>Par heures jouées&#xa0;: la médiane, puis 50&#xa0;% et 90&#xa0;% des joueurs autour</translation>
    </message>
    <message>
        <source>Hour %1</source>
        <translation>Heure %1</translation>
    </message>
    <message>
        <source>Gain in an hour</source>
        <translation>Gain par heure</translation>
    </message>
    <message>
        <source>Swing in an hour</source>
        <translation>Variation horaire</translation>
    </message>
    <message>
        <source>Bankroll needed</source>
        <translation>Capital requis</translation>
    </message>
    <message>
        <source>Penetration</source>
        <translation>Pénétration</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparer</translation>
    </message>
    <message>
        <source>SCORE by the percentage of the shoe that is dealt</source>
        <translation>SCORE selon le pourcentage du sabot distribué</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
</context>
<context>
    <name>holecard::SimulatorScreen</name>
    <message>
        <source>Simulator</source>
        <translation>Simulateur</translation>
    </message>
    <message>
        <source>Rounds played</source>
        <translation>Manches jouées</translation>
    </message>
    <message>
        <source>Make This My Ramp</source>
        <translation>En faire ma rampe</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>Shuffling…</source>
        <translation>Mélange…</translation>
    </message>
    <message>
        <source>What does this way of playing earn, and what bankroll does it need?
Press Run to find out.</source>
        <translation>Que rapporte cette façon de jouer, et quel capital faut-il&#xa0;?
Appuyez sur Lancer pour le savoir.</translation>
    </message>
    <message>
        <source>You now count by %1, with this ramp.</source>
        <translation>Vous comptez désormais en %1, avec cette rampe.</translation>
    </message>
    <message>
        <source>Press Run to play this game at each penetration.</source>
        <translation>Appuyez sur Lancer pour tester chaque pénétration.</translation>
    </message>
    <message>
        <source>Infinite decks have no penetration.</source>
        <translation>Des jeux infinis n’ont pas de pénétration.</translation>
    </message>
    <message>
        <source>A ramp uses one count for both sitting down and getting up, so it sits out below %1.</source>
        <translation>Une rampe n’a qu’un compte pour s’asseoir et se lever&#xa0;: elle passe donc sous %1.</translation>
    </message>
</context>
<context>
    <name>holecard::SkillBars</name>
    <message>
        <source>By Skill</source>
        <translation>Domaines</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>%1. Right: %2. Cost in an hour: %3.</source>
        <translation>%1. Justes : %2. Coût par heure : %3.</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Domaine</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Réussite</translation>
    </message>
    <message>
        <source>Cost in an hour</source>
        <translation>Coût par heure</translation>
    </message>
</context>
<context>
    <name>holecard::StandingsPanel</name>
    <message>
        <source>Out of chips</source>
        <translation>Sans jetons</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Place %1: %2, %3</source>
        <translation>Place %1&#xa0;: %2, %3</translation>
    </message>
    <message>
        <source>Has the button</source>
        <translation>A le bouton</translation>
    </message>
    <message>
        <source>With %1 at stake</source>
        <translation>Dont %1 en jeu</translation>
    </message>
</context>
<context>
    <name>holecard::StatisticsPage</name>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Manches</translation>
    </message>
    <message>
        <source>Hands won</source>
        <translation>Mains gagnées</translation>
    </message>
    <message>
        <source>Pushed</source>
        <translation>Nulles</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdues</translation>
    </message>
    <message>
        <source>Blackjacks</source>
        <translation>Blackjacks</translation>
    </message>
    <message>
        <source>Net</source>
        <translation>Net</translation>
    </message>
    <message>
        <source>%1: bankroll after each round</source>
        <translation>%1&#xa0;: capital après chaque manche</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Manche %1</translation>
    </message>
    <message>
        <source>All time leaves out practice games.</source>
        <translation>Le total exclut les parties d’essai.</translation>
    </message>
</context>
<context>
    <name>holecard::StatusStrip</name>
    <message>
        <source>%1: %2</source>
        <comment>a player, and their record</comment>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a player, and what they are asked</comment>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The new rules start after this round.</source>
        <translation>Les nouvelles règles suivront cette manche.</translation>
    </message>
    <message>
        <source>Play again?</source>
        <translation>Rejouer&#xa0;?</translation>
    </message>
    <message>
        <source>Play again, or get more chips from the Game menu.</source>
        <translation>Rejouez, ou reprenez des jetons dans le menu Jeu.</translation>
    </message>
    <message>
        <source>Hand %1 of %2. %3</source>
        <translation>Main %1 sur %2. %3</translation>
    </message>
    <message>
        <source>Press Deal to play.</source>
        <translation>Appuyez sur Distribuer.</translation>
    </message>
    <message>
        <source>Too few chips to bet. The Game menu has more.</source>
        <translation>Trop peu de jetons. Le menu Jeu en fournit.</translation>
    </message>
    <message>
        <source>Set the bet, pick another circle, or deal.</source>
        <translation>Misez, changez de case ou distribuez.</translation>
    </message>
    <message>
        <source>Set your bet, then deal.</source>
        <translation>Misez, puis distribuez.</translation>
    </message>
    <message>
        <source>Set your bet, and place it.</source>
        <translation>Réglez votre mise, puis misez.</translation>
    </message>
    <message>
        <source>%1 last round. Set your bet.</source>
        <comment>side bets and their gain</comment>
        <translation>%1 à la dernière manche. Misez.</translation>
    </message>
</context>
<context>
    <name>holecard::Store</name>
    <message>
        <source>another copy of Holecard has taken the folder over</source>
        <translation>une autre instance de Holecard a repris le dossier</translation>
    </message>
    <message>
        <source>the game that it would replace cannot be saved (%1)</source>
        <translation>la partie à remplacer ne peut pas être enregistrée (%1)</translation>
    </message>
    <message>
        <source>that file belongs to the game in play</source>
        <translation>ce fichier appartient à la partie en cours</translation>
    </message>
    <message>
        <source>it is damaged, and could not be repaired (%1)</source>
        <translation>le fichier est endommagé et n’a pas pu être réparé (%1)</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>le fichier est endommagé</translation>
    </message>
</context>
<context>
    <name>holecard::TableMenu</name>
    <message>
        <source>Casino tables</source>
        <translation>Tables de casino</translation>
    </message>
    <message>
        <source>Home games</source>
        <translation>Jeux de salon</translation>
    </message>
    <message>
        <source>Your tables</source>
        <translation>Vos tables</translation>
    </message>
    <message>
        <source>More games</source>
        <translation>Variantes</translation>
    </message>
</context>
<context>
    <name>holecard::TableScreen</name>
    <message>
        <source>Lobby</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>Other tables, drills and your history</source>
        <translation>Autres tables, exercices et historique</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Tableau</translation>
    </message>
    <message>
        <source>The best play for every hand</source>
        <translation>Le meilleur coup pour chaque main</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Probas</translation>
    </message>
    <message>
        <source>What each play is worth just now</source>
        <translation>Ce que vaut chaque coup en ce moment</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Apprendre</translation>
    </message>
    <message>
        <source>New to blackjack? Learn it by playing.</source>
        <translation>Vous débutez&#xa0;? Apprenez en jouant.</translation>
    </message>
    <message>
        <source>Hide the Learn button. The course stays in the lobby.</source>
        <translation>Masquer le bouton Apprendre. Le cours reste à l’accueil.</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>Plus tard</translation>
    </message>
    <message>
        <source>Side Bets</source>
        <translation>Paris annexes</translation>
    </message>
    <message>
        <source>Every side bet, with what it pays and costs. Key: %1</source>
        <translation>Tous les paris annexes, avec leur rapport et leur coût. Touche&#xa0;: %1</translation>
    </message>
    <message>
        <source>Add chips to %1.</source>
        <translation>Ajoutez des jetons sur %1.</translation>
    </message>
</context>
<context>
    <name>holecard::TableTrainer</name>
    <message>
        <source>Infinite decks
have no count</source>
        <translation>Jeux infinis&#xa0;:
pas de compte</translation>
    </message>
    <message>
        <source>Bets by the ramp: %1 of %2.</source>
        <translation>Mises selon la rampe&#xa0;: %1 sur %2.</translation>
    </message>
</context>
<context>
    <name>holecard::TextSheet</name>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>holecard::TicTacToeFeature</name>
    <message>
        <source>&amp;Tic-Tac-Toe</source>
        <translation>Morp&amp;ion</translation>
    </message>
</context>
<context>
    <name>holecard::TicTacToeScreen</name>
    <message>
        <source>Tic-Tac-Toe</source>
        <translation>Morpion</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>Parfait</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Vous</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Ordinateur</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Adversaire</translation>
    </message>
    <message>
        <source>Only Classic can be beaten.</source>
        <translation>Seul Classique peut être battu.</translation>
    </message>
    <message>
        <source>Who starts</source>
        <translation>Qui commence</translation>
    </message>
    <message>
        <source>Take turns to mark a free cell. The first with three in a row, a column or a diagonal wins. X moves first. Click a cell, or press its number.</source>
        <translation>Marquez tour à tour une case libre. Le premier qui en aligne trois, en ligne, en colonne ou en diagonale, gagne. X commence. Cliquez sur une case ou tapez son numéro.</translation>
    </message>
    <message>
        <source>That cell is taken.</source>
        <translation>Cette case est prise.</translation>
    </message>
    <message>
        <source>The computer takes cell %1.</source>
        <translation>L’ordinateur prend la case %1.</translation>
    </message>
    <message>
        <source>You win.
Another game?</source>
        <translation>Vous gagnez.
Une autre&#xa0;?</translation>
    </message>
    <message>
        <source>The computer wins.
Another game?</source>
        <translation>L’ordinateur gagne.
Une autre&#xa0;?</translation>
    </message>
    <message>
        <source>A draw.
Another game?</source>
        <translation>Match nul.
Une autre&#xa0;?</translation>
    </message>
    <message>
        <source>The computer&apos;s move.</source>
        <translation>À l’ordinateur de jouer.</translation>
    </message>
    <message>
        <source>Your move, as X.</source>
        <translation>À vous, avec les X.</translation>
    </message>
    <message>
        <source>Your move, as O.</source>
        <translation>À vous, avec les O.</translation>
    </message>
</context>
<context>
    <name>holecard::Tile</name>
    <message>
        <source>Stars: %1 of %2</source>
        <translation>Étoiles&#xa0;: %1 sur %2</translation>
    </message>
</context>
<context>
    <name>holecard::TourScreen</name>
    <message>
        <source>Your opponents</source>
        <translation>Vos adversaires</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>an opponent, and their habit</comment>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Tour</source>
        <translation>Circuit</translation>
    </message>
    <message>
        <source>Rounds: %1</source>
        <translation>Manches&#xa0;: %1</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>À suivre</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>En cours</translation>
    </message>
    <message>
        <source>Stars: %1 of %2</source>
        <translation>Étoiles&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>More Games</source>
        <translation>Variantes</translation>
    </message>
    <message>
        <source>Tournaments with chips of their own. Each has a star for placing, one for winning, and one for making no mistake.</source>
        <translation>Des tournois avec leurs propres jetons. Chacun a trois étoiles&#xa0;: classement, victoire et jeu sans erreur.</translation>
    </message>
</context>
<context>
    <name>holecard::TrainFeature</name>
    <message>
        <source>Drills</source>
        <translation>Exercices</translation>
    </message>
    <message>
        <source>My &amp;Progress</source>
        <translation>Mes &amp;progrès</translation>
    </message>
    <message>
        <source>&amp;Train</source>
        <translation>S’&amp;entraîner</translation>
    </message>
</context>
<context>
    <name>holecard::TrainScreen</name>
    <message>
        <source>Hit, stand or double, where no ace counts 11. Start here.</source>
        <translation>Tirer, rester ou doubler, sans as valant 11. Commencez ici.</translation>
    </message>
    <message>
        <source>An ace counts 11, so one more card cannot bust you.</source>
        <translation>Un as vaut 11&#xa0;: une carte de plus ne fait pas sauter.</translation>
    </message>
    <message>
        <source>Which pairs to split, and against which cards.</source>
        <translation>Quelles paires séparer, et contre quelles cartes.</translation>
    </message>
    <message>
        <source>Keep the running count through a deck, against the clock.</source>
        <translation>Tenir le compte courant sur un jeu, contre la montre.</translation>
    </message>
    <message>
        <source>Estimate the decks left, and work out the true count.</source>
        <translation>Estimer les jeux restants et en déduire le compte réel.</translation>
    </message>
    <message>
        <source>The hands where the count changes the best play.</source>
        <translation>Les mains où le compte change le meilleur coup.</translation>
    </message>
    <message>
        <source>No set finished yet</source>
        <translation>Aucune série finie</translation>
    </message>
    <message>
        <source>Last time: %1 of %2, in %3 s.</source>
        <translation>Dernière&#xa0;: %1 sur %2, en %3 s.</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>S’entraîner</translation>
    </message>
</context>
<context>
    <name>holecard::TrainingSheet</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Garder</translation>
    </message>
</context>
<context>
    <name>holecard::TrayScreen</name>
    <message>
        <source>The discard tray</source>
        <translation>Le bac de défausse</translation>
    </message>
    <message>
        <source>Cards in it: %1</source>
        <translation>Cartes dedans&#xa0;: %1</translation>
    </message>
    <message>
        <source>These are the discards. Decks in all: %1. Estimate to the nearest %2.</source>
        <translation>Voici la défausse. Jeux en tout&#xa0;: %1. Estimez par pas de %2.</translation>
    </message>
    <message>
        <source>How many decks are left to play?</source>
        <translation>Combien de jeux reste-t-il à jouer&#xa0;?</translation>
    </message>
    <message>
        <source>Decks left: %1 − %2 = %3.</source>
        <translation>Jeux restants&#xa0;: %1 − %2 = %3.</translation>
    </message>
    <message>
        <source>Right. %1</source>
        <translation>Exact. %1</translation>
    </message>
    <message>
        <source>No. %1</source>
        <translation>Non. %1</translation>
    </message>
    <message>
        <source>The running count is %1. What is the true count?</source>
        <translation>Le compte courant est %1. Quel est le compte réel&#xa0;?</translation>
    </message>
    <message>
        <source>This one will come back.</source>
        <translation>Celle-ci reviendra.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Cards in the tray: %1. Decks left: %2.</source>
        <translation>Cartes dans le bac&#xa0;: %1. Jeux restants&#xa0;: %2.</translation>
    </message>
</context>
</TS>
