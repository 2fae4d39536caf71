<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en">
<context>
    <name>ActionWords</name>
    <message>
        <source>Hit</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Hitting</source>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>Stand</source>
        <translation>Stehen</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Stehenbleiben</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Doppeln</translation>
    </message>
    <message>
        <source>Doubling</source>
        <translation>Doppeln</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Splitting</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Surrender</source>
        <comment>action</comment>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>Surrendering</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>Insure</source>
        <translation>Versichern</translation>
    </message>
    <message>
        <source>Insuring</source>
        <translation>Versichern</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Declining</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Swap</source>
        <comment>action</comment>
        <translation>Tauschen</translation>
    </message>
    <message>
        <source>Swapping</source>
        <translation>Tauschen</translation>
    </message>
    <message>
        <source>Keep</source>
        <comment>action: do not swap</comment>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Keeping</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Geben</translation>
    </message>
    <message>
        <source>Redouble</source>
        <translation>Nachdoppeln</translation>
    </message>
    <message>
        <source>Rescue</source>
        <translation>Retten</translation>
    </message>
    <message>
        <source>Free Double</source>
        <translation>Gratis doppeln</translation>
    </message>
    <message>
        <source>Free Split</source>
        <translation>Gratis teilen</translation>
    </message>
    <message>
        <source>Play On</source>
        <translation>Weiter</translation>
    </message>
</context>
<context>
    <name>BackupFile</name>
    <message>
        <source>there is no game in it</source>
        <translation>darin ist kein Spiel</translation>
    </message>
</context>
<context>
    <name>Badges</name>
    <message>
        <source>First Steps</source>
        <translation>Erste Schritte</translation>
    </message>
    <message>
        <source>Finish a lesson.</source>
        <translation>Schließe eine Lektion ab.</translation>
    </message>
    <message>
        <source>Graduate</source>
        <translation>Diplom</translation>
    </message>
    <message>
        <source>Pass the course&apos;s test.</source>
        <translation>Bestehe den Test des Kurses.</translation>
    </message>
    <message>
        <source>Top of the Class</source>
        <translation>Klassenspitze</translation>
    </message>
    <message>
        <source>Play all 30 hands of the test right.</source>
        <translation>Spiele alle 30 Hände des Tests richtig.</translation>
    </message>
    <message>
        <source>Hard Head</source>
        <translation>Harte Nuss</translation>
    </message>
    <message>
        <source>Make no mistake in a set of Hard Hands.</source>
        <translation>Bleib in einer Serie Hard-Hände fehlerfrei.</translation>
    </message>
    <message>
        <source>Soft Touch</source>
        <translation>Feingefühl</translation>
    </message>
    <message>
        <source>Make no mistake in a set of Soft Hands.</source>
        <translation>Bleib in einer Serie Soft-Hände fehlerfrei.</translation>
    </message>
    <message>
        <source>Matchmaker</source>
        <translation>Paarlauf</translation>
    </message>
    <message>
        <source>Make no mistake in a set of Pairs.</source>
        <translation>Bleib in einer Serie Paare fehlerfrei.</translation>
    </message>
    <message>
        <source>By the Book</source>
        <translation>Nach Lehrbuch</translation>
    </message>
    <message>
        <source>Make 50 right decisions in a row at the table.</source>
        <translation>Entscheide am Tisch 50-mal in Folge richtig.</translation>
    </message>
    <message>
        <source>Quick Count</source>
        <translation>Flott gezählt</translation>
    </message>
    <message>
        <source>Count down a deck correctly in under 30 seconds.</source>
        <translation>Zähle ein Deck in unter 30 Sekunden richtig durch.</translation>
    </message>
    <message>
        <source>Perfect Day</source>
        <translation>Perfekter Tag</translation>
    </message>
    <message>
        <source>Play a Daily Shoe without a mistake.</source>
        <translation>Spiele einen Tagesschlitten ohne Fehler.</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Turniersieg</translation>
    </message>
    <message>
        <source>Win a tournament of the Tour.</source>
        <translation>Gewinne ein Turnier der Tour.</translation>
    </message>
    <message>
        <source>Clean Sweep</source>
        <translation>Abgeräumt</translation>
    </message>
    <message>
        <source>Earn all three stars at one stop of the Tour.</source>
        <translation>Hol alle drei Sterne einer Etappe der Tour.</translation>
    </message>
    <message>
        <source>Grand Tour</source>
        <translation>Große Tour</translation>
    </message>
    <message>
        <source>Natural</source>
        <translation>Auf Anhieb</translation>
    </message>
    <message>
        <source>Be dealt a blackjack.</source>
        <translation>Bekomme einen Blackjack.</translation>
    </message>
    <message>
        <source>Well Suited</source>
        <translation>Farbecht</translation>
    </message>
    <message>
        <source>Be dealt a blackjack in one suit.</source>
        <translation>Bekomme einen Blackjack in einer Farbe.</translation>
    </message>
    <message>
        <source>The Black Jack</source>
        <translation>Schwarzer Bube</translation>
    </message>
    <message>
        <source>Be dealt the ace and the jack of spades.</source>
        <translation>Bekomme Pik-Ass und Pik-Bube.</translation>
    </message>
    <message>
        <source>Encore</source>
        <translation>Zugabe</translation>
    </message>
    <message>
        <source>Be dealt a blackjack in two rounds running.</source>
        <translation>Bekomme zwei Runden in Folge einen Blackjack.</translation>
    </message>
    <message>
        <source>Standoff</source>
        <translation>Gleichauf</translation>
    </message>
    <message>
        <source>Have a blackjack against the dealer&apos;s.</source>
        <translation>Habe zugleich mit dem Dealer einen Blackjack.</translation>
    </message>
    <message>
        <source>Three Sevens</source>
        <translation>Drei Siebenen</translation>
    </message>
    <message>
        <source>Make 21 with three 7s.</source>
        <translation>Erreiche 21 mit drei Siebenen.</translation>
    </message>
    <message>
        <source>Staircase</source>
        <translation>Treppe</translation>
    </message>
    <message>
        <source>Make 21 with a 6, a 7 and an 8.</source>
        <translation>Erreiche 21 mit einer 6, einer 7 und einer 8.</translation>
    </message>
    <message>
        <source>The Long Way</source>
        <translation>Langer Weg</translation>
    </message>
    <message>
        <source>Make 21 with five cards or more.</source>
        <translation>Erreiche 21 mit fünf oder mehr Karten.</translation>
    </message>
    <message>
        <source>Handful</source>
        <translation>Handvoll</translation>
    </message>
    <message>
        <source>Hold six cards without a bust.</source>
        <translation>Halte sechs Karten, ohne dich zu überkaufen.</translation>
    </message>
    <message>
        <source>Quartet</source>
        <translation>Quartett</translation>
    </message>
    <message>
        <source>Split to four hands.</source>
        <translation>Teile auf vier Hände.</translation>
    </message>
    <message>
        <source>Twins</source>
        <translation>Zwillinge</translation>
    </message>
    <message>
        <source>Split aces, and draw a 10 to each.</source>
        <translation>Teile Asse und ziehe zu jedem eine 10.</translation>
    </message>
    <message>
        <source>Slow Collapse</source>
        <translation>Langsamer Fall</translation>
    </message>
    <message>
        <source>See the dealer bust with six cards or more.</source>
        <translation>Erlebe, wie sich der Dealer mit sechs oder mehr Karten überkauft.</translation>
    </message>
    <message>
        <source>Win at ten stops of the Tour.</source>
        <translation>Gewinne zehn Etappen der Tour.</translation>
    </message>
</context>
<context>
    <name>BettingOptions</name>
    <message>
        <source>Give %1 or %2, but not both.</source>
        <translation>Gib %1 oder %2 an, aber nicht beides.</translation>
    </message>
    <message>
        <source>%1 needs %2.</source>
        <translation>%1 braucht %2.</translation>
    </message>
    <message>
        <source>--leave may not be above --enter.</source>
        <translation>--leave darf nicht über --enter liegen.</translation>
    </message>
    <message>
        <source>Bets by count: &quot;5,2:10,4:2x40&quot; bets 5, but 10 from a count of 2, and two hands of 40 from 4. A bet of 0 sits out. The default is a flat 1.</source>
        <translation>Einsätze nach Count: &quot;5,2:10,4:2x40&quot; setzt 5, ab Count 2 aber 10 und ab 4 zwei Hände zu 40. Ein Einsatz von 0 setzt aus. Standard ist immer 1.</translation>
    </message>
    <message>
        <source>Have a ramp suggested between two bets, as in 1-12. It suits --bankroll, if that is given.</source>
        <translation>Schlägt eine Staffel zwischen zwei Einsätzen vor, etwa 1-12. Sie passt zu --bankroll, falls angegeben.</translation>
    </message>
    <message>
        <source>Suggest a ramp that bets this fraction of the Kelly bet, as in 0.5.</source>
        <translation>Schlägt eine Staffel vor, die diesen Anteil des Kelly-Einsatzes setzt, etwa 0.5.</translation>
    </message>
    <message>
        <source>Have the ramp suggested that wins most at this risk of ruin, as in 5%.</source>
        <translation>Schlägt die Staffel vor, die bei diesem Ruinrisiko am meisten gewinnt, etwa 5%.</translation>
    </message>
    <message>
        <source>A suggested ramp plays two hands from this count up.</source>
        <translation>Eine vorgeschlagene Staffel spielt ab diesem Count zwei Hände.</translation>
    </message>
    <message>
        <source>Only watch until the count is this or more.</source>
        <translation>Nur zusehen, bis der Count mindestens so hoch ist.</translation>
    </message>
    <message>
        <source>Get up, and watch again, when the count is below this.</source>
        <translation>Aufstehen und wieder zusehen, wenn der Count darunter liegt.</translation>
    </message>
    <message>
        <source>Leave for a fresh shoe when the count is below this.</source>
        <translation>Zu einem frischen Schlitten wechseln, wenn der Count darunter liegt.</translation>
    </message>
    <message>
        <source>The rounds lost by leaving for a fresh shoe. The default is 5.</source>
        <translation>Die Zeit, die das kostet, in Runden. Standard ist 5.</translation>
    </message>
    <message>
        <source>Give the risk of ruin for this bankroll.</source>
        <translation>Nennt das Risiko, so viel zu verlieren.</translation>
    </message>
    <message>
        <source>Give the risk of ruin on a trip of this many hours.</source>
        <translation>Nennt das Risiko, es auf einer Reise mit so vielen Spielstunden zu verlieren.</translation>
    </message>
    <message>
        <source>The money for that trip, if it is not the whole bankroll.</source>
        <translation>Das Geld für diese Reise, wenn es nicht die ganze Bankroll ist.</translation>
    </message>
    <message>
        <source>Give the chance of gaining so much on that trip.</source>
        <translation>Nennt die Chance, auf dieser Reise so viel zu gewinnen.</translation>
    </message>
    <message>
        <source>Rounds played in an hour. The default is 100.</source>
        <translation>Standard ist 100.</translation>
    </message>
</context>
<context>
    <name>CardText</name>
    <message>
        <source>%1 is not a card. Give a rank (A, 2 to 9, T or 10, J, Q, K) and, if you like, a suit (s, h, d, c), as in &quot;5 A Td&quot;.</source>
        <translation>%1 ist keine Karte. Gib einen Rang an (A, 2 bis 9, T oder 10, J, Q, K) und nach Wunsch eine Farbe (s, h, d, c), etwa &quot;5 A Td&quot;.</translation>
    </message>
    <message>
        <source>%1 could be several cards of one rank, or two cards of which one is a spade. Give each card, as in &quot;8 8&quot; or &quot;2 8s&quot;.</source>
        <translation>%1 kann mehrere Karten eines Rangs meinen oder zwei Karten, von denen eine Pik ist. Gib jede Karte an, etwa &quot;8 8&quot; oder &quot;2 8s&quot;.</translation>
    </message>
</context>
<context>
    <name>Celebration</name>
    <message>
        <source>Blackjack!</source>
        <translation>Blackjack!</translation>
    </message>
</context>
<context>
    <name>ChartCommand</name>
    <message>
        <source>Index plays, the most valuable first:</source>
        <translation>Indexzüge, die wertvollsten zuerst:</translation>
    </message>
    <message>
        <source>Works out basic strategy for a table.</source>
        <translation>Berechnet die Basisstrategie für einen Tisch.</translation>
    </message>
</context>
<context>
    <name>ChartPainting</name>
    <message>
        <source>S2: stand when the count is 2 or more.</source>
        <translation>S2: ab Count 2 stehen bleiben, darunter nicht.</translation>
    </message>
    <message>
        <source>Basic strategy: %1</source>
        <translation>Basisstrategie: %1</translation>
    </message>
    <message>
        <source>Of several plays in a cell, take the first that the count and the table allow.</source>
        <translation>Bei mehreren Zügen in einem Feld gilt der erste, den Count und Tisch erlauben.</translation>
    </message>
</context>
<context>
    <name>ChartRuleWords</name>
    <message>
        <source>%1 or more</source>
        <translation>%1 oder mehr</translation>
    </message>
    <message>
        <source>%1 or less</source>
        <translation>%1 oder weniger</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>soft %1</source>
        <translation>Soft %1</translation>
    </message>
    <message>
        <source>a long hand of %1</source>
        <translation>einer langen Hand mit %1</translation>
    </message>
    <message>
        <source>an ace</source>
        <translation>ein Ass</translation>
    </message>
    <message>
        <source>any card</source>
        <translation>jede Karte</translation>
    </message>
    <message>
        <source>ace</source>
        <translation>Ass</translation>
    </message>
    <message>
        <source>the dealer&apos;s soft %1</source>
        <translation>Soft %1 des Dealers</translation>
    </message>
    <message>
        <source>the dealer&apos;s %1</source>
        <translation>%1 des Dealers</translation>
    </message>
    <message>
        <source>Redouble %1 against %2</source>
        <translation>Dopple bei %1 gegen %2 nach</translation>
    </message>
    <message>
        <source>Rescue %1 against %2</source>
        <translation>Rette die Hand bei %1 gegen %2</translation>
    </message>
    <message>
        <source>Play on with %1 against %2</source>
        <translation>Spiel bei %1 gegen %2 weiter</translation>
    </message>
    <message>
        <source>Hit %1 against %2</source>
        <translation>Zieh bei %1 gegen %2</translation>
    </message>
    <message>
        <source>Double %1 against %2</source>
        <translation>Dopple bei %1 gegen %2</translation>
    </message>
    <message>
        <source>Split %1 against %2</source>
        <translation>Teile %1 gegen %2</translation>
    </message>
    <message>
        <source>Surrender %1 against %2</source>
        <translation>Gib bei %1 gegen %2 auf</translation>
    </message>
    <message>
        <source>Stand on %1 against %2</source>
        <translation>Bleib bei %1 gegen %2 stehen</translation>
    </message>
    <message>
        <source>%1 when you cannot double</source>
        <translation>%1, wenn du nicht doppeln kannst</translation>
    </message>
    <message>
        <source>%1 when you cannot split</source>
        <translation>%1, wenn du nicht teilen kannst</translation>
    </message>
    <message>
        <source>%1 when you cannot surrender</source>
        <translation>%1, wenn du nicht aufgeben kannst</translation>
    </message>
    <message>
        <source>%1 when you cannot hit</source>
        <translation>%1, wenn du nicht ziehen kannst</translation>
    </message>
    <message>
        <source>once in ten times</source>
        <translation>einem von zehn Fällen</translation>
    </message>
    <message>
        <source>two times in ten</source>
        <translation>zwei von zehn Fällen</translation>
    </message>
    <message>
        <source>three times in ten</source>
        <translation>drei von zehn Fällen</translation>
    </message>
    <message>
        <source>four times in ten</source>
        <translation>vier von zehn Fällen</translation>
    </message>
    <message>
        <source>five times in ten</source>
        <translation>fünf von zehn Fällen</translation>
    </message>
    <message>
        <source>six times in ten</source>
        <translation>sechs von zehn Fällen</translation>
    </message>
    <message>
        <source>one time in four</source>
        <translation>einem von vier Fällen</translation>
    </message>
    <message>
        <source>%1 of the time</source>
        <translation>%1 der Fälle</translation>
    </message>
    <message>
        <source>the dealer already has enough to beat you</source>
        <translation>Der Dealer hat schon genug, um dich zu schlagen</translation>
    </message>
    <message>
        <source>a bust costs a free hand nothing</source>
        <translation>Überkaufen kostet bei einer Gratishand nichts</translation>
    </message>
    <message>
        <source>a 21 would pay a bonus, which is worth the risk</source>
        <translation>Eine 21 brächte einen Bonus, der das Risiko wert ist</translation>
    </message>
    <message>
        <source>any card that does not bust you wins the hand</source>
        <translation>Jede Karte, die dich nicht über 21 bringt, gewinnt die Hand</translation>
    </message>
    <message>
        <source>no card can bust you</source>
        <translation>Keine Karte bringt dich über 21</translation>
    </message>
    <message>
        <source>standing loses even more often</source>
        <translation>Stehenbleiben verliert noch öfter</translation>
    </message>
    <message>
        <source>standing wins only if the dealer busts, which happens about %1</source>
        <translation>Stehen gewinnt nur, wenn sich der Dealer überkauft, also in etwa %1</translation>
    </message>
    <message>
        <source>another card busts you only about %1</source>
        <translation>Du überkaufst dich nur in etwa %1</translation>
    </message>
    <message>
        <source>there is no other choice</source>
        <translation>Es gibt keine andere Wahl</translation>
    </message>
    <message>
        <source>you have already beaten the dealer</source>
        <translation>Du hast den Dealer schon geschlagen</translation>
    </message>
    <message>
        <source>the dealer busts about %1</source>
        <translation>Der Dealer überkauft sich in etwa %1</translation>
    </message>
    <message>
        <source>this hand is worth more than the two that a split would make</source>
        <translation>Diese Hand ist mehr wert als zwei geteilte</translation>
    </message>
    <message>
        <source>most cards would bust you</source>
        <translation>Die meisten Karten brächten dich über 21</translation>
    </message>
    <message>
        <source>another card is more likely to hurt than to help</source>
        <translation>Eine weitere Karte schadet eher, als dass sie hilft</translation>
    </message>
    <message>
        <source>the house pays for it, so you can win more at no extra risk</source>
        <translation>Das Haus setzt, also kannst du mehr gewinnen, aber nicht mehr verlieren</translation>
    </message>
    <message>
        <source>playing on loses less than half the bet on average</source>
        <translation>Weiterspielen kostet im Schnitt weniger als den halben Einsatz</translation>
    </message>
    <message>
        <source>you cannot bust, and the dealer busts about %1</source>
        <translation>Du kannst dich nicht überkaufen, der Dealer tut es in etwa %1</translation>
    </message>
    <message>
        <source>with one more card you win more often than you lose</source>
        <translation>Mit einer weiteren Karte gewinnst du öfter, als du verlierst</translation>
    </message>
    <message>
        <source>two new hands gain more than one hand of %1</source>
        <translation>Zwei neue Hände bringen mehr als eine Hand mit %1</translation>
    </message>
    <message>
        <source>two new hands lose less than one hand of %1</source>
        <translation>Zwei neue Hände verlieren weniger als eine Hand mit %1</translation>
    </message>
    <message>
        <source>playing on loses more than half the bet on average</source>
        <translation>Weiterspielen kostet im Schnitt mehr als den halben Einsatz</translation>
    </message>
    <message>
        <source>doubling for just one card does worse here</source>
        <translation>Eine Karte bei doppeltem Einsatz ist hier schlechter</translation>
    </message>
    <message>
        <source>two hands would do worse than this one</source>
        <translation>Zwei Hände wären schlechter als diese eine</translation>
    </message>
    <message>
        <source>Swap: the two hands are worth more together that way.</source>
        <translation>Tausche: So sind die beiden Hände zusammen mehr wert.</translation>
    </message>
    <message>
        <source>Keep: a swap would not make the two hands worth more.</source>
        <translation>Behalte die Karten: Ein Tausch macht die Hände nicht wertvoller.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <comment>a rule, and its reason</comment>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Decline even money: to break even it needs a dealer blackjack one time in three, and the chance is %1.</source>
        <translation>Lehne Even Money ab: Es lohnt erst, wenn der Dealer jedes dritte Mal Blackjack hat, und die Chance ist %1.</translation>
    </message>
    <message>
        <source>Decline insurance: to break even it needs a dealer blackjack one time in three, and the chance is %1.</source>
        <translation>Lehne die Versicherung ab: Sie lohnt erst, wenn der Dealer jedes dritte Mal Blackjack hat, und die Chance ist %1.</translation>
    </message>
</context>
<context>
    <name>ChartWords</name>
    <message>
        <source>Hard</source>
        <translation>Hard</translation>
    </message>
    <message>
        <source>Soft</source>
        <translation>Soft</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paare</translation>
    </message>
    <message>
        <source>Long</source>
        <translation>Lang</translation>
    </message>
    <message>
        <source>Hard %1 against %2</source>
        <translation>Hard %1 gegen %2</translation>
    </message>
    <message>
        <source>Soft %1 against %2</source>
        <translation>Soft %1 gegen %2</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <comment>a pair, and the up card</comment>
        <translation>%1 gegen %2</translation>
    </message>
    <message>
        <source>Long hand against %1</source>
        <translation>Lange Hand gegen %1</translation>
    </message>
    <message>
        <source>Long %1 against %2</source>
        <translation>Lange %1 gegen %2</translation>
    </message>
    <message>
        <source>A long hand has %1 cards. Look it up with each ace as 1.</source>
        <translation>Eine lange Hand hat %1 Karten. Zähle beim Nachschlagen jedes Ass als 1.</translation>
    </message>
    <message>
        <source>%1, or else %2</source>
        <translation>%1, sonst %2</translation>
    </message>
    <message>
        <source>House edge %1</source>
        <translation>Hausvorteil %1</translation>
    </message>
    <message>
        <source>Player&apos;s edge %1</source>
        <translation>Spielervorteil %1</translation>
    </message>
    <message>
        <source>Plays</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Swapping</source>
        <translation>Tausch</translation>
    </message>
    <message>
        <source>Bonus hands</source>
        <translation>Bonushände</translation>
    </message>
    <message>
        <source>Doubled hands</source>
        <translation>Gedoppelt</translation>
    </message>
    <message>
        <source>Free hands</source>
        <translation>Gratishände</translation>
    </message>
    <message>
        <source>Longer hands</source>
        <translation>Längere Hände</translation>
    </message>
    <message>
        <source>soft %1</source>
        <translation>Soft %1</translation>
    </message>
    <message>
        <source>hard %1</source>
        <translation>Hard %1</translation>
    </message>
    <message numerus="yes">
        <source>%n cards</source>
        <translation>
            <numerusform>%n Karte</numerusform>
            <numerusform>%n Karten</numerusform>
        </translation>
    </message>
    <message>
        <source>6+ cards</source>
        <translation>6+ Karten</translation>
    </message>
    <message>
        <source>Mixed</source>
        <comment>suits</comment>
        <translation>Gemischt</translation>
    </message>
    <message>
        <source>One suit</source>
        <translation>Eine Farbe</translation>
    </message>
    <message>
        <source>Spades</source>
        <translation>Pik</translation>
    </message>
    <message>
        <source>Free</source>
        <comment>a hand that the house stakes</comment>
        <translation>Gratis</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <comment>a part of the chart, and the dealer&apos;s totals</comment>
        <translation>%1 gegen %2</translation>
    </message>
    <message>
        <source>The dealer&apos;s card</source>
        <translation>Karte des Dealers</translation>
    </message>
    <message>
        <source>The dealer&apos;s soft total</source>
        <translation>Soft-Summe des Dealers</translation>
    </message>
    <message>
        <source>The dealer&apos;s hard total</source>
        <translation>Hard-Summe des Dealers</translation>
    </message>
    <message>
        <source>Your hand is down the side, and the dealer&apos;s total along the top.</source>
        <translation>Links steht deine Hand, oben die Summe des Dealers.</translation>
    </message>
    <message>
        <source>Your hand is down the side, and the dealer&apos;s up card along the top.</source>
        <translation>Links steht deine Hand, oben die offene Karte des Dealers.</translation>
    </message>
    <message>
        <source>Add both hands&apos; values, swapped and not. Take the higher sum.</source>
        <translation>Werte addieren, mit und ohne Tausch: Mehr ist besser.</translation>
    </message>
    <message>
        <source>Other doubled hands stand.</source>
        <translation>Andere gedoppelte Hände bleiben stehen.</translation>
    </message>
    <message>
        <source>Other hands are played as usual.</source>
        <translation>Andere Hände spielst du wie sonst.</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n cards)</source>
        <translation>
            <numerusform>%1 (%n Karte)</numerusform>
            <numerusform>%1 (%n Karten)</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (6 cards or more)</source>
        <translation>%1 (ab 6 Karten)</translation>
    </message>
    <message>
        <source>%1 (mixed suits)</source>
        <translation>%1 (Farben gemischt)</translation>
    </message>
    <message>
        <source>%1 (one suit)</source>
        <translation>%1 (eine Farbe)</translation>
    </message>
    <message>
        <source>%1 (spades)</source>
        <translation>%1 (Pik)</translation>
    </message>
    <message>
        <source>%1 (a free hand)</source>
        <translation>%1 (Gratishand)</translation>
    </message>
    <message>
        <source>%1 (doubled)</source>
        <translation>%1 (gedoppelt)</translation>
    </message>
    <message>
        <source>%1 (redoubled)</source>
        <translation>%1 (nachgedoppelt)</translation>
    </message>
    <message>
        <source>%1 (redoubled twice)</source>
        <translation>%1 (zweimal nachgedoppelt)</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>Blackjack</translation>
    </message>
    <message>
        <source>Two hands against %1</source>
        <translation>Zwei Hände gegen %1</translation>
    </message>
    <message>
        <source>Free doubles</source>
        <translation>Gratis gedoppelt</translation>
    </message>
    <message>
        <source>Half free</source>
        <comment>a doubled stake</comment>
        <translation>Halb gratis</translation>
    </message>
    <message>
        <source>All free</source>
        <comment>a doubled stake</comment>
        <translation>Ganz gratis</translation>
    </message>
    <message>
        <source>%1 (doubled, half free)</source>
        <translation>%1 (gedoppelt, halb gratis)</translation>
    </message>
    <message>
        <source>%1 (doubled, all free)</source>
        <translation>%1 (gedoppelt, ganz gratis)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a choice, and its sum</comment>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>ChoiceWords</name>
    <message>
        <source>%1 or %2?</source>
        <comment>all the choices but one, and the last</comment>
        <translation>%1 oder %2?</translation>
    </message>
    <message>
        <source>Play a round for the bets that are down.</source>
        <translation>Spiele eine Runde um die liegenden Einsätze.</translation>
    </message>
    <message>
        <source>Play a round.</source>
        <translation>Spiele eine Runde.</translation>
    </message>
    <message>
        <source>Take another card. Over 21 loses.</source>
        <translation>Nimm noch eine Karte. Über 21 verlierst du.</translation>
    </message>
    <message>
        <source>Keep this hand, and take no more cards.</source>
        <translation>Behalte diese Hand und nimm keine Karte mehr.</translation>
    </message>
    <message>
        <source>Double the bet, and take exactly one more card.</source>
        <translation>Verdopple den Einsatz und nimm noch genau eine Karte.</translation>
    </message>
    <message>
        <source>Take exactly one more card.</source>
        <translation>Nimm noch genau eine Karte.</translation>
    </message>
    <message>
        <source>Play a pair as two hands, with a second bet.</source>
        <translation>Spiele ein Paar als zwei Hände, mit einem zweiten Einsatz.</translation>
    </message>
    <message>
        <source>Play a pair as two hands.</source>
        <translation>Spiele ein Paar als zwei Hände.</translation>
    </message>
    <message>
        <source>Give up this hand, and get half the bet back.</source>
        <translation>Gib diese Hand auf. Du bekommst den halben Einsatz zurück.</translation>
    </message>
    <message>
        <source>Give up this hand.</source>
        <translation>Gib diese Hand auf.</translation>
    </message>
    <message>
        <source>Win as much as the bet now, whatever the dealer has.</source>
        <translation>Gewinne sofort so viel wie den Einsatz, egal was der Dealer hat.</translation>
    </message>
    <message>
        <source>A side bet that pays 2 to 1 if the dealer has blackjack.</source>
        <translation>Eine Nebenwette, die 2 zu 1 zahlt, wenn der Dealer Blackjack hat.</translation>
    </message>
    <message>
        <source>Keep the full payout, but only push if the dealer has blackjack.</source>
        <translation>Spiele um die volle Auszahlung, die bei einem Blackjack des Dealers entfällt.</translation>
    </message>
    <message>
        <source>Play on without the side bet.</source>
        <translation>Spiele ohne die Nebenwette weiter.</translation>
    </message>
    <message>
        <source>Double the whole stake again, for one more card.</source>
        <translation>Verdopple den ganzen Einsatz erneut, für eine weitere Karte.</translation>
    </message>
    <message>
        <source>Give up this doubled hand, and get half its chips back.</source>
        <translation>Gib diese gedoppelte Hand auf. Du bekommst die Hälfte ihrer Jetons zurück.</translation>
    </message>
    <message>
        <source>The house puts up the extra bet. It wins as chips do, and costs nothing if it loses.</source>
        <translation>Das Haus stellt den Zusatzeinsatz. Er gewinnt wie Jetons und kostet nichts, wenn er verliert.</translation>
    </message>
    <message>
        <source>Keep this hand. You cannot surrender it later.</source>
        <translation>Behalte diese Hand. Später kannst du sie nicht mehr aufgeben.</translation>
    </message>
    <message>
        <source>Exchange the second cards. A 21 made this way is not a blackjack.</source>
        <translation>Tausche die zweiten Karten. Eine so entstandene 21 ist kein Blackjack.</translation>
    </message>
    <message>
        <source>Play both hands as they were dealt.</source>
        <translation>Spiele beide Hände so, wie sie gegeben wurden.</translation>
    </message>
    <message>
        <source>Swap the second cards?</source>
        <translation>Die zweiten Karten tauschen?</translation>
    </message>
    <message>
        <source>Surrender before the peek?</source>
        <translation>Aufgeben, bevor der Dealer nachsieht?</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>Play at a table, or let a script play with --json.</source>
        <translation>Spielt an einem Tisch, mit --json auch per Skript.</translation>
    </message>
    <message>
        <source>Show a table&apos;s rules, or write a rule file with --json.</source>
        <translation>Zeigt die Tischregeln oder schreibt mit --json eine Regeldatei.</translation>
    </message>
    <message>
        <source>List the rounds of a saved game, also as JSON or CSV.</source>
        <translation>Listet die Runden eines Spielstands, auch als JSON oder CSV.</translation>
    </message>
    <message>
        <source>Show what each action is worth, for a hand and the cards left.</source>
        <translation>Zeigt den Wert jedes Zugs für eine Hand und die Restkarten.</translation>
    </message>
    <message>
        <source>Show a table&apos;s house edge.</source>
        <translation>Zeigt den Hausvorteil eines Tischs.</translation>
    </message>
    <message>
        <source>Show basic strategy for a table.</source>
        <translation>Zeigt die Basisstrategie für einen Tisch.</translation>
    </message>
    <message>
        <source>Play millions of rounds, with flat bets or by a count.</source>
        <translation>Spielt Millionen Runden, mit festem Einsatz oder nach Count.</translation>
    </message>
    <message>
        <source>Blackjack at the terminal. &quot;holecard-cli COMMAND --help&quot; lists a command&apos;s options.

Commands:</source>
        <translation>Blackjack im Terminal. &quot;holecard-cli BEFEHL --help&quot; listet die Optionen eines Befehls.

Befehle:</translation>
    </message>
    <message>
        <source>A command is needed.</source>
        <translation>Es fehlt ein Befehl.</translation>
    </message>
    <message>
        <source>A command must come first, and %1 is not one.</source>
        <translation>Zuerst muss ein Befehl kommen, und %1 ist keiner.</translation>
    </message>
    <message>
        <source>%1 The commands are %2; --help explains them.</source>
        <translation>%1 Die Befehle sind %2; --help erklärt sie.</translation>
    </message>
    <message>
        <source>Show how good a counting system is.</source>
        <translation>Zeigt, wie gut ein Zählsystem ist.</translation>
    </message>
    <message>
        <source>List the reports on a counter&apos;s practices.</source>
        <translation>Listet die Berichte aus dem Casino-Training.</translation>
    </message>
</context>
<context>
    <name>CoachWords</name>
    <message>
        <source>Taking even money</source>
        <translation>Even Money zu nehmen</translation>
    </message>
    <message>
        <source>less than %1</source>
        <translation>weniger als %1</translation>
    </message>
    <message>
        <source>%1 of a win</source>
        <translation>%1 eines Gewinns</translation>
    </message>
    <message>
        <source>%1 on a bet of %2</source>
        <translation>%1 bei einem Einsatz von %2</translation>
    </message>
    <message>
        <source>%1 of your %2</source>
        <translation>%1 von deinen %2</translation>
    </message>
    <message>
        <source>Your play at a count of %1 is %2: the index is “%3”.</source>
        <translation>Dein Zug bei Count %1 ist „%2“: Der Index lautet „%3“.</translation>
    </message>
    <message>
        <source>%1 With the cards left, %2 was no worse.</source>
        <translation>%1 Bei diesen Restkarten war „%2“ nicht schlechter.</translation>
    </message>
    <message>
        <source>Basic strategy says %1, though with the cards left it makes no difference.</source>
        <translation>Die Basisstrategie sagt „%1“, doch bei diesen Restkarten ist es gleich.</translation>
    </message>
    <message>
        <source>Your last play (%1): %2</source>
        <translation>Dein letzter Zug (%1): %2</translation>
    </message>
    <message>
        <source>Even money</source>
        <translation>Even Money</translation>
    </message>
    <message>
        <source>Insurance</source>
        <translation>Versicherung</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Basic strategy</source>
        <translation>Basisstrategie</translation>
    </message>
    <message>
        <source>Perfect play</source>
        <translation>Perfektes Spiel</translation>
    </message>
    <message>
        <source>My index plays</source>
        <translation>Meine Indexzüge</translation>
    </message>
    <message>
        <source>Right. %1</source>
        <translation>Richtig. %1</translation>
    </message>
    <message>
        <source>Choose %1 again to go ahead.</source>
        <translation>Wähle noch einmal „%1“, wenn du dabei bleibst.</translation>
    </message>
    <message>
        <source>On average: %1 %2, %3 %4.</source>
        <translation>Im Schnitt: %1 %2, %3 %4.</translation>
    </message>
    <message>
        <source>With the cards left, %1 is best. Basic strategy says %2, which costs %3 on average.</source>
        <translation>Bei diesen Restkarten ist „%1“ am besten. Die Basisstrategie sagt „%2“, was im Schnitt %3 kostet.</translation>
    </message>
    <message>
        <source>Basic strategy says: %1. With the cards left, %2 is better by %3 on average.</source>
        <translation>Die Basisstrategie sagt: %1. Bei diesen Restkarten ist „%2“ im Schnitt um %3 besser.</translation>
    </message>
    <message>
        <source>%1 costs %2 on average.</source>
        <translation>%1 kostet im Schnitt %2.</translation>
    </message>
    <message>
        <source>Basic strategy says %1, but with the cards left your %2 was better by %3 on average.</source>
        <translation>Die Basisstrategie sagt „%1“, doch bei diesen Restkarten war „%2“ im Schnitt um %3 besser.</translation>
    </message>
    <message>
        <source>%1&apos;s last play (%2): %3</source>
        <translation>Letzter Zug von %1 (%2): %3</translation>
    </message>
    <message>
        <source>%1, and you chose %2.</source>
        <translation>%1, und du hast „%2“ gewählt.</translation>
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
        <translation>Kein einziger Fehler. Über die Jetons haben die Karten entschieden.</translation>
    </message>
    <message>
        <source>Only your decisions score. Winning or losing was mostly luck.</source>
        <translation>Nur deine Züge zählen. Über die Jetons haben vor allem die Karten entschieden.</translation>
    </message>
    <message>
        <source>Your first try is the one that counts.</source>
        <translation>Es zählt dein erster Versuch.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>rounds without a mistake</source>
        <translation>Runden ohne Fehler</translation>
    </message>
    <message>
        <source>Your chips</source>
        <translation>Deine Jetons</translation>
    </message>
    <message>
        <source>as you played</source>
        <translation>mit deinen Zügen</translation>
    </message>
    <message>
        <source>The coach&apos;s chips</source>
        <translation>Jetons des Coachs</translation>
    </message>
    <message>
        <source>from the same cards</source>
        <translation>mit denselben Karten</translation>
    </message>
    <message>
        <source>You Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Place %1 of %2</source>
        <translation>Platz %1 von %2</translation>
    </message>
    <message>
        <source>Your chips at the end: %1.</source>
        <translation>Deine Jetons am Ende: %1.</translation>
    </message>
    <message>
        <source>You ran out of chips before the last round.</source>
        <translation>Dir sind vor der letzten Runde die Jetons ausgegangen.</translation>
    </message>
    <message>
        <source>Placing</source>
        <translation>Platzierung</translation>
    </message>
    <message>
        <source>among the first %1</source>
        <translation>unter den ersten %1</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>the most chips</source>
        <translation>die meisten Jetons</translation>
    </message>
    <message>
        <source>No mistake</source>
        <translation>Fehlerfrei</translation>
    </message>
    <message>
        <source>not counting the last round</source>
        <translation>die letzte Runde zählt nicht</translation>
    </message>
    <message>
        <source>%1 wins the tournament</source>
        <translation>%1 gewinnt das Turnier</translation>
    </message>
    <message>
        <source>The tournament is tied</source>
        <translation>Das Turnier endet unentschieden</translation>
    </message>
    <message>
        <source>The player with the most chips wins.</source>
        <translation>Die meisten Jetons gewinnen.</translation>
    </message>
    <message>
        <source>%1: earned, %2</source>
        <translation>%1: erreicht, %2</translation>
    </message>
    <message>
        <source>%1: not earned, %2</source>
        <translation>%1: nicht erreicht, %2</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Sterne</translation>
    </message>
    <message>
        <source>You Share First Place</source>
        <translation>Geteilter erster Platz</translation>
    </message>
</context>
<context>
    <name>ContestWords</name>
    <message>
        <source>Copies the dealer</source>
        <translation>Spielt wie der Dealer</translation>
    </message>
    <message>
        <source>Chases losses</source>
        <translation>Jagt Verlusten nach</translation>
    </message>
    <message>
        <source>Takes no risk</source>
        <translation>Riskiert nichts</translation>
    </message>
    <message>
        <source>Bets by the standings</source>
        <translation>Setzt nach Spielstand</translation>
    </message>
    <message>
        <source>Bets as the leader does</source>
        <translation>Setzt wie die Spitze</translation>
    </message>
    <message>
        <source>Plays by the book</source>
        <translation>Spielt nach Lehrbuch</translation>
    </message>
    <message>
        <source>You may double and split, and a blackjack pays 3 to 2.</source>
        <translation>Du darfst doppeln und teilen; Blackjack zahlt 3 zu 2.</translation>
    </message>
    <message>
        <source>The dealer hits a soft 17, so double 11 against an ace.</source>
        <translation>Der Dealer zieht bei Soft 17, also dopple 11 gegen Ass.</translation>
    </message>
    <message>
        <source>You may surrender, and lose only half the bet.</source>
        <translation>Du darfst aufgeben und verlierst nur die Hälfte.</translation>
    </message>
    <message>
        <source>With two decks, double 9 against a 2 as well.</source>
        <translation>Bei zwei Decks doppelst du 9 auch gegen eine 2.</translation>
    </message>
    <message>
        <source>No hole card: never double against 10 or ace.</source>
        <translation>Keine Hole Card: Dopple nie gegen 10 oder Ass.</translation>
    </message>
    <message>
        <source>A blackjack pays 6 to 5, and no double follows a split.</source>
        <translation>Blackjack zahlt 6 zu 5; kein Doppeln nach dem Teilen.</translation>
    </message>
    <message>
        <source>An ace counts only 1, and you win the ties.</source>
        <translation>Ein Ass zählt nur 1; bei Gleichstand gewinnst du.</translation>
    </message>
    <message>
        <source>Five cards that do not bust win at once.</source>
        <translation>Fünf Karten bis 21 gewinnen sofort.</translation>
    </message>
    <message>
        <source>There is no largest bet, so no lead is safe.</source>
        <translation>Ohne Höchsteinsatz ist kein Vorsprung sicher.</translation>
    </message>
    <message>
        <source>Only hit or stand. Whoever has the white button bets first.</source>
        <translation>Nur Karte oder Stehen. Der weiße Button setzt zuerst.</translation>
    </message>
    <message>
        <source>Round %1: %2</source>
        <translation>Runde %1: %2</translation>
    </message>
    <message>
        <source>Daily Shoe, %1</source>
        <translation>Tagesschlitten, %1</translation>
    </message>
    <message>
        <source>Rounds without a mistake: %1 of %2</source>
        <translation>Runden ohne Fehler: %1 von %2</translation>
    </message>
    <message>
        <source>Bets big</source>
        <translation>Setzt hoch</translation>
    </message>
    <message>
        <source>There are no tens, but your 21 always wins.</source>
        <translation>Die Zehnen fehlen, aber deine 21 gewinnt immer.</translation>
    </message>
    <message>
        <source>Take every free double. A dealer&apos;s 22 pushes.</source>
        <translation>Dopple immer, wenn es gratis ist. Dealer-22 ist Patt.</translation>
    </message>
    <message>
        <source>You play two hands, and may swap their second cards.</source>
        <translation>Du hast zwei Hände und darfst die zweiten Karten tauschen.</translation>
    </message>
    <message>
        <source>You see both the dealer&apos;s cards, but lose the ties.</source>
        <translation>Du siehst beide Dealerkarten, doch Gleichstand verliert.</translation>
    </message>
    <message>
        <source>No hole card: a dealer blackjack takes doubles too.</source>
        <translation>Keine Hole Card: Ein Blackjack nimmt auch Gedoppeltes.</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>the pattern of a date, as Qt reads it</comment>
        <translation>d. MMM yyyy</translation>
    </message>
</context>
<context>
    <name>CountBars</name>
    <message>
        <source>%1: its share of the rounds, in percent</source>
        <translation>%1: Anteil an den Runden, in Prozent</translation>
    </message>
    <message>
        <source>The player&apos;s edge at each, in percent</source>
        <translation>Der Spielervorteil dabei, in Prozent</translation>
    </message>
</context>
<context>
    <name>CountingOptions</name>
    <message>
        <source>--%1 takes one of %2, and not %3.</source>
        <translation>--%1 erwartet einen der Werte %2 und nicht %3.</translation>
    </message>
    <message>
        <source>How finely the decks left are estimated: exact (the default), whole, half or quarter.</source>
        <translation>Wie genau sie geschätzt werden: exact (Standard), whole, half oder quarter.</translation>
    </message>
    <message>
        <source>How the true count is rounded: floor (the default), truncate or round.</source>
        <translation>floor (Standard), truncate oder round.</translation>
    </message>
    <message>
        <source>Add so many of the most valuable index plays, or all.</source>
        <translation>Nimmt so viele der wertvollsten Indexzüge hinzu, mit all alle.</translation>
    </message>
    <message>
        <source>Infinite decks cannot be counted: no card is ever used up.</source>
        <translation>Unendlich viele Decks lassen sich nicht zählen: Keine Karte wird je verbraucht.</translation>
    </message>
    <message>
        <source>hi-lo (the default), ko, hi-opt-1, hi-opt-2, omega-2, zen, halves or red-7; ten tags, for A, 2 to 9 and T; or tags with their ranks, as in &quot;2-6:+1 T,A:-1&quot;.</source>
        <translation>hi-lo (Standard), ko, hi-opt-1, hi-opt-2, omega-2, zen, halves oder red-7; zehn Zählwerte für A, 2 bis 9 und T; oder Zählwerte mit ihren Rängen, etwa &quot;2-6:+1 T,A:-1&quot;.</translation>
    </message>
    <message>
        <source>The running count after a shuffle, in place of the system&apos;s own.</source>
        <translation>Der Running Count nach dem Mischen, anstelle des Startwerts des Systems.</translation>
    </message>
    <message>
        <source>Go by a true count even if the system is unbalanced.</source>
        <translation>Nutzt auch bei einem unausgeglichenen System einen True Count.</translation>
    </message>
    <message>
        <source>Keep a side count of aces, and bet as if they had the tag of a ten.</source>
        <translation>Zählt die Asse getrennt und setzt, als hätten sie den Zählwert einer Zehn.</translation>
    </message>
</context>
<context>
    <name>CountingWords</name>
    <message>
        <source>Own tags</source>
        <translation>Eigene Werte</translation>
    </message>
    <message>
        <source>True count</source>
        <translation>True Count</translation>
    </message>
    <message>
        <source>Running count</source>
        <translation>Running Count</translation>
    </message>
    <message>
        <source>%1 ÷ %2 decks is %3, so the true count is %4.</source>
        <translation>%1 ÷ %2 Decks ergibt %3, der True Count ist also %4.</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <comment>a tag, and its cards</comment>
        <translation>%1 für %2</translation>
    </message>
    <message>
        <source>Against an ace</source>
        <translation>Gegen ein Ass</translation>
    </message>
    <message>
        <source>%1 from %2 up</source>
        <translation>%1 ab %2</translation>
    </message>
    <message>
        <source>%1 below %2</source>
        <translation>%1 unter %2</translation>
    </message>
    <message>
        <source>sit out</source>
        <translation>aussetzen</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a hand, and what to do</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <comment>a bet, and a count</comment>
        <translation>%1 ab %2</translation>
    </message>
    <message>
        <source>%1, flat</source>
        <translation>immer %1</translation>
    </message>
    <message>
        <source>%1, then %2</source>
        <translation>%1, dann %2</translation>
    </message>
    <message>
        <source>%1, if you may not split</source>
        <translation>%1, wenn Teilen nicht geht</translation>
    </message>
    <message>
        <source>%1, if you may not surrender</source>
        <translation>%1, wenn Aufgeben nicht geht</translation>
    </message>
    <message>
        <source>%1 ÷ %2 decks is %3, and with %4 for the imbalance the true count is %5.</source>
        <translation>%1 ÷ %2 Decks ergibt %3, und mit %4 als Ausgleich ist der True Count %5.</translation>
    </message>
    <message>
        <source>red 7</source>
        <translation>rote 7</translation>
    </message>
    <message>
        <source>Start from %1.</source>
        <translation>Beginne bei %1.</translation>
    </message>
    <message>
        <source>Bets and plays go by the running count as it is.</source>
        <translation>Einsätze und Züge richten sich direkt nach dem Running Count.</translation>
    </message>
    <message>
        <source>Divide by the decks left for the true count.</source>
        <translation>Teile durch die Restdecks, um den True Count zu erhalten.</translation>
    </message>
    <message>
        <source>For bets, first add %1 for each ace left beyond the usual four per deck.</source>
        <translation>Für Einsätze addierst du zuerst %1 für jedes Ass, das über die üblichen vier pro Deck hinaus übrig ist.</translation>
    </message>
    <message>
        <source>These tags count an ace as a ten, so a side count changes no bet.</source>
        <translation>Hier zählt ein Ass wie eine Zehn, also ändert eine Nebenzählung keinen Einsatz.</translation>
    </message>
    <message>
        <source>%1 running %2</source>
        <translation>%1-Count %2</translation>
    </message>
    <message>
        <source>Decks left %1</source>
        <translation>Restdecks %1</translation>
    </message>
    <message>
        <source>True count %1</source>
        <translation>True Count %1</translation>
    </message>
    <message>
        <source>Aces seen %1</source>
        <translation>Asse bisher %1</translation>
    </message>
    <message>
        <source>For bets %1</source>
        <translation>Zum Setzen %1</translation>
    </message>
    <message>
        <source>The true count is %1 ÷ decks left%2.</source>
        <comment>%2 is such as &quot; + 4&quot;, or nothing</comment>
        <translation>Der True Count ist %1 ÷ Restdecks%2.</translation>
    </message>
    <message>
        <source>running count</source>
        <translation>Running Count</translation>
    </message>
    <message>
        <source>At a count of %1 your ramp sits out, and you bet %2.</source>
        <translation>Bei Count %1 setzt deine Staffel aus, und du hast %2 gesetzt.</translation>
    </message>
    <message>
        <source>At a count of %1 your ramp bets %2, and you bet %3.</source>
        <translation>Bei Count %1 setzt deine Staffel %2, und du hast %3 gesetzt.</translation>
    </message>
    <message>
        <source>Your ramp: %1</source>
        <translation>Deine Staffel: %1</translation>
    </message>
</context>
<context>
    <name>Course</name>
    <message>
        <source>Choosing a Table</source>
        <translation>Die Tischwahl</translation>
    </message>
    <message>
        <source>And what an evening costs</source>
        <translation>Und was ein Abend kostet</translation>
    </message>
    <message>
        <source>Before you sit down, read the sign with the smallest and largest bet. Choose a table whose smallest you can easily afford.</source>
        <translation>Lies das Schild, bevor du dich setzt. Es nennt Mindest- und Höchsteinsatz, und der Mindesteinsatz sollte für dich wenig sein.</translation>
    </message>
    <message>
        <source>Then read the felt. Look for a blackjack that pays 3 to 2, and a dealer who stands on all 17s.</source>
        <translation>Lies dann das Tuch. Achte darauf, dass ein Blackjack 3 zu 2 zahlt und der Dealer bei jeder 17 stehen bleibt.</translation>
    </message>
    <message>
        <source>With basic strategy, this table keeps about 0.4% of all that you bet. Finish the hand.</source>
        <translation>Mit der Basisstrategie behält dieser Tisch etwa 0,4&#xa0;% all deiner Einsätze. Spiel die Hand zu Ende.</translation>
    </message>
    <message>
        <source>This one</source>
        <translation>Dieser</translation>
    </message>
    <message>
        <source>The last one</source>
        <translation>Der vorige</translation>
    </message>
    <message>
        <source>A blackjack pays only 6 to 5 here, which costs you far more than one deck saves.</source>
        <translation>Ein Blackjack zahlt hier nur 6 zu 5. Das kostet dich weit mehr, als das eine Deck einspart.</translation>
    </message>
    <message>
        <source>Right: this table keeps about 1.5%, which is four times as much. Finish the hand.</source>
        <translation>Richtig: Dieser Tisch behält etwa 1,5&#xa0;%, also viermal so viel. Spiel die Hand zu Ende.</translation>
    </message>
    <message>
        <source>In an evening you bet 10 on each of 200 hands, at the table that keeps 0.4%. What does that cost on average?</source>
        <translation>Du spielst an einem Abend 200 Hände zu je 10, an dem Tisch, der 0,4&#xa0;% behält. Was kostet das im Schnitt?</translation>
    </message>
    <message>
        <source>You bet 2,000 in all, and 1% of that is 20.</source>
        <translation>Du setzt insgesamt 2.000, und 1&#xa0;% davon ist 20.</translation>
    </message>
    <message>
        <source>Right, but luck moves far more chips than that. One evening in three ends more than 160 up or down.</source>
        <translation>Richtig, doch der Zufall bewegt weit mehr Jetons. Jeder dritte Abend endet mit über 160 im Plus oder Minus.</translation>
    </message>
    <message>
        <source>At a Real Table</source>
        <translation>Am echten Tisch</translation>
    </message>
    <message>
        <source>Buying in, and hand signals</source>
        <translation>Jetons kaufen, Handzeichen</translation>
    </message>
    <message>
        <source>To buy chips, wait for the round to end and lay your money on the felt, outside the circle. The dealer is not allowed to take it from your hand.</source>
        <translation>Um Jetons zu kaufen, wartest du das Ende der Runde ab und legst dein Geld neben den Kreis aufs Tuch. Der Dealer darf es dir nicht aus der Hand nehmen.</translation>
    </message>
    <message>
        <source>Once the first card is out, leave your bet alone. Never touch cards that are dealt face up.</source>
        <translation>Sobald die erste Karte liegt, lässt du deinen Einsatz in Ruhe. Berühre nie Karten, die offen gegeben werden.</translation>
    </message>
    <message>
        <source>The cameras cannot hear you, so each play has a signal. To hit, tap the felt behind your cards.</source>
        <translation>Die Kameras hören dich nicht, darum hat jeder Zug ein Zeichen. Für eine Karte tippst du hinter deinen Karten aufs Tuch.</translation>
    </message>
    <message>
        <source>To stand, wave a flat hand over your cards.</source>
        <translation>Um stehen zu bleiben („Rest“), winkst du mit der flachen Hand über deinen Karten.</translation>
    </message>
    <message>
        <source>To double, put a second bet beside the first, never on top of it, and hold out one finger.</source>
        <translation>Zum Doppeln legst du einen zweiten Einsatz neben den ersten, nie obendrauf, und zeigst einen Finger.</translation>
    </message>
    <message>
        <source>To split, put down a second bet in the same way, and spread two fingers.</source>
        <translation>Zum Teilen legst du ebenso einen zweiten Einsatz hin und spreizt zwei Finger.</translation>
    </message>
    <message>
        <source>To surrender, say so, and draw a line on the felt behind your bet.</source>
        <translation>Wenn du aufgibst, sagst du es und ziehst hinter deinem Einsatz eine Linie auf dem Tuch.</translation>
    </message>
    <message>
        <source>Which play is this?</source>
        <translation>Welcher Zug ist das?</translation>
    </message>
    <message>
        <source>There is a second bet, and one finger.</source>
        <translation>Du siehst einen zweiten Einsatz und einen Finger.</translation>
    </message>
    <message>
        <source>Most casinos let you bring a strategy card. How others play does not change your odds, so leave them to it.</source>
        <translation>Die meisten Casinos erlauben eine Strategiekarte. Wie andere spielen, ändert deine Chancen nicht, also lass sie machen.</translation>
    </message>
    <message>
        <source>Why Count?</source>
        <translation>Wozu zählen?</translation>
    </message>
    <message>
        <source>High cards and low cards</source>
        <translation>Hohe und niedrige Karten</translation>
    </message>
    <message>
        <source>Cards that are dealt do not come back until the shuffle. When many 10s and aces are left in the shoe, the odds tip towards you.</source>
        <translation>Gespielte Karten kommen erst nach dem Mischen wieder. Sind noch viele Zehnen und Asse im Schlitten, stehen deine Chancen besser.</translation>
    </message>
    <message>
        <source>The Hi-Lo count keeps track of that. Count +1 for each 2 to 6 that you see, 0 for 7 to 9, and −1 for each 10 or ace.</source>
        <translation>Das Hi-Lo-System hält das fest. Zähle +1 für jede 2 bis 6, die du siehst, 0 für 7 bis 9 und −1 für jede 10 und jedes Ass.</translation>
    </message>
    <message>
        <source>What do the face-up cards count?</source>
        <translation>Was zählen die offenen Karten?</translation>
    </message>
    <message>
        <source>Each card from 2 to 6 counts +1.</source>
        <translation>Jede Karte von 2 bis 6 zählt +1.</translation>
    </message>
    <message>
        <source>A king and a queen count −1 each, and a 9 counts 0.</source>
        <translation>König und Dame zählen je −1, und eine 9 zählt 0.</translation>
    </message>
    <message>
        <source>The 6 and the jack cancel out, and an 8 counts 0.</source>
        <translation>Die 6 und der Bube heben sich auf, und eine 8 zählt 0.</translation>
    </message>
    <message>
        <source>Right. A high card and a low card cancel out, so counters read cards in pairs.</source>
        <translation>Richtig. Eine hohe und eine niedrige Karte heben sich auf, darum lesen Kartenzähler die Karten paarweise.</translation>
    </message>
    <message>
        <source>The Running Count</source>
        <translation>Der Running Count</translation>
    </message>
    <message>
        <source>One number, from the shuffle on</source>
        <translation>Eine Zahl, vom Mischen an</translation>
    </message>
    <message>
        <source>Start from 0 at the shuffle, and add each card that you see. What do the face-up cards count?</source>
        <translation>Beginne nach dem Mischen bei 0 und addiere jede Karte, die du siehst. Was zählen die offenen Karten?</translation>
    </message>
    <message>
        <source>The 10 counts −1, and the 4 and the 5 count +1 each.</source>
        <translation>Die 10 zählt −1, die 4 und die 5 zählen je +1.</translation>
    </message>
    <message>
        <source>Right, +1. Play the hand, and watch the dealer&apos;s cards.</source>
        <translation>Richtig, +1. Spiel die Hand und achte auf die Karten des Dealers.</translation>
    </message>
    <message>
        <source>Add the dealer&apos;s two new cards to your +1. What is the running count now?</source>
        <translation>Addiere die zwei neuen Karten des Dealers zu deinen +1. Wo steht der Running Count jetzt?</translation>
    </message>
    <message>
        <source>The 6 and the king cancel out.</source>
        <translation>Die 6 und der König heben sich auf.</translation>
    </message>
    <message>
        <source>The count carries over to the next round. It stood at +1, so what is it now?</source>
        <translation>Der Count läuft in der nächsten Runde weiter. Er stand bei +1. Wo steht er jetzt?</translation>
    </message>
    <message>
        <source>The 3 and the 2 add +1 each, and the 7 adds nothing.</source>
        <translation>Die 3 und die 2 bringen je +1, und die 7 bringt nichts.</translation>
    </message>
    <message>
        <source>Right, +3. What is your play?</source>
        <translation>Richtig, +3. Was spielst du?</translation>
    </message>
    <message>
        <source>That card makes the count +4. What is your play?</source>
        <translation>Mit dieser Karte steht der Count bei +4. Was spielst du?</translation>
    </message>
    <message>
        <source>And now?</source>
        <translation>Und jetzt?</translation>
    </message>
    <message>
        <source>The last two cards were your 8 and the dealer&apos;s 10. What is the running count?</source>
        <translation>Die letzten zwei Karten waren deine 8 und die 10 des Dealers. Wo steht der Running Count?</translation>
    </message>
    <message>
        <source>From +4, the 8 adds nothing and the 10 takes one away.</source>
        <translation>Du warst bei +4. Die 8 ändert nichts, und die 10 zieht eins ab.</translation>
    </message>
    <message>
        <source>Right. Speed comes with practice, and there is a drill for it.</source>
        <translation>Richtig. Das Tempo kommt mit der Zeit, und es gibt eine Übung dafür.</translation>
    </message>
    <message>
        <source>The True Count</source>
        <translation>Der True Count</translation>
    </message>
    <message>
        <source>And what counting is worth</source>
        <translation>Und was Zählen bringt</translation>
    </message>
    <message>
        <source>A count means more when few cards are left. The tray holds the cards that have been played, so it tells you how many remain.</source>
        <translation>Ein Count bedeutet mehr, wenn nur wenige Karten übrig sind. In der Ablage liegen die gespielten Karten, also verrät sie dir, wie viele noch kommen.</translation>
    </message>
    <message>
        <source>The true count is the running count divided by the decks left. With three decks left and a running count of +6, what is it?</source>
        <translation>Der True Count ist der Running Count geteilt durch die Restdecks. Wie hoch ist er bei drei Restdecks und einem Running Count von +6?</translation>
    </message>
    <message>
        <source>Divide 6 by the 3 decks that are left.</source>
        <translation>Teile 6 durch die 3 Decks, die übrig sind.</translation>
    </message>
    <message>
        <source>Right: each point of true count is worth about half a percent to you. Finish the hand.</source>
        <translation>Richtig: Jeder Punkt im True Count bringt dir etwa ein halbes Prozent. Spiel die Hand zu Ende.</translation>
    </message>
    <message>
        <source>Now four of the six decks are in the tray, and the running count is +8. What is the true count?</source>
        <translation>Jetzt liegen vier der sechs Decks in der Ablage, und der Running Count ist +8. Wie hoch ist der True Count?</translation>
    </message>
    <message>
        <source>Divide by the decks that are left, which are two.</source>
        <translation>Teile durch die Decks, die übrig sind, also durch zwei.</translation>
    </message>
    <message>
        <source>Right. A counter bets the minimum until the true count reaches about +2, and more as it rises.</source>
        <translation>Richtig. Kartenzähler setzen das Minimum, bis der True Count etwa +2 erreicht, und mehr, wenn er weiter steigt.</translation>
    </message>
    <message>
        <source>Even done perfectly, it gains only about 1% of what you bet, with long losing runs. Casinos may also refuse a counter&apos;s play.</source>
        <translation>Selbst perfektes Zählen bringt nur etwa 1&#xa0;% deiner Einsätze, bei langen Verlustserien. Casinos können Kartenzähler auch vom Spiel ausschließen.</translation>
    </message>
    <message>
        <source>The Test</source>
        <translation>Der Test</translation>
    </message>
    <message>
        <source>Thirty hands, with no help</source>
        <translation>Dreißig Hände ohne Hilfe</translation>
    </message>
    <message>
        <source>What is your play?</source>
        <translation>Was spielst du?</translation>
    </message>
    <message>
        <source>The Aim</source>
        <translation>Das Ziel</translation>
    </message>
    <message>
        <source>What cards count, and who wins</source>
        <translation>Kartenwerte, und wer gewinnt</translation>
    </message>
    <message>
        <source>These two cards are your hand. The aim is to get a higher total than the dealer without going over 21.</source>
        <translation>Diese zwei Karten sind deine Hand. Du willst eine höhere Summe als der Dealer erreichen, ohne über 21 zu kommen.</translation>
    </message>
    <message>
        <source>Cards from 2 to 10 count their number, and a jack, queen or king counts 10. So your king and nine make 19.</source>
        <translation>Die Karten von 2 bis 10 zählen ihre Zahl, und Bube (J), Dame (Q) und König (K) zählen 10. Dein König und deine Neun ergeben also 19.</translation>
    </message>
    <message>
        <source>The dealer shows one card. The other, the hole card, stays face down until you have played.</source>
        <translation>Der Dealer zeigt eine Karte. Die andere, die Hole Card, bleibt verdeckt, bis du gespielt hast.</translation>
    </message>
    <message>
        <source>Nineteen is close to 21, so keep it as it is. Press Stand.</source>
        <translation>Neunzehn ist nah an 21, also lass es dabei. Drücke „Stehen“.</translation>
    </message>
    <message>
        <source>The dealer turns over a 10, and has 17. Your 19 is higher, so your bet of 10 wins 10.</source>
        <translation>Der Dealer deckt eine 10 auf und hat 17. Deine 19 ist höher, also gewinnt dein Einsatz von 10 weitere 10.</translation>
    </message>
    <message>
        <source>Here is a new hand. What is its total?</source>
        <translation>Hier ist eine neue Hand. Welche Summe hat sie?</translation>
    </message>
    <message>
        <source>A queen counts 10, and so does a jack.</source>
        <translation>Eine Dame zählt 10, ein Bube ebenso.</translation>
    </message>
    <message>
        <source>Right, it is 20. Stand on it.</source>
        <translation>Richtig, es sind 20. Bleib damit stehen.</translation>
    </message>
    <message>
        <source>This time you have 18. Stand again.</source>
        <translation>Diesmal hast du 18. Bleib wieder stehen.</translation>
    </message>
    <message>
        <source>The dealer has 18 too. A tie is called a push, and you keep your bet.</source>
        <translation>Der Dealer hat auch 18. Ein Gleichstand heißt Patt, und du behältst deinen Einsatz.</translation>
    </message>
    <message>
        <source>Hit and Stand</source>
        <translation>Karte oder Stehen</translation>
    </message>
    <message>
        <source>Taking cards, and going bust</source>
        <translation>Ziehen und sich überkaufen</translation>
    </message>
    <message>
        <source>Seven is far from 21. Press Hit to take another card.</source>
        <translation>Sieben ist weit weg von 21. Drücke „Karte“, um noch eine zu ziehen.</translation>
    </message>
    <message>
        <source>You may hit as often as you like. No card can take 9 over 21, so hit again.</source>
        <translation>Du darfst so oft ziehen, wie du willst. Keine Karte bringt eine 9 über 21, also zieh noch einmal.</translation>
    </message>
    <message>
        <source>Now you have 19. What is your play?</source>
        <translation>Jetzt hast du 19. Was spielst du?</translation>
    </message>
    <message>
        <source>You win. With 11 or less, always take another card.</source>
        <translation>Du gewinnst. Nimm bei 11 oder weniger immer noch eine Karte.</translation>
    </message>
    <message>
        <source>You have 16, and the dealer&apos;s 10 will usually make more. Take the risk, and hit.</source>
        <translation>Du hast 16, und aus der 10 des Dealers wird meist mehr. Geh das Risiko ein und zieh.</translation>
    </message>
    <message>
        <source>Over 21 is a bust, which loses at once. Even the right play often loses.</source>
        <translation>Über 21 hast du dich überkauft und verlierst sofort. Auch der richtige Zug verliert oft.</translation>
    </message>
    <message>
        <source>With 17 or more, most cards would bust you. What is your play?</source>
        <translation>Ab 17 würdest du dich mit den meisten Karten überkaufen. Was spielst du?</translation>
    </message>
    <message>
        <source>The dealer can bust too, and then you win with any total.</source>
        <translation>Auch der Dealer kann sich überkaufen, und dann gewinnst du mit jeder Summe.</translation>
    </message>
    <message>
        <source>Aces</source>
        <translation>Asse</translation>
    </message>
    <message>
        <source>Eleven or one, as it suits you</source>
        <translation>Elf oder eins, wie es dir passt</translation>
    </message>
    <message>
        <source>An ace counts 11, or 1 if 11 would bust you. While it counts 11 the hand is called soft, so this is a soft 16.</source>
        <translation>Ein Ass zählt 11, oder 1, wenn du dich sonst überkaufst. Solange es 11 zählt, heißt die Hand soft. Das hier ist also eine Soft 16.</translation>
    </message>
    <message>
        <source>No single card can bust a soft hand. Hit.</source>
        <translation>Keine einzelne Karte bringt eine Soft-Hand über 21. Zieh eine Karte.</translation>
    </message>
    <message>
        <source>That makes 20. What is your play?</source>
        <translation>Das macht 20. Was spielst du?</translation>
    </message>
    <message>
        <source>You never have to choose what an ace counts. It is always whichever is better for you.</source>
        <translation>Du musst nie wählen, was ein Ass zählt. Es gilt immer der Wert, der für dich besser ist.</translation>
    </message>
    <message>
        <source>What is the best total of this hand?</source>
        <translation>Was ist die beste Summe dieser Hand?</translation>
    </message>
    <message>
        <source>The ace counts 11 unless that would bust you.</source>
        <translation>Das Ass zählt 11, solange du dich damit nicht überkaufst.</translation>
    </message>
    <message>
        <source>Right, a soft 19. That is high enough to stand on.</source>
        <translation>Richtig, eine Soft 19. Das ist hoch genug, um stehen zu bleiben.</translation>
    </message>
    <message>
        <source>The Dealer&apos;s Rule</source>
        <translation>Die Dealerregel</translation>
    </message>
    <message>
        <source>Draw to 16, stand on 17</source>
        <translation>Bis 16 ziehen, ab 17 stehen</translation>
    </message>
    <message>
        <source>The dealer has no choices, and the rule is printed on the felt. The dealer must draw with 16 or less, and stand with 17 or more.</source>
        <translation>Der Dealer hat keine Wahl, und seine Regel steht auf dem Tuch. Bis 16 muss er ziehen, ab 17 muss er stehen bleiben.</translation>
    </message>
    <message>
        <source>Stand on your 18, and watch the dealer&apos;s cards.</source>
        <translation>Bleib mit deiner 18 stehen und achte auf die Karten des Dealers.</translation>
    </message>
    <message>
        <source>The dealer had to draw at 12 and again at 15, and bust.</source>
        <translation>Der Dealer musste bei 12 und noch einmal bei 15 ziehen und hat sich überkauft.</translation>
    </message>
    <message>
        <source>Suppose that the hole card is a 10, so that the dealer has 17 against your 20. What does the dealer do?</source>
        <translation>Angenommen, die Hole Card ist eine 10, und der Dealer hat 17 gegen deine 20. Was tut er?</translation>
    </message>
    <message>
        <source>Takes a card</source>
        <translation>Er zieht</translation>
    </message>
    <message>
        <source>Stands, and loses</source>
        <translation>Er steht und verliert</translation>
    </message>
    <message>
        <source>The dealer stands on 17, whatever you hold.</source>
        <translation>Der Dealer bleibt bei 17 stehen, egal was du hast.</translation>
    </message>
    <message>
        <source>Right. Stand, and see.</source>
        <translation>Richtig. Bleib stehen und sieh selbst.</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>Blackjack</translation>
    </message>
    <message>
        <source>The best hand, and what it pays</source>
        <translation>Die beste Hand und ihr Gewinn</translation>
    </message>
    <message>
        <source>An ace with a card that counts 10, as your first two cards, is a blackjack. It pays 3 to 2, so your bet of 10 wins 15.</source>
        <translation>Sind deine ersten zwei Karten ein Ass und eine Karte, die 10 zählt, hast du einen Blackjack. Er zahlt 3 zu 2, dein Einsatz von 10 gewinnt also 15.</translation>
    </message>
    <message>
        <source>What would a blackjack win on a bet of 20?</source>
        <translation>Was gewinnt ein Blackjack bei einem Einsatz von 20?</translation>
    </message>
    <message>
        <source>At 3 to 2, you win your bet and half as much again.</source>
        <translation>Bei 3 zu 2 gewinnst du das Anderthalbfache deines Einsatzes.</translation>
    </message>
    <message>
        <source>Right, but this other table pays only 6 to 5. The same hand on the same bet of 10 wins just 12, so avoid such tables.</source>
        <translation>Richtig, doch dieser andere Tisch zahlt nur 6 zu 5. Dieselbe Hand gewinnt mit demselben Einsatz von 10 bloß 12, also meide solche Tische.</translation>
    </message>
    <message>
        <source>With a 10 or an ace up, the dealer first peeks at the hole card. A dealer&apos;s blackjack ends the round at once.</source>
        <translation>Zeigt der Dealer eine 10 oder ein Ass, sieht er zuerst seine Hole Card an. Hat er einen Blackjack, endet die Runde sofort.</translation>
    </message>
    <message>
        <source>Now you have 12, which is too low against a 7. What is your play?</source>
        <translation>Jetzt hast du 12, und das ist gegen eine 7 zu wenig. Was spielst du?</translation>
    </message>
    <message>
        <source>That makes 21, but with three cards it is no blackjack. It wins only 10.</source>
        <translation>Das macht 21, ist mit drei Karten aber kein Blackjack. Die Hand gewinnt nur 10.</translation>
    </message>
    <message>
        <source>Stiff Hands</source>
        <translation>Steife Hände</translation>
    </message>
    <message>
        <source>Twelve to 16, the hardest to play</source>
        <translation>12 bis 16, die schwersten Hände</translation>
    </message>
    <message>
        <source>A hard 12 to 16 is called a stiff hand: it is too low to win, and easy to bust. The dealer&apos;s card decides how to play it.</source>
        <translation>Hard 12 bis 16 nennt man steife Hände: Sie sind zu niedrig zum Gewinnen und schnell überkauft. Wie du sie spielst, hängt von der Karte des Dealers ab.</translation>
    </message>
    <message>
        <source>With a weak card, 2 to 6, the dealer busts about four times in ten. Stand, and leave the risk to the dealer.</source>
        <translation>Mit einer schwachen Karte, 2 bis 6, überkauft sich der Dealer in etwa vier von zehn Fällen. Bleib stehen und überlass ihm das Risiko.</translation>
    </message>
    <message>
        <source>So 14 can win. Stand on 13 to 16 against 2 to 6.</source>
        <translation>So kann auch 14 gewinnen. Bleib bei 13 bis 16 gegen 2 bis 6 stehen.</translation>
    </message>
    <message>
        <source>With a strong card, 7 to ace, the dealer mostly reaches 17 or more. Against those, hit until you have 17.</source>
        <translation>Mit einer starken Karte, 7 bis Ass, erreicht der Dealer meist 17 oder mehr. Dagegen ziehst du, bis du 17 hast.</translation>
    </message>
    <message>
        <source>Here is 13 against a 3. What is your play?</source>
        <translation>Hier hast du 13 gegen eine 3. Was spielst du?</translation>
    </message>
    <message>
        <source>You lost, yet the play was right. Judge a play by the odds, and never by one result.</source>
        <translation>Du hast verloren, und doch war der Zug richtig. Beurteile einen Zug nach den Chancen, nie nach einem einzelnen Ergebnis.</translation>
    </message>
    <message>
        <source>Here is 15 against an 8. What is your play?</source>
        <translation>Hier hast du 15 gegen eine 8. Was spielst du?</translation>
    </message>
    <message>
        <source>Twelve is the exception, since only a 10 can bust it. Stand on 12 against 4, 5 or 6, and hit it against all the rest.</source>
        <translation>Zwölf ist die Ausnahme, denn nur eine 10 bringt sie über 21. Bleib bei 12 gegen 4, 5 oder 6 stehen und zieh gegen alles andere.</translation>
    </message>
    <message>
        <source>Here is 12 against a 5. What is your play?</source>
        <translation>Hier hast du 12 gegen eine 5. Was spielst du?</translation>
    </message>
    <message>
        <source>Those few rules cover most of the hands that you will ever be dealt.</source>
        <translation>Diese wenigen Regeln decken die meisten Hände ab, die du je bekommen wirst.</translation>
    </message>
    <message>
        <source>Doubling</source>
        <translation>Doppeln</translation>
    </message>
    <message>
        <source>Twice the bet, for one card</source>
        <translation>Doppelter Einsatz, eine Karte</translation>
    </message>
    <message>
        <source>When your first two cards are promising, you may double your bet. You then get exactly one more card.</source>
        <translation>Wenn deine ersten zwei Karten viel versprechen, darfst du deinen Einsatz verdoppeln. Du bekommst dann noch genau eine Karte.</translation>
    </message>
    <message>
        <source>Double 11 against 2 to 10. Press Double.</source>
        <translation>Dopple 11 gegen 2 bis 10. Drücke „Doppeln“.</translation>
    </message>
    <message>
        <source>Your 20 wins on both bets, so you gain 20.</source>
        <translation>Deine 20 gewinnt mit beiden Einsätzen, du bekommst also 20 dazu.</translation>
    </message>
    <message>
        <source>Double 10 against 2 to 9. What is your play?</source>
        <translation>Dopple 10 gegen 2 bis 9. Was spielst du?</translation>
    </message>
    <message>
        <source>You have 10 again, but look at the dealer&apos;s card. What is your play?</source>
        <translation>Du hast wieder 10, aber sieh dir die Karte des Dealers an. Was spielst du?</translation>
    </message>
    <message>
        <source>Double 9 only against 3 to 6. What is your play?</source>
        <translation>Dopple 9 nur gegen 3 bis 6. Was spielst du?</translation>
    </message>
    <message>
        <source>Double 11 against 2 to 10; double 10 against 2 to 9; and double 9 against 3 to 6. With 8 or less, just hit.</source>
        <translation>Dopple 11 gegen 2 bis 10, dopple 10 gegen 2 bis 9 und dopple 9 gegen 3 bis 6. Bei 8 oder weniger ziehst du einfach.</translation>
    </message>
    <message>
        <source>Splitting</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>One pair, two hands</source>
        <translation>Ein Paar, zwei Hände</translation>
    </message>
    <message>
        <source>A pair can be split into two hands, each with its own bet. Always split 8s, since 16 is the worst total.</source>
        <translation>Ein Paar kannst du in zwei Hände teilen, jede mit eigenem Einsatz. Teile Achten immer, denn 16 ist die schlechteste Summe.</translation>
    </message>
    <message>
        <source>Each 8 gets a second card, and you play the hands in turn. The first has 18.</source>
        <translation>Jede 8 bekommt eine zweite Karte, und du spielst die Hände nacheinander. Die erste hat 18.</translation>
    </message>
    <message>
        <source>Now play the second hand.</source>
        <translation>Spiel jetzt die zweite Hand.</translation>
    </message>
    <message>
        <source>One bad hand became two good ones, and both won.</source>
        <translation>Aus einer schlechten Hand wurden zwei gute, und beide haben gewonnen.</translation>
    </message>
    <message>
        <source>Always split aces too. Each of them gets only one more card.</source>
        <translation>Teile auch Asse immer. Jedes von ihnen bekommt nur noch eine Karte.</translation>
    </message>
    <message>
        <source>Never split 10s, since 20 is good as it is, nor 5s, which play as a 10. What is your play?</source>
        <translation>Teile nie Zehnen, denn 20 ist schon gut, und nie Fünfen, denn die spielst du als 10. Was spielst du?</translation>
    </message>
    <message>
        <source>Split 2s, 3s, 6s, 7s and 9s against a weak card, 2 to 6. What is your play?</source>
        <translation>Teile Paare aus 2, 3, 6, 7 und 9 gegen eine schwache Karte, 2 bis 6. Was spielst du?</translation>
    </message>
    <message>
        <source>Play the first hand.</source>
        <translation>Spiel die erste Hand.</translation>
    </message>
    <message>
        <source>Against a 10, a small pair is not worth a second bet. Play it by its total.</source>
        <translation>Gegen eine 10 ist ein kleines Paar keinen zweiten Einsatz wert. Spiel es nach seiner Summe.</translation>
    </message>
    <message>
        <source>Soft Hands</source>
        <translation>Soft-Hände</translation>
    </message>
    <message>
        <source>When an ace counts 11</source>
        <translation>Wenn ein Ass 11 zählt</translation>
    </message>
    <message>
        <source>Never stand on a soft 17 or less, since one more card cannot bust you. What is your play?</source>
        <translation>Bleib nie bei Soft 17 oder weniger stehen, denn mit einer Karte kannst du dich nicht überkaufen. Was spielst du?</translation>
    </message>
    <message>
        <source>Stand on a soft 19 or more. You have a soft 20.</source>
        <translation>Bleib ab Soft 19 stehen. Du hast eine Soft 20.</translation>
    </message>
    <message>
        <source>Against a 5 or a 6, the dealer&apos;s weakest cards, double a soft 13 to 18. What is your play?</source>
        <translation>Gegen 5 oder 6, die schwächsten Karten des Dealers, doppelst du Soft 13 bis 18. Was spielst du?</translation>
    </message>
    <message>
        <source>Soft 18 has a rule of its own. Double it against 3 to 6, stand against 2, 7 or 8, and hit against 9, 10 or ace.</source>
        <translation>Soft 18 hat eine eigene Regel. Dopple gegen 3 bis 6, bleib gegen 2, 7 oder 8 stehen und zieh gegen 9, 10 oder Ass.</translation>
    </message>
    <message>
        <source>The dealer shows an 8. What is your play?</source>
        <translation>Der Dealer zeigt eine 8. Was spielst du?</translation>
    </message>
    <message>
        <source>Here is a soft 18 again. What is your play?</source>
        <translation>Hier ist wieder eine Soft 18. Was spielst du?</translation>
    </message>
    <message>
        <source>Standing on 18 would have lost to 19. An ace gives you a second chance, so use it.</source>
        <translation>Mit 18 hättest du gegen 19 verloren. Ein Ass gibt dir eine zweite Chance, also nutze sie.</translation>
    </message>
    <message>
        <source>Insurance, Surrender</source>
        <translation>Versichern, Aufgeben</translation>
    </message>
    <message>
        <source>One to refuse, and one to use</source>
        <translation>Eins ablehnen, eins nutzen</translation>
    </message>
    <message>
        <source>With an ace up, the dealer offers insurance. It is a side bet that the hole card counts 10, and it pays 2 to 1.</source>
        <translation>Zeigt der Dealer ein Ass, bietet er eine Versicherung an. Das ist eine Nebenwette darauf, dass die Hole Card 10 zählt, und sie zahlt 2 zu 1.</translation>
    </message>
    <message>
        <source>Fewer than one card in three counts 10, so that bet loses in the long run. Always refuse it.</source>
        <translation>Nicht einmal jede dritte Karte zählt 10, darum verliert diese Wette auf Dauer. Lehne sie immer ab.</translation>
    </message>
    <message>
        <source>The dealer has no blackjack, so the hand goes on. What is your play?</source>
        <translation>Der Dealer hat keinen Blackjack, also geht die Hand weiter. Was spielst du?</translation>
    </message>
    <message>
        <source>You won the whole 15, where even money would have paid 10.</source>
        <translation>Du hast die vollen 15 gewonnen. Even Money hätte nur 10 gezahlt.</translation>
    </message>
    <message>
        <source>You have 16 again, but against a 7. What is your play?</source>
        <translation>Du hast wieder 16, aber gegen eine 7. Was spielst du?</translation>
    </message>
    <message>
        <source>This table has only one deck, which helps you a little, but read its felt. Which of the two is better for you?</source>
        <translation>Dieser Tisch hat nur ein Deck, was dir ein wenig hilft, aber lies sein Tuch. Welcher der beiden ist besser für dich?</translation>
    </message>
    <message>
        <source>No pattern of bets can beat the house&apos;s edge. Decide what you can lose before you sit down, and stop there at the latest.</source>
        <translation>Kein Setzsystem schlägt den Hausvorteil. Leg fest, was du verlieren kannst, bevor du dich setzt, und hör spätestens dort auf.</translation>
    </message>
    <message>
        <source>And what do these count?</source>
        <translation>Und was zählen diese?</translation>
    </message>
    <message>
        <source>Another card would most likely take you over 21.</source>
        <translation>Eine weitere Karte brächte dich sehr wahrscheinlich über 21.</translation>
    </message>
    <message>
        <source>Your 20 beats the dealer&apos;s 18, so you win again. All the chips in this game are play money.</source>
        <translation>Deine 20 schlägt die 18 des Dealers, also gewinnst du wieder. Alle Jetons in diesem Spiel sind Spielgeld.</translation>
    </message>
    <message>
        <source>Your ace now counts 1, and a hand with no ace that counts 11 is called hard. A hard 16 is too low against a 9, so hit again.</source>
        <translation>Dein Ass zählt jetzt 1, und eine Hand, in der kein Ass 11 zählt, heißt hard. Hard 16 ist gegen eine 9 zu wenig, also zieh noch einmal.</translation>
    </message>
    <message>
        <source>Your soft 19 beats the dealer&apos;s 17.</source>
        <translation>Deine Soft 19 schlägt die 17 des Dealers.</translation>
    </message>
    <message>
        <source>The house, as the casino is called, still wins in the long run, because you play first. If you bust you lose, even when the dealer would have bust too.</source>
        <translation>Das Haus, also das Casino, gewinnt auf Dauer trotzdem, weil du zuerst spielst. Überkaufst du dich, verlierst du, auch wenn es dem Dealer ebenso ergangen wäre.</translation>
    </message>
    <message>
        <source>At your own table, click chips to set the bet, and then press Deal. Hint gives you the best play whenever you ask.</source>
        <translation>An deinem eigenen Tisch klickst du zum Setzen auf die Jetons und drückst dann „Geben“. „Tipp“ nennt dir jederzeit den besten Zug.</translation>
    </message>
    <message>
        <source>One low card, and both bets are lost. A right double often loses, but it gains on average.</source>
        <translation>Eine niedrige Karte, und beide Einsätze sind weg. Auch richtiges Doppeln verliert oft, doch im Schnitt lohnt es sich.</translation>
    </message>
    <message>
        <source>Always split aces and 8s, and never 5s or 10s. The pocket card at the end of the course has the finer points, such as 4s.</source>
        <translation>Teile Asse und Achten immer, Fünfen und Zehnen nie. Die Feinheiten, etwa für Vieren, stehen auf der Taschenkarte am Ende des Kurses.</translation>
    </message>
    <message>
        <source>With a blackjack of your own you are offered even money, a sure 10, since a dealer&apos;s blackjack would tie yours. It is insurance by another name.</source>
        <translation>Hast du selbst einen Blackjack, wird dir Even Money angeboten: sichere 10, denn ein Blackjack des Dealers ergäbe ein Patt. Das ist die Versicherung unter anderem Namen.</translation>
    </message>
    <message>
        <source>Some tables let you surrender: you give the hand up, and lose only half the bet. Surrender 16 (but not two 8s) against 9, 10 or ace, and 15 against 10.</source>
        <translation>An manchen Tischen darfst du die Hand aufgeben und verlierst nur den halben Einsatz. Gib 16 (außer zwei Achten) gegen 9, 10 oder Ass auf, und 15 gegen 10.</translation>
    </message>
    <message>
        <source>You now know most of basic strategy, and the pocket card has the rest. It makes the house&apos;s long-run gain, its edge, small but never zero.</source>
        <translation>Du kennst nun fast die ganze Basisstrategie, der Rest steht auf der Taschenkarte. Was das Haus auf Dauer gewinnt, der Hausvorteil, wird damit klein, aber nie null.</translation>
    </message>
    <message>
        <source>No tens, and bonuses for 21</source>
        <translation>Keine Zehnen, Boni für 21</translation>
    </message>
    <message>
        <source>A Spanish deck keeps its jacks, queens and kings, but has no tens. That costs you, and the other rules give most of it back.</source>
        <translation>Ein spanisches Deck hat Buben, Damen und Könige, aber keine Zehnen. Das schadet dir, und die anderen Regeln gleichen das meiste wieder aus.</translation>
    </message>
    <message>
        <source>With fewer tens the dealer busts less often, so you hit more. Hit this 12, even against a 6.</source>
        <translation>Mit weniger Zehnen überkauft sich der Dealer seltener, also ziehst du öfter. Zieh bei dieser 12, sogar gegen eine 6.</translation>
    </message>
    <message>
        <source>Your 21 always wins, whatever the dealer holds.</source>
        <translation>Deine 21 gewinnt immer, egal was der Dealer hat.</translation>
    </message>
    <message>
        <source>6-7-8 and 7-7-7 pay a bonus, and so does 21 with five cards or more. Hit, and go for the 8.</source>
        <translation>6-7-8 und 7-7-7 zahlen einen Bonus, ebenso 21 mit fünf oder mehr Karten. Zieh und hoffe auf die 8.</translation>
    </message>
    <message>
        <source>In one suit that pays 2 to 1. A doubled hand gets no bonus.</source>
        <translation>In einer Farbe zahlt das 2 zu 1. Eine gedoppelte Hand bekommt keinen Bonus.</translation>
    </message>
    <message>
        <source>Here you may double on any number of cards. Double this 11.</source>
        <translation>Hier darfst du mit beliebig vielen Karten doppeln. Dopple diese 11.</translation>
    </message>
    <message>
        <source>That left you a poor 14 against a 9. Rescue it, which gives up the hand and saves half its chips.</source>
        <translation>Nun hast du eine schwache 14 gegen eine 9. Drücke „Retten“: So gibst du die Hand auf und behältst die Hälfte ihrer Jetons.</translation>
    </message>
    <message>
        <source>This game has a chart of its own, with pages for longer hands and bonus hands. Open it at the Spanish table.</source>
        <translation>Dieses Spiel hat eine eigene Tabelle, mit Seiten für längere Hände und Bonushände. Öffne sie am spanischen Tisch.</translation>
    </message>
    <message>
        <source>Free bets, and the dealer&apos;s 22</source>
        <translation>Gratiseinsätze und Dealer-22</translation>
    </message>
    <message>
        <source>Here the house pays for a double on two cards of hard 9 to 11. It costs you nothing, so take it.</source>
        <translation>Hier bezahlt das Haus das Doppeln bei Hard 9 bis 11 aus zwei Karten. Es kostet dich nichts, also nimm es mit.</translation>
    </message>
    <message>
        <source>The gold token was paid as if it were your own chips. Had you lost, you would have lost only your bet.</source>
        <translation>Die goldene Marke wurde ausgezahlt wie deine eigenen Jetons. Bei einer Niederlage wäre nur dein Einsatz weg gewesen.</translation>
    </message>
    <message>
        <source>A split is free too, for any pair but tens. Split these aces.</source>
        <translation>Auch das Teilen ist gratis, bei jedem Paar außer Zehnen. Teile diese Asse.</translation>
    </message>
    <message>
        <source>Here is the catch. When the dealer busts with exactly 22, your hands only push.</source>
        <translation>Das ist der Preis für all das: Überkauft sich der Dealer mit genau 22, enden deine Hände nur im Patt.</translation>
    </message>
    <message>
        <source>Take every free double, and every free split but that of two 5s. Even so, this table keeps about 1% of your bets.</source>
        <translation>Dopple und teile immer, wenn es gratis ist, nur zwei Fünfen teilst du nicht. Trotzdem behält dieser Tisch etwa 1&#xa0;% deiner Einsätze.</translation>
    </message>
    <message>
        <source>Two hands that can trade a card</source>
        <translation>Zwei Hände tauschen eine Karte</translation>
    </message>
    <message>
        <source>You play two hands, each for your bet. These are 16 and 15, which are both poor.</source>
        <translation>Du spielst zwei Hände, jede um deinen Einsatz. Hier sind es 16 und 15, und beide sind schwach.</translation>
    </message>
    <message>
        <source>You may exchange their second cards. What would the hands be then?</source>
        <translation>Du darfst ihre zweiten Karten tauschen. Welche Hände hättest du dann?</translation>
    </message>
    <message>
        <source>20 and 11</source>
        <translation>20 und 11</translation>
    </message>
    <message>
        <source>15 and 16</source>
        <translation>15 und 16</translation>
    </message>
    <message>
        <source>The queen would join the king, and the 6 would join the 5.</source>
        <translation>Die Dame käme zum König und die 6 zur 5.</translation>
    </message>
    <message>
        <source>Right, and both of those are good. Swap them.</source>
        <translation>Richtig, und die sind beide gut. Tausche die Karten.</translation>
    </message>
    <message>
        <source>Now play each hand by itself. The first is 20.</source>
        <translation>Spiel jetzt jede Hand für sich. Die erste hat 20.</translation>
    </message>
    <message>
        <source>The second is 11, against a 7.</source>
        <translation>Die zweite hat 11, gegen eine 7.</translation>
    </message>
    <message>
        <source>The price is that a blackjack pays only 1 to 1, and a dealer&apos;s 22 pushes.</source>
        <translation>Dafür zahlt ein Blackjack nur 1 zu 1, und eine 22 des Dealers ist ein Patt.</translation>
    </message>
    <message>
        <source>For a close choice, the chart gives each hand a number. Add up the two hands each way, and take the higher sum.</source>
        <translation>Für knappe Fälle gibt die Tabelle jeder Hand eine Zahl. Addiere die beiden Hände mit und ohne Tausch und nimm die höhere Summe.</translation>
    </message>
    <message>
        <source>Both the dealer&apos;s cards face up</source>
        <translation>Beide Dealerkarten liegen offen</translation>
    </message>
    <message>
        <source>Here you see both of the dealer&apos;s cards. They make 19, and the dealer will stand.</source>
        <translation>Hier siehst du beide Karten des Dealers. Sie ergeben 19, und er wird stehen bleiben.</translation>
    </message>
    <message>
        <source>Your 18 would surely lose, so hit it.</source>
        <translation>Deine 18 würde sicher verlieren, also zieh.</translation>
    </message>
    <message>
        <source>20 beats 19. With 19 you would have hit again, because the dealer wins ties.</source>
        <translation>20 schlägt 19. Mit 19 hättest du noch einmal gezogen, denn bei Gleichstand gewinnt der Dealer.</translation>
    </message>
    <message>
        <source>A dealer with 16 must draw, and mostly busts. That is worth splitting even two tens.</source>
        <translation>Mit 16 muss der Dealer ziehen und überkauft sich meist. Dafür lohnt es sich, sogar zwei Zehnen zu teilen.</translation>
    </message>
    <message>
        <source>Stand on the first hand.</source>
        <translation>Bleib mit der ersten Hand stehen.</translation>
    </message>
    <message>
        <source>Stand on the second too.</source>
        <translation>Bleib auch mit der zweiten stehen.</translation>
    </message>
    <message>
        <source>You pay for seeing both cards: ties lose, and a blackjack pays only 1 to 1. The chart here goes by the dealer&apos;s total.</source>
        <translation>Gleichstand verliert, und ein Blackjack zahlt nur 1 zu 1. Das nimmt dir alles, was die offenen Karten bringen. Die Tabelle richtet sich hier nach der Summe des Dealers.</translation>
    </message>
    <message>
        <source>No hole card, and side bets</source>
        <translation>Keine Hole Card, Nebenwetten</translation>
    </message>
    <message>
        <source>In Britain the dealer takes a second card only after you have played. So nobody knows yet whether this is a blackjack.</source>
        <translation>In Großbritannien nimmt der Dealer seine zweite Karte erst, wenn du gespielt hast. Noch weiß also niemand, ob das ein Blackjack wird.</translation>
    </message>
    <message>
        <source>A blackjack would take a doubled bet too. So against a 10 or an ace, only hit your 11.</source>
        <translation>Ein Blackjack nähme auch einen verdoppelten Einsatz. Gegen eine 10 oder ein Ass ziehst du bei 11 darum nur.</translation>
    </message>
    <message>
        <source>Now you have 20.</source>
        <translation>Jetzt hast du 20.</translation>
    </message>
    <message>
        <source>The small circles are side bets, which win or lose by themselves. This time 5 was put on a pair, and two red queens pay 12 to 1.</source>
        <translation>Die kleinen Kreise sind Nebenwetten, die für sich gewinnen oder verlieren. Diesmal lagen 5 auf einem Paar, und zwei rote Damen zahlen 12 zu 1.</translation>
    </message>
    <message>
        <source>The hand is played as usual.</source>
        <translation>Die Hand spielst du wie sonst.</translation>
    </message>
    <message>
        <source>The game here keeps about 0.5% of your bets. How much does the bet on a pair keep?</source>
        <translation>Das Spiel behält hier etwa 0,5&#xa0;% deiner Einsätze. Wie viel behält die Wette auf ein Paar?</translation>
    </message>
    <message>
        <source>Less than that</source>
        <translation>Weniger</translation>
    </message>
    <message>
        <source>About as much</source>
        <translation>Etwa so viel</translation>
    </message>
    <message>
        <source>Ten times as much</source>
        <translation>Zehnmal so viel</translation>
    </message>
    <message>
        <source>It loses twelve times in thirteen, and its wins fall well short of that.</source>
        <translation>Sie verliert in zwölf von dreizehn Fällen, und ihre Gewinne gleichen das längst nicht aus.</translation>
    </message>
    <message>
        <source>Right: it keeps about 6%. Side Bets, under the table, shows what each one costs.</source>
        <translation>Richtig: Sie behält etwa 6&#xa0;%. „Nebenwetten“ unter dem Tisch zeigt, was jede kostet.</translation>
    </message>
</context>
<context>
    <name>Display</name>
    <message>
        <source>There is no display to open the table on. To play in this terminal, run &quot;holecard-cli play&quot;.</source>
        <translation>Es gibt keinen Bildschirm, auf dem sich der Tisch öffnen ließe. Mit &quot;holecard-cli play&quot; spielst du in diesem Terminal.</translation>
    </message>
    <message>
        <source>Qt reported: %1</source>
        <translation>Qt meldet: %1</translation>
    </message>
</context>
<context>
    <name>Doors</name>
    <message>
        <source>Play with Friends</source>
        <translation>Mit Freunden</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Üben</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>House Rules</source>
        <translation>Hausregeln</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Anleitung</translation>
    </message>
    <message>
        <source>Tic-Tac-Toe</source>
        <translation>Tic-Tac-Toe</translation>
    </message>
    <message>
        <source>A break between shoes</source>
        <translation>Eine Pause zwischendurch</translation>
    </message>
    <message>
        <source>Strategy Chart</source>
        <translation>Strategietabelle</translation>
    </message>
    <message>
        <source>Every best play, to read or print</source>
        <translation>Die besten Züge, auch zum Drucken</translation>
    </message>
    <message>
        <source>My Progress</source>
        <translation>Mein Fortschritt</translation>
    </message>
    <message>
        <source>How each drill has gone</source>
        <translation>Wie jede Übung lief</translation>
    </message>
    <message>
        <source>Simulator</source>
        <translation>Simulator</translation>
    </message>
    <message>
        <source>What a way of playing earns</source>
        <translation>Was eine Spielweise bringt</translation>
    </message>
    <message>
        <source>Counting System</source>
        <translation>Zählsystem</translation>
    </message>
    <message>
        <source>The tag of each card</source>
        <translation>Der Zählwert jeder Karte</translation>
    </message>
    <message>
        <source>My Index Plays</source>
        <translation>Meine Indexzüge</translation>
    </message>
    <message>
        <source>Where the count changes a play</source>
        <translation>Wo der Count den Zug ändert</translation>
    </message>
    <message>
        <source>My Bet Ramp</source>
        <translation>Meine Staffel</translation>
    </message>
    <message>
        <source>What to bet at each count</source>
        <translation>Der Einsatz für jeden Count</translation>
    </message>
    <message>
        <source>Every round, and your luck</source>
        <translation>Jede Runde und dein Glück</translation>
    </message>
    <message>
        <source>Any casino&apos;s table, or yours</source>
        <translation>Wie im Casino oder eigene</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>The basics in half an hour</source>
        <translation>Von null an, in 30 Minuten</translation>
    </message>
    <message>
        <source>Daily Shoe</source>
        <translation>Tagesschlitten</translation>
    </message>
    <message>
        <source>Tour</source>
        <translation>Tour</translation>
    </message>
    <message>
        <source>My Page</source>
        <translation>Meine Seite</translation>
    </message>
    <message>
        <source>Mastery, records and badges</source>
        <translation>Können, Rekorde, Abzeichen</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>A tournament in every room</source>
        <translation>Ein Turnier in jedem Saal</translation>
    </message>
    <message>
        <source>Casino Practice</source>
        <translation>Casino-Training</translation>
    </message>
    <message>
        <source>Count at a dealer&apos;s pace</source>
        <translation>Zählen im Dealertempo</translation>
    </message>
    <message>
        <source>Practice Reports</source>
        <translation>Trainingsberichte</translation>
    </message>
    <message>
        <source>Each error, and its cost</source>
        <translation>Jeder Fehler und sein Preis</translation>
    </message>
    <message>
        <source>My Pocket Card</source>
        <translation>Meine Taschenkarte</translation>
    </message>
    <message>
        <source>Your chart and ramp, to print</source>
        <translation>Alles zum Ausdrucken</translation>
    </message>
    <message>
        <source>Up to seven at one table</source>
        <translation>Bis zu sieben am Tisch</translation>
    </message>
    <message>
        <source>Drills and card counting</source>
        <translation>Übungen und Kartenzählen</translation>
    </message>
    <message>
        <source>The same cards for all</source>
        <translation>Gleiche Karten für alle</translation>
    </message>
</context>
<context>
    <name>EdgeCommand</name>
    <message>
        <source>Off a fresh shoe, the best play loses %1 of every 100 that is bet.</source>
        <translation>Aus frischem Schlitten verliert das beste Spiel %1 von je 100 gesetzten Jetons.</translation>
    </message>
    <message>
        <source>Off a fresh shoe, the best play wins %1 on every 100 that is bet.</source>
        <translation>Aus frischem Schlitten gewinnt das beste Spiel %1 auf je 100 gesetzte Jetons.</translation>
    </message>
    <message>
        <source>Works out the house edge of a table.</source>
        <translation>Berechnet den Hausvorteil eines Tischs.</translation>
    </message>
    <message>
        <source>Side bet %1</source>
        <translation>Nebenwette %1</translation>
    </message>
</context>
<context>
    <name>Ending</name>
    <message>
        <source>The match is a draw</source>
        <translation>Das Match endet unentschieden</translation>
    </message>
    <message>
        <source>The dealer wins the match</source>
        <translation>Der Dealer gewinnt das Match</translation>
    </message>
    <message>
        <source>the dealer</source>
        <translation>der Dealer</translation>
    </message>
    <message>
        <source>You win the match</source>
        <translation>Du gewinnst das Match</translation>
    </message>
    <message>
        <source>%1 wins the match</source>
        <translation>%1 gewinnt das Match</translation>
    </message>
    <message>
        <source>The players ended the match.</source>
        <translation>Die Spieler haben das Match beendet.</translation>
    </message>
    <message>
        <source>The bank is broken: the dealer has no chips left.</source>
        <translation>Die Bank ist gesprengt: Der Dealer hat keine Jetons mehr.</translation>
    </message>
    <message>
        <source>You are out of chips.</source>
        <translation>Du hast keine Jetons mehr.</translation>
    </message>
    <message>
        <source>You cannot pay the minimum bet of %1.</source>
        <translation>Du kannst den Mindesteinsatz von %1 nicht zahlen.</translation>
    </message>
    <message>
        <source>%1 is out of chips.</source>
        <translation>%1 hat keine Jetons mehr.</translation>
    </message>
    <message>
        <source>%1 cannot pay the minimum bet of %2.</source>
        <translation>%1 kann den Mindesteinsatz von %2 nicht zahlen.</translation>
    </message>
    <message>
        <source>Nobody can pay the minimum bet of %1.</source>
        <translation>Niemand kann den Mindesteinsatz von %1 zahlen.</translation>
    </message>
    <message>
        <source>Only the computers can pay the minimum bet of %1.</source>
        <translation>Nur die Computer können den Mindesteinsatz von %1 zahlen.</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Spiel vorbei</translation>
    </message>
    <message>
        <source>A tie for first place</source>
        <translation>Geteilter erster Platz</translation>
    </message>
    <message>
        <source>%1 and %2 share the win.</source>
        <translation>%1 und %2 teilen sich den Sieg.</translation>
    </message>
    <message>
        <source>That was the last round.</source>
        <translation>Das war die letzte Runde.</translation>
    </message>
</context>
<context>
    <name>FeltWords</name>
    <message>
        <source>CLOSEST TO 21 WINS</source>
        <translation>NÄHER AN 21 GEWINNT</translation>
    </message>
    <message>
        <source>BLACKJACK PAYS %1</source>
        <translation>BLACKJACK ZAHLT %1</translation>
    </message>
    <message>
        <source>BLACKJACK BEATS 21</source>
        <translation>BLACKJACK SCHLÄGT 21</translation>
    </message>
    <message>
        <source>INSURANCE PAYS 2 TO 1</source>
        <translation>VERSICHERUNG ZAHLT 2 ZU 1</translation>
    </message>
    <message>
        <source>ACES COUNT 1</source>
        <translation>ASSE ZÄHLEN 1</translation>
    </message>
    <message>
        <source>PLAYERS WIN TIES</source>
        <translation>GLEICHSTAND GEWINNT</translation>
    </message>
    <message>
        <source>DEALER WINS TIES</source>
        <translation>GLEICHSTAND VERLIERT</translation>
    </message>
    <message numerus="yes">
        <source>%n CARDS WIN</source>
        <translation>
            <numerusform>%n KARTE GEWINNT</numerusform>
            <numerusform>%n KARTEN GEWINNEN</numerusform>
        </translation>
    </message>
    <message>
        <source>EARLY SURRENDER</source>
        <translation>FRÜHE AUFGABE</translation>
    </message>
    <message>
        <source>LATE SURRENDER</source>
        <translation>SPÄTE AUFGABE</translation>
    </message>
    <message>
        <source>NO HOLE CARD</source>
        <translation>KEINE HOLE CARD</translation>
    </message>
    <message>
        <source>DOUBLE ON %1 TO %2</source>
        <translation>DOPPELN BEI %1 BIS %2</translation>
    </message>
    <message>
        <source>BREAK THE BANK TO WIN</source>
        <translation>SPRENGE DIE BANK</translation>
    </message>
    <message>
        <source>EQUAL TOTALS PUSH</source>
        <translation>GLEICHSTAND IST PATT</translation>
    </message>
    <message>
        <source>Dealer must draw to 16 and hit soft 17</source>
        <translation>Dealer zieht bis 16 und auch bei Soft 17</translation>
    </message>
    <message>
        <source>Dealer must draw to 16 and stand on all 17s</source>
        <translation>Dealer zieht bis 16 und steht bei jeder 17</translation>
    </message>
    <message>
        <source>No bets</source>
        <translation>Ohne Einsatz</translation>
    </message>
    <message>
        <source>%1 and up</source>
        <comment>the limits of a bet</comment>
        <translation>ab %1</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <comment>the limits of a bet</comment>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>NO TENS</source>
        <translation>KEINE ZEHNEN</translation>
    </message>
    <message>
        <source>21 ALWAYS WINS</source>
        <translation>21 GEWINNT IMMER</translation>
    </message>
    <message>
        <source>BONUSES FOR 21</source>
        <translation>BONI FÜR 21</translation>
    </message>
    <message>
        <source>FREE DOUBLES AND SPLITS</source>
        <translation>GRATIS DOPPELN UND TEILEN</translation>
    </message>
    <message>
        <source>SWAP THE SECOND CARDS</source>
        <translation>ZWEITE KARTEN TAUSCHEN</translation>
    </message>
    <message>
        <source>DEALER&apos;S 22 PUSHES</source>
        <translation>DEALER-22 IST PATT</translation>
    </message>
    <message>
        <source>BLACKJACK ALWAYS WINS</source>
        <translation>BLACKJACK GEWINNT IMMER</translation>
    </message>
</context>
<context>
    <name>FigureWords</name>
    <message>
        <source>%1 against %2</source>
        <comment>a play, and the dealer&apos;s up cards</comment>
        <translation>%1 gegen %2</translation>
    </message>
    <message>
        <source>%1 %2: %3</source>
        <comment>&quot;Hard&quot;, &quot;16&quot;, and what to do</comment>
        <translation>%1 %2: %3</translation>
    </message>
    <message>
        <source>%1: missed %L2 of %L3</source>
        <translation>%1: %L2 von %L3 falsch</translation>
    </message>
    <message>
        <source>None has been missed.</source>
        <translation>Nichts war falsch.</translation>
    </message>
    <message>
        <source>%1 %2: %3 of the rounds, with an edge of %4%</source>
        <comment>&quot;True count&quot;, and its value</comment>
        <translation>%1 %2: %3 der Runden, mit einem Vorteil von %4&#xa0;%</translation>
    </message>
</context>
<context>
    <name>FileSwap</name>
    <message>
        <source>its files cannot be renamed</source>
        <translation>seine Dateien lassen sich nicht umbenennen</translation>
    </message>
</context>
<context>
    <name>Folder</name>
    <message>
        <source>the folder cannot be made</source>
        <translation>der Ordner lässt sich nicht anlegen</translation>
    </message>
    <message>
        <source>the disk is full or read-only</source>
        <translation>der Datenträger ist voll oder schreibgeschützt</translation>
    </message>
    <message>
        <source>its files cannot be renamed</source>
        <translation>seine Dateien lassen sich nicht umbenennen</translation>
    </message>
</context>
<context>
    <name>Furniture</name>
    <message>
        <source>Discards</source>
        <translation>Ablage</translation>
    </message>
    <message>
        <source>Cut card</source>
        <translation>Stoppkarte</translation>
    </message>
</context>
<context>
    <name>GameOptions</name>
    <message>
        <source>--seat %1 has no bankroll. Give NAME:BANKROLL, such as Player:1000. A name alone must repeat the seat before it, and gives that player another seat.</source>
        <translation>--seat %1 hat kein Guthaben. Gib NAME:GUTHABEN an, etwa Spieler:1000. Ein Name allein muss den Platz davor wiederholen und gibt diesem Spieler einen weiteren Platz.</translation>
    </message>
    <message>
        <source>--computer %1 names nobody at the table. Seat them with --seat NAME:BANKROLL.</source>
        <translation>--computer %1 nennt niemanden am Tisch. Vergib den Platz mit --seat NAME:GUTHABEN.</translation>
    </message>
    <message>
        <source>To give a player another seat, repeat the name straight after it, with no bankroll.</source>
        <translation>Für einen weiteren Platz wiederholst du den Namen direkt danach, ohne Guthaben.</translation>
    </message>
    <message>
        <source>Change one rule, as in decks=2. Repeatable. &quot;holecard-cli rules&quot; lists the keys.</source>
        <translation>Ändert eine Regel, etwa decks=2. Wiederholbar. &quot;holecard-cli rules&quot; listet die Schlüssel.</translation>
    </message>
    <message>
        <source>--set %1 has no value. Give KEY=VALUE, such as decks=2.</source>
        <translation>--set %1 hat keinen Wert. Gib SCHLÜSSEL=WERT an, etwa decks=2.</translation>
    </message>
    <message>
        <source>The folder of the saved game.</source>
        <translation>Der Ordner des Spielstands.</translation>
    </message>
    <message>
        <source>--data-dir must name a folder, and %1 is not one.</source>
        <translation>--data-dir muss einen Ordner nennen, und %1 ist keiner.</translation>
    </message>
    <message>
        <source>Seat a player; up to seven times. The last name again, with no bankroll, gives that player another seat. The default is one seat with 1000.</source>
        <translation>Setzt einen Spieler an den Tisch, bis zu siebenmal. Der letzte Name noch einmal, ohne Guthaben, gibt ihm einen weiteren Platz. Standard ist ein Platz mit 1000.</translation>
    </message>
    <message>
        <source>Let the computer play basic strategy for the --seat of this name. Repeatable.</source>
        <translation>Lässt den Computer für den --seat dieses Namens die Basisstrategie spielen. Wiederholbar.</translation>
    </message>
    <message>
        <source>The same text always gives the same shoes. Makes it a practice game.</source>
        <translation>Derselbe Text ergibt immer dieselben Schlitten. Das Spiel gilt dann als Übungsspiel.</translation>
    </message>
    <message>
        <source>Deal these cards first, as in &quot;5 4 A Td&quot;. Makes it a practice game.</source>
        <translation>Gibt zuerst diese Karten, etwa &quot;5 4 A Td&quot;. Das Spiel gilt dann als Übungsspiel.</translation>
    </message>
    <message>
        <source>The table: a rule file, shorthand such as &quot;6D H17 DAS LS 6:5&quot;, or one of %1. The first is the default.</source>
        <translation>Der Tisch: eine Regeldatei, eine Kurzform wie &quot;6D H17 DAS LS 6:5&quot; oder einer von %1. Der erste ist der Standard.</translation>
    </message>
    <message>
        <source>%1=%2 has no effect with the other rules of this table.</source>
        <translation>%1=%2 hat mit den anderen Regeln dieses Tischs keine Wirkung.</translation>
    </message>
    <message>
        <source>The dealer peeks, so surrender=early plays as late. To surrender before the peek, set early-any or early-ten.</source>
        <translation>Der Dealer sieht nach, darum wirkt surrender=early wie late. Um vorher aufgeben zu können, wähle early-any oder early-ten.</translation>
    </message>
</context>
<context>
    <name>HandText</name>
    <message>
        <source>%1 names no one hand at this table. A total is hard 4 to 20, or soft 12 to 20 where an ace may count 11. For any other hand, give its cards.</source>
        <translation>%1 bezeichnet an diesem Tisch keine bestimmte Hand. Eine Summe ist hard 4 bis 20 oder, wo ein Ass 11 zählen darf, soft 12 bis 20. Gib für jede andere Hand die Karten an.</translation>
    </message>
    <message>
        <source>%1 is taken as the cards %2 %3. Other cards with that total have slightly other odds.</source>
        <translation>%1 wird als die Karten %2 %3 gelesen. Andere Karten mit dieser Summe haben etwas andere Chancen.</translation>
    </message>
    <message>
        <source>In %1, the X could be a ten or mean &quot;times&quot;. Give each card, with T for a ten.</source>
        <translation>In %1 kann das X eine Zehn sein oder „mal“ bedeuten. Gib jede Karte an, mit T für eine Zehn.</translation>
    </message>
    <message>
        <source>%1 is taken as two cards, the second a spade. For several of one rank, give each card.</source>
        <translation>%1 wird als zwei Karten gelesen, die zweite in Pik. Für mehrere eines Rangs gib jede Karte an.</translation>
    </message>
</context>
<context>
    <name>HandsText</name>
    <message>
        <source>Dealer</source>
        <translation>Dealer</translation>
    </message>
    <message>
        <source>sits out</source>
        <translation>setzt aus</translation>
    </message>
    <message>
        <source>bet %1</source>
        <translation>Einsatz %1</translation>
    </message>
    <message>
        <source>Chips %1</source>
        <translation>Jetons %1</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Bank</translation>
    </message>
    <message>
        <source>free %1</source>
        <translation>gratis %1</translation>
    </message>
    <message>
        <source>Side bets: %1</source>
        <translation>Nebenwetten: %1</translation>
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
        <translation>Ein Blackjack-Tisch für deinen Desktop. Er nutzt nur Spielgeld und kein Netzwerk.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. Built with Qt %1.</source>
        <translation>Freie Software unter der MIT-Lizenz. Erstellt mit Qt %1.</translation>
    </message>
</context>
<context>
    <name>HistoryCommand</name>
    <message>
        <source>Round %L1</source>
        <translation>Runde %L1</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Übungsspiel</translation>
    </message>
    <message>
        <source>Lists every settled round, oldest first. The default folder is the window&apos;s.</source>
        <translation>Listet jede abgerechnete Runde, die älteste zuerst. Standard ist der Ordner des Fensters.</translation>
    </message>
    <message>
        <source>One line of JSON for each round.</source>
        <translation>Eine Zeile JSON pro Runde.</translation>
    </message>
    <message>
        <source>One row for each hand, for a spreadsheet.</source>
        <translation>Eine Zeile pro Hand, für eine Tabellenkalkulation.</translation>
    </message>
    <message>
        <source>Give --json or --csv, not both.</source>
        <translation>Gib --json oder --csv an, nicht beides.</translation>
    </message>
    <message>
        <source>There is no saved game in %1.</source>
        <translation>In %1 gibt es keinen Spielstand.</translation>
    </message>
</context>
<context>
    <name>HowToPlay</name>
    <message>
        <source>The idea</source>
        <translation>Die Idee</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Get closer to 21 than the dealer does. Go over 21 and you bust: you lose, even if the dealer busts too.</source>
        <translation>Komm näher an 21 als der Dealer. Über 21 hast du dich überkauft und verlierst, auch wenn der Dealer sich ebenfalls überkauft.</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Number cards count their number. Jacks, queens and kings count 10.</source>
        <translation>Zahlenkarten zählen ihre Zahl. Bube (J), Dame (Q) und König (K) zählen 10.</translation>
    </message>
    <message>
        <source>An ace counts 11, or 1 if 11 would bust. While it counts 11 the hand is soft, and shows both totals: 7 / 17.</source>
        <translation>Ein Ass zählt 11, oder 1, wenn die Hand sonst über 21 käme. Solange es 11 zählt, ist die Hand soft und zeigt beide Summen: 7 / 17.</translation>
    </message>
    <message>
        <source>An ace always counts 1, for the dealer too.</source>
        <translation>Ein Ass zählt immer 1, auch für den Dealer.</translation>
    </message>
    <message>
        <source>Bets</source>
        <translation>Einsätze</translation>
    </message>
    <message>
        <source>Bet from %L1 to %L2 before the deal. The chips are play money.</source>
        <translation>Setze vor dem Geben %L1 bis %L2. Die Jetons sind Spielgeld.</translation>
    </message>
    <message>
        <source>Double your bet, take exactly one more card, and stop.</source>
        <translation>Verdopple deinen Einsatz, nimm noch genau eine Karte und bleib stehen.</translation>
    </message>
    <message>
        <source>Take exactly one more card, and stop.</source>
        <translation>Nimm noch genau eine Karte und bleib stehen.</translation>
    </message>
    <message>
        <source>Only on two cards that make a hard %1 to %2.</source>
        <translation>Nur mit zwei Karten, die Hard %1 bis %2 ergeben.</translation>
    </message>
    <message>
        <source>On any first two cards.</source>
        <translation>Mit beliebigen ersten zwei Karten.</translation>
    </message>
    <message>
        <source>Also after a split.</source>
        <translation>Auch nach dem Teilen.</translation>
    </message>
    <message>
        <source>Not after a split.</source>
        <translation>Nicht nach dem Teilen.</translation>
    </message>
    <message>
        <source>Play two cards of equal value as two hands.</source>
        <translation>Spiele zwei gleichwertige Karten als zwei Hände.</translation>
    </message>
    <message>
        <source>The new hand needs a bet as large as the first.</source>
        <translation>Die neue Hand braucht einen ebenso hohen Einsatz wie die erste.</translation>
    </message>
    <message numerus="yes">
        <source>You may split again, up to %n hands.</source>
        <translation>
            <numerusform>Du darfst erneut teilen, auf bis zu %n Hand.</numerusform>
            <numerusform>Du darfst erneut teilen, auf bis zu %n Hände.</numerusform>
        </translation>
    </message>
    <message>
        <source>You may split only once.</source>
        <translation>Du darfst nur einmal teilen.</translation>
    </message>
    <message>
        <source>Split aces play on like other hands.</source>
        <translation>Geteilte Asse spielst du weiter wie andere Hände.</translation>
    </message>
    <message>
        <source>Split aces get one card each.</source>
        <translation>Geteilte Asse bekommen je eine Karte.</translation>
    </message>
    <message>
        <source>Aces may be split again.</source>
        <translation>Asse dürfen erneut geteilt werden.</translation>
    </message>
    <message>
        <source>Aces cannot be split again.</source>
        <translation>Asse dürfen nicht erneut geteilt werden.</translation>
    </message>
    <message>
        <source>21 after a split is not a blackjack.</source>
        <translation>21 nach dem Teilen ist kein Blackjack.</translation>
    </message>
    <message>
        <source>Give up your first two cards, and get half your bet back.</source>
        <translation>Gib deine ersten zwei Karten auf. Du bekommst den halben Einsatz zurück.</translation>
    </message>
    <message>
        <source>Give up your first two cards.</source>
        <translation>Gib deine ersten zwei Karten auf.</translation>
    </message>
    <message>
        <source>That holds even if the dealer turns out to have a blackjack.</source>
        <translation>Das gilt auch, wenn der Dealer dann einen Blackjack hat.</translation>
    </message>
    <message>
        <source>If the dealer turns out to have a blackjack, you still lose it all.</source>
        <translation>Hat der Dealer dann einen Blackjack, verlierst du trotzdem alles.</translation>
    </message>
    <message>
        <source>When the dealer shows an ace, you may stake half your bet on a dealer blackjack. It pays 2 to 1.</source>
        <translation>Zeigt der Dealer ein Ass, darfst du die Hälfte deines Einsatzes auf seinen Blackjack wetten. Das zahlt 2 zu 1.</translation>
    </message>
    <message>
        <source>If you hold a blackjack, you are offered even money instead: a sure win of 1 to 1.</source>
        <translation>Hast du selbst einen Blackjack, wird dir stattdessen Even Money angeboten: ein sicherer Gewinn von 1 zu 1.</translation>
    </message>
    <message>
        <source>Your moves</source>
        <translation>Deine Züge</translation>
    </message>
    <message>
        <source>Take another card. At 21 the hand stops by itself.</source>
        <translation>Nimm noch eine Karte. Bei 21 bleibt die Hand von selbst stehen.</translation>
    </message>
    <message>
        <source>Keep the cards that you have.</source>
        <translation>Behalte die Karten, die du hast.</translation>
    </message>
    <message>
        <source>There is none: the dealer&apos;s second card comes after you have played.</source>
        <translation>Es gibt keine: Der Dealer bekommt seine zweite Karte erst, wenn du gespielt hast.</translation>
    </message>
    <message>
        <source>The dealer&apos;s second card lies face down until you have played.</source>
        <translation>Die zweite Karte des Dealers liegt verdeckt, bis du gespielt hast.</translation>
    </message>
    <message>
        <source>With an ace or a ten showing, the dealer peeks at it, and a blackjack ends the round at once.</source>
        <translation>Zeigt er ein Ass oder eine Zehn, sieht er nach, und ein Blackjack beendet die Runde sofort.</translation>
    </message>
    <message>
        <source>A dealer blackjack takes your doubles and splits too.</source>
        <translation>Ein Blackjack des Dealers nimmt auch die Einsätze fürs Doppeln und Teilen.</translation>
    </message>
    <message>
        <source>The decks are infinite: every card is always as likely as any other.</source>
        <translation>Es gibt unendlich viele Decks: Jede Karte ist immer gleich wahrscheinlich.</translation>
    </message>
    <message>
        <source>There is one deck.</source>
        <translation>Es gibt ein Deck.</translation>
    </message>
    <message numerus="yes">
        <source>There are %n decks.</source>
        <translation>
            <numerusform>Es gibt %n Deck.</numerusform>
            <numerusform>Es gibt %n Decks.</numerusform>
        </translation>
    </message>
    <message>
        <source>The cards are shuffled before every round.</source>
        <translation>Die Karten werden vor jeder Runde gemischt.</translation>
    </message>
    <message>
        <source>Once %1% of the cards are dealt, the cut card comes out, and they are shuffled when that round ends.</source>
        <translation>Sind %1&#xa0;% der Karten gegeben, erscheint die Stoppkarte, und nach dieser Runde wird gemischt.</translation>
    </message>
    <message>
        <source>The dealer has no choice: hit up to 16 and on a soft 17, then stand.</source>
        <translation>Der Dealer hat keine Wahl: Er zieht bis 16 und bei Soft 17, dann bleibt er stehen.</translation>
    </message>
    <message>
        <source>The dealer has no choice: hit up to 16, and stand on every 17.</source>
        <translation>Der Dealer hat keine Wahl: Er zieht bis 16 und bleibt bei jeder 17 stehen.</translation>
    </message>
    <message>
        <source>The dealer</source>
        <translation>Der Dealer</translation>
    </message>
    <message>
        <source>Hole card</source>
        <translation>Hole Card</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>The shoe</source>
        <translation>Der Schlitten</translation>
    </message>
    <message>
        <source>Equal totals go to you.</source>
        <translation>Bei gleicher Summe gewinnst du.</translation>
    </message>
    <message>
        <source>Equal totals go to the dealer.</source>
        <translation>Bei gleicher Summe gewinnt der Dealer.</translation>
    </message>
    <message>
        <source>Equal totals are a push: nobody wins or loses.</source>
        <translation>Gleiche Summen sind ein Patt: Niemand gewinnt oder verliert.</translation>
    </message>
    <message>
        <source>Not at this table: an ace with a ten is a hand like any other.</source>
        <translation>Nicht an diesem Tisch: Ass und Zehn sind eine Hand wie jede andere.</translation>
    </message>
    <message>
        <source>An ace and a card worth 10, as your first two cards. It beats any other 21, and pushes with the dealer&apos;s blackjack.</source>
        <translation>Ein Ass und eine Karte im Wert von 10 als deine ersten zwei Karten. Er schlägt jede andere 21, und gegen einen Blackjack des Dealers ist es ein Patt.</translation>
    </message>
    <message>
        <source>It pays %1.</source>
        <translation>Er zahlt %1.</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>Gewinnen</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Gewinn</translation>
    </message>
    <message>
        <source>You win with the higher total, or if the dealer busts.</source>
        <translation>Du gewinnst mit der höheren Summe oder wenn der Dealer sich überkauft.</translation>
    </message>
    <message>
        <source>It pays 1 to 1.</source>
        <translation>Das zahlt 1 zu 1.</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Gleichstand</translation>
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
            <numerusform>%n Karte, die nicht über 21 kommt, gewinnt mit jeder Summe.</numerusform>
            <numerusform>%n Karten, die nicht über 21 kommen, gewinnen mit jeder Summe.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only a dealer blackjack beats them.</source>
        <translation>Nur ein Blackjack des Dealers schlägt sie.</translation>
    </message>
    <message>
        <source>The match</source>
        <translation>Das Match</translation>
    </message>
    <message>
        <source>The dealer&apos;s bank starts with the players&apos; average bankroll. The match ends when the bank is empty, or when a player cannot pay the minimum bet.</source>
        <translation>Die Bank des Dealers beginnt mit dem mittleren Guthaben der Spieler. Das Match endet, wenn die Bank leer ist oder ein Spieler den Mindesteinsatz nicht zahlen kann.</translation>
    </message>
    <message>
        <source>The tens are taken out, which leaves 48 cards in a deck.</source>
        <translation>Die Zehnen sind herausgenommen, ein Deck hat also 48 Karten.</translation>
    </message>
    <message>
        <source>Here you may also double after you have hit.</source>
        <translation>Hier darfst du auch nach dem Ziehen doppeln.</translation>
    </message>
    <message>
        <source>You may then double the whole stake once more.</source>
        <translation>Danach darfst du den ganzen Einsatz noch einmal verdoppeln.</translation>
    </message>
    <message>
        <source>You may then double the whole stake twice more.</source>
        <translation>Danach darfst du den ganzen Einsatz noch zweimal verdoppeln.</translation>
    </message>
    <message>
        <source>On two cards of hard 9 to 11 it is free: the house puts up the extra bet.</source>
        <translation>Bei Hard 9 bis 11 aus zwei Karten ist es gratis: Das Haus stellt den Zusatzeinsatz.</translation>
    </message>
    <message>
        <source>For any pair but tens the house puts up that bet. A free bet wins as chips do, and costs nothing if it loses.</source>
        <translation>Bei jedem Paar außer Zehnen stellt das Haus diesen Einsatz. Ein Gratiseinsatz gewinnt wie Jetons und kostet nichts, wenn er verliert.</translation>
    </message>
    <message>
        <source>You may rescue a doubled hand: give it up, and get half of its chips back.</source>
        <translation>Eine gedoppelte Hand darfst du retten: Du gibst sie auf und bekommst die Hälfte ihrer Jetons zurück.</translation>
    </message>
    <message>
        <source>If the dealer is going to peek, you are asked first, and only then.</source>
        <translation>Wenn der Dealer nachsehen wird, wirst du vorher gefragt, und nur dann.</translation>
    </message>
    <message>
        <source>Not against an ace.</source>
        <translation>Nicht gegen ein Ass.</translation>
    </message>
    <message>
        <source>Against any card.</source>
        <translation>Gegen jede Karte.</translation>
    </message>
    <message>
        <source>You are dealt two hands, each for your bet. Before you play them you may exchange their second cards. A 21 made this way is not a blackjack.</source>
        <translation>Du bekommst zwei Hände, jede um deinen Einsatz. Bevor du sie spielst, darfst du ihre zweiten Karten tauschen. Eine so entstandene 21 ist kein Blackjack.</translation>
    </message>
    <message>
        <source>There is none: both of the dealer&apos;s cards are dealt face up.</source>
        <translation>Es gibt keine: Beide Karten des Dealers werden offen gegeben.</translation>
    </message>
    <message>
        <source>A dealer blackjack ends the round at once.</source>
        <translation>Ein Blackjack des Dealers beendet die Runde sofort.</translation>
    </message>
    <message>
        <source>A dealer blackjack takes only your opening bet.</source>
        <translation>Ein Blackjack des Dealers nimmt nur deinen Grundeinsatz.</translation>
    </message>
    <message>
        <source>Cards burned unseen after each shuffle: %1.</source>
        <translation>Nach jedem Mischen ungesehen abgelegte Karten: %1.</translation>
    </message>
    <message>
        <source>An ace and a card worth 10, as your first two cards. It always wins, even against the dealer&apos;s blackjack.</source>
        <translation>Ein Ass und eine Karte im Wert von 10 als deine ersten zwei Karten. Er gewinnt immer, sogar gegen einen Blackjack des Dealers.</translation>
    </message>
    <message>
        <source>Your 21 wins, whatever the dealer holds.</source>
        <translation>Deine 21 gewinnt, egal was der Dealer hat.</translation>
    </message>
    <message>
        <source>Bonuses</source>
        <translation>Boni</translation>
    </message>
    <message>
        <source>A winning 21 that was not doubled pays 3 to 2 with five cards, 2 to 1 with six and 3 to 1 with more. 6-7-8 and 7-7-7 pay 3 to 2, or 2 to 1 in one suit, or 3 to 1 in spades.</source>
        <translation>Eine gewinnende, nicht gedoppelte 21 zahlt mit fünf Karten 3 zu 2, mit sechs 2 zu 1 und mit mehr 3 zu 1. 6-7-8 und 7-7-7 zahlen 3 zu 2, in einer Farbe 2 zu 1 und in Pik 3 zu 1.</translation>
    </message>
    <message>
        <source>If the dealer busts with exactly 22, the hands that are waiting push.</source>
        <translation>Überkauft sich der Dealer mit genau 22, enden die wartenden Hände im Patt.</translation>
    </message>
    <message>
        <source>Side bets</source>
        <translation>Nebenwetten</translation>
    </message>
    <message>
        <source>You may stake up to %L1 on each, beside your bet. Each wins or loses by itself, and as a rule costs far more than the game does.</source>
        <translation>Neben deinem Einsatz darfst du auf jede bis zu %L1 setzen. Jede gewinnt oder verliert für sich und kostet in der Regel weit mehr als das Spiel.</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>Opens a blackjack table, where you left off unless an option asks for a new game.</source>
        <translation>Öffnet einen Blackjack-Tisch dort, wo du aufgehört hast, sofern keine Option ein neues Spiel verlangt.</translation>
    </message>
    <message>
        <source>The table cannot open</source>
        <translation>Der Tisch lässt sich nicht öffnen</translation>
    </message>
</context>
<context>
    <name>MatchStory</name>
    <message>
        <source>The dealer</source>
        <translation>Der Dealer</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;Speed</source>
        <translation>Tem&amp;po</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>&amp;Tisch</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Coach</translation>
    </message>
    <message>
        <source>T&amp;rain</source>
        <translation>Ü&amp;ben</translation>
    </message>
    <message>
        <source>H&amp;istory</source>
        <translation>&amp;Verlauf</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>At the Table</source>
        <translation>Am Tisch</translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>Player %1</source>
        <translation>Spieler %1</translation>
    </message>
</context>
<context>
    <name>NextSteps</name>
    <message>
        <source>Most of your recent mistakes were with hard hands.</source>
        <translation>Zuletzt lagen deine Fehler meist bei Hard-Händen.</translation>
    </message>
    <message>
        <source>Most of your recent mistakes were with soft hands.</source>
        <translation>Zuletzt lagen deine Fehler meist bei Soft-Händen.</translation>
    </message>
    <message>
        <source>Most of your recent mistakes were with pairs.</source>
        <translation>Zuletzt lagen deine Fehler meist bei Paaren.</translation>
    </message>
    <message>
        <source>The course teaches the whole game in about half an hour.</source>
        <translation>Der Kurs erklärt das ganze Spiel in etwa einer halben Stunde.</translation>
    </message>
    <message>
        <source>Go on with the course, where you left it.</source>
        <translation>Mach im Kurs weiter, wo du aufgehört hast.</translation>
    </message>
    <message>
        <source>Try your play on twenty rounds at today&apos;s table.</source>
        <translation>Prüfe dein Spiel in zwanzig Runden am heutigen Tisch.</translation>
    </message>
    <message>
        <source>Each stop of the Tour has a new rule to master.</source>
        <translation>Jede Etappe der Tour bringt eine neue Regel.</translation>
    </message>
    <message>
        <source>You know the chart at every table. Counting is what comes next.</source>
        <translation>Du kennst die Tabelle an jedem Tisch. Als Nächstes kommt das Zählen.</translation>
    </message>
</context>
<context>
    <name>NumberOptions</name>
    <message>
        <source>--%1 takes a whole number from %L2 to %L3, and not %4.</source>
        <translation>--%1 erwartet eine ganze Zahl von %L2 bis %L3 und nicht %4.</translation>
    </message>
    <message>
        <source>--%1 takes a share above 0 and up to 1, as in 0.05, 5% or 1/20, and not %2.</source>
        <translation>--%1 erwartet einen Anteil über 0 und bis 1, etwa 0.05, 5% oder 1/20, und nicht %2.</translation>
    </message>
</context>
<context>
    <name>NumberText</name>
    <message>
        <source>%1 could mean %2 or %3. Write it in one of those ways.</source>
        <translation>%1 kann %2 oder %3 bedeuten. Schreib es auf eine dieser Arten.</translation>
    </message>
    <message>
        <source>%1 It is read as %2.</source>
        <translation>%1 Es wird als %2 gelesen.</translation>
    </message>
    <message>
        <source>%1 could be the part that is dealt or the part that is cut off. Write %2 or %3.</source>
        <translation>%1 kann der gespielte oder der abgeschnittene Teil sein. Schreib %2 oder %3.</translation>
    </message>
</context>
<context>
    <name>OddsCommand</name>
    <message>
        <source>--%1 is needed, as in: holecard-cli odds --hand &quot;T 6&quot; --up T</source>
        <translation>--%1 fehlt. Beispiel: holecard-cli odds --hand &quot;T 6&quot; --up T</translation>
    </message>
    <message>
        <source>--unseen takes ten counts, for A, 2 to 9 and T, and %1 has %2.</source>
        <translation>--unseen erwartet zehn Anzahlen, für A, 2 bis 9 und T, und %1 hat %2.</translation>
    </message>
    <message>
        <source>--unseen: %1 is not a count of cards.</source>
        <translation>--unseen: %1 ist keine Kartenanzahl.</translation>
    </message>
    <message>
        <source>--up takes one card, such as T.</source>
        <translation>--up erwartet eine Karte, etwa T.</translation>
    </message>
    <message>
        <source>The card %1 is named more often than the shoe holds it.</source>
        <translation>Die Karte %1 wird öfter genannt, als der Schlitten sie enthält.</translation>
    </message>
    <message>
        <source>Unseen cards: %1</source>
        <translation>Ungesehene Karten: %1</translation>
    </message>
    <message>
        <source>Blackjack against %1</source>
        <translation>Blackjack gegen %1</translation>
    </message>
    <message>
        <source>Average gain, for a bet of 1</source>
        <translation>Mittlerer Gewinn bei Einsatz 1</translation>
    </message>
    <message>
        <source>best</source>
        <translation>am besten</translation>
    </message>
    <message>
        <source>The dealer&apos;s hand, after a peek found no blackjack</source>
        <translation>Die Hand des Dealers, wenn er beim Nachsehen keinen Blackjack fand</translation>
    </message>
    <message>
        <source>The dealer&apos;s hand</source>
        <translation>Die Hand des Dealers</translation>
    </message>
    <message>
        <source>Works out what each action is worth, and how the dealer will end.</source>
        <translation>Berechnet, was jeder Zug wert ist und womit der Dealer endet.</translation>
    </message>
    <message>
        <source>How many of A, 2 to 9 and T are unseen, the hole card among them. The default is a full shoe less the cards named.</source>
        <translation>Wie viele von A, 2 bis 9 und T ungesehen sind, die Hole Card eingeschlossen. Standard ist ein voller Schlitten ohne die genannten Karten.</translation>
    </message>
    <message>
        <source>Give the up card in --hand or in --up, but not in both.</source>
        <translation>Gib die offene Karte in --hand oder in --up an, aber nicht in beiden.</translation>
    </message>
    <message>
        <source>The player&apos;s cards, as in &quot;T 6&quot;, or a hand such as &quot;soft 18&quot;.</source>
        <translation>Die Karten des Spielers, etwa &quot;T 6&quot;, oder eine Hand wie &quot;soft 18&quot;.</translation>
    </message>
    <message>
        <source>At this table --up takes both the dealer&apos;s cards, such as &quot;T 6&quot;.</source>
        <translation>An diesem Tisch erwartet --up beide Karten des Dealers, etwa &quot;T 6&quot;.</translation>
    </message>
    <message>
        <source>Average gain before the peek, for a bet of 1</source>
        <translation>Mittlerer Gewinn vor dem Nachsehen, bei Einsatz 1</translation>
    </message>
    <message>
        <source>The dealer&apos;s up card, or both cards where they are face up.</source>
        <translation>Die offene Karte des Dealers, oder beide, wo sie offen liegen.</translation>
    </message>
    <message>
        <source>Average gain after the peek, for a bet of 1</source>
        <translation>Mittlerer Gewinn nach dem Nachsehen, bei Einsatz 1</translation>
    </message>
</context>
<context>
    <name>OddsWords</name>
    <message>
        <source>The hand, the up card and the unseen cards hold %1 of %2, but with decks=%3 there are only %4.</source>
        <translation>Hand, offene Karte und ungesehene Karten enthalten %1-mal %2, doch mit decks=%3 gibt es nur %4.</translation>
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
        <translation>Über 21</translation>
    </message>
    <message>
        <source>A hand has two cards or more, as in --hand &quot;T 6&quot;.</source>
        <translation>Eine Hand hat mindestens zwei Karten, etwa --hand &quot;T 6&quot;.</translation>
    </message>
    <message>
        <source>The hand is bust, with %1.</source>
        <translation>Die Hand ist mit %1 überkauft.</translation>
    </message>
    <message>
        <source>The hand would have stopped as a Charlie at %1 cards.</source>
        <translation>Die Hand hätte bei %1 Karten als Charlie geendet.</translation>
    </message>
    <message>
        <source>The count of unseen %1 is negative.</source>
        <translation>Die Anzahl ungesehener Karten vom Rang %1 ist negativ.</translation>
    </message>
    <message>
        <source>Infinite decks never change, so --unseen cannot be given for them.</source>
        <translation>Unendlich viele Decks ändern sich nie, darum ist --unseen für sie nicht möglich.</translation>
    </message>
    <message>
        <source>There are too few unseen cards. They must be enough for one to the player, and for the dealer to reach 17 after it.</source>
        <translation>Es gibt zu wenige ungesehene Karten. Sie müssen für eine Karte an den Spieler reichen und dafür, dass der Dealer danach 17 erreicht.</translation>
    </message>
    <message>
        <source>Every unseen card gives the dealer a blackjack, so the peek would have ended the round.</source>
        <translation>Jede ungesehene Karte gibt dem Dealer einen Blackjack, die Runde wäre also beim Nachsehen zu Ende gewesen.</translation>
    </message>
    <message>
        <source>The dealer shows a blackjack, which ends the round at once.</source>
        <translation>Der Dealer zeigt einen Blackjack, der die Runde sofort beendet.</translation>
    </message>
</context>
<context>
    <name>OutlookWords</name>
    <message>
        <source>only if profitable</source>
        <translation>nur bei Gewinn</translation>
    </message>
    <message>
        <source>It takes more rounds to tell whether this wins or loses.</source>
        <translation>Ob das gewinnt oder verliert, zeigt sich erst nach mehr Runden.</translation>
    </message>
    <message>
        <source>The count&apos;s edge is too small here for this bet spread or this bankroll.</source>
        <translation>Der Count bringt hier zu wenig Vorteil für eine so kleine Spanne oder Bankroll.</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Average bet</source>
        <translation>Mittlerer Einsatz</translation>
    </message>
    <message>
        <source>Gain in a round</source>
        <translation>Gewinn pro Runde</translation>
    </message>
    <message>
        <source>Gain in 100 rounds</source>
        <translation>Gewinn in 100 Runden</translation>
    </message>
    <message>
        <source>Gain in an hour (%1 rounds)</source>
        <translation>Gewinn pro Stunde (%1 Runden)</translation>
    </message>
    <message>
        <source>Standard deviation of a round</source>
        <translation>Standardabweichung pro Runde</translation>
    </message>
    <message>
        <source>N0 (rounds to the long run)</source>
        <translation>N0 (Runden, bis Können zählt)</translation>
    </message>
    <message>
        <source>SCORE</source>
        <translation>SCORE</translation>
    </message>
    <message>
        <source>Bankroll for a %1 risk of ruin</source>
        <translation>Bankroll für %1 Ruinrisiko</translation>
    </message>
    <message>
        <source>Risk of ruin with %1</source>
        <translation>Ruinrisiko mit %1</translation>
    </message>
    <message>
        <source>Share of rounds played</source>
        <translation>Anteil gespielter Runden</translation>
    </message>
    <message>
        <source>No ramp keeps the risk so low with this bankroll. This one is the safest.</source>
        <translation>Keine Staffel hält das Risiko mit dieser Bankroll so niedrig. Diese ist die sicherste.</translation>
    </message>
    <message>
        <source>Sit down from %1, and get up below %2.</source>
        <translation>Steig ab %1 ein und unter %2 aus.</translation>
    </message>
    <message>
        <source>Leave for a fresh shoe below %1. Rounds lost each time: %2.</source>
        <translation>Wechsle unter %1 zu einem frischen Schlitten. Dadurch verlorene Runden: %2.</translation>
    </message>
    <message>
        <source>Risk of losing %1 in %2 h</source>
        <translation>Risiko, %1 in %2 h zu verlieren</translation>
    </message>
    <message>
        <source>Chance of gaining %1 first</source>
        <translation>Chance, vorher %1 zu gewinnen</translation>
    </message>
    <message>
        <source>A fresh shoe counts %1, so most shoes are left after one round.</source>
        <translation>Ein frischer Schlitten zählt %1, darum werden die meisten nach einer Runde verlassen.</translation>
    </message>
</context>
<context>
    <name>PersonList</name>
    <message>
        <source>Whose progress</source>
        <translation>Wessen Fortschritt</translation>
    </message>
</context>
<context>
    <name>Plaques</name>
    <message>
        <source>Shuffling</source>
        <translation>Mischen</translation>
    </message>
</context>
<context>
    <name>Play</name>
    <message>
        <source>The last of this game could not be saved.</source>
        <translation>Der letzte Stand dieses Spiels ließ sich nicht speichern.</translation>
    </message>
    <message>
        <source>Answer each command with the table, as one line of JSON.</source>
        <translation>Beantwortet jeden Befehl mit dem Tisch, als eine Zeile JSON.</translation>
    </message>
    <message>
        <source>Plays blackjack. Reads one command a line: deal [BET ...], hit, stand, double, split, surrender, insure, decline, swap, keep, side NAME BET ..., quit. With --data-dir it saves, and resumes unless another option asks for a new game.</source>
        <translation>Spielt Blackjack. Liest einen Befehl pro Zeile: deal [EINSATZ ...], hit, stand, double, split, surrender, insure, decline, swap, keep, side NAME EINSATZ ..., quit. Mit --data-dir wird gespeichert und fortgesetzt, sofern keine andere Option ein neues Spiel verlangt.</translation>
    </message>
</context>
<context>
    <name>PlayDaily</name>
    <message>
        <source>--daily takes &quot;today&quot; or a date with the year first, such as 2027-01-05, and %1 is neither.</source>
        <translation>--daily erwartet &quot;today&quot; oder ein Datum mit dem Jahr zuerst, etwa 2027-01-05, und %1 ist keins von beiden.</translation>
    </message>
    <message>
        <source>Play that day&apos;s Daily Shoe, as in 2027-01-05 or &quot;today&quot;.</source>
        <translation>Spielt den Tagesschlitten dieses Tages, etwa 2027-01-05 oder &quot;today&quot;.</translation>
    </message>
    <message>
        <source>The date fixes the table, the seat and the cards, so --daily goes only with --json and --data-dir.</source>
        <translation>Das Datum legt Tisch, Platz und Karten fest, darum passt --daily nur zu --json und --data-dir.</translation>
    </message>
</context>
<context>
    <name>PlayInput</name>
    <message>
        <source>%1 is no bet. A bet is a whole number, in digits.</source>
        <translation>%1 ist kein Einsatz. Ein Einsatz ist eine ganze Zahl in Ziffern.</translation>
    </message>
    <message>
        <source>There is no command %1. The commands are %2.</source>
        <translation>Den Befehl %1 gibt es nicht. Die Befehle sind %2.</translation>
    </message>
    <message>
        <source>That line is too long. The limit is %1 bytes.</source>
        <translation>Diese Zeile ist zu lang. Die Grenze liegt bei %1 Bytes.</translation>
    </message>
    <message>
        <source>Nothing may follow %1, but %2 does.</source>
        <translation>Auf %1 darf nichts folgen, doch es folgt %2.</translation>
    </message>
    <message>
        <source>There is no side bet %1. Name one of %2, and then a bet for each seat.</source>
        <translation>Die Nebenwette %1 gibt es nicht. Nenne eine von %2 und dann einen Einsatz pro Platz.</translation>
    </message>
    <message>
        <source>Name one of %1, and then a bet for each seat.</source>
        <translation>Nenne eine von %1 und dann einen Einsatz pro Platz.</translation>
    </message>
</context>
<context>
    <name>PracticeCommand</name>
    <message>
        <source>There is no saved game in %1.</source>
        <translation>In %1 gibt es keinen Spielstand.</translation>
    </message>
    <message>
        <source>Rounds: %1. Right: %2.</source>
        <translation>Runden: %1. Richtig: %2.</translation>
    </message>
    <message>
        <source>Round %1, at %2. %3. Cost: %4.</source>
        <translation>Runde %1, bei %2. %3. Kosten: %4.</translation>
    </message>
    <message>
        <source>Lists the reports on practices, oldest first. The default folder is the window&apos;s.</source>
        <translation>Listet die Trainingsberichte, den ältesten zuerst. Standard ist der Ordner des Fensters.</translation>
    </message>
    <message>
        <source>Only so many of the newest.</source>
        <translation>Nur so viele der neuesten.</translation>
    </message>
    <message>
        <source>One line of JSON for each report.</source>
        <translation>Eine Zeile JSON pro Bericht.</translation>
    </message>
    <message>
        <source>There is no report yet. Casino Practice, in the window, makes one.</source>
        <translation>Es gibt noch keinen Bericht. Das Casino-Training im Fenster erstellt einen.</translation>
    </message>
</context>
<context>
    <name>PracticeWords</name>
    <message>
        <source>%1: %2 instead of %3</source>
        <comment>what was asked, the player&apos;s answer and the right one</comment>
        <translation>%1: %2 statt %3</translation>
    </message>
    <message>
        <source>%1: too slow to choose %2</source>
        <translation>%1: zu langsam für „%2“</translation>
    </message>
    <message>
        <source>Bet</source>
        <comment>a noun</comment>
        <translation>Einsatz</translation>
    </message>
    <message>
        <source>Running count</source>
        <translation>Running Count</translation>
    </message>
    <message>
        <source>True count</source>
        <translation>True Count</translation>
    </message>
    <message>
        <source>Aces seen</source>
        <translation>Asse bisher</translation>
    </message>
    <message>
        <source>You missed an underpayment of %1</source>
        <translation>Du hast dir %1 zu wenig auszahlen lassen</translation>
    </message>
    <message>
        <source>You disputed a result that was right</source>
        <translation>Du hast ein richtiges Ergebnis beanstandet</translation>
    </message>
    <message>
        <source>Basic plays</source>
        <translation>Basiszüge</translation>
    </message>
    <message>
        <source>Index plays</source>
        <translation>Indexzüge</translation>
    </message>
    <message>
        <source>Insurance</source>
        <translation>Versicherung</translation>
    </message>
    <message>
        <source>Bets</source>
        <translation>Einsätze</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Counts</translation>
    </message>
    <message>
        <source>Dealer&apos;s errors</source>
        <translation>Dealerfehler</translation>
    </message>
    <message>
        <source>You made no errors. At that rate you average %1 chips an hour.</source>
        <translation>Du hast keinen Fehler gemacht. So gespielt ergibt dein Plan %1 Jetons pro Stunde.</translation>
    </message>
    <message>
        <source>Your errors cost %1 chips an hour. Without them, you would average %2.</source>
        <translation>Deine Fehler kosten %1 Jetons pro Stunde. Ohne sie ergibt dein Plan %2.</translation>
    </message>
    <message>
        <source>%1 / %2 with aces</source>
        <comment>the running count, and the count for bets</comment>
        <translation>%1 / %2 mit Assen</translation>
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
        <translation>; </translation>
    </message>
</context>
<context>
    <name>RampText</name>
    <message>
        <source>In a ramp, %1 could be one bet or several. Write one bet as %2, and each step as COUNT:BET.</source>
        <translation>In einer Staffel kann %1 ein Einsatz oder mehrere sein. Schreib einen Einsatz als %2 und jede Stufe als COUNT:EINSATZ.</translation>
    </message>
    <message>
        <source>In a ramp, a bet is a whole number from 0 to %L1, and %2 is not.</source>
        <translation>In einer Staffel ist ein Einsatz eine ganze Zahl von 0 bis %L1, und %2 ist keine solche.</translation>
    </message>
    <message>
        <source>In a ramp, a step is COUNT:BET with a count from -%1 to %1, and %2 is not.</source>
        <translation>In einer Staffel ist eine Stufe COUNT:EINSATZ mit einem Count von -%1 bis %1, und %2 ist das nicht.</translation>
    </message>
    <message>
        <source>The counts of a ramp must rise, and that of %1 does not.</source>
        <translation>Die Counts einer Staffel müssen steigen, und der von %1 tut das nicht.</translation>
    </message>
    <message>
        <source>A ramp begins with the bet for the lowest counts, as in &quot;5,2:10,4:40&quot;.</source>
        <translation>Eine Staffel beginnt mit dem Einsatz für die niedrigsten Counts, etwa &quot;5,2:10,4:40&quot;.</translation>
    </message>
    <message>
        <source>The ramp %1 never bets.</source>
        <translation>Die Staffel %1 setzt nie.</translation>
    </message>
    <message>
        <source>A spread is a smaller and a larger bet from 1 to %L1, as in 1-12, and %2 is not.</source>
        <translation>Eine Spanne ist ein kleinerer und ein größerer Einsatz von 1 bis %L1, etwa 1-12, und %2 ist das nicht.</translation>
    </message>
    <message>
        <source>In a ramp, from 1 to %1 hands come before their bet, as in 2x100, and %2 is not so.</source>
        <translation>In einer Staffel stehen 1 bis %1 Hände vor ihrem Einsatz, etwa 2x100, und bei %2 ist das nicht so.</translation>
    </message>
</context>
<context>
    <name>RefusalWords</name>
    <message>
        <source>That game cannot be set up.</source>
        <translation>Dieses Spiel lässt sich nicht einrichten.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Das Spiel ist vorbei.</translation>
    </message>
    <message>
        <source>No hand is in play. Deal first.</source>
        <translation>Es ist keine Hand im Spiel. Lass erst geben.</translation>
    </message>
    <message>
        <source>This round must be finished first.</source>
        <translation>Erst muss diese Runde zu Ende gespielt werden.</translation>
    </message>
    <message>
        <source>Take or decline even money first.</source>
        <translation>Nimm erst Even Money an oder lehne es ab.</translation>
    </message>
    <message>
        <source>Take or decline insurance first.</source>
        <translation>Nimm erst die Versicherung an oder lehne sie ab.</translation>
    </message>
    <message>
        <source>Insurance is not on offer now.</source>
        <translation>Gerade wird keine Versicherung angeboten.</translation>
    </message>
    <message>
        <source>Give one bet for each seat (%1 here).</source>
        <translation>Gib einen Einsatz pro Platz an (hier %1).</translation>
    </message>
    <message>
        <source>There is no bet. The minimum is %1.</source>
        <translation>Es liegt kein Einsatz. Das Minimum ist %1.</translation>
    </message>
    <message>
        <source>A bet is a whole number from %1 to %2.</source>
        <translation>Ein Einsatz ist eine ganze Zahl von %1 bis %2.</translation>
    </message>
    <message>
        <source>That bet is too low. The minimum is %1.</source>
        <translation>Der Einsatz ist zu niedrig. Das Minimum ist %1.</translation>
    </message>
    <message>
        <source>That bet is too high. The maximum is %1.</source>
        <translation>Der Einsatz ist zu hoch. Das Maximum ist %1.</translation>
    </message>
    <message>
        <source>That is more than the bankroll of %1.</source>
        <translation>Das ist mehr als das Guthaben von %1.</translation>
    </message>
    <message>
        <source>This table has no doubling.</source>
        <translation>An diesem Tisch wird nicht gedoppelt.</translation>
    </message>
    <message>
        <source>This table has no splitting.</source>
        <translation>An diesem Tisch wird nicht geteilt.</translation>
    </message>
    <message>
        <source>This table has no surrender.</source>
        <translation>An diesem Tisch gibt es kein Aufgeben.</translation>
    </message>
    <message>
        <source>That can be done only on a hand&apos;s first two cards.</source>
        <translation>Das geht nur mit den ersten zwei Karten einer Hand.</translation>
    </message>
    <message>
        <source>Only a hard total of %1 to %2 can be doubled here.</source>
        <translation>Hier darfst du nur Hard %1 bis %2 doppeln.</translation>
    </message>
    <message>
        <source>A split hand cannot be doubled here.</source>
        <translation>Eine geteilte Hand darfst du hier nicht doppeln.</translation>
    </message>
    <message>
        <source>Only two cards of equal value can be split.</source>
        <translation>Nur zwei gleichwertige Karten lassen sich teilen.</translation>
    </message>
    <message numerus="yes">
        <source>A seat can have at most %n hands here.</source>
        <translation>
            <numerusform>Ein Platz kann hier höchstens %n Hand haben.</numerusform>
            <numerusform>Ein Platz kann hier höchstens %n Hände haben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Split aces cannot be split again here.</source>
        <translation>Geteilte Asse darfst du hier nicht erneut teilen.</translation>
    </message>
    <message>
        <source>Split aces get one card each here.</source>
        <translation>Geteilte Asse bekommen hier je eine Karte.</translation>
    </message>
    <message>
        <source>A split hand cannot be surrendered.</source>
        <translation>Eine geteilte Hand darfst du nicht aufgeben.</translation>
    </message>
    <message>
        <source>There are not enough chips for the extra bet.</source>
        <translation>Die Jetons reichen nicht für den Zusatzeinsatz.</translation>
    </message>
    <message>
        <source>Nobody can join, leave or buy chips during a match.</source>
        <translation>Während eines Matches kann niemand kommen, gehen oder Jetons holen.</translation>
    </message>
    <message>
        <source>This game is not a match against the bank.</source>
        <translation>Dieses Spiel ist kein Match.</translation>
    </message>
    <message>
        <source>Chips can be bought up to a bankroll of %1.</source>
        <translation>Jetons gibt es bis zu einem Guthaben von %1.</translation>
    </message>
    <message>
        <source>There are more copies of %1 than the shoe holds (%2).</source>
        <translation>%1 kommt öfter vor, als der Schlitten hergibt (%2).</translation>
    </message>
    <message>
        <source>A table has 1 to %1 seats.</source>
        <translation>Ein Tisch hat 1 bis %1 Plätze.</translation>
    </message>
    <message>
        <source>%1 has too many seats. A player may hold up to %2.</source>
        <translation>%1 hat zu viele Plätze. Ein Spieler darf bis zu %2 belegen.</translation>
    </message>
    <message>
        <source>A player has no name.</source>
        <translation>Ein Spieler hat keinen Namen.</translation>
    </message>
    <message>
        <source>The name %1 is too long. The limit is %2 characters.</source>
        <translation>Der Name %1 ist zu lang. Die Grenze liegt bei %2 Zeichen.</translation>
    </message>
    <message>
        <source>The name %1 holds a control character, such as a tab or a line break. Any other character is allowed.</source>
        <translation>Der Name %1 enthält ein Steuerzeichen, etwa einen Tabulator oder Zeilenumbruch. Jedes andere Zeichen ist erlaubt.</translation>
    </message>
    <message>
        <source>There are two players named %1.</source>
        <translation>Zwei Spieler heißen %1.</translation>
    </message>
    <message>
        <source>There are too many cards. The limit is %1.</source>
        <translation>Das sind zu viele Karten. Die Grenze liegt bei %1.</translation>
    </message>
    <message>
        <source>The bankroll of %1 cannot be %2. It must be a number from 0 to %3, with at most two decimals.</source>
        <translation>Das Guthaben von %1 kann nicht %2 sein. Es muss eine Zahl von 0 bis %3 mit höchstens zwei Nachkommastellen sein.</translation>
    </message>
    <message>
        <source>%1, seat %2: %3</source>
        <translation>%1, Platz %2: %3</translation>
    </message>
    <message>
        <source>This table has no side bets.</source>
        <translation>Dieser Tisch hat keine Nebenwetten.</translation>
    </message>
    <message>
        <source>That side bet is not offered here. The table has: %1.</source>
        <translation>Diese Nebenwette gibt es hier nicht. Der Tisch bietet: %1.</translation>
    </message>
    <message>
        <source>For two hands, that is more than the bankroll of %1.</source>
        <translation>Für zwei Hände ist das mehr als das Guthaben von %1.</translation>
    </message>
    <message>
        <source>Surrender or decline first, before the dealer peeks.</source>
        <translation>Gib erst auf oder lehne ab, bevor der Dealer nachsieht.</translation>
    </message>
    <message>
        <source>Swap or keep the cards first.</source>
        <translation>Tausche oder behalte erst die Karten.</translation>
    </message>
    <message>
        <source>A swap is not on offer now.</source>
        <translation>Gerade wird kein Tausch angeboten.</translation>
    </message>
    <message>
        <source>A doubled hand cannot hit.</source>
        <translation>Eine gedoppelte Hand darf nicht ziehen.</translation>
    </message>
    <message>
        <source>This hand cannot be doubled again.</source>
        <translation>Diese Hand darfst du nicht noch einmal doppeln.</translation>
    </message>
    <message>
        <source>A doubled hand cannot be given up here.</source>
        <translation>Eine gedoppelte Hand darfst du hier nicht aufgeben.</translation>
    </message>
    <message>
        <source>There is no surrender against an ace here.</source>
        <translation>Gegen ein Ass darfst du hier nicht aufgeben.</translation>
    </message>
    <message>
        <source>The time to surrender was before the dealer peeked.</source>
        <translation>Aufgeben ging nur, bevor der Dealer nachsah.</translation>
    </message>
    <message>
        <source>A side bet is a whole number from 1 to %L1, or 0 for none.</source>
        <translation>Eine Nebenwette ist eine ganze Zahl von 1 bis %L1, oder 0 für keine.</translation>
    </message>
    <message>
        <source>That side bet is too high. The maximum is %L1.</source>
        <translation>Die Nebenwette ist zu hoch. Das Maximum ist %L1.</translation>
    </message>
    <message>
        <source>With the side bets, that is more than the bankroll of %1.</source>
        <translation>Mit den Nebenwetten ist das mehr als das Guthaben von %1.</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Index plays: %1</source>
        <translation>Indexzüge: %1</translation>
    </message>
    <message>
        <source>Basic strategy</source>
        <translation>Basisstrategie</translation>
    </message>
    <message>
        <source>Seats: %1</source>
        <translation>Plätze: %1</translation>
    </message>
    <message>
        <source>Bets: %1</source>
        <translation>Einsätze: %1</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Edge, in %</source>
        <translation>Vorteil in %</translation>
    </message>
    <message>
        <source>Bet</source>
        <translation>Einsatz</translation>
    </message>
    <message>
        <source>Each ± is one standard error.</source>
        <translation>Jedes ± ist ein Standardfehler.</translation>
    </message>
    <message>
        <source>Stopped early: this is the result so far.</source>
        <translation>Vorzeitig beendet: Das ist das bisherige Ergebnis.</translation>
    </message>
    <message>
        <source>Penetration</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>SCORE</source>
        <translation>SCORE</translation>
    </message>
    <message>
        <source>Gain in an hour</source>
        <translation>Gewinn pro Stunde</translation>
    </message>
</context>
<context>
    <name>Results</name>
    <message>
        <source>Balance</source>
        <translation>Guthaben</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Gewinn</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Patt</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Gain, round by round</source>
        <translation>Gewinn, Runde für Runde</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runde %1</translation>
    </message>
</context>
<context>
    <name>RoundWords</name>
    <message>
        <source>Even money</source>
        <translation>Even Money</translation>
    </message>
    <message>
        <source>Surrender</source>
        <comment>outcome</comment>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Bust</source>
        <translation>Überkauft</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>Patt</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>Blackjack</translation>
    </message>
    <message>
        <source>Lose</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>Charlie</source>
        <translation>Charlie</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Gewinn</translation>
    </message>
    <message>
        <source>Both have blackjack</source>
        <translation>Beide haben Blackjack</translation>
    </message>
    <message>
        <source>Dealer has blackjack</source>
        <translation>Dealer hat Blackjack</translation>
    </message>
    <message>
        <source>Dealer busts</source>
        <translation>Dealer überkauft</translation>
    </message>
    <message>
        <source>%1 beats %2</source>
        <translation>%1 schlägt %2</translation>
    </message>
    <message>
        <source>%1 loses to %2</source>
        <translation>%1 verliert gegen %2</translation>
    </message>
    <message>
        <source>Both have %1</source>
        <translation>Beide haben %1</translation>
    </message>
    <message>
        <source>Players win ties</source>
        <translation>Gleichstand gewinnt</translation>
    </message>
    <message>
        <source>Dealer wins ties</source>
        <translation>Gleichstand verliert</translation>
    </message>
    <message>
        <source>Blackjack paid 1 to 1</source>
        <translation>Blackjack zahlt 1 zu 1</translation>
    </message>
    <message>
        <source>Half the bet back</source>
        <translation>Halber Einsatz zurück</translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>Aufgegeben</translation>
    </message>
    <message>
        <source>%1 is over 21</source>
        <translation>%1 ist über 21</translation>
    </message>
    <message>
        <source>Pays %1 to %2</source>
        <translation>Zahlt %1 zu %2</translation>
    </message>
    <message>
        <source>21 in two cards</source>
        <translation>21 mit zwei Karten</translation>
    </message>
    <message numerus="yes">
        <source>%n cards, no bust</source>
        <translation>
            <numerusform>%n Karte bis 21</numerusform>
            <numerusform>%n Karten bis 21</numerusform>
        </translation>
    </message>
    <message>
        <source>Player</source>
        <comment>the name of someone who has given none</comment>
        <translation>Spieler</translation>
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
        <translation>Kein Blackjack</translation>
    </message>
    <message>
        <source>Insurance %1</source>
        <translation>Versicherung %1</translation>
    </message>
    <message>
        <source>Insured %1</source>
        <translation>Versichert %1</translation>
    </message>
    <message>
        <source>Take even money? You win %1, whatever the dealer has.</source>
        <translation>Even Money nehmen? Du gewinnst %1, egal was der Dealer hat.</translation>
    </message>
    <message>
        <source>Insure for %1? It pays 2 to 1 if the dealer has blackjack.</source>
        <translation>Für %1 versichern? Das zahlt 2 zu 1, wenn der Dealer Blackjack hat.</translation>
    </message>
    <message>
        <source>Won %L1 · Pushed %L2 · Lost %L3</source>
        <translation>Gewonnen %L1 · Patt %L2 · Verloren %L3</translation>
    </message>
    <message>
        <source>Rescued</source>
        <translation>Gerettet</translation>
    </message>
    <message>
        <source>21 always wins</source>
        <translation>21 gewinnt immer</translation>
    </message>
    <message>
        <source>Dealer&apos;s 22 pushes</source>
        <translation>Dealer-22 ist Patt</translation>
    </message>
    <message>
        <source>%1 in one suit</source>
        <translation>%1 in einer Farbe</translation>
    </message>
    <message>
        <source>%1 in spades</source>
        <translation>%1 in Pik</translation>
    </message>
    <message>
        <source>21 in %1 cards</source>
        <comment>five or more</comment>
        <translation>21 mit %1 Karten</translation>
    </message>
    <message>
        <source>%1 pays %2 to %3</source>
        <comment>a bonus</comment>
        <translation>%1 zahlt %2 zu %3</translation>
    </message>
    <message>
        <source>The house paid for this bet</source>
        <translation>Einsatz kam vom Haus</translation>
    </message>
</context>
<context>
    <name>RuleEntries</name>
    <message>
        <source>none, or a list of %1</source>
        <translation>none oder eine Liste aus %1</translation>
    </message>
    <message>
        <source>a list of %1 odds to 1, each from 0 to %2 with one decimal at most, as in %3</source>
        <translation>eine Liste von %1 Quoten zu 1, jede von 0 bis %2 mit höchstens einer Nachkommastelle, etwa %3</translation>
    </message>
</context>
<context>
    <name>RuleFile</name>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>The file is empty. A rule file is a JSON object, such as {&quot;decks&quot;: 2}.</source>
        <translation>Die Datei ist leer. Eine Regeldatei ist ein JSON-Objekt, etwa {&quot;decks&quot;: 2}.</translation>
    </message>
    <message>
        <source>This is not valid JSON (%1) near %2. Keys and words need double quotes, commas go between entries only, and comments are not allowed.</source>
        <translation>Das ist kein gültiges JSON (%1), nahe %2. Schlüssel und Wörter brauchen doppelte Anführungszeichen, Kommas stehen nur zwischen Einträgen, und Kommentare sind nicht erlaubt.</translation>
    </message>
    <message>
        <source>A rule file is a JSON object, such as {&quot;decks&quot;: 2}, not a list.</source>
        <translation>Eine Regeldatei ist ein JSON-Objekt, etwa {&quot;decks&quot;: 2}, und keine Liste.</translation>
    </message>
    <message>
        <source>%1 is given twice. Keep one.</source>
        <translation>%1 ist zweimal angegeben. Behalte eins.</translation>
    </message>
    <message>
        <source>There is no preset named %1. The presets are %2. Nor is it shorthand: %3</source>
        <translation>Es gibt keine Vorlage namens %1. Die Vorlagen sind %2. Eine Kurzform ist es auch nicht: %3</translation>
    </message>
    <message>
        <source>%1 is neither a preset nor a file. The presets are %2. Nor is it shorthand: %3</source>
        <translation>%1 ist weder eine Vorlage noch eine Datei. Die Vorlagen sind %2. Eine Kurzform ist es auch nicht: %3</translation>
    </message>
</context>
<context>
    <name>RuleKeys</name>
    <message>
        <source>There is no rule named %1. The rules are %2.</source>
        <translation>Es gibt keine Regel namens %1. Die Regeln sind %2.</translation>
    </message>
    <message>
        <source>min_bet (%1) must not be above max_bet (%2).</source>
        <translation>min_bet (%1) darf nicht über max_bet (%2) liegen.</translation>
    </message>
    <message>
        <source>%1 cannot be %2.</source>
        <translation>%1 kann nicht %2 sein.</translation>
    </message>
</context>
<context>
    <name>RuleReading</name>
    <message>
        <source>one of %1</source>
        <translation>einer der Werte %1</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>eine ganze Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>%1, or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>%1 cannot be %2. It must be %3.</source>
        <translation>%1 kann nicht %2 sein. Erlaubt ist %3.</translation>
    </message>
    <message>
        <source>%1 does not say how many hands a seat may split to. Write it as in %2.</source>
        <translation>%1 sagt nicht, auf wie viele Hände ein Platz teilen darf. Schreib es wie in %2.</translation>
    </message>
    <message>
        <source>%1 with %2 does not say what %3 is. That must be %4.</source>
        <translation>%1 mit %2 sagt nicht, was %3 ist. Erlaubt ist dafür %4.</translation>
    </message>
    <message>
        <source>There is no rule named %1. The rules are %2.</source>
        <translation>Es gibt keine Regel namens %1. Die Regeln sind %2.</translation>
    </message>
</context>
<context>
    <name>RuleWords</name>
    <message>
        <source>Decks</source>
        <translation>Decks</translation>
    </message>
    <message>
        <source>Infinite</source>
        <translation>Unendlich</translation>
    </message>
    <message>
        <source>The cards</source>
        <translation>Die Karten</translation>
    </message>
    <message>
        <source>Shuffle after</source>
        <translation>Mischen nach</translation>
    </message>
    <message>
        <source>% is dealt</source>
        <translation>% der Karten</translation>
    </message>
    <message>
        <source>An ace counts</source>
        <translation>Ein Ass zählt</translation>
    </message>
    <message>
        <source>1 or 11</source>
        <translation>1 oder 11</translation>
    </message>
    <message>
        <source>Always 1</source>
        <translation>Immer 1</translation>
    </message>
    <message>
        <source>The dealer</source>
        <translation>Der Dealer</translation>
    </message>
    <message>
        <source>On a soft 17</source>
        <translation>Bei Soft 17</translation>
    </message>
    <message>
        <source>Stands</source>
        <translation>Steht</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Zieht</translation>
    </message>
    <message>
        <source>Hole card</source>
        <translation>Hole Card</translation>
    </message>
    <message>
        <source>Peeks for blackjack</source>
        <translation>Sieht nach</translation>
    </message>
    <message>
        <source>Does not peek</source>
        <translation>Sieht nicht nach</translation>
    </message>
    <message>
        <source>Has none</source>
        <translation>Hat keine</translation>
    </message>
    <message>
        <source>Bets</source>
        <translation>Einsätze</translation>
    </message>
    <message>
        <source>Play for</source>
        <translation>Spiel um</translation>
    </message>
    <message>
        <source>Chips</source>
        <translation>Jetons</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Smallest bet</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Largest bet</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Dealer&apos;s bank</source>
        <translation>Dealerbank</translation>
    </message>
    <message>
        <source>Unlimited</source>
        <translation>Unbegrenzt</translation>
    </message>
    <message>
        <source>Can be broken: a match</source>
        <translation>Sprengbar: ein Match</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>Erlaubt</translation>
    </message>
    <message>
        <source>Not allowed</source>
        <translation>Nicht erlaubt</translation>
    </message>
    <message>
        <source>Your moves</source>
        <translation>Deine Züge</translation>
    </message>
    <message>
        <source>Double on</source>
        <translation>Doppeln bei</translation>
    </message>
    <message>
        <source>Any two cards</source>
        <translation>Beliebigen Karten</translation>
    </message>
    <message>
        <source>Hard 9 to 11</source>
        <translation>Hard 9 bis 11</translation>
    </message>
    <message>
        <source>Hard 10 or 11</source>
        <translation>Hard 10 oder 11</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>To two hands</source>
        <translation>Auf zwei Hände</translation>
    </message>
    <message>
        <source>To three hands</source>
        <translation>Auf drei Hände</translation>
    </message>
    <message>
        <source>To four hands</source>
        <translation>Auf vier Hände</translation>
    </message>
    <message>
        <source>Double after a split</source>
        <translation>Doppeln nach Teilen</translation>
    </message>
    <message>
        <source>Split aces again</source>
        <translation>Asse erneut teilen</translation>
    </message>
    <message>
        <source>Hit split aces</source>
        <translation>Ziehen zu Split-Assen</translation>
    </message>
    <message>
        <source>Surrender</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>Late: not to a blackjack</source>
        <translation>Spät: nicht bei Blackjack</translation>
    </message>
    <message>
        <source>Insurance</source>
        <translation>Versicherung</translation>
    </message>
    <message>
        <source>Offered</source>
        <translation>Angeboten</translation>
    </message>
    <message>
        <source>Not offered</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>Gewinnen</translation>
    </message>
    <message>
        <source>Blackjack pays</source>
        <translation>Blackjack zahlt</translation>
    </message>
    <message>
        <source>3 to 2</source>
        <translation>3 zu 2</translation>
    </message>
    <message>
        <source>6 to 5</source>
        <translation>6 zu 5</translation>
    </message>
    <message>
        <source>2 to 1</source>
        <translation>2 zu 1</translation>
    </message>
    <message>
        <source>1 to 1</source>
        <translation>1 zu 1</translation>
    </message>
    <message>
        <source>As any other 21</source>
        <translation>Wie jede andere 21</translation>
    </message>
    <message>
        <source>Equal totals</source>
        <translation>Gleichstand</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>Patt</translation>
    </message>
    <message>
        <source>Go to the player</source>
        <translation>Spieler gewinnt</translation>
    </message>
    <message>
        <source>Go to the dealer</source>
        <translation>Dealer gewinnt</translation>
    </message>
    <message>
        <source>A long hand wins</source>
        <translation>Lange Hand siegt</translation>
    </message>
    <message>
        <source>At five cards</source>
        <translation>Mit fünf Karten</translation>
    </message>
    <message>
        <source>At six cards</source>
        <translation>Mit sechs Karten</translation>
    </message>
    <message>
        <source>At seven cards</source>
        <translation>Mit sieben Karten</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Continuous shuffler</source>
        <translation>Mischmaschine</translation>
    </message>
    <message>
        <source>Face up</source>
        <translation>Liegt offen</translation>
    </message>
    <message>
        <source>Early: not against an ace</source>
        <translation>Früh: nicht gegen Ass</translation>
    </message>
    <message>
        <source>Early: against any card</source>
        <translation>Früh: gegen jede Karte</translation>
    </message>
    <message>
        <source>Early: if there is no peek</source>
        <translation>Früh: wenn keiner nachsieht</translation>
    </message>
    <message>
        <source>The shoe</source>
        <translation>Der Schlitten</translation>
    </message>
    <message>
        <source>Each deck</source>
        <translation>Jedes Deck</translation>
    </message>
    <message>
        <source>52 cards</source>
        <translation>52 Karten</translation>
    </message>
    <message>
        <source>Spanish: no tens</source>
        <translation>Spanisch: ohne 10</translation>
    </message>
    <message>
        <source>Cards burned</source>
        <translation>Vorab ablegen</translation>
    </message>
    <message>
        <source>More moves</source>
        <translation>Weitere Züge</translation>
    </message>
    <message>
        <source>Double after a hit</source>
        <translation>Doppeln nach Karte</translation>
    </message>
    <message>
        <source>Redouble</source>
        <translation>Nachdoppeln</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>Einmal</translation>
    </message>
    <message>
        <source>Twice</source>
        <translation>Zweimal</translation>
    </message>
    <message>
        <source>Rescue a double</source>
        <translation>Gedoppeltes retten</translation>
    </message>
    <message>
        <source>Free doubles and splits</source>
        <translation>Gratis doppeln, teilen</translation>
    </message>
    <message>
        <source>Swap second cards</source>
        <translation>2. Karten tauschen</translation>
    </message>
    <message>
        <source>The dealer&apos;s blackjack</source>
        <translation>Blackjack des Dealers</translation>
    </message>
    <message>
        <source>A blackjack takes</source>
        <translation>Blackjack nimmt</translation>
    </message>
    <message>
        <source>All bets</source>
        <translation>Alle Einsätze</translation>
    </message>
    <message>
        <source>Opening bets only</source>
        <translation>Nur Grundeinsätze</translation>
    </message>
    <message>
        <source>Two blackjacks</source>
        <translation>Zwei Blackjacks</translation>
    </message>
    <message>
        <source>Yours wins</source>
        <translation>Deiner gewinnt</translation>
    </message>
    <message>
        <source>21 and 22</source>
        <translation>21 und 22</translation>
    </message>
    <message>
        <source>Your 21 always wins</source>
        <translation>Deine 21 siegt immer</translation>
    </message>
    <message>
        <source>Bonuses for 21</source>
        <translation>Boni für 21</translation>
    </message>
    <message>
        <source>Dealer&apos;s 22 pushes</source>
        <translation>Dealer-22 ist Patt</translation>
    </message>
    <message>
        <source>Largest side bet</source>
        <translation>Höchste Nebenwette</translation>
    </message>
    <message>
        <source>A Spanish deck keeps its jacks, queens and kings. A burned card is discarded unseen after a shuffle.</source>
        <translation>Ein spanisches Deck behält Buben, Damen und Könige. Vorab abgelegte Karten sieht niemand.</translation>
    </message>
    <message>
        <source>A redouble doubles a doubled hand again. A rescue gives it up for half of its chips. To swap, you play two hands.</source>
        <translation>Nachdoppeln verdoppelt eine gedoppelte Hand erneut. Retten gibt sie für die Hälfte ihrer Chips auf. Zum Tauschen spielst du zwei Hände.</translation>
    </message>
    <message>
        <source>The bonuses pay extra for 6-7-8, for 7-7-7, and for a 21 of five cards or more.</source>
        <translation>Die Boni zahlen extra für 6-7-8, für 7-7-7 und für eine 21 aus mindestens fünf Karten.</translation>
    </message>
    <message>
        <source>Other limits</source>
        <translation>Weitere Limits</translation>
    </message>
</context>
<context>
    <name>RulesCommand</name>
    <message>
        <source>Keys for --set and rule files</source>
        <translation>Schlüssel für --set und Regeldateien</translation>
    </message>
    <message>
        <source>Shows the rules of a table.</source>
        <translation>Zeigt die Regeln eines Tischs.</translation>
    </message>
    <message>
        <source>Write them as a rule file.</source>
        <translation>Schreibt sie als Regeldatei.</translation>
    </message>
</context>
<context>
    <name>SceneBuilder</name>
    <message>
        <source>Bank %1</source>
        <translation>Bank %1</translation>
    </message>
    <message>
        <source>Sits out</source>
        <translation>Setzt aus</translation>
    </message>
    <message>
        <source>%1 free</source>
        <comment>the total of a hand that the house has staked</comment>
        <translation>%1 gratis</translation>
    </message>
</context>
<context>
    <name>Shorthand</name>
    <message>
        <source>%1 could count splits or hands. Write SPL%2 for the one, or SPL%3 for the other.</source>
        <translation>%1 kann Teilungen oder Hände zählen. Schreib SPL%2 für das eine oder SPL%3 für das andere.</translation>
    </message>
    <message>
        <source>%1 is a rule that Holecard does not have.</source>
        <translation>%1 ist eine Regel, die Holecard nicht kennt.</translation>
    </message>
    <message>
        <source>%1 names no rule. A table&apos;s shorthand is like %2.</source>
        <translation>%1 bezeichnet keine Regel. Die Kurzform eines Tischs sieht so aus: %2.</translation>
    </message>
    <message>
        <source>%1 and %2 cannot both hold. Keep one.</source>
        <translation>%1 und %2 können nicht beide gelten. Behalte eins.</translation>
    </message>
    <message>
        <source>%1 could mean with that rule or without it. Drop the dash, or write &quot;no&quot;.</source>
        <translation>%1 kann mit oder ohne diese Regel bedeuten. Lass den Strich weg oder schreib &quot;no&quot;.</translation>
    </message>
    <message>
        <source>%1 could count decks or be a part of any shoe. Give the decks too, as in 6D.</source>
        <translation>%1 kann Decks zählen oder ein Anteil eines beliebigen Schlittens sein. Gib auch die Decks an, etwa 6D.</translation>
    </message>
    <message>
        <source>%1 could be the table of that name or only its decks. Write %2 or %3.</source>
        <translation>%1 kann der Tisch dieses Namens sein oder nur seine Decks. Schreib %2 oder %3.</translation>
    </message>
    <message>
        <source>A table&apos;s shorthand may have up to %L1 characters.</source>
        <translation>Die Kurzform eines Tischs darf bis zu %L1 Zeichen haben.</translation>
    </message>
    <message>
        <source>Early surrender plays as late here, because the dealer peeks first. Write ESA or ES10 for it to escape a blackjack.</source>
        <translation>Die frühe Aufgabe wirkt hier wie die späte, weil der Dealer zuerst nachsieht. Schreib ESA oder ES10, damit sie einem Blackjack entgeht.</translation>
    </message>
</context>
<context>
    <name>SideBetWords</name>
    <message>
        <source>Pairs</source>
        <comment>a side bet</comment>
        <translation>Paare</translation>
    </message>
    <message>
        <source>Your first two cards have one rank.</source>
        <translation>Deine ersten zwei Karten haben denselben Rang.</translation>
    </message>
    <message>
        <source>Pair in one suit</source>
        <translation>Paar in einer Farbe</translation>
    </message>
    <message>
        <source>Pair in one colour</source>
        <translation>Beide rot oder schwarz</translation>
    </message>
    <message>
        <source>Mixed pair</source>
        <translation>Gemischtes Paar</translation>
    </message>
    <message>
        <source>Poker</source>
        <comment>a side bet</comment>
        <translation>Poker</translation>
    </message>
    <message>
        <source>Your first two cards and the dealer&apos;s up card make a poker hand.</source>
        <translation>Deine ersten zwei Karten und die offene des Dealers bilden eine Pokerhand.</translation>
    </message>
    <message>
        <source>Suited three of a kind</source>
        <translation>Drilling in einer Farbe</translation>
    </message>
    <message>
        <source>Straight flush</source>
        <translation>Straight Flush</translation>
    </message>
    <message>
        <source>Three of a kind</source>
        <translation>Drilling</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>Straße</translation>
    </message>
    <message>
        <source>Flush</source>
        <translation>Flush</translation>
    </message>
    <message>
        <source>Twenty</source>
        <comment>a side bet</comment>
        <translation>Zwanzig</translation>
    </message>
    <message>
        <source>Your first two cards make 20.</source>
        <translation>Deine ersten zwei Karten ergeben 20.</translation>
    </message>
    <message>
        <source>Queens of hearts, dealer&apos;s blackjack</source>
        <translation>Herz-Damen, Dealer-Blackjack</translation>
    </message>
    <message>
        <source>Two queens of hearts</source>
        <translation>Zwei Herz-Damen</translation>
    </message>
    <message>
        <source>20 of one rank and suit</source>
        <translation>20, Rang und Farbe gleich</translation>
    </message>
    <message>
        <source>Suited 20</source>
        <translation>20 in einer Farbe</translation>
    </message>
    <message>
        <source>Any 20</source>
        <translation>Jede 20</translation>
    </message>
    <message>
        <source>Suited</source>
        <comment>a side bet</comment>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Your first two cards have one suit.</source>
        <translation>Deine ersten zwei Karten haben dieselbe Farbe.</translation>
    </message>
    <message>
        <source>Suited king and queen</source>
        <translation>König, Dame einer Farbe</translation>
    </message>
    <message>
        <source>Any two of one suit</source>
        <translation>Zwei Karten einer Farbe</translation>
    </message>
    <message>
        <source>Mirror</source>
        <comment>a side bet</comment>
        <translation>Spiegel</translation>
    </message>
    <message>
        <source>Each of your first two cards is paid if it has the up card&apos;s rank.</source>
        <translation>Jede deiner ersten zwei Karten gewinnt, wenn sie den Rang der offenen Karte hat.</translation>
    </message>
    <message>
        <source>Suited match</source>
        <translation>Gleiche Farbe</translation>
    </message>
    <message>
        <source>Unsuited match</source>
        <translation>Andere Farbe</translation>
    </message>
    <message numerus="yes">
        <source>Bust with %n cards</source>
        <translation>
            <numerusform>Über 21 mit %n Karte</numerusform>
            <numerusform>Über 21 mit %n Karten</numerusform>
        </translation>
    </message>
    <message>
        <source>Bust</source>
        <comment>a side bet</comment>
        <translation>Über 21</translation>
    </message>
    <message>
        <source>The dealer goes over 21, and more cards pay more.</source>
        <translation>Der Dealer kommt über 21, und mehr Karten zahlen mehr.</translation>
    </message>
    <message>
        <source>Bust with 8 cards or more</source>
        <translation>Über 21 mit 8+ Karten</translation>
    </message>
    <message>
        <source>%1 to 1</source>
        <comment>odds</comment>
        <translation>%1 zu 1</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <comment>a hand, and its odds</comment>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Side bets %1</source>
        <comment>a gain follows</comment>
        <translation>Nebenwetten %1</translation>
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
        <translation>Andere</translation>
    </message>
    <message>
        <source>Side</source>
        <comment>all of a seat&apos;s side bets, on one small spot</comment>
        <translation>Neben</translation>
    </message>
</context>
<context>
    <name>SimulateCommand</name>
    <message>
        <source>How many to play, as in 1000000 or 2e8.</source>
        <translation>Wie viele gespielt werden, etwa 1000000 oder 2e8.</translation>
    </message>
    <message>
        <source>The same text gives the same result, on any number of threads.</source>
        <translation>Derselbe Text ergibt dasselbe Ergebnis, bei jeder Zahl von Threads.</translation>
    </message>
    <message>
        <source>How many play. Yours is the last seat.</source>
        <translation>Wie viele mitspielen. Dein Platz ist der letzte.</translation>
    </message>
    <message>
        <source>Plays many rounds, to measure what a way of playing and betting earns.</source>
        <translation>Spielt viele Runden, um zu zeigen, was eine Spiel- und Setzweise ergibt.</translation>
    </message>
    <message>
        <source>The default, and the most that are used, is one for each core.</source>
        <translation>Standard und zugleich Obergrenze ist einer pro Kern.</translation>
    </message>
    <message>
        <source>Stop once the gain in a round has this standard error, as in 0.0001.</source>
        <translation>Hört auf, sobald der Gewinn pro Runde diesen Standardfehler hat, etwa 0.0001.</translation>
    </message>
    <message>
        <source>Leave the luck of the cards in the result. The same precision then takes about a hundred times the rounds.</source>
        <translation>Lässt das Kartenglück im Ergebnis. Dann sind einige hundertmal so viele Runden nötig.</translation>
    </message>
    <message>
        <source>--precision takes a number above 0, as in 0.0001, and not %1.</source>
        <translation>--precision erwartet eine Zahl über 0, etwa 0.0001, und nicht %1.</translation>
    </message>
    <message>
        <source>The ramp bets %L1, and the table takes no more than %L2. It is played as given.</source>
        <translation>Die Staffel setzt %L1, und der Tisch nimmt höchstens %L2. Sie wird wie angegeben gespielt.</translation>
    </message>
    <message>
        <source>--rounds is needed, or --precision, as in: holecard-cli simulate --rounds 1e7</source>
        <translation>--rounds oder --precision fehlt. Beispiel: holecard-cli simulate --rounds 1e7</translation>
    </message>
    <message>
        <source>Also give the SCORE with from 50% to 90% of the shoe dealt.</source>
        <translation>Nennt auch den SCORE, wenn 50&#xa0;% bis 90&#xa0;% des Schlittens gespielt werden.</translation>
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
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Total soft %1.</source>
        <translation>Summe Soft %1.</translation>
    </message>
    <message>
        <source>Total %1.</source>
        <translation>Summe %1.</translation>
    </message>
    <message>
        <source>%1, seat %2</source>
        <translation>%1, Platz %2</translation>
    </message>
    <message>
        <source>%1, hand %2</source>
        <translation>%1, Hand %2</translation>
    </message>
    <message>
        <source>The dealer turns over: %1.</source>
        <translation>Der Dealer deckt auf: %1.</translation>
    </message>
    <message>
        <source>Dealer</source>
        <translation>Dealer</translation>
    </message>
    <message>
        <source>Turn: %1.</source>
        <translation>Am Zug: %1.</translation>
    </message>
    <message>
        <source>The dealer shows: %1.</source>
        <translation>Der Dealer zeigt: %1.</translation>
    </message>
    <message>
        <source>Choose: %1.</source>
        <translation>Wähle: %1.</translation>
    </message>
    <message>
        <source>%1: bankroll %2.</source>
        <translation>%1: Guthaben %2.</translation>
    </message>
    <message>
        <source>ace</source>
        <translation>Ass</translation>
    </message>
    <message>
        <source>two</source>
        <translation>Zwei</translation>
    </message>
    <message>
        <source>three</source>
        <translation>Drei</translation>
    </message>
    <message>
        <source>four</source>
        <translation>Vier</translation>
    </message>
    <message>
        <source>five</source>
        <translation>Fünf</translation>
    </message>
    <message>
        <source>six</source>
        <translation>Sechs</translation>
    </message>
    <message>
        <source>seven</source>
        <translation>Sieben</translation>
    </message>
    <message>
        <source>eight</source>
        <translation>Acht</translation>
    </message>
    <message>
        <source>nine</source>
        <translation>Neun</translation>
    </message>
    <message>
        <source>ten</source>
        <translation>Zehn</translation>
    </message>
    <message>
        <source>jack</source>
        <translation>Bube</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>Dame</translation>
    </message>
    <message>
        <source>king</source>
        <translation>König</translation>
    </message>
    <message>
        <source>%1 of spades</source>
        <translation>Pik-%1</translation>
    </message>
    <message>
        <source>%1 of hearts</source>
        <translation>Herz-%1</translation>
    </message>
    <message>
        <source>%1 of diamonds</source>
        <translation>Karo-%1</translation>
    </message>
    <message>
        <source>%1 of clubs</source>
        <translation>Kreuz-%1</translation>
    </message>
    <message>
        <source>face-down card</source>
        <translation>verdeckte Karte</translation>
    </message>
    <message>
        <source>Bet %1.</source>
        <comment>a noun</comment>
        <translation>Einsatz %1.</translation>
    </message>
    <message>
        <source>Next bet %1.</source>
        <translation>Nächster Einsatz %1.</translation>
    </message>
    <message>
        <source>%1: next bet %2.</source>
        <translation>%1: nächster Einsatz %2.</translation>
    </message>
    <message>
        <source>The shoe has infinite decks.</source>
        <translation>Der Schlitten hat unendlich viele Decks.</translation>
    </message>
    <message>
        <source>Cards in the shoe: %1. Discards: %2.</source>
        <translation>Karten im Schlitten: %1. In der Ablage: %2.</translation>
    </message>
    <message>
        <source>The cut card is out.</source>
        <translation>Die Stoppkarte ist erschienen.</translation>
    </message>
    <message>
        <source>The dealer&apos;s bank: %1.</source>
        <translation>Die Bank des Dealers: %1.</translation>
    </message>
    <message>
        <source>The dealer peeks.</source>
        <translation>Der Dealer sieht nach.</translation>
    </message>
    <message>
        <source>The dealer shuffles.</source>
        <translation>Der Dealer mischt.</translation>
    </message>
    <message>
        <source>%1: bet %2.</source>
        <comment>a noun</comment>
        <translation>%1: Einsatz %2.</translation>
    </message>
    <message>
        <source>Free bet %1.</source>
        <translation>Gratiseinsatz %1.</translation>
    </message>
</context>
<context>
    <name>StandInRows</name>
    <message>
        <source>Unknown player %1</source>
        <translation>Unbekannter Spieler %1</translation>
    </message>
</context>
<context>
    <name>StoreWords</name>
    <message>
        <source>Another copy of Holecard is playing the game in %1. Close that one first, or give this one another folder with --data-dir.</source>
        <translation>Ein anderes Holecard spielt gerade das Spiel in %1. Schließe es zuerst oder gib diesem mit --data-dir einen anderen Ordner.</translation>
    </message>
    <message>
        <source>The game in %1 was saved by a newer Holecard, and has been left as it is. Use that version, or give this one another folder with --data-dir.</source>
        <translation>Das Spiel in %1 wurde von einem neueren Holecard gespeichert und bleibt unverändert. Nimm jene Version oder gib dieser mit --data-dir einen anderen Ordner.</translation>
    </message>
    <message>
        <source>The saved game in %1 is damaged.</source>
        <translation>Der Spielstand in %1 ist beschädigt.</translation>
    </message>
    <message>
        <source>The saved game in %1 cannot be read: %2.</source>
        <translation>Der Spielstand in %1 lässt sich nicht lesen: %2.</translation>
    </message>
    <message>
        <source>This game is not being saved in %1: %2. Play goes on, and each move tries again.</source>
        <translation>Dieses Spiel wird nicht in %1 gespeichert: %2. Es geht weiter, und jeder Zug versucht es erneut.</translation>
    </message>
    <message>
        <source>Nothing in it could be read.</source>
        <translation>Nichts darin war lesbar.</translation>
    </message>
    <message>
        <source>Round %1 could not be read.</source>
        <translation>Runde %1 war nicht lesbar.</translation>
    </message>
    <message>
        <source>Rounds %1 could not be read, %L2 in all.</source>
        <translation>Die Runden %1 waren nicht lesbar, insgesamt %L2.</translation>
    </message>
    <message>
        <source>The end of the history could not be read, and how many rounds it held is not known.</source>
        <translation>Das Ende des Verlaufs war nicht lesbar, und es ist unbekannt, wie viele Runden es enthielt.</translation>
    </message>
    <message>
        <source>More rounds may be lost from the end of the history.</source>
        <translation>Am Ende des Verlaufs können weitere Runden verloren sein.</translation>
    </message>
    <message>
        <source>The last moves are missing, so the game and the chips are as they were before them.</source>
        <translation>Die letzten Züge fehlen, darum sind Spiel und Jetons auf dem Stand davor.</translation>
    </message>
    <message>
        <source>The log beside the file was written for another file, as when a copy is put back by hand, so the moves in it have been left out.</source>
        <translation>Das Protokoll neben der Datei wurde für eine andere Datei geschrieben, wie es beim Zurückkopieren von Hand vorkommt. Seine Züge wurden darum ausgelassen.</translation>
    </message>
    <message>
        <source>The log beside the file could not be matched to it. If the file was put back by hand, the rounds and the chips may be those of the game that it replaced.</source>
        <translation>Das Protokoll neben der Datei ließ sich ihr nicht zuordnen. Wurde die Datei von Hand zurückkopiert, können Runden und Jetons aus dem ersetzten Spiel stammen.</translation>
    </message>
    <message>
        <source>Players whose names could not be read are now called %1.</source>
        <translation>Spieler, deren Namen nicht lesbar waren, heißen jetzt %1.</translation>
    </message>
    <message>
        <source>The game in progress is lost, with any bets on the table, and a new one has begun.</source>
        <translation>Das laufende Spiel ist samt den Einsätzen auf dem Tisch verloren, und ein neues hat begonnen.</translation>
    </message>
    <message>
        <source>The chips of %1 are as they were after their last round in the history.</source>
        <translation>Die Jetons von %1 sind auf dem Stand nach der jeweils letzten Runde im Verlauf.</translation>
    </message>
    <message>
        <source>The chips of %1 have gone back to what they were before the last deal.</source>
        <translation>Die Jetons von %1 sind wieder auf dem Stand vor dem letzten Geben.</translation>
    </message>
    <message>
        <source>Any chips of %1 are lost.</source>
        <translation>Etwaige Jetons von %1 sind verloren.</translation>
    </message>
    <message>
        <source>Players who are not seated may be lost, with their chips.</source>
        <translation>Spieler, die nicht am Tisch sitzen, können samt ihren Jetons verloren sein.</translation>
    </message>
    <message>
        <source>Games whose undealt cards can no longer be shown: %L1.</source>
        <translation>Spiele, deren nicht gegebene Karten sich nicht mehr zeigen lassen: %L1.</translation>
    </message>
    <message>
        <source>Games that may have been practice now count as real, with their chips.</source>
        <translation>Spiele, die vielleicht Übungsspiele waren, zählen jetzt samt ihren Jetons als reguläre.</translation>
    </message>
    <message>
        <source>Settings, kept tables and drill results that could not be read are lost.</source>
        <translation>Einstellungen, gespeicherte Tische und Übungsergebnisse, die nicht lesbar waren, sind verloren.</translation>
    </message>
    <message>
        <source>Holecard cannot use the saved game in %1, and has left it as it is: %2.</source>
        <translation>Holecard kann den Spielstand in %1 nicht verwenden und hat ihn unverändert gelassen: %2.</translation>
    </message>
    <message>
        <source>The saved data was damaged, and is kept as %1.</source>
        <translation>Die gespeicherten Daten waren beschädigt und bleiben als %1 erhalten.</translation>
    </message>
    <message>
        <source>Rounds recovered: %L1.</source>
        <translation>Gerettete Runden: %L1.</translation>
    </message>
    <message>
        <source>The later rounds have moved up to close the gap.</source>
        <translation>Die späteren Runden sind nachgerückt, um die Lücke zu schließen.</translation>
    </message>
    <message>
        <source>All of it has been recovered, and nothing is lost.</source>
        <translation>Alles wurde gerettet, und nichts ist verloren.</translation>
    </message>
    <message>
        <source>Everything else has been recovered.</source>
        <translation>Alles andere wurde gerettet.</translation>
    </message>
    <message>
        <source>Rounds listed: %L1.</source>
        <translation>Aufgelistete Runden: %L1.</translation>
    </message>
    <message>
        <source>Every round could still be read.</source>
        <translation>Jede Runde war noch lesbar.</translation>
    </message>
    <message>
        <source>It has been left as it is.</source>
        <translation>Er wurde unverändert gelassen.</translation>
    </message>
    <message>
        <source>Backed up as %1.</source>
        <translation>Gesichert als %1.</translation>
    </message>
    <message>
        <source>Nothing was written to %1, because the saved game is damaged.</source>
        <translation>Nach %1 wurde nichts geschrieben, weil der Spielstand beschädigt ist.</translation>
    </message>
    <message>
        <source>Nothing was written to %1: %2.</source>
        <translation>Nach %1 wurde nichts geschrieben: %2.</translation>
    </message>
    <message>
        <source>%1 has a game with %2.</source>
        <translation>%1 enthält ein Spiel mit %2.</translation>
    </message>
    <message>
        <source>No round has been played in it.</source>
        <translation>Darin wurde noch keine Runde gespielt.</translation>
    </message>
    <message>
        <source>Its history ends with round %L1, on %2.</source>
        <translation>Sein Verlauf endet mit Runde %L1 am %2.</translation>
    </message>
    <message>
        <source>The backup has been restored. The game that it replaced is kept as %1.</source>
        <translation>Die Sicherung wurde wiederhergestellt. Das ersetzte Spiel bleibt als %1 erhalten.</translation>
    </message>
    <message>
        <source>%1 is not a Holecard backup.</source>
        <translation>%1 ist keine Holecard-Sicherung.</translation>
    </message>
    <message>
        <source>%1 was saved by a newer Holecard.</source>
        <translation>%1 wurde von einem neueren Holecard gespeichert.</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 ist beschädigt.</translation>
    </message>
    <message>
        <source>Another copy of Holecard has taken the folder over.</source>
        <translation>Ein anderes Holecard hat den Ordner übernommen.</translation>
    </message>
    <message>
        <source>%1 cannot be restored: %2.</source>
        <translation>%1 lässt sich nicht wiederherstellen: %2.</translation>
    </message>
    <message>
        <source>Nothing has been changed.</source>
        <translation>Es wurde nichts geändert.</translation>
    </message>
</context>
<context>
    <name>SystemCommand</name>
    <message>
        <source>Measures a counting system under a table&apos;s rules.</source>
        <translation>Misst ein Zählsystem unter den Regeln eines Tischs.</translation>
    </message>
</context>
<context>
    <name>SystemWords</name>
    <message>
        <source>Betting correlation</source>
        <translation>Einsatzkorrelation</translation>
    </message>
    <message>
        <source>Playing efficiency</source>
        <translation>Spieleffizienz</translation>
    </message>
    <message>
        <source>Insurance correlation</source>
        <translation>Versicherungskorrelation</translation>
    </message>
    <message>
        <source>Effects of removal: what you gain, in percent, when that card leaves one deck.</source>
        <translation>Entnahmeeffekte: was du in Prozent gewinnst, wenn diese Karte einem Deck entnommen wird.</translation>
    </message>
</context>
<context>
    <name>TableWords</name>
    <message>
        <source>Infinite decks</source>
        <translation>Unendliche Decks</translation>
    </message>
    <message>
        <source>One deck</source>
        <translation>Ein Deck</translation>
    </message>
    <message numerus="yes">
        <source>%n decks</source>
        <translation>
            <numerusform>%n Deck</numerusform>
            <numerusform>%n Decks</numerusform>
        </translation>
    </message>
    <message>
        <source>Vegas Strip</source>
        <translation>Vegas Strip</translation>
    </message>
    <message>
        <source>Six Deck</source>
        <translation>Sechs Decks</translation>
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
        <translation>Einzeldeck</translation>
    </message>
    <message>
        <source>European</source>
        <translation>Europäisch</translation>
    </message>
    <message>
        <source>Simple</source>
        <translation>Einfach</translation>
    </message>
    <message>
        <source>Aces Low</source>
        <translation>Kleine Asse</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Endlos</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>Party</translation>
    </message>
    <message>
        <source>The classic game: six decks, and blackjack pays 3 to 2</source>
        <translation>Der Klassiker: sechs Decks, Blackjack zahlt 3 zu 2</translation>
    </message>
    <message>
        <source>As on the Strip, but the dealer hits a soft 17</source>
        <translation>Wie am Strip, doch der Dealer zieht bei Soft 17</translation>
    </message>
    <message>
        <source>Eight decks, and you may surrender a poor hand</source>
        <translation>Acht Decks, und du darfst aufgeben</translation>
    </message>
    <message>
        <source>Two decks, and the dealer hits a soft 17</source>
        <translation>Zwei Decks, der Dealer zieht bei Soft 17</translation>
    </message>
    <message>
        <source>One deck, but blackjack pays only 6 to 5</source>
        <translation>Ein Deck, doch Blackjack zahlt nur 6 zu 5</translation>
    </message>
    <message>
        <source>No hole card, and you double only on 9 to 11</source>
        <translation>Keine Hole Card, Doppeln nur bei 9 bis 11</translation>
    </message>
    <message>
        <source>Just hit or stand, with no chips: closest to 21 wins</source>
        <translation>Nur Karte oder Stehen, ohne Jetons: näher an 21 siegt</translation>
    </message>
    <message>
        <source>No chips; an ace is always 1, and you win ties</source>
        <translation>Ohne Jetons; Ass zählt 1, Gleichstand gewinnt</translation>
    </message>
    <message>
        <source>No chips and no shuffling: any card can always come</source>
        <translation>Ohne Jetons und Mischen: Jede Karte kann kommen</translation>
    </message>
    <message>
        <source>A match for chips: break the dealer&apos;s bank to win</source>
        <translation>Ein Match um Jetons: Sprenge die Bank des Dealers</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Hausregeln</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Übungsspiel</translation>
    </message>
    <message>
        <source>Bets %L1 to %L2</source>
        <translation>Einsatz %L1 bis %L2</translation>
    </message>
    <message>
        <source>No bets</source>
        <translation>Ohne Einsatz</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <comment>odds</comment>
        <translation>%1 zu %2</translation>
    </message>
    <message>
        <source>Shuffled after each round</source>
        <translation>Mischen nach jeder Runde</translation>
    </message>
    <message>
        <source>Shuffled after %1%</source>
        <translation>Mischen nach %1&#xa0;%</translation>
    </message>
    <message>
        <source>Dealer hits soft 17</source>
        <translation>Dealer zieht bei Soft 17</translation>
    </message>
    <message>
        <source>Dealer stands on soft 17</source>
        <translation>Dealer steht bei Soft 17</translation>
    </message>
    <message>
        <source>Aces count 1</source>
        <translation>Asse zählen 1</translation>
    </message>
    <message>
        <source>No hole card</source>
        <translation>Keine Hole Card</translation>
    </message>
    <message>
        <source>Dealer peeks</source>
        <translation>Dealer sieht nach</translation>
    </message>
    <message>
        <source>No peek</source>
        <translation>Kein Nachsehen</translation>
    </message>
    <message>
        <source>Blackjack pays %1</source>
        <translation>Blackjack zahlt %1</translation>
    </message>
    <message>
        <source>No blackjacks</source>
        <translation>Keine Blackjacks</translation>
    </message>
    <message>
        <source>Players win ties</source>
        <translation>Gleichstand gewinnt</translation>
    </message>
    <message>
        <source>Dealer wins ties</source>
        <translation>Gleichstand verliert</translation>
    </message>
    <message>
        <source>Double on %1 to %2</source>
        <translation>Doppeln bei %1 bis %2</translation>
    </message>
    <message>
        <source>No doubling</source>
        <translation>Kein Doppeln</translation>
    </message>
    <message>
        <source>Double on any two cards</source>
        <translation>Doppeln mit beliebigen zwei Karten</translation>
    </message>
    <message>
        <source>No splitting</source>
        <translation>Kein Teilen</translation>
    </message>
    <message numerus="yes">
        <source>Split to %n hands</source>
        <translation>
            <numerusform>Teilen auf %n Hand</numerusform>
            <numerusform>Teilen auf %n Hände</numerusform>
        </translation>
    </message>
    <message>
        <source>Double after a split</source>
        <translation>Doppeln nach Teilen</translation>
    </message>
    <message>
        <source>No double after a split</source>
        <translation>Kein Doppeln nach Teilen</translation>
    </message>
    <message>
        <source>Resplit aces</source>
        <translation>Asse erneut teilen</translation>
    </message>
    <message>
        <source>Hit split aces</source>
        <translation>Ziehen zu Split-Assen</translation>
    </message>
    <message>
        <source>Early surrender</source>
        <translation>Frühe Aufgabe</translation>
    </message>
    <message>
        <source>Late surrender</source>
        <translation>Späte Aufgabe</translation>
    </message>
    <message>
        <source>No insurance</source>
        <translation>Keine Versicherung</translation>
    </message>
    <message>
        <source>%1-card Charlie</source>
        <translation>%1-Karten-Charlie</translation>
    </message>
    <message>
        <source>A match</source>
        <translation>Ein Match</translation>
    </message>
    <message>
        <source>Bets of %L1</source>
        <translation>Einsatz %L1</translation>
    </message>
    <message>
        <source>Both cards face up</source>
        <translation>Beide Karten offen</translation>
    </message>
    <message>
        <source>Early surrender not against an ace</source>
        <translation>Frühe Aufgabe, nicht gegen Ass</translation>
    </message>
    <message>
        <source>Early surrender against any card</source>
        <translation>Frühe Aufgabe gegen jede Karte</translation>
    </message>
    <message>
        <source>No tens</source>
        <translation>Keine Zehnen</translation>
    </message>
    <message>
        <source>Burn one card</source>
        <translation>Eine Karte vorab ablegen</translation>
    </message>
    <message numerus="yes">
        <source>Burn %n cards</source>
        <translation>
            <numerusform>%n Karte vorab ablegen</numerusform>
            <numerusform>%n Karten vorab ablegen</numerusform>
        </translation>
    </message>
    <message>
        <source>Opening bets only</source>
        <translation>Nur Grundeinsätze</translation>
    </message>
    <message>
        <source>Blackjack always wins</source>
        <translation>Blackjack gewinnt immer</translation>
    </message>
    <message>
        <source>21 always wins</source>
        <translation>21 gewinnt immer</translation>
    </message>
    <message>
        <source>Bonuses for 21</source>
        <translation>Boni für 21</translation>
    </message>
    <message>
        <source>Double after a hit</source>
        <translation>Doppeln nach Karte</translation>
    </message>
    <message>
        <source>Redouble once</source>
        <translation>Einmal nachdoppeln</translation>
    </message>
    <message>
        <source>Redouble twice</source>
        <translation>Zweimal nachdoppeln</translation>
    </message>
    <message>
        <source>Rescue a double</source>
        <translation>Gedoppeltes retten</translation>
    </message>
    <message>
        <source>Dealer&apos;s 22 pushes</source>
        <translation>Dealer-22 ist Patt</translation>
    </message>
    <message>
        <source>Free doubles and splits</source>
        <translation>Gratis doppeln und teilen</translation>
    </message>
    <message>
        <source>Swap second cards</source>
        <translation>Zweite Karten tauschen</translation>
    </message>
    <message>
        <source>Side bets: %1</source>
        <translation>Nebenwetten: %1</translation>
    </message>
    <message>
        <source>%1 pays: %2</source>
        <translation>%1 zahlt: %2</translation>
    </message>
    <message>
        <source>Largest side bet: %1</source>
        <translation>Höchste Nebenwette: %1</translation>
    </message>
    <message>
        <source>Spanish</source>
        <translation>Spanisch</translation>
    </message>
    <message>
        <source>Free Double</source>
        <translation>Gratis doppeln</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Tausch</translation>
    </message>
    <message>
        <source>Double Exposure</source>
        <translation>Double Exposure</translation>
    </message>
    <message>
        <source>London</source>
        <translation>London</translation>
    </message>
    <message>
        <source>No tens, but 21 always wins and may pay a bonus</source>
        <translation>Keine Zehnen, doch 21 siegt immer, teils mit Bonus</translation>
    </message>
    <message>
        <source>The house pays for doubles and splits; 22 pushes</source>
        <translation>Das Haus zahlt Doppeln und Teilen; 22 ist Patt</translation>
    </message>
    <message>
        <source>Two hands, and you may swap their second cards</source>
        <translation>Zwei Hände, deren zweite Karten du tauschen darfst</translation>
    </message>
    <message>
        <source>Both the dealer&apos;s cards are face up, but ties lose</source>
        <translation>Beide Dealerkarten offen, doch Gleichstand verliert</translation>
    </message>
    <message>
        <source>No hole card, and side bets on pairs and poker hands</source>
        <translation>Keine Hole Card; Nebenwetten auf Paare und Poker</translation>
    </message>
    <message>
        <source>Bets %L1 and up</source>
        <translation>Einsatz ab %L1</translation>
    </message>
</context>
<context>
    <name>TagsText</name>
    <message>
        <source>A tag may be from -%1 to %1.</source>
        <translation>Ein Zählwert darf von -%1 bis %1 reichen.</translation>
    </message>
    <message>
        <source>The tags are all the same, so the count would tell you nothing.</source>
        <translation>Die Zählwerte sind alle gleich und sagen darum nichts aus.</translation>
    </message>
    <message>
        <source>The tags add up to %1 over a deck, and may come to no more than %2 either way. The last is for all sixteen tens.</source>
        <translation>Die Zählwerte ergeben über ein Deck %1 und dürfen höchstens %2 im Plus oder Minus ergeben. Der letzte gilt für alle sechzehn Zehnen.</translation>
    </message>
    <message>
        <source>The tags must count low cards above tens and aces, so that a high count is a good one.</source>
        <translation>Niedrige Karten müssen höher zählen als Zehnen und Asse, damit ein hoher Count ein guter ist.</translation>
    </message>
    <message>
        <source>The tag %1 is not a whole number or a half, such as -1 or 0.5.</source>
        <translation>Der Zählwert %1 ist keine ganze oder halbe Zahl wie -1 oder 0.5.</translation>
    </message>
    <message>
        <source>%1 is given two different tags.</source>
        <translation>%1 hat zwei verschiedene Zählwerte.</translation>
    </message>
    <message>
        <source>These tags are read from A to T, as %1. Read from 2 to A they would be %2; if you mean that, give its name.</source>
        <translation>Diese Zählwerte werden von A bis T gelesen, als %1. Von 2 bis A gelesen wären sie %2; wenn du das meinst, gib den Namen an.</translation>
    </message>
    <message>
        <source>These tags are read from 2 to A, as %1. Read from A to T they would be %2; if you mean that, give its name.</source>
        <translation>Diese Zählwerte werden von 2 bis A gelesen, als %1. Von A bis T gelesen wären sie %2; wenn du das meinst, gib den Namen an.</translation>
    </message>
    <message>
        <source>%1 is no counting system. Give one of %2; ten tags, for A, 2 to 9 and T; or tags with their ranks, as in %3.</source>
        <translation>%1 ist kein Zählsystem. Möglich sind %2; zehn Zählwerte für A, 2 bis 9 und T; oder Zählwerte mit ihren Rängen, etwa %3.</translation>
    </message>
    <message>
        <source>%1 is no counting system. Give one of %2; ten tags, for 2 to 9, T and A; or tags with their ranks, as in %3.</source>
        <translation>%1 ist kein Zählsystem. Möglich sind %2; zehn Zählwerte für 2 bis 9, T und A; oder Zählwerte mit ihren Rängen, etwa %3.</translation>
    </message>
    <message>
        <source>Only Red 7 tells the sevens by their colour, and these are not its tags.</source>
        <translation>Nur Red 7 unterscheidet rote und schwarze Siebenen, und das sind nicht seine Zählwerte.</translation>
    </message>
</context>
<context>
    <name>TermNeighbours</name>
    <message>
        <source>%1 could mean with %2 or without it. Put a comma between the rules, and &quot;no&quot; before each one that the table lacks.</source>
        <translation>%1 kann mit oder ohne %2 bedeuten. Setze ein Komma zwischen die Regeln und &quot;no&quot; vor jede, die der Tisch nicht hat.</translation>
    </message>
    <message>
        <source>%1 could be the payout of %2 or of a blackjack. Only a blackjack&apos;s can be changed, as in %3.</source>
        <translation>%1 kann die Auszahlung für %2 oder für einen Blackjack sein. Nur die für einen Blackjack lässt sich ändern, etwa %3.</translation>
    </message>
</context>
<context>
    <name>TerminalOutput</name>
    <message>
        <source>The cut card is out: this is the last round of the shoe.</source>
        <translation>Die Stoppkarte ist erschienen: Das ist die letzte Runde des Schlittens.</translation>
    </message>
    <message>
        <source>The shoe ran out, so the dealer shuffled and went on.</source>
        <translation>Der Schlitten war leer, darum hat der Dealer gemischt und weitergespielt.</translation>
    </message>
    <message>
        <source>The dealer shuffles for the next round.</source>
        <translation>Der Dealer mischt für die nächste Runde.</translation>
    </message>
    <message>
        <source>Type &quot;help&quot; for the commands, or &quot;quit&quot; to leave.</source>
        <translation>Tippe &quot;help&quot; für die Befehle oder &quot;quit&quot; zum Beenden.</translation>
    </message>
    <message>
        <source>One bet for each seat, or 0 to sit out. With none, the last bets repeat.</source>
        <translation>Ein Einsatz pro Platz, 0 setzt aus. Ohne Zahl wie zuletzt.</translation>
    </message>
    <message>
        <source>Take a card.</source>
        <translation>Eine Karte nehmen.</translation>
    </message>
    <message>
        <source>Keep your cards.</source>
        <translation>Die Karten behalten.</translation>
    </message>
    <message>
        <source>Double the bet, and take exactly one card.</source>
        <translation>Den Einsatz verdoppeln und genau eine Karte nehmen.</translation>
    </message>
    <message>
        <source>Play a pair as two hands.</source>
        <translation>Ein Paar als zwei Hände spielen.</translation>
    </message>
    <message>
        <source>Give up, for half the bet.</source>
        <translation>Für den halben Einsatz aufgeben.</translation>
    </message>
    <message>
        <source>Take insurance, or even money.</source>
        <translation>Versicherung oder Even Money nehmen.</translation>
    </message>
    <message>
        <source>Refuse it.</source>
        <translation>Ablehnen.</translation>
    </message>
    <message>
        <source>Start a new game at this table.</source>
        <translation>Ein neues Spiel an diesem Tisch beginnen.</translation>
    </message>
    <message>
        <source>Leave.</source>
        <translation>Beenden.</translation>
    </message>
    <message>
        <source>&quot;holecard-cli rules&quot; explains how to play.</source>
        <translation>&quot;holecard-cli rules&quot; erklärt das Spiel.</translation>
    </message>
    <message>
        <source>Thanks for playing.</source>
        <translation>Danke fürs Spielen.</translation>
    </message>
    <message>
        <source>&quot;new&quot; starts a new game</source>
        <translation>&quot;new&quot; beginnt ein neues Spiel</translation>
    </message>
    <message>
        <source>Type a bet</source>
        <translation>Tippe einen Einsatz</translation>
    </message>
    <message>
        <source>Type a bet, or &quot;deal&quot; to bet %1</source>
        <translation>Tippe einen Einsatz oder &quot;deal&quot;, um %1 zu setzen</translation>
    </message>
    <message>
        <source>Type &quot;deal&quot;</source>
        <translation>Tippe &quot;deal&quot;</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Runde %1 von %2</translation>
    </message>
    <message>
        <source>This game has no score: only the first try at today or a past day has one.</source>
        <translation>Dieses Spiel wird nicht gewertet: Es zählt nur der erste Versuch für heute oder einen früheren Tag.</translation>
    </message>
    <message>
        <source>Your chips: %1. The coach&apos;s, from the same cards: %2.</source>
        <translation>Deine Jetons: %1. Die des Coachs, mit denselben Karten: %2.</translation>
    </message>
    <message>
        <source>Exchange the second cards of your two hands.</source>
        <translation>Die zweiten Karten deiner beiden Hände tauschen.</translation>
    </message>
    <message>
        <source>Leave them as they are.</source>
        <translation>Sie lassen, wie sie sind.</translation>
    </message>
    <message>
        <source>A side bet for each seat, 0 for none. It stays down.</source>
        <translation>Eine Nebenwette pro Platz, 0 für keine. Sie bleibt liegen.</translation>
    </message>
</context>
<context>
    <name>TextFile</name>
    <message>
        <source>%1 is a folder, not a file.</source>
        <translation>%1 ist ein Ordner und keine Datei.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>%1 lässt sich nicht lesen: %2.</translation>
    </message>
    <message>
        <source>%1 is too large. The limit is %2.</source>
        <translation>%1 ist zu groß. Die Grenze liegt bei %2.</translation>
    </message>
</context>
<context>
    <name>TypedFields</name>
    <message>
        <source>%1 is not a whole number from %2 to %3.</source>
        <translation>%1 ist keine ganze Zahl von %2 bis %3.</translation>
    </message>
</context>
<context>
    <name>Usage</name>
    <message>
        <source>Show this help.</source>
        <translation>Zeigt diese Hilfe.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Zeigt die Version.</translation>
    </message>
    <message>
        <source>There is no option %1.</source>
        <translation>Die Option %1 gibt es nicht.</translation>
    </message>
    <message>
        <source>%1 The options are %2.</source>
        <translation>%1 Die Optionen sind %2.</translation>
    </message>
    <message>
        <source>Usage: %1 [options]</source>
        <translation>Aufruf: %1 [Optionen]</translation>
    </message>
    <message>
        <source>%1 is not an option. The options are %2. A value with spaces needs quotes.</source>
        <translation>%1 ist keine Option. Die Optionen sind %2. Ein Wert mit Leerzeichen braucht Anführungszeichen.</translation>
    </message>
    <message>
        <source>--%1 can be given only once.</source>
        <translation>--%1 darf nur einmal angegeben werden.</translation>
    </message>
    <message>
        <source>Answer with one line of JSON.</source>
        <translation>Antwortet mit einer Zeile JSON.</translation>
    </message>
    <message>
        <source>Cannot write to standard output.</source>
        <translation>Schreiben auf die Standardausgabe ist nicht möglich.</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
</context>
<context>
    <name>holecard::ActionBar</name>
    <message>
        <source>Play Again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Yes, take %1</source>
        <translation>Ja, %1 nehmen</translation>
    </message>
    <message>
        <source>Yes, insure for %1</source>
        <translation>Ja, für %1 versichern</translation>
    </message>
    <message>
        <source>No, play it out</source>
        <translation>Nein, ausspielen</translation>
    </message>
    <message>
        <source>No insurance</source>
        <translation>Nicht versichern</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Start again, with the chips that everyone sat down with.</source>
        <translation>Beginne neu, mit den Jetons, die alle zu Anfang hatten.</translation>
    </message>
    <message>
        <source>Ask the coach for the best play.</source>
        <translation>Frag den Coach nach dem besten Zug.</translation>
    </message>
    <message>
        <source>Place Bet</source>
        <translation>Setzen</translation>
    </message>
    <message>
        <source>The cards are dealt once everyone has placed a bet.</source>
        <translation>Die Karten werden gegeben, sobald alle gesetzt haben.</translation>
    </message>
</context>
<context>
    <name>holecard::BackupFeature</name>
    <message>
        <source>&amp;Back Up…</source>
        <translation>&amp;Sichern…</translation>
    </message>
    <message>
        <source>&amp;Restore…</source>
        <translation>&amp;Wiederherstellen…</translation>
    </message>
</context>
<context>
    <name>holecard::BackupSheet</name>
    <message>
        <source>Back Up</source>
        <translation>Sichern</translation>
    </message>
    <message>
        <source>A backup is one file with the game in play, everyone&apos;s chips, the history and the settings.</source>
        <translation>Eine Sicherung ist eine Datei mit dem laufenden Spiel, allen Jetons, dem Verlauf und den Einstellungen.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Holecard backups (*.sqlite);;All files (*)</source>
        <translation>Holecard-Sicherungen (*.sqlite);;Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>holecard::BadgeCase</name>
    <message>
        <source>%1, earned. %2</source>
        <translation>%1, erreicht. %2</translation>
    </message>
    <message>
        <source>%1, not yet earned. %2</source>
        <translation>%1, noch nicht erreicht. %2</translation>
    </message>
    <message>
        <source>Badges: %1 of %2</source>
        <translation>Abzeichen: %1 von %2</translation>
    </message>
</context>
<context>
    <name>holecard::BarButton</name>
    <message>
        <source>Key: %1</source>
        <translation>Taste: %1</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 dazulegen</translation>
    </message>
</context>
<context>
    <name>holecard::BasicCardScreen</name>
    <message>
        <source>Print it, cut it out and fold it in three. It is for six decks, and is nearly right at any table that pays 3 to 2.</source>
        <translation>Drucke die Karte, schneide sie aus und falte sie zweimal. Sie gilt für sechs Decks und passt weitgehend an jedem Tisch, der 3 zu 2 zahlt.</translation>
    </message>
    <message>
        <source>Basic strategy: %1</source>
        <translation>Basisstrategie: %1</translation>
    </message>
    <message>
        <source>Never take insurance. Where you may, surrender 16 (but not 8,8) against 9, 10 or A, and 15 against 10.</source>
        <translation>Versichere nie. Wo erlaubt, gib 16 (außer 8,8) gegen 9, 10 oder A auf, und 15 gegen 10.</translation>
    </message>
</context>
<context>
    <name>holecard::BetField</name>
    <message>
        <source>Bet</source>
        <translation>Einsatz</translation>
    </message>
    <message>
        <source>Type a bet: %1</source>
        <translation>Einsatz eintippen: %1</translation>
    </message>
</context>
<context>
    <name>holecard::BetPanel</name>
    <message>
        <source>Undo</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>×2</source>
        <translation>×2</translation>
    </message>
    <message>
        <source>Double the bet</source>
        <translation>Einsatz verdoppeln</translation>
    </message>
    <message>
        <source>Take back the last change to the bet.</source>
        <translation>Nimm die letzte Änderung am Einsatz zurück.</translation>
    </message>
    <message>
        <source>Take the whole bet off the circle.</source>
        <translation>Nimm den ganzen Einsatz aus dem Kreis.</translation>
    </message>
    <message>
        <source>Bet twice as much.</source>
        <translation>Setze doppelt so viel.</translation>
    </message>
    <message>
        <source>Add %1 to the bet.</source>
        <translation>Erhöhe den Einsatz um %1.</translation>
    </message>
    <message>
        <source>Type the bet, and press Return.</source>
        <translation>Tippe den Einsatz ein und drücke die Eingabetaste.</translation>
    </message>
    <message>
        <source>Side bet %1.</source>
        <translation>Nebenwette %1.</translation>
    </message>
</context>
<context>
    <name>holecard::BoardView</name>
    <message>
        <source>Board</source>
        <translation>Spielfeld</translation>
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
        <translation>Feld %1: %2</translation>
    </message>
    <message>
        <source>free</source>
        <translation>frei</translation>
    </message>
</context>
<context>
    <name>holecard::Calendar</name>
    <message>
        <source>The month before</source>
        <translation>Voriger Monat</translation>
    </message>
    <message>
        <source>The month after</source>
        <translation>Nächster Monat</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a month, and its year</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Score: %1 of %2</source>
        <translation>Punkte: %1 von %2</translation>
    </message>
</context>
<context>
    <name>holecard::ChartPanel</name>
    <message>
        <source>Enlarge</source>
        <translation>Größer</translation>
    </message>
</context>
<context>
    <name>holecard::ChartScreen</name>
    <message>
        <source>basic-strategy</source>
        <translation>basisstrategie</translation>
    </message>
</context>
<context>
    <name>holecard::ChartView</name>
    <message>
        <source>Strategy chart</source>
        <translation>Strategietabelle</translation>
    </message>
    <message>
        <source>My Index Plays</source>
        <translation>Meine Indexzüge</translation>
    </message>
    <message>
        <source>Basic Strategy</source>
        <translation>Basisstrategie</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a hand, and what to do</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Part of the chart</source>
        <translation>Teil der Tabelle</translation>
    </message>
</context>
<context>
    <name>holecard::CoachFeature</name>
    <message>
        <source>Strategy &amp;Chart</source>
        <translation>Strategie&amp;tabelle</translation>
    </message>
    <message>
        <source>Grade against</source>
        <translation>Bewerten nach</translation>
    </message>
    <message>
        <source>Live &amp;Odds</source>
        <translation>Live-&amp;Chancen</translation>
    </message>
    <message>
        <source>&amp;Explain My Mistakes</source>
        <translation>Meine Fehler &amp;erklären</translation>
    </message>
    <message>
        <source>&amp;Warn Before a Mistake</source>
        <translation>Vor Fehlern &amp;warnen</translation>
    </message>
    <message>
        <source>&amp;Basic Strategy</source>
        <translation>&amp;Basisstrategie</translation>
    </message>
    <message>
        <source>&amp;Perfect Play for the Cards Left</source>
        <translation>&amp;Perfektes Spiel für die Restkarten</translation>
    </message>
    <message>
        <source>My &amp;Index Plays</source>
        <translation>Meine &amp;Indexzüge</translation>
    </message>
    <message>
        <source>&amp;Large Chart</source>
        <translation>&amp;Große Tabelle</translation>
    </message>
</context>
<context>
    <name>holecard::ContestScreen</name>
    <message>
        <source>The bet is always %1. Deal when you are ready.</source>
        <translation>Der Einsatz ist immer %1. Lass geben, wenn du bereit bist.</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Runde %1 von %2</translation>
    </message>
    <message>
        <source>See the Result</source>
        <translation>Zum Ergebnis</translation>
    </message>
    <message>
        <source>Last round</source>
        <translation>Letzte Runde</translation>
    </message>
</context>
<context>
    <name>holecard::ContestsFeature</name>
    <message>
        <source>&amp;Daily Shoe</source>
        <translation>Ta&amp;gesschlitten</translation>
    </message>
    <message>
        <source>T&amp;our</source>
        <translation>T&amp;our</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Turnier</translation>
    </message>
    <message>
        <source>Whoever has the white button bets first. The player with the most chips wins.</source>
        <translation>Wer den weißen Button hat, setzt zuerst. Die meisten Jetons gewinnen.</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Play It Again, Unscored</source>
        <translation>Erneut, ohne Wertung</translation>
    </message>
    <message>
        <source>Tour: %1</source>
        <translation>Tour: %1</translation>
    </message>
    <message>
        <source>Next Stop</source>
        <translation>Nächste Etappe</translation>
    </message>
    <message>
        <source>The player with the most chips wins.</source>
        <translation>Die meisten Jetons gewinnen.</translation>
    </message>
</context>
<context>
    <name>holecard::CountQuestion</name>
    <message>
        <source>What Is the Count?</source>
        <translation>Wo steht der Count?</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Optional</translation>
    </message>
    <message>
        <source>Running count</source>
        <translation>Running Count</translation>
    </message>
    <message>
        <source>True count</source>
        <translation>True Count</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Type a number, such as 3 or -2.</source>
        <translation>Tippe eine Zahl ein, etwa 3 oder -2.</translation>
    </message>
    <message>
        <source>Right: the running count is %1.</source>
        <translation>Richtig: Der Running Count ist %1.</translation>
    </message>
    <message>
        <source>No: the running count is %1.</source>
        <translation>Nein: Der Running Count ist %1.</translation>
    </message>
    <message>
        <source>Aces seen</source>
        <translation>Asse bisher</translation>
    </message>
    <message>
        <source>Aces seen: %1.</source>
        <translation>Asse bisher: %1.</translation>
    </message>
    <message>
        <source>The running count is %1, but your true count is wrong.</source>
        <translation>Der Running Count ist %1, aber dein True Count ist falsch.</translation>
    </message>
    <message>
        <source>The running count is %1, but your count of aces is wrong.</source>
        <translation>Der Running Count ist %1, aber deine Zahl der Asse ist falsch.</translation>
    </message>
</context>
<context>
    <name>holecard::CountdownScreen</name>
    <message>
        <source>Count from 0 with %1: %2. Four cards are set aside.</source>
        <translation>Zähle ab 0 nach %1: %2. Vier Karten liegen beiseite.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Cards left: %1</source>
        <translation>Restkarten: %1</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>What is the running count?</source>
        <translation>Wo steht der Running Count?</translation>
    </message>
    <message>
        <source>Right: %1, in %2 seconds.</source>
        <translation>Richtig: %1, in %2 Sekunden.</translation>
    </message>
    <message>
        <source>No: it is %1. That took %2 seconds.</source>
        <translation>Nein, der Count ist %1. Das hat %2 Sekunden gedauert.</translation>
    </message>
    <message>
        <source>These were set aside.</source>
        <translation>Diese Karten lagen beiseite.</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Nochmal</translation>
    </message>
    <message>
        <source>Decks: %1</source>
        <translation>Decks: %1</translation>
    </message>
    <message>
        <source>Cards at a time: %1</source>
        <translation>Karten zugleich: %1</translation>
    </message>
    <message>
        <source>At my own pace</source>
        <translation>Selbst aufdecken</translation>
    </message>
    <message>
        <source>Flashes of %1 s</source>
        <translation>Je %1 s sichtbar</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>Decks</translation>
    </message>
    <message>
        <source>Cards at a time</source>
        <translation>Karten zugleich</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Count the aces too.</source>
        <translation>Zähle auch die Asse.</translation>
    </message>
    <message>
        <source>Space turns the first cards, and starts the clock.</source>
        <translation>Die Leertaste deckt die ersten Karten auf und startet die Uhr.</translation>
    </message>
    <message>
        <source>How many aces were there?</source>
        <translation>Wie viele Asse waren es?</translation>
    </message>
    <message>
        <source>Aces: %1, and you said %2.</source>
        <translation>Asse: %1, und du hast %2 gesagt.</translation>
    </message>
</context>
<context>
    <name>holecard::CounterCardScreen</name>
    <message>
        <source>Your tags, bets and index plays for this table. Print it, cut it out and fold it in three.</source>
        <translation>Deine Zählwerte, Einsätze und Indexzüge für diesen Tisch. Drucke die Karte, schneide sie aus und falte sie zweimal.</translation>
    </message>
    <message>
        <source>Bets (%1): %2</source>
        <translation>Einsätze (%1): %2</translation>
    </message>
    <message>
        <source>Count %1.</source>
        <translation>Zähle %1.</translation>
    </message>
</context>
<context>
    <name>holecard::CountingSheet</name>
    <message>
        <source>Counting System</source>
        <translation>Zählsystem</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>In one line</source>
        <translation>In einer Zeile</translation>
    </message>
    <message>
        <source>Exactly</source>
        <translation>Genau</translation>
    </message>
    <message>
        <source>To a whole deck</source>
        <translation>Auf ein ganzes Deck</translation>
    </message>
    <message>
        <source>To a half deck</source>
        <translation>Auf ein halbes Deck</translation>
    </message>
    <message>
        <source>To a quarter deck</source>
        <translation>Auf ein Vierteldeck</translation>
    </message>
    <message>
        <source>Floored: −1.5 is −2, and 1.5 is 1</source>
        <translation>Abgerundet: −1,5 ist −2; 1,5 ist 1</translation>
    </message>
    <message>
        <source>Truncated: −1.5 is −1, and 1.5 is 1</source>
        <translation>Gekappt: −1,5 ist −1; 1,5 ist 1</translation>
    </message>
    <message>
        <source>Rounded: −1.5 is −2, and 1.5 is 2</source>
        <translation>Gerundet: −1,5 ist −2; 1,5 ist 2</translation>
    </message>
    <message>
        <source>Estimate decks left</source>
        <translation>Restdecks schätzen</translation>
    </message>
    <message>
        <source>The true count is</source>
        <translation>Der True Count wird</translation>
    </message>
    <message>
        <source>Tag of %1</source>
        <translation>Zählwert für %1</translation>
    </message>
    <message>
        <source>%1 needs a number, such as -1 or 0.5.</source>
        <translation>%1 braucht eine Zahl, etwa -1 oder 0,5.</translation>
    </message>
    <message>
        <source>Working them out…</source>
        <translation>Wird berechnet…</translation>
    </message>
    <message>
        <source>Effect of removal: %1</source>
        <translation>Entnahmeeffekt: %1</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Zählwerte</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>The system&apos;s own</source>
        <translation>Wie im System</translation>
    </message>
    <message>
        <source>Starting count</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Unbalanced systems use</source>
        <translation>Wenn unausgeglichen</translation>
    </message>
    <message>
        <source>The running count</source>
        <translation>Nach Running Count</translation>
    </message>
    <message>
        <source>A true count</source>
        <translation>Nach True Count</translation>
    </message>
    <message>
        <source>Aces</source>
        <translation>Asse</translation>
    </message>
    <message>
        <source>Only by their tag</source>
        <translation>Nur mit ihrem Zählwert</translation>
    </message>
    <message>
        <source>Also in a side count, for bets</source>
        <translation>Auch getrennt, für Einsätze</translation>
    </message>
    <message>
        <source>Add each card&apos;s tag as you see it. That is the running count.</source>
        <translation>Addiere den Zählwert jeder Karte, die du siehst. Das ist der Running Count.</translation>
    </message>
    <message>
        <source>A red seven counts +1, and a black one 0.</source>
        <translation>Eine rote Sieben zählt +1, eine schwarze 0.</translation>
    </message>
</context>
<context>
    <name>holecard::CourseScreen</name>
    <message>
        <source>Lesson %1: done</source>
        <translation>Lektion %1: fertig</translation>
    </message>
    <message>
        <source>Lesson %1</source>
        <translation>Lektion %1</translation>
    </message>
    <message>
        <source>To pass: %1 of %2</source>
        <translation>Nötig: %1 von %2</translation>
    </message>
    <message>
        <source>Passed with %1 of %2</source>
        <translation>Bestanden: %1 von %2</translation>
    </message>
    <message>
        <source>Your best: %1 of %2</source>
        <translation>Bestwert: %1 von %2</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>Pocket Card</source>
        <translation>Taschenkarte</translation>
    </message>
    <message>
        <source>The chart, small enough to take along</source>
        <translation>Die Tabelle zum Mitnehmen</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>About half an hour, from your first card to counting</source>
        <translation>Etwa eine halbe Stunde, von der ersten Karte bis zum Zählen</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>More Games</source>
        <translation>Mehr Spiele</translation>
    </message>
    <message>
        <source>What is different in each game</source>
        <translation>Was in jedem Spiel anders ist</translation>
    </message>
</context>
<context>
    <name>holecard::DailyScreen</name>
    <message>
        <source>Daily Shoe</source>
        <translation>Tagesschlitten</translation>
    </message>
    <message>
        <source>See the Result</source>
        <translation>Zum Ergebnis</translation>
    </message>
    <message>
        <source>Twenty rounds, with the same cards for everyone</source>
        <translation>Zwanzig Runden, mit denselben Karten für alle</translation>
    </message>
    <message>
        <source>You played %1 of the %2 rounds without a mistake.</source>
        <translation>Du hast %1 der %2 Runden ohne Fehler gespielt.</translation>
    </message>
    <message>
        <source>The score is for your decisions, and your first try counts.</source>
        <translation>Gewertet werden deine Züge, und es zählt der erste Versuch.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Rounds played so far: %1 of %2.</source>
        <translation>Bisher gespielte Runden: %1 von %2.</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>Weiter</translation>
    </message>
</context>
<context>
    <name>holecard::Dock</name>
    <message>
        <source>Chart</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Chancen</translation>
    </message>
</context>
<context>
    <name>holecard::DrillScreen</name>
    <message>
        <source>Hard Hands</source>
        <translation>Hard-Hände</translation>
    </message>
    <message>
        <source>Soft Hands</source>
        <translation>Soft-Hände</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paare</translation>
    </message>
    <message>
        <source>Count a Deck Down</source>
        <translation>Deck durchzählen</translation>
    </message>
    <message>
        <source>Estimate the Decks</source>
        <translation>Ablage schätzen</translation>
    </message>
    <message>
        <source>Index Plays</source>
        <translation>Indexzüge</translation>
    </message>
    <message>
        <source>My Progress</source>
        <translation>Mein Fortschritt</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Type a number, such as 3, -2 or 1.5.</source>
        <translation>Tippe eine Zahl ein, etwa 3, -2 oder 1,5.</translation>
    </message>
    <message>
        <source>This set: %1 right of %2, and %3 to go.</source>
        <translation>Diese Serie: %1 von %2 richtig, noch %3.</translation>
    </message>
    <message>
        <source>Last time: %1 of %2, in %3 s.</source>
        <translation>Zuletzt: %1 von %2, in %3 s.</translation>
    </message>
    <message>
        <source>You know these. You are ready for the next drill.</source>
        <translation>Das sitzt. Du bist bereit für die nächste Übung.</translation>
    </message>
    <message>
        <source>The ones that you missed will come back in the next set.</source>
        <translation>Was falsch war, kommt in der nächsten Serie wieder.</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Richtig</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Seconds for each</source>
        <translation>Sekunden je Frage</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>Bestwert</translation>
    </message>
    <message>
        <source>Another Set</source>
        <translation>Neue Serie</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Weiter: %1</translation>
    </message>
</context>
<context>
    <name>holecard::EdgeLabel</name>
    <message>
        <source>What the best play loses on average off a fresh shoe, as a share of the opening bet.</source>
        <translation>Was das beste Spiel aus frischem Schlitten im Schnitt verliert, als Anteil am Grundeinsatz.</translation>
    </message>
</context>
<context>
    <name>holecard::FairnessPage</name>
    <message>
        <source>Came up</source>
        <translation>Gezählt</translation>
    </message>
    <message>
        <source>Chance predicts</source>
        <translation>Erwartet</translation>
    </message>
    <message>
        <source>Normal range</source>
        <translation>Normalbereich</translation>
    </message>
    <message>
        <source>Aces</source>
        <translation>Asse</translation>
    </message>
    <message>
        <source>Twos</source>
        <translation>Zweien</translation>
    </message>
    <message>
        <source>Threes</source>
        <translation>Dreien</translation>
    </message>
    <message>
        <source>Fours</source>
        <translation>Vieren</translation>
    </message>
    <message>
        <source>Fives</source>
        <translation>Fünfen</translation>
    </message>
    <message>
        <source>Sixes</source>
        <translation>Sechsen</translation>
    </message>
    <message>
        <source>Sevens</source>
        <translation>Siebenen</translation>
    </message>
    <message>
        <source>Eights</source>
        <translation>Achten</translation>
    </message>
    <message>
        <source>Nines</source>
        <translation>Neunen</translation>
    </message>
    <message>
        <source>Tens</source>
        <translation>Zehnen</translation>
    </message>
    <message>
        <source>Jacks</source>
        <translation>Buben</translation>
    </message>
    <message>
        <source>Queens</source>
        <translation>Damen</translation>
    </message>
    <message>
        <source>Kings</source>
        <translation>Könige</translation>
    </message>
    <message>
        <source>Player blackjacks</source>
        <translation>Spieler-Blackjacks</translation>
    </message>
    <message>
        <source>Dealer busts</source>
        <translation>Dealer überkauft</translation>
    </message>
    <message>
        <source>normal</source>
        <translation>normal</translation>
    </message>
    <message>
        <source>Cards dealt: %L1. Counts in their normal range: %2 of %3. Fair cards put a count outside it about one time in twenty, so one or two often are. Chance is worked out card by card, from what was left in the shoe.</source>
        <translation>Gegebene Karten: %L1. Werte im Normalbereich: %2 von %3. Bei fairen Karten liegt etwa jeder zwanzigste Wert außerhalb, oft also ein oder zwei. Die Erwartung wird Karte für Karte aus dem Rest des Schlittens berechnet.</translation>
    </message>
    <message>
        <source>%L1 to %L2</source>
        <translation>%L1 bis %L2</translation>
    </message>
    <message>
        <source>outside the normal range</source>
        <translation>nicht im Normalbereich</translation>
    </message>
</context>
<context>
    <name>holecard::FeltReader</name>
    <message>
        <source>The dealer has no blackjack, and takes the insurance.</source>
        <translation>Der Dealer hat keinen Blackjack und zieht die Versicherung ein.</translation>
    </message>
</context>
<context>
    <name>holecard::FeltView</name>
    <message>
        <source>Table</source>
        <translation>Tisch</translation>
    </message>
</context>
<context>
    <name>holecard::FriendsSheet</name>
    <message>
        <source>Play with Friends</source>
        <translation>Mit Freunden spielen</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Turnier</translation>
    </message>
    <message>
        <source>Open Game</source>
        <translation>Freies Spiel</translation>
    </message>
    <message>
        <source>Party Match</source>
        <translation>Party-Match</translation>
    </message>
    <message>
        <source>Equal chips</source>
        <translation>Gleiche Jetons</translation>
    </message>
    <message>
        <source>Rounds: %1</source>
        <translation>Runden: %1</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Go On with the Tournament</source>
        <translation>Turnier fortsetzen</translation>
    </message>
    <message>
        <source>A tournament needs two players or more, and one of them must be a person.</source>
        <translation>Ein Turnier braucht mindestens zwei Spieler, und einer muss ein Mensch sein.</translation>
    </message>
    <message>
        <source>Equal chips and a set number of rounds, and the most chips wins. Your own chips are not at stake.</source>
        <translation>Gleiche Jetons, feste Rundenzahl, und die meisten Jetons gewinnen. Deine eigenen stehen nicht auf dem Spiel.</translation>
    </message>
    <message>
        <source>Everyone plays with their own chips, for as long as they like.</source>
        <translation>Alle spielen mit ihren eigenen Jetons, so lange sie wollen.</translation>
    </message>
    <message>
        <source>Play until the dealer&apos;s bank breaks or you do, and the largest gain wins.</source>
        <translation>Spielt, bis die Bank oder einer von euch pleite ist. Der größte Gewinn siegt.</translation>
    </message>
    <message>
        <source>A new tournament takes the place of the unfinished one.</source>
        <translation>Ein neues Turnier ersetzt das unbeendete.</translation>
    </message>
</context>
<context>
    <name>holecard::HandDrillScreen</name>
    <message>
        <source>You have no index plays at this table. Choose them under Train.</source>
        <translation>Du hast an diesem Tisch keine Indexzüge. Wähle sie unter „Üben“.</translation>
    </message>
    <message>
        <source>This table&apos;s rules have no such hands.</source>
        <translation>Bei den Regeln dieses Tischs gibt es solche Hände nicht.</translation>
    </message>
    <message>
        <source>%1 %2. What is your play?</source>
        <translation>%1 %2. Was spielst du?</translation>
    </message>
    <message>
        <source>What does basic strategy say?</source>
        <translation>Was sagt die Basisstrategie?</translation>
    </message>
    <message>
        <source>Your last answer was right.</source>
        <translation>Deine letzte Antwort war richtig.</translation>
    </message>
    <message>
        <source>This one will come back.</source>
        <translation>Diese Hand kommt wieder.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
</context>
<context>
    <name>holecard::HelpFeature</name>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Anleitung</translation>
    </message>
    <message>
        <source>&amp;About Holecard</source>
        <translation>Über &amp;Holecard</translation>
    </message>
    <message>
        <source>About Holecard</source>
        <translation>Über Holecard</translation>
    </message>
</context>
<context>
    <name>holecard::HelpScreen</name>
    <message>
        <source>How to Play</source>
        <translation>Anleitung</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>Dieses Spiel</translation>
    </message>
</context>
<context>
    <name>holecard::HistoryFeature</name>
    <message>
        <source>Past &amp;Rounds</source>
        <translation>Frühere &amp;Runden</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>&amp;Statistik</translation>
    </message>
    <message>
        <source>&amp;Why Did I Lose?</source>
        <translation>&amp;Warum verloren?</translation>
    </message>
    <message>
        <source>&amp;Mistakes</source>
        <translation>&amp;Fehler</translation>
    </message>
    <message>
        <source>&amp;Is It Rigged?</source>
        <translation>&amp;Ist es fair?</translation>
    </message>
    <message>
        <source>&amp;Finished Shoes</source>
        <translation>&amp;Gespielte Schlitten</translation>
    </message>
</context>
<context>
    <name>holecard::HistoryScreen</name>
    <message>
        <source>Exporting the history…</source>
        <translation>Verlauf wird exportiert…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Why Did I Lose?</source>
        <translation>Warum verloren?</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Is It Rigged?</source>
        <translation>Ist es fair?</translation>
    </message>
    <message>
        <source>Shoes</source>
        <translation>Schlitten</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>CSV-Export…</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>Tabellen (*.csv)</translation>
    </message>
    <message>
        <source>holecard-history</source>
        <translation>holecard-verlauf</translation>
    </message>
</context>
<context>
    <name>holecard::HowToPlayPage</name>
    <message>
        <source>At the table</source>
        <translation>Am Tisch</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Geben</translation>
    </message>
    <message>
        <source>Space or Return deals the bet that is down.</source>
        <translation>Leer- oder Eingabetaste gibt die Karten für den liegenden Einsatz.</translation>
    </message>
    <message>
        <source>Space or Return deals.</source>
        <translation>Leer- oder Eingabetaste gibt die Karten.</translation>
    </message>
    <message>
        <source>Chips</source>
        <translation>Jetons</translation>
    </message>
    <message>
        <source>Click a chip, or press its digit, to add it. %1 undoes, %2 clears, %3 doubles the bet and %4 lets you type one. With several seats, click a circle or press Left or Right to choose whose bet it is.</source>
        <translation>Klicke auf einen Jeton oder drücke seine Ziffer, um ihn zu setzen. %1 nimmt zurück, %2 leert, %3 verdoppelt den Einsatz, und mit %4 tippst du ihn ein. Bei mehreren Plätzen wählst du den Kreis per Klick oder mit Links und Rechts.</translation>
    </message>
    <message>
        <source>More seats</source>
        <translation>Mehr Plätze</translation>
    </message>
    <message>
        <source>Click an empty circle beside yours to play it too, up to three. Clear its bet to give it up.</source>
        <translation>Klicke auf einen leeren Kreis neben deinem, um auch dort zu spielen, auf bis zu drei. Leere den Einsatz, um ihn freizugeben.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>A click or a key finishes an animation. The Game menu sets the speed.</source>
        <translation>Ein Klick oder eine Taste beendet eine Animation. Das Tempo stellst du im Menü „Spiel“ ein.</translation>
    </message>
    <message>
        <source>Without sight</source>
        <translation>Ohne Sicht</translation>
    </message>
    <message>
        <source>A screen reader announces each card, turn and result. Tab goes through the buttons and then the hands, and %1 opens a log of all that was said.</source>
        <translation>Ein Screenreader sagt jede Karte, jeden Zug und jedes Ergebnis an. Tab führt durch die Schaltflächen und dann die Hände, und %1 öffnet ein Protokoll aller Ansagen.</translation>
    </message>
    <message>
        <source>Hint, or %1, names the best play and says why. Chart and Odds open beside the felt, and the Coach menu adds a word on mistakes.</source>
        <translation>„Tipp“ oder %1 nennt den besten Zug und den Grund. „Tabelle“ und „Chancen“ öffnen sich neben dem Tuch, und das Menü „Coach“ bietet Hinweise zu Fehlern.</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>Lobby</translation>
    </message>
    <message>
        <source>It has the other tables, the drills and your history. Escape goes back.</source>
        <translation>Dort findest du die anderen Tische, die Übungen und deinen Verlauf. Esc führt zurück.</translation>
    </message>
    <message>
        <source>Side bets</source>
        <translation>Nebenwetten</translation>
    </message>
    <message>
        <source>Click a small circle, or press Up or Down, and then add chips to it. %1 lists them all.</source>
        <translation>Klicke auf einen kleinen Kreis oder drücke Auf oder Ab und setze dann Jetons darauf. %1 listet alle auf.</translation>
    </message>
</context>
<context>
    <name>holecard::IndexSheet</name>
    <message>
        <source>My Index Plays</source>
        <translation>Meine Indexzüge</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Hand</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Zug</translation>
    </message>
    <message>
        <source>My index</source>
        <translation>Mein Index</translation>
    </message>
    <message>
        <source>Calculated</source>
        <translation>Berechnet</translation>
    </message>
    <message>
        <source>An index is the count at which a play changes. These are worked out for this table, the most valuable first. Tick those that you use, and click a gold number to change it.</source>
        <translation>Ein Index ist der Count, bei dem sich ein Zug ändert. Diese sind für diesen Tisch berechnet, die wertvollsten zuerst. Hake an, welche du nutzt, und klicke zum Ändern auf eine goldene Zahl.</translation>
    </message>
    <message>
        <source>Keep only the most valuable</source>
        <translation>Nur die wertvollsten</translation>
    </message>
    <message>
        <source>Drop My Changes</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Working them out…</source>
        <translation>Wird berechnet…</translation>
    </message>
    <message>
        <source>No count changes a play at this table.</source>
        <translation>An diesem Tisch ändert kein Count einen Zug.</translation>
    </message>
    <message>
        <source>%1 from</source>
        <translation>%1 ab</translation>
    </message>
    <message>
        <source>%1 below</source>
        <translation>%1 unter</translation>
    </message>
</context>
<context>
    <name>holecard::InputGuard</name>
    <message>
        <source>The game is over. Move the pointer away and back to play again.</source>
        <translation>Das Spiel ist vorbei. Bewege den Zeiger weg und zurück, um neu zu spielen.</translation>
    </message>
    <message>
        <source>That hand is over. Move the pointer away and back to change the bet.</source>
        <translation>Die Hand ist vorbei. Bewege den Zeiger weg und zurück, um den Einsatz zu ändern.</translation>
    </message>
</context>
<context>
    <name>holecard::LabFeature</name>
    <message>
        <source>&amp;Simulator…</source>
        <translation>&amp;Simulator…</translation>
    </message>
    <message>
        <source>How I count</source>
        <translation>Wie ich zähle</translation>
    </message>
    <message>
        <source>Counting S&amp;ystem…</source>
        <translation>&amp;Zählsystem…</translation>
    </message>
    <message>
        <source>My &amp;Index Plays…</source>
        <translation>Meine &amp;Indexzüge…</translation>
    </message>
    <message>
        <source>My Bet &amp;Ramp…</source>
        <translation>M&amp;eine Staffel…</translation>
    </message>
    <message>
        <source>My Poc&amp;ket Card…</source>
        <translation>Meine Taschen&amp;karte…</translation>
    </message>
</context>
<context>
    <name>holecard::LearnFeature</name>
    <message>
        <source>&amp;Learn</source>
        <translation>&amp;Lernen</translation>
    </message>
</context>
<context>
    <name>holecard::LeaveMatchSheet</name>
    <message>
        <source>Leave the Match?</source>
        <translation>Match verlassen?</translation>
    </message>
    <message>
        <source>Moving to another table drops this match without a winner. Everyone takes their chips along.</source>
        <translation>Ein Tischwechsel beendet dieses Match ohne Sieger. Alle nehmen ihre Jetons mit.</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Bleiben</translation>
    </message>
</context>
<context>
    <name>holecard::LessonScreen</name>
    <message>
        <source>All Lessons</source>
        <translation>Alle Lektionen</translation>
    </message>
    <message>
        <source>Try the Drill</source>
        <translation>Zur Übung</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>Nicht ganz.</translation>
    </message>
    <message>
        <source>Your last play was right.</source>
        <translation>Dein letzter Zug war richtig.</translation>
    </message>
    <message>
        <source>Hand %1 of %2</source>
        <translation>Hand %1 von %2</translation>
    </message>
    <message>
        <source>Lesson %1 of %2, step %3 of %4</source>
        <translation>Lektion %1 von %2, Schritt %3 von %4</translation>
    </message>
    <message>
        <source>Take the Test</source>
        <translation>Zum Test</translation>
    </message>
    <message>
        <source>Next Lesson</source>
        <translation>Nächste Lektion</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Nochmal</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>You Passed</source>
        <translation>Bestanden</translation>
    </message>
    <message>
        <source>Not Yet</source>
        <translation>Noch nicht</translation>
    </message>
    <message>
        <source>Look over the rules that you missed, and take the test again when you like.</source>
        <translation>Sieh dir die Regeln zu deinen Fehlern an und wiederhole den Test, wann du willst.</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Richtig</translation>
    </message>
    <message>
        <source>To pass</source>
        <translation>Nötig</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>Bestwert</translation>
    </message>
    <message>
        <source>Take It Again</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Pocket Card</source>
        <translation>Taschenkarte</translation>
    </message>
    <message>
        <source>That was the right play.</source>
        <translation>Das war der richtige Zug.</translation>
    </message>
    <message>
        <source>You know the basic plays. The house still has the edge, so play only for the fun of it.</source>
        <translation>Du kennst die Basiszüge. Das Haus bleibt trotzdem im Vorteil, also spiel nur zum Vergnügen.</translation>
    </message>
</context>
<context>
    <name>holecard::LinePlot</name>
    <message>
        <source>%1: %2</source>
        <comment>a round, a set or an hour, and the values there</comment>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>holecard::LobbyFeature</name>
    <message>
        <source>&amp;Lobby</source>
        <translation>&amp;Lobby</translation>
    </message>
</context>
<context>
    <name>holecard::LobbyScreen</name>
    <message>
        <source>Lobby</source>
        <translation>Lobby</translation>
    </message>
    <message>
        <source>You are here</source>
        <translation>Du bist hier</translation>
    </message>
    <message>
        <source>If you change tables, your hand stands and is settled.</source>
        <translation>Beim Tischwechsel stehen laufende Hände und zählen.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>More Games</source>
        <translation>Mehr Spiele</translation>
    </message>
</context>
<context>
    <name>holecard::LuckPage</name>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>won or lost in all</source>
        <translation>unterm Strich</translation>
    </message>
    <message>
        <source>House edge</source>
        <translation>Hausvorteil</translation>
    </message>
    <message>
        <source>what the rules cost</source>
        <translation>durch die Regeln</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>cost of wrong plays</source>
        <translation>gegenüber dem Rat</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Glück</translation>
    </message>
    <message>
        <source>how the cards fell</source>
        <translation>durch die Karten</translation>
    </message>
    <message>
        <source>Each part after each round, in chips. Without betting, a bet counts as 1</source>
        <translation>Die Anteile Runde für Runde, in Jetons. Ohne Einsätze zählt jede Hand als 1</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>No round has been graded yet.</source>
        <translation>Es wurde noch keine Runde bewertet.</translation>
    </message>
    <message>
        <source>Rounds played: %L1.</source>
        <translation>Gespielte Runden: %L1.</translation>
    </message>
    <message>
        <source>There is no loss to explain: the cards fell well.</source>
        <translation>Es gibt keinen Verlust zu erklären: Die Karten fielen gut.</translation>
    </message>
    <message>
        <source>There is no loss to explain: the odds were with the player.</source>
        <translation>Es gibt keinen Verlust zu erklären: Der Spieler war im Vorteil.</translation>
    </message>
    <message>
        <source>The largest part of the loss was bad luck, which says nothing about the next round.</source>
        <translation>Der größte Teil des Verlusts war Pech, und das sagt nichts über die nächste Runde.</translation>
    </message>
    <message>
        <source>The largest part of the loss was mistakes, which you can learn to avoid.</source>
        <translation>Der größte Teil des Verlusts kam von Fehlern, und die lassen sich abstellen.</translation>
    </message>
    <message>
        <source>The largest part of the loss was the house edge, which only other rules can lower.</source>
        <translation>Der größte Teil des Verlusts war der Hausvorteil, den nur andere Regeln senken.</translation>
    </message>
    <message>
        <source>Side bets</source>
        <translation>Nebenwetten</translation>
    </message>
    <message>
        <source>apart from the game</source>
        <translation>getrennt vom Spiel</translation>
    </message>
    <message>
        <source>The largest part of the loss was side bets, which you are free to leave alone.</source>
        <translation>Der größte Teil des Verlusts kam von Nebenwetten, auf die du verzichten kannst.</translation>
    </message>
</context>
<context>
    <name>holecard::MainWindow</name>
    <message>
        <source>%1 — Holecard</source>
        <translation>%1 – Holecard</translation>
    </message>
</context>
<context>
    <name>holecard::MasteryBars</name>
    <message>
        <source>Hard hands</source>
        <translation>Hard-Hände</translation>
    </message>
    <message>
        <source>Soft hands</source>
        <translation>Soft-Hände</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paare</translation>
    </message>
    <message>
        <source>Insurance</source>
        <translation>Versicherung</translation>
    </message>
    <message>
        <source>Mastery</source>
        <translation>Können</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a part of the chart, and how it has gone</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>None played yet</source>
        <translation>Noch nicht gespielt</translation>
    </message>
    <message>
        <source>Mastered: %1 of the last %2</source>
        <translation>Sitzt: %1 der letzten %2</translation>
    </message>
    <message>
        <source>Right: %1 of the last %2</source>
        <translation>Richtig: %1 der letzten %2</translation>
    </message>
</context>
<context>
    <name>holecard::MatchSheet</name>
    <message>
        <source>End of the Match</source>
        <translation>Ende des Matches</translation>
    </message>
    <message>
        <source>The largest gain wins.</source>
        <translation>Der größte Gewinn siegt.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Noch einmal</translation>
    </message>
</context>
<context>
    <name>holecard::MistakesPage</name>
    <message>
        <source>There has been no decision to grade.</source>
        <translation>Es gab noch keinen Zug zu bewerten.</translation>
    </message>
    <message>
        <source>Accuracy %1. Right decisions: %L2 of %L3.</source>
        <translation>Trefferquote %1. Richtige Züge: %L2 von %L3.</translation>
    </message>
    <message>
        <source>Costliest mistakes</source>
        <translation>Teuerste Fehler</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Gespielt</translation>
    </message>
    <message>
        <source>Advised</source>
        <translation>Rat</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Play It Again</source>
        <translation>Erneut spielen</translation>
    </message>
    <message>
        <source>The chart&apos;s cells that were missed</source>
        <translation>Falsch gespielte Felder der Tabelle</translation>
    </message>
    <message>
        <source>Green: never missed. A number counts the misses; the redder it is, the larger their share.</source>
        <translation>Grün: nie falsch. Die Zahl nennt die Fehler; je röter, desto größer ihr Anteil.</translation>
    </message>
    <message>
        <source>Insurance</source>
        <translation>Versicherung</translation>
    </message>
    <message>
        <source>Doubled hands, swaps and Double Exposure are not on this map.</source>
        <translation>Verdoppelte Hände, Tausch und Double Exposure fehlen in dieser Übersicht.</translation>
    </message>
</context>
<context>
    <name>holecard::NewGameSheet</name>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keiner</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tisch</translation>
    </message>
    <message>
        <source>Friends who type the same words get the same cards. It counts as practice.</source>
        <translation>Wer dieselben Wörter eintippt, bekommt dieselben Karten. Das gilt als Übungsspiel.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>This drops the match in progress, without a winner.</source>
        <translation>Das beendet das laufende Match ohne Sieger.</translation>
    </message>
    <message>
        <source>The hands in play will stand first, and what they win or lose counts.</source>
        <translation>Laufende Hände bleiben erst stehen, und ihr Gewinn oder Verlust zählt.</translation>
    </message>
    <message>
        <source>%1 cannot pay this table&apos;s minimum bet of %2.</source>
        <translation>%1 kann den Mindesteinsatz dieses Tischs von %2 nicht zahlen.</translation>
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
        <translation>Im Schnitt, bei Sieg = 1</translation>
    </message>
    <message>
        <source>Average gain on a bet of %1</source>
        <translation>Im Schnitt bei Einsatz %1</translation>
    </message>
    <message>
        <source>basic</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>The dealer ends on</source>
        <translation>Der Dealer endet mit</translation>
    </message>
    <message>
        <source>Live odds</source>
        <translation>Live-Chancen</translation>
    </message>
    <message>
        <source>Dealer %1: %2</source>
        <translation>Dealer %1: %2</translation>
    </message>
    <message>
        <source>The odds appear on your turn.</source>
        <translation>Sie folgen, wenn du dran bist.</translation>
    </message>
    <message>
        <source>With %1 up, the dealer busts %2 of the time.</source>
        <translation>Zeigt der Dealer %1, überkauft er sich in %2 der Fälle.</translation>
    </message>
    <message>
        <source>The dealer busts</source>
        <translation>Dealer überkauft sich</translation>
    </message>
    <message>
        <source>By up card, off a fresh shoe</source>
        <translation>Je Karte, frisch gemischt</translation>
    </message>
    <message>
        <source>Side bets</source>
        <translation>Nebenwetten</translation>
    </message>
    <message>
        <source>Average gain, with the cards left</source>
        <translation>Im Schnitt, mit den Restkarten</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Side bet %1, with the cards left: %2.</source>
        <translation>Nebenwette %1, mit den Restkarten: %2.</translation>
    </message>
    <message>
        <source>The cards left</source>
        <translation>Restliche Karten</translation>
    </message>
    <message>
        <source>The lines show a full shoe</source>
        <translation>Striche: frisch gemischt</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <comment>a share, and a card</comment>
        <translation>%1 für %2</translation>
    </message>
    <message>
        <source>The cards left: %1.</source>
        <translation>Restliche Karten: %1.</translation>
    </message>
</context>
<context>
    <name>holecard::PageSheet</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>holecard::PaperScreen</name>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>PDF-Dokumente (*.pdf)</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>Save PDF…</source>
        <translation>Als PDF…</translation>
    </message>
    <message>
        <source>The printer would not take the chart.</source>
        <translation>Der Drucker hat die Tabelle nicht angenommen.</translation>
    </message>
</context>
<context>
    <name>holecard::PlayFeature</name>
    <message>
        <source>Table &amp;Log</source>
        <translation>Tisch&amp;protokoll</translation>
    </message>
    <message>
        <source>&amp;Relaxed</source>
        <translation>&amp;Ruhig</translation>
    </message>
    <message>
        <source>&amp;Normal</source>
        <translation>&amp;Normal</translation>
    </message>
    <message>
        <source>&amp;Fast</source>
        <translation>&amp;Schnell</translation>
    </message>
    <message>
        <source>&amp;Instant</source>
        <translation>S&amp;ofort</translation>
    </message>
    <message>
        <source>Show the &amp;Count</source>
        <translation>Count &amp;anzeigen</translation>
    </message>
    <message>
        <source>&amp;Ask Me for the Count</source>
        <translation>&amp;Nach dem Count fragen</translation>
    </message>
    <message>
        <source>&amp;Hide the Totals</source>
        <translation>S&amp;ummen ausblenden</translation>
    </message>
    <message>
        <source>&amp;Grade My Bets</source>
        <translation>Einsätze be&amp;werten</translation>
    </message>
    <message>
        <source>Table Log</source>
        <translation>Tischprotokoll</translation>
    </message>
</context>
<context>
    <name>holecard::PlayersSheet</name>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Anyone can join, leave or buy more chips. The chips are free, and never count as winnings.</source>
        <translation>Jeder kann kommen, gehen oder Jetons holen. Die Jetons sind gratis und zählen nie als Gewinn.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
</context>
<context>
    <name>holecard::PocketCardScreen</name>
    <message>
        <source>Pocket Card</source>
        <translation>Taschenkarte</translation>
    </message>
    <message>
        <source>pocket-card</source>
        <translation>taschenkarte</translation>
    </message>
</context>
<context>
    <name>holecard::Podium</name>
    <message>
        <source>Podium</source>
        <translation>Podest</translation>
    </message>
    <message>
        <source>Place %1: %2, %3</source>
        <translation>Platz %1: %2, %3</translation>
    </message>
</context>
<context>
    <name>holecard::PracticeFeature</name>
    <message>
        <source>Casin&amp;o Practice…</source>
        <translation>&amp;Casino-Training…</translation>
    </message>
    <message>
        <source>Practic&amp;e Reports</source>
        <translation>&amp;Trainingsberichte</translation>
    </message>
    <message>
        <source>The cards of that round were not saved whole, so it cannot be dealt again.</source>
        <translation>Die Karten dieser Runde wurden nicht vollständig gespeichert, darum lässt sie sich nicht wiederholen.</translation>
    </message>
    <message>
        <source>No Error This Time</source>
        <translation>Diesmal fehlerfrei</translation>
    </message>
    <message>
        <source>Not Right Yet</source>
        <translation>Noch nicht richtig</translation>
    </message>
    <message>
        <source>Last time: %1.</source>
        <translation>Zuletzt: %1.</translation>
    </message>
    <message>
        <source>Back to the Report</source>
        <translation>Zurück zum Bericht</translation>
    </message>
</context>
<context>
    <name>holecard::PracticePanel</name>
    <message>
        <source>The discard tray</source>
        <translation>Die Ablage</translation>
    </message>
    <message>
        <source>Cards in it: %1</source>
        <translation>Karten darin: %1</translation>
    </message>
    <message>
        <source>Side view</source>
        <translation>Seitenansicht</translation>
    </message>
</context>
<context>
    <name>holecard::PracticeScreen</name>
    <message>
        <source>The dealer was right.</source>
        <translation>Der Dealer hatte recht.</translation>
    </message>
    <message>
        <source>Well caught.</source>
        <translation>Gut aufgepasst.</translation>
    </message>
    <message>
        <source>You missed a dealer&apos;s error.</source>
        <translation>Dir ist ein Fehler entgangen.</translation>
    </message>
    <message>
        <source>The dealer called %1, and has %2.</source>
        <translation>Der Dealer hat %1 angesagt und hat %2.</translation>
    </message>
    <message>
        <source>You were underpaid by %1. That is now corrected.</source>
        <translation>Dir fehlten %1, und das ist berichtigt.</translation>
    </message>
    <message>
        <source>Dealt Again</source>
        <translation>Neu gegeben</translation>
    </message>
    <message>
        <source>Casino Practice</source>
        <translation>Casino-Training</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>That Is Wrong</source>
        <translation>Stimmt nicht</translation>
    </message>
    <message>
        <source>The running count is %1.</source>
        <translation>Der Running Count ist %1.</translation>
    </message>
    <message>
        <source>Aces seen: %1.</source>
        <translation>Asse bisher: %1.</translation>
    </message>
    <message>
        <source>Place your bet, and deal when you are ready.</source>
        <translation>Setze und lass geben, wenn du bereit bist.</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Runde %1 von %2</translation>
    </message>
    <message>
        <source>Time is up, and the dealer moves on.</source>
        <translation>Die Zeit ist um, und der Dealer macht weiter.</translation>
    </message>
    <message>
        <source>The dealer and the clock wait for you.</source>
        <translation>Der Dealer und die Uhr warten auf dich.</translation>
    </message>
    <message>
        <source>Did the dealer pay you correctly?</source>
        <translation>Hat der Dealer richtig ausgezahlt?</translation>
    </message>
</context>
<context>
    <name>holecard::PracticeSheet</name>
    <message>
        <source>Casino Practice</source>
        <translation>Casino-Training</translation>
    </message>
    <message>
        <source>Keep the count, bet your ramp and make your index plays. Your own chips are not at stake. Your ramp: %1.</source>
        <translation>Zähle mit, setze nach deiner Staffel und spiele deine Indexzüge, mit geliehenen Jetons. Deine Staffel: %1.</translation>
    </message>
    <message>
        <source>Other players</source>
        <translation>Mitspieler</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>The dealer&apos;s pace</source>
        <translation>Tempo des Dealers</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>Ruhig</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Sofort</translation>
    </message>
    <message>
        <source>Seconds to decide</source>
        <translation>Sekunden pro Zug</translation>
    </message>
    <message>
        <source>No clock: the dealer waits</source>
        <translation>Ohne Uhr: Dealer wartet</translation>
    </message>
    <message>
        <source>Ask for the count</source>
        <translation>Count abfragen</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>Seldom</source>
        <translation>Selten</translation>
    </message>
    <message>
        <source>Now and then</source>
        <translation>Ab und zu</translation>
    </message>
    <message>
        <source>After every round</source>
        <translation>Nach jeder Runde</translation>
    </message>
    <message>
        <source>Pitch game: the others&apos; cards lie face down</source>
        <translation>Pitch-Spiel: Fremde Karten liegen verdeckt</translation>
    </message>
    <message>
        <source>The dealer sometimes gets a total or a payout wrong</source>
        <translation>Der Dealer irrt manchmal bei Summe oder Auszahlung</translation>
    </message>
    <message>
        <source>Hide the totals</source>
        <translation>Summen ausblenden</translation>
    </message>
    <message>
        <source>Show the count, and let the coach help</source>
        <translation>Count anzeigen und den Coach helfen lassen</translation>
    </message>
    <message>
        <source>Reports</source>
        <translation>Berichte</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Infinite decks have no count. Choose another table first.</source>
        <translation>Unendliche Decks haben keinen Count. Wähle erst einen anderen Tisch.</translation>
    </message>
    <message>
        <source>Your ramp sits some rounds out, so somebody else must play.</source>
        <translation>Deine Staffel setzt manche Runden aus, darum muss noch jemand mitspielen.</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>Das Spiel</translation>
    </message>
    <message>
        <source>The pressure</source>
        <translation>Der Druck</translation>
    </message>
</context>
<context>
    <name>holecard::ProfileFeature</name>
    <message>
        <source>My &amp;Page</source>
        <translation>&amp;Meine Seite</translation>
    </message>
</context>
<context>
    <name>holecard::ProfileScreen</name>
    <message>
        <source>My Page</source>
        <translation>Meine Seite</translation>
    </message>
    <message>
        <source>Take Me There</source>
        <translation>Los geht’s</translation>
    </message>
    <message>
        <source>Your next step</source>
        <translation>Dein nächster Schritt</translation>
    </message>
    <message>
        <source>Right in a row</source>
        <translation>Richtig in Folge</translation>
    </message>
    <message>
        <source>Best test</source>
        <translation>Bester Test</translation>
    </message>
    <message>
        <source>Best Daily Shoe</source>
        <translation>Bester Tag</translation>
    </message>
    <message>
        <source>Lessons done</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>Tour stars</source>
        <translation>Tour-Sterne</translation>
    </message>
    <message>
        <source>Quickest deck</source>
        <translation>Deck-Bestzeit</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Rounds still to read: %L1</source>
        <translation>Noch zu lesende Runden: %L1</translation>
    </message>
    <message>
        <source>Mastery</source>
        <translation>Können</translation>
    </message>
</context>
<context>
    <name>holecard::ProgressScreen</name>
    <message>
        <source>My Progress</source>
        <translation>Mein Fortschritt</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Übung</translation>
    </message>
    <message>
        <source>Right answers in each set, in percent</source>
        <translation>Richtige Antworten pro Serie, in Prozent</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>Serie %1</translation>
    </message>
    <message>
        <source>Seconds for each set</source>
        <translation>Sekunden pro Serie</translation>
    </message>
    <message>
        <source>Sets finished</source>
        <translation>Fertige Serien</translation>
    </message>
    <message>
        <source>The last set</source>
        <translation>Letzte Serie</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>Bestwert</translation>
    </message>
    <message>
        <source>Misses to review</source>
        <translation>Offene Fehler</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>in %1 seconds</source>
        <translation>in %1 Sekunden</translation>
    </message>
    <message>
        <source>Finish two sets of this drill, and your progress will be plotted here.</source>
        <translation>Beende zwei Serien dieser Übung, dann siehst du hier deinen Fortschritt.</translation>
    </message>
</context>
<context>
    <name>holecard::RampSheet</name>
    <message>
        <source>My Bet Ramp</source>
        <translation>Meine Staffel</translation>
    </message>
    <message>
        <source>%1, from</source>
        <translation>%1 ab</translation>
    </message>
    <message>
        <source>Bet, in units</source>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>Bet, in chips</source>
        <translation>Jetons hier</translation>
    </message>
    <message>
        <source>Each bet applies from its count until the next row. Bet 0 to sit out.</source>
        <translation>Jeder Einsatz gilt bis zur nächsten Stufe. Bei Einsatz 0 setzt du aus.</translation>
    </message>
    <message>
        <source>The table&apos;s minimum</source>
        <translation>Tischminimum</translation>
    </message>
    <message>
        <source>One unit</source>
        <translation>Eine Einheit</translation>
    </message>
    <message>
        <source>In one line</source>
        <translation>In einer Zeile</translation>
    </message>
    <message>
        <source>Add a Step</source>
        <translation>Neue Stufe</translation>
    </message>
    <message>
        <source>Remove the Last</source>
        <translation>Letzte entfernen</translation>
    </message>
    <message>
        <source>Lower counts</source>
        <translation>Ganz unten</translation>
    </message>
    <message>
        <source>Sit out</source>
        <translation>Aussetzen</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>Hände</translation>
    </message>
</context>
<context>
    <name>holecard::ReplayScreen</name>
    <message>
        <source>Round %L1</source>
        <translation>Runde %L1</translation>
    </message>
    <message>
        <source>From the Start</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>Next Move</source>
        <translation>Nächster Zug</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a player, and their move</comment>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>holecard::ReportPage</name>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Graded against</source>
        <translation>Bewertet nach</translation>
    </message>
    <message>
        <source>Rounds still to grade: %L1</source>
        <translation>Noch zu bewertende Runden: %L1</translation>
    </message>
</context>
<context>
    <name>holecard::ReportScreen</name>
    <message>
        <source>Practice Reports</source>
        <translation>Trainingsberichte</translation>
    </message>
    <message>
        <source>New Practice…</source>
        <translation>Neues Training…</translation>
    </message>
    <message>
        <source>Play a round of Casino Practice, and its report will be here.</source>
        <translation>Spiele eine Runde Casino-Training, dann steht hier der Bericht.</translation>
    </message>
    <message>
        <source>Practice</source>
        <comment>one sitting</comment>
        <translation>Training</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Richtig</translation>
    </message>
    <message>
        <source>Without errors</source>
        <translation>Perfektes Spiel</translation>
    </message>
    <message>
        <source>Your errors</source>
        <translation>Deine Fehler</translation>
    </message>
    <message>
        <source>With errors</source>
        <translation>Was bleibt</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Count</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>By Skill</source>
        <translation>Bereiche</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>Trend</translation>
    </message>
    <message>
        <source>Deal It Again</source>
        <translation>Erneut geben</translation>
    </message>
    <message>
        <source>Practice %1</source>
        <translation>Training %1</translation>
    </message>
    <message>
        <source>Cost of errors in an hour, by practice</source>
        <translation>Fehlerkosten pro Stunde, je Training</translation>
    </message>
    <message>
        <source>Right, in percent</source>
        <translation>Richtig, in Prozent</translation>
    </message>
    <message>
        <source>Rounds: %1</source>
        <translation>Runden: %1</translation>
    </message>
    <message>
        <source>chips an hour</source>
        <translation>Jetons pro Stunde</translation>
    </message>
    <message>
        <source>Working out what your plan earns…</source>
        <translation>Der Ertrag deines Plans wird berechnet…</translation>
    </message>
    <message>
        <source>Running / true</source>
        <translation>Running / True</translation>
    </message>
    <message>
        <source>After your second practice, the trend will be plotted here.</source>
        <translation>Nach deinem zweiten Training siehst du hier den Verlauf.</translation>
    </message>
</context>
<context>
    <name>holecard::RestoreSheet</name>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>A backup replaces the game in play, everyone&apos;s chips, the history and the settings. What it replaces is kept as a backup of its own, beside the saved game.</source>
        <translation>Eine Sicherung ersetzt das laufende Spiel, alle Jetons, den Verlauf und die Einstellungen. Das Ersetzte bleibt als eigene Sicherung neben dem Spielstand erhalten.</translation>
    </message>
    <message>
        <source>Choose Backup…</source>
        <translation>Sicherung wählen…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>holecard::RetryScreen</name>
    <message>
        <source>Round %L1 Again</source>
        <translation>Runde %L1 noch einmal</translation>
    </message>
    <message>
        <source>Last time: %1. No chips are at stake now.</source>
        <translation>Zuletzt: „%1“. Jetzt geht es nicht um Jetons.</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Nochmal</translation>
    </message>
</context>
<context>
    <name>holecard::RoundList</name>
    <message>
        <source>Dealer</source>
        <translation>Dealer</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Runde %L1</translation>
    </message>
</context>
<context>
    <name>holecard::RoundsPage</name>
    <message>
        <source>No round has been played yet.</source>
        <translation>Es wurde noch keine Runde gespielt.</translation>
    </message>
    <message>
        <source>Go to round</source>
        <translation>Gehe zu Runde</translation>
    </message>
    <message>
        <source>Replay on the Felt</source>
        <translation>Am Tisch abspielen</translation>
    </message>
    <message>
        <source>of %L1</source>
        <translation>von %L1</translation>
    </message>
    <message>
        <source>Past rounds</source>
        <translation>Frühere Runden</translation>
    </message>
</context>
<context>
    <name>holecard::RuleEditor</name>
    <message>
        <source>House Rules</source>
        <translation>Hausregeln</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Merken</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Rule files (*.json);;All files (*)</source>
        <translation>Regeldateien (*.json);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Import…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Export…</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Hausregeln</translation>
    </message>
    <message>
        <source>Play These Rules</source>
        <translation>Damit spielen</translation>
    </message>
    <message>
        <source>A change waits for the end of this round, and opens a new shoe.</source>
        <translation>Eine Änderung gilt nach dieser Runde und bringt einen neuen Schlitten.</translation>
    </message>
    <message>
        <source>A change opens a new shoe. Everyone keeps their chips.</source>
        <translation>Eine Änderung bringt einen neuen Schlitten. Alle behalten ihre Jetons.</translation>
    </message>
    <message>
        <source>An unlimited bank drops the match.</source>
        <translation>Eine unbegrenzte Bank beendet das Match.</translation>
    </message>
    <message>
        <source>Loaded %1. You can keep it or play it.</source>
        <translation>%1 ist eingelesen. Wähle „Merken“ oder spiele damit.</translation>
    </message>
    <message>
        <source>The smallest bet must not be above the largest.</source>
        <translation>Das Minimum darf nicht über dem Maximum liegen.</translation>
    </message>
    <message>
        <source>Give the table a name first.</source>
        <translation>Gib dem Tisch zuerst einen Namen.</translation>
    </message>
    <message>
        <source>%1 is forgotten. Keep brings it back.</source>
        <translation>%1 ist gelöscht. „Merken“ holt den Tisch zurück.</translation>
    </message>
    <message>
        <source>A name, to keep these rules in the lobby</source>
        <translation>Ein Name für diese Regeln in der Lobby</translation>
    </message>
    <message>
        <source>Shorthand</source>
        <translation>Kurzform</translation>
    </message>
    <message>
        <source>%1 is in the lobby.</source>
        <translation>%1 steht in der Lobby.</translation>
    </message>
</context>
<context>
    <name>holecard::RuleForm</name>
    <message>
        <source>Side bets</source>
        <translation>Nebenwetten</translation>
    </message>
    <message>
        <source>Not offered</source>
        <translation>Nicht angeboten</translation>
    </message>
</context>
<context>
    <name>holecard::SavedRuns</name>
    <message>
        <source>Run</source>
        <comment>a simulation</comment>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Per hour</source>
        <translation>Pro Stunde</translation>
    </message>
    <message>
        <source>SCORE</source>
        <translation>SCORE</translation>
    </message>
    <message>
        <source>Ruin</source>
        <translation>Ruin</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Save This Run</source>
        <translation>Lauf speichern</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>Dieser Lauf</translation>
    </message>
</context>
<context>
    <name>holecard::ScopedPage</name>
    <message>
        <source>This Game</source>
        <translation>Dieses Spiel</translation>
    </message>
    <message>
        <source>All Time</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>There is no round to count yet.</source>
        <translation>Es gibt noch keine Runde auszuwerten.</translation>
    </message>
    <message>
        <source>All time leaves out practice games.</source>
        <translation>„Gesamt“ lässt Übungsspiele aus.</translation>
    </message>
</context>
<context>
    <name>holecard::ScoreSheet</name>
    <message>
        <source>%1: %2.</source>
        <comment>a figure&apos;s name, and the figure</comment>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>To look over</source>
        <translation>Zum Nachlesen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Copy the Result</source>
        <translation>Ergebnis kopieren</translation>
    </message>
    <message>
        <source>Copied. It gives no card away.</source>
        <translation>Kopiert. Es verrät keine Karte.</translation>
    </message>
</context>
<context>
    <name>holecard::Screen</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>As Text</source>
        <translation>Als Text</translation>
    </message>
    <message>
        <source>There is no chart or plot on show.</source>
        <translation>Es ist keine Tabelle und kein Diagramm zu sehen.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Gespeichert als %1.</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>Es wurde nichts gespeichert.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>%1 lässt sich nicht schreiben: %2.</translation>
    </message>
</context>
<context>
    <name>holecard::SeatingEditor</name>
    <message>
        <source>Add a Player</source>
        <translation>Neuer Spieler</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Chips</source>
        <translation>Jetons</translation>
    </message>
    <message>
        <source>Buy more</source>
        <translation>Aufstocken</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>Plätze</translation>
    </message>
    <message>
        <source>Played by</source>
        <translation>Gespielt von</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Gehen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Mensch</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Computer</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Spieler %1</translation>
    </message>
    <message>
        <source>%1 cannot buy %2. It must be a number that keeps the bankroll within %3.</source>
        <translation>%1 kann nicht um %2 aufstocken. Es muss eine Zahl sein, mit der das Guthaben höchstens %3 beträgt.</translation>
    </message>
</context>
<context>
    <name>holecard::SessionSummary</name>
    <message>
        <source>Close the summary</source>
        <translation>Übersicht schließen</translation>
    </message>
    <message>
        <source>That game came to %1: house edge %2, mistakes %3, luck %4.</source>
        <translation>Dieses Spiel ergab %1: Hausvorteil %2, Fehler %3, Glück %4.</translation>
    </message>
    <message>
        <source>See the Mistakes</source>
        <translation>Fehler ansehen</translation>
    </message>
    <message>
        <source>The Last Game</source>
        <translation>Das letzte Spiel</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>House edge</source>
        <translation>Hausvorteil</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Glück</translation>
    </message>
    <message>
        <source>%1: you chose %2, and the chart says %3. That costs %4 on average.</source>
        <translation>%1: Du hast „%2“ gewählt, die Tabelle sagt „%3“. Das kostet im Schnitt %4.</translation>
    </message>
    <message>
        <source>Insurance</source>
        <translation>Versicherung</translation>
    </message>
    <message>
        <source>Play Them Again</source>
        <translation>Erneut spielen</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Bad luck now does not mean good luck later. You can control only the mistakes.</source>
        <translation>Das Glück kommt und geht und schuldet dir nichts. Nur die Fehler hast du in der Hand.</translation>
    </message>
    <message>
        <source>Side bets make up the other %1.</source>
        <translation>Die übrigen %1 entfallen auf Nebenwetten.</translation>
    </message>
    <message>
        <source>Side bets</source>
        <translation>Nebenwetten</translation>
    </message>
</context>
<context>
    <name>holecard::SettingsFeature</name>
    <message>
        <source>&amp;Mute</source>
        <translation>St&amp;umm</translation>
    </message>
    <message>
        <source>Settin&amp;gs…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
</context>
<context>
    <name>holecard::SettingsScreen</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>Der Tisch</translation>
    </message>
    <message>
        <source>Easier to see</source>
        <translation>Besser sehen</translation>
    </message>
    <message>
        <source>Four-colour deck</source>
        <translation>Vierfarbiges Deck</translation>
    </message>
    <message>
        <source>Large-index deck</source>
        <translation>Große Kartenwerte</translation>
    </message>
    <message>
        <source>High-contrast table</source>
        <translation>Hoher Kontrast</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Weniger Bewegung</translation>
    </message>
    <message>
        <source>Language and sound</source>
        <translation>Sprache und Ton</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Systemsprache</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>The table&apos;s own</source>
        <translation>Je nach Tisch</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Burgundy</source>
        <translation>Weinrot</translation>
    </message>
    <message>
        <source>Plum</source>
        <translation>Pflaume</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>Schiefer</translation>
    </message>
    <message>
        <source>Felt</source>
        <translation>Tuch</translation>
    </message>
    <message>
        <source>Crimson</source>
        <translation>Karminrot</translation>
    </message>
    <message>
        <source>Navy</source>
        <translation>Marine</translation>
    </message>
    <message>
        <source>Emerald</source>
        <translation>Smaragd</translation>
    </message>
    <message>
        <source>Onyx</source>
        <translation>Onyx</translation>
    </message>
    <message>
        <source>Card back</source>
        <translation>Rückseite</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Lautstärke</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Stumm</translation>
    </message>
</context>
<context>
    <name>holecard::SetupFeature</name>
    <message>
        <source>&amp;New Game…</source>
        <translation>&amp;Neues Spiel…</translation>
    </message>
    <message>
        <source>&amp;Players and Chips…</source>
        <translation>Spieler und &amp;Jetons…</translation>
    </message>
    <message>
        <source>&amp;Computers in Empty Seats</source>
        <translation>&amp;Computer auf freie Plätze</translation>
    </message>
    <message>
        <source>&amp;End Match</source>
        <translation>&amp;Match beenden</translation>
    </message>
    <message>
        <source>&amp;House Rules…</source>
        <translation>&amp;Hausregeln…</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>Play with Fr&amp;iends…</source>
        <translation>Mit &amp;Freunden spielen…</translation>
    </message>
</context>
<context>
    <name>holecard::ShoesPage</name>
    <message>
        <source>Once a shoe has been played to its shuffle, you can see all its cards here.</source>
        <translation>Sobald ein Schlitten bis zum Mischen gespielt ist, siehst du hier alle seine Karten.</translation>
    </message>
    <message>
        <source>Shoe</source>
        <translation>Schlitten</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Früher</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>of %L1</source>
        <translation>von %L1</translation>
    </message>
    <message>
        <source>Its cards, in the order that they were dealt</source>
        <translation>Seine Karten, wie sie gegeben wurden</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Runde %L1</translation>
    </message>
    <message>
        <source>Never dealt</source>
        <translation>Nie gegeben</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a part of a shoe, and its cards</comment>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>holecard::SideBetEditor</name>
    <message>
        <source>to 1</source>
        <comment>after a number, as odds</comment>
        <translation>zu 1</translation>
    </message>
    <message>
        <source>%1, %2: %3 is not odds from 0 to %L4, with one decimal at most.</source>
        <comment>a side bet and its line</comment>
        <translation>%1, %2: %3 ist keine Quote von 0 bis %L4 mit höchstens einer Nachkommastelle.</translation>
    </message>
</context>
<context>
    <name>holecard::SideBetsSheet</name>
    <message>
        <source>Side Bets</source>
        <translation>Nebenwetten</translation>
    </message>
    <message>
        <source>Each wins or loses apart from your hand, and stays down until you change it.</source>
        <translation>Jede gewinnt oder verliert für sich und bleibt liegen, bis du sie änderst.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Side bet on %1</source>
        <translation>Nebenwette auf %1</translation>
    </message>
    <message>
        <source>Bet</source>
        <translation>Einsatz</translation>
    </message>
</context>
<context>
    <name>holecard::SimulatorForm</name>
    <message>
        <source>Table</source>
        <translation>Tisch</translation>
    </message>
    <message>
        <source>Shuffled after</source>
        <translation>Mischen nach</translation>
    </message>
    <message>
        <source>Seats in play</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Count</translation>
    </message>
    <message>
        <source>Play by</source>
        <translation>Spielweise</translation>
    </message>
    <message>
        <source>My index plays</source>
        <translation>Meine Indexzüge</translation>
    </message>
    <message>
        <source>Basic strategy</source>
        <translation>Basisstrategie</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>10 million</source>
        <translation>10 Millionen</translation>
    </message>
    <message>
        <source>100 million</source>
        <translation>100 Millionen</translation>
    </message>
    <message>
        <source>1,000 million</source>
        <translation>1 Milliarde</translation>
    </message>
    <message>
        <source>Bets</source>
        <translation>Einsätze</translation>
    </message>
    <message>
        <source>The best for a spread</source>
        <translation>Beste für eine Spanne</translation>
    </message>
    <message>
        <source>My ramp</source>
        <translation>Meine Staffel</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Immer gleich</translation>
    </message>
    <message>
        <source>Spread, 1 to</source>
        <translation>Spanne, 1 bis</translation>
    </message>
    <message>
        <source>One unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Bankroll</source>
        <translation>Bankroll</translation>
    </message>
    <message>
        <source>Rounds an hour</source>
        <translation>Runden/Stunde</translation>
    </message>
    <message>
        <source>Each round</source>
        <translation>Jeder Runde</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Entry</source>
        <comment>back-counting</comment>
        <translation>Einstieg</translation>
    </message>
    <message>
        <source>Trip</source>
        <translation>Reise</translation>
    </message>
    <message>
        <source>1 million</source>
        <translation>1 Million</translation>
    </message>
    <message>
        <source>Fraction of Kelly</source>
        <translation>Nach Kelly-Anteil</translation>
    </message>
    <message>
        <source>By risk of ruin</source>
        <translation>Nach Ruinrisiko</translation>
    </message>
    <message>
        <source>Kelly fraction</source>
        <translation>Kelly-Anteil</translation>
    </message>
    <message>
        <source>Risk of ruin</source>
        <translation>Ruinrisiko</translation>
    </message>
    <message>
        <source>Two hands from</source>
        <translation>Zwei Hände ab</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>A back-counter watches until the count is good, and gets up when it falls. The first three fields are counts. Empty one to turn it off.</source>
        <translation>Ein Back-Counter sieht zu, bis der Count gut ist, und geht, wenn er fällt. Die ersten drei Werte sind Counts. Leere ein Feld, um es abzuschalten.</translation>
    </message>
    <message>
        <source>Sit down from</source>
        <translation>Einstieg ab</translation>
    </message>
    <message>
        <source>The first round</source>
        <translation>Erster Runde</translation>
    </message>
    <message>
        <source>Get up below</source>
        <translation>Ausstieg unter</translation>
    </message>
    <message>
        <source>The same count</source>
        <translation>Einstiegs-Count</translation>
    </message>
    <message>
        <source>New shoe below</source>
        <translation>Wechsel unter</translation>
    </message>
    <message>
        <source>Rounds lost</source>
        <translation>Kostet Runden</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>Stunden</translation>
    </message>
    <message>
        <source>No trip</source>
        <translation>Keine Reise</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Geld</translation>
    </message>
    <message>
        <source>The bankroll</source>
        <translation>Die Bankroll</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no goal</comment>
        <translation>Keins</translation>
    </message>
    <message>
        <source>The figures then begin with the risk of losing that money on the trip, and the chance of gaining the goal first.</source>
        <translation>Die Zahlen beginnen dann mit dem Risiko, dieses Geld auf der Reise zu verlieren, und der Chance, vorher das Ziel zu erreichen.</translation>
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
        <translation>Jetons ± Standardfehler</translation>
    </message>
    <message>
        <source>Frequency and edge by count</source>
        <translation>Häufigkeit und Vorteil nach Count</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>By Count</source>
        <translation>Je Count</translation>
    </message>
    <message>
        <source>Bankroll</source>
        <translation>Bankroll</translation>
    </message>
    <message>
        <source>Bets: %1</source>
        <translation>Einsätze: %1</translation>
    </message>
    <message>
        <source>This earns %1 chips an hour on average, with swings of %2 either way. It needs a bankroll of %3 to keep the risk of ruin to %4.</source>
        <translation>Das bringt im Schnitt %1 Jetons pro Stunde und schwankt um ±%2. Für ein Ruinrisiko von höchstens %4 braucht es eine Bankroll von %3.</translation>
    </message>
    <message>
        <source>This ramp never gets to bet.</source>
        <translation>Diese Staffel kommt nie zum Setzen.</translation>
    </message>
    <message>
        <source>This loses %1 chips an hour on average, with swings of %2 either way. No bankroll lasts for ever.</source>
        <translation>Das verliert im Schnitt %1 Jetons pro Stunde und schwankt um ±%2. Keine Bankroll hält ewig.</translation>
    </message>
    <message>
        <source>%1 of players are below</source>
        <comment>a bankroll follows</comment>
        <translation>%1 der Spieler liegen unter</translation>
    </message>
    <message>
        <source>Bankroll by hours played: the median, the middle 50% and the middle 90%</source>
        <translation>Nach Spielstunden: Median, mittlere Hälfte und neun Zehntel der Spieler</translation>
    </message>
    <message>
        <source>Hour %1</source>
        <translation>Stunde %1</translation>
    </message>
    <message>
        <source>Gain in an hour</source>
        <translation>Gewinn/Stunde</translation>
    </message>
    <message>
        <source>Swing in an hour</source>
        <translation>Streuung/Stunde</translation>
    </message>
    <message>
        <source>Bankroll needed</source>
        <translation>Nötige Bankroll</translation>
    </message>
    <message>
        <source>Penetration</source>
        <translation>Je Tiefe</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>SCORE by the percentage of the shoe that is dealt</source>
        <translation>SCORE nach gespieltem Anteil des Schlittens, in Prozent</translation>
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
        <translation>Simulator</translation>
    </message>
    <message>
        <source>Rounds played</source>
        <translation>Gespielte Runden</translation>
    </message>
    <message>
        <source>Make This My Ramp</source>
        <translation>Als meine Staffel</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Shuffling…</source>
        <translation>Mischen…</translation>
    </message>
    <message>
        <source>What does this way of playing earn, and what bankroll does it need?
Press Run to find out.</source>
        <translation>Was bringt diese Spielweise, und welche Bankroll braucht sie?
Drücke „Start“, um es zu erfahren.</translation>
    </message>
    <message>
        <source>You now count by %1, with this ramp.</source>
        <translation>Du zählst jetzt nach %1, mit dieser Staffel.</translation>
    </message>
    <message>
        <source>Press Run to play this game at each penetration.</source>
        <translation>Drücke „Start“, um dieses Spiel in jeder Tiefe zu spielen.</translation>
    </message>
    <message>
        <source>Infinite decks have no penetration.</source>
        <translation>Unendliche Decks haben keine Tiefe.</translation>
    </message>
    <message>
        <source>A ramp uses one count for both sitting down and getting up, so it sits out below %1.</source>
        <translation>Eine Staffel hat nur einen Count für Ein- und Ausstieg, darum setzt sie unter %1 aus.</translation>
    </message>
</context>
<context>
    <name>holecard::SkillBars</name>
    <message>
        <source>By Skill</source>
        <translation>Bereiche</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1. Right: %2. Cost in an hour: %3.</source>
        <translation>%1. Richtig: %2. Kosten pro Stunde: %3.</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Richtig</translation>
    </message>
    <message>
        <source>Cost in an hour</source>
        <translation>Kosten pro Stunde</translation>
    </message>
</context>
<context>
    <name>holecard::StandingsPanel</name>
    <message>
        <source>Out of chips</source>
        <translation>Keine Jetons</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Rangliste</translation>
    </message>
    <message>
        <source>Place %1: %2, %3</source>
        <translation>Platz %1: %2, %3</translation>
    </message>
    <message>
        <source>Has the button</source>
        <translation>Hat den Button</translation>
    </message>
    <message>
        <source>With %1 at stake</source>
        <translation>Davon %1 gesetzt</translation>
    </message>
</context>
<context>
    <name>holecard::StatisticsPage</name>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Hands won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Pushed</source>
        <translation>Patt</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Blackjacks</source>
        <translation>Blackjacks</translation>
    </message>
    <message>
        <source>Net</source>
        <translation>Saldo</translation>
    </message>
    <message>
        <source>%1: bankroll after each round</source>
        <translation>%1: Guthaben nach jeder Runde</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>All time leaves out practice games.</source>
        <translation>„Gesamt“ lässt Übungsspiele aus.</translation>
    </message>
</context>
<context>
    <name>holecard::StatusStrip</name>
    <message>
        <source>%1: %2</source>
        <comment>a player, and their record</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a player, and what they are asked</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The new rules start after this round.</source>
        <translation>Die neuen Regeln gelten nach dieser Runde.</translation>
    </message>
    <message>
        <source>Play again?</source>
        <translation>Noch einmal?</translation>
    </message>
    <message>
        <source>Play again, or get more chips from the Game menu.</source>
        <translation>Spiel noch einmal oder hol Jetons im Menü „Spiel“.</translation>
    </message>
    <message>
        <source>Hand %1 of %2. %3</source>
        <translation>Hand %1 von %2. %3</translation>
    </message>
    <message>
        <source>Press Deal to play.</source>
        <translation>Drücke „Geben“, um zu spielen.</translation>
    </message>
    <message>
        <source>Too few chips to bet. The Game menu has more.</source>
        <translation>Zu wenige Jetons. Mehr gibt es im Menü „Spiel“.</translation>
    </message>
    <message>
        <source>Set the bet, pick another circle, or deal.</source>
        <translation>Setze, wähle einen anderen Kreis oder lass geben.</translation>
    </message>
    <message>
        <source>Set your bet, then deal.</source>
        <translation>Erst setzen, dann „Geben“.</translation>
    </message>
    <message>
        <source>Set your bet, and place it.</source>
        <translation>Wähle deinen Einsatz und setze ihn.</translation>
    </message>
    <message>
        <source>%1 last round. Set your bet.</source>
        <comment>side bets and their gain</comment>
        <translation>Letzte Runde: %1. Wähle deinen Einsatz.</translation>
    </message>
</context>
<context>
    <name>holecard::Store</name>
    <message>
        <source>another copy of Holecard has taken the folder over</source>
        <translation>ein anderes Holecard hat den Ordner übernommen</translation>
    </message>
    <message>
        <source>the game that it would replace cannot be saved (%1)</source>
        <translation>das Spiel, das ersetzt würde, lässt sich nicht speichern (%1)</translation>
    </message>
    <message>
        <source>that file belongs to the game in play</source>
        <translation>diese Datei gehört zum laufenden Spiel</translation>
    </message>
    <message>
        <source>it is damaged, and could not be repaired (%1)</source>
        <translation>die Datei ist beschädigt und ließ sich nicht reparieren (%1)</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>die Datei ist beschädigt</translation>
    </message>
</context>
<context>
    <name>holecard::TableMenu</name>
    <message>
        <source>Casino tables</source>
        <translation>Casinotische</translation>
    </message>
    <message>
        <source>Home games</source>
        <translation>Private Runden</translation>
    </message>
    <message>
        <source>Your tables</source>
        <translation>Deine Tische</translation>
    </message>
    <message>
        <source>More games</source>
        <translation>Mehr Spiele</translation>
    </message>
</context>
<context>
    <name>holecard::TableScreen</name>
    <message>
        <source>Lobby</source>
        <translation>Lobby</translation>
    </message>
    <message>
        <source>Other tables, drills and your history</source>
        <translation>Andere Tische, Übungen und dein Verlauf</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>The best play for every hand</source>
        <translation>Der beste Zug für jede Hand</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Chancen</translation>
    </message>
    <message>
        <source>What each play is worth just now</source>
        <translation>Was jeder Zug gerade wert ist</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>New to blackjack? Learn it by playing.</source>
        <translation>Neu beim Blackjack? Lerne es im Spiel.</translation>
    </message>
    <message>
        <source>Hide the Learn button. The course stays in the lobby.</source>
        <translation>Blendet „Lernen“ aus. Der Kurs bleibt in der Lobby.</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>Jetzt nicht</translation>
    </message>
    <message>
        <source>Side Bets</source>
        <translation>Nebenwetten</translation>
    </message>
    <message>
        <source>Every side bet, with what it pays and costs. Key: %1</source>
        <translation>Jede Nebenwette, was sie zahlt und was sie kostet. Taste: %1</translation>
    </message>
    <message>
        <source>Add chips to %1.</source>
        <translation>Setze Jetons auf %1.</translation>
    </message>
</context>
<context>
    <name>holecard::TableTrainer</name>
    <message>
        <source>Infinite decks
have no count</source>
        <translation>Unendliche Decks:
kein Count</translation>
    </message>
    <message>
        <source>Bets by the ramp: %1 of %2.</source>
        <translation>Einsätze nach Staffel: %1 von %2.</translation>
    </message>
</context>
<context>
    <name>holecard::TextSheet</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>holecard::TicTacToeFeature</name>
    <message>
        <source>&amp;Tic-Tac-Toe</source>
        <translation>&amp;Tic-Tac-Toe</translation>
    </message>
</context>
<context>
    <name>holecard::TicTacToeScreen</name>
    <message>
        <source>Tic-Tac-Toe</source>
        <translation>Tic-Tac-Toe</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>Perfekt</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Computer</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Only Classic can be beaten.</source>
        <translation>Nur „Klassisch“ ist schlagbar.</translation>
    </message>
    <message>
        <source>Who starts</source>
        <translation>Wer beginnt</translation>
    </message>
    <message>
        <source>Take turns to mark a free cell. The first with three in a row, a column or a diagonal wins. X moves first. Click a cell, or press its number.</source>
        <translation>Markiert abwechselnd ein freies Feld. Wer zuerst drei in einer Zeile, Spalte oder Diagonale hat, gewinnt. X beginnt. Klicke auf ein Feld oder drücke seine Zahl.</translation>
    </message>
    <message>
        <source>That cell is taken.</source>
        <translation>Dieses Feld ist besetzt.</translation>
    </message>
    <message>
        <source>The computer takes cell %1.</source>
        <translation>Der Computer nimmt Feld %1.</translation>
    </message>
    <message>
        <source>You win.
Another game?</source>
        <translation>Du gewinnst.
Noch ein Spiel?</translation>
    </message>
    <message>
        <source>The computer wins.
Another game?</source>
        <translation>Der Computer gewinnt.
Noch ein Spiel?</translation>
    </message>
    <message>
        <source>A draw.
Another game?</source>
        <translation>Unentschieden.
Noch ein Spiel?</translation>
    </message>
    <message>
        <source>The computer&apos;s move.</source>
        <translation>Der Computer ist dran.</translation>
    </message>
    <message>
        <source>Your move, as X.</source>
        <translation>Du bist dran, als X.</translation>
    </message>
    <message>
        <source>Your move, as O.</source>
        <translation>Du bist dran, als O.</translation>
    </message>
</context>
<context>
    <name>holecard::Tile</name>
    <message>
        <source>Stars: %1 of %2</source>
        <translation>Sterne: %1 von %2</translation>
    </message>
</context>
<context>
    <name>holecard::TourScreen</name>
    <message>
        <source>Your opponents</source>
        <translation>Deine Gegner</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>an opponent, and their habit</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Tour</source>
        <translation>Tour</translation>
    </message>
    <message>
        <source>Rounds: %1</source>
        <translation>Runden: %1</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Stars: %1 of %2</source>
        <translation>Sterne: %1 von %2</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>More Games</source>
        <translation>Mehr Spiele</translation>
    </message>
    <message>
        <source>Tournaments with chips of their own. Each has a star for placing, one for winning, and one for making no mistake.</source>
        <translation>Gespielt wird mit Turnierjetons. Je einen Stern gibt es für Platzierung, Sieg und fehlerfreies Spiel.</translation>
    </message>
</context>
<context>
    <name>holecard::TrainFeature</name>
    <message>
        <source>Drills</source>
        <translation>Übungen</translation>
    </message>
    <message>
        <source>My &amp;Progress</source>
        <translation>Mein &amp;Fortschritt</translation>
    </message>
    <message>
        <source>&amp;Train</source>
        <translation>Ü&amp;ben</translation>
    </message>
</context>
<context>
    <name>holecard::TrainScreen</name>
    <message>
        <source>Hit, stand or double, where no ace counts 11. Start here.</source>
        <translation>Karte, Stehen oder Doppeln, wenn kein Ass 11 zählt. Beginne hier.</translation>
    </message>
    <message>
        <source>An ace counts 11, so one more card cannot bust you.</source>
        <translation>Ein Ass zählt 11, also bringt dich keine Karte über 21.</translation>
    </message>
    <message>
        <source>Which pairs to split, and against which cards.</source>
        <translation>Welche Paare du teilst, und gegen welche Karten.</translation>
    </message>
    <message>
        <source>Keep the running count through a deck, against the clock.</source>
        <translation>Halte den Running Count durch ein Deck, gegen die Uhr.</translation>
    </message>
    <message>
        <source>Estimate the decks left, and work out the true count.</source>
        <translation>Schätze die Restdecks und rechne in den True Count um.</translation>
    </message>
    <message>
        <source>The hands where the count changes the best play.</source>
        <translation>Die Hände, bei denen der Count den besten Zug ändert.</translation>
    </message>
    <message>
        <source>No set finished yet</source>
        <translation>Noch keine Serie beendet</translation>
    </message>
    <message>
        <source>Last time: %1 of %2, in %3 s.</source>
        <translation>Zuletzt: %1 von %2, in %3 s.</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Üben</translation>
    </message>
</context>
<context>
    <name>holecard::TrainingSheet</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Speichern</translation>
    </message>
</context>
<context>
    <name>holecard::TrayScreen</name>
    <message>
        <source>The discard tray</source>
        <translation>Die Ablage</translation>
    </message>
    <message>
        <source>Cards in it: %1</source>
        <translation>Karten darin: %1</translation>
    </message>
    <message>
        <source>These are the discards. Decks in all: %1. Estimate to the nearest %2.</source>
        <translation>Das ist die Ablage. Decks insgesamt: %1. Schätze in Schritten von %2.</translation>
    </message>
    <message>
        <source>How many decks are left to play?</source>
        <translation>Wie viele Decks sind noch zu spielen?</translation>
    </message>
    <message>
        <source>Decks left: %1 − %2 = %3.</source>
        <translation>Restdecks: %1 − %2 = %3.</translation>
    </message>
    <message>
        <source>Right. %1</source>
        <translation>Richtig. %1</translation>
    </message>
    <message>
        <source>No. %1</source>
        <translation>Nein. %1</translation>
    </message>
    <message>
        <source>The running count is %1. What is the true count?</source>
        <translation>Der Running Count ist %1. Wie hoch ist der True Count?</translation>
    </message>
    <message>
        <source>This one will come back.</source>
        <translation>Diese Frage kommt wieder.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Cards in the tray: %1. Decks left: %2.</source>
        <translation>Karten in der Ablage: %1. Restdecks: %2.</translation>
    </message>
</context>
</TS>
