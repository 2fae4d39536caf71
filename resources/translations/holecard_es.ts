<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es_ES" sourcelanguage="en">
<context>
    <name>ActionWords</name>
    <message>
        <source>Hit</source>
        <translation>Pedir</translation>
    </message>
    <message>
        <source>Hitting</source>
        <translation>Pedir</translation>
    </message>
    <message>
        <source>Stand</source>
        <translation>Plantarse</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Plantarse</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Doblar</translation>
    </message>
    <message>
        <source>Doubling</source>
        <translation>Doblar</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Separar</translation>
    </message>
    <message>
        <source>Splitting</source>
        <translation>Separar</translation>
    </message>
    <message>
        <source>Surrender</source>
        <comment>action</comment>
        <translation>Rendirse</translation>
    </message>
    <message>
        <source>Surrendering</source>
        <translation>Rendirse</translation>
    </message>
    <message>
        <source>Insure</source>
        <translation>Asegurar</translation>
    </message>
    <message>
        <source>Insuring</source>
        <translation>Asegurar</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Rechazar</translation>
    </message>
    <message>
        <source>Declining</source>
        <translation>Rechazar</translation>
    </message>
    <message>
        <source>Swap</source>
        <comment>action</comment>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>Swapping</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>Keep</source>
        <comment>action: do not swap</comment>
        <translation>Mantener</translation>
    </message>
    <message>
        <source>Keeping</source>
        <translation>Mantener</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Repartir</translation>
    </message>
    <message>
        <source>Redouble</source>
        <translation>Redoblar</translation>
    </message>
    <message>
        <source>Rescue</source>
        <translation>Rescatar</translation>
    </message>
    <message>
        <source>Free Double</source>
        <translation>Doblar gratis</translation>
    </message>
    <message>
        <source>Free Split</source>
        <translation>Separar gratis</translation>
    </message>
    <message>
        <source>Play On</source>
        <translation>Seguir</translation>
    </message>
</context>
<context>
    <name>BackupFile</name>
    <message>
        <source>there is no game in it</source>
        <translation>no contiene ninguna partida</translation>
    </message>
</context>
<context>
    <name>Badges</name>
    <message>
        <source>First Steps</source>
        <translation>Primeros pasos</translation>
    </message>
    <message>
        <source>Finish a lesson.</source>
        <translation>Termina una lección.</translation>
    </message>
    <message>
        <source>Graduate</source>
        <translation>Diploma</translation>
    </message>
    <message>
        <source>Pass the course&apos;s test.</source>
        <translation>Aprueba el examen del curso.</translation>
    </message>
    <message>
        <source>Top of the Class</source>
        <translation>Sobresaliente</translation>
    </message>
    <message>
        <source>Play all 30 hands of the test right.</source>
        <translation>Juega bien las 30 manos del examen.</translation>
    </message>
    <message>
        <source>Hard Head</source>
        <translation>Cabeza dura</translation>
    </message>
    <message>
        <source>Make no mistake in a set of Hard Hands.</source>
        <translation>Completa sin errores una serie de Manos duras.</translation>
    </message>
    <message>
        <source>Soft Touch</source>
        <translation>Toque suave</translation>
    </message>
    <message>
        <source>Make no mistake in a set of Soft Hands.</source>
        <translation>Completa sin errores una serie de Manos blandas.</translation>
    </message>
    <message>
        <source>Matchmaker</source>
        <translation>Celestina</translation>
    </message>
    <message>
        <source>Make no mistake in a set of Pairs.</source>
        <translation>Completa sin errores una serie de Parejas.</translation>
    </message>
    <message>
        <source>By the Book</source>
        <translation>De manual</translation>
    </message>
    <message>
        <source>Make 50 right decisions in a row at the table.</source>
        <translation>Acierta 50 decisiones seguidas en la mesa.</translation>
    </message>
    <message>
        <source>Quick Count</source>
        <translation>Cuenta veloz</translation>
    </message>
    <message>
        <source>Count down a deck correctly in under 30 seconds.</source>
        <translation>Cuenta bien una baraja en menos de 30 segundos.</translation>
    </message>
    <message>
        <source>Perfect Day</source>
        <translation>Día perfecto</translation>
    </message>
    <message>
        <source>Play a Daily Shoe without a mistake.</source>
        <translation>Juega un Zapato del día sin errores.</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Victoria</translation>
    </message>
    <message>
        <source>Win a tournament of the Tour.</source>
        <translation>Gana un torneo de la Gira.</translation>
    </message>
    <message>
        <source>Clean Sweep</source>
        <translation>Pleno</translation>
    </message>
    <message>
        <source>Earn all three stars at one stop of the Tour.</source>
        <translation>Logra las tres estrellas en una etapa de la Gira.</translation>
    </message>
    <message>
        <source>Grand Tour</source>
        <translation>Gran gira</translation>
    </message>
    <message>
        <source>Natural</source>
        <translation>Natural</translation>
    </message>
    <message>
        <source>Be dealt a blackjack.</source>
        <translation>Recibe un blackjack.</translation>
    </message>
    <message>
        <source>Well Suited</source>
        <translation>A juego</translation>
    </message>
    <message>
        <source>Be dealt a blackjack in one suit.</source>
        <translation>Recibe un blackjack de un solo palo.</translation>
    </message>
    <message>
        <source>The Black Jack</source>
        <translation>La jota negra</translation>
    </message>
    <message>
        <source>Be dealt the ace and the jack of spades.</source>
        <translation>Recibe el as y la jota de picas.</translation>
    </message>
    <message>
        <source>Encore</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Be dealt a blackjack in two rounds running.</source>
        <translation>Recibe un blackjack en dos rondas seguidas.</translation>
    </message>
    <message>
        <source>Standoff</source>
        <translation>Tablas</translation>
    </message>
    <message>
        <source>Have a blackjack against the dealer&apos;s.</source>
        <translation>Ten un blackjack a la vez que el crupier.</translation>
    </message>
    <message>
        <source>Three Sevens</source>
        <translation>Tres sietes</translation>
    </message>
    <message>
        <source>Make 21 with three 7s.</source>
        <translation>Suma 21 con tres sietes.</translation>
    </message>
    <message>
        <source>Staircase</source>
        <translation>Escalera</translation>
    </message>
    <message>
        <source>Make 21 with a 6, a 7 and an 8.</source>
        <translation>Suma 21 con un 6, un 7 y un 8.</translation>
    </message>
    <message>
        <source>The Long Way</source>
        <translation>Camino largo</translation>
    </message>
    <message>
        <source>Make 21 with five cards or more.</source>
        <translation>Suma 21 con cinco cartas o más.</translation>
    </message>
    <message>
        <source>Handful</source>
        <translation>Mano llena</translation>
    </message>
    <message>
        <source>Hold six cards without a bust.</source>
        <translation>Reúne seis cartas sin pasarte.</translation>
    </message>
    <message>
        <source>Quartet</source>
        <translation>Cuarteto</translation>
    </message>
    <message>
        <source>Split to four hands.</source>
        <translation>Separa hasta tener cuatro manos.</translation>
    </message>
    <message>
        <source>Twins</source>
        <translation>Gemelos</translation>
    </message>
    <message>
        <source>Split aces, and draw a 10 to each.</source>
        <translation>Separa ases y recibe un 10 en cada uno.</translation>
    </message>
    <message>
        <source>Slow Collapse</source>
        <translation>Caída lenta</translation>
    </message>
    <message>
        <source>See the dealer bust with six cards or more.</source>
        <translation>Ve al crupier pasarse con seis cartas o más.</translation>
    </message>
    <message>
        <source>Win at ten stops of the Tour.</source>
        <translation>Gana en diez etapas de la Gira.</translation>
    </message>
</context>
<context>
    <name>BettingOptions</name>
    <message>
        <source>Give %1 or %2, but not both.</source>
        <translation>Indica %1 o %2, pero no ambos.</translation>
    </message>
    <message>
        <source>%1 needs %2.</source>
        <translation>%1 necesita %2.</translation>
    </message>
    <message>
        <source>--leave may not be above --enter.</source>
        <translation>--leave no puede ser mayor que --enter.</translation>
    </message>
    <message>
        <source>Bets by count: &quot;5,2:10,4:2x40&quot; bets 5, but 10 from a count of 2, and two hands of 40 from 4. A bet of 0 sits out. The default is a flat 1.</source>
        <translation>Apuestas según la cuenta: &quot;5,2:10,4:2x40&quot; apuesta 5, pero 10 desde una cuenta de 2, y dos manos de 40 desde 4. Con una apuesta de 0 no se juega. Por defecto, 1 fijo.</translation>
    </message>
    <message>
        <source>Have a ramp suggested between two bets, as in 1-12. It suits --bankroll, if that is given.</source>
        <translation>Sugiere una rampa entre dos apuestas, como 1-12. Se ajusta a --bankroll, si se indica.</translation>
    </message>
    <message>
        <source>Suggest a ramp that bets this fraction of the Kelly bet, as in 0.5.</source>
        <translation>Sugiere una rampa que apueste esta fracción de Kelly, como 0.5.</translation>
    </message>
    <message>
        <source>Have the ramp suggested that wins most at this risk of ruin, as in 5%.</source>
        <translation>Sugiere la rampa que más gana con este riesgo de ruina, como 5%.</translation>
    </message>
    <message>
        <source>A suggested ramp plays two hands from this count up.</source>
        <translation>La rampa sugerida juega dos manos a partir de esta cuenta.</translation>
    </message>
    <message>
        <source>Only watch until the count is this or more.</source>
        <translation>Solo mira hasta que la cuenta sea esta o mayor.</translation>
    </message>
    <message>
        <source>Get up, and watch again, when the count is below this.</source>
        <translation>Se levanta y vuelve a mirar cuando la cuenta baja de esta.</translation>
    </message>
    <message>
        <source>Leave for a fresh shoe when the count is below this.</source>
        <translation>Se va a un zapato nuevo cuando la cuenta baja de esta.</translation>
    </message>
    <message>
        <source>The rounds lost by leaving for a fresh shoe. The default is 5.</source>
        <translation>El tiempo que eso lleva, en rondas. Por defecto, 5.</translation>
    </message>
    <message>
        <source>Give the risk of ruin for this bankroll.</source>
        <translation>Da el riesgo de perder esta cantidad.</translation>
    </message>
    <message>
        <source>Give the risk of ruin on a trip of this many hours.</source>
        <translation>Da el riesgo de perderla en un viaje de tantas horas.</translation>
    </message>
    <message>
        <source>The money for that trip, if it is not the whole bankroll.</source>
        <translation>El dinero para ese viaje, si no es todo el capital.</translation>
    </message>
    <message>
        <source>Give the chance of gaining so much on that trip.</source>
        <translation>Da la probabilidad de ganar esta cantidad en ese viaje.</translation>
    </message>
    <message>
        <source>Rounds played in an hour. The default is 100.</source>
        <translation>Por defecto, 100.</translation>
    </message>
</context>
<context>
    <name>CardText</name>
    <message>
        <source>%1 is not a card. Give a rank (A, 2 to 9, T or 10, J, Q, K) and, if you like, a suit (s, h, d, c), as in &quot;5 A Td&quot;.</source>
        <translation>%1 no es una carta. Indica un valor (A, 2 a 9, T o 10, J, Q, K) y, si quieres, un palo (s, h, d, c), como en &quot;5 A Td&quot;.</translation>
    </message>
    <message>
        <source>%1 could be several cards of one rank, or two cards of which one is a spade. Give each card, as in &quot;8 8&quot; or &quot;2 8s&quot;.</source>
        <translation>%1 podría ser varias cartas del mismo valor, o dos cartas, una de ellas de picas. Indica cada carta, como en &quot;8 8&quot; o &quot;2 8s&quot;.</translation>
    </message>
</context>
<context>
    <name>Celebration</name>
    <message>
        <source>Blackjack!</source>
        <translation>¡Blackjack!</translation>
    </message>
</context>
<context>
    <name>ChartCommand</name>
    <message>
        <source>Index plays, the most valuable first:</source>
        <translation>Jugadas por índice, de más a menos valiosa:</translation>
    </message>
    <message>
        <source>Works out basic strategy for a table.</source>
        <translation>Calcula la estrategia básica de una mesa.</translation>
    </message>
</context>
<context>
    <name>ChartPainting</name>
    <message>
        <source>S2: stand when the count is 2 or more.</source>
        <translation>S2: plántate con una cuenta de 2 o más, y no por debajo.</translation>
    </message>
    <message>
        <source>Basic strategy: %1</source>
        <translation>Estrategia básica: %1</translation>
    </message>
    <message>
        <source>Of several plays in a cell, take the first that the count and the table allow.</source>
        <translation>Si una casilla tiene varias jugadas, haz la primera que permitan la cuenta y la mesa.</translation>
    </message>
</context>
<context>
    <name>ChartRuleWords</name>
    <message>
        <source>%1 or more</source>
        <translation>%1 o más</translation>
    </message>
    <message>
        <source>%1 or less</source>
        <translation>%1 o menos</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 o %2</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>soft %1</source>
        <translation>mano blanda de %1</translation>
    </message>
    <message>
        <source>a long hand of %1</source>
        <translation>mano larga de %1</translation>
    </message>
    <message>
        <source>an ace</source>
        <translation>un as</translation>
    </message>
    <message>
        <source>any card</source>
        <translation>cualquier carta</translation>
    </message>
    <message>
        <source>ace</source>
        <translation>as</translation>
    </message>
    <message>
        <source>the dealer&apos;s soft %1</source>
        <translation>un total blando de %1</translation>
    </message>
    <message>
        <source>the dealer&apos;s %1</source>
        <translation>un total de %1</translation>
    </message>
    <message>
        <source>Redouble %1 against %2</source>
        <translation>Redobla con %1 contra %2</translation>
    </message>
    <message>
        <source>Rescue %1 against %2</source>
        <translation>Rescata %1 contra %2</translation>
    </message>
    <message>
        <source>Play on with %1 against %2</source>
        <translation>Sigue con %1 contra %2</translation>
    </message>
    <message>
        <source>Hit %1 against %2</source>
        <translation>Pide con %1 contra %2</translation>
    </message>
    <message>
        <source>Double %1 against %2</source>
        <translation>Dobla con %1 contra %2</translation>
    </message>
    <message>
        <source>Split %1 against %2</source>
        <translation>Separa %1 contra %2</translation>
    </message>
    <message>
        <source>Surrender %1 against %2</source>
        <translation>Ríndete con %1 contra %2</translation>
    </message>
    <message>
        <source>Stand on %1 against %2</source>
        <translation>Plántate con %1 contra %2</translation>
    </message>
    <message>
        <source>%1 when you cannot double</source>
        <translation>%1 si no puedes doblar</translation>
    </message>
    <message>
        <source>%1 when you cannot split</source>
        <translation>%1 si no puedes separar</translation>
    </message>
    <message>
        <source>%1 when you cannot surrender</source>
        <translation>%1 si no puedes rendirte</translation>
    </message>
    <message>
        <source>%1 when you cannot hit</source>
        <translation>%1 si no puedes pedir</translation>
    </message>
    <message>
        <source>once in ten times</source>
        <translation>una de cada diez veces</translation>
    </message>
    <message>
        <source>two times in ten</source>
        <translation>dos de cada diez veces</translation>
    </message>
    <message>
        <source>three times in ten</source>
        <translation>tres de cada diez veces</translation>
    </message>
    <message>
        <source>four times in ten</source>
        <translation>cuatro de cada diez veces</translation>
    </message>
    <message>
        <source>five times in ten</source>
        <translation>cinco de cada diez veces</translation>
    </message>
    <message>
        <source>six times in ten</source>
        <translation>seis de cada diez veces</translation>
    </message>
    <message>
        <source>one time in four</source>
        <translation>una de cada cuatro veces</translation>
    </message>
    <message>
        <source>%1 of the time</source>
        <translation>el %1 de las veces</translation>
    </message>
    <message>
        <source>the dealer already has enough to beat you</source>
        <translation>el crupier ya tiene suficiente para ganarte</translation>
    </message>
    <message>
        <source>a bust costs a free hand nothing</source>
        <translation>pasarse con una mano gratis no cuesta nada</translation>
    </message>
    <message>
        <source>a 21 would pay a bonus, which is worth the risk</source>
        <translation>un 21 pagaría un bono, que compensa el riesgo</translation>
    </message>
    <message>
        <source>any card that does not bust you wins the hand</source>
        <translation>cualquier carta con la que no te pases gana la mano</translation>
    </message>
    <message>
        <source>no card can bust you</source>
        <translation>no puedes pasarte con ninguna carta</translation>
    </message>
    <message>
        <source>standing loses even more often</source>
        <translation>plantarse pierde aún más a menudo</translation>
    </message>
    <message>
        <source>standing wins only if the dealer busts, which happens about %1</source>
        <translation>si te plantas, solo ganas si el crupier se pasa, más o menos %1</translation>
    </message>
    <message>
        <source>another card busts you only about %1</source>
        <translation>con otra carta solo te pasas más o menos %1</translation>
    </message>
    <message>
        <source>there is no other choice</source>
        <translation>no hay otra opción</translation>
    </message>
    <message>
        <source>you have already beaten the dealer</source>
        <translation>ya le has ganado al crupier</translation>
    </message>
    <message>
        <source>the dealer busts about %1</source>
        <translation>el crupier se pasa más o menos %1</translation>
    </message>
    <message>
        <source>this hand is worth more than the two that a split would make</source>
        <translation>esta mano vale más que las dos que tendrías al separar</translation>
    </message>
    <message>
        <source>most cards would bust you</source>
        <translation>te pasarías con la mayoría de las cartas</translation>
    </message>
    <message>
        <source>another card is more likely to hurt than to help</source>
        <translation>es más probable que otra carta te perjudique que te ayude</translation>
    </message>
    <message>
        <source>the house pays for it, so you can win more at no extra risk</source>
        <translation>lo pone la casa, así que puedes ganar más sin perder más</translation>
    </message>
    <message>
        <source>playing on loses less than half the bet on average</source>
        <translation>si sigues, pierdes en promedio menos de media apuesta</translation>
    </message>
    <message>
        <source>you cannot bust, and the dealer busts about %1</source>
        <translation>tú no puedes pasarte, y el crupier lo hace más o menos %1</translation>
    </message>
    <message>
        <source>with one more card you win more often than you lose</source>
        <translation>con una carta más ganas más veces de las que pierdes</translation>
    </message>
    <message>
        <source>two new hands gain more than one hand of %1</source>
        <translation>dos manos nuevas ganan más que una de %1</translation>
    </message>
    <message>
        <source>two new hands lose less than one hand of %1</source>
        <translation>dos manos nuevas pierden menos que una de %1</translation>
    </message>
    <message>
        <source>playing on loses more than half the bet on average</source>
        <translation>si sigues, pierdes en promedio más de media apuesta</translation>
    </message>
    <message>
        <source>doubling for just one card does worse here</source>
        <translation>aquí rinde menos una sola carta con el doble de apuesta</translation>
    </message>
    <message>
        <source>two hands would do worse than this one</source>
        <translation>dos manos rendirían menos que esta</translation>
    </message>
    <message>
        <source>Swap: the two hands are worth more together that way.</source>
        <translation>Cambia: así las dos manos juntas valen más.</translation>
    </message>
    <message>
        <source>Keep: a swap would not make the two hands worth more.</source>
        <translation>Mantén: con el cambio las dos manos no valdrían más.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <comment>a rule, and its reason</comment>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Decline even money: to break even it needs a dealer blackjack one time in three, and the chance is %1.</source>
        <translation>Rechaza el pago 1 a 1: solo compensa si el crupier tiene blackjack una de cada tres veces, y la probabilidad es del %1.</translation>
    </message>
    <message>
        <source>Decline insurance: to break even it needs a dealer blackjack one time in three, and the chance is %1.</source>
        <translation>Rechaza el seguro: solo compensa si el crupier tiene blackjack una de cada tres veces, y la probabilidad es del %1.</translation>
    </message>
</context>
<context>
    <name>ChartWords</name>
    <message>
        <source>Hard</source>
        <translation>Duras</translation>
    </message>
    <message>
        <source>Soft</source>
        <translation>Blandas</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Parejas</translation>
    </message>
    <message>
        <source>Long</source>
        <translation>Largas</translation>
    </message>
    <message>
        <source>Hard %1 against %2</source>
        <translation>%1 duro contra %2</translation>
    </message>
    <message>
        <source>Soft %1 against %2</source>
        <translation>%1 blando contra %2</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <comment>a pair, and the up card</comment>
        <translation>%1 contra %2</translation>
    </message>
    <message>
        <source>Long hand against %1</source>
        <translation>Mano larga contra %1</translation>
    </message>
    <message>
        <source>Long %1 against %2</source>
        <translation>%1 largo contra %2</translation>
    </message>
    <message>
        <source>A long hand has %1 cards. Look it up with each ace as 1.</source>
        <translation>Una mano larga tiene %1 cartas. Búscala contando cada as como 1.</translation>
    </message>
    <message>
        <source>%1, or else %2</source>
        <translation>%1; si no, %2</translation>
    </message>
    <message>
        <source>House edge %1</source>
        <translation>Ventaja de la casa %1</translation>
    </message>
    <message>
        <source>Player&apos;s edge %1</source>
        <translation>Ventaja del jugador %1</translation>
    </message>
    <message>
        <source>Plays</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Swapping</source>
        <translation>Cambio</translation>
    </message>
    <message>
        <source>Bonus hands</source>
        <translation>Manos con bono</translation>
    </message>
    <message>
        <source>Doubled hands</source>
        <translation>Manos dobladas</translation>
    </message>
    <message>
        <source>Free hands</source>
        <translation>Manos gratis</translation>
    </message>
    <message>
        <source>Longer hands</source>
        <translation>Manos más largas</translation>
    </message>
    <message>
        <source>soft %1</source>
        <translation>%1 blando</translation>
    </message>
    <message>
        <source>hard %1</source>
        <translation>%1 duro</translation>
    </message>
    <message numerus="yes">
        <source>%n cards</source>
        <translation>
            <numerusform>%n carta</numerusform>
            <numerusform>%n cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>6+ cards</source>
        <translation>6+ cartas</translation>
    </message>
    <message>
        <source>Mixed</source>
        <comment>suits</comment>
        <translation>Mixtos</translation>
    </message>
    <message>
        <source>One suit</source>
        <translation>Un palo</translation>
    </message>
    <message>
        <source>Spades</source>
        <translation>Picas</translation>
    </message>
    <message>
        <source>Free</source>
        <comment>a hand that the house stakes</comment>
        <translation>Gratis</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <comment>a part of the chart, and the dealer&apos;s totals</comment>
        <translation>%1 contra %2</translation>
    </message>
    <message>
        <source>The dealer&apos;s card</source>
        <translation>Carta del crupier</translation>
    </message>
    <message>
        <source>The dealer&apos;s soft total</source>
        <translation>Total blando del crupier</translation>
    </message>
    <message>
        <source>The dealer&apos;s hard total</source>
        <translation>Total duro del crupier</translation>
    </message>
    <message>
        <source>Your hand is down the side, and the dealer&apos;s total along the top.</source>
        <translation>Tu mano está a la izquierda, y el total del crupier, arriba.</translation>
    </message>
    <message>
        <source>Your hand is down the side, and the dealer&apos;s up card along the top.</source>
        <translation>Tu mano está a la izquierda, y la carta visible del crupier, arriba.</translation>
    </message>
    <message>
        <source>Add both hands&apos; values, swapped and not. Take the higher sum.</source>
        <translation>Suma las dos manos de cada forma. Elige la suma mayor.</translation>
    </message>
    <message>
        <source>Other doubled hands stand.</source>
        <translation>Las demás manos dobladas se plantan.</translation>
    </message>
    <message>
        <source>Other hands are played as usual.</source>
        <translation>Las demás manos se juegan como siempre.</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n cards)</source>
        <translation>
            <numerusform>%1 (%n carta)</numerusform>
            <numerusform>%1 (%n cartas)</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (6 cards or more)</source>
        <translation>%1 (6 cartas o más)</translation>
    </message>
    <message>
        <source>%1 (mixed suits)</source>
        <translation>%1 (palos mixtos)</translation>
    </message>
    <message>
        <source>%1 (one suit)</source>
        <translation>%1 (un palo)</translation>
    </message>
    <message>
        <source>%1 (spades)</source>
        <translation>%1 (picas)</translation>
    </message>
    <message>
        <source>%1 (a free hand)</source>
        <translation>%1 (mano gratis)</translation>
    </message>
    <message>
        <source>%1 (doubled)</source>
        <translation>%1 (doblada)</translation>
    </message>
    <message>
        <source>%1 (redoubled)</source>
        <translation>%1 (redoblada)</translation>
    </message>
    <message>
        <source>%1 (redoubled twice)</source>
        <translation>%1 (redoblada dos veces)</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>Blackjack</translation>
    </message>
    <message>
        <source>Two hands against %1</source>
        <translation>Dos manos contra %1</translation>
    </message>
    <message>
        <source>Free doubles</source>
        <translation>Dobles gratis</translation>
    </message>
    <message>
        <source>Half free</source>
        <comment>a doubled stake</comment>
        <translation>½ gratis</translation>
    </message>
    <message>
        <source>All free</source>
        <comment>a doubled stake</comment>
        <translation>Gratis</translation>
    </message>
    <message>
        <source>%1 (doubled, half free)</source>
        <translation>%1 (doblada, mitad gratis)</translation>
    </message>
    <message>
        <source>%1 (doubled, all free)</source>
        <translation>%1 (doblada, toda gratis)</translation>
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
        <translation>¿%1 o %2?</translation>
    </message>
    <message>
        <source>Play a round for the bets that are down.</source>
        <translation>Juega una ronda con las apuestas que hay puestas.</translation>
    </message>
    <message>
        <source>Play a round.</source>
        <translation>Juega una ronda.</translation>
    </message>
    <message>
        <source>Take another card. Over 21 loses.</source>
        <translation>Recibe otra carta. Con más de 21 pierdes.</translation>
    </message>
    <message>
        <source>Keep this hand, and take no more cards.</source>
        <translation>Quédate con esta mano, sin pedir más cartas.</translation>
    </message>
    <message>
        <source>Double the bet, and take exactly one more card.</source>
        <translation>Dobla la apuesta y recibe una sola carta más.</translation>
    </message>
    <message>
        <source>Take exactly one more card.</source>
        <translation>Recibe una sola carta más.</translation>
    </message>
    <message>
        <source>Play a pair as two hands, with a second bet.</source>
        <translation>Juega una pareja como dos manos, con una segunda apuesta.</translation>
    </message>
    <message>
        <source>Play a pair as two hands.</source>
        <translation>Juega una pareja como dos manos.</translation>
    </message>
    <message>
        <source>Give up this hand, and get half the bet back.</source>
        <translation>Abandona esta mano y recupera la mitad de la apuesta.</translation>
    </message>
    <message>
        <source>Give up this hand.</source>
        <translation>Abandona esta mano.</translation>
    </message>
    <message>
        <source>Win as much as the bet now, whatever the dealer has.</source>
        <translation>Gana ya tanto como apostaste, tenga lo que tenga el crupier.</translation>
    </message>
    <message>
        <source>A side bet that pays 2 to 1 if the dealer has blackjack.</source>
        <translation>Una apuesta lateral que paga 2 a 1 si el crupier tiene blackjack.</translation>
    </message>
    <message>
        <source>Keep the full payout, but only push if the dealer has blackjack.</source>
        <translation>Juega por el pago completo, que no cobrarás si el crupier tiene blackjack.</translation>
    </message>
    <message>
        <source>Play on without the side bet.</source>
        <translation>Sigue jugando sin la apuesta lateral.</translation>
    </message>
    <message>
        <source>Double the whole stake again, for one more card.</source>
        <translation>Vuelve a doblar todo lo apostado, por una carta más.</translation>
    </message>
    <message>
        <source>Give up this doubled hand, and get half its chips back.</source>
        <translation>Abandona esta mano doblada y recupera la mitad de sus fichas.</translation>
    </message>
    <message>
        <source>The house puts up the extra bet. It wins as chips do, and costs nothing if it loses.</source>
        <translation>La casa pone la apuesta extra. Gana igual que las fichas y no cuesta nada si pierde.</translation>
    </message>
    <message>
        <source>Keep this hand. You cannot surrender it later.</source>
        <translation>Sigue con esta mano. Después no podrás rendirte.</translation>
    </message>
    <message>
        <source>Exchange the second cards. A 21 made this way is not a blackjack.</source>
        <translation>Intercambia las segundas cartas. Un 21 logrado así no es blackjack.</translation>
    </message>
    <message>
        <source>Play both hands as they were dealt.</source>
        <translation>Juega las dos manos tal como se repartieron.</translation>
    </message>
    <message>
        <source>Swap the second cards?</source>
        <translation>¿Cambias las segundas cartas?</translation>
    </message>
    <message>
        <source>Surrender before the peek?</source>
        <translation>¿Te rindes antes de que mire?</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>Play at a table, or let a script play with --json.</source>
        <translation>Juega en una mesa, o deja que juegue un script con --json.</translation>
    </message>
    <message>
        <source>Show a table&apos;s rules, or write a rule file with --json.</source>
        <translation>Muestra las reglas de una mesa, o escribe un archivo de reglas con --json.</translation>
    </message>
    <message>
        <source>List the rounds of a saved game, also as JSON or CSV.</source>
        <translation>Lista las rondas de una partida guardada, también en JSON o CSV.</translation>
    </message>
    <message>
        <source>Show what each action is worth, for a hand and the cards left.</source>
        <translation>Muestra cuánto vale cada jugada, según la mano y las cartas que quedan.</translation>
    </message>
    <message>
        <source>Show a table&apos;s house edge.</source>
        <translation>Muestra la ventaja de la casa en una mesa.</translation>
    </message>
    <message>
        <source>Show basic strategy for a table.</source>
        <translation>Muestra la estrategia básica de una mesa.</translation>
    </message>
    <message>
        <source>Play millions of rounds, with flat bets or by a count.</source>
        <translation>Juega millones de rondas, con apuesta fija o según una cuenta.</translation>
    </message>
    <message>
        <source>Blackjack at the terminal. &quot;holecard-cli COMMAND --help&quot; lists a command&apos;s options.

Commands:</source>
        <translation>Blackjack en la terminal. &quot;holecard-cli COMANDO --help&quot; lista las opciones de un comando.

Comandos:</translation>
    </message>
    <message>
        <source>A command is needed.</source>
        <translation>Falta un comando.</translation>
    </message>
    <message>
        <source>A command must come first, and %1 is not one.</source>
        <translation>Primero debe ir un comando, y %1 no lo es.</translation>
    </message>
    <message>
        <source>%1 The commands are %2; --help explains them.</source>
        <translation>%1 Los comandos son %2; --help los explica.</translation>
    </message>
    <message>
        <source>Show how good a counting system is.</source>
        <translation>Muestra la calidad de un sistema de conteo.</translation>
    </message>
    <message>
        <source>List the reports on a counter&apos;s practices.</source>
        <translation>Lista los informes de las prácticas de conteo.</translation>
    </message>
</context>
<context>
    <name>CoachWords</name>
    <message>
        <source>Taking even money</source>
        <translation>Aceptar el pago 1 a 1</translation>
    </message>
    <message>
        <source>less than %1</source>
        <translation>menos de %1</translation>
    </message>
    <message>
        <source>%1 of a win</source>
        <translation>%1 de una victoria</translation>
    </message>
    <message>
        <source>%1 on a bet of %2</source>
        <translation>%1 en una apuesta de %2</translation>
    </message>
    <message>
        <source>%1 of your %2</source>
        <translation>%1 de tus %2</translation>
    </message>
    <message>
        <source>Your play at a count of %1 is %2: the index is “%3”.</source>
        <translation>Con una cuenta de %1, tu jugada es %2: el índice es «%3».</translation>
    </message>
    <message>
        <source>%1 With the cards left, %2 was no worse.</source>
        <translation>%1 Con las cartas que quedan, «%2» no era peor.</translation>
    </message>
    <message>
        <source>Basic strategy says %1, though with the cards left it makes no difference.</source>
        <translation>La estrategia básica dice «%1», aunque con las cartas que quedan da igual.</translation>
    </message>
    <message>
        <source>Your last play (%1): %2</source>
        <translation>Tu última jugada (%1): %2</translation>
    </message>
    <message>
        <source>Even money</source>
        <translation>Pago 1 a 1</translation>
    </message>
    <message>
        <source>Insurance</source>
        <translation>Seguro</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Basic strategy</source>
        <translation>Estrategia básica</translation>
    </message>
    <message>
        <source>Perfect play</source>
        <translation>Juego perfecto</translation>
    </message>
    <message>
        <source>My index plays</source>
        <translation>Mis índices</translation>
    </message>
    <message>
        <source>Right. %1</source>
        <translation>Correcto. %1</translation>
    </message>
    <message>
        <source>Choose %1 again to go ahead.</source>
        <translation>Elige «%1» otra vez para continuar.</translation>
    </message>
    <message>
        <source>On average: %1 %2, %3 %4.</source>
        <translation>En promedio: %1 %2, %3 %4.</translation>
    </message>
    <message>
        <source>With the cards left, %1 is best. Basic strategy says %2, which costs %3 on average.</source>
        <translation>Con las cartas que quedan, lo mejor es «%1». La estrategia básica dice «%2», que cuesta en promedio %3.</translation>
    </message>
    <message>
        <source>Basic strategy says: %1. With the cards left, %2 is better by %3 on average.</source>
        <translation>La estrategia básica dice: %1. Con las cartas que quedan, «%2» rinde más: en promedio, %3.</translation>
    </message>
    <message>
        <source>%1 costs %2 on average.</source>
        <translation>%1 cuesta en promedio %2.</translation>
    </message>
    <message>
        <source>Basic strategy says %1, but with the cards left your %2 was better by %3 on average.</source>
        <translation>La estrategia básica dice «%1», pero con las cartas que quedan tu «%2» rendía más: en promedio, %3.</translation>
    </message>
    <message>
        <source>%1&apos;s last play (%2): %3</source>
        <translation>Última jugada de %1 (%2): %3</translation>
    </message>
    <message>
        <source>%1, and you chose %2.</source>
        <translation>%1, y elegiste «%2».</translation>
    </message>
</context>
<context>
    <name>ComputerSeats</name>
    <message>
        <source>Lulu</source>
        <translation>Lulú</translation>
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
        <translation>Ni un solo error. Lo que pasó con las fichas fue cosa de las cartas.</translation>
    </message>
    <message>
        <source>Only your decisions score. Winning or losing was mostly luck.</source>
        <translation>Solo puntúan tus decisiones. Lo que pasó con las fichas fue sobre todo cosa de las cartas.</translation>
    </message>
    <message>
        <source>Your first try is the one that counts.</source>
        <translation>El intento que cuenta es el primero.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>rounds without a mistake</source>
        <translation>rondas sin errores</translation>
    </message>
    <message>
        <source>Your chips</source>
        <translation>Tus fichas</translation>
    </message>
    <message>
        <source>as you played</source>
        <translation>con tu juego</translation>
    </message>
    <message>
        <source>The coach&apos;s chips</source>
        <translation>Fichas del tutor</translation>
    </message>
    <message>
        <source>from the same cards</source>
        <translation>con las mismas cartas</translation>
    </message>
    <message>
        <source>You Won</source>
        <translation>Ganaste</translation>
    </message>
    <message>
        <source>Place %1 of %2</source>
        <translation>Puesto %1 de %2</translation>
    </message>
    <message>
        <source>Your chips at the end: %1.</source>
        <translation>Tus fichas al final: %1.</translation>
    </message>
    <message>
        <source>You ran out of chips before the last round.</source>
        <translation>Te quedaste sin fichas antes de la última ronda.</translation>
    </message>
    <message>
        <source>Placing</source>
        <translation>Podio</translation>
    </message>
    <message>
        <source>among the first %1</source>
        <translation>entre los %1 primeros</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>Victoria</translation>
    </message>
    <message>
        <source>the most chips</source>
        <translation>más fichas que nadie</translation>
    </message>
    <message>
        <source>No mistake</source>
        <translation>Sin errores</translation>
    </message>
    <message>
        <source>not counting the last round</source>
        <translation>salvo en la última ronda</translation>
    </message>
    <message>
        <source>%1 wins the tournament</source>
        <translation>%1 gana el torneo</translation>
    </message>
    <message>
        <source>The tournament is tied</source>
        <translation>El torneo acaba en empate</translation>
    </message>
    <message>
        <source>The player with the most chips wins.</source>
        <translation>Gana quien tenga más fichas.</translation>
    </message>
    <message>
        <source>%1: earned, %2</source>
        <translation>%1: conseguida, %2</translation>
    </message>
    <message>
        <source>%1: not earned, %2</source>
        <translation>%1: no conseguida, %2</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Estrellas</translation>
    </message>
    <message>
        <source>You Share First Place</source>
        <translation>Compartes el primer puesto</translation>
    </message>
</context>
<context>
    <name>ContestWords</name>
    <message>
        <source>Copies the dealer</source>
        <translation>Imita al crupier</translation>
    </message>
    <message>
        <source>Chases losses</source>
        <translation>Persigue pérdidas</translation>
    </message>
    <message>
        <source>Takes no risk</source>
        <translation>No se arriesga</translation>
    </message>
    <message>
        <source>Bets by the standings</source>
        <translation>Apuesta según su puesto</translation>
    </message>
    <message>
        <source>Bets as the leader does</source>
        <translation>Apuesta como el líder</translation>
    </message>
    <message>
        <source>Plays by the book</source>
        <translation>Sigue el manual</translation>
    </message>
    <message>
        <source>You may double and split, and a blackjack pays 3 to 2.</source>
        <translation>Puedes doblar y separar, y el blackjack paga 3 a 2.</translation>
    </message>
    <message>
        <source>The dealer hits a soft 17, so double 11 against an ace.</source>
        <translation>El crupier pide con 17 blando: dobla 11 contra un as.</translation>
    </message>
    <message>
        <source>You may surrender, and lose only half the bet.</source>
        <translation>Puedes rendirte y perder solo media apuesta.</translation>
    </message>
    <message>
        <source>With two decks, double 9 against a 2 as well.</source>
        <translation>Con dos barajas, dobla 9 también contra un 2.</translation>
    </message>
    <message>
        <source>No hole card: never double against 10 or ace.</source>
        <translation>Sin carta oculta: nunca dobles contra 10 o as.</translation>
    </message>
    <message>
        <source>A blackjack pays 6 to 5, and no double follows a split.</source>
        <translation>El blackjack paga 6 a 5, y no se dobla tras separar.</translation>
    </message>
    <message>
        <source>An ace counts only 1, and you win the ties.</source>
        <translation>El as solo vale 1, y tú ganas los empates.</translation>
    </message>
    <message>
        <source>Five cards that do not bust win at once.</source>
        <translation>Cinco cartas sin pasarse ganan en el acto.</translation>
    </message>
    <message>
        <source>There is no largest bet, so no lead is safe.</source>
        <translation>Sin apuesta máxima, ninguna ventaja es segura.</translation>
    </message>
    <message>
        <source>Only hit or stand. Whoever has the white button bets first.</source>
        <translation>Solo pedir o plantarse. El botón blanco apuesta primero.</translation>
    </message>
    <message>
        <source>Round %1: %2</source>
        <translation>Ronda %1: %2</translation>
    </message>
    <message>
        <source>Daily Shoe, %1</source>
        <translation>Zapato del día, %1</translation>
    </message>
    <message>
        <source>Rounds without a mistake: %1 of %2</source>
        <translation>Rondas sin errores: %1 de %2</translation>
    </message>
    <message>
        <source>Bets big</source>
        <translation>Apuesta fuerte</translation>
    </message>
    <message>
        <source>There are no tens, but your 21 always wins.</source>
        <translation>No hay dieces, pero tu 21 siempre gana.</translation>
    </message>
    <message>
        <source>Take every free double. A dealer&apos;s 22 pushes.</source>
        <translation>Dobla siempre que sea gratis. El 22 del crupier empata.</translation>
    </message>
    <message>
        <source>You play two hands, and may swap their second cards.</source>
        <translation>Juegas dos manos y puedes cambiar sus segundas cartas.</translation>
    </message>
    <message>
        <source>You see both the dealer&apos;s cards, but lose the ties.</source>
        <translation>Ves las dos cartas del crupier, pero pierdes los empates.</translation>
    </message>
    <message>
        <source>No hole card: a dealer blackjack takes doubles too.</source>
        <translation>Sin carta oculta: un blackjack se lleva también lo doblado.</translation>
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
        <translation>%1: porcentaje de las rondas</translation>
    </message>
    <message>
        <source>The player&apos;s edge at each, in percent</source>
        <translation>Ventaja del jugador en cada una, en porcentaje</translation>
    </message>
</context>
<context>
    <name>CountingOptions</name>
    <message>
        <source>--%1 takes one of %2, and not %3.</source>
        <translation>--%1 admite uno de estos valores: %2, y no %3.</translation>
    </message>
    <message>
        <source>How finely the decks left are estimated: exact (the default), whole, half or quarter.</source>
        <translation>Con qué precisión se estiman: exact (por defecto), whole, half o quarter.</translation>
    </message>
    <message>
        <source>How the true count is rounded: floor (the default), truncate or round.</source>
        <translation>floor (por defecto), truncate o round.</translation>
    </message>
    <message>
        <source>Add so many of the most valuable index plays, or all.</source>
        <translation>Añade este número de las jugadas por índice más valiosas, o todas con all.</translation>
    </message>
    <message>
        <source>Infinite decks cannot be counted: no card is ever used up.</source>
        <translation>Las barajas infinitas no se pueden contar: ninguna carta se agota.</translation>
    </message>
    <message>
        <source>hi-lo (the default), ko, hi-opt-1, hi-opt-2, omega-2, zen, halves or red-7; ten tags, for A, 2 to 9 and T; or tags with their ranks, as in &quot;2-6:+1 T,A:-1&quot;.</source>
        <translation>hi-lo (por defecto), ko, hi-opt-1, hi-opt-2, omega-2, zen, halves o red-7; diez valores, para A, 2 a 9 y T; o valores con sus cartas, como en &quot;2-6:+1 T,A:-1&quot;.</translation>
    </message>
    <message>
        <source>The running count after a shuffle, in place of the system&apos;s own.</source>
        <translation>La cuenta corrida tras barajar, en lugar de la propia del sistema.</translation>
    </message>
    <message>
        <source>Go by a true count even if the system is unbalanced.</source>
        <translation>Usa la cuenta real aunque el sistema no sea equilibrado.</translation>
    </message>
    <message>
        <source>Keep a side count of aces, and bet as if they had the tag of a ten.</source>
        <translation>Cuenta los ases aparte y apuesta como si tuvieran el valor de un diez.</translation>
    </message>
</context>
<context>
    <name>CountingWords</name>
    <message>
        <source>Own tags</source>
        <translation>Valores propios</translation>
    </message>
    <message>
        <source>True count</source>
        <translation>Cuenta real</translation>
    </message>
    <message>
        <source>Running count</source>
        <translation>Cuenta corrida</translation>
    </message>
    <message>
        <source>%1 ÷ %2 decks is %3, so the true count is %4.</source>
        <translation>%1 ÷ %2 barajas da %3, así que la cuenta real es %4.</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <comment>a tag, and its cards</comment>
        <translation>%1 por %2</translation>
    </message>
    <message>
        <source>Against an ace</source>
        <translation>Contra un as</translation>
    </message>
    <message>
        <source>%1 from %2 up</source>
        <translation>%1 desde %2</translation>
    </message>
    <message>
        <source>%1 below %2</source>
        <translation>%1 por debajo de %2</translation>
    </message>
    <message>
        <source>sit out</source>
        <translation>no jugar</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a hand, and what to do</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <comment>a bet, and a count</comment>
        <translation>%1 desde %2</translation>
    </message>
    <message>
        <source>%1, flat</source>
        <translation>%1, fija</translation>
    </message>
    <message>
        <source>%1, then %2</source>
        <translation>%1, luego %2</translation>
    </message>
    <message>
        <source>%1, if you may not split</source>
        <translation>%1, si no puedes separar</translation>
    </message>
    <message>
        <source>%1, if you may not surrender</source>
        <translation>%1, si no puedes rendirte</translation>
    </message>
    <message>
        <source>%1 ÷ %2 decks is %3, and with %4 for the imbalance the true count is %5.</source>
        <translation>%1 ÷ %2 barajas da %3, y con %4 por el desequilibrio la cuenta real es %5.</translation>
    </message>
    <message>
        <source>red 7</source>
        <translation>7 rojo</translation>
    </message>
    <message>
        <source>Start from %1.</source>
        <translation>Empieza en %1.</translation>
    </message>
    <message>
        <source>Bets and plays go by the running count as it is.</source>
        <translation>Las apuestas y las jugadas siguen la cuenta corrida tal cual.</translation>
    </message>
    <message>
        <source>Divide by the decks left for the true count.</source>
        <translation>Divide entre las barajas que quedan para obtener la cuenta real.</translation>
    </message>
    <message>
        <source>For bets, first add %1 for each ace left beyond the usual four per deck.</source>
        <translation>Para apostar, suma antes %1 por cada as que quede de más sobre los cuatro habituales por baraja.</translation>
    </message>
    <message>
        <source>These tags count an ace as a ten, so a side count changes no bet.</source>
        <translation>Estos valores cuentan el as como un diez, así que contarlo aparte no cambia ninguna apuesta.</translation>
    </message>
    <message>
        <source>%1 running %2</source>
        <translation>%1 corrida %2</translation>
    </message>
    <message>
        <source>Decks left %1</source>
        <translation>Barajas %1</translation>
    </message>
    <message>
        <source>True count %1</source>
        <translation>Cuenta real %1</translation>
    </message>
    <message>
        <source>Aces seen %1</source>
        <translation>Ases vistos %1</translation>
    </message>
    <message>
        <source>For bets %1</source>
        <translation>Al apostar %1</translation>
    </message>
    <message>
        <source>The true count is %1 ÷ decks left%2.</source>
        <comment>%2 is such as &quot; + 4&quot;, or nothing</comment>
        <translation>La cuenta real es %1 ÷ barajas restantes%2.</translation>
    </message>
    <message>
        <source>running count</source>
        <translation>cuenta corrida</translation>
    </message>
    <message>
        <source>At a count of %1 your ramp sits out, and you bet %2.</source>
        <translation>Con una cuenta de %1 tu rampa no juega, y apostaste %2.</translation>
    </message>
    <message>
        <source>At a count of %1 your ramp bets %2, and you bet %3.</source>
        <translation>Con una cuenta de %1 tu rampa apuesta %2, y apostaste %3.</translation>
    </message>
    <message>
        <source>Your ramp: %1</source>
        <translation>Tu rampa: %1</translation>
    </message>
</context>
<context>
    <name>Course</name>
    <message>
        <source>Choosing a Table</source>
        <translation>Elegir mesa</translation>
    </message>
    <message>
        <source>And what an evening costs</source>
        <translation>Y lo que cuesta una noche</translation>
    </message>
    <message>
        <source>Before you sit down, read the sign with the smallest and largest bet. Choose a table whose smallest you can easily afford.</source>
        <translation>Antes de sentarte, lee el cartel. Indica la apuesta mínima y la máxima, y la mínima debería ser poco dinero para ti.</translation>
    </message>
    <message>
        <source>Then read the felt. Look for a blackjack that pays 3 to 2, and a dealer who stands on all 17s.</source>
        <translation>Después lee el tapete. Busca que el blackjack pague 3 a 2 y que el crupier se plante con cualquier 17.</translation>
    </message>
    <message>
        <source>With basic strategy, this table keeps about 0.4% of all that you bet. Finish the hand.</source>
        <translation>Con la estrategia básica, esta mesa se queda con cerca del 0,4% de todo lo que apuestas. Termina la mano.</translation>
    </message>
    <message>
        <source>This one</source>
        <translation>Esta</translation>
    </message>
    <message>
        <source>The last one</source>
        <translation>La anterior</translation>
    </message>
    <message>
        <source>A blackjack pays only 6 to 5 here, which costs you far more than one deck saves.</source>
        <translation>Aquí el blackjack solo paga 6 a 5, y eso te cuesta mucho más de lo que ahorras con una sola baraja.</translation>
    </message>
    <message>
        <source>Right: this table keeps about 1.5%, which is four times as much. Finish the hand.</source>
        <translation>Correcto: esta mesa se queda con cerca del 1,5%, cuatro veces más. Termina la mano.</translation>
    </message>
    <message>
        <source>In an evening you bet 10 on each of 200 hands, at the table that keeps 0.4%. What does that cost on average?</source>
        <translation>En una noche juegas 200 manos, a 10 cada una, en la mesa que se queda con el 0,4%. ¿Cuánto te cuesta en promedio?</translation>
    </message>
    <message>
        <source>You bet 2,000 in all, and 1% of that is 20.</source>
        <translation>Apuestas 2000 en total, y el 1% de eso es 20.</translation>
    </message>
    <message>
        <source>Right, but luck moves far more chips than that. One evening in three ends more than 160 up or down.</source>
        <translation>Correcto, pero la suerte mueve muchas más fichas. Una de cada tres noches acaba con más de 160 de ganancia o de pérdida.</translation>
    </message>
    <message>
        <source>At a Real Table</source>
        <translation>En una mesa real</translation>
    </message>
    <message>
        <source>Buying in, and hand signals</source>
        <translation>Comprar fichas y hacer señas</translation>
    </message>
    <message>
        <source>To buy chips, wait for the round to end and lay your money on the felt, outside the circle. The dealer is not allowed to take it from your hand.</source>
        <translation>Para comprar fichas, espera a que acabe la ronda y deja el dinero en el tapete, fuera del círculo. El crupier no puede tomarlo de tu mano.</translation>
    </message>
    <message>
        <source>Once the first card is out, leave your bet alone. Never touch cards that are dealt face up.</source>
        <translation>Una vez que sale la primera carta, no toques tu apuesta. Nunca toques las cartas que se reparten boca arriba.</translation>
    </message>
    <message>
        <source>The cameras cannot hear you, so each play has a signal. To hit, tap the felt behind your cards.</source>
        <translation>Las cámaras no te oyen, así que cada jugada tiene su seña. Para pedir, da un toque en el tapete detrás de tus cartas.</translation>
    </message>
    <message>
        <source>To stand, wave a flat hand over your cards.</source>
        <translation>Para plantarte, pasa la mano abierta por encima de tus cartas.</translation>
    </message>
    <message>
        <source>To double, put a second bet beside the first, never on top of it, and hold out one finger.</source>
        <translation>Para doblar, pon una segunda apuesta junto a la primera, nunca encima, y muestra un dedo.</translation>
    </message>
    <message>
        <source>To split, put down a second bet in the same way, and spread two fingers.</source>
        <translation>Para separar, pon una segunda apuesta de la misma forma y muestra dos dedos abiertos.</translation>
    </message>
    <message>
        <source>To surrender, say so, and draw a line on the felt behind your bet.</source>
        <translation>Para rendirte, dilo y traza una línea en el tapete detrás de tu apuesta.</translation>
    </message>
    <message>
        <source>Which play is this?</source>
        <translation>¿Qué jugada es esta?</translation>
    </message>
    <message>
        <source>There is a second bet, and one finger.</source>
        <translation>Hay una segunda apuesta y un solo dedo.</translation>
    </message>
    <message>
        <source>Most casinos let you bring a strategy card. How others play does not change your odds, so leave them to it.</source>
        <translation>Casi todos los casinos permiten llevar una tarjeta de estrategia. El juego de los demás no cambia tus probabilidades, así que déjalos en paz.</translation>
    </message>
    <message>
        <source>Why Count?</source>
        <translation>¿Por qué contar?</translation>
    </message>
    <message>
        <source>High cards and low cards</source>
        <translation>Cartas altas y cartas bajas</translation>
    </message>
    <message>
        <source>Cards that are dealt do not come back until the shuffle. When many 10s and aces are left in the shoe, the odds tip towards you.</source>
        <translation>Las cartas repartidas no vuelven hasta que se baraja. Cuando quedan muchos dieces y ases en el zapato, la balanza se inclina a tu favor.</translation>
    </message>
    <message>
        <source>The Hi-Lo count keeps track of that. Count +1 for each 2 to 6 that you see, 0 for 7 to 9, and −1 for each 10 or ace.</source>
        <translation>El sistema Hi-Lo lleva esa cuenta. Cuenta +1 por cada carta del 2 al 6 que veas, 0 del 7 al 9 y −1 por cada 10 o as.</translation>
    </message>
    <message>
        <source>What do the face-up cards count?</source>
        <translation>¿Cuánto suman en la cuenta las cartas visibles?</translation>
    </message>
    <message>
        <source>Each card from 2 to 6 counts +1.</source>
        <translation>Cada carta del 2 al 6 cuenta +1.</translation>
    </message>
    <message>
        <source>A king and a queen count −1 each, and a 9 counts 0.</source>
        <translation>El rey y la reina cuentan −1 cada uno, y el 9 cuenta 0.</translation>
    </message>
    <message>
        <source>The 6 and the jack cancel out, and an 8 counts 0.</source>
        <translation>El 6 y la jota se anulan, y el 8 cuenta 0.</translation>
    </message>
    <message>
        <source>Right. A high card and a low card cancel out, so counters read cards in pairs.</source>
        <translation>Correcto. Una carta alta y una baja se anulan, y por eso los contadores leen las cartas de dos en dos.</translation>
    </message>
    <message>
        <source>The Running Count</source>
        <translation>La cuenta corrida</translation>
    </message>
    <message>
        <source>One number, from the shuffle on</source>
        <translation>Un número, desde que se baraja</translation>
    </message>
    <message>
        <source>Start from 0 at the shuffle, and add each card that you see. What do the face-up cards count?</source>
        <translation>Empieza en 0 cuando se baraja y suma cada carta que veas. ¿Cuánto suman en la cuenta las cartas visibles?</translation>
    </message>
    <message>
        <source>The 10 counts −1, and the 4 and the 5 count +1 each.</source>
        <translation>El 10 cuenta −1, y el 4 y el 5 cuentan +1 cada uno.</translation>
    </message>
    <message>
        <source>Right, +1. Play the hand, and watch the dealer&apos;s cards.</source>
        <translation>Correcto, +1. Juega la mano y fíjate en las cartas del crupier.</translation>
    </message>
    <message>
        <source>Add the dealer&apos;s two new cards to your +1. What is the running count now?</source>
        <translation>Suma a tu +1 las dos cartas nuevas del crupier. ¿Cuál es ahora la cuenta corrida?</translation>
    </message>
    <message>
        <source>The 6 and the king cancel out.</source>
        <translation>El 6 y el rey se anulan.</translation>
    </message>
    <message>
        <source>The count carries over to the next round. It stood at +1, so what is it now?</source>
        <translation>La cuenta continúa en la ronda siguiente. Estaba en +1, ¿cuál es ahora?</translation>
    </message>
    <message>
        <source>The 3 and the 2 add +1 each, and the 7 adds nothing.</source>
        <translation>El 3 y el 2 suman +1 cada uno, y el 7 no suma nada.</translation>
    </message>
    <message>
        <source>Right, +3. What is your play?</source>
        <translation>Correcto, +3. ¿Qué haces?</translation>
    </message>
    <message>
        <source>That card makes the count +4. What is your play?</source>
        <translation>Con esa carta la cuenta es +4. ¿Qué haces?</translation>
    </message>
    <message>
        <source>And now?</source>
        <translation>¿Y ahora?</translation>
    </message>
    <message>
        <source>The last two cards were your 8 and the dealer&apos;s 10. What is the running count?</source>
        <translation>Las dos últimas cartas fueron tu 8 y el 10 del crupier. ¿Cuál es la cuenta corrida?</translation>
    </message>
    <message>
        <source>From +4, the 8 adds nothing and the 10 takes one away.</source>
        <translation>Desde +4, el 8 no suma nada y el 10 resta uno.</translation>
    </message>
    <message>
        <source>Right. Speed comes with practice, and there is a drill for it.</source>
        <translation>Correcto. La rapidez llega con la práctica, y hay un ejercicio para eso.</translation>
    </message>
    <message>
        <source>The True Count</source>
        <translation>La cuenta real</translation>
    </message>
    <message>
        <source>And what counting is worth</source>
        <translation>Y cuánto rinde contar</translation>
    </message>
    <message>
        <source>A count means more when few cards are left. The tray holds the cards that have been played, so it tells you how many remain.</source>
        <translation>La cuenta significa más cuando quedan pocas cartas. En la bandeja están las cartas ya jugadas, así que te indica cuántas quedan.</translation>
    </message>
    <message>
        <source>The true count is the running count divided by the decks left. With three decks left and a running count of +6, what is it?</source>
        <translation>La cuenta real es la cuenta corrida dividida entre las barajas que quedan. Si quedan tres barajas y la cuenta corrida es +6, ¿cuál es la real?</translation>
    </message>
    <message>
        <source>Divide 6 by the 3 decks that are left.</source>
        <translation>Divide 6 entre las 3 barajas que quedan.</translation>
    </message>
    <message>
        <source>Right: each point of true count is worth about half a percent to you. Finish the hand.</source>
        <translation>Correcto: cada punto de cuenta real mejora tu ventaja en cerca de un 0,5%. Termina la mano.</translation>
    </message>
    <message>
        <source>Now four of the six decks are in the tray, and the running count is +8. What is the true count?</source>
        <translation>Ahora cuatro de las seis barajas están en la bandeja, y la cuenta corrida es +8. ¿Cuál es la cuenta real?</translation>
    </message>
    <message>
        <source>Divide by the decks that are left, which are two.</source>
        <translation>Divide entre las barajas que quedan, que son dos.</translation>
    </message>
    <message>
        <source>Right. A counter bets the minimum until the true count reaches about +2, and more as it rises.</source>
        <translation>Correcto. Un contador apuesta el mínimo hasta que la cuenta real ronda el +2, y más a medida que sube.</translation>
    </message>
    <message>
        <source>Even done perfectly, it gains only about 1% of what you bet, with long losing runs. Casinos may also refuse a counter&apos;s play.</source>
        <translation>Aun sin errores, contar solo rinde cerca del 1% de lo apostado, con largas rachas de pérdidas. Además, el casino puede no dejar jugar a un contador.</translation>
    </message>
    <message>
        <source>The Test</source>
        <translation>El examen</translation>
    </message>
    <message>
        <source>Thirty hands, with no help</source>
        <translation>Treinta manos, sin ayuda</translation>
    </message>
    <message>
        <source>What is your play?</source>
        <translation>¿Qué haces?</translation>
    </message>
    <message>
        <source>The Aim</source>
        <translation>El objetivo</translation>
    </message>
    <message>
        <source>What cards count, and who wins</source>
        <translation>Qué vale cada carta y quién gana</translation>
    </message>
    <message>
        <source>These two cards are your hand. The aim is to get a higher total than the dealer without going over 21.</source>
        <translation>Estas dos cartas son tu mano. El objetivo es sumar más que el crupier sin pasarte de 21.</translation>
    </message>
    <message>
        <source>Cards from 2 to 10 count their number, and a jack, queen or king counts 10. So your king and nine make 19.</source>
        <translation>Las cartas del 2 al 10 valen su número, y la jota, la reina y el rey valen 10. Así que tu rey y tu nueve suman 19.</translation>
    </message>
    <message>
        <source>The dealer shows one card. The other, the hole card, stays face down until you have played.</source>
        <translation>El crupier muestra una carta. La otra, la carta oculta, sigue boca abajo hasta que hayas jugado.</translation>
    </message>
    <message>
        <source>Nineteen is close to 21, so keep it as it is. Press Stand.</source>
        <translation>Diecinueve está cerca de 21, así que quédate como estás. Pulsa Plantarse.</translation>
    </message>
    <message>
        <source>The dealer turns over a 10, and has 17. Your 19 is higher, so your bet of 10 wins 10.</source>
        <translation>El crupier descubre un 10 y tiene 17. Tu 19 es mayor, así que tu apuesta de 10 gana 10.</translation>
    </message>
    <message>
        <source>Here is a new hand. What is its total?</source>
        <translation>Aquí tienes otra mano. ¿Cuánto suma?</translation>
    </message>
    <message>
        <source>A queen counts 10, and so does a jack.</source>
        <translation>La reina vale 10, y la jota también.</translation>
    </message>
    <message>
        <source>Right, it is 20. Stand on it.</source>
        <translation>Correcto, suma 20. Plántate.</translation>
    </message>
    <message>
        <source>This time you have 18. Stand again.</source>
        <translation>Esta vez tienes 18. Plántate de nuevo.</translation>
    </message>
    <message>
        <source>The dealer has 18 too. A tie is called a push, and you keep your bet.</source>
        <translation>El crupier también tiene 18. Es un empate, y conservas tu apuesta.</translation>
    </message>
    <message>
        <source>Hit and Stand</source>
        <translation>Pedir y plantarse</translation>
    </message>
    <message>
        <source>Taking cards, and going bust</source>
        <translation>Recibir cartas y pasarse</translation>
    </message>
    <message>
        <source>Seven is far from 21. Press Hit to take another card.</source>
        <translation>Siete está lejos de 21. Pulsa Pedir para recibir otra carta.</translation>
    </message>
    <message>
        <source>You may hit as often as you like. No card can take 9 over 21, so hit again.</source>
        <translation>Puedes pedir cuantas veces quieras. Con 9 ninguna carta te hace pasar de 21, así que pide otra.</translation>
    </message>
    <message>
        <source>Now you have 19. What is your play?</source>
        <translation>Ahora tienes 19. ¿Qué haces?</translation>
    </message>
    <message>
        <source>You win. With 11 or less, always take another card.</source>
        <translation>Ganas. Con 11 o menos, pide siempre otra carta.</translation>
    </message>
    <message>
        <source>You have 16, and the dealer&apos;s 10 will usually make more. Take the risk, and hit.</source>
        <translation>Tienes 16, y el crupier, con su 10, normalmente sumará más. Arriésgate y pide.</translation>
    </message>
    <message>
        <source>Over 21 is a bust, which loses at once. Even the right play often loses.</source>
        <translation>Superar 21 es pasarse, y pierdes en el acto. Incluso la jugada correcta pierde a menudo.</translation>
    </message>
    <message>
        <source>With 17 or more, most cards would bust you. What is your play?</source>
        <translation>Con 17 o más, te pasarías con la mayoría de las cartas. ¿Qué haces?</translation>
    </message>
    <message>
        <source>The dealer can bust too, and then you win with any total.</source>
        <translation>El crupier también puede pasarse, y entonces ganas con cualquier total.</translation>
    </message>
    <message>
        <source>Aces</source>
        <translation>Los ases</translation>
    </message>
    <message>
        <source>Eleven or one, as it suits you</source>
        <translation>Once o uno, según te convenga</translation>
    </message>
    <message>
        <source>An ace counts 11, or 1 if 11 would bust you. While it counts 11 the hand is called soft, so this is a soft 16.</source>
        <translation>El as vale 11, o 1 si con 11 te pasarías. Mientras vale 11, se dice que la mano es blanda, así que esto es un 16 blando.</translation>
    </message>
    <message>
        <source>No single card can bust a soft hand. Hit.</source>
        <translation>Una mano blanda nunca se pasa con una sola carta. Pide.</translation>
    </message>
    <message>
        <source>That makes 20. What is your play?</source>
        <translation>Con eso sumas 20. ¿Qué haces?</translation>
    </message>
    <message>
        <source>You never have to choose what an ace counts. It is always whichever is better for you.</source>
        <translation>Nunca tienes que elegir cuánto vale un as. Siempre vale lo que más te conviene.</translation>
    </message>
    <message>
        <source>What is the best total of this hand?</source>
        <translation>¿Cuál es el mejor total de esta mano?</translation>
    </message>
    <message>
        <source>The ace counts 11 unless that would bust you.</source>
        <translation>El as vale 11, salvo que con eso te pases.</translation>
    </message>
    <message>
        <source>Right, a soft 19. That is high enough to stand on.</source>
        <translation>Correcto, un 19 blando. Es suficiente para plantarse.</translation>
    </message>
    <message>
        <source>The Dealer&apos;s Rule</source>
        <translation>La regla del crupier</translation>
    </message>
    <message>
        <source>Draw to 16, stand on 17</source>
        <translation>Pide con 16, se planta con 17</translation>
    </message>
    <message>
        <source>The dealer has no choices, and the rule is printed on the felt. The dealer must draw with 16 or less, and stand with 17 or more.</source>
        <translation>El crupier no decide nada, y su regla está impresa en el tapete. Debe pedir con 16 o menos y plantarse con 17 o más.</translation>
    </message>
    <message>
        <source>Stand on your 18, and watch the dealer&apos;s cards.</source>
        <translation>Plántate con tu 18 y fíjate en las cartas del crupier.</translation>
    </message>
    <message>
        <source>The dealer had to draw at 12 and again at 15, and bust.</source>
        <translation>El crupier tuvo que pedir con 12 y otra vez con 15, y se pasó.</translation>
    </message>
    <message>
        <source>Suppose that the hole card is a 10, so that the dealer has 17 against your 20. What does the dealer do?</source>
        <translation>Supón que la carta oculta es un 10, de modo que el crupier tiene 17 contra tu 20. ¿Qué hace el crupier?</translation>
    </message>
    <message>
        <source>Takes a card</source>
        <translation>Pide carta</translation>
    </message>
    <message>
        <source>Stands, and loses</source>
        <translation>Se planta y pierde</translation>
    </message>
    <message>
        <source>The dealer stands on 17, whatever you hold.</source>
        <translation>El crupier se planta con 17, tengas lo que tengas.</translation>
    </message>
    <message>
        <source>Right. Stand, and see.</source>
        <translation>Correcto. Plántate y compruébalo.</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>Blackjack</translation>
    </message>
    <message>
        <source>The best hand, and what it pays</source>
        <translation>La mejor mano y lo que paga</translation>
    </message>
    <message>
        <source>An ace with a card that counts 10, as your first two cards, is a blackjack. It pays 3 to 2, so your bet of 10 wins 15.</source>
        <translation>Si tus dos primeras cartas son un as y una que vale 10, tienes un blackjack. Paga 3 a 2, así que tu apuesta de 10 gana 15.</translation>
    </message>
    <message>
        <source>What would a blackjack win on a bet of 20?</source>
        <translation>¿Cuánto ganaría un blackjack con una apuesta de 20?</translation>
    </message>
    <message>
        <source>At 3 to 2, you win your bet and half as much again.</source>
        <translation>Con 3 a 2, ganas lo que apostaste y la mitad más.</translation>
    </message>
    <message>
        <source>Right, but this other table pays only 6 to 5. The same hand on the same bet of 10 wins just 12, so avoid such tables.</source>
        <translation>Correcto, pero esta otra mesa solo paga 6 a 5. La misma mano, con la misma apuesta de 10, gana solo 12, así que evita estas mesas.</translation>
    </message>
    <message>
        <source>With a 10 or an ace up, the dealer first peeks at the hole card. A dealer&apos;s blackjack ends the round at once.</source>
        <translation>Si muestra un 10 o un as, el crupier mira primero su carta oculta. Si tiene blackjack, la ronda termina en el acto.</translation>
    </message>
    <message>
        <source>Now you have 12, which is too low against a 7. What is your play?</source>
        <translation>Ahora tienes 12, que es muy poco contra un 7. ¿Qué haces?</translation>
    </message>
    <message>
        <source>That makes 21, but with three cards it is no blackjack. It wins only 10.</source>
        <translation>Con eso sumas 21, pero con tres cartas no es blackjack. Solo gana 10.</translation>
    </message>
    <message>
        <source>Stiff Hands</source>
        <translation>Manos difíciles</translation>
    </message>
    <message>
        <source>Twelve to 16, the hardest to play</source>
        <translation>De 12 a 16, las más delicadas</translation>
    </message>
    <message>
        <source>A hard 12 to 16 is called a stiff hand: it is too low to win, and easy to bust. The dealer&apos;s card decides how to play it.</source>
        <translation>Una mano dura de 12 a 16 es una mano difícil: es baja para ganar y se pasa con facilidad. La carta del crupier decide cómo jugarla.</translation>
    </message>
    <message>
        <source>With a weak card, 2 to 6, the dealer busts about four times in ten. Stand, and leave the risk to the dealer.</source>
        <translation>Con una carta débil, del 2 al 6, el crupier se pasa unas cuatro de cada diez veces. Plántate y déjale el riesgo a él.</translation>
    </message>
    <message>
        <source>So 14 can win. Stand on 13 to 16 against 2 to 6.</source>
        <translation>Ya ves que 14 puede ganar. Si tienes de 13 a 16, plántate contra las cartas del 2 al 6.</translation>
    </message>
    <message>
        <source>With a strong card, 7 to ace, the dealer mostly reaches 17 or more. Against those, hit until you have 17.</source>
        <translation>Con una carta fuerte, del 7 al as, el crupier suele llegar a 17 o más. Contra esas cartas, pide hasta tener 17.</translation>
    </message>
    <message>
        <source>Here is 13 against a 3. What is your play?</source>
        <translation>Tienes 13 contra un 3. ¿Qué haces?</translation>
    </message>
    <message>
        <source>You lost, yet the play was right. Judge a play by the odds, and never by one result.</source>
        <translation>Perdiste, pero la jugada era correcta. Juzga una jugada por sus probabilidades, nunca por un solo resultado.</translation>
    </message>
    <message>
        <source>Here is 15 against an 8. What is your play?</source>
        <translation>Tienes 15 contra un 8. ¿Qué haces?</translation>
    </message>
    <message>
        <source>Twelve is the exception, since only a 10 can bust it. Stand on 12 against 4, 5 or 6, and hit it against all the rest.</source>
        <translation>El 12 es la excepción, porque solo se pasa con un 10. Con 12, plántate contra 4, 5 o 6, y pide contra todo lo demás.</translation>
    </message>
    <message>
        <source>Here is 12 against a 5. What is your play?</source>
        <translation>Tienes 12 contra un 5. ¿Qué haces?</translation>
    </message>
    <message>
        <source>Those few rules cover most of the hands that you will ever be dealt.</source>
        <translation>Estas pocas reglas sirven para la mayoría de las manos que vas a recibir.</translation>
    </message>
    <message>
        <source>Doubling</source>
        <translation>Doblar</translation>
    </message>
    <message>
        <source>Twice the bet, for one card</source>
        <translation>Doble apuesta, una sola carta</translation>
    </message>
    <message>
        <source>When your first two cards are promising, you may double your bet. You then get exactly one more card.</source>
        <translation>Cuando tus dos primeras cartas prometen, puedes doblar tu apuesta. Entonces recibes una sola carta más.</translation>
    </message>
    <message>
        <source>Double 11 against 2 to 10. Press Double.</source>
        <translation>Con 11, dobla contra las cartas del 2 al 10. Pulsa Doblar.</translation>
    </message>
    <message>
        <source>Your 20 wins on both bets, so you gain 20.</source>
        <translation>Tu 20 gana las dos apuestas, así que te llevas 20.</translation>
    </message>
    <message>
        <source>Double 10 against 2 to 9. What is your play?</source>
        <translation>Con 10, dobla contra las cartas del 2 al 9. ¿Qué haces?</translation>
    </message>
    <message>
        <source>You have 10 again, but look at the dealer&apos;s card. What is your play?</source>
        <translation>Vuelves a tener 10, pero mira la carta del crupier. ¿Qué haces?</translation>
    </message>
    <message>
        <source>Double 9 only against 3 to 6. What is your play?</source>
        <translation>Con 9, dobla solo contra las cartas del 3 al 6. ¿Qué haces?</translation>
    </message>
    <message>
        <source>Double 11 against 2 to 10; double 10 against 2 to 9; and double 9 against 3 to 6. With 8 or less, just hit.</source>
        <translation>Dobla con 11 contra las cartas del 2 al 10; con 10, del 2 al 9; y con 9, del 3 al 6. Con 8 o menos, limítate a pedir.</translation>
    </message>
    <message>
        <source>Splitting</source>
        <translation>Separar</translation>
    </message>
    <message>
        <source>One pair, two hands</source>
        <translation>Una pareja, dos manos</translation>
    </message>
    <message>
        <source>A pair can be split into two hands, each with its own bet. Always split 8s, since 16 is the worst total.</source>
        <translation>Una pareja se puede separar en dos manos, cada una con su apuesta. Separa siempre los ochos, porque 16 es el peor total.</translation>
    </message>
    <message>
        <source>Each 8 gets a second card, and you play the hands in turn. The first has 18.</source>
        <translation>Cada 8 recibe una segunda carta, y juegas las manos una tras otra. La primera suma 18.</translation>
    </message>
    <message>
        <source>Now play the second hand.</source>
        <translation>Ahora juega la segunda mano.</translation>
    </message>
    <message>
        <source>One bad hand became two good ones, and both won.</source>
        <translation>Una mano mala se convirtió en dos buenas, y las dos ganaron.</translation>
    </message>
    <message>
        <source>Always split aces too. Each of them gets only one more card.</source>
        <translation>Separa siempre también los ases. Cada uno recibe una sola carta más.</translation>
    </message>
    <message>
        <source>Never split 10s, since 20 is good as it is, nor 5s, which play as a 10. What is your play?</source>
        <translation>Nunca separes los dieces, porque 20 ya es bueno, ni los cincos, que se juegan como un 10. ¿Qué haces?</translation>
    </message>
    <message>
        <source>Split 2s, 3s, 6s, 7s and 9s against a weak card, 2 to 6. What is your play?</source>
        <translation>Separa las parejas de 2, 3, 6, 7 y 9 contra una carta débil, del 2 al 6. ¿Qué haces?</translation>
    </message>
    <message>
        <source>Play the first hand.</source>
        <translation>Juega la primera mano.</translation>
    </message>
    <message>
        <source>Against a 10, a small pair is not worth a second bet. Play it by its total.</source>
        <translation>Contra un 10, una pareja baja no merece una segunda apuesta. Juégala según su total.</translation>
    </message>
    <message>
        <source>Soft Hands</source>
        <translation>Manos blandas</translation>
    </message>
    <message>
        <source>When an ace counts 11</source>
        <translation>Cuando el as vale 11</translation>
    </message>
    <message>
        <source>Never stand on a soft 17 or less, since one more card cannot bust you. What is your play?</source>
        <translation>Nunca te plantes con una mano blanda de 17 o menos, porque con una carta más no puedes pasarte. ¿Qué haces?</translation>
    </message>
    <message>
        <source>Stand on a soft 19 or more. You have a soft 20.</source>
        <translation>Plántate con una mano blanda de 19 o más. Tienes un 20 blando.</translation>
    </message>
    <message>
        <source>Against a 5 or a 6, the dealer&apos;s weakest cards, double a soft 13 to 18. What is your play?</source>
        <translation>Contra un 5 o un 6, las cartas más débiles del crupier, dobla las manos blandas de 13 a 18. ¿Qué haces?</translation>
    </message>
    <message>
        <source>Soft 18 has a rule of its own. Double it against 3 to 6, stand against 2, 7 or 8, and hit against 9, 10 or ace.</source>
        <translation>El 18 blando tiene su propia regla. Dobla contra 3, 4, 5 o 6, plántate contra 2, 7 u 8, y pide contra 9, 10 o as.</translation>
    </message>
    <message>
        <source>The dealer shows an 8. What is your play?</source>
        <translation>El crupier muestra un 8. ¿Qué haces?</translation>
    </message>
    <message>
        <source>Here is a soft 18 again. What is your play?</source>
        <translation>Tienes otra vez un 18 blando. ¿Qué haces?</translation>
    </message>
    <message>
        <source>Standing on 18 would have lost to 19. An ace gives you a second chance, so use it.</source>
        <translation>Si te hubieras plantado con 18, habrías perdido contra 19. El as te da una segunda oportunidad, así que aprovéchala.</translation>
    </message>
    <message>
        <source>Insurance, Surrender</source>
        <translation>Seguro y rendición</translation>
    </message>
    <message>
        <source>One to refuse, and one to use</source>
        <translation>Uno se rechaza, la otra se usa</translation>
    </message>
    <message>
        <source>With an ace up, the dealer offers insurance. It is a side bet that the hole card counts 10, and it pays 2 to 1.</source>
        <translation>Si muestra un as, el crupier ofrece el seguro. Es una apuesta lateral a que la carta oculta vale 10, y paga 2 a 1.</translation>
    </message>
    <message>
        <source>Fewer than one card in three counts 10, so that bet loses in the long run. Always refuse it.</source>
        <translation>Menos de una de cada tres cartas vale 10, así que esa apuesta pierde a la larga. Recházala siempre.</translation>
    </message>
    <message>
        <source>The dealer has no blackjack, so the hand goes on. What is your play?</source>
        <translation>El crupier no tiene blackjack, así que la mano continúa. ¿Qué haces?</translation>
    </message>
    <message>
        <source>You won the whole 15, where even money would have paid 10.</source>
        <translation>Ganaste los 15 completos, cuando el pago 1 a 1 te habría dado 10.</translation>
    </message>
    <message>
        <source>You have 16 again, but against a 7. What is your play?</source>
        <translation>Vuelves a tener 16, pero contra un 7. ¿Qué haces?</translation>
    </message>
    <message>
        <source>This table has only one deck, which helps you a little, but read its felt. Which of the two is better for you?</source>
        <translation>Esta mesa tiene una sola baraja, lo que te ayuda un poco, pero lee su tapete. ¿Cuál de las dos te conviene más?</translation>
    </message>
    <message>
        <source>No pattern of bets can beat the house&apos;s edge. Decide what you can lose before you sit down, and stop there at the latest.</source>
        <translation>Ningún sistema de apuestas vence la ventaja de la casa. Antes de sentarte, decide cuánto puedes perder, y no pases de ahí.</translation>
    </message>
    <message>
        <source>And what do these count?</source>
        <translation>¿Y cuánto suman estas?</translation>
    </message>
    <message>
        <source>Another card would most likely take you over 21.</source>
        <translation>Con otra carta, lo más probable es que te pases de 21.</translation>
    </message>
    <message>
        <source>Your 20 beats the dealer&apos;s 18, so you win again. All the chips in this game are play money.</source>
        <translation>Tu 20 supera el 18 del crupier, así que vuelves a ganar. Todas las fichas de este juego son dinero ficticio.</translation>
    </message>
    <message>
        <source>Your ace now counts 1, and a hand with no ace that counts 11 is called hard. A hard 16 is too low against a 9, so hit again.</source>
        <translation>Ahora tu as vale 1, y una mano sin un as que valga 11 se llama dura. Un 16 duro es muy poco contra un 9, así que pide otra.</translation>
    </message>
    <message>
        <source>Your soft 19 beats the dealer&apos;s 17.</source>
        <translation>Tu 19 blando supera el 17 del crupier.</translation>
    </message>
    <message>
        <source>The house, as the casino is called, still wins in the long run, because you play first. If you bust you lose, even when the dealer would have bust too.</source>
        <translation>Aun así, el casino, al que se llama la casa, gana a la larga, porque tú juegas primero. Si te pasas, pierdes, aunque el crupier también se fuera a pasar.</translation>
    </message>
    <message>
        <source>At your own table, click chips to set the bet, and then press Deal. Hint gives you the best play whenever you ask.</source>
        <translation>En tu mesa, haz clic en las fichas para apostar y luego pulsa Repartir. Pista te dice la mejor jugada siempre que quieras.</translation>
    </message>
    <message>
        <source>One low card, and both bets are lost. A right double often loses, but it gains on average.</source>
        <translation>Sale una carta baja y se pierden las dos apuestas. Doblar bien pierde a menudo, pero gana en promedio.</translation>
    </message>
    <message>
        <source>Always split aces and 8s, and never 5s or 10s. The pocket card at the end of the course has the finer points, such as 4s.</source>
        <translation>Separa siempre ases y ochos, y nunca cincos ni dieces. La tarjeta de bolsillo, al final del curso, trae los detalles, como los cuatros.</translation>
    </message>
    <message>
        <source>With a blackjack of your own you are offered even money, a sure 10, since a dealer&apos;s blackjack would tie yours. It is insurance by another name.</source>
        <translation>Si tienes blackjack, te ofrecen el pago 1 a 1, es decir, 10 garantizados, porque un blackjack del crupier empataría con el tuyo. Es el seguro con otro nombre.</translation>
    </message>
    <message>
        <source>Some tables let you surrender: you give the hand up, and lose only half the bet. Surrender 16 (but not two 8s) against 9, 10 or ace, and 15 against 10.</source>
        <translation>En algunas mesas puedes rendirte: abandonas la mano y pierdes solo media apuesta. Ríndete con 16 (salvo dos ochos) contra 9, 10 o as, y con 15 contra 10.</translation>
    </message>
    <message>
        <source>You now know most of basic strategy, and the pocket card has the rest. It makes the house&apos;s long-run gain, its edge, small but never zero.</source>
        <translation>Ya conoces casi toda la estrategia básica, y el resto está en la tarjeta de bolsillo. Con ella, lo que la casa gana a la larga, su ventaja, es poco, pero nunca cero.</translation>
    </message>
    <message>
        <source>No tens, and bonuses for 21</source>
        <translation>Sin dieces y con bonos por 21</translation>
    </message>
    <message>
        <source>A Spanish deck keeps its jacks, queens and kings, but has no tens. That costs you, and the other rules give most of it back.</source>
        <translation>Aquí la baraja conserva las jotas, las reinas y los reyes, pero no tiene dieces. Eso te perjudica, y las demás reglas lo compensan casi todo.</translation>
    </message>
    <message>
        <source>With fewer tens the dealer busts less often, so you hit more. Hit this 12, even against a 6.</source>
        <translation>Con menos dieces el crupier se pasa menos, así que tú pides más. Pide con este 12, incluso contra un 6.</translation>
    </message>
    <message>
        <source>Your 21 always wins, whatever the dealer holds.</source>
        <translation>Tu 21 siempre gana, tenga lo que tenga el crupier.</translation>
    </message>
    <message>
        <source>6-7-8 and 7-7-7 pay a bonus, and so does 21 with five cards or more. Hit, and go for the 8.</source>
        <translation>El 6-7-8 y el 7-7-7 pagan un bono, igual que un 21 de cinco cartas o más. Pide, a ver si sale el 8.</translation>
    </message>
    <message>
        <source>In one suit that pays 2 to 1. A doubled hand gets no bonus.</source>
        <translation>Al ser del mismo palo, paga 2 a 1. Una mano doblada no cobra bono.</translation>
    </message>
    <message>
        <source>Here you may double on any number of cards. Double this 11.</source>
        <translation>Aquí puedes doblar con cualquier número de cartas. Dobla con este 11.</translation>
    </message>
    <message>
        <source>That left you a poor 14 against a 9. Rescue it, which gives up the hand and saves half its chips.</source>
        <translation>Te quedó un mal 14 contra un 9. Rescátalo: así abandonas la mano y salvas la mitad de sus fichas.</translation>
    </message>
    <message>
        <source>This game has a chart of its own, with pages for longer hands and bonus hands. Open it at the Spanish table.</source>
        <translation>Este juego tiene su propia tabla, con páginas para las manos más largas y las manos con bono. Ábrela en la mesa Español.</translation>
    </message>
    <message>
        <source>Free bets, and the dealer&apos;s 22</source>
        <translation>Apuestas gratis y el 22 del crupier</translation>
    </message>
    <message>
        <source>Here the house pays for a double on two cards of hard 9 to 11. It costs you nothing, so take it.</source>
        <translation>Aquí la casa pone la apuesta extra si doblas con dos cartas que formen una mano dura de 9 a 11. No te cuesta nada, así que dobla.</translation>
    </message>
    <message>
        <source>The gold token was paid as if it were your own chips. Had you lost, you would have lost only your bet.</source>
        <translation>La ficha dorada se pagó como si fuera tuya. De haber perdido, solo habrías perdido tu apuesta.</translation>
    </message>
    <message>
        <source>A split is free too, for any pair but tens. Split these aces.</source>
        <translation>Separar también es gratis, con cualquier pareja salvo los dieces. Separa estos ases.</translation>
    </message>
    <message>
        <source>Here is the catch. When the dealer busts with exactly 22, your hands only push.</source>
        <translation>Con esto se paga todo lo demás. Cuando el crupier se pasa con 22 justos, tus manos solo empatan.</translation>
    </message>
    <message>
        <source>Take every free double, and every free split but that of two 5s. Even so, this table keeps about 1% of your bets.</source>
        <translation>Dobla y separa siempre que sea gratis, pero no separes dos cincos. Aun así, esta mesa se queda con cerca del 1% de tus apuestas.</translation>
    </message>
    <message>
        <source>Two hands that can trade a card</source>
        <translation>Dos manos que se cambian una carta</translation>
    </message>
    <message>
        <source>You play two hands, each for your bet. These are 16 and 15, which are both poor.</source>
        <translation>Juegas dos manos, cada una por el importe de tu apuesta. Estas suman 16 y 15, y las dos son malas.</translation>
    </message>
    <message>
        <source>You may exchange their second cards. What would the hands be then?</source>
        <translation>Puedes intercambiar sus segundas cartas. ¿Cuánto sumarían entonces las manos?</translation>
    </message>
    <message>
        <source>20 and 11</source>
        <translation>20 y 11</translation>
    </message>
    <message>
        <source>15 and 16</source>
        <translation>15 y 16</translation>
    </message>
    <message>
        <source>The queen would join the king, and the 6 would join the 5.</source>
        <translation>La reina iría con el rey, y el 6 iría con el 5.</translation>
    </message>
    <message>
        <source>Right, and both of those are good. Swap them.</source>
        <translation>Correcto, y las dos son buenas. Cambia las cartas.</translation>
    </message>
    <message>
        <source>Now play each hand by itself. The first is 20.</source>
        <translation>Ahora juega cada mano por separado. La primera suma 20.</translation>
    </message>
    <message>
        <source>The second is 11, against a 7.</source>
        <translation>La segunda suma 11, contra un 7.</translation>
    </message>
    <message>
        <source>The price is that a blackjack pays only 1 to 1, and a dealer&apos;s 22 pushes.</source>
        <translation>El precio es que el blackjack solo paga 1 a 1 y que el 22 del crupier empata.</translation>
    </message>
    <message>
        <source>For a close choice, the chart gives each hand a number. Add up the two hands each way, and take the higher sum.</source>
        <translation>Para los casos dudosos, la tabla da un número a cada mano. Suma las dos manos de cada forma y elige la suma mayor.</translation>
    </message>
    <message>
        <source>Both the dealer&apos;s cards face up</source>
        <translation>Las dos cartas del crupier, a la vista</translation>
    </message>
    <message>
        <source>Here you see both of the dealer&apos;s cards. They make 19, and the dealer will stand.</source>
        <translation>Aquí ves las dos cartas del crupier. Suman 19, así que se plantará.</translation>
    </message>
    <message>
        <source>Your 18 would surely lose, so hit it.</source>
        <translation>Tu 18 perdería con toda seguridad, así que pide.</translation>
    </message>
    <message>
        <source>20 beats 19. With 19 you would have hit again, because the dealer wins ties.</source>
        <translation>20 gana a 19. Con 19 habrías pedido otra vez, porque el crupier gana los empates.</translation>
    </message>
    <message>
        <source>A dealer with 16 must draw, and mostly busts. That is worth splitting even two tens.</source>
        <translation>Con 16 el crupier debe pedir, y suele pasarse. Por eso conviene separar incluso dos dieces.</translation>
    </message>
    <message>
        <source>Stand on the first hand.</source>
        <translation>Plántate con la primera mano.</translation>
    </message>
    <message>
        <source>Stand on the second too.</source>
        <translation>Plántate también con la segunda.</translation>
    </message>
    <message>
        <source>You pay for seeing both cards: ties lose, and a blackjack pays only 1 to 1. The chart here goes by the dealer&apos;s total.</source>
        <translation>Los empates perdidos y un blackjack que solo paga 1 a 1 te quitan todo lo que ganas al ver las cartas. Aquí la tabla se guía por el total del crupier.</translation>
    </message>
    <message>
        <source>No hole card, and side bets</source>
        <translation>Sin carta oculta, con laterales</translation>
    </message>
    <message>
        <source>In Britain the dealer takes a second card only after you have played. So nobody knows yet whether this is a blackjack.</source>
        <translation>En Gran Bretaña, el crupier solo recibe su segunda carta cuando ya has jugado. Por eso nadie sabe aún si tendrá blackjack.</translation>
    </message>
    <message>
        <source>A blackjack would take a doubled bet too. So against a 10 or an ace, only hit your 11.</source>
        <translation>Un blackjack se llevaría también la apuesta doblada. Por eso, contra un 10 o un as, limítate a pedir con tu 11.</translation>
    </message>
    <message>
        <source>Now you have 20.</source>
        <translation>Ahora tienes 20.</translation>
    </message>
    <message>
        <source>The small circles are side bets, which win or lose by themselves. This time 5 was put on a pair, and two red queens pay 12 to 1.</source>
        <translation>Los círculos pequeños son apuestas laterales, que ganan o pierden por su cuenta. Esta vez se apostaron 5 a una pareja, y dos reinas rojas pagan 12 a 1.</translation>
    </message>
    <message>
        <source>The hand is played as usual.</source>
        <translation>La mano se juega como siempre.</translation>
    </message>
    <message>
        <source>The game here keeps about 0.5% of your bets. How much does the bet on a pair keep?</source>
        <translation>Aquí el juego se queda con cerca del 0,5% de tus apuestas. ¿Con cuánto se queda la apuesta a la pareja?</translation>
    </message>
    <message>
        <source>Less than that</source>
        <translation>Con menos</translation>
    </message>
    <message>
        <source>About as much</source>
        <translation>Casi lo mismo</translation>
    </message>
    <message>
        <source>Ten times as much</source>
        <translation>Diez veces más</translation>
    </message>
    <message>
        <source>It loses twelve times in thirteen, and its wins fall well short of that.</source>
        <translation>Pierde doce de cada trece veces, y sus premios están lejos de compensarlo.</translation>
    </message>
    <message>
        <source>Right: it keeps about 6%. Side Bets, under the table, shows what each one costs.</source>
        <translation>Correcto: se queda con cerca del 6%. El botón Laterales, bajo la mesa, muestra lo que cuesta cada una.</translation>
    </message>
</context>
<context>
    <name>Display</name>
    <message>
        <source>There is no display to open the table on. To play in this terminal, run &quot;holecard-cli play&quot;.</source>
        <translation>No hay ninguna pantalla en la que abrir la mesa. Para jugar en esta terminal, ejecuta &quot;holecard-cli play&quot;.</translation>
    </message>
    <message>
        <source>Qt reported: %1</source>
        <translation>Qt informó: %1</translation>
    </message>
</context>
<context>
    <name>Doors</name>
    <message>
        <source>Play with Friends</source>
        <translation>Jugar con amigos</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Entrenar</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>House Rules</source>
        <translation>Reglas de la casa</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Cómo jugar</translation>
    </message>
    <message>
        <source>Tic-Tac-Toe</source>
        <translation>Tres en raya</translation>
    </message>
    <message>
        <source>A break between shoes</source>
        <translation>Una pausa entre zapatos</translation>
    </message>
    <message>
        <source>Strategy Chart</source>
        <translation>Tabla de estrategia</translation>
    </message>
    <message>
        <source>Every best play, to read or print</source>
        <translation>Cada jugada, para leer o imprimir</translation>
    </message>
    <message>
        <source>My Progress</source>
        <translation>Mi progreso</translation>
    </message>
    <message>
        <source>How each drill has gone</source>
        <translation>Cómo va cada ejercicio</translation>
    </message>
    <message>
        <source>Simulator</source>
        <translation>Simulador</translation>
    </message>
    <message>
        <source>What a way of playing earns</source>
        <translation>Qué rinde una forma de jugar</translation>
    </message>
    <message>
        <source>Counting System</source>
        <translation>Sistema de conteo</translation>
    </message>
    <message>
        <source>The tag of each card</source>
        <translation>El valor de cada carta</translation>
    </message>
    <message>
        <source>My Index Plays</source>
        <translation>Mis índices</translation>
    </message>
    <message>
        <source>Where the count changes a play</source>
        <translation>Si la cuenta cambia la jugada</translation>
    </message>
    <message>
        <source>My Bet Ramp</source>
        <translation>Mi rampa</translation>
    </message>
    <message>
        <source>What to bet at each count</source>
        <translation>Qué apostar con cada cuenta</translation>
    </message>
    <message>
        <source>Every round, and your luck</source>
        <translation>Cada ronda y tu suerte</translation>
    </message>
    <message>
        <source>Any casino&apos;s table, or yours</source>
        <translation>Una mesa de casino, o la tuya</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>The basics in half an hour</source>
        <translation>Desde cero, en media hora</translation>
    </message>
    <message>
        <source>Daily Shoe</source>
        <translation>Zapato del día</translation>
    </message>
    <message>
        <source>Tour</source>
        <translation>Gira</translation>
    </message>
    <message>
        <source>My Page</source>
        <translation>Mi página</translation>
    </message>
    <message>
        <source>Mastery, records and badges</source>
        <translation>Dominio, récords e insignias</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>A tournament in every room</source>
        <translation>Un torneo en cada sala</translation>
    </message>
    <message>
        <source>Casino Practice</source>
        <translation>Práctica de casino</translation>
    </message>
    <message>
        <source>Count at a dealer&apos;s pace</source>
        <translation>Cuenta al ritmo del crupier</translation>
    </message>
    <message>
        <source>Practice Reports</source>
        <translation>Informes</translation>
    </message>
    <message>
        <source>Each error, and its cost</source>
        <translation>Cada error y lo que cuesta</translation>
    </message>
    <message>
        <source>My Pocket Card</source>
        <translation>Mi tarjeta</translation>
    </message>
    <message>
        <source>Your chart and ramp, to print</source>
        <translation>Todo, para imprimir</translation>
    </message>
    <message>
        <source>Up to seven at one table</source>
        <translation>Hasta siete en una mesa</translation>
    </message>
    <message>
        <source>Drills and card counting</source>
        <translation>Ejercicios y conteo de cartas</translation>
    </message>
    <message>
        <source>The same cards for all</source>
        <translation>Iguales cartas para todos</translation>
    </message>
</context>
<context>
    <name>EdgeCommand</name>
    <message>
        <source>Off a fresh shoe, the best play loses %1 of every 100 that is bet.</source>
        <translation>Con un zapato nuevo, el mejor juego pierde %1 de cada 100 apostados.</translation>
    </message>
    <message>
        <source>Off a fresh shoe, the best play wins %1 on every 100 that is bet.</source>
        <translation>Con un zapato nuevo, el mejor juego gana %1 por cada 100 apostados.</translation>
    </message>
    <message>
        <source>Works out the house edge of a table.</source>
        <translation>Calcula la ventaja de la casa en una mesa.</translation>
    </message>
    <message>
        <source>Side bet %1</source>
        <translation>Apuesta lateral %1</translation>
    </message>
</context>
<context>
    <name>Ending</name>
    <message>
        <source>The match is a draw</source>
        <translation>El duelo acaba en empate</translation>
    </message>
    <message>
        <source>The dealer wins the match</source>
        <translation>El crupier gana el duelo</translation>
    </message>
    <message>
        <source>the dealer</source>
        <translation>el crupier</translation>
    </message>
    <message>
        <source>You win the match</source>
        <translation>Ganas el duelo</translation>
    </message>
    <message>
        <source>%1 wins the match</source>
        <translation>%1 gana el duelo</translation>
    </message>
    <message>
        <source>The players ended the match.</source>
        <translation>Los jugadores lo dieron por terminado.</translation>
    </message>
    <message>
        <source>The bank is broken: the dealer has no chips left.</source>
        <translation>Saltó la banca: al crupier no le quedan fichas.</translation>
    </message>
    <message>
        <source>You are out of chips.</source>
        <translation>Te quedaste sin fichas.</translation>
    </message>
    <message>
        <source>You cannot pay the minimum bet of %1.</source>
        <translation>No puedes pagar la apuesta mínima de %1.</translation>
    </message>
    <message>
        <source>%1 is out of chips.</source>
        <translation>%1 se quedó sin fichas.</translation>
    </message>
    <message>
        <source>%1 cannot pay the minimum bet of %2.</source>
        <translation>%1 no puede pagar la apuesta mínima de %2.</translation>
    </message>
    <message>
        <source>Nobody can pay the minimum bet of %1.</source>
        <translation>Nadie puede pagar la apuesta mínima de %1.</translation>
    </message>
    <message>
        <source>Only the computers can pay the minimum bet of %1.</source>
        <translation>Solo las máquinas pueden pagar la apuesta mínima de %1.</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Fin de la partida</translation>
    </message>
    <message>
        <source>A tie for first place</source>
        <translation>Empate en el primer puesto</translation>
    </message>
    <message>
        <source>%1 and %2 share the win.</source>
        <translation>%1 y %2 comparten la victoria.</translation>
    </message>
    <message>
        <source>That was the last round.</source>
        <translation>Esa fue la última ronda.</translation>
    </message>
</context>
<context>
    <name>FeltWords</name>
    <message>
        <source>CLOSEST TO 21 WINS</source>
        <translation>GANA EL MÁS CERCANO A 21</translation>
    </message>
    <message>
        <source>BLACKJACK PAYS %1</source>
        <translation>BLACKJACK PAGA %1</translation>
    </message>
    <message>
        <source>BLACKJACK BEATS 21</source>
        <translation>BLACKJACK GANA A 21</translation>
    </message>
    <message>
        <source>INSURANCE PAYS 2 TO 1</source>
        <translation>EL SEGURO PAGA 2 A 1</translation>
    </message>
    <message>
        <source>ACES COUNT 1</source>
        <translation>EL AS VALE 1</translation>
    </message>
    <message>
        <source>PLAYERS WIN TIES</source>
        <translation>JUGADOR GANA EMPATES</translation>
    </message>
    <message>
        <source>DEALER WINS TIES</source>
        <translation>CRUPIER GANA EMPATES</translation>
    </message>
    <message numerus="yes">
        <source>%n CARDS WIN</source>
        <translation>
            <numerusform>%n CARTA GANA</numerusform>
            <numerusform>%n CARTAS GANAN</numerusform>
        </translation>
    </message>
    <message>
        <source>EARLY SURRENDER</source>
        <translation>RENDICIÓN PREVIA</translation>
    </message>
    <message>
        <source>LATE SURRENDER</source>
        <translation>RENDICIÓN TARDÍA</translation>
    </message>
    <message>
        <source>NO HOLE CARD</source>
        <translation>SIN CARTA OCULTA</translation>
    </message>
    <message>
        <source>DOUBLE ON %1 TO %2</source>
        <translation>SE DOBLA DE %1 A %2</translation>
    </message>
    <message>
        <source>BREAK THE BANK TO WIN</source>
        <translation>SALTA LA BANCA Y GANAS</translation>
    </message>
    <message>
        <source>EQUAL TOTALS PUSH</source>
        <translation>IGUAL TOTAL EMPATA</translation>
    </message>
    <message>
        <source>Dealer must draw to 16 and hit soft 17</source>
        <translation>El crupier pide con 16 y con 17 blando</translation>
    </message>
    <message>
        <source>Dealer must draw to 16 and stand on all 17s</source>
        <translation>El crupier pide con 16 y se planta con todo 17</translation>
    </message>
    <message>
        <source>No bets</source>
        <translation>Sin apuestas</translation>
    </message>
    <message>
        <source>%1 and up</source>
        <comment>the limits of a bet</comment>
        <translation>Desde %1</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <comment>the limits of a bet</comment>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>NO TENS</source>
        <translation>SIN DIECES</translation>
    </message>
    <message>
        <source>21 ALWAYS WINS</source>
        <translation>21 SIEMPRE GANA</translation>
    </message>
    <message>
        <source>BONUSES FOR 21</source>
        <translation>BONOS POR 21</translation>
    </message>
    <message>
        <source>FREE DOUBLES AND SPLITS</source>
        <translation>DOBLA Y SEPARA GRATIS</translation>
    </message>
    <message>
        <source>SWAP THE SECOND CARDS</source>
        <translation>CAMBIO DE SEGUNDA CARTA</translation>
    </message>
    <message>
        <source>DEALER&apos;S 22 PUSHES</source>
        <translation>22 DEL CRUPIER EMPATA</translation>
    </message>
    <message>
        <source>BLACKJACK ALWAYS WINS</source>
        <translation>BLACKJACK SIEMPRE GANA</translation>
    </message>
</context>
<context>
    <name>FigureWords</name>
    <message>
        <source>%1 against %2</source>
        <comment>a play, and the dealer&apos;s up cards</comment>
        <translation>%1 contra %2</translation>
    </message>
    <message>
        <source>%1 %2: %3</source>
        <comment>&quot;Hard&quot;, &quot;16&quot;, and what to do</comment>
        <translation>%1 %2: %3</translation>
    </message>
    <message>
        <source>%1: missed %L2 of %L3</source>
        <translation>%1: fallos, %L2 de %L3</translation>
    </message>
    <message>
        <source>None has been missed.</source>
        <translation>No hay ningún fallo.</translation>
    </message>
    <message>
        <source>%1 %2: %3 of the rounds, with an edge of %4%</source>
        <comment>&quot;True count&quot;, and its value</comment>
        <translation>%1 %2: %3 de las rondas, con una ventaja de %4%</translation>
    </message>
</context>
<context>
    <name>FileSwap</name>
    <message>
        <source>its files cannot be renamed</source>
        <translation>no se pueden renombrar sus archivos</translation>
    </message>
</context>
<context>
    <name>Folder</name>
    <message>
        <source>the folder cannot be made</source>
        <translation>no se puede crear la carpeta</translation>
    </message>
    <message>
        <source>the disk is full or read-only</source>
        <translation>el disco está lleno o es de solo lectura</translation>
    </message>
    <message>
        <source>its files cannot be renamed</source>
        <translation>no se pueden renombrar sus archivos</translation>
    </message>
</context>
<context>
    <name>Furniture</name>
    <message>
        <source>Discards</source>
        <translation>Descartes</translation>
    </message>
    <message>
        <source>Cut card</source>
        <translation>Corte</translation>
    </message>
</context>
<context>
    <name>GameOptions</name>
    <message>
        <source>--seat %1 has no bankroll. Give NAME:BANKROLL, such as Player:1000. A name alone must repeat the seat before it, and gives that player another seat.</source>
        <translation>--seat %1 no tiene saldo. Indica NOMBRE:SALDO, como Jugador:1000. Un nombre solo debe repetir el del asiento anterior, y le da otro asiento a ese jugador.</translation>
    </message>
    <message>
        <source>--computer %1 names nobody at the table. Seat them with --seat NAME:BANKROLL.</source>
        <translation>--computer %1 no nombra a nadie de la mesa. Dale un asiento con --seat NOMBRE:SALDO.</translation>
    </message>
    <message>
        <source>To give a player another seat, repeat the name straight after it, with no bankroll.</source>
        <translation>Para dar otro asiento a un jugador, repite su nombre justo después, sin saldo.</translation>
    </message>
    <message>
        <source>Change one rule, as in decks=2. Repeatable. &quot;holecard-cli rules&quot; lists the keys.</source>
        <translation>Cambia una regla, como en decks=2. Se puede repetir. &quot;holecard-cli rules&quot; lista las claves.</translation>
    </message>
    <message>
        <source>--set %1 has no value. Give KEY=VALUE, such as decks=2.</source>
        <translation>--set %1 no tiene valor. Indica CLAVE=VALOR, como decks=2.</translation>
    </message>
    <message>
        <source>The folder of the saved game.</source>
        <translation>La carpeta de la partida guardada.</translation>
    </message>
    <message>
        <source>--data-dir must name a folder, and %1 is not one.</source>
        <translation>--data-dir debe indicar una carpeta, y %1 no lo es.</translation>
    </message>
    <message>
        <source>Seat a player; up to seven times. The last name again, with no bankroll, gives that player another seat. The default is one seat with 1000.</source>
        <translation>Sienta a un jugador; hasta siete veces. Repetir el último nombre, sin saldo, le da otro asiento. Por defecto, un asiento con 1000.</translation>
    </message>
    <message>
        <source>Let the computer play basic strategy for the --seat of this name. Repeatable.</source>
        <translation>La máquina juega la estrategia básica en el --seat de este nombre. Se puede repetir.</translation>
    </message>
    <message>
        <source>The same text always gives the same shoes. Makes it a practice game.</source>
        <translation>El mismo texto da siempre los mismos zapatos. La partida pasa a ser de práctica.</translation>
    </message>
    <message>
        <source>Deal these cards first, as in &quot;5 4 A Td&quot;. Makes it a practice game.</source>
        <translation>Reparte primero estas cartas, como en &quot;5 4 A Td&quot;. La partida pasa a ser de práctica.</translation>
    </message>
    <message>
        <source>The table: a rule file, shorthand such as &quot;6D H17 DAS LS 6:5&quot;, or one of %1. The first is the default.</source>
        <translation>La mesa: un archivo de reglas, una notación como &quot;6D H17 DAS LS 6:5&quot;, o una de estas: %1. Por defecto, la primera.</translation>
    </message>
    <message>
        <source>%1=%2 has no effect with the other rules of this table.</source>
        <translation>%1=%2 no tiene efecto con las demás reglas de esta mesa.</translation>
    </message>
    <message>
        <source>The dealer peeks, so surrender=early plays as late. To surrender before the peek, set early-any or early-ten.</source>
        <translation>El crupier mira su carta, así que surrender=early se juega como late. Para rendirte antes de que mire, usa early-any o early-ten.</translation>
    </message>
</context>
<context>
    <name>HandText</name>
    <message>
        <source>%1 names no one hand at this table. A total is hard 4 to 20, or soft 12 to 20 where an ace may count 11. For any other hand, give its cards.</source>
        <translation>%1 no indica una mano concreta en esta mesa. Un total es hard 4 a 20, o soft 12 a 20 si el as puede valer 11. Para cualquier otra mano, indica sus cartas.</translation>
    </message>
    <message>
        <source>%1 is taken as the cards %2 %3. Other cards with that total have slightly other odds.</source>
        <translation>%1 se toma como las cartas %2 %3. Otras cartas con ese total tienen probabilidades algo distintas.</translation>
    </message>
    <message>
        <source>In %1, the X could be a ten or mean &quot;times&quot;. Give each card, with T for a ten.</source>
        <translation>En %1, la X podría ser un diez o significar &quot;por&quot;. Indica cada carta, con T para el diez.</translation>
    </message>
    <message>
        <source>%1 is taken as two cards, the second a spade. For several of one rank, give each card.</source>
        <translation>%1 se toma como dos cartas, la segunda de picas. Para varias del mismo valor, indica cada carta.</translation>
    </message>
</context>
<context>
    <name>HandsText</name>
    <message>
        <source>Dealer</source>
        <translation>Crupier</translation>
    </message>
    <message>
        <source>sits out</source>
        <translation>no juega</translation>
    </message>
    <message>
        <source>bet %1</source>
        <translation>apuesta %1</translation>
    </message>
    <message>
        <source>Chips %1</source>
        <translation>Fichas %1</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Banca</translation>
    </message>
    <message>
        <source>free %1</source>
        <translation>gratis %1</translation>
    </message>
    <message>
        <source>Side bets: %1</source>
        <translation>Laterales: %1</translation>
    </message>
</context>
<context>
    <name>HelpPages</name>
    <message>
        <source>Version %1</source>
        <translation>Versión %1</translation>
    </message>
    <message>
        <source>A blackjack table for your desktop. It uses play money only, and no network.</source>
        <translation>Una mesa de blackjack para tu escritorio. Solo usa dinero ficticio y no se conecta a la red.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. Built with Qt %1.</source>
        <translation>Software libre con licencia MIT. Hecho con Qt %1.</translation>
    </message>
</context>
<context>
    <name>HistoryCommand</name>
    <message>
        <source>Round %L1</source>
        <translation>Ronda %L1</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Lists every settled round, oldest first. The default folder is the window&apos;s.</source>
        <translation>Lista todas las rondas terminadas, desde la más antigua. Por defecto, usa la carpeta de la ventana.</translation>
    </message>
    <message>
        <source>One line of JSON for each round.</source>
        <translation>Una línea de JSON por ronda.</translation>
    </message>
    <message>
        <source>One row for each hand, for a spreadsheet.</source>
        <translation>Una fila por mano, para una hoja de cálculo.</translation>
    </message>
    <message>
        <source>Give --json or --csv, not both.</source>
        <translation>Indica --json o --csv, no ambos.</translation>
    </message>
    <message>
        <source>There is no saved game in %1.</source>
        <translation>No hay ninguna partida guardada en %1.</translation>
    </message>
</context>
<context>
    <name>HowToPlay</name>
    <message>
        <source>The idea</source>
        <translation>La idea</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Get closer to 21 than the dealer does. Go over 21 and you bust: you lose, even if the dealer busts too.</source>
        <translation>Acércate a 21 más que el crupier. Si superas 21, te pasas: pierdes, aunque el crupier también se pase.</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartas</translation>
    </message>
    <message>
        <source>Number cards count their number. Jacks, queens and kings count 10.</source>
        <translation>Las cartas con número valen su número. Las jotas, las reinas y los reyes valen 10.</translation>
    </message>
    <message>
        <source>An ace counts 11, or 1 if 11 would bust. While it counts 11 the hand is soft, and shows both totals: 7 / 17.</source>
        <translation>El as vale 11, o 1 si con 11 te pasarías. Mientras vale 11, la mano es blanda y muestra los dos totales: 7 / 17.</translation>
    </message>
    <message>
        <source>An ace always counts 1, for the dealer too.</source>
        <translation>El as siempre vale 1, también para el crupier.</translation>
    </message>
    <message>
        <source>Bets</source>
        <translation>Apuestas</translation>
    </message>
    <message>
        <source>Bet from %L1 to %L2 before the deal. The chips are play money.</source>
        <translation>Apuesta de %L1 a %L2 antes del reparto. Las fichas son dinero ficticio.</translation>
    </message>
    <message>
        <source>Double your bet, take exactly one more card, and stop.</source>
        <translation>Dobla tu apuesta, recibe una sola carta más y plántate.</translation>
    </message>
    <message>
        <source>Take exactly one more card, and stop.</source>
        <translation>Recibe una sola carta más y plántate.</translation>
    </message>
    <message>
        <source>Only on two cards that make a hard %1 to %2.</source>
        <translation>Solo con dos cartas que formen una mano dura de %1 a %2.</translation>
    </message>
    <message>
        <source>On any first two cards.</source>
        <translation>Con cualquier mano de dos cartas.</translation>
    </message>
    <message>
        <source>Also after a split.</source>
        <translation>También después de separar.</translation>
    </message>
    <message>
        <source>Not after a split.</source>
        <translation>No después de separar.</translation>
    </message>
    <message>
        <source>Play two cards of equal value as two hands.</source>
        <translation>Juega dos cartas de igual valor como dos manos.</translation>
    </message>
    <message>
        <source>The new hand needs a bet as large as the first.</source>
        <translation>La mano nueva necesita una apuesta igual a la primera.</translation>
    </message>
    <message numerus="yes">
        <source>You may split again, up to %n hands.</source>
        <translation>
            <numerusform>Puedes volver a separar, hasta %n mano.</numerusform>
            <numerusform>Puedes volver a separar, hasta %n manos.</numerusform>
        </translation>
    </message>
    <message>
        <source>You may split only once.</source>
        <translation>Solo puedes separar una vez.</translation>
    </message>
    <message>
        <source>Split aces play on like other hands.</source>
        <translation>Los ases separados se juegan como las demás manos.</translation>
    </message>
    <message>
        <source>Split aces get one card each.</source>
        <translation>Los ases separados reciben una carta cada uno.</translation>
    </message>
    <message>
        <source>Aces may be split again.</source>
        <translation>Los ases se pueden volver a separar.</translation>
    </message>
    <message>
        <source>Aces cannot be split again.</source>
        <translation>Los ases no se pueden volver a separar.</translation>
    </message>
    <message>
        <source>21 after a split is not a blackjack.</source>
        <translation>Un 21 después de separar no es blackjack.</translation>
    </message>
    <message>
        <source>Give up your first two cards, and get half your bet back.</source>
        <translation>Abandona tus dos primeras cartas y recupera la mitad de tu apuesta.</translation>
    </message>
    <message>
        <source>Give up your first two cards.</source>
        <translation>Abandona tus dos primeras cartas.</translation>
    </message>
    <message>
        <source>That holds even if the dealer turns out to have a blackjack.</source>
        <translation>Vale aunque el crupier resulte tener blackjack.</translation>
    </message>
    <message>
        <source>If the dealer turns out to have a blackjack, you still lose it all.</source>
        <translation>Si el crupier resulta tener blackjack, la pierdes entera de todos modos.</translation>
    </message>
    <message>
        <source>When the dealer shows an ace, you may stake half your bet on a dealer blackjack. It pays 2 to 1.</source>
        <translation>Cuando el crupier muestra un as, puedes jugar la mitad de tu apuesta a que tiene blackjack. Paga 2 a 1.</translation>
    </message>
    <message>
        <source>If you hold a blackjack, you are offered even money instead: a sure win of 1 to 1.</source>
        <translation>Si tú tienes blackjack, se te ofrece en su lugar el pago 1 a 1: una ganancia garantizada.</translation>
    </message>
    <message>
        <source>Your moves</source>
        <translation>Tus jugadas</translation>
    </message>
    <message>
        <source>Take another card. At 21 the hand stops by itself.</source>
        <translation>Recibe otra carta. Con 21 la mano se planta sola.</translation>
    </message>
    <message>
        <source>Keep the cards that you have.</source>
        <translation>Quédate con las cartas que tienes.</translation>
    </message>
    <message>
        <source>There is none: the dealer&apos;s second card comes after you have played.</source>
        <translation>No hay: el crupier recibe su segunda carta cuando ya has jugado.</translation>
    </message>
    <message>
        <source>The dealer&apos;s second card lies face down until you have played.</source>
        <translation>La segunda carta del crupier queda boca abajo hasta que hayas jugado.</translation>
    </message>
    <message>
        <source>With an ace or a ten showing, the dealer peeks at it, and a blackjack ends the round at once.</source>
        <translation>Si muestra un as o un diez, el crupier la mira, y un blackjack termina la ronda en el acto.</translation>
    </message>
    <message>
        <source>A dealer blackjack takes your doubles and splits too.</source>
        <translation>Un blackjack del crupier se lleva también lo que pusiste al doblar y separar.</translation>
    </message>
    <message>
        <source>The decks are infinite: every card is always as likely as any other.</source>
        <translation>Las barajas son infinitas: cada carta es siempre tan probable como cualquier otra.</translation>
    </message>
    <message>
        <source>There is one deck.</source>
        <translation>Hay una baraja.</translation>
    </message>
    <message numerus="yes">
        <source>There are %n decks.</source>
        <translation>
            <numerusform>Hay %n baraja.</numerusform>
            <numerusform>Hay %n barajas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The cards are shuffled before every round.</source>
        <translation>Se baraja antes de cada ronda.</translation>
    </message>
    <message>
        <source>Once %1% of the cards are dealt, the cut card comes out, and they are shuffled when that round ends.</source>
        <translation>Una vez repartido el %1% de las cartas, sale la carta de corte y se baraja al acabar esa ronda.</translation>
    </message>
    <message>
        <source>The dealer has no choice: hit up to 16 and on a soft 17, then stand.</source>
        <translation>El crupier no decide: pide hasta 16 y con 17 blando, y luego se planta.</translation>
    </message>
    <message>
        <source>The dealer has no choice: hit up to 16, and stand on every 17.</source>
        <translation>El crupier no decide: pide hasta 16 y se planta con cualquier 17.</translation>
    </message>
    <message>
        <source>The dealer</source>
        <translation>El crupier</translation>
    </message>
    <message>
        <source>Hole card</source>
        <translation>Carta oculta</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Su juego</translation>
    </message>
    <message>
        <source>The shoe</source>
        <translation>El zapato</translation>
    </message>
    <message>
        <source>Equal totals go to you.</source>
        <translation>Con totales iguales, ganas tú.</translation>
    </message>
    <message>
        <source>Equal totals go to the dealer.</source>
        <translation>Con totales iguales, gana el crupier.</translation>
    </message>
    <message>
        <source>Equal totals are a push: nobody wins or loses.</source>
        <translation>Con totales iguales hay empate: nadie gana ni pierde.</translation>
    </message>
    <message>
        <source>Not at this table: an ace with a ten is a hand like any other.</source>
        <translation>No en esta mesa: un as con un diez es una mano como las demás.</translation>
    </message>
    <message>
        <source>An ace and a card worth 10, as your first two cards. It beats any other 21, and pushes with the dealer&apos;s blackjack.</source>
        <translation>Un as y una carta que vale 10, como tus dos primeras cartas. Gana a cualquier otro 21 y empata con el blackjack del crupier.</translation>
    </message>
    <message>
        <source>It pays %1.</source>
        <translation>Paga %1.</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>Cómo se gana</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Ganar</translation>
    </message>
    <message>
        <source>You win with the higher total, or if the dealer busts.</source>
        <translation>Ganas con el total más alto, o si el crupier se pasa.</translation>
    </message>
    <message>
        <source>It pays 1 to 1.</source>
        <translation>Paga 1 a 1.</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Empate</translation>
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
            <numerusform>%n carta sin pasarse gana, sume lo que sume.</numerusform>
            <numerusform>%n cartas sin pasarse ganan, sumen lo que sumen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only a dealer blackjack beats them.</source>
        <translation>Solo las supera un blackjack del crupier.</translation>
    </message>
    <message>
        <source>The match</source>
        <translation>El duelo</translation>
    </message>
    <message>
        <source>The dealer&apos;s bank starts with the players&apos; average bankroll. The match ends when the bank is empty, or when a player cannot pay the minimum bet.</source>
        <translation>La banca del crupier empieza con el saldo medio de los jugadores. El duelo termina cuando la banca se vacía o cuando un jugador no puede pagar la apuesta mínima.</translation>
    </message>
    <message>
        <source>The tens are taken out, which leaves 48 cards in a deck.</source>
        <translation>Se retiran los dieces, así que quedan 48 cartas por baraja.</translation>
    </message>
    <message>
        <source>Here you may also double after you have hit.</source>
        <translation>Aquí también puedes doblar después de pedir.</translation>
    </message>
    <message>
        <source>You may then double the whole stake once more.</source>
        <translation>Luego puedes doblar todo lo apostado una vez más.</translation>
    </message>
    <message>
        <source>You may then double the whole stake twice more.</source>
        <translation>Luego puedes doblar todo lo apostado dos veces más.</translation>
    </message>
    <message>
        <source>On two cards of hard 9 to 11 it is free: the house puts up the extra bet.</source>
        <translation>Con dos cartas que formen una mano dura de 9 a 11 es gratis: la casa pone la apuesta extra.</translation>
    </message>
    <message>
        <source>For any pair but tens the house puts up that bet. A free bet wins as chips do, and costs nothing if it loses.</source>
        <translation>Con cualquier pareja salvo los dieces, esa apuesta la pone la casa. Una apuesta gratis gana igual que las fichas y no cuesta nada si pierde.</translation>
    </message>
    <message>
        <source>You may rescue a doubled hand: give it up, and get half of its chips back.</source>
        <translation>Puedes rescatar una mano doblada: la abandonas y recuperas la mitad de sus fichas.</translation>
    </message>
    <message>
        <source>If the dealer is going to peek, you are asked first, and only then.</source>
        <translation>Si el crupier va a mirar su carta, se te pregunta antes, y solo entonces.</translation>
    </message>
    <message>
        <source>Not against an ace.</source>
        <translation>No contra un as.</translation>
    </message>
    <message>
        <source>Against any card.</source>
        <translation>Contra cualquier carta.</translation>
    </message>
    <message>
        <source>You are dealt two hands, each for your bet. Before you play them you may exchange their second cards. A 21 made this way is not a blackjack.</source>
        <translation>Recibes dos manos, cada una por el importe de tu apuesta. Antes de jugarlas puedes intercambiar sus segundas cartas. Un 21 logrado así no es blackjack.</translation>
    </message>
    <message>
        <source>There is none: both of the dealer&apos;s cards are dealt face up.</source>
        <translation>No hay: las dos cartas del crupier se reparten boca arriba.</translation>
    </message>
    <message>
        <source>A dealer blackjack ends the round at once.</source>
        <translation>Un blackjack del crupier termina la ronda en el acto.</translation>
    </message>
    <message>
        <source>A dealer blackjack takes only your opening bet.</source>
        <translation>Un blackjack del crupier solo se lleva tu apuesta inicial.</translation>
    </message>
    <message>
        <source>Cards burned unseen after each shuffle: %1.</source>
        <translation>Cartas que se queman sin verse tras barajar: %1.</translation>
    </message>
    <message>
        <source>An ace and a card worth 10, as your first two cards. It always wins, even against the dealer&apos;s blackjack.</source>
        <translation>Un as y una carta que vale 10, como tus dos primeras cartas. Siempre gana, incluso contra el blackjack del crupier.</translation>
    </message>
    <message>
        <source>Your 21 wins, whatever the dealer holds.</source>
        <translation>Tu 21 gana, tenga lo que tenga el crupier.</translation>
    </message>
    <message>
        <source>Bonuses</source>
        <translation>Bonos</translation>
    </message>
    <message>
        <source>A winning 21 that was not doubled pays 3 to 2 with five cards, 2 to 1 with six and 3 to 1 with more. 6-7-8 and 7-7-7 pay 3 to 2, or 2 to 1 in one suit, or 3 to 1 in spades.</source>
        <translation>Un 21 ganador sin doblar paga 3 a 2 con cinco cartas, 2 a 1 con seis y 3 a 1 con más. El 6-7-8 y el 7-7-7 pagan 3 a 2, o 2 a 1 si son del mismo palo, o 3 a 1 si son de picas.</translation>
    </message>
    <message>
        <source>If the dealer busts with exactly 22, the hands that are waiting push.</source>
        <translation>Si el crupier se pasa con 22 justos, las manos que siguen en juego empatan.</translation>
    </message>
    <message>
        <source>Side bets</source>
        <translation>Laterales</translation>
    </message>
    <message>
        <source>You may stake up to %L1 on each, beside your bet. Each wins or loses by itself, and as a rule costs far more than the game does.</source>
        <translation>Puedes poner hasta %L1 en cada una, además de tu apuesta. Cada una gana o pierde por su cuenta, y suele costar mucho más que el juego.</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>Opens a blackjack table, where you left off unless an option asks for a new game.</source>
        <translation>Abre una mesa de blackjack donde la dejaste, salvo que una opción pida una partida nueva.</translation>
    </message>
    <message>
        <source>The table cannot open</source>
        <translation>No se puede abrir la mesa</translation>
    </message>
</context>
<context>
    <name>MatchStory</name>
    <message>
        <source>The dealer</source>
        <translation>El crupier</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;Speed</source>
        <translation>&amp;Velocidad</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Juego</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>&amp;Mesa</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Tutor</translation>
    </message>
    <message>
        <source>T&amp;rain</source>
        <translation>&amp;Entrenar</translation>
    </message>
    <message>
        <source>H&amp;istory</source>
        <translation>&amp;Historial</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Pantalla completa</translation>
    </message>
    <message>
        <source>At the Table</source>
        <translation>En la mesa</translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>Player %1</source>
        <translation>Jugador %1</translation>
    </message>
</context>
<context>
    <name>NextSteps</name>
    <message>
        <source>Most of your recent mistakes were with hard hands.</source>
        <translation>La mayoría de tus últimos errores fueron con manos duras.</translation>
    </message>
    <message>
        <source>Most of your recent mistakes were with soft hands.</source>
        <translation>La mayoría de tus últimos errores fueron con manos blandas.</translation>
    </message>
    <message>
        <source>Most of your recent mistakes were with pairs.</source>
        <translation>La mayoría de tus últimos errores fueron con parejas.</translation>
    </message>
    <message>
        <source>The course teaches the whole game in about half an hour.</source>
        <translation>El curso enseña todo el juego en una media hora.</translation>
    </message>
    <message>
        <source>Go on with the course, where you left it.</source>
        <translation>Continúa el curso donde lo dejaste.</translation>
    </message>
    <message>
        <source>Try your play on twenty rounds at today&apos;s table.</source>
        <translation>Ponte a prueba con veinte rondas en la mesa de hoy.</translation>
    </message>
    <message>
        <source>Each stop of the Tour has a new rule to master.</source>
        <translation>Cada etapa de la Gira trae una regla nueva que dominar.</translation>
    </message>
    <message>
        <source>You know the chart at every table. Counting is what comes next.</source>
        <translation>Dominas la tabla en todas las mesas. Lo siguiente es contar.</translation>
    </message>
</context>
<context>
    <name>NumberOptions</name>
    <message>
        <source>--%1 takes a whole number from %L2 to %L3, and not %4.</source>
        <translation>--%1 admite un número entero de %L2 a %L3, y no %4.</translation>
    </message>
    <message>
        <source>--%1 takes a share above 0 and up to 1, as in 0.05, 5% or 1/20, and not %2.</source>
        <translation>--%1 admite una proporción mayor que 0 y de hasta 1, como 0.05, 5% o 1/20, y no %2.</translation>
    </message>
</context>
<context>
    <name>NumberText</name>
    <message>
        <source>%1 could mean %2 or %3. Write it in one of those ways.</source>
        <translation>%1 podría significar %2 o %3. Escríbelo de una de esas formas.</translation>
    </message>
    <message>
        <source>%1 It is read as %2.</source>
        <translation>%1 Se lee como %2.</translation>
    </message>
    <message>
        <source>%1 could be the part that is dealt or the part that is cut off. Write %2 or %3.</source>
        <translation>%1 podría ser la parte que se reparte o la que queda tras el corte. Escribe %2 o %3.</translation>
    </message>
</context>
<context>
    <name>OddsCommand</name>
    <message>
        <source>--%1 is needed, as in: holecard-cli odds --hand &quot;T 6&quot; --up T</source>
        <translation>Falta --%1, como en: holecard-cli odds --hand &quot;T 6&quot; --up T</translation>
    </message>
    <message>
        <source>--unseen takes ten counts, for A, 2 to 9 and T, and %1 has %2.</source>
        <translation>--unseen admite diez cantidades, para A, 2 a 9 y T, y %1 tiene %2.</translation>
    </message>
    <message>
        <source>--unseen: %1 is not a count of cards.</source>
        <translation>--unseen: %1 no es una cantidad de cartas.</translation>
    </message>
    <message>
        <source>--up takes one card, such as T.</source>
        <translation>--up admite una carta, como T.</translation>
    </message>
    <message>
        <source>The card %1 is named more often than the shoe holds it.</source>
        <translation>La carta %1 se nombra más veces de las que está en el zapato.</translation>
    </message>
    <message>
        <source>Unseen cards: %1</source>
        <translation>Cartas no vistas: %1</translation>
    </message>
    <message>
        <source>Blackjack against %1</source>
        <translation>Blackjack contra %1</translation>
    </message>
    <message>
        <source>Average gain, for a bet of 1</source>
        <translation>Ganancia media, con una apuesta de 1</translation>
    </message>
    <message>
        <source>best</source>
        <translation>mejor</translation>
    </message>
    <message>
        <source>The dealer&apos;s hand, after a peek found no blackjack</source>
        <translation>La mano del crupier, tras mirar y no tener blackjack</translation>
    </message>
    <message>
        <source>The dealer&apos;s hand</source>
        <translation>La mano del crupier</translation>
    </message>
    <message>
        <source>Works out what each action is worth, and how the dealer will end.</source>
        <translation>Calcula cuánto vale cada jugada y cómo acabará el crupier.</translation>
    </message>
    <message>
        <source>How many of A, 2 to 9 and T are unseen, the hole card among them. The default is a full shoe less the cards named.</source>
        <translation>Cuántas cartas de A, 2 a 9 y T no se han visto, incluida la oculta. Por defecto, un zapato completo menos las cartas nombradas.</translation>
    </message>
    <message>
        <source>Give the up card in --hand or in --up, but not in both.</source>
        <translation>Indica la carta visible en --hand o en --up, pero no en ambos.</translation>
    </message>
    <message>
        <source>The player&apos;s cards, as in &quot;T 6&quot;, or a hand such as &quot;soft 18&quot;.</source>
        <translation>Las cartas del jugador, como &quot;T 6&quot;, o una mano como &quot;soft 18&quot;.</translation>
    </message>
    <message>
        <source>At this table --up takes both the dealer&apos;s cards, such as &quot;T 6&quot;.</source>
        <translation>En esta mesa, --up lleva las dos cartas del crupier, como &quot;T 6&quot;.</translation>
    </message>
    <message>
        <source>Average gain before the peek, for a bet of 1</source>
        <translation>Ganancia media antes de que el crupier mire, con una apuesta de 1</translation>
    </message>
    <message>
        <source>The dealer&apos;s up card, or both cards where they are face up.</source>
        <translation>La carta visible del crupier, o las dos si están boca arriba.</translation>
    </message>
    <message>
        <source>Average gain after the peek, for a bet of 1</source>
        <translation>Ganancia media después de que el crupier mire, con una apuesta de 1</translation>
    </message>
</context>
<context>
    <name>OddsWords</name>
    <message>
        <source>The hand, the up card and the unseen cards hold %1 of %2, but with decks=%3 there are only %4.</source>
        <translation>Entre la mano, la carta visible y las no vistas hay %1 cartas de valor %2, pero con decks=%3 solo existen %4.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>Blackjack</translation>
    </message>
    <message>
        <source>Bust</source>
        <translation>Se pasa</translation>
    </message>
    <message>
        <source>A hand has two cards or more, as in --hand &quot;T 6&quot;.</source>
        <translation>Una mano tiene dos cartas o más, como en --hand &quot;T 6&quot;.</translation>
    </message>
    <message>
        <source>The hand is bust, with %1.</source>
        <translation>La mano se pasó, con %1.</translation>
    </message>
    <message>
        <source>The hand would have stopped as a Charlie at %1 cards.</source>
        <translation>La mano se habría plantado como Charlie con %1 cartas.</translation>
    </message>
    <message>
        <source>The count of unseen %1 is negative.</source>
        <translation>La cantidad de cartas no vistas de valor %1 es negativa.</translation>
    </message>
    <message>
        <source>Infinite decks never change, so --unseen cannot be given for them.</source>
        <translation>Las barajas infinitas nunca cambian, así que no admiten --unseen.</translation>
    </message>
    <message>
        <source>There are too few unseen cards. They must be enough for one to the player, and for the dealer to reach 17 after it.</source>
        <translation>Hay muy pocas cartas no vistas. Deben bastar para dar una al jugador y para que después el crupier llegue a 17.</translation>
    </message>
    <message>
        <source>Every unseen card gives the dealer a blackjack, so the peek would have ended the round.</source>
        <translation>Todas las cartas no vistas dan blackjack al crupier, así que la ronda habría terminado al mirar.</translation>
    </message>
    <message>
        <source>The dealer shows a blackjack, which ends the round at once.</source>
        <translation>El crupier muestra un blackjack, que termina la ronda en el acto.</translation>
    </message>
</context>
<context>
    <name>OutlookWords</name>
    <message>
        <source>only if profitable</source>
        <translation>solo si gana</translation>
    </message>
    <message>
        <source>It takes more rounds to tell whether this wins or loses.</source>
        <translation>Hacen falta más rondas para saber si esto gana o pierde.</translation>
    </message>
    <message>
        <source>The count&apos;s edge is too small here for this bet spread or this bankroll.</source>
        <translation>Aquí la cuenta da muy poca ventaja para un rango de apuestas o un capital tan pequeños.</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>Average bet</source>
        <translation>Apuesta media</translation>
    </message>
    <message>
        <source>Gain in a round</source>
        <translation>Ganancia por ronda</translation>
    </message>
    <message>
        <source>Gain in 100 rounds</source>
        <translation>Ganancia en 100 rondas</translation>
    </message>
    <message>
        <source>Gain in an hour (%1 rounds)</source>
        <translation>Ganancia por hora (%1 rondas)</translation>
    </message>
    <message>
        <source>Standard deviation of a round</source>
        <translation>Desviación estándar por ronda</translation>
    </message>
    <message>
        <source>N0 (rounds to the long run)</source>
        <translation>N0 (rondas hasta el largo plazo)</translation>
    </message>
    <message>
        <source>SCORE</source>
        <translation>SCORE</translation>
    </message>
    <message>
        <source>Bankroll for a %1 risk of ruin</source>
        <translation>Capital para un riesgo del %1</translation>
    </message>
    <message>
        <source>Risk of ruin with %1</source>
        <translation>Riesgo de ruina con %1</translation>
    </message>
    <message>
        <source>Share of rounds played</source>
        <translation>Parte de rondas jugadas</translation>
    </message>
    <message>
        <source>No ramp keeps the risk so low with this bankroll. This one is the safest.</source>
        <translation>Ninguna rampa mantiene un riesgo tan bajo con este capital. Esta es la más segura.</translation>
    </message>
    <message>
        <source>Sit down from %1, and get up below %2.</source>
        <translation>Siéntate desde %1 y levántate por debajo de %2.</translation>
    </message>
    <message>
        <source>Leave for a fresh shoe below %1. Rounds lost each time: %2.</source>
        <translation>Cambia a un zapato nuevo por debajo de %1. Rondas perdidas por ello: %2.</translation>
    </message>
    <message>
        <source>Risk of losing %1 in %2 h</source>
        <translation>Riesgo de perder %1 en %2 h</translation>
    </message>
    <message>
        <source>Chance of gaining %1 first</source>
        <translation>Prob. de ganar antes %1</translation>
    </message>
    <message>
        <source>A fresh shoe counts %1, so most shoes are left after one round.</source>
        <translation>Un zapato nuevo cuenta %1, así que la mayoría se abandonan tras una ronda.</translation>
    </message>
</context>
<context>
    <name>PersonList</name>
    <message>
        <source>Whose progress</source>
        <translation>Progreso de</translation>
    </message>
</context>
<context>
    <name>Plaques</name>
    <message>
        <source>Shuffling</source>
        <translation>Barajando</translation>
    </message>
</context>
<context>
    <name>Play</name>
    <message>
        <source>The last of this game could not be saved.</source>
        <translation>No se pudo guardar lo último de esta partida.</translation>
    </message>
    <message>
        <source>Answer each command with the table, as one line of JSON.</source>
        <translation>Responde a cada comando con la mesa, en una línea de JSON.</translation>
    </message>
    <message>
        <source>Plays blackjack. Reads one command a line: deal [BET ...], hit, stand, double, split, surrender, insure, decline, swap, keep, side NAME BET ..., quit. With --data-dir it saves, and resumes unless another option asks for a new game.</source>
        <translation>Juega al blackjack. Lee un comando por línea: deal [APUESTA ...], hit, stand, double, split, surrender, insure, decline, swap, keep, side NOMBRE APUESTA ..., quit. Con --data-dir guarda la partida y la reanuda, salvo que otra opción pida una nueva.</translation>
    </message>
</context>
<context>
    <name>PlayDaily</name>
    <message>
        <source>--daily takes &quot;today&quot; or a date with the year first, such as 2027-01-05, and %1 is neither.</source>
        <translation>--daily admite &quot;today&quot; o una fecha con el año primero, como 2027-01-05, y %1 no es ninguna de las dos cosas.</translation>
    </message>
    <message>
        <source>Play that day&apos;s Daily Shoe, as in 2027-01-05 or &quot;today&quot;.</source>
        <translation>Juega el Zapato del día de esa fecha, como 2027-01-05 o &quot;today&quot;.</translation>
    </message>
    <message>
        <source>The date fixes the table, the seat and the cards, so --daily goes only with --json and --data-dir.</source>
        <translation>La fecha fija la mesa, el asiento y las cartas, así que --daily solo se combina con --json y --data-dir.</translation>
    </message>
</context>
<context>
    <name>PlayInput</name>
    <message>
        <source>%1 is no bet. A bet is a whole number, in digits.</source>
        <translation>%1 no es una apuesta. Una apuesta es un número entero, en cifras.</translation>
    </message>
    <message>
        <source>There is no command %1. The commands are %2.</source>
        <translation>No existe el comando %1. Los comandos son %2.</translation>
    </message>
    <message>
        <source>That line is too long. The limit is %1 bytes.</source>
        <translation>Esa línea es demasiado larga. El límite es de %1 bytes.</translation>
    </message>
    <message>
        <source>Nothing may follow %1, but %2 does.</source>
        <translation>Después de %1 no puede ir nada, pero va %2.</translation>
    </message>
    <message>
        <source>There is no side bet %1. Name one of %2, and then a bet for each seat.</source>
        <translation>No existe la apuesta lateral %1. Nombra una de estas: %2, y luego una apuesta por asiento.</translation>
    </message>
    <message>
        <source>Name one of %1, and then a bet for each seat.</source>
        <translation>Nombra una de estas: %1, y luego una apuesta por asiento.</translation>
    </message>
</context>
<context>
    <name>PracticeCommand</name>
    <message>
        <source>There is no saved game in %1.</source>
        <translation>No hay ninguna partida guardada en %1.</translation>
    </message>
    <message>
        <source>Rounds: %1. Right: %2.</source>
        <translation>Rondas: %1. Aciertos: %2.</translation>
    </message>
    <message>
        <source>Round %1, at %2. %3. Cost: %4.</source>
        <translation>Ronda %1, con cuenta %2. %3. Costo: %4.</translation>
    </message>
    <message>
        <source>Lists the reports on practices, oldest first. The default folder is the window&apos;s.</source>
        <translation>Lista los informes de las prácticas, desde el más antiguo. Por defecto, usa la carpeta de la ventana.</translation>
    </message>
    <message>
        <source>Only so many of the newest.</source>
        <translation>Solo este número de los más recientes.</translation>
    </message>
    <message>
        <source>One line of JSON for each report.</source>
        <translation>Una línea de JSON por informe.</translation>
    </message>
    <message>
        <source>There is no report yet. Casino Practice, in the window, makes one.</source>
        <translation>Aún no hay ningún informe. La Práctica de casino, en la ventana, crea uno.</translation>
    </message>
</context>
<context>
    <name>PracticeWords</name>
    <message>
        <source>%1: %2 instead of %3</source>
        <comment>what was asked, the player&apos;s answer and the right one</comment>
        <translation>%1: %2, en lugar de %3</translation>
    </message>
    <message>
        <source>%1: too slow to choose %2</source>
        <translation>%1: no elegiste %2 a tiempo</translation>
    </message>
    <message>
        <source>Bet</source>
        <comment>a noun</comment>
        <translation>Apuesta</translation>
    </message>
    <message>
        <source>Running count</source>
        <translation>Cuenta corrida</translation>
    </message>
    <message>
        <source>True count</source>
        <translation>Cuenta real</translation>
    </message>
    <message>
        <source>Aces seen</source>
        <translation>Ases vistos</translation>
    </message>
    <message>
        <source>You missed an underpayment of %1</source>
        <translation>Dejaste que el crupier te pagara %1 de menos</translation>
    </message>
    <message>
        <source>You disputed a result that was right</source>
        <translation>Reclamaste un resultado que era correcto</translation>
    </message>
    <message>
        <source>Basic plays</source>
        <translation>Jugadas básicas</translation>
    </message>
    <message>
        <source>Index plays</source>
        <translation>Índices</translation>
    </message>
    <message>
        <source>Insurance</source>
        <translation>Seguro</translation>
    </message>
    <message>
        <source>Bets</source>
        <translation>Apuestas</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Cuentas</translation>
    </message>
    <message>
        <source>Dealer&apos;s errors</source>
        <translation>Fallos del crupier</translation>
    </message>
    <message>
        <source>You made no errors. At that rate you average %1 chips an hour.</source>
        <translation>No cometiste errores. Jugado así, tu plan da %1 fichas por hora.</translation>
    </message>
    <message>
        <source>Your errors cost %1 chips an hour. Without them, you would average %2.</source>
        <translation>Tus errores cuestan %1 fichas por hora. Sin ellos, tu plan da %2.</translation>
    </message>
    <message>
        <source>%1 / %2 with aces</source>
        <comment>the running count, and the count for bets</comment>
        <translation>%1 / %2 con ases</translation>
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
        <translation>En una rampa, %1 podría ser una apuesta o varias. Escribe una sola apuesta como %2, y cada escalón como CUENTA:APUESTA.</translation>
    </message>
    <message>
        <source>In a ramp, a bet is a whole number from 0 to %L1, and %2 is not.</source>
        <translation>En una rampa, una apuesta es un número entero de 0 a %L1, y %2 no lo es.</translation>
    </message>
    <message>
        <source>In a ramp, a step is COUNT:BET with a count from -%1 to %1, and %2 is not.</source>
        <translation>En una rampa, un escalón es CUENTA:APUESTA con una cuenta de -%1 a %1, y %2 no lo es.</translation>
    </message>
    <message>
        <source>The counts of a ramp must rise, and that of %1 does not.</source>
        <translation>Las cuentas de una rampa deben ir en aumento, y la de %1 no aumenta.</translation>
    </message>
    <message>
        <source>A ramp begins with the bet for the lowest counts, as in &quot;5,2:10,4:40&quot;.</source>
        <translation>Una rampa empieza con la apuesta para las cuentas más bajas, como en &quot;5,2:10,4:40&quot;.</translation>
    </message>
    <message>
        <source>The ramp %1 never bets.</source>
        <translation>La rampa %1 nunca apuesta.</translation>
    </message>
    <message>
        <source>A spread is a smaller and a larger bet from 1 to %L1, as in 1-12, and %2 is not.</source>
        <translation>Un rango es una apuesta menor y otra mayor, de 1 a %L1, como 1-12, y %2 no lo es.</translation>
    </message>
    <message>
        <source>In a ramp, from 1 to %1 hands come before their bet, as in 2x100, and %2 is not so.</source>
        <translation>En una rampa, las manos, de 1 a %1, van antes de su apuesta, como en 2x100, y %2 no es así.</translation>
    </message>
</context>
<context>
    <name>RefusalWords</name>
    <message>
        <source>That game cannot be set up.</source>
        <translation>No se puede preparar esa partida.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partida terminó.</translation>
    </message>
    <message>
        <source>No hand is in play. Deal first.</source>
        <translation>No hay ninguna mano en juego. Reparte primero.</translation>
    </message>
    <message>
        <source>This round must be finished first.</source>
        <translation>Primero hay que terminar esta ronda.</translation>
    </message>
    <message>
        <source>Take or decline even money first.</source>
        <translation>Primero acepta o rechaza el pago 1 a 1.</translation>
    </message>
    <message>
        <source>Take or decline insurance first.</source>
        <translation>Primero acepta o rechaza el seguro.</translation>
    </message>
    <message>
        <source>Insurance is not on offer now.</source>
        <translation>Ahora no se ofrece el seguro.</translation>
    </message>
    <message>
        <source>Give one bet for each seat (%1 here).</source>
        <translation>Indica una apuesta por asiento (aquí, %1).</translation>
    </message>
    <message>
        <source>There is no bet. The minimum is %1.</source>
        <translation>No hay apuesta. El mínimo es %1.</translation>
    </message>
    <message>
        <source>A bet is a whole number from %1 to %2.</source>
        <translation>Una apuesta es un número entero de %1 a %2.</translation>
    </message>
    <message>
        <source>That bet is too low. The minimum is %1.</source>
        <translation>Esa apuesta es muy baja. El mínimo es %1.</translation>
    </message>
    <message>
        <source>That bet is too high. The maximum is %1.</source>
        <translation>Esa apuesta es muy alta. El máximo es %1.</translation>
    </message>
    <message>
        <source>That is more than the bankroll of %1.</source>
        <translation>Eso supera el saldo de %1.</translation>
    </message>
    <message>
        <source>This table has no doubling.</source>
        <translation>En esta mesa no se puede doblar.</translation>
    </message>
    <message>
        <source>This table has no splitting.</source>
        <translation>En esta mesa no se puede separar.</translation>
    </message>
    <message>
        <source>This table has no surrender.</source>
        <translation>En esta mesa no hay rendición.</translation>
    </message>
    <message>
        <source>That can be done only on a hand&apos;s first two cards.</source>
        <translation>Eso solo se puede hacer con las dos primeras cartas.</translation>
    </message>
    <message>
        <source>Only a hard total of %1 to %2 can be doubled here.</source>
        <translation>Aquí solo se dobla con un total duro de %1 a %2.</translation>
    </message>
    <message>
        <source>A split hand cannot be doubled here.</source>
        <translation>Aquí no se puede doblar una mano separada.</translation>
    </message>
    <message>
        <source>Only two cards of equal value can be split.</source>
        <translation>Solo se pueden separar dos cartas de igual valor.</translation>
    </message>
    <message numerus="yes">
        <source>A seat can have at most %n hands here.</source>
        <translation>
            <numerusform>Aquí un asiento puede tener como máximo %n mano.</numerusform>
            <numerusform>Aquí un asiento puede tener como máximo %n manos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Split aces cannot be split again here.</source>
        <translation>Aquí los ases no se pueden volver a separar.</translation>
    </message>
    <message>
        <source>Split aces get one card each here.</source>
        <translation>Aquí cada as separado recibe una sola carta.</translation>
    </message>
    <message>
        <source>A split hand cannot be surrendered.</source>
        <translation>No puedes rendirte con una mano separada.</translation>
    </message>
    <message>
        <source>There are not enough chips for the extra bet.</source>
        <translation>No hay fichas suficientes para la apuesta extra.</translation>
    </message>
    <message>
        <source>Nobody can join, leave or buy chips during a match.</source>
        <translation>Nadie puede entrar, salir ni comprar fichas durante un duelo.</translation>
    </message>
    <message>
        <source>This game is not a match against the bank.</source>
        <translation>Esta partida no es un duelo.</translation>
    </message>
    <message>
        <source>Chips can be bought up to a bankroll of %1.</source>
        <translation>Se pueden comprar fichas hasta un saldo de %1.</translation>
    </message>
    <message>
        <source>There are more copies of %1 than the shoe holds (%2).</source>
        <translation>Hay más copias de %1 de las que tiene el zapato (%2).</translation>
    </message>
    <message>
        <source>A table has 1 to %1 seats.</source>
        <translation>Una mesa tiene de 1 a %1 asientos.</translation>
    </message>
    <message>
        <source>%1 has too many seats. A player may hold up to %2.</source>
        <translation>%1 tiene demasiados asientos. Un jugador puede ocupar hasta %2.</translation>
    </message>
    <message>
        <source>A player has no name.</source>
        <translation>Hay un jugador sin nombre.</translation>
    </message>
    <message>
        <source>The name %1 is too long. The limit is %2 characters.</source>
        <translation>El nombre %1 es demasiado largo. El límite es de %2 caracteres.</translation>
    </message>
    <message>
        <source>The name %1 holds a control character, such as a tab or a line break. Any other character is allowed.</source>
        <translation>El nombre %1 contiene un carácter de control, como un tabulador o un salto de línea. Se admite cualquier otro carácter.</translation>
    </message>
    <message>
        <source>There are two players named %1.</source>
        <translation>Hay dos jugadores llamados %1.</translation>
    </message>
    <message>
        <source>There are too many cards. The limit is %1.</source>
        <translation>Hay demasiadas cartas. El límite es %1.</translation>
    </message>
    <message>
        <source>The bankroll of %1 cannot be %2. It must be a number from 0 to %3, with at most two decimals.</source>
        <translation>El saldo de %1 no puede ser %2. Debe ser un número de 0 a %3, con dos decimales como máximo.</translation>
    </message>
    <message>
        <source>%1, seat %2: %3</source>
        <translation>%1, asiento %2: %3</translation>
    </message>
    <message>
        <source>This table has no side bets.</source>
        <translation>Esta mesa no tiene apuestas laterales.</translation>
    </message>
    <message>
        <source>That side bet is not offered here. The table has: %1.</source>
        <translation>Esa apuesta lateral no se ofrece aquí. La mesa tiene: %1.</translation>
    </message>
    <message>
        <source>For two hands, that is more than the bankroll of %1.</source>
        <translation>Para dos manos, eso supera el saldo de %1.</translation>
    </message>
    <message>
        <source>Surrender or decline first, before the dealer peeks.</source>
        <translation>Primero ríndete o sigue, antes de que el crupier mire.</translation>
    </message>
    <message>
        <source>Swap or keep the cards first.</source>
        <translation>Primero cambia o mantén las cartas.</translation>
    </message>
    <message>
        <source>A swap is not on offer now.</source>
        <translation>Ahora no se pueden cambiar las cartas.</translation>
    </message>
    <message>
        <source>A doubled hand cannot hit.</source>
        <translation>Una mano doblada no puede pedir.</translation>
    </message>
    <message>
        <source>This hand cannot be doubled again.</source>
        <translation>Esta mano no se puede volver a doblar.</translation>
    </message>
    <message>
        <source>A doubled hand cannot be given up here.</source>
        <translation>Aquí no se puede abandonar una mano doblada.</translation>
    </message>
    <message>
        <source>There is no surrender against an ace here.</source>
        <translation>Aquí no hay rendición contra un as.</translation>
    </message>
    <message>
        <source>The time to surrender was before the dealer peeked.</source>
        <translation>Había que rendirse antes de que el crupier mirara.</translation>
    </message>
    <message>
        <source>A side bet is a whole number from 1 to %L1, or 0 for none.</source>
        <translation>Una apuesta lateral es un número entero de 1 a %L1, o 0 para ninguna.</translation>
    </message>
    <message>
        <source>That side bet is too high. The maximum is %L1.</source>
        <translation>Esa apuesta lateral es muy alta. El máximo es %L1.</translation>
    </message>
    <message>
        <source>With the side bets, that is more than the bankroll of %1.</source>
        <translation>Con las apuestas laterales, eso supera el saldo de %1.</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Index plays: %1</source>
        <translation>Jugadas por índice: %1</translation>
    </message>
    <message>
        <source>Basic strategy</source>
        <translation>Estrategia básica</translation>
    </message>
    <message>
        <source>Seats: %1</source>
        <translation>Asientos: %1</translation>
    </message>
    <message>
        <source>Bets: %1</source>
        <translation>Apuestas: %1</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>Edge, in %</source>
        <translation>Ventaja, %</translation>
    </message>
    <message>
        <source>Bet</source>
        <translation>Apuesta</translation>
    </message>
    <message>
        <source>Each ± is one standard error.</source>
        <translation>Cada ± es un error estándar.</translation>
    </message>
    <message>
        <source>Stopped early: this is the result so far.</source>
        <translation>Se detuvo antes de tiempo: este es el resultado hasta ahora.</translation>
    </message>
    <message>
        <source>Penetration</source>
        <translation>Penetración</translation>
    </message>
    <message>
        <source>SCORE</source>
        <translation>SCORE</translation>
    </message>
    <message>
        <source>Gain in an hour</source>
        <translation>Ganancia por hora</translation>
    </message>
</context>
<context>
    <name>Results</name>
    <message>
        <source>Balance</source>
        <translation>Saldo</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Ganancia</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>Ganadas</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Empates</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdidas</translation>
    </message>
    <message>
        <source>Gain, round by round</source>
        <translation>Ganancia, ronda a ronda</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronda %1</translation>
    </message>
</context>
<context>
    <name>RoundWords</name>
    <message>
        <source>Even money</source>
        <translation>Pago 1 a 1</translation>
    </message>
    <message>
        <source>Surrender</source>
        <comment>outcome</comment>
        <translation>Rendición</translation>
    </message>
    <message>
        <source>Bust</source>
        <translation>Se pasa</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>Blackjack</translation>
    </message>
    <message>
        <source>Lose</source>
        <translation>Pierde</translation>
    </message>
    <message>
        <source>Charlie</source>
        <translation>Charlie</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Gana</translation>
    </message>
    <message>
        <source>Both have blackjack</source>
        <translation>Ambos con blackjack</translation>
    </message>
    <message>
        <source>Dealer has blackjack</source>
        <translation>Blackjack del crupier</translation>
    </message>
    <message>
        <source>Dealer busts</source>
        <translation>El crupier se pasa</translation>
    </message>
    <message>
        <source>%1 beats %2</source>
        <translation>%1 gana a %2</translation>
    </message>
    <message>
        <source>%1 loses to %2</source>
        <translation>%1 pierde con %2</translation>
    </message>
    <message>
        <source>Both have %1</source>
        <translation>Ambos con %1</translation>
    </message>
    <message>
        <source>Players win ties</source>
        <translation>Jugador gana empates</translation>
    </message>
    <message>
        <source>Dealer wins ties</source>
        <translation>Crupier gana empates</translation>
    </message>
    <message>
        <source>Blackjack paid 1 to 1</source>
        <translation>Blackjack pagado 1 a 1</translation>
    </message>
    <message>
        <source>Half the bet back</source>
        <translation>Recupera la mitad</translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>Abandonada</translation>
    </message>
    <message>
        <source>%1 is over 21</source>
        <translation>%1 pasa de 21</translation>
    </message>
    <message>
        <source>Pays %1 to %2</source>
        <translation>Paga %1 a %2</translation>
    </message>
    <message>
        <source>21 in two cards</source>
        <translation>21 con dos cartas</translation>
    </message>
    <message numerus="yes">
        <source>%n cards, no bust</source>
        <translation>
            <numerusform>%n carta sin pasarse</numerusform>
            <numerusform>%n cartas sin pasarse</numerusform>
        </translation>
    </message>
    <message>
        <source>Player</source>
        <comment>the name of someone who has given none</comment>
        <translation>Jugador</translation>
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
        <translation>Sin blackjack</translation>
    </message>
    <message>
        <source>Insurance %1</source>
        <translation>Seguro %1</translation>
    </message>
    <message>
        <source>Insured %1</source>
        <translation>Asegura %1</translation>
    </message>
    <message>
        <source>Take even money? You win %1, whatever the dealer has.</source>
        <translation>¿Aceptas el pago 1 a 1? Ganas %1, tenga lo que tenga el crupier.</translation>
    </message>
    <message>
        <source>Insure for %1? It pays 2 to 1 if the dealer has blackjack.</source>
        <translation>¿Seguro por %1? Paga 2 a 1 si el crupier tiene blackjack.</translation>
    </message>
    <message>
        <source>Won %L1 · Pushed %L2 · Lost %L3</source>
        <translation>Ganadas %L1 · Empates %L2 · Perdidas %L3</translation>
    </message>
    <message>
        <source>Rescued</source>
        <translation>Rescatada</translation>
    </message>
    <message>
        <source>21 always wins</source>
        <translation>21 siempre gana</translation>
    </message>
    <message>
        <source>Dealer&apos;s 22 pushes</source>
        <translation>22 del crupier empata</translation>
    </message>
    <message>
        <source>%1 in one suit</source>
        <translation>%1 de un palo</translation>
    </message>
    <message>
        <source>%1 in spades</source>
        <translation>%1 de picas</translation>
    </message>
    <message>
        <source>21 in %1 cards</source>
        <comment>five or more</comment>
        <translation>21 con %1 cartas</translation>
    </message>
    <message>
        <source>%1 pays %2 to %3</source>
        <comment>a bonus</comment>
        <translation>%1 paga %2 a %3</translation>
    </message>
    <message>
        <source>The house paid for this bet</source>
        <translation>La apuesta era de la casa</translation>
    </message>
</context>
<context>
    <name>RuleEntries</name>
    <message>
        <source>none, or a list of %1</source>
        <translation>none, o una lista de %1</translation>
    </message>
    <message>
        <source>a list of %1 odds to 1, each from 0 to %2 with one decimal at most, as in %3</source>
        <translation>una lista de %1 pagos a 1, cada uno de 0 a %2 y con un decimal como máximo, como en %3</translation>
    </message>
</context>
<context>
    <name>RuleFile</name>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, línea %2: %3</translation>
    </message>
    <message>
        <source>The file is empty. A rule file is a JSON object, such as {&quot;decks&quot;: 2}.</source>
        <translation>El archivo está vacío. Un archivo de reglas es un objeto JSON, como {&quot;decks&quot;: 2}.</translation>
    </message>
    <message>
        <source>This is not valid JSON (%1) near %2. Keys and words need double quotes, commas go between entries only, and comments are not allowed.</source>
        <translation>Esto no es JSON válido (%1) cerca de %2. Las claves y las palabras llevan comillas dobles, las comas solo van entre entradas y no se admiten comentarios.</translation>
    </message>
    <message>
        <source>A rule file is a JSON object, such as {&quot;decks&quot;: 2}, not a list.</source>
        <translation>Un archivo de reglas es un objeto JSON, como {&quot;decks&quot;: 2}, no una lista.</translation>
    </message>
    <message>
        <source>%1 is given twice. Keep one.</source>
        <translation>%1 aparece dos veces. Deja solo una.</translation>
    </message>
    <message>
        <source>There is no preset named %1. The presets are %2. Nor is it shorthand: %3</source>
        <translation>No hay ninguna mesa predefinida llamada %1. Las predefinidas son %2. Tampoco es una notación: %3</translation>
    </message>
    <message>
        <source>%1 is neither a preset nor a file. The presets are %2. Nor is it shorthand: %3</source>
        <translation>%1 no es una mesa predefinida ni un archivo. Las predefinidas son %2. Tampoco es una notación: %3</translation>
    </message>
</context>
<context>
    <name>RuleKeys</name>
    <message>
        <source>There is no rule named %1. The rules are %2.</source>
        <translation>No hay ninguna regla llamada %1. Las reglas son %2.</translation>
    </message>
    <message>
        <source>min_bet (%1) must not be above max_bet (%2).</source>
        <translation>min_bet (%1) no puede ser mayor que max_bet (%2).</translation>
    </message>
    <message>
        <source>%1 cannot be %2.</source>
        <translation>%1 no puede ser %2.</translation>
    </message>
</context>
<context>
    <name>RuleReading</name>
    <message>
        <source>one of %1</source>
        <translation>uno de estos valores: %1</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>un número entero de %1 a %2</translation>
    </message>
    <message>
        <source>%1, or %2</source>
        <translation>%1, o %2</translation>
    </message>
    <message>
        <source>%1 cannot be %2. It must be %3.</source>
        <translation>%1 no puede ser %2. Debe ser %3.</translation>
    </message>
    <message>
        <source>%1 does not say how many hands a seat may split to. Write it as in %2.</source>
        <translation>%1 no dice hasta cuántas manos puede separar un asiento. Escríbelo como en %2.</translation>
    </message>
    <message>
        <source>%1 with %2 does not say what %3 is. That must be %4.</source>
        <translation>%1 con %2 no dice cuál es el valor de %3. Debe ser %4.</translation>
    </message>
    <message>
        <source>There is no rule named %1. The rules are %2.</source>
        <translation>No hay ninguna regla llamada %1. Las reglas son %2.</translation>
    </message>
</context>
<context>
    <name>RuleWords</name>
    <message>
        <source>Decks</source>
        <translation>Barajas</translation>
    </message>
    <message>
        <source>Infinite</source>
        <translation>Infinitas</translation>
    </message>
    <message>
        <source>The cards</source>
        <translation>Las cartas</translation>
    </message>
    <message>
        <source>Shuffle after</source>
        <translation>Barajar tras</translation>
    </message>
    <message>
        <source>% is dealt</source>
        <translation>% repartido</translation>
    </message>
    <message>
        <source>An ace counts</source>
        <translation>El as vale</translation>
    </message>
    <message>
        <source>1 or 11</source>
        <translation>1 u 11</translation>
    </message>
    <message>
        <source>Always 1</source>
        <translation>Siempre 1</translation>
    </message>
    <message>
        <source>The dealer</source>
        <translation>El crupier</translation>
    </message>
    <message>
        <source>On a soft 17</source>
        <translation>Con 17 blando</translation>
    </message>
    <message>
        <source>Stands</source>
        <translation>Se planta</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Pide</translation>
    </message>
    <message>
        <source>Hole card</source>
        <translation>Carta oculta</translation>
    </message>
    <message>
        <source>Peeks for blackjack</source>
        <translation>Mira si es blackjack</translation>
    </message>
    <message>
        <source>Does not peek</source>
        <translation>No la mira</translation>
    </message>
    <message>
        <source>Has none</source>
        <translation>No tiene</translation>
    </message>
    <message>
        <source>Bets</source>
        <translation>Apuestas</translation>
    </message>
    <message>
        <source>Play for</source>
        <translation>Jugar por</translation>
    </message>
    <message>
        <source>Chips</source>
        <translation>Fichas</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>Smallest bet</source>
        <translation>Apuesta mínima</translation>
    </message>
    <message>
        <source>Largest bet</source>
        <translation>Apuesta máxima</translation>
    </message>
    <message>
        <source>Dealer&apos;s bank</source>
        <translation>Banca</translation>
    </message>
    <message>
        <source>Unlimited</source>
        <translation>Ilimitada</translation>
    </message>
    <message>
        <source>Can be broken: a match</source>
        <translation>Puede saltar: un duelo</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>Permitido</translation>
    </message>
    <message>
        <source>Not allowed</source>
        <translation>No permitido</translation>
    </message>
    <message>
        <source>Your moves</source>
        <translation>Tus jugadas</translation>
    </message>
    <message>
        <source>Double on</source>
        <translation>Doblar con</translation>
    </message>
    <message>
        <source>Any two cards</source>
        <translation>Cualquier total</translation>
    </message>
    <message>
        <source>Hard 9 to 11</source>
        <translation>9 a 11 duro</translation>
    </message>
    <message>
        <source>Hard 10 or 11</source>
        <translation>10 u 11 duro</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nunca</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Separar</translation>
    </message>
    <message>
        <source>To two hands</source>
        <translation>Hasta 2 manos</translation>
    </message>
    <message>
        <source>To three hands</source>
        <translation>Hasta 3 manos</translation>
    </message>
    <message>
        <source>To four hands</source>
        <translation>Hasta 4 manos</translation>
    </message>
    <message>
        <source>Double after a split</source>
        <translation>Doblar tras separar</translation>
    </message>
    <message>
        <source>Split aces again</source>
        <translation>Reseparar ases</translation>
    </message>
    <message>
        <source>Hit split aces</source>
        <translation>Pedir en ases sep.</translation>
    </message>
    <message>
        <source>Surrender</source>
        <translation>Rendición</translation>
    </message>
    <message>
        <source>Late: not to a blackjack</source>
        <translation>Tardía: no ante blackjack</translation>
    </message>
    <message>
        <source>Insurance</source>
        <translation>Seguro</translation>
    </message>
    <message>
        <source>Offered</source>
        <translation>Se ofrece</translation>
    </message>
    <message>
        <source>Not offered</source>
        <translation>No se ofrece</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>Cómo se gana</translation>
    </message>
    <message>
        <source>Blackjack pays</source>
        <translation>Blackjack paga</translation>
    </message>
    <message>
        <source>3 to 2</source>
        <translation>3 a 2</translation>
    </message>
    <message>
        <source>6 to 5</source>
        <translation>6 a 5</translation>
    </message>
    <message>
        <source>2 to 1</source>
        <translation>2 a 1</translation>
    </message>
    <message>
        <source>1 to 1</source>
        <translation>1 a 1</translation>
    </message>
    <message>
        <source>As any other 21</source>
        <translation>Como otro 21</translation>
    </message>
    <message>
        <source>Equal totals</source>
        <translation>Totales iguales</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Go to the player</source>
        <translation>Gana el jugador</translation>
    </message>
    <message>
        <source>Go to the dealer</source>
        <translation>Gana el crupier</translation>
    </message>
    <message>
        <source>A long hand wins</source>
        <translation>Mano larga gana</translation>
    </message>
    <message>
        <source>At five cards</source>
        <translation>Con 5 cartas</translation>
    </message>
    <message>
        <source>At six cards</source>
        <translation>Con 6 cartas</translation>
    </message>
    <message>
        <source>At seven cards</source>
        <translation>Con 7 cartas</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Continuous shuffler</source>
        <translation>Barajado continuo</translation>
    </message>
    <message>
        <source>Face up</source>
        <translation>Boca arriba</translation>
    </message>
    <message>
        <source>Early: not against an ace</source>
        <translation>Previa: no contra un as</translation>
    </message>
    <message>
        <source>Early: against any card</source>
        <translation>Previa: contra todas</translation>
    </message>
    <message>
        <source>Early: if there is no peek</source>
        <translation>Previa: si no mira</translation>
    </message>
    <message>
        <source>The shoe</source>
        <translation>El zapato</translation>
    </message>
    <message>
        <source>Each deck</source>
        <translation>Cada baraja</translation>
    </message>
    <message>
        <source>52 cards</source>
        <translation>52 cartas</translation>
    </message>
    <message>
        <source>Spanish: no tens</source>
        <translation>Española: sin dieces</translation>
    </message>
    <message>
        <source>Cards burned</source>
        <translation>Cartas quemadas</translation>
    </message>
    <message>
        <source>More moves</source>
        <translation>Más jugadas</translation>
    </message>
    <message>
        <source>Double after a hit</source>
        <translation>Doblar tras pedir</translation>
    </message>
    <message>
        <source>Redouble</source>
        <translation>Redoblar</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>Una vez</translation>
    </message>
    <message>
        <source>Twice</source>
        <translation>Dos veces</translation>
    </message>
    <message>
        <source>Rescue a double</source>
        <translation>Rescatar al doblar</translation>
    </message>
    <message>
        <source>Free doubles and splits</source>
        <translation>Doblar y separar gratis</translation>
    </message>
    <message>
        <source>Swap second cards</source>
        <translation>Cambiar 2.ª carta</translation>
    </message>
    <message>
        <source>The dealer&apos;s blackjack</source>
        <translation>Blackjack del crupier</translation>
    </message>
    <message>
        <source>A blackjack takes</source>
        <translation>Un blackjack gana</translation>
    </message>
    <message>
        <source>All bets</source>
        <translation>Todo lo apostado</translation>
    </message>
    <message>
        <source>Opening bets only</source>
        <translation>Solo lo inicial</translation>
    </message>
    <message>
        <source>Two blackjacks</source>
        <translation>Dos blackjacks</translation>
    </message>
    <message>
        <source>Yours wins</source>
        <translation>Gana el tuyo</translation>
    </message>
    <message>
        <source>21 and 22</source>
        <translation>21 y 22</translation>
    </message>
    <message>
        <source>Your 21 always wins</source>
        <translation>Tu 21 siempre gana</translation>
    </message>
    <message>
        <source>Bonuses for 21</source>
        <translation>Bonos por 21</translation>
    </message>
    <message>
        <source>Dealer&apos;s 22 pushes</source>
        <translation>22 del crupier empata</translation>
    </message>
    <message>
        <source>Largest side bet</source>
        <translation>Lateral máxima</translation>
    </message>
    <message>
        <source>A Spanish deck keeps its jacks, queens and kings. A burned card is discarded unseen after a shuffle.</source>
        <translation>La baraja española conserva sus J, Q y K. Una carta quemada se descarta sin verse tras barajar.</translation>
    </message>
    <message>
        <source>A redouble doubles a doubled hand again. A rescue gives it up for half of its chips. To swap, you play two hands.</source>
        <translation>Redoblar dobla de nuevo una mano doblada. Rescatar la abandona por la mitad de sus fichas. Para cambiar, juegas dos manos.</translation>
    </message>
    <message>
        <source>The bonuses pay extra for 6-7-8, for 7-7-7, and for a 21 of five cards or more.</source>
        <translation>Los bonos pagan más por 6-7-8, por 7-7-7 y por un 21 de cinco cartas o más.</translation>
    </message>
    <message>
        <source>Other limits</source>
        <translation>Otros límites</translation>
    </message>
</context>
<context>
    <name>RulesCommand</name>
    <message>
        <source>Keys for --set and rule files</source>
        <translation>Claves para --set y los archivos de reglas</translation>
    </message>
    <message>
        <source>Shows the rules of a table.</source>
        <translation>Muestra las reglas de una mesa.</translation>
    </message>
    <message>
        <source>Write them as a rule file.</source>
        <translation>Las escribe como archivo de reglas.</translation>
    </message>
</context>
<context>
    <name>SceneBuilder</name>
    <message>
        <source>Bank %1</source>
        <translation>Banca %1</translation>
    </message>
    <message>
        <source>Sits out</source>
        <translation>No juega</translation>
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
        <translation>%1 podría contar separaciones o manos. Escribe SPL%2 para lo primero o SPL%3 para lo segundo.</translation>
    </message>
    <message>
        <source>%1 is a rule that Holecard does not have.</source>
        <translation>%1 es una regla que Holecard no tiene.</translation>
    </message>
    <message>
        <source>%1 names no rule. A table&apos;s shorthand is like %2.</source>
        <translation>%1 no nombra ninguna regla. La notación de una mesa es como %2.</translation>
    </message>
    <message>
        <source>%1 and %2 cannot both hold. Keep one.</source>
        <translation>%1 y %2 son incompatibles. Deja solo una.</translation>
    </message>
    <message>
        <source>%1 could mean with that rule or without it. Drop the dash, or write &quot;no&quot;.</source>
        <translation>%1 podría significar con esa regla o sin ella. Quita el guion o escribe &quot;no&quot;.</translation>
    </message>
    <message>
        <source>%1 could count decks or be a part of any shoe. Give the decks too, as in 6D.</source>
        <translation>%1 podría contar barajas o ser una parte de cualquier zapato. Indica también las barajas, como en 6D.</translation>
    </message>
    <message>
        <source>%1 could be the table of that name or only its decks. Write %2 or %3.</source>
        <translation>%1 podría ser la mesa de ese nombre o solo sus barajas. Escribe %2 o %3.</translation>
    </message>
    <message>
        <source>A table&apos;s shorthand may have up to %L1 characters.</source>
        <translation>La notación de una mesa puede tener hasta %L1 caracteres.</translation>
    </message>
    <message>
        <source>Early surrender plays as late here, because the dealer peeks first. Write ESA or ES10 for it to escape a blackjack.</source>
        <translation>Aquí la rendición previa se juega como tardía, porque el crupier mira antes su carta. Escribe ESA o ES10 para que libre de un blackjack.</translation>
    </message>
</context>
<context>
    <name>SideBetWords</name>
    <message>
        <source>Pairs</source>
        <comment>a side bet</comment>
        <translation>Parejas</translation>
    </message>
    <message>
        <source>Your first two cards have one rank.</source>
        <translation>Tus dos primeras cartas forman pareja.</translation>
    </message>
    <message>
        <source>Pair in one suit</source>
        <translation>Pareja de un palo</translation>
    </message>
    <message>
        <source>Pair in one colour</source>
        <translation>Pareja de un color</translation>
    </message>
    <message>
        <source>Mixed pair</source>
        <translation>Pareja mixta</translation>
    </message>
    <message>
        <source>Poker</source>
        <comment>a side bet</comment>
        <translation>Póker</translation>
    </message>
    <message>
        <source>Your first two cards and the dealer&apos;s up card make a poker hand.</source>
        <translation>Tus dos primeras cartas y la visible del crupier forman una mano de póker.</translation>
    </message>
    <message>
        <source>Suited three of a kind</source>
        <translation>Trío de un palo</translation>
    </message>
    <message>
        <source>Straight flush</source>
        <translation>Escalera de color</translation>
    </message>
    <message>
        <source>Three of a kind</source>
        <translation>Trío</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>Escalera</translation>
    </message>
    <message>
        <source>Flush</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Twenty</source>
        <comment>a side bet</comment>
        <translation>Veinte</translation>
    </message>
    <message>
        <source>Your first two cards make 20.</source>
        <translation>Tus dos primeras cartas suman 20.</translation>
    </message>
    <message>
        <source>Queens of hearts, dealer&apos;s blackjack</source>
        <translation>Reinas de corazones, blackjack del crupier</translation>
    </message>
    <message>
        <source>Two queens of hearts</source>
        <translation>Dos reinas de corazones</translation>
    </message>
    <message>
        <source>20 of one rank and suit</source>
        <translation>20 con cartas idénticas</translation>
    </message>
    <message>
        <source>Suited 20</source>
        <translation>20 de un palo</translation>
    </message>
    <message>
        <source>Any 20</source>
        <translation>Cualquier 20</translation>
    </message>
    <message>
        <source>Suited</source>
        <comment>a side bet</comment>
        <translation>Palo</translation>
    </message>
    <message>
        <source>Your first two cards have one suit.</source>
        <translation>Tus dos primeras cartas son del mismo palo.</translation>
    </message>
    <message>
        <source>Suited king and queen</source>
        <translation>Rey y reina de un palo</translation>
    </message>
    <message>
        <source>Any two of one suit</source>
        <translation>Otras dos de un palo</translation>
    </message>
    <message>
        <source>Mirror</source>
        <comment>a side bet</comment>
        <translation>Espejo</translation>
    </message>
    <message>
        <source>Each of your first two cards is paid if it has the up card&apos;s rank.</source>
        <translation>Cobra cada una de tus dos primeras cartas que haga pareja con la visible.</translation>
    </message>
    <message>
        <source>Suited match</source>
        <translation>Mismo palo</translation>
    </message>
    <message>
        <source>Unsuited match</source>
        <translation>Distinto palo</translation>
    </message>
    <message numerus="yes">
        <source>Bust with %n cards</source>
        <translation>
            <numerusform>Se pasa con %n carta</numerusform>
            <numerusform>Se pasa con %n cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>Bust</source>
        <comment>a side bet</comment>
        <translation>Se pasa</translation>
    </message>
    <message>
        <source>The dealer goes over 21, and more cards pay more.</source>
        <translation>El crupier se pasa de 21, y con más cartas se paga más.</translation>
    </message>
    <message>
        <source>Bust with 8 cards or more</source>
        <translation>Se pasa con 8 o más</translation>
    </message>
    <message>
        <source>%1 to 1</source>
        <comment>odds</comment>
        <translation>%1 a 1</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <comment>a hand, and its odds</comment>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Side bets %1</source>
        <comment>a gain follows</comment>
        <translation>Laterales %1</translation>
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
        <translation>Otras</translation>
    </message>
    <message>
        <source>Side</source>
        <comment>all of a seat&apos;s side bets, on one small spot</comment>
        <translation>Laterales</translation>
    </message>
</context>
<context>
    <name>SimulateCommand</name>
    <message>
        <source>How many to play, as in 1000000 or 2e8.</source>
        <translation>Cuántas jugar, como 1000000 o 2e8.</translation>
    </message>
    <message>
        <source>The same text gives the same result, on any number of threads.</source>
        <translation>El mismo texto da el mismo resultado, con cualquier número de hilos.</translation>
    </message>
    <message>
        <source>How many play. Yours is the last seat.</source>
        <translation>Cuántos juegan. El tuyo es el último asiento.</translation>
    </message>
    <message>
        <source>Plays many rounds, to measure what a way of playing and betting earns.</source>
        <translation>Juega muchas rondas para ver qué resultado da una forma de jugar y apostar.</translation>
    </message>
    <message>
        <source>The default, and the most that are used, is one for each core.</source>
        <translation>Por defecto, y como máximo, uno por núcleo.</translation>
    </message>
    <message>
        <source>Stop once the gain in a round has this standard error, as in 0.0001.</source>
        <translation>Se detiene cuando la ganancia por ronda tiene este error estándar, como 0.0001.</translation>
    </message>
    <message>
        <source>Leave the luck of the cards in the result. The same precision then takes about a hundred times the rounds.</source>
        <translation>Deja la suerte de las cartas en el resultado. Entonces hacen falta unas cien veces más rondas.</translation>
    </message>
    <message>
        <source>--precision takes a number above 0, as in 0.0001, and not %1.</source>
        <translation>--precision admite un número mayor que 0, como 0.0001, y no %1.</translation>
    </message>
    <message>
        <source>The ramp bets %L1, and the table takes no more than %L2. It is played as given.</source>
        <translation>La rampa apuesta %L1, y la mesa no admite más de %L2. Se juega tal como se indicó.</translation>
    </message>
    <message>
        <source>--rounds is needed, or --precision, as in: holecard-cli simulate --rounds 1e7</source>
        <translation>Falta --rounds, o --precision, como en: holecard-cli simulate --rounds 1e7</translation>
    </message>
    <message>
        <source>Also give the SCORE with from 50% to 90% of the shoe dealt.</source>
        <translation>Da también el SCORE repartiendo del 50% al 90% del zapato.</translation>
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
        <translation>Total %1 blando.</translation>
    </message>
    <message>
        <source>Total %1.</source>
        <translation>Total %1.</translation>
    </message>
    <message>
        <source>%1, seat %2</source>
        <translation>%1, asiento %2</translation>
    </message>
    <message>
        <source>%1, hand %2</source>
        <translation>%1, mano %2</translation>
    </message>
    <message>
        <source>The dealer turns over: %1.</source>
        <translation>El crupier descubre: %1.</translation>
    </message>
    <message>
        <source>Dealer</source>
        <translation>Crupier</translation>
    </message>
    <message>
        <source>Turn: %1.</source>
        <translation>Turno: %1.</translation>
    </message>
    <message>
        <source>The dealer shows: %1.</source>
        <translation>El crupier muestra: %1.</translation>
    </message>
    <message>
        <source>Choose: %1.</source>
        <translation>Elige: %1.</translation>
    </message>
    <message>
        <source>%1: bankroll %2.</source>
        <translation>%1: saldo %2.</translation>
    </message>
    <message>
        <source>ace</source>
        <translation>as</translation>
    </message>
    <message>
        <source>two</source>
        <translation>dos</translation>
    </message>
    <message>
        <source>three</source>
        <translation>tres</translation>
    </message>
    <message>
        <source>four</source>
        <translation>cuatro</translation>
    </message>
    <message>
        <source>five</source>
        <translation>cinco</translation>
    </message>
    <message>
        <source>six</source>
        <translation>seis</translation>
    </message>
    <message>
        <source>seven</source>
        <translation>siete</translation>
    </message>
    <message>
        <source>eight</source>
        <translation>ocho</translation>
    </message>
    <message>
        <source>nine</source>
        <translation>nueve</translation>
    </message>
    <message>
        <source>ten</source>
        <translation>diez</translation>
    </message>
    <message>
        <source>jack</source>
        <translation>jota</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>reina</translation>
    </message>
    <message>
        <source>king</source>
        <translation>rey</translation>
    </message>
    <message>
        <source>%1 of spades</source>
        <translation>%1 de picas</translation>
    </message>
    <message>
        <source>%1 of hearts</source>
        <translation>%1 de corazones</translation>
    </message>
    <message>
        <source>%1 of diamonds</source>
        <translation>%1 de diamantes</translation>
    </message>
    <message>
        <source>%1 of clubs</source>
        <translation>%1 de tréboles</translation>
    </message>
    <message>
        <source>face-down card</source>
        <translation>carta boca abajo</translation>
    </message>
    <message>
        <source>Bet %1.</source>
        <comment>a noun</comment>
        <translation>Apuesta: %1.</translation>
    </message>
    <message>
        <source>Next bet %1.</source>
        <translation>Próxima apuesta: %1.</translation>
    </message>
    <message>
        <source>%1: next bet %2.</source>
        <translation>%1: próxima apuesta de %2.</translation>
    </message>
    <message>
        <source>The shoe has infinite decks.</source>
        <translation>El zapato tiene barajas infinitas.</translation>
    </message>
    <message>
        <source>Cards in the shoe: %1. Discards: %2.</source>
        <translation>Cartas en el zapato: %1. Descartes: %2.</translation>
    </message>
    <message>
        <source>The cut card is out.</source>
        <translation>Salió la carta de corte.</translation>
    </message>
    <message>
        <source>The dealer&apos;s bank: %1.</source>
        <translation>Banca del crupier: %1.</translation>
    </message>
    <message>
        <source>The dealer peeks.</source>
        <translation>El crupier mira su carta oculta.</translation>
    </message>
    <message>
        <source>The dealer shuffles.</source>
        <translation>El crupier baraja.</translation>
    </message>
    <message>
        <source>%1: bet %2.</source>
        <comment>a noun</comment>
        <translation>%1: apuesta de %2.</translation>
    </message>
    <message>
        <source>Free bet %1.</source>
        <translation>Apuesta gratis: %1.</translation>
    </message>
</context>
<context>
    <name>StandInRows</name>
    <message>
        <source>Unknown player %1</source>
        <translation>Jugador desconocido %1</translation>
    </message>
</context>
<context>
    <name>StoreWords</name>
    <message>
        <source>Another copy of Holecard is playing the game in %1. Close that one first, or give this one another folder with --data-dir.</source>
        <translation>Otra copia de Holecard está jugando la partida de %1. Ciérrala primero, o dale a esta otra carpeta con --data-dir.</translation>
    </message>
    <message>
        <source>The game in %1 was saved by a newer Holecard, and has been left as it is. Use that version, or give this one another folder with --data-dir.</source>
        <translation>La partida de %1 se guardó con un Holecard más reciente y se ha dejado como estaba. Usa esa versión, o dale a esta otra carpeta con --data-dir.</translation>
    </message>
    <message>
        <source>The saved game in %1 is damaged.</source>
        <translation>La partida guardada en %1 está dañada.</translation>
    </message>
    <message>
        <source>The saved game in %1 cannot be read: %2.</source>
        <translation>No se puede leer la partida guardada en %1: %2.</translation>
    </message>
    <message>
        <source>This game is not being saved in %1: %2. Play goes on, and each move tries again.</source>
        <translation>Esta partida no se está guardando en %1: %2. El juego continúa, y se reintenta con cada jugada.</translation>
    </message>
    <message>
        <source>Nothing in it could be read.</source>
        <translation>No se pudo leer nada de ella.</translation>
    </message>
    <message>
        <source>Round %1 could not be read.</source>
        <translation>No se pudo leer la ronda %1.</translation>
    </message>
    <message>
        <source>Rounds %1 could not be read, %L2 in all.</source>
        <translation>No se pudieron leer las rondas %1, %L2 en total.</translation>
    </message>
    <message>
        <source>The end of the history could not be read, and how many rounds it held is not known.</source>
        <translation>No se pudo leer el final del historial, y no se sabe cuántas rondas contenía.</translation>
    </message>
    <message>
        <source>More rounds may be lost from the end of the history.</source>
        <translation>Puede que se hayan perdido más rondas del final del historial.</translation>
    </message>
    <message>
        <source>The last moves are missing, so the game and the chips are as they were before them.</source>
        <translation>Faltan las últimas jugadas, así que la partida y las fichas están como antes de ellas.</translation>
    </message>
    <message>
        <source>The log beside the file was written for another file, as when a copy is put back by hand, so the moves in it have been left out.</source>
        <translation>El registro que acompaña al archivo se escribió para otro archivo, como ocurre al reponer una copia a mano, así que sus jugadas se han omitido.</translation>
    </message>
    <message>
        <source>The log beside the file could not be matched to it. If the file was put back by hand, the rounds and the chips may be those of the game that it replaced.</source>
        <translation>No se pudo comprobar que el registro que acompaña al archivo le corresponda. Si el archivo se repuso a mano, las rondas y las fichas pueden ser las de la partida a la que sustituyó.</translation>
    </message>
    <message>
        <source>Players whose names could not be read are now called %1.</source>
        <translation>Los jugadores cuyos nombres no se pudieron leer se llaman ahora %1.</translation>
    </message>
    <message>
        <source>The game in progress is lost, with any bets on the table, and a new one has begun.</source>
        <translation>Se perdió la partida en curso, con las apuestas que hubiera en la mesa, y ha empezado una nueva.</translation>
    </message>
    <message>
        <source>The chips of %1 are as they were after their last round in the history.</source>
        <translation>Las fichas de %1 están como tras su última ronda del historial.</translation>
    </message>
    <message>
        <source>The chips of %1 have gone back to what they were before the last deal.</source>
        <translation>Las fichas de %1 han vuelto a ser las de antes del último reparto.</translation>
    </message>
    <message>
        <source>Any chips of %1 are lost.</source>
        <translation>Se perdieron las fichas que tuviera %1.</translation>
    </message>
    <message>
        <source>Players who are not seated may be lost, with their chips.</source>
        <translation>Puede que se hayan perdido los jugadores que no están sentados, con sus fichas.</translation>
    </message>
    <message>
        <source>Games whose undealt cards can no longer be shown: %L1.</source>
        <translation>Partidas cuyas cartas sin repartir ya no se pueden mostrar: %L1.</translation>
    </message>
    <message>
        <source>Games that may have been practice now count as real, with their chips.</source>
        <translation>Las partidas que quizá eran de práctica cuentan ahora como normales, con sus fichas.</translation>
    </message>
    <message>
        <source>Settings, kept tables and drill results that could not be read are lost.</source>
        <translation>Se perdieron los ajustes, las mesas guardadas y los resultados de ejercicios que no se pudieron leer.</translation>
    </message>
    <message>
        <source>Holecard cannot use the saved game in %1, and has left it as it is: %2.</source>
        <translation>Holecard no puede usar la partida guardada en %1 y la ha dejado como estaba: %2.</translation>
    </message>
    <message>
        <source>The saved data was damaged, and is kept as %1.</source>
        <translation>Los datos guardados estaban dañados y se conservan como %1.</translation>
    </message>
    <message>
        <source>Rounds recovered: %L1.</source>
        <translation>Rondas recuperadas: %L1.</translation>
    </message>
    <message>
        <source>The later rounds have moved up to close the gap.</source>
        <translation>Las rondas posteriores se han adelantado para cerrar el hueco.</translation>
    </message>
    <message>
        <source>All of it has been recovered, and nothing is lost.</source>
        <translation>Se ha recuperado todo, y no se ha perdido nada.</translation>
    </message>
    <message>
        <source>Everything else has been recovered.</source>
        <translation>Todo lo demás se ha recuperado.</translation>
    </message>
    <message>
        <source>Rounds listed: %L1.</source>
        <translation>Rondas listadas: %L1.</translation>
    </message>
    <message>
        <source>Every round could still be read.</source>
        <translation>Aun así, se pudieron leer todas las rondas.</translation>
    </message>
    <message>
        <source>It has been left as it is.</source>
        <translation>Se ha dejado como estaba.</translation>
    </message>
    <message>
        <source>Backed up as %1.</source>
        <translation>Copia guardada como %1.</translation>
    </message>
    <message>
        <source>Nothing was written to %1, because the saved game is damaged.</source>
        <translation>No se escribió nada en %1, porque la partida guardada está dañada.</translation>
    </message>
    <message>
        <source>Nothing was written to %1: %2.</source>
        <translation>No se escribió nada en %1: %2.</translation>
    </message>
    <message>
        <source>%1 has a game with %2.</source>
        <translation>%1 contiene una partida con %2.</translation>
    </message>
    <message>
        <source>No round has been played in it.</source>
        <translation>En ella no se ha jugado ninguna ronda.</translation>
    </message>
    <message>
        <source>Its history ends with round %L1, on %2.</source>
        <translation>Su historial termina con la ronda %L1, el %2.</translation>
    </message>
    <message>
        <source>The backup has been restored. The game that it replaced is kept as %1.</source>
        <translation>Se restauró la copia de seguridad. La partida a la que sustituyó se conserva como %1.</translation>
    </message>
    <message>
        <source>%1 is not a Holecard backup.</source>
        <translation>%1 no es una copia de seguridad de Holecard.</translation>
    </message>
    <message>
        <source>%1 was saved by a newer Holecard.</source>
        <translation>%1 se guardó con un Holecard más reciente.</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 está dañado.</translation>
    </message>
    <message>
        <source>Another copy of Holecard has taken the folder over.</source>
        <translation>Otra copia de Holecard ha ocupado la carpeta.</translation>
    </message>
    <message>
        <source>%1 cannot be restored: %2.</source>
        <translation>No se puede restaurar %1: %2.</translation>
    </message>
    <message>
        <source>Nothing has been changed.</source>
        <translation>No se ha cambiado nada.</translation>
    </message>
</context>
<context>
    <name>SystemCommand</name>
    <message>
        <source>Measures a counting system under a table&apos;s rules.</source>
        <translation>Evalúa un sistema de conteo con las reglas de una mesa.</translation>
    </message>
</context>
<context>
    <name>SystemWords</name>
    <message>
        <source>Betting correlation</source>
        <translation>Correlación de apuesta</translation>
    </message>
    <message>
        <source>Playing efficiency</source>
        <translation>Eficiencia de juego</translation>
    </message>
    <message>
        <source>Insurance correlation</source>
        <translation>Correlación de seguro</translation>
    </message>
    <message>
        <source>Effects of removal: what you gain, in percent, when that card leaves one deck.</source>
        <translation>Efectos de retirada: lo que ganas, en porcentaje, cuando esa carta sale de una baraja.</translation>
    </message>
</context>
<context>
    <name>TableWords</name>
    <message>
        <source>Infinite decks</source>
        <translation>Barajas infinitas</translation>
    </message>
    <message>
        <source>One deck</source>
        <translation>Una baraja</translation>
    </message>
    <message numerus="yes">
        <source>%n decks</source>
        <translation>
            <numerusform>%n baraja</numerusform>
            <numerusform>%n barajas</numerusform>
        </translation>
    </message>
    <message>
        <source>Vegas Strip</source>
        <translation>Vegas Strip</translation>
    </message>
    <message>
        <source>Six Deck</source>
        <translation>Seis barajas</translation>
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
        <translation>Una baraja</translation>
    </message>
    <message>
        <source>European</source>
        <translation>Europeo</translation>
    </message>
    <message>
        <source>Simple</source>
        <translation>Sencillo</translation>
    </message>
    <message>
        <source>Aces Low</source>
        <translation>Ases bajos</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Sin fin</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>Fiesta</translation>
    </message>
    <message>
        <source>The classic game: six decks, and blackjack pays 3 to 2</source>
        <translation>El clásico: seis barajas, y el blackjack paga 3 a 2</translation>
    </message>
    <message>
        <source>As on the Strip, but the dealer hits a soft 17</source>
        <translation>Como en el Strip, pero el crupier pide con 17 blando</translation>
    </message>
    <message>
        <source>Eight decks, and you may surrender a poor hand</source>
        <translation>Ocho barajas, y puedes rendirte con una mala mano</translation>
    </message>
    <message>
        <source>Two decks, and the dealer hits a soft 17</source>
        <translation>Dos barajas, y el crupier pide con 17 blando</translation>
    </message>
    <message>
        <source>One deck, but blackjack pays only 6 to 5</source>
        <translation>Una baraja, pero el blackjack solo paga 6 a 5</translation>
    </message>
    <message>
        <source>No hole card, and you double only on 9 to 11</source>
        <translation>Sin carta oculta, y solo doblas de 9 a 11</translation>
    </message>
    <message>
        <source>Just hit or stand, with no chips: closest to 21 wins</source>
        <translation>Pide o plántate, sin fichas: gana el más cercano a 21</translation>
    </message>
    <message>
        <source>No chips; an ace is always 1, and you win ties</source>
        <translation>Sin fichas; el as vale 1 y ganas los empates</translation>
    </message>
    <message>
        <source>No chips and no shuffling: any card can always come</source>
        <translation>Sin fichas ni barajar: puede salir cualquier carta</translation>
    </message>
    <message>
        <source>A match for chips: break the dealer&apos;s bank to win</source>
        <translation>Un duelo con fichas: haz saltar la banca para ganar</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Reglas de la casa</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Bets %L1 to %L2</source>
        <translation>Apuestas de %L1 a %L2</translation>
    </message>
    <message>
        <source>No bets</source>
        <translation>Sin apuestas</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <comment>odds</comment>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>Shuffled after each round</source>
        <translation>Se baraja tras cada ronda</translation>
    </message>
    <message>
        <source>Shuffled after %1%</source>
        <translation>Se baraja tras el %1%</translation>
    </message>
    <message>
        <source>Dealer hits soft 17</source>
        <translation>Crupier pide con 17 blando</translation>
    </message>
    <message>
        <source>Dealer stands on soft 17</source>
        <translation>Crupier se planta con 17 blando</translation>
    </message>
    <message>
        <source>Aces count 1</source>
        <translation>El as vale 1</translation>
    </message>
    <message>
        <source>No hole card</source>
        <translation>Sin carta oculta</translation>
    </message>
    <message>
        <source>Dealer peeks</source>
        <translation>El crupier mira su carta</translation>
    </message>
    <message>
        <source>No peek</source>
        <translation>No mira</translation>
    </message>
    <message>
        <source>Blackjack pays %1</source>
        <translation>Blackjack paga %1</translation>
    </message>
    <message>
        <source>No blackjacks</source>
        <translation>Sin blackjacks</translation>
    </message>
    <message>
        <source>Players win ties</source>
        <translation>Jugador gana empates</translation>
    </message>
    <message>
        <source>Dealer wins ties</source>
        <translation>Crupier gana empates</translation>
    </message>
    <message>
        <source>Double on %1 to %2</source>
        <translation>Doblar de %1 a %2</translation>
    </message>
    <message>
        <source>No doubling</source>
        <translation>Sin doblar</translation>
    </message>
    <message>
        <source>Double on any two cards</source>
        <translation>Doblar con cualquier total</translation>
    </message>
    <message>
        <source>No splitting</source>
        <translation>Sin separar</translation>
    </message>
    <message numerus="yes">
        <source>Split to %n hands</source>
        <translation>
            <numerusform>Separar hasta %n mano</numerusform>
            <numerusform>Separar hasta %n manos</numerusform>
        </translation>
    </message>
    <message>
        <source>Double after a split</source>
        <translation>Doblar tras separar</translation>
    </message>
    <message>
        <source>No double after a split</source>
        <translation>Sin doblar tras separar</translation>
    </message>
    <message>
        <source>Resplit aces</source>
        <translation>Reseparar ases</translation>
    </message>
    <message>
        <source>Hit split aces</source>
        <translation>Pedir en ases separados</translation>
    </message>
    <message>
        <source>Early surrender</source>
        <translation>Rendición previa</translation>
    </message>
    <message>
        <source>Late surrender</source>
        <translation>Rendición tardía</translation>
    </message>
    <message>
        <source>No insurance</source>
        <translation>Sin seguro</translation>
    </message>
    <message>
        <source>%1-card Charlie</source>
        <translation>Charlie de %1 cartas</translation>
    </message>
    <message>
        <source>A match</source>
        <translation>Duelo</translation>
    </message>
    <message>
        <source>Bets of %L1</source>
        <translation>Apuestas de %L1</translation>
    </message>
    <message>
        <source>Both cards face up</source>
        <translation>Dos cartas a la vista</translation>
    </message>
    <message>
        <source>Early surrender not against an ace</source>
        <translation>Rendición previa salvo contra un as</translation>
    </message>
    <message>
        <source>Early surrender against any card</source>
        <translation>Rendición previa contra toda carta</translation>
    </message>
    <message>
        <source>No tens</source>
        <translation>Sin dieces</translation>
    </message>
    <message>
        <source>Burn one card</source>
        <translation>Se quema una carta</translation>
    </message>
    <message numerus="yes">
        <source>Burn %n cards</source>
        <translation>
            <numerusform>Se quema %n carta</numerusform>
            <numerusform>Se queman %n cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>Opening bets only</source>
        <translation>Solo apuestas iniciales</translation>
    </message>
    <message>
        <source>Blackjack always wins</source>
        <translation>Blackjack siempre gana</translation>
    </message>
    <message>
        <source>21 always wins</source>
        <translation>21 siempre gana</translation>
    </message>
    <message>
        <source>Bonuses for 21</source>
        <translation>Bonos por 21</translation>
    </message>
    <message>
        <source>Double after a hit</source>
        <translation>Doblar tras pedir</translation>
    </message>
    <message>
        <source>Redouble once</source>
        <translation>Redoblar una vez</translation>
    </message>
    <message>
        <source>Redouble twice</source>
        <translation>Redoblar dos veces</translation>
    </message>
    <message>
        <source>Rescue a double</source>
        <translation>Rescatar al doblar</translation>
    </message>
    <message>
        <source>Dealer&apos;s 22 pushes</source>
        <translation>22 del crupier empata</translation>
    </message>
    <message>
        <source>Free doubles and splits</source>
        <translation>Doblar y separar gratis</translation>
    </message>
    <message>
        <source>Swap second cards</source>
        <translation>Cambiar segundas cartas</translation>
    </message>
    <message>
        <source>Side bets: %1</source>
        <translation>Laterales: %1</translation>
    </message>
    <message>
        <source>%1 pays: %2</source>
        <translation>%1 paga: %2</translation>
    </message>
    <message>
        <source>Largest side bet: %1</source>
        <translation>Lateral máxima: %1</translation>
    </message>
    <message>
        <source>Spanish</source>
        <translation>Español</translation>
    </message>
    <message>
        <source>Free Double</source>
        <translation>Doble gratis</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Cambio</translation>
    </message>
    <message>
        <source>Double Exposure</source>
        <translation>Doble exposición</translation>
    </message>
    <message>
        <source>London</source>
        <translation>Londres</translation>
    </message>
    <message>
        <source>No tens, but 21 always wins and may pay a bonus</source>
        <translation>Sin dieces, pero 21 siempre gana y puede dar bono</translation>
    </message>
    <message>
        <source>The house pays for doubles and splits; 22 pushes</source>
        <translation>Doblar y separar lo paga la casa; el 22 empata</translation>
    </message>
    <message>
        <source>Two hands, and you may swap their second cards</source>
        <translation>Dos manos, y puedes cambiar sus segundas cartas</translation>
    </message>
    <message>
        <source>Both the dealer&apos;s cards are face up, but ties lose</source>
        <translation>Ves las dos cartas del crupier, pero empatar pierde</translation>
    </message>
    <message>
        <source>No hole card, and side bets on pairs and poker hands</source>
        <translation>Sin carta oculta, con laterales de parejas y póker</translation>
    </message>
    <message>
        <source>Bets %L1 and up</source>
        <translation>Apuestas desde %L1</translation>
    </message>
</context>
<context>
    <name>TagsText</name>
    <message>
        <source>A tag may be from -%1 to %1.</source>
        <translation>Un valor puede ir de -%1 a %1.</translation>
    </message>
    <message>
        <source>The tags are all the same, so the count would tell you nothing.</source>
        <translation>Todos los valores son iguales, así que no dicen nada.</translation>
    </message>
    <message>
        <source>The tags add up to %1 over a deck, and may come to no more than %2 either way. The last is for all sixteen tens.</source>
        <translation>Los valores suman %1 en una baraja, y no pueden pasar de %2 en ningún sentido. El último es para las dieciséis cartas que valen diez.</translation>
    </message>
    <message>
        <source>The tags must count low cards above tens and aces, so that a high count is a good one.</source>
        <translation>Los valores deben contar las cartas bajas por encima de los dieces y los ases, para que una cuenta alta sea buena.</translation>
    </message>
    <message>
        <source>The tag %1 is not a whole number or a half, such as -1 or 0.5.</source>
        <translation>El valor %1 no es un entero ni un medio, como -1 o 0.5.</translation>
    </message>
    <message>
        <source>%1 is given two different tags.</source>
        <translation>%1 tiene dos valores distintos.</translation>
    </message>
    <message>
        <source>These tags are read from A to T, as %1. Read from 2 to A they would be %2; if you mean that, give its name.</source>
        <translation>Estos valores se leen de A a T, como %1. Leídos de 2 a A serían %2; si te refieres a ese, indica su nombre.</translation>
    </message>
    <message>
        <source>These tags are read from 2 to A, as %1. Read from A to T they would be %2; if you mean that, give its name.</source>
        <translation>Estos valores se leen de 2 a A, como %1. Leídos de A a T serían %2; si te refieres a ese, indica su nombre.</translation>
    </message>
    <message>
        <source>%1 is no counting system. Give one of %2; ten tags, for A, 2 to 9 and T; or tags with their ranks, as in %3.</source>
        <translation>%1 no es un sistema de conteo. Indica uno de estos: %2; diez valores, para A, 2 a 9 y T; o valores con sus cartas, como en %3.</translation>
    </message>
    <message>
        <source>%1 is no counting system. Give one of %2; ten tags, for 2 to 9, T and A; or tags with their ranks, as in %3.</source>
        <translation>%1 no es un sistema de conteo. Indica uno de estos: %2; diez valores, para 2 a 9, T y A; o valores con sus cartas, como en %3.</translation>
    </message>
    <message>
        <source>Only Red 7 tells the sevens by their colour, and these are not its tags.</source>
        <translation>Solo Red 7 distingue los sietes por su color, y estos no son sus valores.</translation>
    </message>
</context>
<context>
    <name>TermNeighbours</name>
    <message>
        <source>%1 could mean with %2 or without it. Put a comma between the rules, and &quot;no&quot; before each one that the table lacks.</source>
        <translation>%1 podría significar con %2 o sin esa regla. Pon una coma entre las reglas, y &quot;no&quot; delante de cada una que la mesa no tenga.</translation>
    </message>
    <message>
        <source>%1 could be the payout of %2 or of a blackjack. Only a blackjack&apos;s can be changed, as in %3.</source>
        <translation>%1 podría ser el pago de %2 o el de un blackjack. Solo se puede cambiar el del blackjack, como en %3.</translation>
    </message>
</context>
<context>
    <name>TerminalOutput</name>
    <message>
        <source>The cut card is out: this is the last round of the shoe.</source>
        <translation>Salió la carta de corte: esta es la última ronda del zapato.</translation>
    </message>
    <message>
        <source>The shoe ran out, so the dealer shuffled and went on.</source>
        <translation>El zapato se agotó, así que el crupier barajó y continuó.</translation>
    </message>
    <message>
        <source>The dealer shuffles for the next round.</source>
        <translation>El crupier baraja para la próxima ronda.</translation>
    </message>
    <message>
        <source>Type &quot;help&quot; for the commands, or &quot;quit&quot; to leave.</source>
        <translation>Escribe &quot;help&quot; para ver los comandos o &quot;quit&quot; para salir.</translation>
    </message>
    <message>
        <source>One bet for each seat, or 0 to sit out. With none, the last bets repeat.</source>
        <translation>Una apuesta por asiento, 0 para no jugar. Solo, las repite.</translation>
    </message>
    <message>
        <source>Take a card.</source>
        <translation>Recibe una carta.</translation>
    </message>
    <message>
        <source>Keep your cards.</source>
        <translation>Quédate con tus cartas.</translation>
    </message>
    <message>
        <source>Double the bet, and take exactly one card.</source>
        <translation>Dobla la apuesta y recibe una sola carta.</translation>
    </message>
    <message>
        <source>Play a pair as two hands.</source>
        <translation>Juega una pareja como dos manos.</translation>
    </message>
    <message>
        <source>Give up, for half the bet.</source>
        <translation>Abandona, por media apuesta.</translation>
    </message>
    <message>
        <source>Take insurance, or even money.</source>
        <translation>Acepta el seguro o el pago 1 a 1.</translation>
    </message>
    <message>
        <source>Refuse it.</source>
        <translation>Recházalo.</translation>
    </message>
    <message>
        <source>Start a new game at this table.</source>
        <translation>Empieza una partida nueva en esta mesa.</translation>
    </message>
    <message>
        <source>Leave.</source>
        <translation>Sal del juego.</translation>
    </message>
    <message>
        <source>&quot;holecard-cli rules&quot; explains how to play.</source>
        <translation>&quot;holecard-cli rules&quot; explica cómo se juega.</translation>
    </message>
    <message>
        <source>Thanks for playing.</source>
        <translation>Gracias por jugar.</translation>
    </message>
    <message>
        <source>&quot;new&quot; starts a new game</source>
        <translation>&quot;new&quot; empieza una partida nueva</translation>
    </message>
    <message>
        <source>Type a bet</source>
        <translation>Escribe una apuesta</translation>
    </message>
    <message>
        <source>Type a bet, or &quot;deal&quot; to bet %1</source>
        <translation>Escribe una apuesta, o &quot;deal&quot; para apostar %1</translation>
    </message>
    <message>
        <source>Type &quot;deal&quot;</source>
        <translation>Escribe &quot;deal&quot;</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Ronda %1 de %2</translation>
    </message>
    <message>
        <source>This game has no score: only the first try at today or a past day has one.</source>
        <translation>Esta partida no puntúa: solo lo hace el primer intento de hoy o de un día pasado.</translation>
    </message>
    <message>
        <source>Your chips: %1. The coach&apos;s, from the same cards: %2.</source>
        <translation>Tus fichas: %1. Las del tutor, con las mismas cartas: %2.</translation>
    </message>
    <message>
        <source>Exchange the second cards of your two hands.</source>
        <translation>Intercambia las segundas cartas de tus dos manos.</translation>
    </message>
    <message>
        <source>Leave them as they are.</source>
        <translation>Déjalas como están.</translation>
    </message>
    <message>
        <source>A side bet for each seat, 0 for none. It stays down.</source>
        <translation>Una apuesta lateral por asiento, 0 para ninguna. Se mantiene.</translation>
    </message>
</context>
<context>
    <name>TextFile</name>
    <message>
        <source>%1 is a folder, not a file.</source>
        <translation>%1 es una carpeta, no un archivo.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>No se puede leer %1: %2.</translation>
    </message>
    <message>
        <source>%1 is too large. The limit is %2.</source>
        <translation>%1 es demasiado grande. El límite es %2.</translation>
    </message>
</context>
<context>
    <name>TypedFields</name>
    <message>
        <source>%1 is not a whole number from %2 to %3.</source>
        <translation>%1 no es un número entero de %2 a %3.</translation>
    </message>
</context>
<context>
    <name>Usage</name>
    <message>
        <source>Show this help.</source>
        <translation>Muestra esta ayuda.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Muestra la versión.</translation>
    </message>
    <message>
        <source>There is no option %1.</source>
        <translation>No existe la opción %1.</translation>
    </message>
    <message>
        <source>%1 The options are %2.</source>
        <translation>%1 Las opciones son %2.</translation>
    </message>
    <message>
        <source>Usage: %1 [options]</source>
        <translation>Uso: %1 [opciones]</translation>
    </message>
    <message>
        <source>%1 is not an option. The options are %2. A value with spaces needs quotes.</source>
        <translation>%1 no es una opción. Las opciones son %2. Un valor con espacios necesita comillas.</translation>
    </message>
    <message>
        <source>--%1 can be given only once.</source>
        <translation>--%1 solo se puede indicar una vez.</translation>
    </message>
    <message>
        <source>Answer with one line of JSON.</source>
        <translation>Responde con una línea de JSON.</translation>
    </message>
    <message>
        <source>Cannot write to standard output.</source>
        <translation>No se puede escribir en la salida estándar.</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Aviso: %1</translation>
    </message>
</context>
<context>
    <name>holecard::ActionBar</name>
    <message>
        <source>Play Again</source>
        <translation>Otra partida</translation>
    </message>
    <message>
        <source>Yes, take %1</source>
        <translation>Sí, cobrar %1</translation>
    </message>
    <message>
        <source>Yes, insure for %1</source>
        <translation>Sí, seguro por %1</translation>
    </message>
    <message>
        <source>No, play it out</source>
        <translation>No, seguir</translation>
    </message>
    <message>
        <source>No insurance</source>
        <translation>Sin seguro</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Start again, with the chips that everyone sat down with.</source>
        <translation>Empieza de nuevo, con las fichas con que se sentó cada uno.</translation>
    </message>
    <message>
        <source>Ask the coach for the best play.</source>
        <translation>Pide al tutor la mejor jugada.</translation>
    </message>
    <message>
        <source>Place Bet</source>
        <translation>Apostar</translation>
    </message>
    <message>
        <source>The cards are dealt once everyone has placed a bet.</source>
        <translation>Las cartas se reparten cuando todos han apostado.</translation>
    </message>
</context>
<context>
    <name>holecard::BackupFeature</name>
    <message>
        <source>&amp;Back Up…</source>
        <translation>C&amp;opia de seguridad…</translation>
    </message>
    <message>
        <source>&amp;Restore…</source>
        <translation>&amp;Restaurar…</translation>
    </message>
</context>
<context>
    <name>holecard::BackupSheet</name>
    <message>
        <source>Back Up</source>
        <translation>Copia de seguridad</translation>
    </message>
    <message>
        <source>A backup is one file with the game in play, everyone&apos;s chips, the history and the settings.</source>
        <translation>Una copia de seguridad es un archivo con la partida en curso, las fichas de todos, el historial y los ajustes.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Holecard backups (*.sqlite);;All files (*)</source>
        <translation>Copias de seguridad de Holecard (*.sqlite);;Todos los archivos (*)</translation>
    </message>
</context>
<context>
    <name>holecard::BadgeCase</name>
    <message>
        <source>%1, earned. %2</source>
        <translation>%1, conseguida. %2</translation>
    </message>
    <message>
        <source>%1, not yet earned. %2</source>
        <translation>%1, aún sin conseguir. %2</translation>
    </message>
    <message>
        <source>Badges: %1 of %2</source>
        <translation>Insignias: %1 de %2</translation>
    </message>
</context>
<context>
    <name>holecard::BarButton</name>
    <message>
        <source>Key: %1</source>
        <translation>Tecla: %1</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Añadir %1</translation>
    </message>
</context>
<context>
    <name>holecard::BasicCardScreen</name>
    <message>
        <source>Print it, cut it out and fold it in three. It is for six decks, and is nearly right at any table that pays 3 to 2.</source>
        <translation>Imprímela, recórtala y dóblala en tres. Es para seis barajas, y casi exacta en toda mesa que pague 3 a 2.</translation>
    </message>
    <message>
        <source>Basic strategy: %1</source>
        <translation>Estrategia básica: %1</translation>
    </message>
    <message>
        <source>Never take insurance. Where you may, surrender 16 (but not 8,8) against 9, 10 or A, and 15 against 10.</source>
        <translation>Nunca tomes el seguro. Si puedes, ríndete con 16 (salvo 8,8) contra 9, 10 o A, y con 15 contra 10.</translation>
    </message>
</context>
<context>
    <name>holecard::BetField</name>
    <message>
        <source>Bet</source>
        <translation>Apuesta</translation>
    </message>
    <message>
        <source>Type a bet: %1</source>
        <translation>Escribe una apuesta: %1</translation>
    </message>
</context>
<context>
    <name>holecard::BetPanel</name>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>×2</source>
        <translation>×2</translation>
    </message>
    <message>
        <source>Double the bet</source>
        <translation>Doblar la apuesta</translation>
    </message>
    <message>
        <source>Take back the last change to the bet.</source>
        <translation>Deshace el último cambio en la apuesta.</translation>
    </message>
    <message>
        <source>Take the whole bet off the circle.</source>
        <translation>Retira toda la apuesta del círculo.</translation>
    </message>
    <message>
        <source>Bet twice as much.</source>
        <translation>Apuesta el doble.</translation>
    </message>
    <message>
        <source>Add %1 to the bet.</source>
        <translation>Añade %1 a la apuesta.</translation>
    </message>
    <message>
        <source>Type the bet, and press Return.</source>
        <translation>Escribe la apuesta y pulsa Intro.</translation>
    </message>
    <message>
        <source>Side bet %1.</source>
        <translation>Apuesta lateral %1.</translation>
    </message>
</context>
<context>
    <name>holecard::BoardView</name>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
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
        <translation>Casilla %1: %2</translation>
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
        <translation>Mes anterior</translation>
    </message>
    <message>
        <source>The month after</source>
        <translation>Mes siguiente</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a month, and its year</comment>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Score: %1 of %2</source>
        <translation>Puntos: %1 de %2</translation>
    </message>
</context>
<context>
    <name>holecard::ChartPanel</name>
    <message>
        <source>Enlarge</source>
        <translation>Ampliar</translation>
    </message>
</context>
<context>
    <name>holecard::ChartScreen</name>
    <message>
        <source>basic-strategy</source>
        <translation>estrategia-basica</translation>
    </message>
</context>
<context>
    <name>holecard::ChartView</name>
    <message>
        <source>Strategy chart</source>
        <translation>Tabla de estrategia</translation>
    </message>
    <message>
        <source>My Index Plays</source>
        <translation>Mis índices</translation>
    </message>
    <message>
        <source>Basic Strategy</source>
        <translation>Estrategia básica</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a hand, and what to do</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Part of the chart</source>
        <translation>Parte de la tabla</translation>
    </message>
</context>
<context>
    <name>holecard::CoachFeature</name>
    <message>
        <source>Strategy &amp;Chart</source>
        <translation>&amp;Tabla de estrategia</translation>
    </message>
    <message>
        <source>Grade against</source>
        <translation>Evaluar según</translation>
    </message>
    <message>
        <source>Live &amp;Odds</source>
        <translation>&amp;Análisis en vivo</translation>
    </message>
    <message>
        <source>&amp;Explain My Mistakes</source>
        <translation>&amp;Explicar mis errores</translation>
    </message>
    <message>
        <source>&amp;Warn Before a Mistake</source>
        <translation>A&amp;visar antes de un error</translation>
    </message>
    <message>
        <source>&amp;Basic Strategy</source>
        <translation>Estrategia &amp;básica</translation>
    </message>
    <message>
        <source>&amp;Perfect Play for the Cards Left</source>
        <translation>Juego &amp;perfecto con las cartas que quedan</translation>
    </message>
    <message>
        <source>My &amp;Index Plays</source>
        <translation>Mis &amp;jugadas por índice</translation>
    </message>
    <message>
        <source>&amp;Large Chart</source>
        <translation>Tabla &amp;grande</translation>
    </message>
</context>
<context>
    <name>holecard::ContestScreen</name>
    <message>
        <source>The bet is always %1. Deal when you are ready.</source>
        <translation>La apuesta es siempre %1. Reparte cuando quieras.</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Ronda %1 de %2</translation>
    </message>
    <message>
        <source>See the Result</source>
        <translation>Ver el resultado</translation>
    </message>
    <message>
        <source>Last round</source>
        <translation>Última ronda</translation>
    </message>
</context>
<context>
    <name>holecard::ContestsFeature</name>
    <message>
        <source>&amp;Daily Shoe</source>
        <translation>&amp;Zapato del día</translation>
    </message>
    <message>
        <source>T&amp;our</source>
        <translation>&amp;Gira</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Torneo</translation>
    </message>
    <message>
        <source>Whoever has the white button bets first. The player with the most chips wins.</source>
        <translation>El botón blanco apuesta primero. Gana quien tenga más fichas.</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Otra partida</translation>
    </message>
    <message>
        <source>Play It Again, Unscored</source>
        <translation>Repetir sin puntuar</translation>
    </message>
    <message>
        <source>Tour: %1</source>
        <translation>Gira: %1</translation>
    </message>
    <message>
        <source>Next Stop</source>
        <translation>Siguiente etapa</translation>
    </message>
    <message>
        <source>The player with the most chips wins.</source>
        <translation>Gana quien tenga más fichas.</translation>
    </message>
</context>
<context>
    <name>holecard::CountQuestion</name>
    <message>
        <source>What Is the Count?</source>
        <translation>¿Cuál es la cuenta?</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Opcional</translation>
    </message>
    <message>
        <source>Running count</source>
        <translation>Cuenta corrida</translation>
    </message>
    <message>
        <source>True count</source>
        <translation>Cuenta real</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Omitir</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>Type a number, such as 3 or -2.</source>
        <translation>Escribe un número, como 3 o -2.</translation>
    </message>
    <message>
        <source>Right: the running count is %1.</source>
        <translation>Correcto: la cuenta corrida es %1.</translation>
    </message>
    <message>
        <source>No: the running count is %1.</source>
        <translation>No: la cuenta corrida es %1.</translation>
    </message>
    <message>
        <source>Aces seen</source>
        <translation>Ases vistos</translation>
    </message>
    <message>
        <source>Aces seen: %1.</source>
        <translation>Ases vistos: %1.</translation>
    </message>
    <message>
        <source>The running count is %1, but your true count is wrong.</source>
        <translation>La cuenta corrida es %1, pero tu cuenta real está mal.</translation>
    </message>
    <message>
        <source>The running count is %1, but your count of aces is wrong.</source>
        <translation>La cuenta corrida es %1, pero tu cuenta de ases está mal.</translation>
    </message>
</context>
<context>
    <name>holecard::CountdownScreen</name>
    <message>
        <source>Count from 0 with %1: %2. Four cards are set aside.</source>
        <translation>Cuenta desde 0 con %1: %2. Se apartan cuatro cartas.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Cards left: %1</source>
        <translation>Cartas restantes: %1</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>What is the running count?</source>
        <translation>¿Cuál es la cuenta corrida?</translation>
    </message>
    <message>
        <source>Right: %1, in %2 seconds.</source>
        <translation>Correcto: %1, en %2 segundos.</translation>
    </message>
    <message>
        <source>No: it is %1. That took %2 seconds.</source>
        <translation>No: es %1. Tardaste %2 segundos.</translation>
    </message>
    <message>
        <source>These were set aside.</source>
        <translation>Estas se apartaron.</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>Decks: %1</source>
        <translation>Barajas: %1</translation>
    </message>
    <message>
        <source>Cards at a time: %1</source>
        <translation>Cartas a la vez: %1</translation>
    </message>
    <message>
        <source>At my own pace</source>
        <translation>A mi ritmo</translation>
    </message>
    <message>
        <source>Flashes of %1 s</source>
        <translation>Cada %1 s</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>Barajas</translation>
    </message>
    <message>
        <source>Cards at a time</source>
        <translation>Cartas a la vez</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Ritmo</translation>
    </message>
    <message>
        <source>Count the aces too.</source>
        <translation>Cuenta también los ases.</translation>
    </message>
    <message>
        <source>Space turns the first cards, and starts the clock.</source>
        <translation>Espacio descubre las primeras cartas e inicia el reloj.</translation>
    </message>
    <message>
        <source>How many aces were there?</source>
        <translation>¿Cuántos ases había?</translation>
    </message>
    <message>
        <source>Aces: %1, and you said %2.</source>
        <translation>Ases: %1, y dijiste %2.</translation>
    </message>
</context>
<context>
    <name>holecard::CounterCardScreen</name>
    <message>
        <source>Your tags, bets and index plays for this table. Print it, cut it out and fold it in three.</source>
        <translation>Tus valores, apuestas e índices para esta mesa. Imprímela, recórtala y dóblala en tres.</translation>
    </message>
    <message>
        <source>Bets (%1): %2</source>
        <translation>Apuestas (%1): %2</translation>
    </message>
    <message>
        <source>Count %1.</source>
        <translation>Cuenta %1.</translation>
    </message>
</context>
<context>
    <name>holecard::CountingSheet</name>
    <message>
        <source>Counting System</source>
        <translation>Sistema de conteo</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Sistema</translation>
    </message>
    <message>
        <source>In one line</source>
        <translation>En una línea</translation>
    </message>
    <message>
        <source>Exactly</source>
        <translation>Con exactitud</translation>
    </message>
    <message>
        <source>To a whole deck</source>
        <translation>Por barajas enteras</translation>
    </message>
    <message>
        <source>To a half deck</source>
        <translation>Por medias barajas</translation>
    </message>
    <message>
        <source>To a quarter deck</source>
        <translation>Por cuartos de baraja</translation>
    </message>
    <message>
        <source>Floored: −1.5 is −2, and 1.5 is 1</source>
        <translation>Hacia abajo: −1,5 es −2 y 1,5 es 1</translation>
    </message>
    <message>
        <source>Truncated: −1.5 is −1, and 1.5 is 1</source>
        <translation>Truncada: −1,5 es −1 y 1,5 es 1</translation>
    </message>
    <message>
        <source>Rounded: −1.5 is −2, and 1.5 is 2</source>
        <translation>Redondeada: −1,5 es −2 y 1,5 es 2</translation>
    </message>
    <message>
        <source>Estimate decks left</source>
        <translation>Estimar lo que queda</translation>
    </message>
    <message>
        <source>The true count is</source>
        <translation>Cuenta real</translation>
    </message>
    <message>
        <source>Tag of %1</source>
        <translation>Valor de %1</translation>
    </message>
    <message>
        <source>%1 needs a number, such as -1 or 0.5.</source>
        <translation>%1 necesita un número, como -1 o 0,5.</translation>
    </message>
    <message>
        <source>Working them out…</source>
        <translation>Calculando…</translation>
    </message>
    <message>
        <source>Effect of removal: %1</source>
        <translation>Efecto de retirada: %1</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Valores</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>The system&apos;s own</source>
        <translation>La del sistema</translation>
    </message>
    <message>
        <source>Starting count</source>
        <translation>Cuenta inicial</translation>
    </message>
    <message>
        <source>Unbalanced systems use</source>
        <translation>Sin equilibrio, usar</translation>
    </message>
    <message>
        <source>The running count</source>
        <translation>La cuenta corrida</translation>
    </message>
    <message>
        <source>A true count</source>
        <translation>Una cuenta real</translation>
    </message>
    <message>
        <source>Aces</source>
        <translation>Ases</translation>
    </message>
    <message>
        <source>Only by their tag</source>
        <translation>Solo por su valor</translation>
    </message>
    <message>
        <source>Also in a side count, for bets</source>
        <translation>También aparte, para apostar</translation>
    </message>
    <message>
        <source>Add each card&apos;s tag as you see it. That is the running count.</source>
        <translation>Suma el valor de cada carta al verla. Esa es la cuenta corrida.</translation>
    </message>
    <message>
        <source>A red seven counts +1, and a black one 0.</source>
        <translation>Un siete rojo cuenta +1, y uno negro, 0.</translation>
    </message>
</context>
<context>
    <name>holecard::CourseScreen</name>
    <message>
        <source>Lesson %1: done</source>
        <translation>Lección %1: hecha</translation>
    </message>
    <message>
        <source>Lesson %1</source>
        <translation>Lección %1</translation>
    </message>
    <message>
        <source>To pass: %1 of %2</source>
        <translation>Mínimo: %1 de %2</translation>
    </message>
    <message>
        <source>Passed with %1 of %2</source>
        <translation>Aprobado: %1 de %2</translation>
    </message>
    <message>
        <source>Your best: %1 of %2</source>
        <translation>Tu récord: %1 de %2</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>Pocket Card</source>
        <translation>Tarjeta</translation>
    </message>
    <message>
        <source>The chart, small enough to take along</source>
        <translation>La tabla, en tamaño de bolsillo</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>About half an hour, from your first card to counting</source>
        <translation>Una media hora, de tu primera carta al conteo</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>More Games</source>
        <translation>Más juegos</translation>
    </message>
    <message>
        <source>What is different in each game</source>
        <translation>Qué cambia en cada juego</translation>
    </message>
</context>
<context>
    <name>holecard::DailyScreen</name>
    <message>
        <source>Daily Shoe</source>
        <translation>Zapato del día</translation>
    </message>
    <message>
        <source>See the Result</source>
        <translation>Ver el resultado</translation>
    </message>
    <message>
        <source>Twenty rounds, with the same cards for everyone</source>
        <translation>Veinte rondas, con las mismas cartas para todos</translation>
    </message>
    <message>
        <source>You played %1 of the %2 rounds without a mistake.</source>
        <translation>Jugaste sin errores %1 de las %2 rondas.</translation>
    </message>
    <message>
        <source>The score is for your decisions, and your first try counts.</source>
        <translation>Puntúan tus decisiones, y cuenta tu primer intento.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Rounds played so far: %1 of %2.</source>
        <translation>Rondas jugadas: %1 de %2.</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>Seguir</translation>
    </message>
</context>
<context>
    <name>holecard::Dock</name>
    <message>
        <source>Chart</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Análisis</translation>
    </message>
</context>
<context>
    <name>holecard::DrillScreen</name>
    <message>
        <source>Hard Hands</source>
        <translation>Manos duras</translation>
    </message>
    <message>
        <source>Soft Hands</source>
        <translation>Manos blandas</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Parejas</translation>
    </message>
    <message>
        <source>Count a Deck Down</source>
        <translation>Contar una baraja</translation>
    </message>
    <message>
        <source>Estimate the Decks</source>
        <translation>Estimar la bandeja</translation>
    </message>
    <message>
        <source>Index Plays</source>
        <translation>Índices</translation>
    </message>
    <message>
        <source>My Progress</source>
        <translation>Mi progreso</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>Type a number, such as 3, -2 or 1.5.</source>
        <translation>Escribe un número, como 3, -2 o 1,5.</translation>
    </message>
    <message>
        <source>This set: %1 right of %2, and %3 to go.</source>
        <translation>Esta serie: %1 bien de %2; por jugar, %3.</translation>
    </message>
    <message>
        <source>Last time: %1 of %2, in %3 s.</source>
        <translation>Última vez: %1 de %2, en %3 s.</translation>
    </message>
    <message>
        <source>You know these. You are ready for the next drill.</source>
        <translation>Ya lo dominas. Puedes pasar al siguiente ejercicio.</translation>
    </message>
    <message>
        <source>The ones that you missed will come back in the next set.</source>
        <translation>Las que fallaste volverán en la próxima serie.</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Aciertos</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Seconds for each</source>
        <translation>Segundos de media</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>Tu récord</translation>
    </message>
    <message>
        <source>Another Set</source>
        <translation>Otra serie</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Sigue: %1</translation>
    </message>
</context>
<context>
    <name>holecard::EdgeLabel</name>
    <message>
        <source>What the best play loses on average off a fresh shoe, as a share of the opening bet.</source>
        <translation>Lo que pierde en promedio el mejor juego con un zapato nuevo, en proporción a la apuesta inicial.</translation>
    </message>
</context>
<context>
    <name>holecard::FairnessPage</name>
    <message>
        <source>Came up</source>
        <translation>Salieron</translation>
    </message>
    <message>
        <source>Chance predicts</source>
        <translation>Lo esperado</translation>
    </message>
    <message>
        <source>Normal range</source>
        <translation>Rango normal</translation>
    </message>
    <message>
        <source>Aces</source>
        <translation>Ases</translation>
    </message>
    <message>
        <source>Twos</source>
        <translation>Doses</translation>
    </message>
    <message>
        <source>Threes</source>
        <translation>Treses</translation>
    </message>
    <message>
        <source>Fours</source>
        <translation>Cuatros</translation>
    </message>
    <message>
        <source>Fives</source>
        <translation>Cincos</translation>
    </message>
    <message>
        <source>Sixes</source>
        <translation>Seises</translation>
    </message>
    <message>
        <source>Sevens</source>
        <translation>Sietes</translation>
    </message>
    <message>
        <source>Eights</source>
        <translation>Ochos</translation>
    </message>
    <message>
        <source>Nines</source>
        <translation>Nueves</translation>
    </message>
    <message>
        <source>Tens</source>
        <translation>Dieces</translation>
    </message>
    <message>
        <source>Jacks</source>
        <translation>Jotas</translation>
    </message>
    <message>
        <source>Queens</source>
        <translation>Reinas</translation>
    </message>
    <message>
        <source>Kings</source>
        <translation>Reyes</translation>
    </message>
    <message>
        <source>Player blackjacks</source>
        <translation>Blackjacks del jugador</translation>
    </message>
    <message>
        <source>Dealer busts</source>
        <translation>El crupier se pasa</translation>
    </message>
    <message>
        <source>normal</source>
        <translation>normal</translation>
    </message>
    <message>
        <source>Cards dealt: %L1. Counts in their normal range: %2 of %3. Fair cards put a count outside it about one time in twenty, so one or two often are. Chance is worked out card by card, from what was left in the shoe.</source>
        <translation>Cartas repartidas: %L1. Cifras en su rango normal: %2 de %3. Sin trampa, una de cada veinte queda fuera, así que es común que haya una o dos. Lo esperado se calcula carta a carta, según lo que quedaba en el zapato.</translation>
    </message>
    <message>
        <source>%L1 to %L2</source>
        <translation>%L1 a %L2</translation>
    </message>
    <message>
        <source>outside the normal range</source>
        <translation>fuera del rango normal</translation>
    </message>
</context>
<context>
    <name>holecard::FeltReader</name>
    <message>
        <source>The dealer has no blackjack, and takes the insurance.</source>
        <translation>El crupier no tiene blackjack y se lleva el seguro.</translation>
    </message>
</context>
<context>
    <name>holecard::FeltView</name>
    <message>
        <source>Table</source>
        <translation>Mesa</translation>
    </message>
</context>
<context>
    <name>holecard::FriendsSheet</name>
    <message>
        <source>Play with Friends</source>
        <translation>Jugar con amigos</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Torneo</translation>
    </message>
    <message>
        <source>Open Game</source>
        <translation>Juego libre</translation>
    </message>
    <message>
        <source>Party Match</source>
        <translation>Duelo Fiesta</translation>
    </message>
    <message>
        <source>Equal chips</source>
        <translation>Mismas fichas</translation>
    </message>
    <message>
        <source>Rounds: %1</source>
        <translation>Rondas: %1</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>Go On with the Tournament</source>
        <translation>Continuar el torneo</translation>
    </message>
    <message>
        <source>A tournament needs two players or more, and one of them must be a person.</source>
        <translation>Un torneo necesita dos jugadores o más, y uno debe ser una persona.</translation>
    </message>
    <message>
        <source>Equal chips and a set number of rounds, and the most chips wins. Your own chips are not at stake.</source>
        <translation>Mismas fichas y un número fijo de rondas: gana quien acabe con más. Tus fichas no están en juego.</translation>
    </message>
    <message>
        <source>Everyone plays with their own chips, for as long as they like.</source>
        <translation>Cada uno juega con sus propias fichas, el tiempo que quiera.</translation>
    </message>
    <message>
        <source>Play until the dealer&apos;s bank breaks or you do, and the largest gain wins.</source>
        <translation>Se juega hasta que salte la banca o te arruines, y vence la mayor ganancia.</translation>
    </message>
    <message>
        <source>A new tournament takes the place of the unfinished one.</source>
        <translation>Un torneo nuevo sustituye al que está sin terminar.</translation>
    </message>
</context>
<context>
    <name>holecard::HandDrillScreen</name>
    <message>
        <source>You have no index plays at this table. Choose them under Train.</source>
        <translation>No tienes jugadas por índice en esta mesa. Elígelas en Entrenar.</translation>
    </message>
    <message>
        <source>This table&apos;s rules have no such hands.</source>
        <translation>Con las reglas de esta mesa no hay manos así.</translation>
    </message>
    <message>
        <source>%1 %2. What is your play?</source>
        <translation>%1 %2. ¿Qué haces?</translation>
    </message>
    <message>
        <source>What does basic strategy say?</source>
        <translation>¿Qué dice la estrategia básica?</translation>
    </message>
    <message>
        <source>Your last answer was right.</source>
        <translation>Tu última respuesta fue correcta.</translation>
    </message>
    <message>
        <source>This one will come back.</source>
        <translation>Esta volverá a salir.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
</context>
<context>
    <name>holecard::HelpFeature</name>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Cómo jugar</translation>
    </message>
    <message>
        <source>&amp;About Holecard</source>
        <translation>&amp;Acerca de Holecard</translation>
    </message>
    <message>
        <source>About Holecard</source>
        <translation>Acerca de Holecard</translation>
    </message>
</context>
<context>
    <name>holecard::HelpScreen</name>
    <message>
        <source>How to Play</source>
        <translation>Cómo jugar</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>Este juego</translation>
    </message>
</context>
<context>
    <name>holecard::HistoryFeature</name>
    <message>
        <source>Past &amp;Rounds</source>
        <translation>&amp;Rondas anteriores</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>&amp;Estadísticas</translation>
    </message>
    <message>
        <source>&amp;Why Did I Lose?</source>
        <translation>¿Por &amp;qué perdí?</translation>
    </message>
    <message>
        <source>&amp;Mistakes</source>
        <translation>Err&amp;ores</translation>
    </message>
    <message>
        <source>&amp;Is It Rigged?</source>
        <translation>¿Hay &amp;trampa?</translation>
    </message>
    <message>
        <source>&amp;Finished Shoes</source>
        <translation>&amp;Zapatos terminados</translation>
    </message>
</context>
<context>
    <name>holecard::HistoryScreen</name>
    <message>
        <source>Exporting the history…</source>
        <translation>Exportando el historial…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>Why Did I Lose?</source>
        <translation>¿Por qué perdí?</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Errores</translation>
    </message>
    <message>
        <source>Is It Rigged?</source>
        <translation>¿Hay trampa?</translation>
    </message>
    <message>
        <source>Shoes</source>
        <translation>Zapatos</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>Exportar CSV…</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>Hojas de cálculo (*.csv)</translation>
    </message>
    <message>
        <source>holecard-history</source>
        <translation>holecard-historial</translation>
    </message>
</context>
<context>
    <name>holecard::HowToPlayPage</name>
    <message>
        <source>At the table</source>
        <translation>En la mesa</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Repartir</translation>
    </message>
    <message>
        <source>Space or Return deals the bet that is down.</source>
        <translation>Espacio o Intro reparte con la apuesta que hay puesta.</translation>
    </message>
    <message>
        <source>Space or Return deals.</source>
        <translation>Espacio o Intro reparte.</translation>
    </message>
    <message>
        <source>Chips</source>
        <translation>Fichas</translation>
    </message>
    <message>
        <source>Click a chip, or press its digit, to add it. %1 undoes, %2 clears, %3 doubles the bet and %4 lets you type one. With several seats, click a circle or press Left or Right to choose whose bet it is.</source>
        <translation>Haz clic en una ficha, o pulsa su número, para añadirla. %1 deshace, %2 borra, %3 dobla la apuesta y %4 te deja escribirla. Con varios asientos, haz clic en un círculo o pulsa Izquierda o Derecha para elegir de quién es la apuesta.</translation>
    </message>
    <message>
        <source>More seats</source>
        <translation>Más asientos</translation>
    </message>
    <message>
        <source>Click an empty circle beside yours to play it too, up to three. Clear its bet to give it up.</source>
        <translation>Haz clic en un círculo vacío junto al tuyo para jugar también ahí, hasta en tres. Borra su apuesta para dejarlo.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>A click or a key finishes an animation. The Game menu sets the speed.</source>
        <translation>Un clic o una tecla termina la animación. La velocidad se elige en el menú Juego.</translation>
    </message>
    <message>
        <source>Without sight</source>
        <translation>Sin ver</translation>
    </message>
    <message>
        <source>A screen reader announces each card, turn and result. Tab goes through the buttons and then the hands, and %1 opens a log of all that was said.</source>
        <translation>Un lector de pantalla anuncia cada carta, turno y resultado. Tab recorre los botones y luego las manos, y %1 abre un registro de todo lo dicho.</translation>
    </message>
    <message>
        <source>Hint, or %1, names the best play and says why. Chart and Odds open beside the felt, and the Coach menu adds a word on mistakes.</source>
        <translation>Pista, o %1, dice la mejor jugada y por qué. Tabla y Análisis se abren junto al tapete, y el menú Tutor añade comentarios sobre los errores.</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>Salón</translation>
    </message>
    <message>
        <source>It has the other tables, the drills and your history. Escape goes back.</source>
        <translation>Ahí están las demás mesas, los ejercicios y tu historial. Con Esc vuelves.</translation>
    </message>
    <message>
        <source>Side bets</source>
        <translation>Laterales</translation>
    </message>
    <message>
        <source>Click a small circle, or press Up or Down, and then add chips to it. %1 lists them all.</source>
        <translation>Haz clic en un círculo pequeño, o pulsa Arriba o Abajo, y añádele fichas. %1 las muestra todas.</translation>
    </message>
</context>
<context>
    <name>holecard::IndexSheet</name>
    <message>
        <source>My Index Plays</source>
        <translation>Mis jugadas por índice</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Mano</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugada</translation>
    </message>
    <message>
        <source>My index</source>
        <translation>Mi índice</translation>
    </message>
    <message>
        <source>Calculated</source>
        <translation>Calculado</translation>
    </message>
    <message>
        <source>An index is the count at which a play changes. These are worked out for this table, the most valuable first. Tick those that you use, and click a gold number to change it.</source>
        <translation>Un índice es la cuenta con la que cambia una jugada. Estos son los de esta mesa, de más a menos valioso. Marca los que uses y haz clic en un número dorado para cambiarlo.</translation>
    </message>
    <message>
        <source>Keep only the most valuable</source>
        <translation>Dejar solo los mejores</translation>
    </message>
    <message>
        <source>Drop My Changes</source>
        <translation>Quitar mis cambios</translation>
    </message>
    <message>
        <source>Working them out…</source>
        <translation>Calculando…</translation>
    </message>
    <message>
        <source>No count changes a play at this table.</source>
        <translation>En esta mesa ninguna cuenta cambia una jugada.</translation>
    </message>
    <message>
        <source>%1 from</source>
        <translation>%1 desde</translation>
    </message>
    <message>
        <source>%1 below</source>
        <translation>%1 bajo</translation>
    </message>
</context>
<context>
    <name>holecard::InputGuard</name>
    <message>
        <source>The game is over. Move the pointer away and back to play again.</source>
        <translation>La partida terminó. Aparta el puntero y vuelve para jugar otra.</translation>
    </message>
    <message>
        <source>That hand is over. Move the pointer away and back to change the bet.</source>
        <translation>Esa mano terminó. Aparta el puntero y vuelve para cambiar la apuesta.</translation>
    </message>
</context>
<context>
    <name>holecard::LabFeature</name>
    <message>
        <source>&amp;Simulator…</source>
        <translation>&amp;Simulador…</translation>
    </message>
    <message>
        <source>How I count</source>
        <translation>Cómo cuento</translation>
    </message>
    <message>
        <source>Counting S&amp;ystem…</source>
        <translation>Sis&amp;tema de conteo…</translation>
    </message>
    <message>
        <source>My &amp;Index Plays…</source>
        <translation>Mis &amp;jugadas por índice…</translation>
    </message>
    <message>
        <source>My Bet &amp;Ramp…</source>
        <translation>Mi &amp;rampa de apuestas…</translation>
    </message>
    <message>
        <source>My Poc&amp;ket Card…</source>
        <translation>Mi tarjeta de &amp;bolsillo…</translation>
    </message>
</context>
<context>
    <name>holecard::LearnFeature</name>
    <message>
        <source>&amp;Learn</source>
        <translation>&amp;Aprender</translation>
    </message>
</context>
<context>
    <name>holecard::LeaveMatchSheet</name>
    <message>
        <source>Leave the Match?</source>
        <translation>¿Dejar el duelo?</translation>
    </message>
    <message>
        <source>Moving to another table drops this match without a winner. Everyone takes their chips along.</source>
        <translation>Al cambiar de mesa, este duelo acaba sin ganador. Cada uno se lleva sus fichas.</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Quedarme</translation>
    </message>
</context>
<context>
    <name>holecard::LessonScreen</name>
    <message>
        <source>All Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>Try the Drill</source>
        <translation>Ir al ejercicio</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>No es eso.</translation>
    </message>
    <message>
        <source>Your last play was right.</source>
        <translation>Tu última jugada fue correcta.</translation>
    </message>
    <message>
        <source>Hand %1 of %2</source>
        <translation>Mano %1 de %2</translation>
    </message>
    <message>
        <source>Lesson %1 of %2, step %3 of %4</source>
        <translation>Lección %1 de %2, paso %3 de %4</translation>
    </message>
    <message>
        <source>Take the Test</source>
        <translation>Ir al examen</translation>
    </message>
    <message>
        <source>Next Lesson</source>
        <translation>Siguiente lección</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>You Passed</source>
        <translation>Aprobaste</translation>
    </message>
    <message>
        <source>Not Yet</source>
        <translation>Todavía no</translation>
    </message>
    <message>
        <source>Look over the rules that you missed, and take the test again when you like.</source>
        <translation>Repasa las reglas que fallaste y repite el examen cuando quieras.</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Aciertos</translation>
    </message>
    <message>
        <source>To pass</source>
        <translation>Para aprobar</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>Tu récord</translation>
    </message>
    <message>
        <source>Take It Again</source>
        <translation>Repetirlo</translation>
    </message>
    <message>
        <source>Pocket Card</source>
        <translation>Tarjeta</translation>
    </message>
    <message>
        <source>That was the right play.</source>
        <translation>Esa era la jugada correcta.</translation>
    </message>
    <message>
        <source>You know the basic plays. The house still has the edge, so play only for the fun of it.</source>
        <translation>Ya conoces las jugadas básicas. La casa sigue teniendo ventaja, así que juega solo por diversión.</translation>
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
        <translation>Sa&amp;lón</translation>
    </message>
</context>
<context>
    <name>holecard::LobbyScreen</name>
    <message>
        <source>Lobby</source>
        <translation>Salón</translation>
    </message>
    <message>
        <source>You are here</source>
        <translation>Estás aquí</translation>
    </message>
    <message>
        <source>If you change tables, your hand stands and is settled.</source>
        <translation>Si cambias de mesa, las manos en juego se plantan antes, y cuentan.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>More Games</source>
        <translation>Más juegos</translation>
    </message>
</context>
<context>
    <name>holecard::LuckPage</name>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>won or lost in all</source>
        <translation>ganado o perdido</translation>
    </message>
    <message>
        <source>House edge</source>
        <translation>Ventaja de la casa</translation>
    </message>
    <message>
        <source>what the rules cost</source>
        <translation>lo que dan las reglas</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Errores</translation>
    </message>
    <message>
        <source>cost of wrong plays</source>
        <translation>frente a lo aconsejado</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Suerte</translation>
    </message>
    <message>
        <source>how the cards fell</source>
        <translation>cómo salieron las cartas</translation>
    </message>
    <message>
        <source>Each part after each round, in chips. Without betting, a bet counts as 1</source>
        <translation>Cada parte tras cada ronda, en fichas. Sin apuestas, cada mano vale 1</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronda %1</translation>
    </message>
    <message>
        <source>No round has been graded yet.</source>
        <translation>Aún no se ha evaluado ninguna ronda.</translation>
    </message>
    <message>
        <source>Rounds played: %L1.</source>
        <translation>Rondas jugadas: %L1.</translation>
    </message>
    <message>
        <source>There is no loss to explain: the cards fell well.</source>
        <translation>No hay pérdida que explicar: las cartas salieron bien.</translation>
    </message>
    <message>
        <source>There is no loss to explain: the odds were with the player.</source>
        <translation>No hay pérdida que explicar: el jugador tenía la ventaja.</translation>
    </message>
    <message>
        <source>The largest part of the loss was bad luck, which says nothing about the next round.</source>
        <translation>La mayor parte de la pérdida fue mala suerte, que no dice nada de la próxima ronda.</translation>
    </message>
    <message>
        <source>The largest part of the loss was mistakes, which you can learn to avoid.</source>
        <translation>La mayor parte de la pérdida se debió a errores, que se pueden corregir.</translation>
    </message>
    <message>
        <source>The largest part of the loss was the house edge, which only other rules can lower.</source>
        <translation>La mayor parte de la pérdida fue la ventaja de la casa, que solo baja con otras reglas.</translation>
    </message>
    <message>
        <source>Side bets</source>
        <translation>Laterales</translation>
    </message>
    <message>
        <source>apart from the game</source>
        <translation>aparte del juego</translation>
    </message>
    <message>
        <source>The largest part of the loss was side bets, which you are free to leave alone.</source>
        <translation>La mayor parte de la pérdida se debió a apuestas laterales, que no tienes por qué hacer.</translation>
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
        <translation>Manos duras</translation>
    </message>
    <message>
        <source>Soft hands</source>
        <translation>Manos blandas</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Parejas</translation>
    </message>
    <message>
        <source>Insurance</source>
        <translation>Seguro</translation>
    </message>
    <message>
        <source>Mastery</source>
        <translation>Dominio</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a part of the chart, and how it has gone</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>None played yet</source>
        <translation>Aún sin jugar</translation>
    </message>
    <message>
        <source>Mastered: %1 of the last %2</source>
        <translation>Dominado: %1 de las últimas %2</translation>
    </message>
    <message>
        <source>Right: %1 of the last %2</source>
        <translation>Bien: %1 de las últimas %2</translation>
    </message>
</context>
<context>
    <name>holecard::MatchSheet</name>
    <message>
        <source>End of the Match</source>
        <translation>Fin del duelo</translation>
    </message>
    <message>
        <source>The largest gain wins.</source>
        <translation>Vence la mayor ganancia.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Otra partida</translation>
    </message>
</context>
<context>
    <name>holecard::MistakesPage</name>
    <message>
        <source>There has been no decision to grade.</source>
        <translation>No ha habido ninguna decisión que evaluar.</translation>
    </message>
    <message>
        <source>Accuracy %1. Right decisions: %L2 of %L3.</source>
        <translation>Precisión: %1. Decisiones correctas: %L2 de %L3.</translation>
    </message>
    <message>
        <source>Costliest mistakes</source>
        <translation>Errores más caros</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Ronda</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Jugada</translation>
    </message>
    <message>
        <source>Advised</source>
        <translation>Consejo</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Costo</translation>
    </message>
    <message>
        <source>Play It Again</source>
        <translation>Jugarla de nuevo</translation>
    </message>
    <message>
        <source>The chart&apos;s cells that were missed</source>
        <translation>Casillas de la tabla con fallos</translation>
    </message>
    <message>
        <source>Green: never missed. A number counts the misses; the redder it is, the larger their share.</source>
        <translation>Verde: sin fallos. El número cuenta los fallos; cuanto más rojo, mayor su proporción.</translation>
    </message>
    <message>
        <source>Insurance</source>
        <translation>Seguro</translation>
    </message>
    <message>
        <source>Doubled hands, swaps and Double Exposure are not on this map.</source>
        <translation>Las manos dobladas, los cambios y Doble exposición no figuran en este mapa.</translation>
    </message>
</context>
<context>
    <name>holecard::NewGameSheet</name>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Mesa</translation>
    </message>
    <message>
        <source>Friends who type the same words get the same cards. It counts as practice.</source>
        <translation>Quienes escriban las mismas palabras reciben las mismas cartas. Cuenta como práctica.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>This drops the match in progress, without a winner.</source>
        <translation>Esto termina el duelo en curso, sin ganador.</translation>
    </message>
    <message>
        <source>The hands in play will stand first, and what they win or lose counts.</source>
        <translation>Las manos en juego se plantarán antes, y cuenta lo que ganen o pierdan.</translation>
    </message>
    <message>
        <source>%1 cannot pay this table&apos;s minimum bet of %2.</source>
        <translation>%1 no puede pagar la apuesta mínima de esta mesa, que es %2.</translation>
    </message>
</context>
<context>
    <name>holecard::NoticeBar</name>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
</context>
<context>
    <name>holecard::OddsPanel</name>
    <message>
        <source>Average gain on a bet of 1</source>
        <translation>Ganancia media, si ganar es 1</translation>
    </message>
    <message>
        <source>Average gain on a bet of %1</source>
        <translation>Media al apostar %1</translation>
    </message>
    <message>
        <source>basic</source>
        <translation>básica</translation>
    </message>
    <message>
        <source>The dealer ends on</source>
        <translation>El crupier acaba con</translation>
    </message>
    <message>
        <source>Live odds</source>
        <translation>Análisis en vivo</translation>
    </message>
    <message>
        <source>Dealer %1: %2</source>
        <translation>Crupier %1: %2</translation>
    </message>
    <message>
        <source>The odds appear on your turn.</source>
        <translation>Aparece en tu turno.</translation>
    </message>
    <message>
        <source>With %1 up, the dealer busts %2 of the time.</source>
        <translation>Si muestra %1, el crupier se pasa el %2 de las veces.</translation>
    </message>
    <message>
        <source>The dealer busts</source>
        <translation>El crupier se pasa</translation>
    </message>
    <message>
        <source>By up card, off a fresh shoe</source>
        <translation>Por carta, con zapato nuevo</translation>
    </message>
    <message>
        <source>Side bets</source>
        <translation>Laterales</translation>
    </message>
    <message>
        <source>Average gain, with the cards left</source>
        <translation>Ganancia media, con lo que queda</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Side bet %1, with the cards left: %2.</source>
        <translation>Apuesta lateral %1, con las cartas que quedan: %2.</translation>
    </message>
    <message>
        <source>The cards left</source>
        <translation>Cartas restantes</translation>
    </message>
    <message>
        <source>The lines show a full shoe</source>
        <translation>Líneas: zapato nuevo</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <comment>a share, and a card</comment>
        <translation>%1 para %2</translation>
    </message>
    <message>
        <source>The cards left: %1.</source>
        <translation>Cartas restantes: %1.</translation>
    </message>
</context>
<context>
    <name>holecard::PageSheet</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>holecard::PaperScreen</name>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>Documentos PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimir…</translation>
    </message>
    <message>
        <source>Save PDF…</source>
        <translation>Guardar PDF…</translation>
    </message>
    <message>
        <source>The printer would not take the chart.</source>
        <translation>La impresora no aceptó la tabla.</translation>
    </message>
</context>
<context>
    <name>holecard::PlayFeature</name>
    <message>
        <source>Table &amp;Log</source>
        <translation>Re&amp;gistro de la mesa</translation>
    </message>
    <message>
        <source>&amp;Relaxed</source>
        <translation>&amp;Tranquila</translation>
    </message>
    <message>
        <source>&amp;Normal</source>
        <translation>&amp;Normal</translation>
    </message>
    <message>
        <source>&amp;Fast</source>
        <translation>&amp;Rápida</translation>
    </message>
    <message>
        <source>&amp;Instant</source>
        <translation>&amp;Instantánea</translation>
    </message>
    <message>
        <source>Show the &amp;Count</source>
        <translation>Mostrar la &amp;cuenta</translation>
    </message>
    <message>
        <source>&amp;Ask Me for the Count</source>
        <translation>Pre&amp;guntarme la cuenta</translation>
    </message>
    <message>
        <source>&amp;Hide the Totals</source>
        <translation>Oc&amp;ultar los totales</translation>
    </message>
    <message>
        <source>&amp;Grade My Bets</source>
        <translation>E&amp;valuar mis apuestas</translation>
    </message>
    <message>
        <source>Table Log</source>
        <translation>Registro de la mesa</translation>
    </message>
</context>
<context>
    <name>holecard::PlayersSheet</name>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Anyone can join, leave or buy more chips. The chips are free, and never count as winnings.</source>
        <translation>Cualquiera puede entrar, salir o comprar más fichas. Son gratis y nunca cuentan como ganancias.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
</context>
<context>
    <name>holecard::PocketCardScreen</name>
    <message>
        <source>Pocket Card</source>
        <translation>Tarjeta de bolsillo</translation>
    </message>
    <message>
        <source>pocket-card</source>
        <translation>tarjeta-de-bolsillo</translation>
    </message>
</context>
<context>
    <name>holecard::Podium</name>
    <message>
        <source>Podium</source>
        <translation>Podio</translation>
    </message>
    <message>
        <source>Place %1: %2, %3</source>
        <translation>Puesto %1: %2, %3</translation>
    </message>
</context>
<context>
    <name>holecard::PracticeFeature</name>
    <message>
        <source>Casin&amp;o Practice…</source>
        <translation>Práctica de casin&amp;o…</translation>
    </message>
    <message>
        <source>Practic&amp;e Reports</source>
        <translation>&amp;Informes de práctica</translation>
    </message>
    <message>
        <source>The cards of that round were not saved whole, so it cannot be dealt again.</source>
        <translation>Las cartas de esa ronda no se guardaron completas, así que no se puede repartir de nuevo.</translation>
    </message>
    <message>
        <source>No Error This Time</source>
        <translation>Esta vez, sin errores</translation>
    </message>
    <message>
        <source>Not Right Yet</source>
        <translation>Todavía no</translation>
    </message>
    <message>
        <source>Last time: %1.</source>
        <translation>La vez anterior: %1.</translation>
    </message>
    <message>
        <source>Back to the Report</source>
        <translation>Volver al informe</translation>
    </message>
</context>
<context>
    <name>holecard::PracticePanel</name>
    <message>
        <source>The discard tray</source>
        <translation>Bandeja de descartes</translation>
    </message>
    <message>
        <source>Cards in it: %1</source>
        <translation>Cartas en ella: %1</translation>
    </message>
    <message>
        <source>Side view</source>
        <translation>De perfil</translation>
    </message>
</context>
<context>
    <name>holecard::PracticeScreen</name>
    <message>
        <source>The dealer was right.</source>
        <translation>El crupier tenía razón.</translation>
    </message>
    <message>
        <source>Well caught.</source>
        <translation>Bien visto.</translation>
    </message>
    <message>
        <source>You missed a dealer&apos;s error.</source>
        <translation>Se te escapó un fallo.</translation>
    </message>
    <message>
        <source>The dealer called %1, and has %2.</source>
        <translation>El crupier cantó %1, y tiene %2.</translation>
    </message>
    <message>
        <source>You were underpaid by %1. That is now corrected.</source>
        <translation>Te faltaban %1, y ya está corregido.</translation>
    </message>
    <message>
        <source>Dealt Again</source>
        <translation>Nuevo reparto</translation>
    </message>
    <message>
        <source>Casino Practice</source>
        <translation>Práctica de casino</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>That Is Wrong</source>
        <translation>Eso está mal</translation>
    </message>
    <message>
        <source>The running count is %1.</source>
        <translation>La cuenta corrida es %1.</translation>
    </message>
    <message>
        <source>Aces seen: %1.</source>
        <translation>Ases vistos: %1.</translation>
    </message>
    <message>
        <source>Place your bet, and deal when you are ready.</source>
        <translation>Haz tu apuesta y reparte cuando quieras.</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Ronda %1 de %2</translation>
    </message>
    <message>
        <source>Time is up, and the dealer moves on.</source>
        <translation>Se acabó el tiempo, y el crupier continúa.</translation>
    </message>
    <message>
        <source>The dealer and the clock wait for you.</source>
        <translation>El crupier y el reloj te esperan.</translation>
    </message>
    <message>
        <source>Did the dealer pay you correctly?</source>
        <translation>¿Pagó bien el crupier?</translation>
    </message>
</context>
<context>
    <name>holecard::PracticeSheet</name>
    <message>
        <source>Casino Practice</source>
        <translation>Práctica de casino</translation>
    </message>
    <message>
        <source>Keep the count, bet your ramp and make your index plays. Your own chips are not at stake. Your ramp: %1.</source>
        <translation>Lleva la cuenta, sigue tu rampa y aplica tus índices, con fichas que no son tuyas. Tu rampa: %1.</translation>
    </message>
    <message>
        <source>Other players</source>
        <translation>Otros jugadores</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>The dealer&apos;s pace</source>
        <translation>Ritmo del crupier</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>Tranquilo</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rápido</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Instantáneo</translation>
    </message>
    <message>
        <source>Seconds to decide</source>
        <translation>Segundos de turno</translation>
    </message>
    <message>
        <source>No clock: the dealer waits</source>
        <translation>Sin reloj: el crupier espera</translation>
    </message>
    <message>
        <source>Ask for the count</source>
        <translation>Preguntar cuenta</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nunca</translation>
    </message>
    <message>
        <source>Seldom</source>
        <translation>Rara vez</translation>
    </message>
    <message>
        <source>Now and then</source>
        <translation>A veces</translation>
    </message>
    <message>
        <source>After every round</source>
        <translation>Tras cada ronda</translation>
    </message>
    <message>
        <source>Pitch game: the others&apos; cards lie face down</source>
        <translation>Las cartas de los demás van boca abajo</translation>
    </message>
    <message>
        <source>The dealer sometimes gets a total or a payout wrong</source>
        <translation>El crupier a veces falla en un total o en un pago</translation>
    </message>
    <message>
        <source>Hide the totals</source>
        <translation>Ocultar los totales</translation>
    </message>
    <message>
        <source>Show the count, and let the coach help</source>
        <translation>Mostrar la cuenta y recibir ayuda del tutor</translation>
    </message>
    <message>
        <source>Reports</source>
        <translation>Informes</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Infinite decks have no count. Choose another table first.</source>
        <translation>Las barajas infinitas no tienen cuenta. Elige antes otra mesa.</translation>
    </message>
    <message>
        <source>Your ramp sits some rounds out, so somebody else must play.</source>
        <translation>Tu rampa no juega algunas rondas, así que debe jugar alguien más.</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>El juego</translation>
    </message>
    <message>
        <source>The pressure</source>
        <translation>La presión</translation>
    </message>
</context>
<context>
    <name>holecard::ProfileFeature</name>
    <message>
        <source>My &amp;Page</source>
        <translation>Mi &amp;página</translation>
    </message>
</context>
<context>
    <name>holecard::ProfileScreen</name>
    <message>
        <source>My Page</source>
        <translation>Mi página</translation>
    </message>
    <message>
        <source>Take Me There</source>
        <translation>Ir allí</translation>
    </message>
    <message>
        <source>Your next step</source>
        <translation>Tu próximo paso</translation>
    </message>
    <message>
        <source>Right in a row</source>
        <translation>Aciertos seguidos</translation>
    </message>
    <message>
        <source>Best test</source>
        <translation>Mejor examen</translation>
    </message>
    <message>
        <source>Best Daily Shoe</source>
        <translation>Zapato del día</translation>
    </message>
    <message>
        <source>Lessons done</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>Tour stars</source>
        <translation>Estrellas</translation>
    </message>
    <message>
        <source>Quickest deck</source>
        <translation>Mejor tiempo</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Rounds still to read: %L1</source>
        <translation>Rondas por leer: %L1</translation>
    </message>
    <message>
        <source>Mastery</source>
        <translation>Dominio</translation>
    </message>
</context>
<context>
    <name>holecard::ProgressScreen</name>
    <message>
        <source>My Progress</source>
        <translation>Mi progreso</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Ejercicio</translation>
    </message>
    <message>
        <source>Right answers in each set, in percent</source>
        <translation>Aciertos en cada serie, en porcentaje</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>Serie %1</translation>
    </message>
    <message>
        <source>Seconds for each set</source>
        <translation>Segundos por serie</translation>
    </message>
    <message>
        <source>Sets finished</source>
        <translation>Series hechas</translation>
    </message>
    <message>
        <source>The last set</source>
        <translation>Última serie</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>Tu récord</translation>
    </message>
    <message>
        <source>Misses to review</source>
        <translation>Fallos por corregir</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>in %1 seconds</source>
        <translation>en %1 segundos</translation>
    </message>
    <message>
        <source>Finish two sets of this drill, and your progress will be plotted here.</source>
        <translation>Termina dos series de este ejercicio y verás aquí tu progreso.</translation>
    </message>
</context>
<context>
    <name>holecard::RampSheet</name>
    <message>
        <source>My Bet Ramp</source>
        <translation>Mi rampa</translation>
    </message>
    <message>
        <source>%1, from</source>
        <translation>%1, desde</translation>
    </message>
    <message>
        <source>Bet, in units</source>
        <translation>Unidades</translation>
    </message>
    <message>
        <source>Bet, in chips</source>
        <translation>Fichas aquí</translation>
    </message>
    <message>
        <source>Each bet applies from its count until the next row. Bet 0 to sit out.</source>
        <translation>Cada apuesta vale hasta la cuenta siguiente. Con 0 no se juega.</translation>
    </message>
    <message>
        <source>The table&apos;s minimum</source>
        <translation>El mínimo de la mesa</translation>
    </message>
    <message>
        <source>One unit</source>
        <translation>Una unidad</translation>
    </message>
    <message>
        <source>In one line</source>
        <translation>En una línea</translation>
    </message>
    <message>
        <source>Add a Step</source>
        <translation>Añadir escalón</translation>
    </message>
    <message>
        <source>Remove the Last</source>
        <translation>Quitar el último</translation>
    </message>
    <message>
        <source>Lower counts</source>
        <translation>La más baja</translation>
    </message>
    <message>
        <source>Sit out</source>
        <translation>No jugar</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>Manos</translation>
    </message>
</context>
<context>
    <name>holecard::ReplayScreen</name>
    <message>
        <source>Round %L1</source>
        <translation>Ronda %L1</translation>
    </message>
    <message>
        <source>From the Start</source>
        <translation>Desde el inicio</translation>
    </message>
    <message>
        <source>Next Move</source>
        <translation>Avanzar</translation>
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
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Graded against</source>
        <translation>Evaluado según</translation>
    </message>
    <message>
        <source>Rounds still to grade: %L1</source>
        <translation>Rondas por evaluar: %L1</translation>
    </message>
</context>
<context>
    <name>holecard::ReportScreen</name>
    <message>
        <source>Practice Reports</source>
        <translation>Informes de práctica</translation>
    </message>
    <message>
        <source>New Practice…</source>
        <translation>Nueva práctica…</translation>
    </message>
    <message>
        <source>Play a round of Casino Practice, and its report will be here.</source>
        <translation>Juega una ronda de Práctica de casino y su informe aparecerá aquí.</translation>
    </message>
    <message>
        <source>Practice</source>
        <comment>one sitting</comment>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Aciertos</translation>
    </message>
    <message>
        <source>Without errors</source>
        <translation>Juego perfecto</translation>
    </message>
    <message>
        <source>Your errors</source>
        <translation>Tus errores</translation>
    </message>
    <message>
        <source>With errors</source>
        <translation>Lo que queda</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Ronda</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Cuenta</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Costo</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Errores</translation>
    </message>
    <message>
        <source>By Skill</source>
        <translation>Destrezas</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>Evolución</translation>
    </message>
    <message>
        <source>Deal It Again</source>
        <translation>Repartir de nuevo</translation>
    </message>
    <message>
        <source>Practice %1</source>
        <translation>Práctica %1</translation>
    </message>
    <message>
        <source>Cost of errors in an hour, by practice</source>
        <translation>Costo por hora de los errores, por práctica</translation>
    </message>
    <message>
        <source>Right, in percent</source>
        <translation>Aciertos, en %</translation>
    </message>
    <message>
        <source>Rounds: %1</source>
        <translation>Rondas: %1</translation>
    </message>
    <message>
        <source>chips an hour</source>
        <translation>fichas por hora</translation>
    </message>
    <message>
        <source>Working out what your plan earns…</source>
        <translation>Calculando lo que rinde tu plan…</translation>
    </message>
    <message>
        <source>Running / true</source>
        <translation>Corrida / real</translation>
    </message>
    <message>
        <source>After your second practice, the trend will be plotted here.</source>
        <translation>Tras tu segunda práctica, verás aquí la tendencia.</translation>
    </message>
</context>
<context>
    <name>holecard::RestoreSheet</name>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>A backup replaces the game in play, everyone&apos;s chips, the history and the settings. What it replaces is kept as a backup of its own, beside the saved game.</source>
        <translation>Una copia de seguridad sustituye la partida en curso, las fichas de todos, el historial y los ajustes. Lo sustituido se conserva en otra copia, junto a la partida guardada.</translation>
    </message>
    <message>
        <source>Choose Backup…</source>
        <translation>Elegir copia…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>holecard::RetryScreen</name>
    <message>
        <source>Round %L1 Again</source>
        <translation>Ronda %L1 de nuevo</translation>
    </message>
    <message>
        <source>Last time: %1. No chips are at stake now.</source>
        <translation>La vez anterior: %1. Ahora no hay fichas en juego.</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Reintentar</translation>
    </message>
</context>
<context>
    <name>holecard::RoundList</name>
    <message>
        <source>Dealer</source>
        <translation>Crupier</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Ronda %L1</translation>
    </message>
</context>
<context>
    <name>holecard::RoundsPage</name>
    <message>
        <source>No round has been played yet.</source>
        <translation>Aún no se ha jugado ninguna ronda.</translation>
    </message>
    <message>
        <source>Go to round</source>
        <translation>Ir a la ronda</translation>
    </message>
    <message>
        <source>Replay on the Felt</source>
        <translation>Ver en el tapete</translation>
    </message>
    <message>
        <source>of %L1</source>
        <translation>de %L1</translation>
    </message>
    <message>
        <source>Past rounds</source>
        <translation>Rondas anteriores</translation>
    </message>
</context>
<context>
    <name>holecard::RuleEditor</name>
    <message>
        <source>House Rules</source>
        <translation>Reglas de la casa</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Partir de</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Rule files (*.json);;All files (*)</source>
        <translation>Archivos de reglas (*.json);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importar…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Reglas de la casa</translation>
    </message>
    <message>
        <source>Play These Rules</source>
        <translation>Usar estas reglas</translation>
    </message>
    <message>
        <source>A change waits for the end of this round, and opens a new shoe.</source>
        <translation>El cambio espera al final de esta ronda y abre un zapato nuevo.</translation>
    </message>
    <message>
        <source>A change opens a new shoe. Everyone keeps their chips.</source>
        <translation>El cambio abre un zapato nuevo. Todos conservan sus fichas.</translation>
    </message>
    <message>
        <source>An unlimited bank drops the match.</source>
        <translation>Una banca ilimitada anula el duelo.</translation>
    </message>
    <message>
        <source>Loaded %1. You can keep it or play it.</source>
        <translation>Se leyó %1. Guárdala o juega en ella.</translation>
    </message>
    <message>
        <source>The smallest bet must not be above the largest.</source>
        <translation>La apuesta mínima no puede superar la máxima.</translation>
    </message>
    <message>
        <source>Give the table a name first.</source>
        <translation>Primero ponle nombre a la mesa.</translation>
    </message>
    <message>
        <source>%1 is forgotten. Keep brings it back.</source>
        <translation>Se olvidó %1. Con Guardar se recupera.</translation>
    </message>
    <message>
        <source>A name, to keep these rules in the lobby</source>
        <translation>Un nombre, para guardarlas en el salón</translation>
    </message>
    <message>
        <source>Shorthand</source>
        <translation>Notación</translation>
    </message>
    <message>
        <source>%1 is in the lobby.</source>
        <translation>%1 está en el salón.</translation>
    </message>
</context>
<context>
    <name>holecard::RuleForm</name>
    <message>
        <source>Side bets</source>
        <translation>Laterales</translation>
    </message>
    <message>
        <source>Not offered</source>
        <translation>No se ofrece</translation>
    </message>
</context>
<context>
    <name>holecard::SavedRuns</name>
    <message>
        <source>Run</source>
        <comment>a simulation</comment>
        <translation>Simulación</translation>
    </message>
    <message>
        <source>Per hour</source>
        <translation>Por hora</translation>
    </message>
    <message>
        <source>SCORE</source>
        <translation>SCORE</translation>
    </message>
    <message>
        <source>Ruin</source>
        <translation>Ruina</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Save This Run</source>
        <translation>Guardar esta</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>Actual</translation>
    </message>
</context>
<context>
    <name>holecard::ScopedPage</name>
    <message>
        <source>This Game</source>
        <translation>Esta partida</translation>
    </message>
    <message>
        <source>All Time</source>
        <translation>Histórico</translation>
    </message>
    <message>
        <source>There is no round to count yet.</source>
        <translation>Aún no hay rondas que contar.</translation>
    </message>
    <message>
        <source>All time leaves out practice games.</source>
        <translation>El histórico omite las partidas de práctica.</translation>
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
        <translation>Para repasar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Copy the Result</source>
        <translation>Copiar resultado</translation>
    </message>
    <message>
        <source>Copied. It gives no card away.</source>
        <translation>Copiado. No revela ninguna carta.</translation>
    </message>
</context>
<context>
    <name>holecard::Screen</name>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>As Text</source>
        <translation>En texto</translation>
    </message>
    <message>
        <source>There is no chart or plot on show.</source>
        <translation>No hay ninguna tabla ni gráfico a la vista.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Guardado como %1.</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>No se guardó nada.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>No se puede escribir %1: %2.</translation>
    </message>
</context>
<context>
    <name>holecard::SeatingEditor</name>
    <message>
        <source>Add a Player</source>
        <translation>Añadir jugador</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Chips</source>
        <translation>Fichas</translation>
    </message>
    <message>
        <source>Buy more</source>
        <translation>Comprar</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>Asientos</translation>
    </message>
    <message>
        <source>Played by</source>
        <translation>Lo juega</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Persona</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Máquina</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Jugador %1</translation>
    </message>
    <message>
        <source>%1 cannot buy %2. It must be a number that keeps the bankroll within %3.</source>
        <translation>%1 no puede comprar %2. Debe ser un número con el que el saldo no pase de %3.</translation>
    </message>
</context>
<context>
    <name>holecard::SessionSummary</name>
    <message>
        <source>Close the summary</source>
        <translation>Cerrar el resumen</translation>
    </message>
    <message>
        <source>That game came to %1: house edge %2, mistakes %3, luck %4.</source>
        <translation>Esa partida acabó en %1: ventaja de la casa %2, errores %3, suerte %4.</translation>
    </message>
    <message>
        <source>See the Mistakes</source>
        <translation>Ver los errores</translation>
    </message>
    <message>
        <source>The Last Game</source>
        <translation>La última partida</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>House edge</source>
        <translation>Ventaja de la casa</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Errores</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Suerte</translation>
    </message>
    <message>
        <source>%1: you chose %2, and the chart says %3. That costs %4 on average.</source>
        <translation>%1: elegiste «%2», y la tabla dice «%3». Eso cuesta en promedio %4.</translation>
    </message>
    <message>
        <source>Insurance</source>
        <translation>Seguro</translation>
    </message>
    <message>
        <source>Play Them Again</source>
        <translation>Jugarlas de nuevo</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Bad luck now does not mean good luck later. You can control only the mistakes.</source>
        <translation>La suerte va y viene, y no te debe nada. Solo los errores están en tu mano.</translation>
    </message>
    <message>
        <source>Side bets make up the other %1.</source>
        <translation>Las apuestas laterales explican el resto: %1.</translation>
    </message>
    <message>
        <source>Side bets</source>
        <translation>Laterales</translation>
    </message>
</context>
<context>
    <name>holecard::SettingsFeature</name>
    <message>
        <source>&amp;Mute</source>
        <translation>Silen&amp;ciar</translation>
    </message>
    <message>
        <source>Settin&amp;gs…</source>
        <translation>&amp;Ajustes…</translation>
    </message>
</context>
<context>
    <name>holecard::SettingsScreen</name>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>La mesa</translation>
    </message>
    <message>
        <source>Easier to see</source>
        <translation>Para ver mejor</translation>
    </message>
    <message>
        <source>Four-colour deck</source>
        <translation>Baraja de 4 colores</translation>
    </message>
    <message>
        <source>Large-index deck</source>
        <translation>Números grandes</translation>
    </message>
    <message>
        <source>High-contrast table</source>
        <translation>Mesa de alto contraste</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Menos movimiento</translation>
    </message>
    <message>
        <source>Language and sound</source>
        <translation>Idioma y sonido</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>El del sistema</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>The table&apos;s own</source>
        <translation>El de la mesa</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Burgundy</source>
        <translation>Burdeos</translation>
    </message>
    <message>
        <source>Plum</source>
        <translation>Ciruela</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>Pizarra</translation>
    </message>
    <message>
        <source>Felt</source>
        <translation>Tapete</translation>
    </message>
    <message>
        <source>Crimson</source>
        <translation>Carmesí</translation>
    </message>
    <message>
        <source>Navy</source>
        <translation>Marino</translation>
    </message>
    <message>
        <source>Emerald</source>
        <translation>Esmeralda</translation>
    </message>
    <message>
        <source>Onyx</source>
        <translation>Ónice</translation>
    </message>
    <message>
        <source>Card back</source>
        <translation>Dorso</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Silenciar</translation>
    </message>
</context>
<context>
    <name>holecard::SetupFeature</name>
    <message>
        <source>&amp;New Game…</source>
        <translation>&amp;Nueva partida…</translation>
    </message>
    <message>
        <source>&amp;Players and Chips…</source>
        <translation>&amp;Jugadores y fichas…</translation>
    </message>
    <message>
        <source>&amp;Computers in Empty Seats</source>
        <translation>&amp;Máquinas en los asientos libres</translation>
    </message>
    <message>
        <source>&amp;End Match</source>
        <translation>Terminar el &amp;duelo</translation>
    </message>
    <message>
        <source>&amp;House Rules…</source>
        <translation>&amp;Reglas de la casa…</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Play with Fr&amp;iends…</source>
        <translation>Jugar con am&amp;igos…</translation>
    </message>
</context>
<context>
    <name>holecard::ShoesPage</name>
    <message>
        <source>Once a shoe has been played to its shuffle, you can see all its cards here.</source>
        <translation>Cuando un zapato se haya jugado hasta barajar, podrás ver aquí todas sus cartas.</translation>
    </message>
    <message>
        <source>Shoe</source>
        <translation>Zapato</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>of %L1</source>
        <translation>de %L1</translation>
    </message>
    <message>
        <source>Its cards, in the order that they were dealt</source>
        <translation>Sus cartas, en el orden en que se repartieron</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Ronda %L1</translation>
    </message>
    <message>
        <source>Never dealt</source>
        <translation>Sin repartir</translation>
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
        <translation>a 1</translation>
    </message>
    <message>
        <source>%1, %2: %3 is not odds from 0 to %L4, with one decimal at most.</source>
        <comment>a side bet and its line</comment>
        <translation>%1, %2: %3 no es un pago de 0 a %L4, con un decimal como máximo.</translation>
    </message>
</context>
<context>
    <name>holecard::SideBetsSheet</name>
    <message>
        <source>Side Bets</source>
        <translation>Apuestas laterales</translation>
    </message>
    <message>
        <source>Each wins or loses apart from your hand, and stays down until you change it.</source>
        <translation>Cada una gana o pierde aparte de tu mano, y se mantiene hasta que la cambies.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Side bet on %1</source>
        <translation>Apuesta lateral a %1</translation>
    </message>
    <message>
        <source>Bet</source>
        <translation>Apuesta</translation>
    </message>
</context>
<context>
    <name>holecard::SimulatorForm</name>
    <message>
        <source>Table</source>
        <translation>Mesa</translation>
    </message>
    <message>
        <source>Shuffled after</source>
        <translation>Barajar tras</translation>
    </message>
    <message>
        <source>Seats in play</source>
        <translation>Asientos</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Conteo</translation>
    </message>
    <message>
        <source>Play by</source>
        <translation>Jugar con</translation>
    </message>
    <message>
        <source>My index plays</source>
        <translation>Mis índices</translation>
    </message>
    <message>
        <source>Basic strategy</source>
        <translation>Estrategia básica</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>10 million</source>
        <translation>10 millones</translation>
    </message>
    <message>
        <source>100 million</source>
        <translation>100 millones</translation>
    </message>
    <message>
        <source>1,000 million</source>
        <translation>1000 millones</translation>
    </message>
    <message>
        <source>Bets</source>
        <translation>Apuestas</translation>
    </message>
    <message>
        <source>The best for a spread</source>
        <translation>Óptimas en un rango</translation>
    </message>
    <message>
        <source>My ramp</source>
        <translation>Mi rampa</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Fijas</translation>
    </message>
    <message>
        <source>Spread, 1 to</source>
        <translation>Rango, de 1 a</translation>
    </message>
    <message>
        <source>One unit</source>
        <translation>Una unidad</translation>
    </message>
    <message>
        <source>Bankroll</source>
        <translation>Capital</translation>
    </message>
    <message>
        <source>Rounds an hour</source>
        <translation>Rondas por hora</translation>
    </message>
    <message>
        <source>Each round</source>
        <translation>Cada ronda</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Entry</source>
        <comment>back-counting</comment>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Trip</source>
        <translation>Viaje</translation>
    </message>
    <message>
        <source>1 million</source>
        <translation>1 millón</translation>
    </message>
    <message>
        <source>Fraction of Kelly</source>
        <translation>Por fracción de Kelly</translation>
    </message>
    <message>
        <source>By risk of ruin</source>
        <translation>Por riesgo de ruina</translation>
    </message>
    <message>
        <source>Kelly fraction</source>
        <translation>Fracción Kelly</translation>
    </message>
    <message>
        <source>Risk of ruin</source>
        <translation>Riesgo de ruina</translation>
    </message>
    <message>
        <source>Two hands from</source>
        <translation>Dos manos desde</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nunca</translation>
    </message>
    <message>
        <source>A back-counter watches until the count is good, and gets up when it falls. The first three fields are counts. Empty one to turn it off.</source>
        <translation>Quien cuenta de pie mira hasta que la cuenta es buena, y se levanta si baja. Los tres primeros son cuentas. Vacía un campo para no usarlo.</translation>
    </message>
    <message>
        <source>Sit down from</source>
        <translation>Sentarse desde</translation>
    </message>
    <message>
        <source>The first round</source>
        <translation>Primera ronda</translation>
    </message>
    <message>
        <source>Get up below</source>
        <translation>Levantarse bajo</translation>
    </message>
    <message>
        <source>The same count</source>
        <translation>La misma</translation>
    </message>
    <message>
        <source>New shoe below</source>
        <translation>Otro zapato bajo</translation>
    </message>
    <message>
        <source>Rounds lost</source>
        <translation>Rondas perdidas</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>Horas</translation>
    </message>
    <message>
        <source>No trip</source>
        <translation>Sin viaje</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Dinero</translation>
    </message>
    <message>
        <source>The bankroll</source>
        <translation>El capital</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Meta</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no goal</comment>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>The figures then begin with the risk of losing that money on the trip, and the chance of gaining the goal first.</source>
        <translation>Las cifras empiezan entonces con el riesgo de perder ese dinero en el viaje y la probabilidad de llegar antes a la meta.</translation>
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
        <translation>Fichas ± error estándar</translation>
    </message>
    <message>
        <source>Frequency and edge by count</source>
        <translation>Frecuencia y ventaja por cuenta</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Cifras</translation>
    </message>
    <message>
        <source>By Count</source>
        <translation>Por cuenta</translation>
    </message>
    <message>
        <source>Bankroll</source>
        <translation>Capital</translation>
    </message>
    <message>
        <source>Bets: %1</source>
        <translation>Apuestas: %1</translation>
    </message>
    <message>
        <source>This earns %1 chips an hour on average, with swings of %2 either way. It needs a bankroll of %3 to keep the risk of ruin to %4.</source>
        <translation>Esto gana en promedio %1 fichas por hora, con altibajos de %2. Necesita un capital de %3 para dejar el riesgo de ruina en el %4.</translation>
    </message>
    <message>
        <source>This ramp never gets to bet.</source>
        <translation>Esta rampa nunca llega a apostar.</translation>
    </message>
    <message>
        <source>This loses %1 chips an hour on average, with swings of %2 either way. No bankroll lasts for ever.</source>
        <translation>Esto pierde en promedio %1 fichas por hora, con altibajos de %2. Ningún capital dura para siempre.</translation>
    </message>
    <message>
        <source>%1 of players are below</source>
        <comment>a bankroll follows</comment>
        <translation>El %1 de los jugadores no llega a</translation>
    </message>
    <message>
        <source>Bankroll by hours played: the median, the middle 50% and the middle 90%</source>
        <translation>Por horas jugadas: la mediana, y el 50% y el 90% centrales de los jugadores</translation>
    </message>
    <message>
        <source>Hour %1</source>
        <translation>Hora %1</translation>
    </message>
    <message>
        <source>Gain in an hour</source>
        <translation>Ganancia por hora</translation>
    </message>
    <message>
        <source>Swing in an hour</source>
        <translation>Variación/hora</translation>
    </message>
    <message>
        <source>Bankroll needed</source>
        <translation>Capital necesario</translation>
    </message>
    <message>
        <source>Penetration</source>
        <translation>Por corte</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>SCORE by the percentage of the shoe that is dealt</source>
        <translation>SCORE según el porcentaje del zapato que se reparte</translation>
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
        <translation>Simulador</translation>
    </message>
    <message>
        <source>Rounds played</source>
        <translation>Rondas jugadas</translation>
    </message>
    <message>
        <source>Make This My Ramp</source>
        <translation>Usar como mi rampa</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Simular</translation>
    </message>
    <message>
        <source>Shuffling…</source>
        <translation>Barajando…</translation>
    </message>
    <message>
        <source>What does this way of playing earn, and what bankroll does it need?
Press Run to find out.</source>
        <translation>¿Qué rinde esta forma de jugar y qué capital necesita?
Pulsa Simular para saberlo.</translation>
    </message>
    <message>
        <source>You now count by %1, with this ramp.</source>
        <translation>Ahora cuentas con %1 y usas esta rampa.</translation>
    </message>
    <message>
        <source>Press Run to play this game at each penetration.</source>
        <translation>Pulsa Simular para probar este juego con cada corte.</translation>
    </message>
    <message>
        <source>Infinite decks have no penetration.</source>
        <translation>Las barajas infinitas no tienen corte.</translation>
    </message>
    <message>
        <source>A ramp uses one count for both sitting down and getting up, so it sits out below %1.</source>
        <translation>Una rampa usa la misma cuenta para sentarse y levantarse, así que no juega por debajo de %1.</translation>
    </message>
</context>
<context>
    <name>holecard::SkillBars</name>
    <message>
        <source>By Skill</source>
        <translation>Destrezas</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>%1. Right: %2. Cost in an hour: %3.</source>
        <translation>%1. Aciertos: %2. Coste por hora: %3.</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Destreza</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Aciertos</translation>
    </message>
    <message>
        <source>Cost in an hour</source>
        <translation>Costo por hora</translation>
    </message>
</context>
<context>
    <name>holecard::StandingsPanel</name>
    <message>
        <source>Out of chips</source>
        <translation>Sin fichas</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Posiciones</translation>
    </message>
    <message>
        <source>Place %1: %2, %3</source>
        <translation>Puesto %1: %2, %3</translation>
    </message>
    <message>
        <source>Has the button</source>
        <translation>Tiene el botón</translation>
    </message>
    <message>
        <source>With %1 at stake</source>
        <translation>Con %1 en juego</translation>
    </message>
</context>
<context>
    <name>holecard::StatisticsPage</name>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>Hands won</source>
        <translation>Ganadas</translation>
    </message>
    <message>
        <source>Pushed</source>
        <translation>Empates</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdidas</translation>
    </message>
    <message>
        <source>Blackjacks</source>
        <translation>Blackjacks</translation>
    </message>
    <message>
        <source>Net</source>
        <translation>Neto</translation>
    </message>
    <message>
        <source>%1: bankroll after each round</source>
        <translation>%1: saldo tras cada ronda</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronda %1</translation>
    </message>
    <message>
        <source>All time leaves out practice games.</source>
        <translation>El histórico omite las partidas de práctica.</translation>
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
        <translation>Las nuevas reglas rigen tras esta ronda.</translation>
    </message>
    <message>
        <source>Play again?</source>
        <translation>¿Otra partida?</translation>
    </message>
    <message>
        <source>Play again, or get more chips from the Game menu.</source>
        <translation>Juega otra, o consigue fichas en el menú Juego.</translation>
    </message>
    <message>
        <source>Hand %1 of %2. %3</source>
        <translation>Mano %1 de %2. %3</translation>
    </message>
    <message>
        <source>Press Deal to play.</source>
        <translation>Pulsa Repartir para jugar.</translation>
    </message>
    <message>
        <source>Too few chips to bet. The Game menu has more.</source>
        <translation>Faltan fichas. Hay más en el menú Juego.</translation>
    </message>
    <message>
        <source>Set the bet, pick another circle, or deal.</source>
        <translation>Apuesta, elige otro círculo o reparte.</translation>
    </message>
    <message>
        <source>Set your bet, then deal.</source>
        <translation>Haz tu apuesta y reparte.</translation>
    </message>
    <message>
        <source>Set your bet, and place it.</source>
        <translation>Elige tu apuesta y confírmala.</translation>
    </message>
    <message>
        <source>%1 last round. Set your bet.</source>
        <comment>side bets and their gain</comment>
        <translation>Última ronda: %1. Haz tu apuesta.</translation>
    </message>
</context>
<context>
    <name>holecard::Store</name>
    <message>
        <source>another copy of Holecard has taken the folder over</source>
        <translation>otra copia de Holecard ha ocupado la carpeta</translation>
    </message>
    <message>
        <source>the game that it would replace cannot be saved (%1)</source>
        <translation>no se puede guardar la partida a la que sustituiría (%1)</translation>
    </message>
    <message>
        <source>that file belongs to the game in play</source>
        <translation>ese archivo pertenece a la partida en curso</translation>
    </message>
    <message>
        <source>it is damaged, and could not be repaired (%1)</source>
        <translation>el archivo está dañado y no se pudo reparar (%1)</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>el archivo está dañado</translation>
    </message>
</context>
<context>
    <name>holecard::TableMenu</name>
    <message>
        <source>Casino tables</source>
        <translation>Mesas de casino</translation>
    </message>
    <message>
        <source>Home games</source>
        <translation>Juegos caseros</translation>
    </message>
    <message>
        <source>Your tables</source>
        <translation>Tus mesas</translation>
    </message>
    <message>
        <source>More games</source>
        <translation>Más juegos</translation>
    </message>
</context>
<context>
    <name>holecard::TableScreen</name>
    <message>
        <source>Lobby</source>
        <translation>Salón</translation>
    </message>
    <message>
        <source>Other tables, drills and your history</source>
        <translation>Otras mesas, ejercicios y tu historial</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>The best play for every hand</source>
        <translation>La mejor jugada para cada mano</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>What each play is worth just now</source>
        <translation>Cuánto vale ahora cada jugada</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>New to blackjack? Learn it by playing.</source>
        <translation>¿Primera vez? Aprende blackjack jugando.</translation>
    </message>
    <message>
        <source>Hide the Learn button. The course stays in the lobby.</source>
        <translation>Oculta el botón Aprender. El curso sigue en el salón.</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>Ahora no</translation>
    </message>
    <message>
        <source>Side Bets</source>
        <translation>Laterales</translation>
    </message>
    <message>
        <source>Every side bet, with what it pays and costs. Key: %1</source>
        <translation>Todas las apuestas laterales, con lo que pagan y cuestan. Tecla: %1</translation>
    </message>
    <message>
        <source>Add chips to %1.</source>
        <translation>Añade fichas a %1.</translation>
    </message>
</context>
<context>
    <name>holecard::TableTrainer</name>
    <message>
        <source>Infinite decks
have no count</source>
        <translation>Barajas infinitas:
no hay cuenta</translation>
    </message>
    <message>
        <source>Bets by the ramp: %1 of %2.</source>
        <translation>Apuestas según la rampa: %1 de %2.</translation>
    </message>
</context>
<context>
    <name>holecard::TextSheet</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>holecard::TicTacToeFeature</name>
    <message>
        <source>&amp;Tic-Tac-Toe</source>
        <translation>&amp;Tres en raya</translation>
    </message>
</context>
<context>
    <name>holecard::TicTacToeScreen</name>
    <message>
        <source>Tic-Tac-Toe</source>
        <translation>Tres en raya</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>Perfecto</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Máquina</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Otra partida</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>Only Classic can be beaten.</source>
        <translation>Solo puedes ganar al Clásico.</translation>
    </message>
    <message>
        <source>Who starts</source>
        <translation>Quién empieza</translation>
    </message>
    <message>
        <source>Take turns to mark a free cell. The first with three in a row, a column or a diagonal wins. X moves first. Click a cell, or press its number.</source>
        <translation>Por turnos, cada uno marca una casilla libre. Gana el primero que tenga tres en fila, columna o diagonal. Empieza X. Haz clic en una casilla o pulsa su número.</translation>
    </message>
    <message>
        <source>That cell is taken.</source>
        <translation>Esa casilla está ocupada.</translation>
    </message>
    <message>
        <source>The computer takes cell %1.</source>
        <translation>La máquina marca la casilla %1.</translation>
    </message>
    <message>
        <source>You win.
Another game?</source>
        <translation>Ganas.
¿Otra partida?</translation>
    </message>
    <message>
        <source>The computer wins.
Another game?</source>
        <translation>Gana la máquina.
¿Otra partida?</translation>
    </message>
    <message>
        <source>A draw.
Another game?</source>
        <translation>Empate.
¿Otra partida?</translation>
    </message>
    <message>
        <source>The computer&apos;s move.</source>
        <translation>Juega la máquina.</translation>
    </message>
    <message>
        <source>Your move, as X.</source>
        <translation>Te toca, con X.</translation>
    </message>
    <message>
        <source>Your move, as O.</source>
        <translation>Te toca, con O.</translation>
    </message>
</context>
<context>
    <name>holecard::Tile</name>
    <message>
        <source>Stars: %1 of %2</source>
        <translation>Estrellas: %1 de %2</translation>
    </message>
</context>
<context>
    <name>holecard::TourScreen</name>
    <message>
        <source>Your opponents</source>
        <translation>Tus rivales</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>an opponent, and their habit</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Tour</source>
        <translation>Gira</translation>
    </message>
    <message>
        <source>Rounds: %1</source>
        <translation>Rondas: %1</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>En curso</translation>
    </message>
    <message>
        <source>Stars: %1 of %2</source>
        <translation>Estrellas: %1 de %2</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>More Games</source>
        <translation>Más juegos</translation>
    </message>
    <message>
        <source>Tournaments with chips of their own. Each has a star for placing, one for winning, and one for making no mistake.</source>
        <translation>Torneos con sus propias fichas. Cada uno da una estrella por el podio, otra por ganar y otra por no cometer errores.</translation>
    </message>
</context>
<context>
    <name>holecard::TrainFeature</name>
    <message>
        <source>Drills</source>
        <translation>Ejercicios</translation>
    </message>
    <message>
        <source>My &amp;Progress</source>
        <translation>Mi &amp;progreso</translation>
    </message>
    <message>
        <source>&amp;Train</source>
        <translation>&amp;Entrenar</translation>
    </message>
</context>
<context>
    <name>holecard::TrainScreen</name>
    <message>
        <source>Hit, stand or double, where no ace counts 11. Start here.</source>
        <translation>Pedir, plantarse o doblar sin un as de 11. Empieza aquí.</translation>
    </message>
    <message>
        <source>An ace counts 11, so one more card cannot bust you.</source>
        <translation>Un as vale 11, así que con una carta más no te pasas.</translation>
    </message>
    <message>
        <source>Which pairs to split, and against which cards.</source>
        <translation>Qué parejas separar y contra qué cartas.</translation>
    </message>
    <message>
        <source>Keep the running count through a deck, against the clock.</source>
        <translation>Lleva la cuenta corrida de una baraja, contra reloj.</translation>
    </message>
    <message>
        <source>Estimate the decks left, and work out the true count.</source>
        <translation>Estima las barajas que quedan y calcula la cuenta real.</translation>
    </message>
    <message>
        <source>The hands where the count changes the best play.</source>
        <translation>Las manos en que la cuenta cambia la mejor jugada.</translation>
    </message>
    <message>
        <source>No set finished yet</source>
        <translation>Aún sin series</translation>
    </message>
    <message>
        <source>Last time: %1 of %2, in %3 s.</source>
        <translation>Última vez: %1 de %2, en %3 s.</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Entrenar</translation>
    </message>
</context>
<context>
    <name>holecard::TrainingSheet</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Guardar</translation>
    </message>
</context>
<context>
    <name>holecard::TrayScreen</name>
    <message>
        <source>The discard tray</source>
        <translation>Bandeja de descartes</translation>
    </message>
    <message>
        <source>Cards in it: %1</source>
        <translation>Cartas en ella: %1</translation>
    </message>
    <message>
        <source>These are the discards. Decks in all: %1. Estimate to the nearest %2.</source>
        <translation>Estos son los descartes. Barajas en total: %1. Estima en pasos de %2.</translation>
    </message>
    <message>
        <source>How many decks are left to play?</source>
        <translation>¿Cuántas barajas quedan por jugar?</translation>
    </message>
    <message>
        <source>Decks left: %1 − %2 = %3.</source>
        <translation>Barajas restantes: %1 − %2 = %3.</translation>
    </message>
    <message>
        <source>Right. %1</source>
        <translation>Correcto. %1</translation>
    </message>
    <message>
        <source>No. %1</source>
        <translation>No. %1</translation>
    </message>
    <message>
        <source>The running count is %1. What is the true count?</source>
        <translation>La cuenta corrida es %1. ¿Cuál es la cuenta real?</translation>
    </message>
    <message>
        <source>This one will come back.</source>
        <translation>Esta volverá a salir.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Cards in the tray: %1. Decks left: %2.</source>
        <translation>Cartas en la bandeja: %1. Barajas restantes: %2.</translation>
    </message>
</context>
</TS>
