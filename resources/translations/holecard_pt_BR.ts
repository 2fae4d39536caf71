<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR" sourcelanguage="en">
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
        <translation>Parar</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Dobrar</translation>
    </message>
    <message>
        <source>Doubling</source>
        <translation>Dobrar</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Dividir</translation>
    </message>
    <message>
        <source>Splitting</source>
        <translation>Dividir</translation>
    </message>
    <message>
        <source>Surrender</source>
        <comment>action</comment>
        <translation>Desistir</translation>
    </message>
    <message>
        <source>Surrendering</source>
        <translation>Desistir</translation>
    </message>
    <message>
        <source>Insure</source>
        <translation>Fazer seguro</translation>
    </message>
    <message>
        <source>Insuring</source>
        <translation>Fazer seguro</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Recusar</translation>
    </message>
    <message>
        <source>Declining</source>
        <translation>Recusar</translation>
    </message>
    <message>
        <source>Swap</source>
        <comment>action</comment>
        <translation>Trocar</translation>
    </message>
    <message>
        <source>Swapping</source>
        <translation>Trocar</translation>
    </message>
    <message>
        <source>Keep</source>
        <comment>action: do not swap</comment>
        <translation>Manter</translation>
    </message>
    <message>
        <source>Keeping</source>
        <translation>Manter</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Distribuir</translation>
    </message>
    <message>
        <source>Redouble</source>
        <translation>Redobrar</translation>
    </message>
    <message>
        <source>Rescue</source>
        <translation>Resgatar</translation>
    </message>
    <message>
        <source>Free Double</source>
        <translation>Dobrar grátis</translation>
    </message>
    <message>
        <source>Free Split</source>
        <translation>Dividir grátis</translation>
    </message>
    <message>
        <source>Play On</source>
        <translation>Continuar</translation>
    </message>
</context>
<context>
    <name>BackupFile</name>
    <message>
        <source>there is no game in it</source>
        <translation>não há nenhum jogo nele</translation>
    </message>
</context>
<context>
    <name>Badges</name>
    <message>
        <source>First Steps</source>
        <translation>Primeiros passos</translation>
    </message>
    <message>
        <source>Finish a lesson.</source>
        <translation>Conclua uma lição.</translation>
    </message>
    <message>
        <source>Graduate</source>
        <translation>Formatura</translation>
    </message>
    <message>
        <source>Pass the course&apos;s test.</source>
        <translation>Passe na prova do curso.</translation>
    </message>
    <message>
        <source>Top of the Class</source>
        <translation>Nota dez</translation>
    </message>
    <message>
        <source>Play all 30 hands of the test right.</source>
        <translation>Acerte todas as 30 mãos da prova.</translation>
    </message>
    <message>
        <source>Hard Head</source>
        <translation>Cabeça-dura</translation>
    </message>
    <message>
        <source>Make no mistake in a set of Hard Hands.</source>
        <translation>Não erre nada em uma série de Mãos duras.</translation>
    </message>
    <message>
        <source>Soft Touch</source>
        <translation>Toque macio</translation>
    </message>
    <message>
        <source>Make no mistake in a set of Soft Hands.</source>
        <translation>Não erre nada em uma série de Mãos macias.</translation>
    </message>
    <message>
        <source>Matchmaker</source>
        <translation>Cupido</translation>
    </message>
    <message>
        <source>Make no mistake in a set of Pairs.</source>
        <translation>Não erre nada em uma série de Pares.</translation>
    </message>
    <message>
        <source>By the Book</source>
        <translation>À risca</translation>
    </message>
    <message>
        <source>Make 50 right decisions in a row at the table.</source>
        <translation>Acerte 50 decisões seguidas na mesa.</translation>
    </message>
    <message>
        <source>Quick Count</source>
        <translation>Conta rápida</translation>
    </message>
    <message>
        <source>Count down a deck correctly in under 30 seconds.</source>
        <translation>Conte um baralho sem erro em menos de 30 segundos.</translation>
    </message>
    <message>
        <source>Perfect Day</source>
        <translation>Dia perfeito</translation>
    </message>
    <message>
        <source>Play a Daily Shoe without a mistake.</source>
        <translation>Jogue um Sapato do Dia sem errar.</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Campeão</translation>
    </message>
    <message>
        <source>Win a tournament of the Tour.</source>
        <translation>Vença um torneio do Circuito.</translation>
    </message>
    <message>
        <source>Clean Sweep</source>
        <translation>Tríplice coroa</translation>
    </message>
    <message>
        <source>Earn all three stars at one stop of the Tour.</source>
        <translation>Ganhe as três estrelas de uma etapa do Circuito.</translation>
    </message>
    <message>
        <source>Grand Tour</source>
        <translation>Grande circuito</translation>
    </message>
    <message>
        <source>Natural</source>
        <translation>Natural</translation>
    </message>
    <message>
        <source>Be dealt a blackjack.</source>
        <translation>Receba um blackjack.</translation>
    </message>
    <message>
        <source>Well Suited</source>
        <translation>Bom naipe</translation>
    </message>
    <message>
        <source>Be dealt a blackjack in one suit.</source>
        <translation>Receba um blackjack de um só naipe.</translation>
    </message>
    <message>
        <source>The Black Jack</source>
        <translation>Valete preto</translation>
    </message>
    <message>
        <source>Be dealt the ace and the jack of spades.</source>
        <translation>Receba o ás e o valete de espadas.</translation>
    </message>
    <message>
        <source>Encore</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Be dealt a blackjack in two rounds running.</source>
        <translation>Receba um blackjack em duas rodadas seguidas.</translation>
    </message>
    <message>
        <source>Standoff</source>
        <translation>Impasse</translation>
    </message>
    <message>
        <source>Have a blackjack against the dealer&apos;s.</source>
        <translation>Tenha um blackjack contra o do dealer.</translation>
    </message>
    <message>
        <source>Three Sevens</source>
        <translation>Três setes</translation>
    </message>
    <message>
        <source>Make 21 with three 7s.</source>
        <translation>Faça 21 com três setes.</translation>
    </message>
    <message>
        <source>Staircase</source>
        <translation>Escadinha</translation>
    </message>
    <message>
        <source>Make 21 with a 6, a 7 and an 8.</source>
        <translation>Faça 21 com um 6, um 7 e um 8.</translation>
    </message>
    <message>
        <source>The Long Way</source>
        <translation>Caminho longo</translation>
    </message>
    <message>
        <source>Make 21 with five cards or more.</source>
        <translation>Faça 21 com cinco cartas ou mais.</translation>
    </message>
    <message>
        <source>Handful</source>
        <translation>Mão cheia</translation>
    </message>
    <message>
        <source>Hold six cards without a bust.</source>
        <translation>Tenha seis cartas sem estourar.</translation>
    </message>
    <message>
        <source>Quartet</source>
        <translation>Quarteto</translation>
    </message>
    <message>
        <source>Split to four hands.</source>
        <translation>Divida até ter quatro mãos.</translation>
    </message>
    <message>
        <source>Twins</source>
        <translation>Gêmeos</translation>
    </message>
    <message>
        <source>Split aces, and draw a 10 to each.</source>
        <translation>Divida ases e receba um 10 em cada um.</translation>
    </message>
    <message>
        <source>Slow Collapse</source>
        <translation>Queda lenta</translation>
    </message>
    <message>
        <source>See the dealer bust with six cards or more.</source>
        <translation>Veja o dealer estourar com seis cartas ou mais.</translation>
    </message>
    <message>
        <source>Win at ten stops of the Tour.</source>
        <translation>Vença dez etapas do Circuito.</translation>
    </message>
</context>
<context>
    <name>BettingOptions</name>
    <message>
        <source>Give %1 or %2, but not both.</source>
        <translation>Informe %1 ou %2, mas não os dois.</translation>
    </message>
    <message>
        <source>%1 needs %2.</source>
        <translation>%1 exige %2.</translation>
    </message>
    <message>
        <source>--leave may not be above --enter.</source>
        <translation>--leave não pode ser maior que --enter.</translation>
    </message>
    <message>
        <source>Bets by count: &quot;5,2:10,4:2x40&quot; bets 5, but 10 from a count of 2, and two hands of 40 from 4. A bet of 0 sits out. The default is a flat 1.</source>
        <translation>Apostas por contagem: &quot;5,2:10,4:2x40&quot; aposta 5, mas 10 a partir da contagem 2 e duas mãos de 40 a partir de 4. Com aposta 0, fica de fora. O padrão é 1, fixo.</translation>
    </message>
    <message>
        <source>Have a ramp suggested between two bets, as in 1-12. It suits --bankroll, if that is given.</source>
        <translation>Sugere uma rampa entre duas apostas, como 1-12. Ela se ajusta a --bankroll, se informado.</translation>
    </message>
    <message>
        <source>Suggest a ramp that bets this fraction of the Kelly bet, as in 0.5.</source>
        <translation>Sugere uma rampa que aposta esta fração de Kelly, como 0.5.</translation>
    </message>
    <message>
        <source>Have the ramp suggested that wins most at this risk of ruin, as in 5%.</source>
        <translation>Sugere a rampa que mais ganha com este risco de ruína, como 5%.</translation>
    </message>
    <message>
        <source>A suggested ramp plays two hands from this count up.</source>
        <translation>A rampa sugerida joga duas mãos a partir desta contagem.</translation>
    </message>
    <message>
        <source>Only watch until the count is this or more.</source>
        <translation>Apenas observa até a contagem chegar a este valor.</translation>
    </message>
    <message>
        <source>Get up, and watch again, when the count is below this.</source>
        <translation>Levanta e volta a observar quando a contagem fica abaixo deste valor.</translation>
    </message>
    <message>
        <source>Leave for a fresh shoe when the count is below this.</source>
        <translation>Vai para um sapato novo quando a contagem fica abaixo deste valor.</translation>
    </message>
    <message>
        <source>The rounds lost by leaving for a fresh shoe. The default is 5.</source>
        <translation>O tempo que isso leva, em rodadas. O padrão é 5.</translation>
    </message>
    <message>
        <source>Give the risk of ruin for this bankroll.</source>
        <translation>Mostra o risco de perder esta quantia.</translation>
    </message>
    <message>
        <source>Give the risk of ruin on a trip of this many hours.</source>
        <translation>Mostra o risco de perdê-la em uma viagem com este número de horas.</translation>
    </message>
    <message>
        <source>The money for that trip, if it is not the whole bankroll.</source>
        <translation>O dinheiro para essa viagem, se não for todo o capital.</translation>
    </message>
    <message>
        <source>Give the chance of gaining so much on that trip.</source>
        <translation>Mostra a chance de ganhar esta quantia nessa viagem.</translation>
    </message>
    <message>
        <source>Rounds played in an hour. The default is 100.</source>
        <translation>O padrão é 100.</translation>
    </message>
</context>
<context>
    <name>CardText</name>
    <message>
        <source>%1 is not a card. Give a rank (A, 2 to 9, T or 10, J, Q, K) and, if you like, a suit (s, h, d, c), as in &quot;5 A Td&quot;.</source>
        <translation>%1 não é uma carta. Informe um valor (A, 2 a 9, T ou 10, J, Q, K) e, se quiser, um naipe (s, h, d, c), como em &quot;5 A Td&quot;.</translation>
    </message>
    <message>
        <source>%1 could be several cards of one rank, or two cards of which one is a spade. Give each card, as in &quot;8 8&quot; or &quot;2 8s&quot;.</source>
        <translation>%1 pode indicar várias cartas do mesmo valor ou duas cartas, uma delas de espadas. Informe cada carta, como em &quot;8 8&quot; ou &quot;2 8s&quot;.</translation>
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
        <translation>Desvios, a começar pelos mais valiosos:</translation>
    </message>
    <message>
        <source>Works out basic strategy for a table.</source>
        <translation>Calcula a estratégia básica de uma mesa.</translation>
    </message>
</context>
<context>
    <name>ChartPainting</name>
    <message>
        <source>S2: stand when the count is 2 or more.</source>
        <translation>S2: pare com contagem de 2 ou mais, e não abaixo disso.</translation>
    </message>
    <message>
        <source>Basic strategy: %1</source>
        <translation>Estratégia básica: %1</translation>
    </message>
    <message>
        <source>Of several plays in a cell, take the first that the count and the table allow.</source>
        <translation>Se a célula tiver várias jogadas, faça a primeira que a contagem e a mesa permitirem.</translation>
    </message>
</context>
<context>
    <name>ChartRuleWords</name>
    <message>
        <source>%1 or more</source>
        <translation>%1 ou mais</translation>
    </message>
    <message>
        <source>%1 or less</source>
        <translation>%1 ou menos</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 ou %2</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>soft %1</source>
        <translation>mão macia de %1</translation>
    </message>
    <message>
        <source>a long hand of %1</source>
        <translation>mão longa de %1</translation>
    </message>
    <message>
        <source>an ace</source>
        <translation>ás</translation>
    </message>
    <message>
        <source>any card</source>
        <translation>qualquer carta</translation>
    </message>
    <message>
        <source>ace</source>
        <translation>ás</translation>
    </message>
    <message>
        <source>the dealer&apos;s soft %1</source>
        <translation>o dealer com mão macia de %1</translation>
    </message>
    <message>
        <source>the dealer&apos;s %1</source>
        <translation>o dealer com %1</translation>
    </message>
    <message>
        <source>Redouble %1 against %2</source>
        <translation>Redobre com %1 contra %2</translation>
    </message>
    <message>
        <source>Rescue %1 against %2</source>
        <translation>Resgate %1 contra %2</translation>
    </message>
    <message>
        <source>Play on with %1 against %2</source>
        <translation>Continue com %1 contra %2</translation>
    </message>
    <message>
        <source>Hit %1 against %2</source>
        <translation>Peça com %1 contra %2</translation>
    </message>
    <message>
        <source>Double %1 against %2</source>
        <translation>Dobre com %1 contra %2</translation>
    </message>
    <message>
        <source>Split %1 against %2</source>
        <translation>Divida %1 contra %2</translation>
    </message>
    <message>
        <source>Surrender %1 against %2</source>
        <translation>Desista com %1 contra %2</translation>
    </message>
    <message>
        <source>Stand on %1 against %2</source>
        <translation>Pare com %1 contra %2</translation>
    </message>
    <message>
        <source>%1 when you cannot double</source>
        <translation>%1 se não puder dobrar</translation>
    </message>
    <message>
        <source>%1 when you cannot split</source>
        <translation>%1 se não puder dividir</translation>
    </message>
    <message>
        <source>%1 when you cannot surrender</source>
        <translation>%1 se não puder desistir</translation>
    </message>
    <message>
        <source>%1 when you cannot hit</source>
        <translation>%1 se não puder pedir</translation>
    </message>
    <message>
        <source>once in ten times</source>
        <translation>uma vez em dez</translation>
    </message>
    <message>
        <source>two times in ten</source>
        <translation>duas vezes em dez</translation>
    </message>
    <message>
        <source>three times in ten</source>
        <translation>três vezes em dez</translation>
    </message>
    <message>
        <source>four times in ten</source>
        <translation>quatro vezes em dez</translation>
    </message>
    <message>
        <source>five times in ten</source>
        <translation>cinco vezes em dez</translation>
    </message>
    <message>
        <source>six times in ten</source>
        <translation>seis vezes em dez</translation>
    </message>
    <message>
        <source>one time in four</source>
        <translation>uma vez em quatro</translation>
    </message>
    <message>
        <source>%1 of the time</source>
        <translation>%1 das vezes</translation>
    </message>
    <message>
        <source>the dealer already has enough to beat you</source>
        <translation>o dealer já tem o bastante para vencer você</translation>
    </message>
    <message>
        <source>a bust costs a free hand nothing</source>
        <translation>estourar uma mão grátis não custa nada</translation>
    </message>
    <message>
        <source>a 21 would pay a bonus, which is worth the risk</source>
        <translation>um 21 pagaria bônus, o que vale o risco</translation>
    </message>
    <message>
        <source>any card that does not bust you wins the hand</source>
        <translation>qualquer carta que não estoure ganha a mão</translation>
    </message>
    <message>
        <source>no card can bust you</source>
        <translation>nenhuma carta faz você estourar</translation>
    </message>
    <message>
        <source>standing loses even more often</source>
        <translation>parar perde ainda mais vezes</translation>
    </message>
    <message>
        <source>standing wins only if the dealer busts, which happens about %1</source>
        <translation>parar exige que o dealer estoure, o que só ocorre cerca de %1</translation>
    </message>
    <message>
        <source>another card busts you only about %1</source>
        <translation>com outra carta você só estoura cerca de %1</translation>
    </message>
    <message>
        <source>there is no other choice</source>
        <translation>não há outra opção</translation>
    </message>
    <message>
        <source>you have already beaten the dealer</source>
        <translation>você já venceu o dealer</translation>
    </message>
    <message>
        <source>the dealer busts about %1</source>
        <translation>o dealer estoura cerca de %1</translation>
    </message>
    <message>
        <source>this hand is worth more than the two that a split would make</source>
        <translation>esta mão vale mais que as duas que sairiam da divisão</translation>
    </message>
    <message>
        <source>most cards would bust you</source>
        <translation>a maioria das cartas faria você estourar</translation>
    </message>
    <message>
        <source>another card is more likely to hurt than to help</source>
        <translation>outra carta tende mais a atrapalhar que a ajudar</translation>
    </message>
    <message>
        <source>the house pays for it, so you can win more at no extra risk</source>
        <translation>a casa põe a aposta, então você pode ganhar mais sem perder mais</translation>
    </message>
    <message>
        <source>playing on loses less than half the bet on average</source>
        <translation>jogada até o fim, a mão perde em média menos de metade da aposta</translation>
    </message>
    <message>
        <source>you cannot bust, and the dealer busts about %1</source>
        <translation>você não pode estourar, e o dealer estoura cerca de %1</translation>
    </message>
    <message>
        <source>with one more card you win more often than you lose</source>
        <translation>com mais uma carta você ganha mais vezes do que perde</translation>
    </message>
    <message>
        <source>two new hands gain more than one hand of %1</source>
        <translation>duas mãos novas ganham mais que uma mão de %1</translation>
    </message>
    <message>
        <source>two new hands lose less than one hand of %1</source>
        <translation>duas mãos novas perdem menos que uma mão de %1</translation>
    </message>
    <message>
        <source>playing on loses more than half the bet on average</source>
        <translation>jogada até o fim, a mão perde em média mais de metade da aposta</translation>
    </message>
    <message>
        <source>doubling for just one card does worse here</source>
        <translation>uma só carta com a aposta em dobro rende menos aqui</translation>
    </message>
    <message>
        <source>two hands would do worse than this one</source>
        <translation>duas mãos renderiam menos que esta</translation>
    </message>
    <message>
        <source>Swap: the two hands are worth more together that way.</source>
        <translation>Troque: assim as duas mãos juntas valem mais.</translation>
    </message>
    <message>
        <source>Keep: a swap would not make the two hands worth more.</source>
        <translation>Mantenha: a troca não faria as duas mãos valerem mais.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <comment>a rule, and its reason</comment>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Decline even money: to break even it needs a dealer blackjack one time in three, and the chance is %1.</source>
        <translation>Recuse o pagamento 1:1: ele só compensa se o dealer tiver blackjack uma vez em três, e a chance é de %1.</translation>
    </message>
    <message>
        <source>Decline insurance: to break even it needs a dealer blackjack one time in three, and the chance is %1.</source>
        <translation>Recuse o seguro: ele só compensa se o dealer tiver blackjack uma vez em três, e a chance é de %1.</translation>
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
        <translation>Macias</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Pares</translation>
    </message>
    <message>
        <source>Long</source>
        <translation>Longas</translation>
    </message>
    <message>
        <source>Hard %1 against %2</source>
        <translation>%1 duro contra %2</translation>
    </message>
    <message>
        <source>Soft %1 against %2</source>
        <translation>%1 macio contra %2</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <comment>a pair, and the up card</comment>
        <translation>%1 contra %2</translation>
    </message>
    <message>
        <source>Long hand against %1</source>
        <translation>Mão longa contra %1</translation>
    </message>
    <message>
        <source>Long %1 against %2</source>
        <translation>%1 longo contra %2</translation>
    </message>
    <message>
        <source>A long hand has %1 cards. Look it up with each ace as 1.</source>
        <translation>Uma mão longa tem %1 cartas. Procure-a contando cada ás como 1.</translation>
    </message>
    <message>
        <source>%1, or else %2</source>
        <translation>%1, senão %2</translation>
    </message>
    <message>
        <source>House edge %1</source>
        <translation>Vantagem da casa %1</translation>
    </message>
    <message>
        <source>Player&apos;s edge %1</source>
        <translation>Vantagem do jogador %1</translation>
    </message>
    <message>
        <source>Plays</source>
        <translation>Jogadas</translation>
    </message>
    <message>
        <source>Swapping</source>
        <translation>Troca</translation>
    </message>
    <message>
        <source>Bonus hands</source>
        <translation>Mãos de bônus</translation>
    </message>
    <message>
        <source>Doubled hands</source>
        <translation>Mãos dobradas</translation>
    </message>
    <message>
        <source>Free hands</source>
        <translation>Mãos grátis</translation>
    </message>
    <message>
        <source>Longer hands</source>
        <translation>Mãos maiores</translation>
    </message>
    <message>
        <source>soft %1</source>
        <translation>%1 macio</translation>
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
        <translation>Mistos</translation>
    </message>
    <message>
        <source>One suit</source>
        <translation>Um naipe</translation>
    </message>
    <message>
        <source>Spades</source>
        <translation>Espadas</translation>
    </message>
    <message>
        <source>Free</source>
        <comment>a hand that the house stakes</comment>
        <translation>Grátis</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <comment>a part of the chart, and the dealer&apos;s totals</comment>
        <translation>%1 contra %2</translation>
    </message>
    <message>
        <source>The dealer&apos;s card</source>
        <translation>Carta do dealer</translation>
    </message>
    <message>
        <source>The dealer&apos;s soft total</source>
        <translation>Total macio do dealer</translation>
    </message>
    <message>
        <source>The dealer&apos;s hard total</source>
        <translation>Total duro do dealer</translation>
    </message>
    <message>
        <source>Your hand is down the side, and the dealer&apos;s total along the top.</source>
        <translation>Sua mão fica na lateral, e o total do dealer, no alto.</translation>
    </message>
    <message>
        <source>Your hand is down the side, and the dealer&apos;s up card along the top.</source>
        <translation>Sua mão fica na lateral, e a carta aberta do dealer, no alto.</translation>
    </message>
    <message>
        <source>Add both hands&apos; values, swapped and not. Take the higher sum.</source>
        <translation>Some as duas mãos de cada jeito. Fique com a soma maior.</translation>
    </message>
    <message>
        <source>Other doubled hands stand.</source>
        <translation>Com as outras mãos dobradas, pare.</translation>
    </message>
    <message>
        <source>Other hands are played as usual.</source>
        <translation>As outras mãos são jogadas como sempre.</translation>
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
        <translation>%1 (6 cartas ou mais)</translation>
    </message>
    <message>
        <source>%1 (mixed suits)</source>
        <translation>%1 (naipes mistos)</translation>
    </message>
    <message>
        <source>%1 (one suit)</source>
        <translation>%1 (um naipe)</translation>
    </message>
    <message>
        <source>%1 (spades)</source>
        <translation>%1 (espadas)</translation>
    </message>
    <message>
        <source>%1 (a free hand)</source>
        <translation>%1 (mão grátis)</translation>
    </message>
    <message>
        <source>%1 (doubled)</source>
        <translation>%1 (mão dobrada)</translation>
    </message>
    <message>
        <source>%1 (redoubled)</source>
        <translation>%1 (mão redobrada)</translation>
    </message>
    <message>
        <source>%1 (redoubled twice)</source>
        <translation>%1 (mão redobrada duas vezes)</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>Blackjack</translation>
    </message>
    <message>
        <source>Two hands against %1</source>
        <translation>Duas mãos contra %1</translation>
    </message>
    <message>
        <source>Free doubles</source>
        <translation>Dobras grátis</translation>
    </message>
    <message>
        <source>Half free</source>
        <comment>a doubled stake</comment>
        <translation>Meio grátis</translation>
    </message>
    <message>
        <source>All free</source>
        <comment>a doubled stake</comment>
        <translation>Tudo grátis</translation>
    </message>
    <message>
        <source>%1 (doubled, half free)</source>
        <translation>%1 (mão dobrada, metade grátis)</translation>
    </message>
    <message>
        <source>%1 (doubled, all free)</source>
        <translation>%1 (mão dobrada, tudo grátis)</translation>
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
        <translation>%1 ou %2?</translation>
    </message>
    <message>
        <source>Play a round for the bets that are down.</source>
        <translation>Jogue uma rodada com as apostas da mesa.</translation>
    </message>
    <message>
        <source>Play a round.</source>
        <translation>Jogue uma rodada.</translation>
    </message>
    <message>
        <source>Take another card. Over 21 loses.</source>
        <translation>Receba mais uma carta. Acima de 21, você perde.</translation>
    </message>
    <message>
        <source>Keep this hand, and take no more cards.</source>
        <translation>Fique com esta mão, sem pedir mais cartas.</translation>
    </message>
    <message>
        <source>Double the bet, and take exactly one more card.</source>
        <translation>Dobre a aposta e receba só mais uma carta.</translation>
    </message>
    <message>
        <source>Take exactly one more card.</source>
        <translation>Receba só mais uma carta.</translation>
    </message>
    <message>
        <source>Play a pair as two hands, with a second bet.</source>
        <translation>Jogue um par como duas mãos, com uma segunda aposta.</translation>
    </message>
    <message>
        <source>Play a pair as two hands.</source>
        <translation>Jogue um par como duas mãos.</translation>
    </message>
    <message>
        <source>Give up this hand, and get half the bet back.</source>
        <translation>Desista desta mão e recupere metade da aposta.</translation>
    </message>
    <message>
        <source>Give up this hand.</source>
        <translation>Desista desta mão.</translation>
    </message>
    <message>
        <source>Win as much as the bet now, whatever the dealer has.</source>
        <translation>Ganhe agora o valor da aposta, seja qual for a mão do dealer.</translation>
    </message>
    <message>
        <source>A side bet that pays 2 to 1 if the dealer has blackjack.</source>
        <translation>Uma aposta paralela que paga 2 para 1 se o dealer tiver blackjack.</translation>
    </message>
    <message>
        <source>Keep the full payout, but only push if the dealer has blackjack.</source>
        <translation>Jogue pelo prêmio inteiro, que um blackjack do dealer tiraria de você.</translation>
    </message>
    <message>
        <source>Play on without the side bet.</source>
        <translation>Continue sem a aposta paralela.</translation>
    </message>
    <message>
        <source>Double the whole stake again, for one more card.</source>
        <translation>Dobre de novo toda a aposta, por mais uma carta.</translation>
    </message>
    <message>
        <source>Give up this doubled hand, and get half its chips back.</source>
        <translation>Desista desta mão dobrada e recupere metade das fichas.</translation>
    </message>
    <message>
        <source>The house puts up the extra bet. It wins as chips do, and costs nothing if it loses.</source>
        <translation>A casa põe a aposta extra. Ela ganha como as fichas e não custa nada se perder.</translation>
    </message>
    <message>
        <source>Keep this hand. You cannot surrender it later.</source>
        <translation>Fique com esta mão. Não será possível desistir depois.</translation>
    </message>
    <message>
        <source>Exchange the second cards. A 21 made this way is not a blackjack.</source>
        <translation>Troque as segundas cartas. Um 21 feito assim não é blackjack.</translation>
    </message>
    <message>
        <source>Play both hands as they were dealt.</source>
        <translation>Jogue as duas mãos como vieram.</translation>
    </message>
    <message>
        <source>Swap the second cards?</source>
        <translation>Trocar as segundas cartas?</translation>
    </message>
    <message>
        <source>Surrender before the peek?</source>
        <translation>Desistir antes de o dealer espiar?</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>Play at a table, or let a script play with --json.</source>
        <translation>Joga em uma mesa, ou deixa um script jogar com --json.</translation>
    </message>
    <message>
        <source>Show a table&apos;s rules, or write a rule file with --json.</source>
        <translation>Mostra as regras de uma mesa, ou gera um arquivo de regras com --json.</translation>
    </message>
    <message>
        <source>List the rounds of a saved game, also as JSON or CSV.</source>
        <translation>Lista as rodadas de um jogo salvo, também em JSON ou CSV.</translation>
    </message>
    <message>
        <source>Show what each action is worth, for a hand and the cards left.</source>
        <translation>Mostra quanto vale cada ação, dadas a mão e as cartas restantes.</translation>
    </message>
    <message>
        <source>Show a table&apos;s house edge.</source>
        <translation>Mostra a vantagem da casa em uma mesa.</translation>
    </message>
    <message>
        <source>Show basic strategy for a table.</source>
        <translation>Mostra a estratégia básica de uma mesa.</translation>
    </message>
    <message>
        <source>Play millions of rounds, with flat bets or by a count.</source>
        <translation>Joga milhões de rodadas, com aposta fixa ou pela contagem.</translation>
    </message>
    <message>
        <source>Blackjack at the terminal. &quot;holecard-cli COMMAND --help&quot; lists a command&apos;s options.

Commands:</source>
        <translation>Blackjack no terminal. &quot;holecard-cli COMANDO --help&quot; lista as opções de um comando.

Comandos:</translation>
    </message>
    <message>
        <source>A command is needed.</source>
        <translation>É preciso informar um comando.</translation>
    </message>
    <message>
        <source>A command must come first, and %1 is not one.</source>
        <translation>O comando deve vir primeiro, e %1 não é um comando.</translation>
    </message>
    <message>
        <source>%1 The commands are %2; --help explains them.</source>
        <translation>%1 Os comandos são %2; --help explica cada um.</translation>
    </message>
    <message>
        <source>Show how good a counting system is.</source>
        <translation>Mostra a qualidade de um sistema de contagem.</translation>
    </message>
    <message>
        <source>List the reports on a counter&apos;s practices.</source>
        <translation>Lista os relatórios das práticas de contagem.</translation>
    </message>
</context>
<context>
    <name>CoachWords</name>
    <message>
        <source>Taking even money</source>
        <translation>Aceitar o pagamento 1:1</translation>
    </message>
    <message>
        <source>less than %1</source>
        <translation>menos de %1</translation>
    </message>
    <message>
        <source>%1 of a win</source>
        <translation>%1 de uma vitória</translation>
    </message>
    <message>
        <source>%1 on a bet of %2</source>
        <translation>%1 em uma aposta de %2</translation>
    </message>
    <message>
        <source>%1 of your %2</source>
        <translation>%1 das suas %2 fichas</translation>
    </message>
    <message>
        <source>Your play at a count of %1 is %2: the index is “%3”.</source>
        <translation>Com contagem %1, sua jogada é %2: o índice é “%3”.</translation>
    </message>
    <message>
        <source>%1 With the cards left, %2 was no worse.</source>
        <translation>%1 Com as cartas restantes, %2 não era pior.</translation>
    </message>
    <message>
        <source>Basic strategy says %1, though with the cards left it makes no difference.</source>
        <translation>A estratégia básica diz %1, mas com as cartas restantes tanto faz.</translation>
    </message>
    <message>
        <source>Your last play (%1): %2</source>
        <translation>Sua última jogada (%1): %2</translation>
    </message>
    <message>
        <source>Even money</source>
        <translation>Pagamento 1:1</translation>
    </message>
    <message>
        <source>Insurance</source>
        <translation>Seguro</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sim</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Não</translation>
    </message>
    <message>
        <source>Basic strategy</source>
        <translation>Estratégia básica</translation>
    </message>
    <message>
        <source>Perfect play</source>
        <translation>Jogo perfeito</translation>
    </message>
    <message>
        <source>My index plays</source>
        <translation>Meus desvios</translation>
    </message>
    <message>
        <source>Right. %1</source>
        <translation>Certo. %1</translation>
    </message>
    <message>
        <source>Choose %1 again to go ahead.</source>
        <translation>Escolha %1 de novo para confirmar.</translation>
    </message>
    <message>
        <source>On average: %1 %2, %3 %4.</source>
        <translation>Em média: %1 %2; %3 %4.</translation>
    </message>
    <message>
        <source>With the cards left, %1 is best. Basic strategy says %2, which costs %3 on average.</source>
        <translation>Com as cartas restantes, o melhor é %1. A estratégia básica diz %2, o que custa em média %3.</translation>
    </message>
    <message>
        <source>Basic strategy says: %1. With the cards left, %2 is better by %3 on average.</source>
        <translation>A estratégia básica diz: %1. Com as cartas restantes, %2 rende a mais, em média, %3.</translation>
    </message>
    <message>
        <source>%1 costs %2 on average.</source>
        <translation>%1 custa em média %2.</translation>
    </message>
    <message>
        <source>Basic strategy says %1, but with the cards left your %2 was better by %3 on average.</source>
        <translation>A estratégia básica diz %1, mas com as cartas restantes sua escolha, %2, rendia a mais, em média, %3.</translation>
    </message>
    <message>
        <source>%1&apos;s last play (%2): %3</source>
        <translation>Última jogada de %1 (%2): %3</translation>
    </message>
    <message>
        <source>%1, and you chose %2.</source>
        <translation>%1, e você escolheu %2.</translation>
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
        <translation>Otávio</translation>
    </message>
    <message>
        <source>Coco</source>
        <translation>Cacá</translation>
    </message>
    <message>
        <source>Monty</source>
        <translation>Nando</translation>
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
        <translation>Dora</translation>
    </message>
</context>
<context>
    <name>ContestScores</name>
    <message>
        <source>You made no mistakes. Winning or losing was down to luck.</source>
        <translation>Nenhum erro. O que houve com as fichas dependeu das cartas.</translation>
    </message>
    <message>
        <source>Only your decisions score. Winning or losing was mostly luck.</source>
        <translation>Só as suas decisões pontuam. O que houve com as fichas dependeu sobretudo das cartas.</translation>
    </message>
    <message>
        <source>Your first try is the one that counts.</source>
        <translation>O que vale é a sua primeira tentativa.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Pontos</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>rounds without a mistake</source>
        <translation>rodadas sem erro</translation>
    </message>
    <message>
        <source>Your chips</source>
        <translation>Suas fichas</translation>
    </message>
    <message>
        <source>as you played</source>
        <translation>como você jogou</translation>
    </message>
    <message>
        <source>The coach&apos;s chips</source>
        <translation>Fichas do treinador</translation>
    </message>
    <message>
        <source>from the same cards</source>
        <translation>com as mesmas cartas</translation>
    </message>
    <message>
        <source>You Won</source>
        <translation>Você venceu</translation>
    </message>
    <message>
        <source>Place %1 of %2</source>
        <translation>%1º lugar entre %2</translation>
    </message>
    <message>
        <source>Your chips at the end: %1.</source>
        <translation>Suas fichas no final: %1.</translation>
    </message>
    <message>
        <source>You ran out of chips before the last round.</source>
        <translation>Suas fichas acabaram antes da última rodada.</translation>
    </message>
    <message>
        <source>Placing</source>
        <translation>Colocação</translation>
    </message>
    <message>
        <source>among the first %1</source>
        <translation>entre os %1 primeiros</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>Vitória</translation>
    </message>
    <message>
        <source>the most chips</source>
        <translation>ter mais fichas</translation>
    </message>
    <message>
        <source>No mistake</source>
        <translation>Sem erro</translation>
    </message>
    <message>
        <source>not counting the last round</source>
        <translation>fora a última rodada</translation>
    </message>
    <message>
        <source>%1 wins the tournament</source>
        <translation>%1 vence o torneio</translation>
    </message>
    <message>
        <source>The tournament is tied</source>
        <translation>O torneio empatou</translation>
    </message>
    <message>
        <source>The player with the most chips wins.</source>
        <translation>Vence quem tiver mais fichas.</translation>
    </message>
    <message>
        <source>%1: earned, %2</source>
        <translation>%1: conquistada, %2</translation>
    </message>
    <message>
        <source>%1: not earned, %2</source>
        <translation>%1: não conquistada, %2</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Estrelas</translation>
    </message>
    <message>
        <source>You Share First Place</source>
        <translation>Você divide o 1º lugar</translation>
    </message>
</context>
<context>
    <name>ContestWords</name>
    <message>
        <source>Copies the dealer</source>
        <translation>Imita o dealer</translation>
    </message>
    <message>
        <source>Chases losses</source>
        <translation>Persegue as perdas</translation>
    </message>
    <message>
        <source>Takes no risk</source>
        <translation>Não se arrisca</translation>
    </message>
    <message>
        <source>Bets by the standings</source>
        <translation>Aposta pelo placar</translation>
    </message>
    <message>
        <source>Bets as the leader does</source>
        <translation>Aposta como o líder</translation>
    </message>
    <message>
        <source>Plays by the book</source>
        <translation>Segue a tabela</translation>
    </message>
    <message>
        <source>You may double and split, and a blackjack pays 3 to 2.</source>
        <translation>Você pode dobrar e dividir, e o blackjack paga 3 para 2.</translation>
    </message>
    <message>
        <source>The dealer hits a soft 17, so double 11 against an ace.</source>
        <translation>O dealer pede com 17 macio, então dobre 11 contra ás.</translation>
    </message>
    <message>
        <source>You may surrender, and lose only half the bet.</source>
        <translation>Você pode desistir e perder só metade da aposta.</translation>
    </message>
    <message>
        <source>With two decks, double 9 against a 2 as well.</source>
        <translation>Com dois baralhos, dobre 9 também contra 2.</translation>
    </message>
    <message>
        <source>No hole card: never double against 10 or ace.</source>
        <translation>Sem carta oculta: nunca dobre contra 10 ou ás.</translation>
    </message>
    <message>
        <source>A blackjack pays 6 to 5, and no double follows a split.</source>
        <translation>O blackjack paga 6 para 5, e não se dobra após dividir.</translation>
    </message>
    <message>
        <source>An ace counts only 1, and you win the ties.</source>
        <translation>O ás vale só 1, e você ganha os empates.</translation>
    </message>
    <message>
        <source>Five cards that do not bust win at once.</source>
        <translation>Cinco cartas sem estourar ganham na hora.</translation>
    </message>
    <message>
        <source>There is no largest bet, so no lead is safe.</source>
        <translation>Sem aposta máxima, nenhuma liderança é segura.</translation>
    </message>
    <message>
        <source>Only hit or stand. Whoever has the white button bets first.</source>
        <translation>Só pedir ou parar. Quem tem o botão branco aposta primeiro.</translation>
    </message>
    <message>
        <source>Round %1: %2</source>
        <translation>Rodada %1: %2</translation>
    </message>
    <message>
        <source>Daily Shoe, %1</source>
        <translation>Sapato do Dia, %1</translation>
    </message>
    <message>
        <source>Rounds without a mistake: %1 of %2</source>
        <translation>Rodadas sem erro: %1 de %2</translation>
    </message>
    <message>
        <source>Bets big</source>
        <translation>Aposta alto</translation>
    </message>
    <message>
        <source>There are no tens, but your 21 always wins.</source>
        <translation>Não há cartas 10, mas seu 21 sempre ganha.</translation>
    </message>
    <message>
        <source>Take every free double. A dealer&apos;s 22 pushes.</source>
        <translation>Aceite toda dobra grátis. O 22 do dealer empata.</translation>
    </message>
    <message>
        <source>You play two hands, and may swap their second cards.</source>
        <translation>Você joga duas mãos e pode trocar as segundas cartas.</translation>
    </message>
    <message>
        <source>You see both the dealer&apos;s cards, but lose the ties.</source>
        <translation>Você vê as duas cartas do dealer, mas perde os empates.</translation>
    </message>
    <message>
        <source>No hole card: a dealer blackjack takes doubles too.</source>
        <translation>Sem carta oculta: um blackjack leva também as dobras.</translation>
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
        <translation>%1: sua parcela das rodadas, em %</translation>
    </message>
    <message>
        <source>The player&apos;s edge at each, in percent</source>
        <translation>Vantagem do jogador em cada uma, em %</translation>
    </message>
</context>
<context>
    <name>CountingOptions</name>
    <message>
        <source>--%1 takes one of %2, and not %3.</source>
        <translation>--%1 aceita um destes: %2, e não %3.</translation>
    </message>
    <message>
        <source>How finely the decks left are estimated: exact (the default), whole, half or quarter.</source>
        <translation>A precisão com que são estimados: exact (o padrão), whole, half ou quarter.</translation>
    </message>
    <message>
        <source>How the true count is rounded: floor (the default), truncate or round.</source>
        <translation>floor (o padrão), truncate ou round.</translation>
    </message>
    <message>
        <source>Add so many of the most valuable index plays, or all.</source>
        <translation>Acrescenta este número dos desvios mais valiosos, ou all para todos.</translation>
    </message>
    <message>
        <source>Infinite decks cannot be counted: no card is ever used up.</source>
        <translation>Não é possível contar baralhos infinitos: nenhuma carta se esgota.</translation>
    </message>
    <message>
        <source>hi-lo (the default), ko, hi-opt-1, hi-opt-2, omega-2, zen, halves or red-7; ten tags, for A, 2 to 9 and T; or tags with their ranks, as in &quot;2-6:+1 T,A:-1&quot;.</source>
        <translation>hi-lo (o padrão), ko, hi-opt-1, hi-opt-2, omega-2, zen, halves ou red-7; dez pesos, para A, 2 a 9 e T; ou pesos com suas cartas, como em &quot;2-6:+1 T,A:-1&quot;.</translation>
    </message>
    <message>
        <source>The running count after a shuffle, in place of the system&apos;s own.</source>
        <translation>A contagem corrente após embaralhar, no lugar da do próprio sistema.</translation>
    </message>
    <message>
        <source>Go by a true count even if the system is unbalanced.</source>
        <translation>Usa a contagem real mesmo que o sistema seja desbalanceado.</translation>
    </message>
    <message>
        <source>Keep a side count of aces, and bet as if they had the tag of a ten.</source>
        <translation>Conta os ases à parte e aposta como se tivessem o peso de um dez.</translation>
    </message>
</context>
<context>
    <name>CountingWords</name>
    <message>
        <source>Own tags</source>
        <translation>Pesos próprios</translation>
    </message>
    <message>
        <source>True count</source>
        <translation>Contagem real</translation>
    </message>
    <message>
        <source>Running count</source>
        <translation>Contagem corrente</translation>
    </message>
    <message>
        <source>%1 ÷ %2 decks is %3, so the true count is %4.</source>
        <translation>%1 ÷ %2 baralhos dá %3, então a contagem real é %4.</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <comment>a tag, and its cards</comment>
        <translation>%1 para %2</translation>
    </message>
    <message>
        <source>Against an ace</source>
        <translation>Contra ás</translation>
    </message>
    <message>
        <source>%1 from %2 up</source>
        <translation>%1 a partir de %2</translation>
    </message>
    <message>
        <source>%1 below %2</source>
        <translation>%1 abaixo de %2</translation>
    </message>
    <message>
        <source>sit out</source>
        <translation>ficar de fora</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a hand, and what to do</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <comment>a bet, and a count</comment>
        <translation>%1 a partir de %2</translation>
    </message>
    <message>
        <source>%1, flat</source>
        <translation>%1, fixa</translation>
    </message>
    <message>
        <source>%1, then %2</source>
        <translation>%1, depois %2</translation>
    </message>
    <message>
        <source>%1, if you may not split</source>
        <translation>%1, se não puder dividir</translation>
    </message>
    <message>
        <source>%1, if you may not surrender</source>
        <translation>%1, se não puder desistir</translation>
    </message>
    <message>
        <source>%1 ÷ %2 decks is %3, and with %4 for the imbalance the true count is %5.</source>
        <translation>%1 ÷ %2 baralhos dá %3 e, com %4 pelo desbalanceamento, a contagem real é %5.</translation>
    </message>
    <message>
        <source>red 7</source>
        <translation>7 vermelho</translation>
    </message>
    <message>
        <source>Start from %1.</source>
        <translation>Comece em %1.</translation>
    </message>
    <message>
        <source>Bets and plays go by the running count as it is.</source>
        <translation>As apostas e as jogadas seguem a própria contagem corrente.</translation>
    </message>
    <message>
        <source>Divide by the decks left for the true count.</source>
        <translation>Divida pelos baralhos restantes para obter a contagem real.</translation>
    </message>
    <message>
        <source>For bets, first add %1 for each ace left beyond the usual four per deck.</source>
        <translation>Para apostar, some antes %1 por ás que restar além dos quatro normais por baralho.</translation>
    </message>
    <message>
        <source>These tags count an ace as a ten, so a side count changes no bet.</source>
        <translation>Estes pesos contam o ás como um dez, então contá-lo à parte não muda nenhuma aposta.</translation>
    </message>
    <message>
        <source>%1 running %2</source>
        <translation>%1 corrente %2</translation>
    </message>
    <message>
        <source>Decks left %1</source>
        <translation>Baralhos %1</translation>
    </message>
    <message>
        <source>True count %1</source>
        <translation>Cont. real %1</translation>
    </message>
    <message>
        <source>Aces seen %1</source>
        <translation>Ases vistos %1</translation>
    </message>
    <message>
        <source>For bets %1</source>
        <translation>Para apostar %1</translation>
    </message>
    <message>
        <source>The true count is %1 ÷ decks left%2.</source>
        <comment>%2 is such as &quot; + 4&quot;, or nothing</comment>
        <translation>A contagem real é %1 ÷ baralhos restantes%2.</translation>
    </message>
    <message>
        <source>running count</source>
        <translation>contagem corrente</translation>
    </message>
    <message>
        <source>At a count of %1 your ramp sits out, and you bet %2.</source>
        <translation>Com contagem %1, sua rampa fica de fora, e você apostou %2.</translation>
    </message>
    <message>
        <source>At a count of %1 your ramp bets %2, and you bet %3.</source>
        <translation>Com contagem %1, sua rampa aposta %2, e você apostou %3.</translation>
    </message>
    <message>
        <source>Your ramp: %1</source>
        <translation>Sua rampa: %1</translation>
    </message>
</context>
<context>
    <name>Course</name>
    <message>
        <source>Choosing a Table</source>
        <translation>Escolher a mesa</translation>
    </message>
    <message>
        <source>And what an evening costs</source>
        <translation>E quanto custa uma noite</translation>
    </message>
    <message>
        <source>Before you sit down, read the sign with the smallest and largest bet. Choose a table whose smallest you can easily afford.</source>
        <translation>Antes de se sentar, leia a placa. Ela mostra a aposta mínima e a máxima, e a mínima deve ser pouco para você.</translation>
    </message>
    <message>
        <source>Then read the felt. Look for a blackjack that pays 3 to 2, and a dealer who stands on all 17s.</source>
        <translation>Depois, leia o feltro. Procure um blackjack que pague 3 para 2 e um dealer que pare em qualquer 17.</translation>
    </message>
    <message>
        <source>With basic strategy, this table keeps about 0.4% of all that you bet. Finish the hand.</source>
        <translation>Com a estratégia básica, esta mesa fica com cerca de 0,4% de tudo o que você aposta. Termine a mão.</translation>
    </message>
    <message>
        <source>This one</source>
        <translation>Esta</translation>
    </message>
    <message>
        <source>The last one</source>
        <translation>A anterior</translation>
    </message>
    <message>
        <source>A blackjack pays only 6 to 5 here, which costs you far more than one deck saves.</source>
        <translation>Aqui o blackjack paga só 6 para 5, o que custa muito mais do que se poupa com um baralho só.</translation>
    </message>
    <message>
        <source>Right: this table keeps about 1.5%, which is four times as much. Finish the hand.</source>
        <translation>Isso: esta mesa fica com cerca de 1,5%, ou seja, quatro vezes mais. Termine a mão.</translation>
    </message>
    <message>
        <source>In an evening you bet 10 on each of 200 hands, at the table that keeps 0.4%. What does that cost on average?</source>
        <translation>Em uma noite, você joga 200 mãos apostando 10 em cada uma, na mesa que fica com 0,4%. Quanto isso custa em média?</translation>
    </message>
    <message>
        <source>You bet 2,000 in all, and 1% of that is 20.</source>
        <translation>Você aposta 2.000 ao todo, e 1% disso é 20.</translation>
    </message>
    <message>
        <source>Right, but luck moves far more chips than that. One evening in three ends more than 160 up or down.</source>
        <translation>Isso, mas a sorte movimenta muito mais fichas. Uma noite em cada três termina com mais de 160 de ganho ou de perda.</translation>
    </message>
    <message>
        <source>At a Real Table</source>
        <translation>Na mesa de verdade</translation>
    </message>
    <message>
        <source>Buying in, and hand signals</source>
        <translation>Comprar fichas e fazer sinais</translation>
    </message>
    <message>
        <source>To buy chips, wait for the round to end and lay your money on the felt, outside the circle. The dealer is not allowed to take it from your hand.</source>
        <translation>Para comprar fichas, espere a rodada acabar e ponha o dinheiro no feltro, fora do círculo. O dealer não pode pegá-lo da sua mão.</translation>
    </message>
    <message>
        <source>Once the first card is out, leave your bet alone. Never touch cards that are dealt face up.</source>
        <translation>Depois que sair a primeira carta, não mexa mais na aposta. Nunca toque nas cartas que são dadas abertas.</translation>
    </message>
    <message>
        <source>The cameras cannot hear you, so each play has a signal. To hit, tap the felt behind your cards.</source>
        <translation>As câmeras não ouvem você, por isso cada jogada tem um sinal. Para pedir, bata no feltro atrás das suas cartas.</translation>
    </message>
    <message>
        <source>To stand, wave a flat hand over your cards.</source>
        <translation>Para parar, passe a mão aberta por cima das cartas.</translation>
    </message>
    <message>
        <source>To double, put a second bet beside the first, never on top of it, and hold out one finger.</source>
        <translation>Para dobrar, ponha uma segunda aposta ao lado da primeira, nunca em cima dela, e mostre um dedo.</translation>
    </message>
    <message>
        <source>To split, put down a second bet in the same way, and spread two fingers.</source>
        <translation>Para dividir, ponha uma segunda aposta do mesmo jeito e abra dois dedos.</translation>
    </message>
    <message>
        <source>To surrender, say so, and draw a line on the felt behind your bet.</source>
        <translation>Para desistir, avise em voz alta e trace uma linha no feltro, atrás da aposta.</translation>
    </message>
    <message>
        <source>Which play is this?</source>
        <translation>Que jogada é esta?</translation>
    </message>
    <message>
        <source>There is a second bet, and one finger.</source>
        <translation>Há uma segunda aposta e um dedo só.</translation>
    </message>
    <message>
        <source>Most casinos let you bring a strategy card. How others play does not change your odds, so leave them to it.</source>
        <translation>A maioria dos cassinos deixa você levar um cartão de estratégia. O jogo dos outros não muda suas chances, então deixe-os em paz.</translation>
    </message>
    <message>
        <source>Why Count?</source>
        <translation>Por que contar?</translation>
    </message>
    <message>
        <source>High cards and low cards</source>
        <translation>Cartas altas e cartas baixas</translation>
    </message>
    <message>
        <source>Cards that are dealt do not come back until the shuffle. When many 10s and aces are left in the shoe, the odds tip towards you.</source>
        <translation>As cartas que saem só voltam quando o dealer embaralha. Quando restam muitos 10 e ases no sapato, as chances pendem para você.</translation>
    </message>
    <message>
        <source>The Hi-Lo count keeps track of that. Count +1 for each 2 to 6 that you see, 0 for 7 to 9, and −1 for each 10 or ace.</source>
        <translation>A contagem Hi-Lo acompanha isso. Conte +1 para cada carta de 2 a 6 que você vir, 0 para as de 7 a 9 e −1 para cada 10 ou ás.</translation>
    </message>
    <message>
        <source>What do the face-up cards count?</source>
        <translation>Qual é a contagem das cartas abertas?</translation>
    </message>
    <message>
        <source>Each card from 2 to 6 counts +1.</source>
        <translation>Cada carta de 2 a 6 conta +1.</translation>
    </message>
    <message>
        <source>A king and a queen count −1 each, and a 9 counts 0.</source>
        <translation>O rei e a dama contam −1 cada um, e o 9 conta 0.</translation>
    </message>
    <message>
        <source>The 6 and the jack cancel out, and an 8 counts 0.</source>
        <translation>O 6 e o valete se anulam, e o 8 conta 0.</translation>
    </message>
    <message>
        <source>Right. A high card and a low card cancel out, so counters read cards in pairs.</source>
        <translation>Isso. Uma carta alta e uma baixa se anulam, por isso quem conta lê as cartas aos pares.</translation>
    </message>
    <message>
        <source>The Running Count</source>
        <translation>A contagem corrente</translation>
    </message>
    <message>
        <source>One number, from the shuffle on</source>
        <translation>Um só número, o sapato todo</translation>
    </message>
    <message>
        <source>Start from 0 at the shuffle, and add each card that you see. What do the face-up cards count?</source>
        <translation>Comece do 0 quando o dealer embaralhar e some cada carta que você vir. Qual é a contagem das cartas abertas?</translation>
    </message>
    <message>
        <source>The 10 counts −1, and the 4 and the 5 count +1 each.</source>
        <translation>O 10 conta −1, e o 4 e o 5 contam +1 cada um.</translation>
    </message>
    <message>
        <source>Right, +1. Play the hand, and watch the dealer&apos;s cards.</source>
        <translation>Isso, +1. Jogue a mão e observe as cartas do dealer.</translation>
    </message>
    <message>
        <source>Add the dealer&apos;s two new cards to your +1. What is the running count now?</source>
        <translation>Some as duas cartas novas do dealer ao seu +1. Qual é a contagem corrente agora?</translation>
    </message>
    <message>
        <source>The 6 and the king cancel out.</source>
        <translation>O 6 e o rei se anulam.</translation>
    </message>
    <message>
        <source>The count carries over to the next round. It stood at +1, so what is it now?</source>
        <translation>A contagem continua na rodada seguinte. Ela estava em +1; em quanto está agora?</translation>
    </message>
    <message>
        <source>The 3 and the 2 add +1 each, and the 7 adds nothing.</source>
        <translation>O 3 e o 2 somam +1 cada um, e o 7 não soma nada.</translation>
    </message>
    <message>
        <source>Right, +3. What is your play?</source>
        <translation>Isso, +3. Qual é a sua jogada?</translation>
    </message>
    <message>
        <source>That card makes the count +4. What is your play?</source>
        <translation>Essa carta leva a contagem a +4. Qual é a sua jogada?</translation>
    </message>
    <message>
        <source>And now?</source>
        <translation>E agora?</translation>
    </message>
    <message>
        <source>The last two cards were your 8 and the dealer&apos;s 10. What is the running count?</source>
        <translation>As duas últimas cartas foram o seu 8 e o 10 do dealer. Qual é a contagem corrente?</translation>
    </message>
    <message>
        <source>From +4, the 8 adds nothing and the 10 takes one away.</source>
        <translation>Partindo de +4, o 8 não soma nada e o 10 tira um.</translation>
    </message>
    <message>
        <source>Right. Speed comes with practice, and there is a drill for it.</source>
        <translation>Isso. A rapidez vem com o treino, e há um exercício para ela.</translation>
    </message>
    <message>
        <source>The True Count</source>
        <translation>A contagem real</translation>
    </message>
    <message>
        <source>And what counting is worth</source>
        <translation>E quanto vale contar</translation>
    </message>
    <message>
        <source>A count means more when few cards are left. The tray holds the cards that have been played, so it tells you how many remain.</source>
        <translation>A contagem pesa mais quando restam poucas cartas. A bandeja guarda as cartas já jogadas, e por ela você sabe quantas restam.</translation>
    </message>
    <message>
        <source>The true count is the running count divided by the decks left. With three decks left and a running count of +6, what is it?</source>
        <translation>A contagem real é a contagem corrente dividida pelos baralhos restantes. Se restam três baralhos e a corrente é +6, qual é a real?</translation>
    </message>
    <message>
        <source>Divide 6 by the 3 decks that are left.</source>
        <translation>Divida 6 pelos 3 baralhos que restam.</translation>
    </message>
    <message>
        <source>Right: each point of true count is worth about half a percent to you. Finish the hand.</source>
        <translation>Isso: cada ponto de contagem real vale cerca de meio por cento para você. Termine a mão.</translation>
    </message>
    <message>
        <source>Now four of the six decks are in the tray, and the running count is +8. What is the true count?</source>
        <translation>Agora quatro dos seis baralhos estão na bandeja, e a contagem corrente é +8. Qual é a contagem real?</translation>
    </message>
    <message>
        <source>Divide by the decks that are left, which are two.</source>
        <translation>Divida pelos baralhos que restam, que são dois.</translation>
    </message>
    <message>
        <source>Right. A counter bets the minimum until the true count reaches about +2, and more as it rises.</source>
        <translation>Isso. Quem conta aposta o mínimo até a contagem real chegar perto de +2, e aposta mais conforme ela sobe.</translation>
    </message>
    <message>
        <source>Even done perfectly, it gains only about 1% of what you bet, with long losing runs. Casinos may also refuse a counter&apos;s play.</source>
        <translation>Mesmo sem erros, contar rende só cerca de 1% do que você aposta, com longas fases de perdas. E os cassinos podem barrar quem conta.</translation>
    </message>
    <message>
        <source>The Test</source>
        <translation>A prova</translation>
    </message>
    <message>
        <source>Thirty hands, with no help</source>
        <translation>Trinta mãos, sem ajuda</translation>
    </message>
    <message>
        <source>What is your play?</source>
        <translation>Qual é a sua jogada?</translation>
    </message>
    <message>
        <source>The Aim</source>
        <translation>O objetivo</translation>
    </message>
    <message>
        <source>What cards count, and who wins</source>
        <translation>O valor das cartas e quem ganha</translation>
    </message>
    <message>
        <source>These two cards are your hand. The aim is to get a higher total than the dealer without going over 21.</source>
        <translation>Estas duas cartas são a sua mão. O objetivo é fazer um total maior que o do dealer sem passar de 21.</translation>
    </message>
    <message>
        <source>Cards from 2 to 10 count their number, and a jack, queen or king counts 10. So your king and nine make 19.</source>
        <translation>As cartas de 2 a 10 valem o próprio número, e o valete, a dama e o rei valem 10. Assim, o seu rei e o seu nove somam 19.</translation>
    </message>
    <message>
        <source>The dealer shows one card. The other, the hole card, stays face down until you have played.</source>
        <translation>O dealer mostra uma carta. A outra, a carta oculta, fica virada para baixo até você terminar de jogar.</translation>
    </message>
    <message>
        <source>Nineteen is close to 21, so keep it as it is. Press Stand.</source>
        <translation>Dezenove está perto de 21, então fique como está. Pressione Parar.</translation>
    </message>
    <message>
        <source>The dealer turns over a 10, and has 17. Your 19 is higher, so your bet of 10 wins 10.</source>
        <translation>O dealer vira um 10 e fica com 17. O seu 19 é maior, então a sua aposta de 10 ganha 10.</translation>
    </message>
    <message>
        <source>Here is a new hand. What is its total?</source>
        <translation>Aqui está uma nova mão. Qual é o total dela?</translation>
    </message>
    <message>
        <source>A queen counts 10, and so does a jack.</source>
        <translation>A dama vale 10, e o valete também.</translation>
    </message>
    <message>
        <source>Right, it is 20. Stand on it.</source>
        <translation>Isso, é 20. Pare com ele.</translation>
    </message>
    <message>
        <source>This time you have 18. Stand again.</source>
        <translation>Desta vez você tem 18. Pare de novo.</translation>
    </message>
    <message>
        <source>The dealer has 18 too. A tie is called a push, and you keep your bet.</source>
        <translation>O dealer também tem 18. Isso é um empate, e você fica com a sua aposta.</translation>
    </message>
    <message>
        <source>Hit and Stand</source>
        <translation>Pedir e parar</translation>
    </message>
    <message>
        <source>Taking cards, and going bust</source>
        <translation>Pedir cartas e estourar</translation>
    </message>
    <message>
        <source>Seven is far from 21. Press Hit to take another card.</source>
        <translation>Sete está longe de 21. Pressione Pedir para receber outra carta.</translation>
    </message>
    <message>
        <source>You may hit as often as you like. No card can take 9 over 21, so hit again.</source>
        <translation>Você pode pedir quantas vezes quiser. Nenhuma carta faz 9 passar de 21, então peça de novo.</translation>
    </message>
    <message>
        <source>Now you have 19. What is your play?</source>
        <translation>Agora você tem 19. Qual é a sua jogada?</translation>
    </message>
    <message>
        <source>You win. With 11 or less, always take another card.</source>
        <translation>Você ganhou. Com 11 ou menos, peça sempre outra carta.</translation>
    </message>
    <message>
        <source>You have 16, and the dealer&apos;s 10 will usually make more. Take the risk, and hit.</source>
        <translation>Você tem 16, e o 10 do dealer costuma chegar a mais que isso. Corra o risco e peça.</translation>
    </message>
    <message>
        <source>Over 21 is a bust, which loses at once. Even the right play often loses.</source>
        <translation>Passar de 21 é estourar, e quem estoura perde na hora. Até a jogada certa perde muitas vezes.</translation>
    </message>
    <message>
        <source>With 17 or more, most cards would bust you. What is your play?</source>
        <translation>Com 17 ou mais, a maioria das cartas faria você estourar. Qual é a sua jogada?</translation>
    </message>
    <message>
        <source>The dealer can bust too, and then you win with any total.</source>
        <translation>O dealer também pode estourar, e aí você ganha com qualquer total.</translation>
    </message>
    <message>
        <source>Aces</source>
        <translation>Ases</translation>
    </message>
    <message>
        <source>Eleven or one, as it suits you</source>
        <translation>Onze ou um, como for melhor</translation>
    </message>
    <message>
        <source>An ace counts 11, or 1 if 11 would bust you. While it counts 11 the hand is called soft, so this is a soft 16.</source>
        <translation>O ás vale 11, ou 1 se com 11 você estourar. Enquanto ele vale 11, a mão é chamada de macia; esta é um 16 macio.</translation>
    </message>
    <message>
        <source>No single card can bust a soft hand. Hit.</source>
        <translation>Nenhuma carta sozinha estoura uma mão macia. Peça.</translation>
    </message>
    <message>
        <source>That makes 20. What is your play?</source>
        <translation>Com essa, dá 20. Qual é a sua jogada?</translation>
    </message>
    <message>
        <source>You never have to choose what an ace counts. It is always whichever is better for you.</source>
        <translation>Você nunca precisa escolher quanto vale o ás. Ele sempre vale o que for melhor para você.</translation>
    </message>
    <message>
        <source>What is the best total of this hand?</source>
        <translation>Qual é o melhor total desta mão?</translation>
    </message>
    <message>
        <source>The ace counts 11 unless that would bust you.</source>
        <translation>O ás vale 11, a menos que isso faça você estourar.</translation>
    </message>
    <message>
        <source>Right, a soft 19. That is high enough to stand on.</source>
        <translation>Isso, um 19 macio. É alto o bastante para parar.</translation>
    </message>
    <message>
        <source>The Dealer&apos;s Rule</source>
        <translation>A regra do dealer</translation>
    </message>
    <message>
        <source>Draw to 16, stand on 17</source>
        <translation>Pede até 16, para em 17</translation>
    </message>
    <message>
        <source>The dealer has no choices, and the rule is printed on the felt. The dealer must draw with 16 or less, and stand with 17 or more.</source>
        <translation>O dealer não tem escolha, e a regra está escrita no feltro. Ele precisa pedir com 16 ou menos e parar com 17 ou mais.</translation>
    </message>
    <message>
        <source>Stand on your 18, and watch the dealer&apos;s cards.</source>
        <translation>Pare com o seu 18 e observe as cartas do dealer.</translation>
    </message>
    <message>
        <source>The dealer had to draw at 12 and again at 15, and bust.</source>
        <translation>O dealer teve de pedir com 12 e de novo com 15, e estourou.</translation>
    </message>
    <message>
        <source>Suppose that the hole card is a 10, so that the dealer has 17 against your 20. What does the dealer do?</source>
        <translation>Suponha que a carta oculta seja um 10, e que o dealer tenha 17 contra o seu 20. O que ele faz?</translation>
    </message>
    <message>
        <source>Takes a card</source>
        <translation>Pede uma carta</translation>
    </message>
    <message>
        <source>Stands, and loses</source>
        <translation>Para e perde</translation>
    </message>
    <message>
        <source>The dealer stands on 17, whatever you hold.</source>
        <translation>O dealer para com 17, seja qual for a sua mão.</translation>
    </message>
    <message>
        <source>Right. Stand, and see.</source>
        <translation>Isso. Pare e veja.</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>Blackjack</translation>
    </message>
    <message>
        <source>The best hand, and what it pays</source>
        <translation>A melhor mão e quanto ela paga</translation>
    </message>
    <message>
        <source>An ace with a card that counts 10, as your first two cards, is a blackjack. It pays 3 to 2, so your bet of 10 wins 15.</source>
        <translation>Se as suas duas primeiras cartas são um ás e uma que vale 10, você tem um blackjack. Ele paga 3 para 2, então a aposta de 10 ganha 15.</translation>
    </message>
    <message>
        <source>What would a blackjack win on a bet of 20?</source>
        <translation>Quanto um blackjack ganharia com uma aposta de 20?</translation>
    </message>
    <message>
        <source>At 3 to 2, you win your bet and half as much again.</source>
        <translation>Com 3 para 2, você ganha o valor da aposta e mais a metade.</translation>
    </message>
    <message>
        <source>Right, but this other table pays only 6 to 5. The same hand on the same bet of 10 wins just 12, so avoid such tables.</source>
        <translation>Isso, mas esta outra mesa paga só 6 para 5. A mesma mão, com a mesma aposta de 10, ganha apenas 12; evite mesas assim.</translation>
    </message>
    <message>
        <source>With a 10 or an ace up, the dealer first peeks at the hole card. A dealer&apos;s blackjack ends the round at once.</source>
        <translation>Quando mostra um 10 ou um ás, o dealer primeiro espia a carta oculta. Se ele tiver blackjack, a rodada acaba na hora.</translation>
    </message>
    <message>
        <source>Now you have 12, which is too low against a 7. What is your play?</source>
        <translation>Agora você tem 12, que é pouco contra um 7. Qual é a sua jogada?</translation>
    </message>
    <message>
        <source>That makes 21, but with three cards it is no blackjack. It wins only 10.</source>
        <translation>Deu 21, mas com três cartas não é blackjack. Essa mão ganha só 10.</translation>
    </message>
    <message>
        <source>Stiff Hands</source>
        <translation>Mãos difíceis</translation>
    </message>
    <message>
        <source>Twelve to 16, the hardest to play</source>
        <translation>De 12 a 16, as piores de jogar</translation>
    </message>
    <message>
        <source>A hard 12 to 16 is called a stiff hand: it is too low to win, and easy to bust. The dealer&apos;s card decides how to play it.</source>
        <translation>Uma mão dura de 12 a 16 é difícil: é baixa demais para ganhar e estoura fácil. A carta do dealer decide como jogá-la.</translation>
    </message>
    <message>
        <source>With a weak card, 2 to 6, the dealer busts about four times in ten. Stand, and leave the risk to the dealer.</source>
        <translation>Com uma carta fraca, de 2 a 6, o dealer estoura cerca de quatro vezes em dez. Pare e deixe o risco para ele.</translation>
    </message>
    <message>
        <source>So 14 can win. Stand on 13 to 16 against 2 to 6.</source>
        <translation>Viu? Até 14 pode ganhar. Pare com 13 a 16 contra 2 a 6.</translation>
    </message>
    <message>
        <source>With a strong card, 7 to ace, the dealer mostly reaches 17 or more. Against those, hit until you have 17.</source>
        <translation>Com uma carta forte, de 7 a ás, o dealer costuma chegar a 17 ou mais. Contra elas, peça até ter 17.</translation>
    </message>
    <message>
        <source>Here is 13 against a 3. What is your play?</source>
        <translation>Agora é 13 contra um 3. Qual é a sua jogada?</translation>
    </message>
    <message>
        <source>You lost, yet the play was right. Judge a play by the odds, and never by one result.</source>
        <translation>Você perdeu, mas a jogada estava certa. Julgue uma jogada pelas probabilidades, nunca por um só resultado.</translation>
    </message>
    <message>
        <source>Here is 15 against an 8. What is your play?</source>
        <translation>Agora é 15 contra um 8. Qual é a sua jogada?</translation>
    </message>
    <message>
        <source>Twelve is the exception, since only a 10 can bust it. Stand on 12 against 4, 5 or 6, and hit it against all the rest.</source>
        <translation>O 12 é a exceção, pois só estoura com um 10. Pare com 12 contra 4, 5 ou 6 e peça contra todas as outras cartas.</translation>
    </message>
    <message>
        <source>Here is 12 against a 5. What is your play?</source>
        <translation>Agora é 12 contra um 5. Qual é a sua jogada?</translation>
    </message>
    <message>
        <source>Those few rules cover most of the hands that you will ever be dealt.</source>
        <translation>Essas poucas regras cobrem a maioria das mãos que você vai receber.</translation>
    </message>
    <message>
        <source>Doubling</source>
        <translation>Dobrar</translation>
    </message>
    <message>
        <source>Twice the bet, for one card</source>
        <translation>Aposta em dobro, uma carta só</translation>
    </message>
    <message>
        <source>When your first two cards are promising, you may double your bet. You then get exactly one more card.</source>
        <translation>Quando as suas duas primeiras cartas são promissoras, você pode dobrar a aposta. Aí você recebe só mais uma carta.</translation>
    </message>
    <message>
        <source>Double 11 against 2 to 10. Press Double.</source>
        <translation>Dobre com 11 contra 2 a 10. Pressione Dobrar.</translation>
    </message>
    <message>
        <source>Your 20 wins on both bets, so you gain 20.</source>
        <translation>O seu 20 vence nas duas apostas, então você ganha 20.</translation>
    </message>
    <message>
        <source>Double 10 against 2 to 9. What is your play?</source>
        <translation>Dobre com 10 contra 2 a 9. Qual é a sua jogada?</translation>
    </message>
    <message>
        <source>You have 10 again, but look at the dealer&apos;s card. What is your play?</source>
        <translation>Você tem 10 de novo, mas olhe a carta do dealer. Qual é a sua jogada?</translation>
    </message>
    <message>
        <source>Double 9 only against 3 to 6. What is your play?</source>
        <translation>Dobre com 9 só contra 3 a 6. Qual é a sua jogada?</translation>
    </message>
    <message>
        <source>Double 11 against 2 to 10; double 10 against 2 to 9; and double 9 against 3 to 6. With 8 or less, just hit.</source>
        <translation>Dobre com 11 contra 2 a 10, com 10 contra 2 a 9 e com 9 contra 3 a 6. Com 8 ou menos, apenas peça.</translation>
    </message>
    <message>
        <source>Splitting</source>
        <translation>Dividir</translation>
    </message>
    <message>
        <source>One pair, two hands</source>
        <translation>Um par, duas mãos</translation>
    </message>
    <message>
        <source>A pair can be split into two hands, each with its own bet. Always split 8s, since 16 is the worst total.</source>
        <translation>Um par pode ser dividido em duas mãos, cada uma com a sua aposta. Divida sempre os oitos, pois 16 é o pior total.</translation>
    </message>
    <message>
        <source>Each 8 gets a second card, and you play the hands in turn. The first has 18.</source>
        <translation>Cada 8 recebe uma segunda carta, e você joga uma mão de cada vez. A primeira tem 18.</translation>
    </message>
    <message>
        <source>Now play the second hand.</source>
        <translation>Agora jogue a segunda mão.</translation>
    </message>
    <message>
        <source>One bad hand became two good ones, and both won.</source>
        <translation>Uma mão ruim virou duas boas, e as duas ganharam.</translation>
    </message>
    <message>
        <source>Always split aces too. Each of them gets only one more card.</source>
        <translation>Divida sempre os ases também. Cada um deles recebe só mais uma carta.</translation>
    </message>
    <message>
        <source>Never split 10s, since 20 is good as it is, nor 5s, which play as a 10. What is your play?</source>
        <translation>Nunca divida um par de 10, pois 20 já é bom, nem um par de 5, que se joga como 10. Qual é a sua jogada?</translation>
    </message>
    <message>
        <source>Split 2s, 3s, 6s, 7s and 9s against a weak card, 2 to 6. What is your play?</source>
        <translation>Divida os pares de 2, 3, 6, 7 e 9 contra uma carta fraca, de 2 a 6. Qual é a sua jogada?</translation>
    </message>
    <message>
        <source>Play the first hand.</source>
        <translation>Jogue a primeira mão.</translation>
    </message>
    <message>
        <source>Against a 10, a small pair is not worth a second bet. Play it by its total.</source>
        <translation>Contra um 10, um par baixo não vale uma segunda aposta. Jogue-o pelo total.</translation>
    </message>
    <message>
        <source>Soft Hands</source>
        <translation>Mãos macias</translation>
    </message>
    <message>
        <source>When an ace counts 11</source>
        <translation>Quando o ás vale 11</translation>
    </message>
    <message>
        <source>Never stand on a soft 17 or less, since one more card cannot bust you. What is your play?</source>
        <translation>Nunca pare com uma mão macia de 17 ou menos, pois mais uma carta não a estoura. Qual é a sua jogada?</translation>
    </message>
    <message>
        <source>Stand on a soft 19 or more. You have a soft 20.</source>
        <translation>Pare com uma mão macia de 19 ou mais. Você tem um 20 macio.</translation>
    </message>
    <message>
        <source>Against a 5 or a 6, the dealer&apos;s weakest cards, double a soft 13 to 18. What is your play?</source>
        <translation>Contra 5 ou 6, as cartas mais fracas do dealer, dobre as mãos macias de 13 a 18. Qual é a sua jogada?</translation>
    </message>
    <message>
        <source>Soft 18 has a rule of its own. Double it against 3 to 6, stand against 2, 7 or 8, and hit against 9, 10 or ace.</source>
        <translation>O 18 macio tem uma regra própria. Dobre contra 3 a 6, pare contra 2, 7 ou 8 e peça contra 9, 10 ou ás.</translation>
    </message>
    <message>
        <source>The dealer shows an 8. What is your play?</source>
        <translation>O dealer mostra um 8. Qual é a sua jogada?</translation>
    </message>
    <message>
        <source>Here is a soft 18 again. What is your play?</source>
        <translation>Aqui está outro 18 macio. Qual é a sua jogada?</translation>
    </message>
    <message>
        <source>Standing on 18 would have lost to 19. An ace gives you a second chance, so use it.</source>
        <translation>Parando com 18, você teria perdido para o 19. O ás dá uma segunda chance, então aproveite.</translation>
    </message>
    <message>
        <source>Insurance, Surrender</source>
        <translation>Seguro, desistência</translation>
    </message>
    <message>
        <source>One to refuse, and one to use</source>
        <translation>Um se recusa, a outra se usa</translation>
    </message>
    <message>
        <source>With an ace up, the dealer offers insurance. It is a side bet that the hole card counts 10, and it pays 2 to 1.</source>
        <translation>Quando mostra um ás, o dealer oferece o seguro. Nessa aposta paralela, que paga 2 para 1, você ganha se a carta oculta valer 10.</translation>
    </message>
    <message>
        <source>Fewer than one card in three counts 10, so that bet loses in the long run. Always refuse it.</source>
        <translation>Menos de uma carta em três vale 10, então essa aposta perde no longo prazo. Recuse sempre.</translation>
    </message>
    <message>
        <source>The dealer has no blackjack, so the hand goes on. What is your play?</source>
        <translation>O dealer não tem blackjack, então a mão continua. Qual é a sua jogada?</translation>
    </message>
    <message>
        <source>You won the whole 15, where even money would have paid 10.</source>
        <translation>Você ganhou os 15 inteiros, e o pagamento 1:1 teria dado só 10.</translation>
    </message>
    <message>
        <source>You have 16 again, but against a 7. What is your play?</source>
        <translation>Você tem 16 de novo, mas contra um 7. Qual é a sua jogada?</translation>
    </message>
    <message>
        <source>This table has only one deck, which helps you a little, but read its felt. Which of the two is better for you?</source>
        <translation>Esta mesa tem um baralho só, o que ajuda um pouco, mas leia o feltro. Qual das duas é melhor para você?</translation>
    </message>
    <message>
        <source>No pattern of bets can beat the house&apos;s edge. Decide what you can lose before you sit down, and stop there at the latest.</source>
        <translation>Nenhum esquema de apostas vence a vantagem da casa. Antes de se sentar, decida quanto pode perder e nunca passe disso.</translation>
    </message>
    <message>
        <source>And what do these count?</source>
        <translation>E qual é a contagem destas?</translation>
    </message>
    <message>
        <source>Another card would most likely take you over 21.</source>
        <translation>Outra carta muito provavelmente faria você passar de 21.</translation>
    </message>
    <message>
        <source>Your 20 beats the dealer&apos;s 18, so you win again. All the chips in this game are play money.</source>
        <translation>O seu 20 vence o 18 do dealer, e você ganha de novo. Todas as fichas deste jogo são fictícias.</translation>
    </message>
    <message>
        <source>Your ace now counts 1, and a hand with no ace that counts 11 is called hard. A hard 16 is too low against a 9, so hit again.</source>
        <translation>Agora o seu ás vale 1, e a mão sem um ás valendo 11 é chamada de dura. Um 16 duro é pouco contra um 9, então peça de novo.</translation>
    </message>
    <message>
        <source>Your soft 19 beats the dealer&apos;s 17.</source>
        <translation>O seu 19 macio vence o 17 do dealer.</translation>
    </message>
    <message>
        <source>The house, as the casino is called, still wins in the long run, because you play first. If you bust you lose, even when the dealer would have bust too.</source>
        <translation>A casa, como se chama o cassino, ainda ganha no longo prazo, porque você joga primeiro. Se estourar, você perde, mesmo que o dealer também fosse estourar.</translation>
    </message>
    <message>
        <source>At your own table, click chips to set the bet, and then press Deal. Hint gives you the best play whenever you ask.</source>
        <translation>Na sua mesa, clique nas fichas para apostar e depois pressione Distribuir. O botão Dica mostra a melhor jogada quando você quiser.</translation>
    </message>
    <message>
        <source>One low card, and both bets are lost. A right double often loses, but it gains on average.</source>
        <translation>Veio uma carta baixa, e as duas apostas se foram. Uma dobra correta perde muitas vezes, mas ganha na média.</translation>
    </message>
    <message>
        <source>Always split aces and 8s, and never 5s or 10s. The pocket card at the end of the course has the finer points, such as 4s.</source>
        <translation>Divida sempre os pares de ás e de 8, e nunca os de 5 ou de 10. O cartão de bolso, no fim do curso, traz os detalhes, como o par de 4.</translation>
    </message>
    <message>
        <source>With a blackjack of your own you are offered even money, a sure 10, since a dealer&apos;s blackjack would tie yours. It is insurance by another name.</source>
        <translation>Se você tem blackjack, o dealer oferece o pagamento 1:1, ou 10 garantidos, já que um blackjack dele empataria com o seu. É o seguro com outro nome.</translation>
    </message>
    <message>
        <source>Some tables let you surrender: you give the hand up, and lose only half the bet. Surrender 16 (but not two 8s) against 9, 10 or ace, and 15 against 10.</source>
        <translation>Algumas mesas deixam desistir: você abandona a mão e perde só metade da aposta. Desista com 16 (menos com par de 8) contra 9, 10 ou ás, e com 15 contra 10.</translation>
    </message>
    <message>
        <source>You now know most of basic strategy, and the pocket card has the rest. It makes the house&apos;s long-run gain, its edge, small but never zero.</source>
        <translation>Você já sabe quase toda a estratégia básica, e o resto está no cartão de bolso. Com ela, a vantagem da casa, seu ganho no longo prazo, fica pequena, mas nunca zera.</translation>
    </message>
    <message>
        <source>No tens, and bonuses for 21</source>
        <translation>Sem o 10, com bônus para 21</translation>
    </message>
    <message>
        <source>A Spanish deck keeps its jacks, queens and kings, but has no tens. That costs you, and the other rules give most of it back.</source>
        <translation>O baralho desta mesa tem valetes, damas e reis, mas não tem o 10. Isso prejudica você, e as outras regras compensam quase tudo.</translation>
    </message>
    <message>
        <source>With fewer tens the dealer busts less often, so you hit more. Hit this 12, even against a 6.</source>
        <translation>Com menos cartas de dez, o dealer estoura menos, então você pede mais. Peça com este 12, mesmo contra um 6.</translation>
    </message>
    <message>
        <source>Your 21 always wins, whatever the dealer holds.</source>
        <translation>O seu 21 sempre ganha, seja qual for a mão do dealer.</translation>
    </message>
    <message>
        <source>6-7-8 and 7-7-7 pay a bonus, and so does 21 with five cards or more. Hit, and go for the 8.</source>
        <translation>O 6-7-8 e o 7-7-7 pagam bônus, assim como o 21 com cinco cartas ou mais. Peça e tente o 8.</translation>
    </message>
    <message>
        <source>In one suit that pays 2 to 1. A doubled hand gets no bonus.</source>
        <translation>Em um só naipe, isso paga 2 para 1. Uma mão dobrada não recebe bônus.</translation>
    </message>
    <message>
        <source>Here you may double on any number of cards. Double this 11.</source>
        <translation>Aqui você pode dobrar com qualquer número de cartas. Dobre este 11.</translation>
    </message>
    <message>
        <source>That left you a poor 14 against a 9. Rescue it, which gives up the hand and saves half its chips.</source>
        <translation>Você ficou com um 14 fraco contra um 9. Resgate-o: você abandona a mão e salva metade das fichas.</translation>
    </message>
    <message>
        <source>This game has a chart of its own, with pages for longer hands and bonus hands. Open it at the Spanish table.</source>
        <translation>Este jogo tem a sua própria tabela, com páginas para mãos maiores e mãos de bônus. Abra-a na mesa Espanhola.</translation>
    </message>
    <message>
        <source>Free bets, and the dealer&apos;s 22</source>
        <translation>Apostas grátis e o 22 do dealer</translation>
    </message>
    <message>
        <source>Here the house pays for a double on two cards of hard 9 to 11. It costs you nothing, so take it.</source>
        <translation>Aqui a casa paga a dobra com duas cartas que somem de 9 a 11, em mão dura. Não custa nada, então aceite.</translation>
    </message>
    <message>
        <source>The gold token was paid as if it were your own chips. Had you lost, you would have lost only your bet.</source>
        <translation>A ficha dourada foi paga como se fosse sua. Se tivesse perdido, você perderia só a sua aposta.</translation>
    </message>
    <message>
        <source>A split is free too, for any pair but tens. Split these aces.</source>
        <translation>Dividir também é grátis, com qualquer par menos o de 10. Divida estes ases.</translation>
    </message>
    <message>
        <source>Here is the catch. When the dealer busts with exactly 22, your hands only push.</source>
        <translation>É isto que paga tudo. Quando o dealer estoura com exatamente 22, as suas mãos apenas empatam.</translation>
    </message>
    <message>
        <source>Take every free double, and every free split but that of two 5s. Even so, this table keeps about 1% of your bets.</source>
        <translation>Aceite toda dobra grátis e toda divisão grátis, menos a do par de 5. Mesmo assim, esta mesa fica com cerca de 1% das suas apostas.</translation>
    </message>
    <message>
        <source>Two hands that can trade a card</source>
        <translation>Duas mãos que trocam uma carta</translation>
    </message>
    <message>
        <source>You play two hands, each for your bet. These are 16 and 15, which are both poor.</source>
        <translation>Você joga duas mãos, cada uma com o valor da sua aposta. Estas têm 16 e 15, e as duas são ruins.</translation>
    </message>
    <message>
        <source>You may exchange their second cards. What would the hands be then?</source>
        <translation>Você pode trocar as segundas cartas entre elas. Como ficariam as mãos?</translation>
    </message>
    <message>
        <source>20 and 11</source>
        <translation>20 e 11</translation>
    </message>
    <message>
        <source>15 and 16</source>
        <translation>15 e 16</translation>
    </message>
    <message>
        <source>The queen would join the king, and the 6 would join the 5.</source>
        <translation>A dama se juntaria ao rei, e o 6 se juntaria ao 5.</translation>
    </message>
    <message>
        <source>Right, and both of those are good. Swap them.</source>
        <translation>Isso, e as duas são boas. Faça a troca.</translation>
    </message>
    <message>
        <source>Now play each hand by itself. The first is 20.</source>
        <translation>Agora jogue cada mão separadamente. A primeira tem 20.</translation>
    </message>
    <message>
        <source>The second is 11, against a 7.</source>
        <translation>A segunda tem 11, contra um 7.</translation>
    </message>
    <message>
        <source>The price is that a blackjack pays only 1 to 1, and a dealer&apos;s 22 pushes.</source>
        <translation>O preço é que o blackjack paga só 1 para 1, e o 22 do dealer empata.</translation>
    </message>
    <message>
        <source>For a close choice, the chart gives each hand a number. Add up the two hands each way, and take the higher sum.</source>
        <translation>Para os casos duvidosos, a tabela dá um número a cada mão. Some as duas mãos de cada jeito e fique com a soma maior.</translation>
    </message>
    <message>
        <source>Both the dealer&apos;s cards face up</source>
        <translation>As duas cartas do dealer abertas</translation>
    </message>
    <message>
        <source>Here you see both of the dealer&apos;s cards. They make 19, and the dealer will stand.</source>
        <translation>Aqui você vê as duas cartas do dealer. Elas somam 19, e ele vai parar.</translation>
    </message>
    <message>
        <source>Your 18 would surely lose, so hit it.</source>
        <translation>O seu 18 perderia com certeza, então peça.</translation>
    </message>
    <message>
        <source>20 beats 19. With 19 you would have hit again, because the dealer wins ties.</source>
        <translation>O 20 vence o 19. Com 19 você teria pedido de novo, porque o dealer ganha os empates.</translation>
    </message>
    <message>
        <source>A dealer with 16 must draw, and mostly busts. That is worth splitting even two tens.</source>
        <translation>Com 16, o dealer precisa pedir e costuma estourar. Por isso vale dividir até um par de 10.</translation>
    </message>
    <message>
        <source>Stand on the first hand.</source>
        <translation>Pare na primeira mão.</translation>
    </message>
    <message>
        <source>Stand on the second too.</source>
        <translation>Pare também na segunda.</translation>
    </message>
    <message>
        <source>You pay for seeing both cards: ties lose, and a blackjack pays only 1 to 1. The chart here goes by the dealer&apos;s total.</source>
        <translation>Os empates perdidos e o blackjack que paga só 1 para 1 tiram tudo o que você ganha por ver as cartas. Aqui a tabela segue o total do dealer.</translation>
    </message>
    <message>
        <source>No hole card, and side bets</source>
        <translation>Sem carta oculta, com paralelas</translation>
    </message>
    <message>
        <source>In Britain the dealer takes a second card only after you have played. So nobody knows yet whether this is a blackjack.</source>
        <translation>No Reino Unido, o dealer só tira a segunda carta depois que você joga. Por isso, ninguém sabe ainda se ele terá blackjack.</translation>
    </message>
    <message>
        <source>A blackjack would take a doubled bet too. So against a 10 or an ace, only hit your 11.</source>
        <translation>Um blackjack levaria também a aposta dobrada. Então, contra 10 ou ás, apenas peça com o seu 11.</translation>
    </message>
    <message>
        <source>Now you have 20.</source>
        <translation>Agora você tem 20.</translation>
    </message>
    <message>
        <source>The small circles are side bets, which win or lose by themselves. This time 5 was put on a pair, and two red queens pay 12 to 1.</source>
        <translation>Os círculos pequenos são apostas paralelas, que ganham ou perdem sozinhas. Desta vez foram 5 no par, e duas damas vermelhas pagam 12 para 1.</translation>
    </message>
    <message>
        <source>The hand is played as usual.</source>
        <translation>A mão é jogada como sempre.</translation>
    </message>
    <message>
        <source>The game here keeps about 0.5% of your bets. How much does the bet on a pair keep?</source>
        <translation>Aqui o jogo fica com cerca de 0,5% das suas apostas. Com quanto fica a aposta no par?</translation>
    </message>
    <message>
        <source>Less than that</source>
        <translation>Menos que isso</translation>
    </message>
    <message>
        <source>About as much</source>
        <translation>Quase o mesmo</translation>
    </message>
    <message>
        <source>Ten times as much</source>
        <translation>Dez vezes mais</translation>
    </message>
    <message>
        <source>It loses twelve times in thirteen, and its wins fall well short of that.</source>
        <translation>Ela perde doze vezes em treze, e os prêmios ficam longe de compensar isso.</translation>
    </message>
    <message>
        <source>Right: it keeps about 6%. Side Bets, under the table, shows what each one costs.</source>
        <translation>Isso: ela fica com cerca de 6%. O botão Paralelas, abaixo da mesa, mostra quanto custa cada uma.</translation>
    </message>
</context>
<context>
    <name>Display</name>
    <message>
        <source>There is no display to open the table on. To play in this terminal, run &quot;holecard-cli play&quot;.</source>
        <translation>Não há uma tela em que abrir a mesa. Para jogar neste terminal, execute &quot;holecard-cli play&quot;.</translation>
    </message>
    <message>
        <source>Qt reported: %1</source>
        <translation>O Qt informou: %1</translation>
    </message>
</context>
<context>
    <name>Doors</name>
    <message>
        <source>Play with Friends</source>
        <translation>Jogar com amigos</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Treinar</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Histórico</translation>
    </message>
    <message>
        <source>House Rules</source>
        <translation>Regras da casa</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Como jogar</translation>
    </message>
    <message>
        <source>Tic-Tac-Toe</source>
        <translation>Jogo da velha</translation>
    </message>
    <message>
        <source>A break between shoes</source>
        <translation>Uma pausa entre sapatos</translation>
    </message>
    <message>
        <source>Strategy Chart</source>
        <translation>Tabela de estratégia</translation>
    </message>
    <message>
        <source>Every best play, to read or print</source>
        <translation>As jogadas, para ler ou imprimir</translation>
    </message>
    <message>
        <source>My Progress</source>
        <translation>Meu progresso</translation>
    </message>
    <message>
        <source>How each drill has gone</source>
        <translation>Como foi cada exercício</translation>
    </message>
    <message>
        <source>Simulator</source>
        <translation>Simulador</translation>
    </message>
    <message>
        <source>What a way of playing earns</source>
        <translation>Quanto rende um modo de jogar</translation>
    </message>
    <message>
        <source>Counting System</source>
        <translation>Sistema de contagem</translation>
    </message>
    <message>
        <source>The tag of each card</source>
        <translation>O peso de cada carta</translation>
    </message>
    <message>
        <source>My Index Plays</source>
        <translation>Meus desvios</translation>
    </message>
    <message>
        <source>Where the count changes a play</source>
        <translation>Onde a contagem muda a jogada</translation>
    </message>
    <message>
        <source>My Bet Ramp</source>
        <translation>Minha rampa</translation>
    </message>
    <message>
        <source>What to bet at each count</source>
        <translation>A aposta para cada contagem</translation>
    </message>
    <message>
        <source>Every round, and your luck</source>
        <translation>Cada rodada e a sua sorte</translation>
    </message>
    <message>
        <source>Any casino&apos;s table, or yours</source>
        <translation>A mesa de um cassino ou a sua</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>The basics in half an hour</source>
        <translation>Do zero, em meia hora</translation>
    </message>
    <message>
        <source>Daily Shoe</source>
        <translation>Sapato do Dia</translation>
    </message>
    <message>
        <source>Tour</source>
        <translation>Circuito</translation>
    </message>
    <message>
        <source>My Page</source>
        <translation>Minha página</translation>
    </message>
    <message>
        <source>Mastery, records and badges</source>
        <translation>Domínio, recordes e medalhas</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Configurações</translation>
    </message>
    <message>
        <source>A tournament in every room</source>
        <translation>Um torneio em cada sala</translation>
    </message>
    <message>
        <source>Casino Practice</source>
        <translation>Prática de cassino</translation>
    </message>
    <message>
        <source>Count at a dealer&apos;s pace</source>
        <translation>Conte no ritmo do dealer</translation>
    </message>
    <message>
        <source>Practice Reports</source>
        <translation>Relatórios</translation>
    </message>
    <message>
        <source>Each error, and its cost</source>
        <translation>Cada erro e o seu custo</translation>
    </message>
    <message>
        <source>My Pocket Card</source>
        <translation>Meu cartão</translation>
    </message>
    <message>
        <source>Your chart and ramp, to print</source>
        <translation>Tudo junto, para imprimir</translation>
    </message>
    <message>
        <source>Up to seven at one table</source>
        <translation>Até sete em uma mesa</translation>
    </message>
    <message>
        <source>Drills and card counting</source>
        <translation>Exercícios e contagem</translation>
    </message>
    <message>
        <source>The same cards for all</source>
        <translation>Cartas iguais para todos</translation>
    </message>
</context>
<context>
    <name>EdgeCommand</name>
    <message>
        <source>Off a fresh shoe, the best play loses %1 of every 100 that is bet.</source>
        <translation>Com um sapato novo, o melhor jogo perde %1 a cada 100 apostados.</translation>
    </message>
    <message>
        <source>Off a fresh shoe, the best play wins %1 on every 100 that is bet.</source>
        <translation>Com um sapato novo, o melhor jogo ganha %1 a cada 100 apostados.</translation>
    </message>
    <message>
        <source>Works out the house edge of a table.</source>
        <translation>Calcula a vantagem da casa em uma mesa.</translation>
    </message>
    <message>
        <source>Side bet %1</source>
        <translation>Aposta paralela %1</translation>
    </message>
</context>
<context>
    <name>Ending</name>
    <message>
        <source>The match is a draw</source>
        <translation>A partida empatou</translation>
    </message>
    <message>
        <source>The dealer wins the match</source>
        <translation>O dealer vence a partida</translation>
    </message>
    <message>
        <source>the dealer</source>
        <translation>o dealer</translation>
    </message>
    <message>
        <source>You win the match</source>
        <translation>Você vence a partida</translation>
    </message>
    <message>
        <source>%1 wins the match</source>
        <translation>%1 vence a partida</translation>
    </message>
    <message>
        <source>The players ended the match.</source>
        <translation>Os jogadores encerraram a partida.</translation>
    </message>
    <message>
        <source>The bank is broken: the dealer has no chips left.</source>
        <translation>A banca quebrou: o dealer ficou sem fichas.</translation>
    </message>
    <message>
        <source>You are out of chips.</source>
        <translation>Suas fichas acabaram.</translation>
    </message>
    <message>
        <source>You cannot pay the minimum bet of %1.</source>
        <translation>Você não pode pagar a aposta mínima de %1.</translation>
    </message>
    <message>
        <source>%1 is out of chips.</source>
        <translation>%1 ficou sem fichas.</translation>
    </message>
    <message>
        <source>%1 cannot pay the minimum bet of %2.</source>
        <translation>%1 não pode pagar a aposta mínima de %2.</translation>
    </message>
    <message>
        <source>Nobody can pay the minimum bet of %1.</source>
        <translation>Ninguém pode pagar a aposta mínima de %1.</translation>
    </message>
    <message>
        <source>Only the computers can pay the minimum bet of %1.</source>
        <translation>Só os computadores podem pagar a aposta mínima de %1.</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Fim de jogo</translation>
    </message>
    <message>
        <source>A tie for first place</source>
        <translation>Empate no primeiro lugar</translation>
    </message>
    <message>
        <source>%1 and %2 share the win.</source>
        <translation>%1 e %2 dividem a vitória.</translation>
    </message>
    <message>
        <source>That was the last round.</source>
        <translation>Essa foi a última rodada.</translation>
    </message>
</context>
<context>
    <name>FeltWords</name>
    <message>
        <source>CLOSEST TO 21 WINS</source>
        <translation>MAIS PERTO DE 21 GANHA</translation>
    </message>
    <message>
        <source>BLACKJACK PAYS %1</source>
        <translation>BLACKJACK PAGA %1</translation>
    </message>
    <message>
        <source>BLACKJACK BEATS 21</source>
        <translation>BLACKJACK VENCE 21</translation>
    </message>
    <message>
        <source>INSURANCE PAYS 2 TO 1</source>
        <translation>SEGURO PAGA 2 PARA 1</translation>
    </message>
    <message>
        <source>ACES COUNT 1</source>
        <translation>ÁS VALE 1</translation>
    </message>
    <message>
        <source>PLAYERS WIN TIES</source>
        <translation>EMPATE É DO JOGADOR</translation>
    </message>
    <message>
        <source>DEALER WINS TIES</source>
        <translation>EMPATE É DO DEALER</translation>
    </message>
    <message numerus="yes">
        <source>%n CARDS WIN</source>
        <translation>
            <numerusform>%n CARTA GANHA</numerusform>
            <numerusform>%n CARTAS GANHAM</numerusform>
        </translation>
    </message>
    <message>
        <source>EARLY SURRENDER</source>
        <translation>DESISTÊNCIA PRÉVIA</translation>
    </message>
    <message>
        <source>LATE SURRENDER</source>
        <translation>DESISTÊNCIA TARDIA</translation>
    </message>
    <message>
        <source>NO HOLE CARD</source>
        <translation>SEM CARTA OCULTA</translation>
    </message>
    <message>
        <source>DOUBLE ON %1 TO %2</source>
        <translation>DOBRA COM %1 A %2</translation>
    </message>
    <message>
        <source>BREAK THE BANK TO WIN</source>
        <translation>VENÇA QUEBRANDO A BANCA</translation>
    </message>
    <message>
        <source>EQUAL TOTALS PUSH</source>
        <translation>TOTAL IGUAL EMPATA</translation>
    </message>
    <message>
        <source>Dealer must draw to 16 and hit soft 17</source>
        <translation>O dealer pede até 16 e com 17 macio</translation>
    </message>
    <message>
        <source>Dealer must draw to 16 and stand on all 17s</source>
        <translation>O dealer pede até 16 e para em qualquer 17</translation>
    </message>
    <message>
        <source>No bets</source>
        <translation>Sem apostas</translation>
    </message>
    <message>
        <source>%1 and up</source>
        <comment>the limits of a bet</comment>
        <translation>%1 ou mais</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <comment>the limits of a bet</comment>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>NO TENS</source>
        <translation>SEM O 10</translation>
    </message>
    <message>
        <source>21 ALWAYS WINS</source>
        <translation>21 SEMPRE GANHA</translation>
    </message>
    <message>
        <source>BONUSES FOR 21</source>
        <translation>BÔNUS PARA 21</translation>
    </message>
    <message>
        <source>FREE DOUBLES AND SPLITS</source>
        <translation>DOBRA E DIVISÃO GRÁTIS</translation>
    </message>
    <message>
        <source>SWAP THE SECOND CARDS</source>
        <translation>TROQUE A SEGUNDA CARTA</translation>
    </message>
    <message>
        <source>DEALER&apos;S 22 PUSHES</source>
        <translation>22 DO DEALER EMPATA</translation>
    </message>
    <message>
        <source>BLACKJACK ALWAYS WINS</source>
        <translation>BLACKJACK SEMPRE GANHA</translation>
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
        <translation>%1, %2: %3</translation>
    </message>
    <message>
        <source>%1: missed %L2 of %L3</source>
        <translation>%1: %L2 de %L3 com erro</translation>
    </message>
    <message>
        <source>None has been missed.</source>
        <translation>Não houve nenhum erro.</translation>
    </message>
    <message>
        <source>%1 %2: %3 of the rounds, with an edge of %4%</source>
        <comment>&quot;True count&quot;, and its value</comment>
        <translation>%1 %2: %3 das rodadas, com vantagem de %4%</translation>
    </message>
</context>
<context>
    <name>FileSwap</name>
    <message>
        <source>its files cannot be renamed</source>
        <translation>não é possível renomear seus arquivos</translation>
    </message>
</context>
<context>
    <name>Folder</name>
    <message>
        <source>the folder cannot be made</source>
        <translation>não é possível criar a pasta</translation>
    </message>
    <message>
        <source>the disk is full or read-only</source>
        <translation>o disco está cheio ou é somente leitura</translation>
    </message>
    <message>
        <source>its files cannot be renamed</source>
        <translation>não é possível renomear seus arquivos</translation>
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
        <translation>--seat %1 não tem saldo. Informe NOME:SALDO, como Jogador:1000. Um nome sozinho deve repetir o do lugar anterior, e dá mais um lugar a esse jogador.</translation>
    </message>
    <message>
        <source>--computer %1 names nobody at the table. Seat them with --seat NAME:BANKROLL.</source>
        <translation>--computer %1 não indica ninguém da mesa. Dê-lhe um lugar com --seat NOME:SALDO.</translation>
    </message>
    <message>
        <source>To give a player another seat, repeat the name straight after it, with no bankroll.</source>
        <translation>Para dar mais um lugar a um jogador, repita o nome logo em seguida, sem saldo.</translation>
    </message>
    <message>
        <source>Change one rule, as in decks=2. Repeatable. &quot;holecard-cli rules&quot; lists the keys.</source>
        <translation>Muda uma regra, como em decks=2. Pode ser repetida. &quot;holecard-cli rules&quot; lista as chaves.</translation>
    </message>
    <message>
        <source>--set %1 has no value. Give KEY=VALUE, such as decks=2.</source>
        <translation>--set %1 não tem valor. Informe CHAVE=VALOR, como decks=2.</translation>
    </message>
    <message>
        <source>The folder of the saved game.</source>
        <translation>A pasta do jogo salvo.</translation>
    </message>
    <message>
        <source>--data-dir must name a folder, and %1 is not one.</source>
        <translation>--data-dir deve indicar uma pasta, e %1 não é uma.</translation>
    </message>
    <message>
        <source>Seat a player; up to seven times. The last name again, with no bankroll, gives that player another seat. The default is one seat with 1000.</source>
        <translation>Põe um jogador na mesa; até sete vezes. Repetir o último nome, sem saldo, dá mais um lugar a esse jogador. O padrão é um lugar com 1000.</translation>
    </message>
    <message>
        <source>Let the computer play basic strategy for the --seat of this name. Repeatable.</source>
        <translation>O computador joga a estratégia básica no --seat com este nome. Pode ser repetida.</translation>
    </message>
    <message>
        <source>The same text always gives the same shoes. Makes it a practice game.</source>
        <translation>O mesmo texto sempre gera os mesmos sapatos. O jogo passa a ser de treino.</translation>
    </message>
    <message>
        <source>Deal these cards first, as in &quot;5 4 A Td&quot;. Makes it a practice game.</source>
        <translation>Distribui primeiro estas cartas, como em &quot;5 4 A Td&quot;. O jogo passa a ser de treino.</translation>
    </message>
    <message>
        <source>The table: a rule file, shorthand such as &quot;6D H17 DAS LS 6:5&quot;, or one of %1. The first is the default.</source>
        <translation>A mesa: um arquivo de regras, uma notação como &quot;6D H17 DAS LS 6:5&quot; ou uma destas: %1. A primeira é o padrão.</translation>
    </message>
    <message>
        <source>%1=%2 has no effect with the other rules of this table.</source>
        <translation>%1=%2 não tem efeito com as outras regras desta mesa.</translation>
    </message>
    <message>
        <source>The dealer peeks, so surrender=early plays as late. To surrender before the peek, set early-any or early-ten.</source>
        <translation>O dealer espia, então surrender=early funciona como late. Para desistir antes de ele espiar, use early-any ou early-ten.</translation>
    </message>
</context>
<context>
    <name>HandText</name>
    <message>
        <source>%1 names no one hand at this table. A total is hard 4 to 20, or soft 12 to 20 where an ace may count 11. For any other hand, give its cards.</source>
        <translation>%1 não indica uma mão única nesta mesa. Um total é duro (hard) de 4 a 20, ou macio (soft) de 12 a 20 onde o ás pode valer 11. Para outra mão, informe as cartas.</translation>
    </message>
    <message>
        <source>%1 is taken as the cards %2 %3. Other cards with that total have slightly other odds.</source>
        <translation>%1 é entendido como as cartas %2 %3. Outras cartas com esse total têm chances um pouco diferentes.</translation>
    </message>
    <message>
        <source>In %1, the X could be a ten or mean &quot;times&quot;. Give each card, with T for a ten.</source>
        <translation>Em %1, o X pode ser um dez ou significar &quot;vezes&quot;. Informe cada carta, com T para o dez.</translation>
    </message>
    <message>
        <source>%1 is taken as two cards, the second a spade. For several of one rank, give each card.</source>
        <translation>%1 é entendido como duas cartas, a segunda de espadas. Para várias do mesmo valor, informe cada carta.</translation>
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
        <translation>de fora</translation>
    </message>
    <message>
        <source>bet %1</source>
        <translation>aposta %1</translation>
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
        <translation>grátis %1</translation>
    </message>
    <message>
        <source>Side bets: %1</source>
        <translation>Apostas paralelas: %1</translation>
    </message>
</context>
<context>
    <name>HelpPages</name>
    <message>
        <source>Version %1</source>
        <translation>Versão %1</translation>
    </message>
    <message>
        <source>A blackjack table for your desktop. It uses play money only, and no network.</source>
        <translation>Uma mesa de blackjack para o seu computador. Usa apenas dinheiro fictício e não acessa a rede.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. Built with Qt %1.</source>
        <translation>Software livre sob a licença MIT. Feito com Qt %1.</translation>
    </message>
</context>
<context>
    <name>HistoryCommand</name>
    <message>
        <source>Round %L1</source>
        <translation>Rodada %L1</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Treino</translation>
    </message>
    <message>
        <source>Lists every settled round, oldest first. The default folder is the window&apos;s.</source>
        <translation>Lista todas as rodadas encerradas, a partir da mais antiga. A pasta padrão é a da janela.</translation>
    </message>
    <message>
        <source>One line of JSON for each round.</source>
        <translation>Uma linha de JSON por rodada.</translation>
    </message>
    <message>
        <source>One row for each hand, for a spreadsheet.</source>
        <translation>Uma linha por mão, para planilhas.</translation>
    </message>
    <message>
        <source>Give --json or --csv, not both.</source>
        <translation>Informe --json ou --csv, não os dois.</translation>
    </message>
    <message>
        <source>There is no saved game in %1.</source>
        <translation>Não há jogo salvo em %1.</translation>
    </message>
</context>
<context>
    <name>HowToPlay</name>
    <message>
        <source>The idea</source>
        <translation>A ideia</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Get closer to 21 than the dealer does. Go over 21 and you bust: you lose, even if the dealer busts too.</source>
        <translation>Chegue mais perto de 21 que o dealer. Se passar de 21, você estoura e perde, mesmo que o dealer também estoure.</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartas</translation>
    </message>
    <message>
        <source>Number cards count their number. Jacks, queens and kings count 10.</source>
        <translation>As cartas numéricas valem o próprio número. Valetes, damas e reis valem 10.</translation>
    </message>
    <message>
        <source>An ace counts 11, or 1 if 11 would bust. While it counts 11 the hand is soft, and shows both totals: 7 / 17.</source>
        <translation>O ás vale 11, ou 1 se com 11 a mão estourar. Enquanto ele vale 11, a mão é macia e mostra os dois totais: 7 / 17.</translation>
    </message>
    <message>
        <source>An ace always counts 1, for the dealer too.</source>
        <translation>O ás sempre vale 1, inclusive para o dealer.</translation>
    </message>
    <message>
        <source>Bets</source>
        <translation>Apostas</translation>
    </message>
    <message>
        <source>Bet from %L1 to %L2 before the deal. The chips are play money.</source>
        <translation>Aposte de %L1 a %L2 antes de receber as cartas. As fichas são fictícias.</translation>
    </message>
    <message>
        <source>Double your bet, take exactly one more card, and stop.</source>
        <translation>Dobre a aposta, receba só mais uma carta e pare.</translation>
    </message>
    <message>
        <source>Take exactly one more card, and stop.</source>
        <translation>Receba só mais uma carta e pare.</translation>
    </message>
    <message>
        <source>Only on two cards that make a hard %1 to %2.</source>
        <translation>Só com duas cartas que formem uma mão dura de %1 a %2.</translation>
    </message>
    <message>
        <source>On any first two cards.</source>
        <translation>Com quaisquer duas primeiras cartas.</translation>
    </message>
    <message>
        <source>Also after a split.</source>
        <translation>Também depois de dividir.</translation>
    </message>
    <message>
        <source>Not after a split.</source>
        <translation>Não depois de dividir.</translation>
    </message>
    <message>
        <source>Play two cards of equal value as two hands.</source>
        <translation>Jogue duas cartas de mesmo valor como duas mãos.</translation>
    </message>
    <message>
        <source>The new hand needs a bet as large as the first.</source>
        <translation>A nova mão exige uma aposta igual à primeira.</translation>
    </message>
    <message numerus="yes">
        <source>You may split again, up to %n hands.</source>
        <translation>
            <numerusform>Você pode dividir de novo, até %n mão.</numerusform>
            <numerusform>Você pode dividir de novo, até %n mãos.</numerusform>
        </translation>
    </message>
    <message>
        <source>You may split only once.</source>
        <translation>Você só pode dividir uma vez.</translation>
    </message>
    <message>
        <source>Split aces play on like other hands.</source>
        <translation>Ases divididos são jogados como as outras mãos.</translation>
    </message>
    <message>
        <source>Split aces get one card each.</source>
        <translation>Ases divididos recebem uma carta cada.</translation>
    </message>
    <message>
        <source>Aces may be split again.</source>
        <translation>Os ases podem ser divididos de novo.</translation>
    </message>
    <message>
        <source>Aces cannot be split again.</source>
        <translation>Os ases não podem ser divididos de novo.</translation>
    </message>
    <message>
        <source>21 after a split is not a blackjack.</source>
        <translation>Um 21 depois de dividir não é blackjack.</translation>
    </message>
    <message>
        <source>Give up your first two cards, and get half your bet back.</source>
        <translation>Abandone as duas primeiras cartas e recupere metade da aposta.</translation>
    </message>
    <message>
        <source>Give up your first two cards.</source>
        <translation>Abandone as duas primeiras cartas.</translation>
    </message>
    <message>
        <source>That holds even if the dealer turns out to have a blackjack.</source>
        <translation>Isso vale mesmo que o dealer revele um blackjack.</translation>
    </message>
    <message>
        <source>If the dealer turns out to have a blackjack, you still lose it all.</source>
        <translation>Se o dealer revelar um blackjack, você perde tudo mesmo assim.</translation>
    </message>
    <message>
        <source>When the dealer shows an ace, you may stake half your bet on a dealer blackjack. It pays 2 to 1.</source>
        <translation>Quando o dealer mostra um ás, você pode arriscar metade do valor da aposta em um blackjack dele. O seguro paga 2 para 1.</translation>
    </message>
    <message>
        <source>If you hold a blackjack, you are offered even money instead: a sure win of 1 to 1.</source>
        <translation>Se você tiver blackjack, a oferta é o pagamento 1:1, um ganho garantido igual à aposta.</translation>
    </message>
    <message>
        <source>Your moves</source>
        <translation>Suas jogadas</translation>
    </message>
    <message>
        <source>Take another card. At 21 the hand stops by itself.</source>
        <translation>Receba mais uma carta. Em 21, a mão para sozinha.</translation>
    </message>
    <message>
        <source>Keep the cards that you have.</source>
        <translation>Fique com as cartas que você tem.</translation>
    </message>
    <message>
        <source>There is none: the dealer&apos;s second card comes after you have played.</source>
        <translation>Não há: a segunda carta do dealer vem depois que você joga.</translation>
    </message>
    <message>
        <source>The dealer&apos;s second card lies face down until you have played.</source>
        <translation>A segunda carta do dealer fica virada para baixo até você terminar de jogar.</translation>
    </message>
    <message>
        <source>With an ace or a ten showing, the dealer peeks at it, and a blackjack ends the round at once.</source>
        <translation>Quando mostra um ás ou um dez, o dealer a espia, e um blackjack encerra a rodada na hora.</translation>
    </message>
    <message>
        <source>A dealer blackjack takes your doubles and splits too.</source>
        <translation>Um blackjack do dealer leva também as suas dobras e divisões.</translation>
    </message>
    <message>
        <source>The decks are infinite: every card is always as likely as any other.</source>
        <translation>Os baralhos são infinitos: todas as cartas têm sempre a mesma chance.</translation>
    </message>
    <message>
        <source>There is one deck.</source>
        <translation>Há um baralho.</translation>
    </message>
    <message numerus="yes">
        <source>There are %n decks.</source>
        <translation>
            <numerusform>Há %n baralho.</numerusform>
            <numerusform>Há %n baralhos.</numerusform>
        </translation>
    </message>
    <message>
        <source>The cards are shuffled before every round.</source>
        <translation>As cartas são embaralhadas antes de cada rodada.</translation>
    </message>
    <message>
        <source>Once %1% of the cards are dealt, the cut card comes out, and they are shuffled when that round ends.</source>
        <translation>Depois de distribuídas %1% das cartas, sai a carta de corte, e elas são embaralhadas ao fim dessa rodada.</translation>
    </message>
    <message>
        <source>The dealer has no choice: hit up to 16 and on a soft 17, then stand.</source>
        <translation>O dealer não tem escolha: pede até 16 e com 17 macio, e depois para.</translation>
    </message>
    <message>
        <source>The dealer has no choice: hit up to 16, and stand on every 17.</source>
        <translation>O dealer não tem escolha: pede até 16 e para em qualquer 17.</translation>
    </message>
    <message>
        <source>The dealer</source>
        <translation>O dealer</translation>
    </message>
    <message>
        <source>Hole card</source>
        <translation>Carta oculta</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Compra</translation>
    </message>
    <message>
        <source>The shoe</source>
        <translation>O sapato</translation>
    </message>
    <message>
        <source>Equal totals go to you.</source>
        <translation>Com totais iguais, você ganha.</translation>
    </message>
    <message>
        <source>Equal totals go to the dealer.</source>
        <translation>Com totais iguais, o dealer ganha.</translation>
    </message>
    <message>
        <source>Equal totals are a push: nobody wins or loses.</source>
        <translation>Totais iguais empatam: ninguém ganha nem perde.</translation>
    </message>
    <message>
        <source>Not at this table: an ace with a ten is a hand like any other.</source>
        <translation>Não nesta mesa: um ás com um dez é uma mão como outra qualquer.</translation>
    </message>
    <message>
        <source>An ace and a card worth 10, as your first two cards. It beats any other 21, and pushes with the dealer&apos;s blackjack.</source>
        <translation>Um ás e uma carta que vale 10, como suas duas primeiras cartas. Vence qualquer outro 21 e empata com o blackjack do dealer.</translation>
    </message>
    <message>
        <source>It pays %1.</source>
        <translation>Paga %1.</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>Como ganhar</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Vitória</translation>
    </message>
    <message>
        <source>You win with the higher total, or if the dealer busts.</source>
        <translation>Você ganha com o total maior ou se o dealer estourar.</translation>
    </message>
    <message>
        <source>It pays 1 to 1.</source>
        <translation>Paga 1 para 1.</translation>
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
            <numerusform>%n carta sem estourar ganha, seja qual for o total.</numerusform>
            <numerusform>%n cartas sem estourar ganham, seja qual for o total.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only a dealer blackjack beats them.</source>
        <translation>Só um blackjack do dealer as vence.</translation>
    </message>
    <message>
        <source>The match</source>
        <translation>A partida</translation>
    </message>
    <message>
        <source>The dealer&apos;s bank starts with the players&apos; average bankroll. The match ends when the bank is empty, or when a player cannot pay the minimum bet.</source>
        <translation>A banca do dealer começa com o saldo médio dos jogadores. A partida acaba quando a banca fica vazia ou quando um jogador não pode pagar a aposta mínima.</translation>
    </message>
    <message>
        <source>The tens are taken out, which leaves 48 cards in a deck.</source>
        <translation>As cartas 10 são retiradas, e cada baralho fica com 48.</translation>
    </message>
    <message>
        <source>Here you may also double after you have hit.</source>
        <translation>Aqui você também pode dobrar depois de pedir.</translation>
    </message>
    <message>
        <source>You may then double the whole stake once more.</source>
        <translation>Depois, pode dobrar toda a aposta mais uma vez.</translation>
    </message>
    <message>
        <source>You may then double the whole stake twice more.</source>
        <translation>Depois, pode dobrar toda a aposta mais duas vezes.</translation>
    </message>
    <message>
        <source>On two cards of hard 9 to 11 it is free: the house puts up the extra bet.</source>
        <translation>Com duas cartas em mão dura de 9 a 11, é grátis: a casa põe a aposta extra.</translation>
    </message>
    <message>
        <source>For any pair but tens the house puts up that bet. A free bet wins as chips do, and costs nothing if it loses.</source>
        <translation>Com qualquer par, menos o de 10, a casa põe essa aposta. A aposta grátis ganha como as fichas e não custa nada se perder.</translation>
    </message>
    <message>
        <source>You may rescue a doubled hand: give it up, and get half of its chips back.</source>
        <translation>Você pode resgatar uma mão dobrada: abandona a mão e recupera metade das fichas dela.</translation>
    </message>
    <message>
        <source>If the dealer is going to peek, you are asked first, and only then.</source>
        <translation>Se o dealer for espiar, você é consultado antes, e só nesse momento.</translation>
    </message>
    <message>
        <source>Not against an ace.</source>
        <translation>Não contra ás.</translation>
    </message>
    <message>
        <source>Against any card.</source>
        <translation>Contra qualquer carta.</translation>
    </message>
    <message>
        <source>You are dealt two hands, each for your bet. Before you play them you may exchange their second cards. A 21 made this way is not a blackjack.</source>
        <translation>Você recebe duas mãos, cada uma com o valor da sua aposta. Antes de jogá-las, pode trocar as segundas cartas entre elas. Um 21 feito assim não é blackjack.</translation>
    </message>
    <message>
        <source>There is none: both of the dealer&apos;s cards are dealt face up.</source>
        <translation>Não há: as duas cartas do dealer são dadas abertas.</translation>
    </message>
    <message>
        <source>A dealer blackjack ends the round at once.</source>
        <translation>Um blackjack do dealer encerra a rodada na hora.</translation>
    </message>
    <message>
        <source>A dealer blackjack takes only your opening bet.</source>
        <translation>Um blackjack do dealer leva só a sua aposta inicial.</translation>
    </message>
    <message>
        <source>Cards burned unseen after each shuffle: %1.</source>
        <translation>Cartas queimadas sem serem vistas, após embaralhar: %1.</translation>
    </message>
    <message>
        <source>An ace and a card worth 10, as your first two cards. It always wins, even against the dealer&apos;s blackjack.</source>
        <translation>Um ás e uma carta que vale 10, como suas duas primeiras cartas. Sempre ganha, mesmo contra o blackjack do dealer.</translation>
    </message>
    <message>
        <source>Your 21 wins, whatever the dealer holds.</source>
        <translation>O seu 21 ganha, seja qual for a mão do dealer.</translation>
    </message>
    <message>
        <source>Bonuses</source>
        <translation>Bônus</translation>
    </message>
    <message>
        <source>A winning 21 that was not doubled pays 3 to 2 with five cards, 2 to 1 with six and 3 to 1 with more. 6-7-8 and 7-7-7 pay 3 to 2, or 2 to 1 in one suit, or 3 to 1 in spades.</source>
        <translation>Um 21 vencedor e não dobrado paga 3 para 2 com cinco cartas, 2 para 1 com seis e 3 para 1 com mais. O 6-7-8 e o 7-7-7 pagam 3 para 2, ou 2 para 1 em um só naipe, ou 3 para 1 em espadas.</translation>
    </message>
    <message>
        <source>If the dealer busts with exactly 22, the hands that are waiting push.</source>
        <translation>Se o dealer estourar com exatamente 22, as mãos que estão esperando empatam.</translation>
    </message>
    <message>
        <source>Side bets</source>
        <translation>Paralelas</translation>
    </message>
    <message>
        <source>You may stake up to %L1 on each, beside your bet. Each wins or loses by itself, and as a rule costs far more than the game does.</source>
        <translation>Você pode pôr até %L1 em cada uma, além da sua aposta. Cada uma ganha ou perde sozinha e, em geral, custa muito mais que o jogo.</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>Opens a blackjack table, where you left off unless an option asks for a new game.</source>
        <translation>Abre uma mesa de blackjack no ponto em que você parou, a menos que uma opção peça um novo jogo.</translation>
    </message>
    <message>
        <source>The table cannot open</source>
        <translation>Não foi possível abrir a mesa</translation>
    </message>
</context>
<context>
    <name>MatchStory</name>
    <message>
        <source>The dealer</source>
        <translation>O dealer</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;Speed</source>
        <translation>&amp;Velocidade</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Sai&amp;r</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Jogo</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>&amp;Mesa</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>T&amp;reinador</translation>
    </message>
    <message>
        <source>T&amp;rain</source>
        <translation>&amp;Treino</translation>
    </message>
    <message>
        <source>H&amp;istory</source>
        <translation>&amp;Histórico</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aj&amp;uda</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Tela cheia</translation>
    </message>
    <message>
        <source>At the Table</source>
        <translation>Na mesa</translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>Player %1</source>
        <translation>Jogador %1</translation>
    </message>
</context>
<context>
    <name>NextSteps</name>
    <message>
        <source>Most of your recent mistakes were with hard hands.</source>
        <translation>A maioria dos seus erros recentes foi com mãos duras.</translation>
    </message>
    <message>
        <source>Most of your recent mistakes were with soft hands.</source>
        <translation>A maioria dos seus erros recentes foi com mãos macias.</translation>
    </message>
    <message>
        <source>Most of your recent mistakes were with pairs.</source>
        <translation>A maioria dos seus erros recentes foi com pares.</translation>
    </message>
    <message>
        <source>The course teaches the whole game in about half an hour.</source>
        <translation>O curso ensina o jogo inteiro em cerca de meia hora.</translation>
    </message>
    <message>
        <source>Go on with the course, where you left it.</source>
        <translation>Continue o curso de onde você parou.</translation>
    </message>
    <message>
        <source>Try your play on twenty rounds at today&apos;s table.</source>
        <translation>Teste o seu jogo em vinte rodadas na mesa de hoje.</translation>
    </message>
    <message>
        <source>Each stop of the Tour has a new rule to master.</source>
        <translation>Cada etapa do Circuito traz uma nova regra a dominar.</translation>
    </message>
    <message>
        <source>You know the chart at every table. Counting is what comes next.</source>
        <translation>Você sabe a tabela de todas as mesas. Agora vem a contagem.</translation>
    </message>
</context>
<context>
    <name>NumberOptions</name>
    <message>
        <source>--%1 takes a whole number from %L2 to %L3, and not %4.</source>
        <translation>--%1 aceita um número inteiro de %L2 a %L3, e não %4.</translation>
    </message>
    <message>
        <source>--%1 takes a share above 0 and up to 1, as in 0.05, 5% or 1/20, and not %2.</source>
        <translation>--%1 aceita uma fração acima de 0 e até 1, como 0.05, 5% ou 1/20, e não %2.</translation>
    </message>
</context>
<context>
    <name>NumberText</name>
    <message>
        <source>%1 could mean %2 or %3. Write it in one of those ways.</source>
        <translation>%1 pode significar %2 ou %3. Escreva de uma dessas formas.</translation>
    </message>
    <message>
        <source>%1 It is read as %2.</source>
        <translation>%1 Foi lido como %2.</translation>
    </message>
    <message>
        <source>%1 could be the part that is dealt or the part that is cut off. Write %2 or %3.</source>
        <translation>%1 pode ser a parte distribuída ou a parte cortada. Escreva %2 ou %3.</translation>
    </message>
</context>
<context>
    <name>OddsCommand</name>
    <message>
        <source>--%1 is needed, as in: holecard-cli odds --hand &quot;T 6&quot; --up T</source>
        <translation>--%1 é obrigatório, como em: holecard-cli odds --hand &quot;T 6&quot; --up T</translation>
    </message>
    <message>
        <source>--unseen takes ten counts, for A, 2 to 9 and T, and %1 has %2.</source>
        <translation>--unseen aceita dez quantidades, para A, 2 a 9 e T, e %1 tem %2.</translation>
    </message>
    <message>
        <source>--unseen: %1 is not a count of cards.</source>
        <translation>--unseen: %1 não é uma quantidade de cartas.</translation>
    </message>
    <message>
        <source>--up takes one card, such as T.</source>
        <translation>--up aceita uma carta, como T.</translation>
    </message>
    <message>
        <source>The card %1 is named more often than the shoe holds it.</source>
        <translation>A carta %1 aparece mais vezes do que existe no sapato.</translation>
    </message>
    <message>
        <source>Unseen cards: %1</source>
        <translation>Cartas não vistas: %1</translation>
    </message>
    <message>
        <source>Blackjack against %1</source>
        <translation>Blackjack contra %1</translation>
    </message>
    <message>
        <source>Average gain, for a bet of 1</source>
        <translation>Ganho médio, para uma aposta de 1</translation>
    </message>
    <message>
        <source>best</source>
        <translation>melhor</translation>
    </message>
    <message>
        <source>The dealer&apos;s hand, after a peek found no blackjack</source>
        <translation>A mão do dealer, depois de espiar e não ter blackjack</translation>
    </message>
    <message>
        <source>The dealer&apos;s hand</source>
        <translation>A mão do dealer</translation>
    </message>
    <message>
        <source>Works out what each action is worth, and how the dealer will end.</source>
        <translation>Calcula quanto vale cada ação e como o dealer vai terminar.</translation>
    </message>
    <message>
        <source>How many of A, 2 to 9 and T are unseen, the hole card among them. The default is a full shoe less the cards named.</source>
        <translation>Quantas cartas A, 2 a 9 e T não foram vistas, incluindo a oculta. O padrão é um sapato cheio, menos as cartas informadas.</translation>
    </message>
    <message>
        <source>Give the up card in --hand or in --up, but not in both.</source>
        <translation>Informe a carta aberta em --hand ou em --up, mas não nos dois.</translation>
    </message>
    <message>
        <source>The player&apos;s cards, as in &quot;T 6&quot;, or a hand such as &quot;soft 18&quot;.</source>
        <translation>As cartas do jogador, como &quot;T 6&quot;, ou uma mão como &quot;soft 18&quot;.</translation>
    </message>
    <message>
        <source>At this table --up takes both the dealer&apos;s cards, such as &quot;T 6&quot;.</source>
        <translation>Nesta mesa, --up recebe as duas cartas do dealer, como &quot;T 6&quot;.</translation>
    </message>
    <message>
        <source>Average gain before the peek, for a bet of 1</source>
        <translation>Ganho médio antes de o dealer espiar, para uma aposta de 1</translation>
    </message>
    <message>
        <source>The dealer&apos;s up card, or both cards where they are face up.</source>
        <translation>A carta aberta do dealer, ou as duas, onde ambas ficam abertas.</translation>
    </message>
    <message>
        <source>Average gain after the peek, for a bet of 1</source>
        <translation>Ganho médio depois de o dealer espiar, para uma aposta de 1</translation>
    </message>
</context>
<context>
    <name>OddsWords</name>
    <message>
        <source>The hand, the up card and the unseen cards hold %1 of %2, but with decks=%3 there are only %4.</source>
        <translation>A mão, a carta aberta e as cartas não vistas somam %1 de %2, mas com decks=%3 só há %4.</translation>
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
        <translation>Estouro</translation>
    </message>
    <message>
        <source>A hand has two cards or more, as in --hand &quot;T 6&quot;.</source>
        <translation>Uma mão tem duas cartas ou mais, como em --hand &quot;T 6&quot;.</translation>
    </message>
    <message>
        <source>The hand is bust, with %1.</source>
        <translation>A mão estourou, com %1.</translation>
    </message>
    <message>
        <source>The hand would have stopped as a Charlie at %1 cards.</source>
        <translation>A mão teria parado como Charlie com %1 cartas.</translation>
    </message>
    <message>
        <source>The count of unseen %1 is negative.</source>
        <translation>A quantidade de cartas %1 não vistas é negativa.</translation>
    </message>
    <message>
        <source>Infinite decks never change, so --unseen cannot be given for them.</source>
        <translation>Baralhos infinitos nunca mudam, então não aceitam --unseen.</translation>
    </message>
    <message>
        <source>There are too few unseen cards. They must be enough for one to the player, and for the dealer to reach 17 after it.</source>
        <translation>Há poucas cartas não vistas. Elas devem bastar para dar uma ao jogador e para o dealer chegar a 17 depois.</translation>
    </message>
    <message>
        <source>Every unseen card gives the dealer a blackjack, so the peek would have ended the round.</source>
        <translation>Toda carta não vista dá blackjack ao dealer, então a rodada teria acabado quando ele espiou.</translation>
    </message>
    <message>
        <source>The dealer shows a blackjack, which ends the round at once.</source>
        <translation>O dealer mostra um blackjack, que encerra a rodada na hora.</translation>
    </message>
</context>
<context>
    <name>OutlookWords</name>
    <message>
        <source>only if profitable</source>
        <translation>só se ganhar</translation>
    </message>
    <message>
        <source>It takes more rounds to tell whether this wins or loses.</source>
        <translation>São necessárias mais rodadas para saber se isto ganha ou perde.</translation>
    </message>
    <message>
        <source>The count&apos;s edge is too small here for this bet spread or this bankroll.</source>
        <translation>Aqui a contagem dá pouca vantagem para um spread ou um capital tão pequeno.</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rodadas</translation>
    </message>
    <message>
        <source>Average bet</source>
        <translation>Aposta média</translation>
    </message>
    <message>
        <source>Gain in a round</source>
        <translation>Ganho por rodada</translation>
    </message>
    <message>
        <source>Gain in 100 rounds</source>
        <translation>Ganho em 100 rodadas</translation>
    </message>
    <message>
        <source>Gain in an hour (%1 rounds)</source>
        <translation>Ganho por hora (%1 rodadas)</translation>
    </message>
    <message>
        <source>Standard deviation of a round</source>
        <translation>Desvio padrão por rodada</translation>
    </message>
    <message>
        <source>N0 (rounds to the long run)</source>
        <translation>N0 (rodadas até o longo prazo)</translation>
    </message>
    <message>
        <source>SCORE</source>
        <translation>SCORE</translation>
    </message>
    <message>
        <source>Bankroll for a %1 risk of ruin</source>
        <translation>Capital para risco de ruína de %1</translation>
    </message>
    <message>
        <source>Risk of ruin with %1</source>
        <translation>Risco de ruína com %1</translation>
    </message>
    <message>
        <source>Share of rounds played</source>
        <translation>Parcela de rodadas jogadas</translation>
    </message>
    <message>
        <source>No ramp keeps the risk so low with this bankroll. This one is the safest.</source>
        <translation>Nenhuma rampa mantém o risco tão baixo com este capital. Esta é a mais segura.</translation>
    </message>
    <message>
        <source>Sit down from %1, and get up below %2.</source>
        <translation>Sente-se a partir de %1 e levante-se abaixo de %2.</translation>
    </message>
    <message>
        <source>Leave for a fresh shoe below %1. Rounds lost each time: %2.</source>
        <translation>Vá para um sapato novo abaixo de %1. Rodadas perdidas com isso: %2.</translation>
    </message>
    <message>
        <source>Risk of losing %1 in %2 h</source>
        <translation>Risco de perder %1 em %2 h</translation>
    </message>
    <message>
        <source>Chance of gaining %1 first</source>
        <translation>Chance de ganhar %1 antes</translation>
    </message>
    <message>
        <source>A fresh shoe counts %1, so most shoes are left after one round.</source>
        <translation>Um sapato novo tem contagem %1, então a maioria é abandonada após uma rodada.</translation>
    </message>
</context>
<context>
    <name>PersonList</name>
    <message>
        <source>Whose progress</source>
        <translation>Progresso de quem</translation>
    </message>
</context>
<context>
    <name>Plaques</name>
    <message>
        <source>Shuffling</source>
        <translation>Embaralhando</translation>
    </message>
</context>
<context>
    <name>Play</name>
    <message>
        <source>The last of this game could not be saved.</source>
        <translation>Não foi possível salvar o final deste jogo.</translation>
    </message>
    <message>
        <source>Answer each command with the table, as one line of JSON.</source>
        <translation>Responde a cada comando com a mesa, em uma linha de JSON.</translation>
    </message>
    <message>
        <source>Plays blackjack. Reads one command a line: deal [BET ...], hit, stand, double, split, surrender, insure, decline, swap, keep, side NAME BET ..., quit. With --data-dir it saves, and resumes unless another option asks for a new game.</source>
        <translation>Joga blackjack. Lê um comando por linha: deal [APOSTA ...], hit, stand, double, split, surrender, insure, decline, swap, keep, side NOME APOSTA ..., quit. Com --data-dir, salva o jogo e o retoma, a menos que outra opção peça um novo.</translation>
    </message>
</context>
<context>
    <name>PlayDaily</name>
    <message>
        <source>--daily takes &quot;today&quot; or a date with the year first, such as 2027-01-05, and %1 is neither.</source>
        <translation>--daily aceita &quot;today&quot; ou uma data com o ano na frente, como 2027-01-05, e %1 não é nenhum dos dois.</translation>
    </message>
    <message>
        <source>Play that day&apos;s Daily Shoe, as in 2027-01-05 or &quot;today&quot;.</source>
        <translation>Joga o Sapato do Dia dessa data, como 2027-01-05 ou &quot;today&quot;.</translation>
    </message>
    <message>
        <source>The date fixes the table, the seat and the cards, so --daily goes only with --json and --data-dir.</source>
        <translation>A data define a mesa, o lugar e as cartas, então --daily só combina com --json e --data-dir.</translation>
    </message>
</context>
<context>
    <name>PlayInput</name>
    <message>
        <source>%1 is no bet. A bet is a whole number, in digits.</source>
        <translation>%1 não é uma aposta. A aposta é um número inteiro, em algarismos.</translation>
    </message>
    <message>
        <source>There is no command %1. The commands are %2.</source>
        <translation>O comando %1 não existe. Os comandos são %2.</translation>
    </message>
    <message>
        <source>That line is too long. The limit is %1 bytes.</source>
        <translation>Essa linha é longa demais. O limite é de %1 bytes.</translation>
    </message>
    <message>
        <source>Nothing may follow %1, but %2 does.</source>
        <translation>Nada pode vir depois de %1, mas veio %2.</translation>
    </message>
    <message>
        <source>There is no side bet %1. Name one of %2, and then a bet for each seat.</source>
        <translation>A aposta paralela %1 não existe. Informe uma destas: %2, e depois uma aposta para cada lugar.</translation>
    </message>
    <message>
        <source>Name one of %1, and then a bet for each seat.</source>
        <translation>Informe uma destas: %1, e depois uma aposta para cada lugar.</translation>
    </message>
</context>
<context>
    <name>PracticeCommand</name>
    <message>
        <source>There is no saved game in %1.</source>
        <translation>Não há jogo salvo em %1.</translation>
    </message>
    <message>
        <source>Rounds: %1. Right: %2.</source>
        <translation>Rodadas: %1. Acertos: %2.</translation>
    </message>
    <message>
        <source>Round %1, at %2. %3. Cost: %4.</source>
        <translation>Rodada %1, contagem %2. %3. Custo: %4.</translation>
    </message>
    <message>
        <source>Lists the reports on practices, oldest first. The default folder is the window&apos;s.</source>
        <translation>Lista os relatórios das práticas, a partir do mais antigo. A pasta padrão é a da janela.</translation>
    </message>
    <message>
        <source>Only so many of the newest.</source>
        <translation>Só este número dos mais recentes.</translation>
    </message>
    <message>
        <source>One line of JSON for each report.</source>
        <translation>Uma linha de JSON por relatório.</translation>
    </message>
    <message>
        <source>There is no report yet. Casino Practice, in the window, makes one.</source>
        <translation>Ainda não há relatório. A Prática de cassino, na janela, cria um.</translation>
    </message>
</context>
<context>
    <name>PracticeWords</name>
    <message>
        <source>%1: %2 instead of %3</source>
        <comment>what was asked, the player&apos;s answer and the right one</comment>
        <translation>%1: %2, em vez de %3</translation>
    </message>
    <message>
        <source>%1: too slow to choose %2</source>
        <translation>%1: demorou para escolher %2</translation>
    </message>
    <message>
        <source>Bet</source>
        <comment>a noun</comment>
        <translation>Aposta</translation>
    </message>
    <message>
        <source>Running count</source>
        <translation>Contagem corrente</translation>
    </message>
    <message>
        <source>True count</source>
        <translation>Contagem real</translation>
    </message>
    <message>
        <source>Aces seen</source>
        <translation>Ases vistos</translation>
    </message>
    <message>
        <source>You missed an underpayment of %1</source>
        <translation>Você deixou o dealer pagar %1 a menos</translation>
    </message>
    <message>
        <source>You disputed a result that was right</source>
        <translation>Você contestou um resultado correto</translation>
    </message>
    <message>
        <source>Basic plays</source>
        <translation>Jogadas básicas</translation>
    </message>
    <message>
        <source>Index plays</source>
        <translation>Desvios</translation>
    </message>
    <message>
        <source>Insurance</source>
        <translation>Seguro</translation>
    </message>
    <message>
        <source>Bets</source>
        <translation>Apostas</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Contagens</translation>
    </message>
    <message>
        <source>Dealer&apos;s errors</source>
        <translation>Erros do dealer</translation>
    </message>
    <message>
        <source>You made no errors. At that rate you average %1 chips an hour.</source>
        <translation>Você não errou. Jogado assim, o seu plano dá %1 fichas por hora.</translation>
    </message>
    <message>
        <source>Your errors cost %1 chips an hour. Without them, you would average %2.</source>
        <translation>Seus erros custam %1 fichas por hora. Sem eles, o seu plano dá %2.</translation>
    </message>
    <message>
        <source>%1 / %2 with aces</source>
        <comment>the running count, and the count for bets</comment>
        <translation>%1 / %2 com ases</translation>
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
        <translation>Em uma rampa, %1 pode ser uma aposta ou várias. Escreva uma aposta como %2 e cada degrau como CONTAGEM:APOSTA.</translation>
    </message>
    <message>
        <source>In a ramp, a bet is a whole number from 0 to %L1, and %2 is not.</source>
        <translation>Em uma rampa, a aposta é um número inteiro de 0 a %L1, e %2 não é.</translation>
    </message>
    <message>
        <source>In a ramp, a step is COUNT:BET with a count from -%1 to %1, and %2 is not.</source>
        <translation>Em uma rampa, o degrau é CONTAGEM:APOSTA, com contagem de -%1 a %1, e %2 não é.</translation>
    </message>
    <message>
        <source>The counts of a ramp must rise, and that of %1 does not.</source>
        <translation>As contagens de uma rampa devem subir, e a de %1 não sobe.</translation>
    </message>
    <message>
        <source>A ramp begins with the bet for the lowest counts, as in &quot;5,2:10,4:40&quot;.</source>
        <translation>A rampa começa pela aposta das contagens mais baixas, como em &quot;5,2:10,4:40&quot;.</translation>
    </message>
    <message>
        <source>The ramp %1 never bets.</source>
        <translation>A rampa %1 nunca aposta.</translation>
    </message>
    <message>
        <source>A spread is a smaller and a larger bet from 1 to %L1, as in 1-12, and %2 is not.</source>
        <translation>Um spread é uma aposta menor e outra maior, de 1 a %L1, como 1-12, e %2 não é.</translation>
    </message>
    <message>
        <source>In a ramp, from 1 to %1 hands come before their bet, as in 2x100, and %2 is not so.</source>
        <translation>Em uma rampa, o número de mãos, de 1 a %1, vem antes da aposta, como em 2x100, e %2 não está assim.</translation>
    </message>
</context>
<context>
    <name>RefusalWords</name>
    <message>
        <source>That game cannot be set up.</source>
        <translation>Não é possível montar esse jogo.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>O jogo acabou.</translation>
    </message>
    <message>
        <source>No hand is in play. Deal first.</source>
        <translation>Não há mão em jogo. Distribua primeiro.</translation>
    </message>
    <message>
        <source>This round must be finished first.</source>
        <translation>É preciso terminar esta rodada primeiro.</translation>
    </message>
    <message>
        <source>Take or decline even money first.</source>
        <translation>Primeiro aceite ou recuse o pagamento 1:1.</translation>
    </message>
    <message>
        <source>Take or decline insurance first.</source>
        <translation>Primeiro aceite ou recuse o seguro.</translation>
    </message>
    <message>
        <source>Insurance is not on offer now.</source>
        <translation>O seguro não está disponível agora.</translation>
    </message>
    <message>
        <source>Give one bet for each seat (%1 here).</source>
        <translation>Informe uma aposta para cada lugar (aqui, %1).</translation>
    </message>
    <message>
        <source>There is no bet. The minimum is %1.</source>
        <translation>Não há aposta. O mínimo é %1.</translation>
    </message>
    <message>
        <source>A bet is a whole number from %1 to %2.</source>
        <translation>A aposta é um número inteiro de %1 a %2.</translation>
    </message>
    <message>
        <source>That bet is too low. The minimum is %1.</source>
        <translation>Aposta baixa demais. O mínimo é %1.</translation>
    </message>
    <message>
        <source>That bet is too high. The maximum is %1.</source>
        <translation>Aposta alta demais. O máximo é %1.</translation>
    </message>
    <message>
        <source>That is more than the bankroll of %1.</source>
        <translation>Isso passa do saldo de %1.</translation>
    </message>
    <message>
        <source>This table has no doubling.</source>
        <translation>Esta mesa não permite dobrar.</translation>
    </message>
    <message>
        <source>This table has no splitting.</source>
        <translation>Esta mesa não permite dividir.</translation>
    </message>
    <message>
        <source>This table has no surrender.</source>
        <translation>Esta mesa não permite desistir.</translation>
    </message>
    <message>
        <source>That can be done only on a hand&apos;s first two cards.</source>
        <translation>Isso só é possível com as duas primeiras cartas da mão.</translation>
    </message>
    <message>
        <source>Only a hard total of %1 to %2 can be doubled here.</source>
        <translation>Aqui só se pode dobrar um total duro de %1 a %2.</translation>
    </message>
    <message>
        <source>A split hand cannot be doubled here.</source>
        <translation>Aqui não se pode dobrar uma mão dividida.</translation>
    </message>
    <message>
        <source>Only two cards of equal value can be split.</source>
        <translation>Só se podem dividir duas cartas de mesmo valor.</translation>
    </message>
    <message numerus="yes">
        <source>A seat can have at most %n hands here.</source>
        <translation>
            <numerusform>Aqui cada lugar pode ter no máximo %n mão.</numerusform>
            <numerusform>Aqui cada lugar pode ter no máximo %n mãos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Split aces cannot be split again here.</source>
        <translation>Aqui os ases não podem ser divididos de novo.</translation>
    </message>
    <message>
        <source>Split aces get one card each here.</source>
        <translation>Aqui os ases divididos recebem uma carta cada.</translation>
    </message>
    <message>
        <source>A split hand cannot be surrendered.</source>
        <translation>Não se pode desistir de uma mão dividida.</translation>
    </message>
    <message>
        <source>There are not enough chips for the extra bet.</source>
        <translation>Não há fichas suficientes para a aposta extra.</translation>
    </message>
    <message>
        <source>Nobody can join, leave or buy chips during a match.</source>
        <translation>Ninguém pode entrar, sair ou comprar fichas durante uma partida.</translation>
    </message>
    <message>
        <source>This game is not a match against the bank.</source>
        <translation>Este jogo não é uma partida contra a banca.</translation>
    </message>
    <message>
        <source>Chips can be bought up to a bankroll of %1.</source>
        <translation>É possível comprar fichas até um saldo de %1.</translation>
    </message>
    <message>
        <source>There are more copies of %1 than the shoe holds (%2).</source>
        <translation>Há mais cópias de %1 do que o sapato contém (%2).</translation>
    </message>
    <message>
        <source>A table has 1 to %1 seats.</source>
        <translation>Uma mesa tem de 1 a %1 lugares.</translation>
    </message>
    <message>
        <source>%1 has too many seats. A player may hold up to %2.</source>
        <translation>%1 tem lugares demais. Um jogador pode ocupar até %2.</translation>
    </message>
    <message>
        <source>A player has no name.</source>
        <translation>Há um jogador sem nome.</translation>
    </message>
    <message>
        <source>The name %1 is too long. The limit is %2 characters.</source>
        <translation>O nome %1 é longo demais. O limite é de %2 caracteres.</translation>
    </message>
    <message>
        <source>The name %1 holds a control character, such as a tab or a line break. Any other character is allowed.</source>
        <translation>O nome %1 contém um caractere de controle, como tabulação ou quebra de linha. Qualquer outro caractere é permitido.</translation>
    </message>
    <message>
        <source>There are two players named %1.</source>
        <translation>Há dois jogadores com o nome %1.</translation>
    </message>
    <message>
        <source>There are too many cards. The limit is %1.</source>
        <translation>Há cartas demais. O limite é %1.</translation>
    </message>
    <message>
        <source>The bankroll of %1 cannot be %2. It must be a number from 0 to %3, with at most two decimals.</source>
        <translation>O saldo de %1 não pode ser %2. Deve ser um número de 0 a %3, com até duas casas decimais.</translation>
    </message>
    <message>
        <source>%1, seat %2: %3</source>
        <translation>%1, lugar %2: %3</translation>
    </message>
    <message>
        <source>This table has no side bets.</source>
        <translation>Esta mesa não tem apostas paralelas.</translation>
    </message>
    <message>
        <source>That side bet is not offered here. The table has: %1.</source>
        <translation>Essa aposta paralela não existe aqui. A mesa tem: %1.</translation>
    </message>
    <message>
        <source>For two hands, that is more than the bankroll of %1.</source>
        <translation>Para duas mãos, isso passa do saldo de %1.</translation>
    </message>
    <message>
        <source>Surrender or decline first, before the dealer peeks.</source>
        <translation>Primeiro desista ou recuse, antes de o dealer espiar.</translation>
    </message>
    <message>
        <source>Swap or keep the cards first.</source>
        <translation>Primeiro troque ou mantenha as cartas.</translation>
    </message>
    <message>
        <source>A swap is not on offer now.</source>
        <translation>A troca não está disponível agora.</translation>
    </message>
    <message>
        <source>A doubled hand cannot hit.</source>
        <translation>Uma mão dobrada não pode pedir.</translation>
    </message>
    <message>
        <source>This hand cannot be doubled again.</source>
        <translation>Esta mão não pode ser dobrada de novo.</translation>
    </message>
    <message>
        <source>A doubled hand cannot be given up here.</source>
        <translation>Aqui não se pode desistir de uma mão dobrada.</translation>
    </message>
    <message>
        <source>There is no surrender against an ace here.</source>
        <translation>Aqui não se pode desistir contra um ás.</translation>
    </message>
    <message>
        <source>The time to surrender was before the dealer peeked.</source>
        <translation>A hora de desistir era antes de o dealer espiar.</translation>
    </message>
    <message>
        <source>A side bet is a whole number from 1 to %L1, or 0 for none.</source>
        <translation>A aposta paralela é um número inteiro de 1 a %L1, ou 0 para nenhuma.</translation>
    </message>
    <message>
        <source>That side bet is too high. The maximum is %L1.</source>
        <translation>Aposta paralela alta demais. O máximo é %L1.</translation>
    </message>
    <message>
        <source>With the side bets, that is more than the bankroll of %1.</source>
        <translation>Com as apostas paralelas, isso passa do saldo de %1.</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Index plays: %1</source>
        <translation>Desvios: %1</translation>
    </message>
    <message>
        <source>Basic strategy</source>
        <translation>Estratégia básica</translation>
    </message>
    <message>
        <source>Seats: %1</source>
        <translation>Lugares: %1</translation>
    </message>
    <message>
        <source>Bets: %1</source>
        <translation>Apostas: %1</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rodadas</translation>
    </message>
    <message>
        <source>Edge, in %</source>
        <translation>Vantagem, %</translation>
    </message>
    <message>
        <source>Bet</source>
        <translation>Aposta</translation>
    </message>
    <message>
        <source>Each ± is one standard error.</source>
        <translation>Cada ± é um erro padrão.</translation>
    </message>
    <message>
        <source>Stopped early: this is the result so far.</source>
        <translation>Interrompido: este é o resultado até aqui.</translation>
    </message>
    <message>
        <source>Penetration</source>
        <translation>Penetração</translation>
    </message>
    <message>
        <source>SCORE</source>
        <translation>SCORE</translation>
    </message>
    <message>
        <source>Gain in an hour</source>
        <translation>Ganho por hora</translation>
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
        <translation>Ganho</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>Vitórias</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Empates</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Derrotas</translation>
    </message>
    <message>
        <source>Gain, round by round</source>
        <translation>Ganho, rodada a rodada</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Rodada %1</translation>
    </message>
</context>
<context>
    <name>RoundWords</name>
    <message>
        <source>Even money</source>
        <translation>Pago 1:1</translation>
    </message>
    <message>
        <source>Surrender</source>
        <comment>outcome</comment>
        <translation>Desistiu</translation>
    </message>
    <message>
        <source>Bust</source>
        <translation>Estourou</translation>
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
        <translation>Perdeu</translation>
    </message>
    <message>
        <source>Charlie</source>
        <translation>Charlie</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Ganhou</translation>
    </message>
    <message>
        <source>Both have blackjack</source>
        <translation>Ambos têm blackjack</translation>
    </message>
    <message>
        <source>Dealer has blackjack</source>
        <translation>Dealer tem blackjack</translation>
    </message>
    <message>
        <source>Dealer busts</source>
        <translation>Dealer estourou</translation>
    </message>
    <message>
        <source>%1 beats %2</source>
        <translation>%1 vence %2</translation>
    </message>
    <message>
        <source>%1 loses to %2</source>
        <translation>%1 perde de %2</translation>
    </message>
    <message>
        <source>Both have %1</source>
        <translation>Ambos têm %1</translation>
    </message>
    <message>
        <source>Players win ties</source>
        <translation>Empate é do jogador</translation>
    </message>
    <message>
        <source>Dealer wins ties</source>
        <translation>Empate é do dealer</translation>
    </message>
    <message>
        <source>Blackjack paid 1 to 1</source>
        <translation>Blackjack pago 1:1</translation>
    </message>
    <message>
        <source>Half the bet back</source>
        <translation>Metade devolvida</translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>Abandonada</translation>
    </message>
    <message>
        <source>%1 is over 21</source>
        <translation>%1 passa de 21</translation>
    </message>
    <message>
        <source>Pays %1 to %2</source>
        <translation>Paga %1 para %2</translation>
    </message>
    <message>
        <source>21 in two cards</source>
        <translation>21 em duas cartas</translation>
    </message>
    <message numerus="yes">
        <source>%n cards, no bust</source>
        <translation>
            <numerusform>%n carta sem estourar</numerusform>
            <numerusform>%n cartas sem estourar</numerusform>
        </translation>
    </message>
    <message>
        <source>Player</source>
        <comment>the name of someone who has given none</comment>
        <translation>Jogador</translation>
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
        <translation>Sem blackjack</translation>
    </message>
    <message>
        <source>Insurance %1</source>
        <translation>Seguro %1</translation>
    </message>
    <message>
        <source>Insured %1</source>
        <translation>Seguro de %1</translation>
    </message>
    <message>
        <source>Take even money? You win %1, whatever the dealer has.</source>
        <translation>Aceitar o pagamento 1:1? Você ganha %1, tenha o dealer o que tiver.</translation>
    </message>
    <message>
        <source>Insure for %1? It pays 2 to 1 if the dealer has blackjack.</source>
        <translation>Seguro de %1? Paga 2 para 1 se o dealer tiver blackjack.</translation>
    </message>
    <message>
        <source>Won %L1 · Pushed %L2 · Lost %L3</source>
        <translation>Ganhou %L1 · Empatou %L2 · Perdeu %L3</translation>
    </message>
    <message>
        <source>Rescued</source>
        <translation>Resgatada</translation>
    </message>
    <message>
        <source>21 always wins</source>
        <translation>21 sempre ganha</translation>
    </message>
    <message>
        <source>Dealer&apos;s 22 pushes</source>
        <translation>22 do dealer empata</translation>
    </message>
    <message>
        <source>%1 in one suit</source>
        <translation>%1 de um naipe</translation>
    </message>
    <message>
        <source>%1 in spades</source>
        <translation>%1 de espadas</translation>
    </message>
    <message>
        <source>21 in %1 cards</source>
        <comment>five or more</comment>
        <translation>21 em %1 cartas</translation>
    </message>
    <message>
        <source>%1 pays %2 to %3</source>
        <comment>a bonus</comment>
        <translation>%1 paga %2 para %3</translation>
    </message>
    <message>
        <source>The house paid for this bet</source>
        <translation>A aposta era da casa</translation>
    </message>
</context>
<context>
    <name>RuleEntries</name>
    <message>
        <source>none, or a list of %1</source>
        <translation>none, ou uma lista de %1</translation>
    </message>
    <message>
        <source>a list of %1 odds to 1, each from 0 to %2 with one decimal at most, as in %3</source>
        <translation>uma lista de %1 pagamentos para 1, cada um de 0 a %2, com até uma casa decimal, como em %3</translation>
    </message>
</context>
<context>
    <name>RuleFile</name>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, linha %2: %3</translation>
    </message>
    <message>
        <source>The file is empty. A rule file is a JSON object, such as {&quot;decks&quot;: 2}.</source>
        <translation>O arquivo está vazio. Um arquivo de regras é um objeto JSON, como {&quot;decks&quot;: 2}.</translation>
    </message>
    <message>
        <source>This is not valid JSON (%1) near %2. Keys and words need double quotes, commas go between entries only, and comments are not allowed.</source>
        <translation>Isto não é JSON válido (%1) perto de %2. Chaves e palavras precisam de aspas duplas, vírgulas vão só entre os itens e comentários não são permitidos.</translation>
    </message>
    <message>
        <source>A rule file is a JSON object, such as {&quot;decks&quot;: 2}, not a list.</source>
        <translation>Um arquivo de regras é um objeto JSON, como {&quot;decks&quot;: 2}, e não uma lista.</translation>
    </message>
    <message>
        <source>%1 is given twice. Keep one.</source>
        <translation>%1 aparece duas vezes. Deixe só uma.</translation>
    </message>
    <message>
        <source>There is no preset named %1. The presets are %2. Nor is it shorthand: %3</source>
        <translation>Não há mesa predefinida chamada %1. As predefinidas são %2. Também não é uma notação: %3</translation>
    </message>
    <message>
        <source>%1 is neither a preset nor a file. The presets are %2. Nor is it shorthand: %3</source>
        <translation>%1 não é uma mesa predefinida nem um arquivo. As predefinidas são %2. Também não é uma notação: %3</translation>
    </message>
</context>
<context>
    <name>RuleKeys</name>
    <message>
        <source>There is no rule named %1. The rules are %2.</source>
        <translation>Não há regra chamada %1. As regras são %2.</translation>
    </message>
    <message>
        <source>min_bet (%1) must not be above max_bet (%2).</source>
        <translation>min_bet (%1) não pode ser maior que max_bet (%2).</translation>
    </message>
    <message>
        <source>%1 cannot be %2.</source>
        <translation>%1 não pode ser %2.</translation>
    </message>
</context>
<context>
    <name>RuleReading</name>
    <message>
        <source>one of %1</source>
        <translation>um destes: %1</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>um número inteiro de %1 a %2</translation>
    </message>
    <message>
        <source>%1, or %2</source>
        <translation>%1, ou %2</translation>
    </message>
    <message>
        <source>%1 cannot be %2. It must be %3.</source>
        <translation>%1 não pode ser %2. Deve ser %3.</translation>
    </message>
    <message>
        <source>%1 does not say how many hands a seat may split to. Write it as in %2.</source>
        <translation>%1 não diz em quantas mãos um lugar pode dividir. Escreva como em %2.</translation>
    </message>
    <message>
        <source>%1 with %2 does not say what %3 is. That must be %4.</source>
        <translation>%1 com %2 não diz qual é o valor de %3. Ele deve ser %4.</translation>
    </message>
    <message>
        <source>There is no rule named %1. The rules are %2.</source>
        <translation>Não há regra chamada %1. As regras são %2.</translation>
    </message>
</context>
<context>
    <name>RuleWords</name>
    <message>
        <source>Decks</source>
        <translation>Baralhos</translation>
    </message>
    <message>
        <source>Infinite</source>
        <translation>Infinitos</translation>
    </message>
    <message>
        <source>The cards</source>
        <translation>As cartas</translation>
    </message>
    <message>
        <source>Shuffle after</source>
        <translation>Embaralhar após</translation>
    </message>
    <message>
        <source>% is dealt</source>
        <translation>% das cartas</translation>
    </message>
    <message>
        <source>An ace counts</source>
        <translation>O ás vale</translation>
    </message>
    <message>
        <source>1 or 11</source>
        <translation>1 ou 11</translation>
    </message>
    <message>
        <source>Always 1</source>
        <translation>Sempre 1</translation>
    </message>
    <message>
        <source>The dealer</source>
        <translation>O dealer</translation>
    </message>
    <message>
        <source>On a soft 17</source>
        <translation>Com 17 macio</translation>
    </message>
    <message>
        <source>Stands</source>
        <translation>Para</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Pede</translation>
    </message>
    <message>
        <source>Hole card</source>
        <translation>Carta oculta</translation>
    </message>
    <message>
        <source>Peeks for blackjack</source>
        <translation>Espia se é blackjack</translation>
    </message>
    <message>
        <source>Does not peek</source>
        <translation>Não espia</translation>
    </message>
    <message>
        <source>Has none</source>
        <translation>Não tem</translation>
    </message>
    <message>
        <source>Bets</source>
        <translation>Apostas</translation>
    </message>
    <message>
        <source>Play for</source>
        <translation>Jogar por</translation>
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
        <translation>Aposta mínima</translation>
    </message>
    <message>
        <source>Largest bet</source>
        <translation>Aposta máxima</translation>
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
        <translation>Pode quebrar: partida</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>Permitido</translation>
    </message>
    <message>
        <source>Not allowed</source>
        <translation>Proibido</translation>
    </message>
    <message>
        <source>Your moves</source>
        <translation>Suas jogadas</translation>
    </message>
    <message>
        <source>Double on</source>
        <translation>Dobrar com</translation>
    </message>
    <message>
        <source>Any two cards</source>
        <translation>Qualquer total</translation>
    </message>
    <message>
        <source>Hard 9 to 11</source>
        <translation>9 a 11 duro</translation>
    </message>
    <message>
        <source>Hard 10 or 11</source>
        <translation>10 ou 11 duro</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nunca</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Dividir</translation>
    </message>
    <message>
        <source>To two hands</source>
        <translation>Até duas mãos</translation>
    </message>
    <message>
        <source>To three hands</source>
        <translation>Até três mãos</translation>
    </message>
    <message>
        <source>To four hands</source>
        <translation>Até quatro mãos</translation>
    </message>
    <message>
        <source>Double after a split</source>
        <translation>Dobrar após dividir</translation>
    </message>
    <message>
        <source>Split aces again</source>
        <translation>Redividir ases</translation>
    </message>
    <message>
        <source>Hit split aces</source>
        <translation>Pedir em ás dividido</translation>
    </message>
    <message>
        <source>Surrender</source>
        <translation>Desistência</translation>
    </message>
    <message>
        <source>Late: not to a blackjack</source>
        <translation>Tardia: salvo blackjack</translation>
    </message>
    <message>
        <source>Insurance</source>
        <translation>Seguro</translation>
    </message>
    <message>
        <source>Offered</source>
        <translation>Oferecido</translation>
    </message>
    <message>
        <source>Not offered</source>
        <translation>Não oferecido</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>Vitória</translation>
    </message>
    <message>
        <source>Blackjack pays</source>
        <translation>Blackjack paga</translation>
    </message>
    <message>
        <source>3 to 2</source>
        <translation>3 para 2</translation>
    </message>
    <message>
        <source>6 to 5</source>
        <translation>6 para 5</translation>
    </message>
    <message>
        <source>2 to 1</source>
        <translation>2 para 1</translation>
    </message>
    <message>
        <source>1 to 1</source>
        <translation>1 para 1</translation>
    </message>
    <message>
        <source>As any other 21</source>
        <translation>Como qualquer 21</translation>
    </message>
    <message>
        <source>Equal totals</source>
        <translation>Totais iguais</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>Empatam</translation>
    </message>
    <message>
        <source>Go to the player</source>
        <translation>Jogador ganha</translation>
    </message>
    <message>
        <source>Go to the dealer</source>
        <translation>Dealer ganha</translation>
    </message>
    <message>
        <source>A long hand wins</source>
        <translation>Mão longa ganha</translation>
    </message>
    <message>
        <source>At five cards</source>
        <translation>Com 5 cartas</translation>
    </message>
    <message>
        <source>At six cards</source>
        <translation>Com 6 cartas</translation>
    </message>
    <message>
        <source>At seven cards</source>
        <translation>Com 7 cartas</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sim</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Não</translation>
    </message>
    <message>
        <source>Continuous shuffler</source>
        <translation>Máquina contínua</translation>
    </message>
    <message>
        <source>Face up</source>
        <translation>Aberta</translation>
    </message>
    <message>
        <source>Early: not against an ace</source>
        <translation>Prévia: exceto contra ás</translation>
    </message>
    <message>
        <source>Early: against any card</source>
        <translation>Prévia: qualquer carta</translation>
    </message>
    <message>
        <source>Early: if there is no peek</source>
        <translation>Prévia: se não espiar</translation>
    </message>
    <message>
        <source>The shoe</source>
        <translation>O sapato</translation>
    </message>
    <message>
        <source>Each deck</source>
        <translation>Cada baralho</translation>
    </message>
    <message>
        <source>52 cards</source>
        <translation>52 cartas</translation>
    </message>
    <message>
        <source>Spanish: no tens</source>
        <translation>Espanhol: sem o 10</translation>
    </message>
    <message>
        <source>Cards burned</source>
        <translation>Cartas queimadas</translation>
    </message>
    <message>
        <source>More moves</source>
        <translation>Mais jogadas</translation>
    </message>
    <message>
        <source>Double after a hit</source>
        <translation>Dobrar após pedir</translation>
    </message>
    <message>
        <source>Redouble</source>
        <translation>Redobrar</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>Uma vez</translation>
    </message>
    <message>
        <source>Twice</source>
        <translation>Duas vezes</translation>
    </message>
    <message>
        <source>Rescue a double</source>
        <translation>Resgatar a dobra</translation>
    </message>
    <message>
        <source>Free doubles and splits</source>
        <translation>Dobra e divisão grátis</translation>
    </message>
    <message>
        <source>Swap second cards</source>
        <translation>Trocar a 2ª carta</translation>
    </message>
    <message>
        <source>The dealer&apos;s blackjack</source>
        <translation>O blackjack do dealer</translation>
    </message>
    <message>
        <source>A blackjack takes</source>
        <translation>O blackjack leva</translation>
    </message>
    <message>
        <source>All bets</source>
        <translation>Tudo</translation>
    </message>
    <message>
        <source>Opening bets only</source>
        <translation>Só a aposta inicial</translation>
    </message>
    <message>
        <source>Two blackjacks</source>
        <translation>Dois blackjacks</translation>
    </message>
    <message>
        <source>Yours wins</source>
        <translation>O seu ganha</translation>
    </message>
    <message>
        <source>21 and 22</source>
        <translation>21 e 22</translation>
    </message>
    <message>
        <source>Your 21 always wins</source>
        <translation>Seu 21 sempre ganha</translation>
    </message>
    <message>
        <source>Bonuses for 21</source>
        <translation>Bônus para 21</translation>
    </message>
    <message>
        <source>Dealer&apos;s 22 pushes</source>
        <translation>22 do dealer empata</translation>
    </message>
    <message>
        <source>Largest side bet</source>
        <translation>Paralela máxima</translation>
    </message>
    <message>
        <source>A Spanish deck keeps its jacks, queens and kings. A burned card is discarded unseen after a shuffle.</source>
        <translation>O baralho espanhol mantém valetes, damas e reis. Uma carta queimada é descartada sem ser vista.</translation>
    </message>
    <message>
        <source>A redouble doubles a doubled hand again. A rescue gives it up for half of its chips. To swap, you play two hands.</source>
        <translation>Redobrar dobra de novo uma mão dobrada. Resgatar desiste dela por metade das fichas. Para trocar, você joga duas mãos.</translation>
    </message>
    <message>
        <source>The bonuses pay extra for 6-7-8, for 7-7-7, and for a 21 of five cards or more.</source>
        <translation>Os bônus pagam mais por 6-7-8, por 7-7-7 e por um 21 de cinco cartas ou mais.</translation>
    </message>
    <message>
        <source>Other limits</source>
        <translation>Outros limites</translation>
    </message>
</context>
<context>
    <name>RulesCommand</name>
    <message>
        <source>Keys for --set and rule files</source>
        <translation>Chaves para --set e arquivos de regras</translation>
    </message>
    <message>
        <source>Shows the rules of a table.</source>
        <translation>Mostra as regras de uma mesa.</translation>
    </message>
    <message>
        <source>Write them as a rule file.</source>
        <translation>Escreve-as como um arquivo de regras.</translation>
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
        <translation>De fora</translation>
    </message>
    <message>
        <source>%1 free</source>
        <comment>the total of a hand that the house has staked</comment>
        <translation>%1 grátis</translation>
    </message>
</context>
<context>
    <name>Shorthand</name>
    <message>
        <source>%1 could count splits or hands. Write SPL%2 for the one, or SPL%3 for the other.</source>
        <translation>%1 pode contar divisões ou mãos. Escreva SPL%2 no primeiro caso ou SPL%3 no segundo.</translation>
    </message>
    <message>
        <source>%1 is a rule that Holecard does not have.</source>
        <translation>%1 é uma regra que o Holecard não tem.</translation>
    </message>
    <message>
        <source>%1 names no rule. A table&apos;s shorthand is like %2.</source>
        <translation>%1 não indica nenhuma regra. A notação de uma mesa é como %2.</translation>
    </message>
    <message>
        <source>%1 and %2 cannot both hold. Keep one.</source>
        <translation>%1 e %2 não podem valer ao mesmo tempo. Deixe só uma.</translation>
    </message>
    <message>
        <source>%1 could mean with that rule or without it. Drop the dash, or write &quot;no&quot;.</source>
        <translation>%1 pode significar com ou sem essa regra. Tire o traço ou escreva &quot;no&quot;.</translation>
    </message>
    <message>
        <source>%1 could count decks or be a part of any shoe. Give the decks too, as in 6D.</source>
        <translation>%1 pode contar baralhos ou ser uma fração de qualquer sapato. Informe também os baralhos, como em 6D.</translation>
    </message>
    <message>
        <source>%1 could be the table of that name or only its decks. Write %2 or %3.</source>
        <translation>%1 pode ser a mesa com esse nome ou só os baralhos dela. Escreva %2 ou %3.</translation>
    </message>
    <message>
        <source>A table&apos;s shorthand may have up to %L1 characters.</source>
        <translation>A notação de uma mesa pode ter até %L1 caracteres.</translation>
    </message>
    <message>
        <source>Early surrender plays as late here, because the dealer peeks first. Write ESA or ES10 for it to escape a blackjack.</source>
        <translation>Aqui a desistência prévia funciona como tardia, porque o dealer espia antes. Escreva ESA ou ES10 para que ela escape de um blackjack.</translation>
    </message>
</context>
<context>
    <name>SideBetWords</name>
    <message>
        <source>Pairs</source>
        <comment>a side bet</comment>
        <translation>Pares</translation>
    </message>
    <message>
        <source>Your first two cards have one rank.</source>
        <translation>Suas duas primeiras cartas formam um par.</translation>
    </message>
    <message>
        <source>Pair in one suit</source>
        <translation>Par do mesmo naipe</translation>
    </message>
    <message>
        <source>Pair in one colour</source>
        <translation>Par da mesma cor</translation>
    </message>
    <message>
        <source>Mixed pair</source>
        <translation>Par misto</translation>
    </message>
    <message>
        <source>Poker</source>
        <comment>a side bet</comment>
        <translation>Pôquer</translation>
    </message>
    <message>
        <source>Your first two cards and the dealer&apos;s up card make a poker hand.</source>
        <translation>Suas duas primeiras cartas e a aberta do dealer formam uma mão de pôquer.</translation>
    </message>
    <message>
        <source>Suited three of a kind</source>
        <translation>Trinca do mesmo naipe</translation>
    </message>
    <message>
        <source>Straight flush</source>
        <translation>Straight flush</translation>
    </message>
    <message>
        <source>Three of a kind</source>
        <translation>Trinca</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>Sequência</translation>
    </message>
    <message>
        <source>Flush</source>
        <translation>Flush</translation>
    </message>
    <message>
        <source>Twenty</source>
        <comment>a side bet</comment>
        <translation>Vinte</translation>
    </message>
    <message>
        <source>Your first two cards make 20.</source>
        <translation>Suas duas primeiras cartas somam 20.</translation>
    </message>
    <message>
        <source>Queens of hearts, dealer&apos;s blackjack</source>
        <translation>Damas de copas, blackjack do dealer</translation>
    </message>
    <message>
        <source>Two queens of hearts</source>
        <translation>Duas damas de copas</translation>
    </message>
    <message>
        <source>20 of one rank and suit</source>
        <translation>20 de cartas idênticas</translation>
    </message>
    <message>
        <source>Suited 20</source>
        <translation>20 de um naipe</translation>
    </message>
    <message>
        <source>Any 20</source>
        <translation>Qualquer 20</translation>
    </message>
    <message>
        <source>Suited</source>
        <comment>a side bet</comment>
        <translation>Naipe</translation>
    </message>
    <message>
        <source>Your first two cards have one suit.</source>
        <translation>Suas duas primeiras cartas são do mesmo naipe.</translation>
    </message>
    <message>
        <source>Suited king and queen</source>
        <translation>Rei e dama de um naipe</translation>
    </message>
    <message>
        <source>Any two of one suit</source>
        <translation>Duas do mesmo naipe</translation>
    </message>
    <message>
        <source>Mirror</source>
        <comment>a side bet</comment>
        <translation>Espelho</translation>
    </message>
    <message>
        <source>Each of your first two cards is paid if it has the up card&apos;s rank.</source>
        <translation>Cada uma das suas duas primeiras cartas paga se formar par com a carta aberta.</translation>
    </message>
    <message>
        <source>Suited match</source>
        <translation>Do mesmo naipe</translation>
    </message>
    <message>
        <source>Unsuited match</source>
        <translation>De outro naipe</translation>
    </message>
    <message numerus="yes">
        <source>Bust with %n cards</source>
        <translation>
            <numerusform>Estouro com %n carta</numerusform>
            <numerusform>Estouro com %n cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>Bust</source>
        <comment>a side bet</comment>
        <translation>Estouro</translation>
    </message>
    <message>
        <source>The dealer goes over 21, and more cards pay more.</source>
        <translation>O dealer passa de 21, e mais cartas pagam mais.</translation>
    </message>
    <message>
        <source>Bust with 8 cards or more</source>
        <translation>Estouro com 8 ou mais</translation>
    </message>
    <message>
        <source>%1 to 1</source>
        <comment>odds</comment>
        <translation>%1 para 1</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <comment>a hand, and its odds</comment>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Side bets %1</source>
        <comment>a gain follows</comment>
        <translation>Paralelas %1</translation>
    </message>
</context>
<context>
    <name>SidePainting</name>
    <message>
        <source>FREE</source>
        <comment>on a token</comment>
        <translation>GRÁTIS</translation>
    </message>
</context>
<context>
    <name>SideSpots</name>
    <message>
        <source>Others</source>
        <comment>side bets</comment>
        <translation>Outras</translation>
    </message>
    <message>
        <source>Side</source>
        <comment>all of a seat&apos;s side bets, on one small spot</comment>
        <translation>Paralelas</translation>
    </message>
</context>
<context>
    <name>SimulateCommand</name>
    <message>
        <source>How many to play, as in 1000000 or 2e8.</source>
        <translation>Quantas jogar, como 1000000 ou 2e8.</translation>
    </message>
    <message>
        <source>The same text gives the same result, on any number of threads.</source>
        <translation>O mesmo texto dá o mesmo resultado, com qualquer número de threads.</translation>
    </message>
    <message>
        <source>How many play. Yours is the last seat.</source>
        <translation>Quantos jogam. O seu lugar é o último.</translation>
    </message>
    <message>
        <source>Plays many rounds, to measure what a way of playing and betting earns.</source>
        <translation>Joga muitas rodadas, para ver no que dá um modo de jogar e apostar.</translation>
    </message>
    <message>
        <source>The default, and the most that are used, is one for each core.</source>
        <translation>O padrão, e o máximo usado, é uma por núcleo.</translation>
    </message>
    <message>
        <source>Stop once the gain in a round has this standard error, as in 0.0001.</source>
        <translation>Para quando o ganho por rodada atingir este erro padrão, como 0.0001.</translation>
    </message>
    <message>
        <source>Leave the luck of the cards in the result. The same precision then takes about a hundred times the rounds.</source>
        <translation>Deixa a sorte das cartas no resultado. Isso exige cerca de cem vezes mais rodadas.</translation>
    </message>
    <message>
        <source>--precision takes a number above 0, as in 0.0001, and not %1.</source>
        <translation>--precision aceita um número acima de 0, como 0.0001, e não %1.</translation>
    </message>
    <message>
        <source>The ramp bets %L1, and the table takes no more than %L2. It is played as given.</source>
        <translation>A rampa aposta %L1, e a mesa aceita no máximo %L2. Ela é jogada como foi informada.</translation>
    </message>
    <message>
        <source>--rounds is needed, or --precision, as in: holecard-cli simulate --rounds 1e7</source>
        <translation>É preciso informar --rounds ou --precision, como em: holecard-cli simulate --rounds 1e7</translation>
    </message>
    <message>
        <source>Also give the SCORE with from 50% to 90% of the shoe dealt.</source>
        <translation>Mostra também o SCORE com 50% a 90% do sapato distribuído.</translation>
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
        <translation>Total %1 macio.</translation>
    </message>
    <message>
        <source>Total %1.</source>
        <translation>Total %1.</translation>
    </message>
    <message>
        <source>%1, seat %2</source>
        <translation>%1, lugar %2</translation>
    </message>
    <message>
        <source>%1, hand %2</source>
        <translation>%1, mão %2</translation>
    </message>
    <message>
        <source>The dealer turns over: %1.</source>
        <translation>O dealer vira: %1.</translation>
    </message>
    <message>
        <source>Dealer</source>
        <translation>Dealer</translation>
    </message>
    <message>
        <source>Turn: %1.</source>
        <translation>Vez de: %1.</translation>
    </message>
    <message>
        <source>The dealer shows: %1.</source>
        <translation>O dealer mostra: %1.</translation>
    </message>
    <message>
        <source>Choose: %1.</source>
        <translation>Escolha: %1.</translation>
    </message>
    <message>
        <source>%1: bankroll %2.</source>
        <translation>%1: saldo %2.</translation>
    </message>
    <message>
        <source>ace</source>
        <translation>ás</translation>
    </message>
    <message>
        <source>two</source>
        <translation>dois</translation>
    </message>
    <message>
        <source>three</source>
        <translation>três</translation>
    </message>
    <message>
        <source>four</source>
        <translation>quatro</translation>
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
        <translation>sete</translation>
    </message>
    <message>
        <source>eight</source>
        <translation>oito</translation>
    </message>
    <message>
        <source>nine</source>
        <translation>nove</translation>
    </message>
    <message>
        <source>ten</source>
        <translation>dez</translation>
    </message>
    <message>
        <source>jack</source>
        <translation>valete</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>dama</translation>
    </message>
    <message>
        <source>king</source>
        <translation>rei</translation>
    </message>
    <message>
        <source>%1 of spades</source>
        <translation>%1 de espadas</translation>
    </message>
    <message>
        <source>%1 of hearts</source>
        <translation>%1 de copas</translation>
    </message>
    <message>
        <source>%1 of diamonds</source>
        <translation>%1 de ouros</translation>
    </message>
    <message>
        <source>%1 of clubs</source>
        <translation>%1 de paus</translation>
    </message>
    <message>
        <source>face-down card</source>
        <translation>carta fechada</translation>
    </message>
    <message>
        <source>Bet %1.</source>
        <comment>a noun</comment>
        <translation>Aposta %1.</translation>
    </message>
    <message>
        <source>Next bet %1.</source>
        <translation>Próxima aposta %1.</translation>
    </message>
    <message>
        <source>%1: next bet %2.</source>
        <translation>%1: próxima aposta %2.</translation>
    </message>
    <message>
        <source>The shoe has infinite decks.</source>
        <translation>O sapato tem baralhos infinitos.</translation>
    </message>
    <message>
        <source>Cards in the shoe: %1. Discards: %2.</source>
        <translation>Cartas no sapato: %1. Descartes: %2.</translation>
    </message>
    <message>
        <source>The cut card is out.</source>
        <translation>Saiu a carta de corte.</translation>
    </message>
    <message>
        <source>The dealer&apos;s bank: %1.</source>
        <translation>Banca do dealer: %1.</translation>
    </message>
    <message>
        <source>The dealer peeks.</source>
        <translation>O dealer espia.</translation>
    </message>
    <message>
        <source>The dealer shuffles.</source>
        <translation>O dealer embaralha.</translation>
    </message>
    <message>
        <source>%1: bet %2.</source>
        <comment>a noun</comment>
        <translation>%1: aposta %2.</translation>
    </message>
    <message>
        <source>Free bet %1.</source>
        <translation>Aposta grátis %1.</translation>
    </message>
</context>
<context>
    <name>StandInRows</name>
    <message>
        <source>Unknown player %1</source>
        <translation>Jogador desconhecido %1</translation>
    </message>
</context>
<context>
    <name>StoreWords</name>
    <message>
        <source>Another copy of Holecard is playing the game in %1. Close that one first, or give this one another folder with --data-dir.</source>
        <translation>Outra cópia do Holecard está usando o jogo em %1. Feche-a primeiro ou dê outra pasta a esta com --data-dir.</translation>
    </message>
    <message>
        <source>The game in %1 was saved by a newer Holecard, and has been left as it is. Use that version, or give this one another folder with --data-dir.</source>
        <translation>O jogo em %1 foi salvo por um Holecard mais novo e ficou como estava. Use aquela versão ou dê outra pasta a esta com --data-dir.</translation>
    </message>
    <message>
        <source>The saved game in %1 is damaged.</source>
        <translation>O jogo salvo em %1 está danificado.</translation>
    </message>
    <message>
        <source>The saved game in %1 cannot be read: %2.</source>
        <translation>Não é possível ler o jogo salvo em %1: %2.</translation>
    </message>
    <message>
        <source>This game is not being saved in %1: %2. Play goes on, and each move tries again.</source>
        <translation>Este jogo não está sendo salvo em %1: %2. O jogo continua, com nova tentativa a cada jogada.</translation>
    </message>
    <message>
        <source>Nothing in it could be read.</source>
        <translation>Não foi possível ler nada dele.</translation>
    </message>
    <message>
        <source>Round %1 could not be read.</source>
        <translation>Não foi possível ler a rodada %1.</translation>
    </message>
    <message>
        <source>Rounds %1 could not be read, %L2 in all.</source>
        <translation>Não foi possível ler as rodadas %1, %L2 ao todo.</translation>
    </message>
    <message>
        <source>The end of the history could not be read, and how many rounds it held is not known.</source>
        <translation>Não foi possível ler o fim do histórico, e não se sabe quantas rodadas havia nele.</translation>
    </message>
    <message>
        <source>More rounds may be lost from the end of the history.</source>
        <translation>Outras rodadas do fim do histórico podem ter se perdido.</translation>
    </message>
    <message>
        <source>The last moves are missing, so the game and the chips are as they were before them.</source>
        <translation>Faltam as últimas jogadas, então o jogo e as fichas estão como antes delas.</translation>
    </message>
    <message>
        <source>The log beside the file was written for another file, as when a copy is put back by hand, so the moves in it have been left out.</source>
        <translation>O registro ao lado do arquivo foi gravado para outro arquivo, como ocorre quando uma cópia é reposta à mão, então as jogadas dele foram ignoradas.</translation>
    </message>
    <message>
        <source>The log beside the file could not be matched to it. If the file was put back by hand, the rounds and the chips may be those of the game that it replaced.</source>
        <translation>Não foi possível associar o arquivo ao registro ao lado dele. Se o arquivo foi reposto à mão, as rodadas e as fichas podem ser as do jogo que ele substituiu.</translation>
    </message>
    <message>
        <source>Players whose names could not be read are now called %1.</source>
        <translation>Os jogadores cujos nomes não puderam ser lidos agora se chamam %1.</translation>
    </message>
    <message>
        <source>The game in progress is lost, with any bets on the table, and a new one has begun.</source>
        <translation>O jogo em andamento se perdeu, com as apostas que havia na mesa, e um novo começou.</translation>
    </message>
    <message>
        <source>The chips of %1 are as they were after their last round in the history.</source>
        <translation>As fichas de %1 estão como após sua última rodada no histórico.</translation>
    </message>
    <message>
        <source>The chips of %1 have gone back to what they were before the last deal.</source>
        <translation>As fichas de %1 voltaram ao que eram antes da última distribuição.</translation>
    </message>
    <message>
        <source>Any chips of %1 are lost.</source>
        <translation>As fichas de %1, se havia alguma, se perderam.</translation>
    </message>
    <message>
        <source>Players who are not seated may be lost, with their chips.</source>
        <translation>Os jogadores fora da mesa podem ter se perdido, com suas fichas.</translation>
    </message>
    <message>
        <source>Games whose undealt cards can no longer be shown: %L1.</source>
        <translation>Jogos cujas cartas não distribuídas já não podem ser mostradas: %L1.</translation>
    </message>
    <message>
        <source>Games that may have been practice now count as real, with their chips.</source>
        <translation>Jogos que podem ter sido de treino agora contam como normais, com suas fichas.</translation>
    </message>
    <message>
        <source>Settings, kept tables and drill results that could not be read are lost.</source>
        <translation>As configurações, as mesas salvas e os resultados de exercícios que não puderam ser lidos se perderam.</translation>
    </message>
    <message>
        <source>Holecard cannot use the saved game in %1, and has left it as it is: %2.</source>
        <translation>O Holecard não consegue usar o jogo salvo em %1 e o deixou como estava: %2.</translation>
    </message>
    <message>
        <source>The saved data was damaged, and is kept as %1.</source>
        <translation>Os dados salvos estavam danificados e foram guardados como %1.</translation>
    </message>
    <message>
        <source>Rounds recovered: %L1.</source>
        <translation>Rodadas recuperadas: %L1.</translation>
    </message>
    <message>
        <source>The later rounds have moved up to close the gap.</source>
        <translation>As rodadas seguintes foram renumeradas para fechar a lacuna.</translation>
    </message>
    <message>
        <source>All of it has been recovered, and nothing is lost.</source>
        <translation>Tudo foi recuperado, e nada se perdeu.</translation>
    </message>
    <message>
        <source>Everything else has been recovered.</source>
        <translation>Todo o resto foi recuperado.</translation>
    </message>
    <message>
        <source>Rounds listed: %L1.</source>
        <translation>Rodadas listadas: %L1.</translation>
    </message>
    <message>
        <source>Every round could still be read.</source>
        <translation>Ainda foi possível ler todas as rodadas.</translation>
    </message>
    <message>
        <source>It has been left as it is.</source>
        <translation>Ele ficou como estava.</translation>
    </message>
    <message>
        <source>Backed up as %1.</source>
        <translation>Backup salvo como %1.</translation>
    </message>
    <message>
        <source>Nothing was written to %1, because the saved game is damaged.</source>
        <translation>Nada foi gravado em %1, porque o jogo salvo está danificado.</translation>
    </message>
    <message>
        <source>Nothing was written to %1: %2.</source>
        <translation>Nada foi gravado em %1: %2.</translation>
    </message>
    <message>
        <source>%1 has a game with %2.</source>
        <translation>%1 contém um jogo com %2.</translation>
    </message>
    <message>
        <source>No round has been played in it.</source>
        <translation>Nenhuma rodada foi jogada nele.</translation>
    </message>
    <message>
        <source>Its history ends with round %L1, on %2.</source>
        <translation>O histórico termina na rodada %L1, em %2.</translation>
    </message>
    <message>
        <source>The backup has been restored. The game that it replaced is kept as %1.</source>
        <translation>O backup foi restaurado. O jogo que ele substituiu foi guardado como %1.</translation>
    </message>
    <message>
        <source>%1 is not a Holecard backup.</source>
        <translation>%1 não é um backup do Holecard.</translation>
    </message>
    <message>
        <source>%1 was saved by a newer Holecard.</source>
        <translation>%1 foi salvo por um Holecard mais novo.</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 está danificado.</translation>
    </message>
    <message>
        <source>Another copy of Holecard has taken the folder over.</source>
        <translation>Outra cópia do Holecard assumiu a pasta.</translation>
    </message>
    <message>
        <source>%1 cannot be restored: %2.</source>
        <translation>Não é possível restaurar %1: %2.</translation>
    </message>
    <message>
        <source>Nothing has been changed.</source>
        <translation>Nada foi alterado.</translation>
    </message>
</context>
<context>
    <name>SystemCommand</name>
    <message>
        <source>Measures a counting system under a table&apos;s rules.</source>
        <translation>Avalia um sistema de contagem sob as regras de uma mesa.</translation>
    </message>
</context>
<context>
    <name>SystemWords</name>
    <message>
        <source>Betting correlation</source>
        <translation>Correlação de aposta</translation>
    </message>
    <message>
        <source>Playing efficiency</source>
        <translation>Eficiência de jogo</translation>
    </message>
    <message>
        <source>Insurance correlation</source>
        <translation>Correlação de seguro</translation>
    </message>
    <message>
        <source>Effects of removal: what you gain, in percent, when that card leaves one deck.</source>
        <translation>Efeitos da remoção: quanto você ganha, em %, quando essa carta sai de um baralho.</translation>
    </message>
</context>
<context>
    <name>TableWords</name>
    <message>
        <source>Infinite decks</source>
        <translation>Baralhos infinitos</translation>
    </message>
    <message>
        <source>One deck</source>
        <translation>Um baralho</translation>
    </message>
    <message numerus="yes">
        <source>%n decks</source>
        <translation>
            <numerusform>%n baralho</numerusform>
            <numerusform>%n baralhos</numerusform>
        </translation>
    </message>
    <message>
        <source>Vegas Strip</source>
        <translation>Vegas Strip</translation>
    </message>
    <message>
        <source>Six Deck</source>
        <translation>Seis Baralhos</translation>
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
        <translation>Um Baralho</translation>
    </message>
    <message>
        <source>European</source>
        <translation>Europeia</translation>
    </message>
    <message>
        <source>Simple</source>
        <translation>Simples</translation>
    </message>
    <message>
        <source>Aces Low</source>
        <translation>Ás Baixo</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Sem Fim</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>Festa</translation>
    </message>
    <message>
        <source>The classic game: six decks, and blackjack pays 3 to 2</source>
        <translation>O clássico: seis baralhos, e o blackjack paga 3 para 2</translation>
    </message>
    <message>
        <source>As on the Strip, but the dealer hits a soft 17</source>
        <translation>Como na Strip, mas o dealer pede com 17 macio</translation>
    </message>
    <message>
        <source>Eight decks, and you may surrender a poor hand</source>
        <translation>Oito baralhos, e você pode desistir da mão</translation>
    </message>
    <message>
        <source>Two decks, and the dealer hits a soft 17</source>
        <translation>Dois baralhos, e o dealer pede com 17 macio</translation>
    </message>
    <message>
        <source>One deck, but blackjack pays only 6 to 5</source>
        <translation>Um baralho, mas o blackjack paga só 6 para 5</translation>
    </message>
    <message>
        <source>No hole card, and you double only on 9 to 11</source>
        <translation>Sem carta oculta, e só se dobra com 9 a 11</translation>
    </message>
    <message>
        <source>Just hit or stand, with no chips: closest to 21 wins</source>
        <translation>Só pedir ou parar, sem fichas: chegue perto de 21</translation>
    </message>
    <message>
        <source>No chips; an ace is always 1, and you win ties</source>
        <translation>Sem fichas; o ás vale 1, e o empate é seu</translation>
    </message>
    <message>
        <source>No chips and no shuffling: any card can always come</source>
        <translation>Sem fichas nem embaralhar: toda carta pode sair</translation>
    </message>
    <message>
        <source>A match for chips: break the dealer&apos;s bank to win</source>
        <translation>Partida por fichas: quebre a banca para vencer</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Regras da casa</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Treino</translation>
    </message>
    <message>
        <source>Bets %L1 to %L2</source>
        <translation>Apostas de %L1 a %L2</translation>
    </message>
    <message>
        <source>No bets</source>
        <translation>Sem apostas</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <comment>odds</comment>
        <translation>%1 para %2</translation>
    </message>
    <message>
        <source>Shuffled after each round</source>
        <translation>Embaralha a cada rodada</translation>
    </message>
    <message>
        <source>Shuffled after %1%</source>
        <translation>Embaralha após %1%</translation>
    </message>
    <message>
        <source>Dealer hits soft 17</source>
        <translation>Dealer pede com 17 macio</translation>
    </message>
    <message>
        <source>Dealer stands on soft 17</source>
        <translation>Dealer para com 17 macio</translation>
    </message>
    <message>
        <source>Aces count 1</source>
        <translation>Ás vale 1</translation>
    </message>
    <message>
        <source>No hole card</source>
        <translation>Sem carta oculta</translation>
    </message>
    <message>
        <source>Dealer peeks</source>
        <translation>Dealer espia</translation>
    </message>
    <message>
        <source>No peek</source>
        <translation>Não espia</translation>
    </message>
    <message>
        <source>Blackjack pays %1</source>
        <translation>Blackjack paga %1</translation>
    </message>
    <message>
        <source>No blackjacks</source>
        <translation>Sem blackjacks</translation>
    </message>
    <message>
        <source>Players win ties</source>
        <translation>Empate é do jogador</translation>
    </message>
    <message>
        <source>Dealer wins ties</source>
        <translation>Empate é do dealer</translation>
    </message>
    <message>
        <source>Double on %1 to %2</source>
        <translation>Dobra com %1 a %2</translation>
    </message>
    <message>
        <source>No doubling</source>
        <translation>Sem dobrar</translation>
    </message>
    <message>
        <source>Double on any two cards</source>
        <translation>Dobra com qualquer total</translation>
    </message>
    <message>
        <source>No splitting</source>
        <translation>Sem dividir</translation>
    </message>
    <message numerus="yes">
        <source>Split to %n hands</source>
        <translation>
            <numerusform>Divide até %n mão</numerusform>
            <numerusform>Divide até %n mãos</numerusform>
        </translation>
    </message>
    <message>
        <source>Double after a split</source>
        <translation>Dobra após dividir</translation>
    </message>
    <message>
        <source>No double after a split</source>
        <translation>Sem dobra após dividir</translation>
    </message>
    <message>
        <source>Resplit aces</source>
        <translation>Redivide ases</translation>
    </message>
    <message>
        <source>Hit split aces</source>
        <translation>Pede em ás dividido</translation>
    </message>
    <message>
        <source>Early surrender</source>
        <translation>Desistência prévia</translation>
    </message>
    <message>
        <source>Late surrender</source>
        <translation>Desistência tardia</translation>
    </message>
    <message>
        <source>No insurance</source>
        <translation>Sem seguro</translation>
    </message>
    <message>
        <source>%1-card Charlie</source>
        <translation>Charlie de %1 cartas</translation>
    </message>
    <message>
        <source>A match</source>
        <translation>Partida</translation>
    </message>
    <message>
        <source>Bets of %L1</source>
        <translation>Apostas de %L1</translation>
    </message>
    <message>
        <source>Both cards face up</source>
        <translation>Duas cartas abertas</translation>
    </message>
    <message>
        <source>Early surrender not against an ace</source>
        <translation>Desistência prévia, exceto contra ás</translation>
    </message>
    <message>
        <source>Early surrender against any card</source>
        <translation>Desistência prévia contra qualquer carta</translation>
    </message>
    <message>
        <source>No tens</source>
        <translation>Sem o 10</translation>
    </message>
    <message>
        <source>Burn one card</source>
        <translation>Queima uma carta</translation>
    </message>
    <message numerus="yes">
        <source>Burn %n cards</source>
        <translation>
            <numerusform>Queima %n carta</numerusform>
            <numerusform>Queima %n cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>Opening bets only</source>
        <translation>Perde só a aposta inicial</translation>
    </message>
    <message>
        <source>Blackjack always wins</source>
        <translation>Blackjack sempre ganha</translation>
    </message>
    <message>
        <source>21 always wins</source>
        <translation>21 sempre ganha</translation>
    </message>
    <message>
        <source>Bonuses for 21</source>
        <translation>Bônus para 21</translation>
    </message>
    <message>
        <source>Double after a hit</source>
        <translation>Dobra após pedir</translation>
    </message>
    <message>
        <source>Redouble once</source>
        <translation>Redobra uma vez</translation>
    </message>
    <message>
        <source>Redouble twice</source>
        <translation>Redobra duas vezes</translation>
    </message>
    <message>
        <source>Rescue a double</source>
        <translation>Resgate da dobra</translation>
    </message>
    <message>
        <source>Dealer&apos;s 22 pushes</source>
        <translation>22 do dealer empata</translation>
    </message>
    <message>
        <source>Free doubles and splits</source>
        <translation>Dobra e divisão grátis</translation>
    </message>
    <message>
        <source>Swap second cards</source>
        <translation>Troca da 2ª carta</translation>
    </message>
    <message>
        <source>Side bets: %1</source>
        <translation>Paralelas: %1</translation>
    </message>
    <message>
        <source>%1 pays: %2</source>
        <translation>%1 paga: %2</translation>
    </message>
    <message>
        <source>Largest side bet: %1</source>
        <translation>Paralela máxima: %1</translation>
    </message>
    <message>
        <source>Spanish</source>
        <translation>Espanhola</translation>
    </message>
    <message>
        <source>Free Double</source>
        <translation>Dobra Grátis</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Troca</translation>
    </message>
    <message>
        <source>Double Exposure</source>
        <translation>Dupla Exposição</translation>
    </message>
    <message>
        <source>London</source>
        <translation>Londres</translation>
    </message>
    <message>
        <source>No tens, but 21 always wins and may pay a bonus</source>
        <translation>Sem o 10, mas 21 sempre ganha e pode dar bônus</translation>
    </message>
    <message>
        <source>The house pays for doubles and splits; 22 pushes</source>
        <translation>A casa paga dobras e divisões; 22 empata</translation>
    </message>
    <message>
        <source>Two hands, and you may swap their second cards</source>
        <translation>Duas mãos, e você pode trocar as segundas cartas</translation>
    </message>
    <message>
        <source>Both the dealer&apos;s cards are face up, but ties lose</source>
        <translation>O dealer mostra as duas cartas, mas leva o empate</translation>
    </message>
    <message>
        <source>No hole card, and side bets on pairs and poker hands</source>
        <translation>Sem carta oculta, com paralelas de pares e pôquer</translation>
    </message>
    <message>
        <source>Bets %L1 and up</source>
        <translation>Apostas de %L1 ou mais</translation>
    </message>
</context>
<context>
    <name>TagsText</name>
    <message>
        <source>A tag may be from -%1 to %1.</source>
        <translation>Um peso pode ir de -%1 a %1.</translation>
    </message>
    <message>
        <source>The tags are all the same, so the count would tell you nothing.</source>
        <translation>Os pesos são todos iguais, então não dizem nada.</translation>
    </message>
    <message>
        <source>The tags add up to %1 over a deck, and may come to no more than %2 either way. The last is for all sixteen tens.</source>
        <translation>Os pesos somam %1 em um baralho, e não podem passar de %2 para mais ou para menos. O último vale para todas as dezesseis cartas de dez.</translation>
    </message>
    <message>
        <source>The tags must count low cards above tens and aces, so that a high count is a good one.</source>
        <translation>Os pesos das cartas baixas devem ser maiores que os do dez e do ás, para que uma contagem alta seja boa.</translation>
    </message>
    <message>
        <source>The tag %1 is not a whole number or a half, such as -1 or 0.5.</source>
        <translation>O peso %1 não é um número inteiro nem um meio, como -1 ou 0.5.</translation>
    </message>
    <message>
        <source>%1 is given two different tags.</source>
        <translation>%1 recebeu dois pesos diferentes.</translation>
    </message>
    <message>
        <source>These tags are read from A to T, as %1. Read from 2 to A they would be %2; if you mean that, give its name.</source>
        <translation>Estes pesos são lidos de A a T, como %1. Lidos de 2 a A, seriam %2; se é isso que você quer, informe o nome.</translation>
    </message>
    <message>
        <source>These tags are read from 2 to A, as %1. Read from A to T they would be %2; if you mean that, give its name.</source>
        <translation>Estes pesos são lidos de 2 a A, como %1. Lidos de A a T, seriam %2; se é isso que você quer, informe o nome.</translation>
    </message>
    <message>
        <source>%1 is no counting system. Give one of %2; ten tags, for A, 2 to 9 and T; or tags with their ranks, as in %3.</source>
        <translation>%1 não é um sistema de contagem. Informe um destes: %2; dez pesos, para A, 2 a 9 e T; ou pesos com suas cartas, como em %3.</translation>
    </message>
    <message>
        <source>%1 is no counting system. Give one of %2; ten tags, for 2 to 9, T and A; or tags with their ranks, as in %3.</source>
        <translation>%1 não é um sistema de contagem. Informe um destes: %2; dez pesos, para 2 a 9, T e A; ou pesos com suas cartas, como em %3.</translation>
    </message>
    <message>
        <source>Only Red 7 tells the sevens by their colour, and these are not its tags.</source>
        <translation>Só o Red 7 distingue os setes pela cor, e estes não são os pesos dele.</translation>
    </message>
</context>
<context>
    <name>TermNeighbours</name>
    <message>
        <source>%1 could mean with %2 or without it. Put a comma between the rules, and &quot;no&quot; before each one that the table lacks.</source>
        <translation>%1 pode significar com ou sem %2. Ponha uma vírgula entre as regras e &quot;no&quot; antes de cada uma que a mesa não tem.</translation>
    </message>
    <message>
        <source>%1 could be the payout of %2 or of a blackjack. Only a blackjack&apos;s can be changed, as in %3.</source>
        <translation>%1 pode ser o pagamento de %2 ou de um blackjack. Só o do blackjack pode ser alterado, como em %3.</translation>
    </message>
</context>
<context>
    <name>TerminalOutput</name>
    <message>
        <source>The cut card is out: this is the last round of the shoe.</source>
        <translation>Saiu a carta de corte: esta é a última rodada do sapato.</translation>
    </message>
    <message>
        <source>The shoe ran out, so the dealer shuffled and went on.</source>
        <translation>O sapato acabou, então o dealer embaralhou e continuou.</translation>
    </message>
    <message>
        <source>The dealer shuffles for the next round.</source>
        <translation>O dealer embaralha para a próxima rodada.</translation>
    </message>
    <message>
        <source>Type &quot;help&quot; for the commands, or &quot;quit&quot; to leave.</source>
        <translation>Digite &quot;help&quot; para ver os comandos ou &quot;quit&quot; para sair.</translation>
    </message>
    <message>
        <source>One bet for each seat, or 0 to sit out. With none, the last bets repeat.</source>
        <translation>Uma aposta por lugar; 0 fica de fora. Sozinho, repete as apostas.</translation>
    </message>
    <message>
        <source>Take a card.</source>
        <translation>Pede uma carta.</translation>
    </message>
    <message>
        <source>Keep your cards.</source>
        <translation>Para com as cartas que tem.</translation>
    </message>
    <message>
        <source>Double the bet, and take exactly one card.</source>
        <translation>Dobra a aposta e recebe só uma carta.</translation>
    </message>
    <message>
        <source>Play a pair as two hands.</source>
        <translation>Joga um par como duas mãos.</translation>
    </message>
    <message>
        <source>Give up, for half the bet.</source>
        <translation>Desiste, por metade da aposta.</translation>
    </message>
    <message>
        <source>Take insurance, or even money.</source>
        <translation>Aceita o seguro ou o pagamento 1:1.</translation>
    </message>
    <message>
        <source>Refuse it.</source>
        <translation>Recusa a oferta.</translation>
    </message>
    <message>
        <source>Start a new game at this table.</source>
        <translation>Começa um novo jogo nesta mesa.</translation>
    </message>
    <message>
        <source>Leave.</source>
        <translation>Sai.</translation>
    </message>
    <message>
        <source>&quot;holecard-cli rules&quot; explains how to play.</source>
        <translation>&quot;holecard-cli rules&quot; explica como jogar.</translation>
    </message>
    <message>
        <source>Thanks for playing.</source>
        <translation>Obrigado por jogar.</translation>
    </message>
    <message>
        <source>&quot;new&quot; starts a new game</source>
        <translation>&quot;new&quot; começa um novo jogo</translation>
    </message>
    <message>
        <source>Type a bet</source>
        <translation>Digite uma aposta</translation>
    </message>
    <message>
        <source>Type a bet, or &quot;deal&quot; to bet %1</source>
        <translation>Digite uma aposta, ou &quot;deal&quot; para apostar %1</translation>
    </message>
    <message>
        <source>Type &quot;deal&quot;</source>
        <translation>Digite &quot;deal&quot;</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Rodada %1 de %2</translation>
    </message>
    <message>
        <source>This game has no score: only the first try at today or a past day has one.</source>
        <translation>Este jogo não pontua: só pontua a primeira tentativa de hoje ou de um dia passado.</translation>
    </message>
    <message>
        <source>Your chips: %1. The coach&apos;s, from the same cards: %2.</source>
        <translation>Suas fichas: %1. As do treinador, com as mesmas cartas: %2.</translation>
    </message>
    <message>
        <source>Exchange the second cards of your two hands.</source>
        <translation>Troca as segundas cartas das suas duas mãos.</translation>
    </message>
    <message>
        <source>Leave them as they are.</source>
        <translation>Deixa-as como estão.</translation>
    </message>
    <message>
        <source>A side bet for each seat, 0 for none. It stays down.</source>
        <translation>Uma paralela por lugar; 0 para nenhuma. Ela fica na mesa.</translation>
    </message>
</context>
<context>
    <name>TextFile</name>
    <message>
        <source>%1 is a folder, not a file.</source>
        <translation>%1 é uma pasta, não um arquivo.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>Não é possível ler %1: %2.</translation>
    </message>
    <message>
        <source>%1 is too large. The limit is %2.</source>
        <translation>%1 é grande demais. O limite é %2.</translation>
    </message>
</context>
<context>
    <name>TypedFields</name>
    <message>
        <source>%1 is not a whole number from %2 to %3.</source>
        <translation>%1 não é um número inteiro de %2 a %3.</translation>
    </message>
</context>
<context>
    <name>Usage</name>
    <message>
        <source>Show this help.</source>
        <translation>Mostra esta ajuda.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Mostra a versão.</translation>
    </message>
    <message>
        <source>There is no option %1.</source>
        <translation>A opção %1 não existe.</translation>
    </message>
    <message>
        <source>%1 The options are %2.</source>
        <translation>%1 As opções são %2.</translation>
    </message>
    <message>
        <source>Usage: %1 [options]</source>
        <translation>Uso: %1 [opções]</translation>
    </message>
    <message>
        <source>%1 is not an option. The options are %2. A value with spaces needs quotes.</source>
        <translation>%1 não é uma opção. As opções são %2. Um valor com espaços precisa de aspas.</translation>
    </message>
    <message>
        <source>--%1 can be given only once.</source>
        <translation>--%1 só pode aparecer uma vez.</translation>
    </message>
    <message>
        <source>Answer with one line of JSON.</source>
        <translation>Responde com uma linha de JSON.</translation>
    </message>
    <message>
        <source>Cannot write to standard output.</source>
        <translation>Não é possível escrever na saída padrão.</translation>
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
        <translation>Jogar de novo</translation>
    </message>
    <message>
        <source>Yes, take %1</source>
        <translation>Sim, receber %1</translation>
    </message>
    <message>
        <source>Yes, insure for %1</source>
        <translation>Sim, seguro de %1</translation>
    </message>
    <message>
        <source>No, play it out</source>
        <translation>Não, continuar</translation>
    </message>
    <message>
        <source>No insurance</source>
        <translation>Sem seguro</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Dica</translation>
    </message>
    <message>
        <source>Start again, with the chips that everyone sat down with.</source>
        <translation>Recomece, com as fichas que cada um tinha ao se sentar.</translation>
    </message>
    <message>
        <source>Ask the coach for the best play.</source>
        <translation>Peça a melhor jogada ao treinador.</translation>
    </message>
    <message>
        <source>Place Bet</source>
        <translation>Apostar</translation>
    </message>
    <message>
        <source>The cards are dealt once everyone has placed a bet.</source>
        <translation>As cartas são distribuídas quando todos tiverem apostado.</translation>
    </message>
</context>
<context>
    <name>holecard::BackupFeature</name>
    <message>
        <source>&amp;Back Up…</source>
        <translation>Fazer &amp;backup…</translation>
    </message>
    <message>
        <source>&amp;Restore…</source>
        <translation>Resta&amp;urar…</translation>
    </message>
</context>
<context>
    <name>holecard::BackupSheet</name>
    <message>
        <source>Back Up</source>
        <translation>Fazer backup</translation>
    </message>
    <message>
        <source>A backup is one file with the game in play, everyone&apos;s chips, the history and the settings.</source>
        <translation>O backup é um único arquivo com o jogo em andamento, as fichas de todos, o histórico e as configurações.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Salvar como…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Holecard backups (*.sqlite);;All files (*)</source>
        <translation>Backups do Holecard (*.sqlite);;Todos os arquivos (*)</translation>
    </message>
</context>
<context>
    <name>holecard::BadgeCase</name>
    <message>
        <source>%1, earned. %2</source>
        <translation>%1, conquistada. %2</translation>
    </message>
    <message>
        <source>%1, not yet earned. %2</source>
        <translation>%1, ainda não conquistada. %2</translation>
    </message>
    <message>
        <source>Badges: %1 of %2</source>
        <translation>Medalhas: %1 de %2</translation>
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
        <translation>Somar %1</translation>
    </message>
</context>
<context>
    <name>holecard::BasicCardScreen</name>
    <message>
        <source>Print it, cut it out and fold it in three. It is for six decks, and is nearly right at any table that pays 3 to 2.</source>
        <translation>Imprima, recorte e dobre em três. Ele é para seis baralhos e fica quase exato em qualquer mesa que pague 3 para 2.</translation>
    </message>
    <message>
        <source>Basic strategy: %1</source>
        <translation>Estratégia básica: %1</translation>
    </message>
    <message>
        <source>Never take insurance. Where you may, surrender 16 (but not 8,8) against 9, 10 or A, and 15 against 10.</source>
        <translation>Nunca faça seguro. Onde puder, desista com 16 (menos 8,8) contra 9, 10 ou A, e com 15 contra 10.</translation>
    </message>
</context>
<context>
    <name>holecard::BetField</name>
    <message>
        <source>Bet</source>
        <translation>Aposta</translation>
    </message>
    <message>
        <source>Type a bet: %1</source>
        <translation>Digite a aposta: %1</translation>
    </message>
</context>
<context>
    <name>holecard::BetPanel</name>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Limpar</translation>
    </message>
    <message>
        <source>×2</source>
        <translation>×2</translation>
    </message>
    <message>
        <source>Double the bet</source>
        <translation>Dobrar a aposta</translation>
    </message>
    <message>
        <source>Take back the last change to the bet.</source>
        <translation>Desfaça a última mudança na aposta.</translation>
    </message>
    <message>
        <source>Take the whole bet off the circle.</source>
        <translation>Tire toda a aposta do círculo.</translation>
    </message>
    <message>
        <source>Bet twice as much.</source>
        <translation>Aposte o dobro.</translation>
    </message>
    <message>
        <source>Add %1 to the bet.</source>
        <translation>Some %1 à aposta.</translation>
    </message>
    <message>
        <source>Type the bet, and press Return.</source>
        <translation>Digite a aposta e pressione Enter.</translation>
    </message>
    <message>
        <source>Side bet %1.</source>
        <translation>Aposta paralela %1.</translation>
    </message>
</context>
<context>
    <name>holecard::BoardView</name>
    <message>
        <source>Board</source>
        <translation>Tabuleiro</translation>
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
        <translation>Casa %1: %2</translation>
    </message>
    <message>
        <source>free</source>
        <translation>livre</translation>
    </message>
</context>
<context>
    <name>holecard::Calendar</name>
    <message>
        <source>The month before</source>
        <translation>Mês anterior</translation>
    </message>
    <message>
        <source>The month after</source>
        <translation>Próximo mês</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a month, and its year</comment>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Score: %1 of %2</source>
        <translation>Pontos: %1 de %2</translation>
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
        <translation>Tabela de estratégia</translation>
    </message>
    <message>
        <source>My Index Plays</source>
        <translation>Meus desvios</translation>
    </message>
    <message>
        <source>Basic Strategy</source>
        <translation>Estratégia básica</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a hand, and what to do</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Part of the chart</source>
        <translation>Parte da tabela</translation>
    </message>
</context>
<context>
    <name>holecard::CoachFeature</name>
    <message>
        <source>Strategy &amp;Chart</source>
        <translation>&amp;Tabela de estratégia</translation>
    </message>
    <message>
        <source>Grade against</source>
        <translation>Avaliar com base em</translation>
    </message>
    <message>
        <source>Live &amp;Odds</source>
        <translation>&amp;Chances ao vivo</translation>
    </message>
    <message>
        <source>&amp;Explain My Mistakes</source>
        <translation>&amp;Explicar meus erros</translation>
    </message>
    <message>
        <source>&amp;Warn Before a Mistake</source>
        <translation>&amp;Avisar antes de um erro</translation>
    </message>
    <message>
        <source>&amp;Basic Strategy</source>
        <translation>Estratégia &amp;básica</translation>
    </message>
    <message>
        <source>&amp;Perfect Play for the Cards Left</source>
        <translation>Jogo &amp;perfeito para as cartas restantes</translation>
    </message>
    <message>
        <source>My &amp;Index Plays</source>
        <translation>Meus &amp;desvios</translation>
    </message>
    <message>
        <source>&amp;Large Chart</source>
        <translation>Tabela &amp;grande</translation>
    </message>
</context>
<context>
    <name>holecard::ContestScreen</name>
    <message>
        <source>The bet is always %1. Deal when you are ready.</source>
        <translation>A aposta é sempre %1. Distribua quando quiser.</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Rodada %1 de %2</translation>
    </message>
    <message>
        <source>See the Result</source>
        <translation>Ver o resultado</translation>
    </message>
    <message>
        <source>Last round</source>
        <translation>Última rodada</translation>
    </message>
</context>
<context>
    <name>holecard::ContestsFeature</name>
    <message>
        <source>&amp;Daily Shoe</source>
        <translation>Sapato do &amp;Dia</translation>
    </message>
    <message>
        <source>T&amp;our</source>
        <translation>&amp;Circuito</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Torneio</translation>
    </message>
    <message>
        <source>Whoever has the white button bets first. The player with the most chips wins.</source>
        <translation>Quem tem o botão branco aposta primeiro. Vence quem tiver mais fichas.</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Jogar de novo</translation>
    </message>
    <message>
        <source>Play It Again, Unscored</source>
        <translation>Repetir sem pontuar</translation>
    </message>
    <message>
        <source>Tour: %1</source>
        <translation>Circuito: %1</translation>
    </message>
    <message>
        <source>Next Stop</source>
        <translation>Próxima etapa</translation>
    </message>
    <message>
        <source>The player with the most chips wins.</source>
        <translation>Vence quem tiver mais fichas.</translation>
    </message>
</context>
<context>
    <name>holecard::CountQuestion</name>
    <message>
        <source>What Is the Count?</source>
        <translation>Qual é a contagem?</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Opcional</translation>
    </message>
    <message>
        <source>Running count</source>
        <translation>Contagem corrente</translation>
    </message>
    <message>
        <source>True count</source>
        <translation>Contagem real</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Pular</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Conferir</translation>
    </message>
    <message>
        <source>Type a number, such as 3 or -2.</source>
        <translation>Digite um número, como 3 ou -2.</translation>
    </message>
    <message>
        <source>Right: the running count is %1.</source>
        <translation>Certo: a contagem corrente é %1.</translation>
    </message>
    <message>
        <source>No: the running count is %1.</source>
        <translation>Não: a contagem corrente é %1.</translation>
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
        <translation>A contagem corrente é %1, mas você errou a real.</translation>
    </message>
    <message>
        <source>The running count is %1, but your count of aces is wrong.</source>
        <translation>A contagem corrente é %1, mas você errou a dos ases.</translation>
    </message>
</context>
<context>
    <name>holecard::CountdownScreen</name>
    <message>
        <source>Count from 0 with %1: %2. Four cards are set aside.</source>
        <translation>Conte a partir de 0 pelo %1: %2. Quatro cartas ficam de lado.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Começar</translation>
    </message>
    <message>
        <source>Cards left: %1</source>
        <translation>Cartas restantes: %1</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Próxima</translation>
    </message>
    <message>
        <source>What is the running count?</source>
        <translation>Qual é a contagem corrente?</translation>
    </message>
    <message>
        <source>Right: %1, in %2 seconds.</source>
        <translation>Certo: %1, em %2 segundos.</translation>
    </message>
    <message>
        <source>No: it is %1. That took %2 seconds.</source>
        <translation>Não: é %1. Você levou %2 segundos.</translation>
    </message>
    <message>
        <source>These were set aside.</source>
        <translation>Estas ficaram de lado.</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>De novo</translation>
    </message>
    <message>
        <source>Decks: %1</source>
        <translation>Baralhos: %1</translation>
    </message>
    <message>
        <source>Cards at a time: %1</source>
        <translation>Cartas por vez: %1</translation>
    </message>
    <message>
        <source>At my own pace</source>
        <translation>Eu viro</translation>
    </message>
    <message>
        <source>Flashes of %1 s</source>
        <translation>A cada %1 s</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>Baralhos</translation>
    </message>
    <message>
        <source>Cards at a time</source>
        <translation>Cartas por vez</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Ritmo</translation>
    </message>
    <message>
        <source>Count the aces too.</source>
        <translation>Conte também os ases.</translation>
    </message>
    <message>
        <source>Space turns the first cards, and starts the clock.</source>
        <translation>Espaço vira as primeiras cartas e liga o relógio.</translation>
    </message>
    <message>
        <source>How many aces were there?</source>
        <translation>Quantos ases saíram?</translation>
    </message>
    <message>
        <source>Aces: %1, and you said %2.</source>
        <translation>Ases: %1, e você disse %2.</translation>
    </message>
</context>
<context>
    <name>holecard::CounterCardScreen</name>
    <message>
        <source>Your tags, bets and index plays for this table. Print it, cut it out and fold it in three.</source>
        <translation>Seus pesos, apostas e desvios para esta mesa. Imprima, recorte e dobre em três.</translation>
    </message>
    <message>
        <source>Bets (%1): %2</source>
        <translation>Apostas (%1): %2</translation>
    </message>
    <message>
        <source>Count %1.</source>
        <translation>Conte %1.</translation>
    </message>
</context>
<context>
    <name>holecard::CountingSheet</name>
    <message>
        <source>Counting System</source>
        <translation>Sistema de contagem</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Sistema</translation>
    </message>
    <message>
        <source>In one line</source>
        <translation>Em uma linha</translation>
    </message>
    <message>
        <source>Exactly</source>
        <translation>Com exatidão</translation>
    </message>
    <message>
        <source>To a whole deck</source>
        <translation>Por baralho inteiro</translation>
    </message>
    <message>
        <source>To a half deck</source>
        <translation>Por meio baralho</translation>
    </message>
    <message>
        <source>To a quarter deck</source>
        <translation>Por quarto de baralho</translation>
    </message>
    <message>
        <source>Floored: −1.5 is −2, and 1.5 is 1</source>
        <translation>Para baixo: −1,5 é −2 e 1,5 é 1</translation>
    </message>
    <message>
        <source>Truncated: −1.5 is −1, and 1.5 is 1</source>
        <translation>Truncada: −1,5 é −1 e 1,5 é 1</translation>
    </message>
    <message>
        <source>Rounded: −1.5 is −2, and 1.5 is 2</source>
        <translation>Arredondada: −1,5 é −2 e 1,5 é 2</translation>
    </message>
    <message>
        <source>Estimate decks left</source>
        <translation>Estimar o que resta</translation>
    </message>
    <message>
        <source>The true count is</source>
        <translation>A contagem real é</translation>
    </message>
    <message>
        <source>Tag of %1</source>
        <translation>Peso de %1</translation>
    </message>
    <message>
        <source>%1 needs a number, such as -1 or 0.5.</source>
        <translation>%1 precisa de um número, como -1 ou 0,5.</translation>
    </message>
    <message>
        <source>Working them out…</source>
        <translation>Calculando…</translation>
    </message>
    <message>
        <source>Effect of removal: %1</source>
        <translation>Efeito da remoção: %1</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Pesos</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>The system&apos;s own</source>
        <translation>A do sistema</translation>
    </message>
    <message>
        <source>Starting count</source>
        <translation>Contagem inicial</translation>
    </message>
    <message>
        <source>Unbalanced systems use</source>
        <translation>Se desbalanceado, usar</translation>
    </message>
    <message>
        <source>The running count</source>
        <translation>A contagem corrente</translation>
    </message>
    <message>
        <source>A true count</source>
        <translation>A contagem real</translation>
    </message>
    <message>
        <source>Aces</source>
        <translation>Ases</translation>
    </message>
    <message>
        <source>Only by their tag</source>
        <translation>Só pelo peso</translation>
    </message>
    <message>
        <source>Also in a side count, for bets</source>
        <translation>Também à parte, para apostar</translation>
    </message>
    <message>
        <source>Add each card&apos;s tag as you see it. That is the running count.</source>
        <translation>Some o peso de cada carta que você vir. Essa é a contagem corrente.</translation>
    </message>
    <message>
        <source>A red seven counts +1, and a black one 0.</source>
        <translation>O sete vermelho conta +1, e o preto, 0.</translation>
    </message>
</context>
<context>
    <name>holecard::CourseScreen</name>
    <message>
        <source>Lesson %1: done</source>
        <translation>Lição %1: feita</translation>
    </message>
    <message>
        <source>Lesson %1</source>
        <translation>Lição %1</translation>
    </message>
    <message>
        <source>To pass: %1 of %2</source>
        <translation>Mínimo: %1 de %2</translation>
    </message>
    <message>
        <source>Passed with %1 of %2</source>
        <translation>Passou com %1 de %2</translation>
    </message>
    <message>
        <source>Your best: %1 of %2</source>
        <translation>Recorde: %1 de %2</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>Pocket Card</source>
        <translation>Cartão de bolso</translation>
    </message>
    <message>
        <source>The chart, small enough to take along</source>
        <translation>A tabela, para levar com você</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Próxima</translation>
    </message>
    <message>
        <source>About half an hour, from your first card to counting</source>
        <translation>Cerca de meia hora, da primeira carta à contagem</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clássico</translation>
    </message>
    <message>
        <source>More Games</source>
        <translation>Mais jogos</translation>
    </message>
    <message>
        <source>What is different in each game</source>
        <translation>O que muda em cada jogo</translation>
    </message>
</context>
<context>
    <name>holecard::DailyScreen</name>
    <message>
        <source>Daily Shoe</source>
        <translation>Sapato do Dia</translation>
    </message>
    <message>
        <source>See the Result</source>
        <translation>Ver o resultado</translation>
    </message>
    <message>
        <source>Twenty rounds, with the same cards for everyone</source>
        <translation>Vinte rodadas, com as mesmas cartas para todos</translation>
    </message>
    <message>
        <source>You played %1 of the %2 rounds without a mistake.</source>
        <translation>Você jogou %1 das %2 rodadas sem errar.</translation>
    </message>
    <message>
        <source>The score is for your decisions, and your first try counts.</source>
        <translation>Os pontos vêm das decisões, e vale a primeira tentativa.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Rounds played so far: %1 of %2.</source>
        <translation>Rodadas jogadas até agora: %1 de %2.</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>Continuar</translation>
    </message>
</context>
<context>
    <name>holecard::Dock</name>
    <message>
        <source>Chart</source>
        <translation>Tabela</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Chances</translation>
    </message>
</context>
<context>
    <name>holecard::DrillScreen</name>
    <message>
        <source>Hard Hands</source>
        <translation>Mãos duras</translation>
    </message>
    <message>
        <source>Soft Hands</source>
        <translation>Mãos macias</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Pares</translation>
    </message>
    <message>
        <source>Count a Deck Down</source>
        <translation>Contar o baralho</translation>
    </message>
    <message>
        <source>Estimate the Decks</source>
        <translation>Ler a bandeja</translation>
    </message>
    <message>
        <source>Index Plays</source>
        <translation>Desvios</translation>
    </message>
    <message>
        <source>My Progress</source>
        <translation>Meu progresso</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Conferir</translation>
    </message>
    <message>
        <source>Type a number, such as 3, -2 or 1.5.</source>
        <translation>Digite um número, como 3, -2 ou 1,5.</translation>
    </message>
    <message>
        <source>This set: %1 right of %2, and %3 to go.</source>
        <translation>Nesta série: acertou %1 de %2; a fazer: %3.</translation>
    </message>
    <message>
        <source>Last time: %1 of %2, in %3 s.</source>
        <translation>Última vez: %1 de %2, em %3 s.</translation>
    </message>
    <message>
        <source>You know these. You are ready for the next drill.</source>
        <translation>Estas você já sabe. Pode passar ao próximo exercício.</translation>
    </message>
    <message>
        <source>The ones that you missed will come back in the next set.</source>
        <translation>As que você errou voltam na próxima série.</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Acertos</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Seconds for each</source>
        <translation>Segundos em cada</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>Seu recorde</translation>
    </message>
    <message>
        <source>Another Set</source>
        <translation>Outra série</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Próximo: %1</translation>
    </message>
</context>
<context>
    <name>holecard::EdgeLabel</name>
    <message>
        <source>What the best play loses on average off a fresh shoe, as a share of the opening bet.</source>
        <translation>Quanto o melhor jogo perde em média com um sapato novo, em proporção à aposta inicial.</translation>
    </message>
</context>
<context>
    <name>holecard::FairnessPage</name>
    <message>
        <source>Came up</source>
        <translation>Saíram</translation>
    </message>
    <message>
        <source>Chance predicts</source>
        <translation>Esperado</translation>
    </message>
    <message>
        <source>Normal range</source>
        <translation>Faixa normal</translation>
    </message>
    <message>
        <source>Aces</source>
        <translation>Ases</translation>
    </message>
    <message>
        <source>Twos</source>
        <translation>Dois</translation>
    </message>
    <message>
        <source>Threes</source>
        <translation>Três</translation>
    </message>
    <message>
        <source>Fours</source>
        <translation>Quatros</translation>
    </message>
    <message>
        <source>Fives</source>
        <translation>Cincos</translation>
    </message>
    <message>
        <source>Sixes</source>
        <translation>Seis</translation>
    </message>
    <message>
        <source>Sevens</source>
        <translation>Setes</translation>
    </message>
    <message>
        <source>Eights</source>
        <translation>Oitos</translation>
    </message>
    <message>
        <source>Nines</source>
        <translation>Noves</translation>
    </message>
    <message>
        <source>Tens</source>
        <translation>Dez</translation>
    </message>
    <message>
        <source>Jacks</source>
        <translation>Valetes</translation>
    </message>
    <message>
        <source>Queens</source>
        <translation>Damas</translation>
    </message>
    <message>
        <source>Kings</source>
        <translation>Reis</translation>
    </message>
    <message>
        <source>Player blackjacks</source>
        <translation>Blackjacks do jogador</translation>
    </message>
    <message>
        <source>Dealer busts</source>
        <translation>Estouros do dealer</translation>
    </message>
    <message>
        <source>normal</source>
        <translation>normal</translation>
    </message>
    <message>
        <source>Cards dealt: %L1. Counts in their normal range: %2 of %3. Fair cards put a count outside it about one time in twenty, so one or two often are. Chance is worked out card by card, from what was left in the shoe.</source>
        <translation>Cartas distribuídas: %L1. Totais na faixa normal: %2 de %3. Com cartas honestas, um total sai dela cerca de uma vez em vinte, então é comum haver um ou dois fora. O esperado é calculado carta a carta, pelo que restava no sapato.</translation>
    </message>
    <message>
        <source>%L1 to %L2</source>
        <translation>%L1 a %L2</translation>
    </message>
    <message>
        <source>outside the normal range</source>
        <translation>fora da faixa normal</translation>
    </message>
</context>
<context>
    <name>holecard::FeltReader</name>
    <message>
        <source>The dealer has no blackjack, and takes the insurance.</source>
        <translation>O dealer não tem blackjack e recolhe o seguro.</translation>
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
        <translation>Jogar com amigos</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Torneio</translation>
    </message>
    <message>
        <source>Open Game</source>
        <translation>Jogo livre</translation>
    </message>
    <message>
        <source>Party Match</source>
        <translation>Contra a banca</translation>
    </message>
    <message>
        <source>Equal chips</source>
        <translation>Fichas iguais</translation>
    </message>
    <message>
        <source>Rounds: %1</source>
        <translation>Rodadas: %1</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Duração</translation>
    </message>
    <message>
        <source>Go On with the Tournament</source>
        <translation>Continuar o torneio</translation>
    </message>
    <message>
        <source>A tournament needs two players or more, and one of them must be a person.</source>
        <translation>Um torneio precisa de dois jogadores ou mais, e um deles deve ser uma pessoa.</translation>
    </message>
    <message>
        <source>Equal chips and a set number of rounds, and the most chips wins. Your own chips are not at stake.</source>
        <translation>Fichas iguais e número fixo de rodadas; vence quem tiver mais fichas. As suas não entram em jogo.</translation>
    </message>
    <message>
        <source>Everyone plays with their own chips, for as long as they like.</source>
        <translation>Cada um joga com as próprias fichas, pelo tempo que quiser.</translation>
    </message>
    <message>
        <source>Play until the dealer&apos;s bank breaks or you do, and the largest gain wins.</source>
        <translation>Jogue até a banca ou você quebrar; vence o maior ganho.</translation>
    </message>
    <message>
        <source>A new tournament takes the place of the unfinished one.</source>
        <translation>Um novo torneio substitui o que não terminou.</translation>
    </message>
</context>
<context>
    <name>holecard::HandDrillScreen</name>
    <message>
        <source>You have no index plays at this table. Choose them under Train.</source>
        <translation>Você não tem desvios nesta mesa. Escolha-os em Treinar.</translation>
    </message>
    <message>
        <source>This table&apos;s rules have no such hands.</source>
        <translation>As regras desta mesa não têm mãos assim.</translation>
    </message>
    <message>
        <source>%1 %2. What is your play?</source>
        <translation>%1 %2. Qual é a sua jogada?</translation>
    </message>
    <message>
        <source>What does basic strategy say?</source>
        <translation>O que diz a estratégia básica?</translation>
    </message>
    <message>
        <source>Your last answer was right.</source>
        <translation>Sua última resposta estava certa.</translation>
    </message>
    <message>
        <source>This one will come back.</source>
        <translation>Esta vai voltar.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Próxima</translation>
    </message>
</context>
<context>
    <name>holecard::HelpFeature</name>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Como jogar</translation>
    </message>
    <message>
        <source>&amp;About Holecard</source>
        <translation>&amp;Sobre o Holecard</translation>
    </message>
    <message>
        <source>About Holecard</source>
        <translation>Sobre o Holecard</translation>
    </message>
</context>
<context>
    <name>holecard::HelpScreen</name>
    <message>
        <source>How to Play</source>
        <translation>Como jogar</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>Este jogo</translation>
    </message>
</context>
<context>
    <name>holecard::HistoryFeature</name>
    <message>
        <source>Past &amp;Rounds</source>
        <translation>&amp;Rodadas anteriores</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>&amp;Estatísticas</translation>
    </message>
    <message>
        <source>&amp;Why Did I Lose?</source>
        <translation>Por &amp;que perdi?</translation>
    </message>
    <message>
        <source>&amp;Mistakes</source>
        <translation>Err&amp;os</translation>
    </message>
    <message>
        <source>&amp;Is It Rigged?</source>
        <translation>Tem &amp;trapaça?</translation>
    </message>
    <message>
        <source>&amp;Finished Shoes</source>
        <translation>&amp;Sapatos concluídos</translation>
    </message>
</context>
<context>
    <name>holecard::HistoryScreen</name>
    <message>
        <source>Exporting the history…</source>
        <translation>Exportando o histórico…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Histórico</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rodadas</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Estatísticas</translation>
    </message>
    <message>
        <source>Why Did I Lose?</source>
        <translation>Por que perdi?</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Erros</translation>
    </message>
    <message>
        <source>Is It Rigged?</source>
        <translation>Tem trapaça?</translation>
    </message>
    <message>
        <source>Shoes</source>
        <translation>Sapatos</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>Exportar CSV…</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>Planilhas (*.csv)</translation>
    </message>
    <message>
        <source>holecard-history</source>
        <translation>holecard-historico</translation>
    </message>
</context>
<context>
    <name>holecard::HowToPlayPage</name>
    <message>
        <source>At the table</source>
        <translation>Na mesa</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Distribuir</translation>
    </message>
    <message>
        <source>Space or Return deals the bet that is down.</source>
        <translation>Espaço ou Enter distribui as cartas, com a aposta que está na mesa.</translation>
    </message>
    <message>
        <source>Space or Return deals.</source>
        <translation>Espaço ou Enter distribui as cartas.</translation>
    </message>
    <message>
        <source>Chips</source>
        <translation>Fichas</translation>
    </message>
    <message>
        <source>Click a chip, or press its digit, to add it. %1 undoes, %2 clears, %3 doubles the bet and %4 lets you type one. With several seats, click a circle or press Left or Right to choose whose bet it is.</source>
        <translation>Clique em uma ficha, ou pressione o dígito dela, para somá-la. %1 desfaz, %2 limpa, %3 dobra a aposta e %4 permite digitá-la. Com vários lugares, clique em um círculo ou use as setas esquerda e direita para escolher de quem é a aposta.</translation>
    </message>
    <message>
        <source>More seats</source>
        <translation>Mais lugares</translation>
    </message>
    <message>
        <source>Click an empty circle beside yours to play it too, up to three. Clear its bet to give it up.</source>
        <translation>Clique em um círculo vazio ao lado do seu para jogar nele também, até três. Limpe a aposta para liberá-lo.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Dica</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidade</translation>
    </message>
    <message>
        <source>A click or a key finishes an animation. The Game menu sets the speed.</source>
        <translation>Um clique ou uma tecla conclui a animação. A velocidade fica no menu Jogo.</translation>
    </message>
    <message>
        <source>Without sight</source>
        <translation>Sem enxergar</translation>
    </message>
    <message>
        <source>A screen reader announces each card, turn and result. Tab goes through the buttons and then the hands, and %1 opens a log of all that was said.</source>
        <translation>Um leitor de tela anuncia cada carta, vez e resultado. Tab percorre os botões e depois as mãos, e %1 abre um registro de tudo o que foi dito.</translation>
    </message>
    <message>
        <source>Hint, or %1, names the best play and says why. Chart and Odds open beside the felt, and the Coach menu adds a word on mistakes.</source>
        <translation>Dica, ou %1, mostra a melhor jogada e diz por quê. Tabela e Chances abrem ao lado do feltro, e o menu Treinador ativa comentários sobre os erros.</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>Salão</translation>
    </message>
    <message>
        <source>It has the other tables, the drills and your history. Escape goes back.</source>
        <translation>Lá ficam as outras mesas, os exercícios e o seu histórico. Esc volta.</translation>
    </message>
    <message>
        <source>Side bets</source>
        <translation>Paralelas</translation>
    </message>
    <message>
        <source>Click a small circle, or press Up or Down, and then add chips to it. %1 lists them all.</source>
        <translation>Clique em um círculo pequeno, ou use as setas para cima e para baixo, e ponha fichas nele. %1 lista todas.</translation>
    </message>
</context>
<context>
    <name>holecard::IndexSheet</name>
    <message>
        <source>My Index Plays</source>
        <translation>Meus desvios</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Mão</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jogada</translation>
    </message>
    <message>
        <source>My index</source>
        <translation>Meu índice</translation>
    </message>
    <message>
        <source>Calculated</source>
        <translation>Calculado</translation>
    </message>
    <message>
        <source>An index is the count at which a play changes. These are worked out for this table, the most valuable first. Tick those that you use, and click a gold number to change it.</source>
        <translation>O índice é a contagem em que a jogada muda. Estes foram calculados para esta mesa, os mais valiosos primeiro. Marque os que você usa e clique em um número dourado para alterá-lo.</translation>
    </message>
    <message>
        <source>Keep only the most valuable</source>
        <translation>Manter só os mais valiosos</translation>
    </message>
    <message>
        <source>Drop My Changes</source>
        <translation>Desfazer ajustes</translation>
    </message>
    <message>
        <source>Working them out…</source>
        <translation>Calculando…</translation>
    </message>
    <message>
        <source>No count changes a play at this table.</source>
        <translation>Nenhuma contagem muda as jogadas nesta mesa.</translation>
    </message>
    <message>
        <source>%1 from</source>
        <translation>%1 a partir de</translation>
    </message>
    <message>
        <source>%1 below</source>
        <translation>%1 abaixo de</translation>
    </message>
</context>
<context>
    <name>holecard::InputGuard</name>
    <message>
        <source>The game is over. Move the pointer away and back to play again.</source>
        <translation>O jogo acabou. Afaste o ponteiro e volte para jogar de novo.</translation>
    </message>
    <message>
        <source>That hand is over. Move the pointer away and back to change the bet.</source>
        <translation>Essa mão acabou. Afaste o ponteiro e volte para mudar a aposta.</translation>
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
        <translation>Como eu conto</translation>
    </message>
    <message>
        <source>Counting S&amp;ystem…</source>
        <translation>S&amp;istema de contagem…</translation>
    </message>
    <message>
        <source>My &amp;Index Plays…</source>
        <translation>Meus &amp;desvios…</translation>
    </message>
    <message>
        <source>My Bet &amp;Ramp…</source>
        <translation>Mi&amp;nha rampa…</translation>
    </message>
    <message>
        <source>My Poc&amp;ket Card…</source>
        <translation>Meu cartão de &amp;bolso…</translation>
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
        <translation>Sair da partida?</translation>
    </message>
    <message>
        <source>Moving to another table drops this match without a winner. Everyone takes their chips along.</source>
        <translation>Mudar de mesa encerra esta partida sem vencedor. Cada um leva as suas fichas.</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Sair</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Ficar</translation>
    </message>
</context>
<context>
    <name>holecard::LessonScreen</name>
    <message>
        <source>All Lessons</source>
        <translation>Todas as lições</translation>
    </message>
    <message>
        <source>Try the Drill</source>
        <translation>Fazer exercício</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>Não é bem isso.</translation>
    </message>
    <message>
        <source>Your last play was right.</source>
        <translation>Sua última jogada estava certa.</translation>
    </message>
    <message>
        <source>Hand %1 of %2</source>
        <translation>Mão %1 de %2</translation>
    </message>
    <message>
        <source>Lesson %1 of %2, step %3 of %4</source>
        <translation>Lição %1 de %2, passo %3 de %4</translation>
    </message>
    <message>
        <source>Take the Test</source>
        <translation>Fazer a prova</translation>
    </message>
    <message>
        <source>Next Lesson</source>
        <translation>Próxima lição</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Tentar de novo</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Avançar</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>You Passed</source>
        <translation>Você passou</translation>
    </message>
    <message>
        <source>Not Yet</source>
        <translation>Ainda não</translation>
    </message>
    <message>
        <source>Look over the rules that you missed, and take the test again when you like.</source>
        <translation>Reveja as regras que você errou e refaça a prova quando quiser.</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Acertos</translation>
    </message>
    <message>
        <source>To pass</source>
        <translation>Para passar</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>Seu recorde</translation>
    </message>
    <message>
        <source>Take It Again</source>
        <translation>Refazer a prova</translation>
    </message>
    <message>
        <source>Pocket Card</source>
        <translation>Cartão de bolso</translation>
    </message>
    <message>
        <source>That was the right play.</source>
        <translation>Essa foi a jogada certa.</translation>
    </message>
    <message>
        <source>You know the basic plays. The house still has the edge, so play only for the fun of it.</source>
        <translation>Você sabe as jogadas básicas. A casa continua em vantagem, então jogue só por diversão.</translation>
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
        <translation>&amp;Salão</translation>
    </message>
</context>
<context>
    <name>holecard::LobbyScreen</name>
    <message>
        <source>Lobby</source>
        <translation>Salão</translation>
    </message>
    <message>
        <source>You are here</source>
        <translation>Você está aqui</translation>
    </message>
    <message>
        <source>If you change tables, your hand stands and is settled.</source>
        <translation>Se você mudar de mesa, as mãos em jogo param antes, e o resultado vale.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clássico</translation>
    </message>
    <message>
        <source>More Games</source>
        <translation>Mais jogos</translation>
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
        <translation>ganho ou perda total</translation>
    </message>
    <message>
        <source>House edge</source>
        <translation>Vantagem da casa</translation>
    </message>
    <message>
        <source>what the rules cost</source>
        <translation>o efeito das regras</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Erros</translation>
    </message>
    <message>
        <source>cost of wrong plays</source>
        <translation>custo das jogadas erradas</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Sorte</translation>
    </message>
    <message>
        <source>how the cards fell</source>
        <translation>como as cartas saíram</translation>
    </message>
    <message>
        <source>Each part after each round, in chips. Without betting, a bet counts as 1</source>
        <translation>Cada parte após cada rodada, em fichas. Sem apostas, cada mão vale 1</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Rodada %1</translation>
    </message>
    <message>
        <source>No round has been graded yet.</source>
        <translation>Nenhuma rodada foi avaliada ainda.</translation>
    </message>
    <message>
        <source>Rounds played: %L1.</source>
        <translation>Rodadas jogadas: %L1.</translation>
    </message>
    <message>
        <source>There is no loss to explain: the cards fell well.</source>
        <translation>Não há perda a explicar: as cartas ajudaram.</translation>
    </message>
    <message>
        <source>There is no loss to explain: the odds were with the player.</source>
        <translation>Não há perda a explicar: as chances estavam com o jogador.</translation>
    </message>
    <message>
        <source>The largest part of the loss was bad luck, which says nothing about the next round.</source>
        <translation>A maior parte da perda foi azar, o que não diz nada sobre a próxima rodada.</translation>
    </message>
    <message>
        <source>The largest part of the loss was mistakes, which you can learn to avoid.</source>
        <translation>A maior parte da perda veio de erros, e eles podem ser corrigidos.</translation>
    </message>
    <message>
        <source>The largest part of the loss was the house edge, which only other rules can lower.</source>
        <translation>A maior parte da perda veio da vantagem da casa, que só outras regras reduzem.</translation>
    </message>
    <message>
        <source>Side bets</source>
        <translation>Paralelas</translation>
    </message>
    <message>
        <source>apart from the game</source>
        <translation>à parte do jogo</translation>
    </message>
    <message>
        <source>The largest part of the loss was side bets, which you are free to leave alone.</source>
        <translation>A maior parte da perda veio das apostas paralelas, que você pode deixar de lado.</translation>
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
        <translation>Mãos duras</translation>
    </message>
    <message>
        <source>Soft hands</source>
        <translation>Mãos macias</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Pares</translation>
    </message>
    <message>
        <source>Insurance</source>
        <translation>Seguro</translation>
    </message>
    <message>
        <source>Mastery</source>
        <translation>Domínio</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a part of the chart, and how it has gone</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>None played yet</source>
        <translation>Nenhuma ainda</translation>
    </message>
    <message>
        <source>Mastered: %1 of the last %2</source>
        <translation>Domina: %1 das últimas %2</translation>
    </message>
    <message>
        <source>Right: %1 of the last %2</source>
        <translation>Acertou %1 das últimas %2</translation>
    </message>
</context>
<context>
    <name>holecard::MatchSheet</name>
    <message>
        <source>End of the Match</source>
        <translation>Fim da partida</translation>
    </message>
    <message>
        <source>The largest gain wins.</source>
        <translation>Vence o maior ganho.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Jogar de novo</translation>
    </message>
</context>
<context>
    <name>holecard::MistakesPage</name>
    <message>
        <source>There has been no decision to grade.</source>
        <translation>Ainda não houve decisão para avaliar.</translation>
    </message>
    <message>
        <source>Accuracy %1. Right decisions: %L2 of %L3.</source>
        <translation>Precisão de %1. Decisões certas: %L2 de %L3.</translation>
    </message>
    <message>
        <source>Costliest mistakes</source>
        <translation>Erros mais caros</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Rodada</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Jogada</translation>
    </message>
    <message>
        <source>Advised</source>
        <translation>Indicada</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Custo</translation>
    </message>
    <message>
        <source>Play It Again</source>
        <translation>Jogar de novo</translation>
    </message>
    <message>
        <source>The chart&apos;s cells that were missed</source>
        <translation>Células da tabela com erros</translation>
    </message>
    <message>
        <source>Green: never missed. A number counts the misses; the redder it is, the larger their share.</source>
        <translation>Verde: sem erros. O número conta os erros; quanto mais vermelho, maior a proporção.</translation>
    </message>
    <message>
        <source>Insurance</source>
        <translation>Seguro</translation>
    </message>
    <message>
        <source>Doubled hands, swaps and Double Exposure are not on this map.</source>
        <translation>Mãos dobradas, trocas e Dupla Exposição não aparecem neste mapa.</translation>
    </message>
</context>
<context>
    <name>holecard::NewGameSheet</name>
    <message>
        <source>Seed</source>
        <translation>Semente</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nenhuma</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Mesa</translation>
    </message>
    <message>
        <source>Friends who type the same words get the same cards. It counts as practice.</source>
        <translation>Amigos que digitam as mesmas palavras recebem as mesmas cartas. Conta como treino.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Começar</translation>
    </message>
    <message>
        <source>This drops the match in progress, without a winner.</source>
        <translation>Isto encerra a partida em andamento, sem vencedor.</translation>
    </message>
    <message>
        <source>The hands in play will stand first, and what they win or lose counts.</source>
        <translation>As mãos em jogo param antes, e o que ganharem ou perderem vale.</translation>
    </message>
    <message>
        <source>%1 cannot pay this table&apos;s minimum bet of %2.</source>
        <translation>%1 não pode pagar a aposta mínima desta mesa, de %2.</translation>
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
        <translation>Ganho médio (vitória = 1)</translation>
    </message>
    <message>
        <source>Average gain on a bet of %1</source>
        <translation>Ganho médio apostando %1</translation>
    </message>
    <message>
        <source>basic</source>
        <translation>básica</translation>
    </message>
    <message>
        <source>The dealer ends on</source>
        <translation>O dealer termina com</translation>
    </message>
    <message>
        <source>Live odds</source>
        <translation>Chances ao vivo</translation>
    </message>
    <message>
        <source>Dealer %1: %2</source>
        <translation>Dealer %1: %2</translation>
    </message>
    <message>
        <source>The odds appear on your turn.</source>
        <translation>Aparecem na sua vez.</translation>
    </message>
    <message>
        <source>With %1 up, the dealer busts %2 of the time.</source>
        <translation>Mostrando %1, o dealer estoura %2 das vezes.</translation>
    </message>
    <message>
        <source>The dealer busts</source>
        <translation>O dealer estoura</translation>
    </message>
    <message>
        <source>By up card, off a fresh shoe</source>
        <translation>Por carta aberta, sapato novo</translation>
    </message>
    <message>
        <source>Side bets</source>
        <translation>Paralelas</translation>
    </message>
    <message>
        <source>Average gain, with the cards left</source>
        <translation>Ganho médio, com o que resta</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Side bet %1, with the cards left: %2.</source>
        <translation>Aposta paralela %1, com as cartas restantes: %2.</translation>
    </message>
    <message>
        <source>The cards left</source>
        <translation>Cartas restantes</translation>
    </message>
    <message>
        <source>The lines show a full shoe</source>
        <translation>Linhas: sapato novo</translation>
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
        <translation>Fechar</translation>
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
        <translation>Salvar PDF…</translation>
    </message>
    <message>
        <source>The printer would not take the chart.</source>
        <translation>A impressora não aceitou a tabela.</translation>
    </message>
</context>
<context>
    <name>holecard::PlayFeature</name>
    <message>
        <source>Table &amp;Log</source>
        <translation>Re&amp;gistro da mesa</translation>
    </message>
    <message>
        <source>&amp;Relaxed</source>
        <translation>&amp;Calma</translation>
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
        <translation>&amp;Instantânea</translation>
    </message>
    <message>
        <source>Show the &amp;Count</source>
        <translation>&amp;Mostrar a contagem</translation>
    </message>
    <message>
        <source>&amp;Ask Me for the Count</source>
        <translation>Per&amp;guntar a contagem</translation>
    </message>
    <message>
        <source>&amp;Hide the Totals</source>
        <translation>&amp;Ocultar os totais</translation>
    </message>
    <message>
        <source>&amp;Grade My Bets</source>
        <translation>A&amp;valiar minhas apostas</translation>
    </message>
    <message>
        <source>Table Log</source>
        <translation>Registro da mesa</translation>
    </message>
</context>
<context>
    <name>holecard::PlayersSheet</name>
    <message>
        <source>Players</source>
        <translation>Jogadores</translation>
    </message>
    <message>
        <source>Anyone can join, leave or buy more chips. The chips are free, and never count as winnings.</source>
        <translation>Qualquer um pode entrar, sair ou comprar mais fichas. As fichas são grátis e nunca contam como ganho.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
</context>
<context>
    <name>holecard::PocketCardScreen</name>
    <message>
        <source>Pocket Card</source>
        <translation>Cartão de bolso</translation>
    </message>
    <message>
        <source>pocket-card</source>
        <translation>cartao-de-bolso</translation>
    </message>
</context>
<context>
    <name>holecard::Podium</name>
    <message>
        <source>Podium</source>
        <translation>Pódio</translation>
    </message>
    <message>
        <source>Place %1: %2, %3</source>
        <translation>%1º lugar: %2, %3</translation>
    </message>
</context>
<context>
    <name>holecard::PracticeFeature</name>
    <message>
        <source>Casin&amp;o Practice…</source>
        <translation>Prática de &amp;cassino…</translation>
    </message>
    <message>
        <source>Practic&amp;e Reports</source>
        <translation>&amp;Relatórios de prática</translation>
    </message>
    <message>
        <source>The cards of that round were not saved whole, so it cannot be dealt again.</source>
        <translation>As cartas dessa rodada não foram todas salvas, então não é possível repeti-la.</translation>
    </message>
    <message>
        <source>No Error This Time</source>
        <translation>Sem erro desta vez</translation>
    </message>
    <message>
        <source>Not Right Yet</source>
        <translation>Ainda não acertou</translation>
    </message>
    <message>
        <source>Last time: %1.</source>
        <translation>Última vez: %1.</translation>
    </message>
    <message>
        <source>Back to the Report</source>
        <translation>Voltar ao relatório</translation>
    </message>
</context>
<context>
    <name>holecard::PracticePanel</name>
    <message>
        <source>The discard tray</source>
        <translation>A bandeja de descartes</translation>
    </message>
    <message>
        <source>Cards in it: %1</source>
        <translation>Cartas nela: %1</translation>
    </message>
    <message>
        <source>Side view</source>
        <translation>De lado</translation>
    </message>
</context>
<context>
    <name>holecard::PracticeScreen</name>
    <message>
        <source>The dealer was right.</source>
        <translation>O dealer estava certo.</translation>
    </message>
    <message>
        <source>Well caught.</source>
        <translation>Bem observado.</translation>
    </message>
    <message>
        <source>You missed a dealer&apos;s error.</source>
        <translation>Um erro passou batido.</translation>
    </message>
    <message>
        <source>The dealer called %1, and has %2.</source>
        <translation>O dealer anunciou %1, mas tem %2.</translation>
    </message>
    <message>
        <source>You were underpaid by %1. That is now corrected.</source>
        <translation>Você recebeu %1 a menos, e isso foi corrigido.</translation>
    </message>
    <message>
        <source>Dealt Again</source>
        <translation>Rodada repetida</translation>
    </message>
    <message>
        <source>Casino Practice</source>
        <translation>Prática de cassino</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Em pausa</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Encerrar</translation>
    </message>
    <message>
        <source>That Is Wrong</source>
        <translation>Está errado</translation>
    </message>
    <message>
        <source>The running count is %1.</source>
        <translation>A contagem corrente é %1.</translation>
    </message>
    <message>
        <source>Aces seen: %1.</source>
        <translation>Ases vistos: %1.</translation>
    </message>
    <message>
        <source>Place your bet, and deal when you are ready.</source>
        <translation>Faça a aposta e distribua quando quiser.</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Rodada %1 de %2</translation>
    </message>
    <message>
        <source>Time is up, and the dealer moves on.</source>
        <translation>O tempo acabou, e o dealer segue em frente.</translation>
    </message>
    <message>
        <source>The dealer and the clock wait for you.</source>
        <translation>O dealer e o relógio esperam por você.</translation>
    </message>
    <message>
        <source>Did the dealer pay you correctly?</source>
        <translation>O dealer pagou certo?</translation>
    </message>
</context>
<context>
    <name>holecard::PracticeSheet</name>
    <message>
        <source>Casino Practice</source>
        <translation>Prática de cassino</translation>
    </message>
    <message>
        <source>Keep the count, bet your ramp and make your index plays. Your own chips are not at stake. Your ramp: %1.</source>
        <translation>Mantenha a contagem, siga a rampa e faça seus desvios, com fichas que não são suas. Sua rampa: %1.</translation>
    </message>
    <message>
        <source>Other players</source>
        <translation>Outros jogadores</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rodadas</translation>
    </message>
    <message>
        <source>The dealer&apos;s pace</source>
        <translation>Ritmo do dealer</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>Calmo</translation>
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
        <translation>Instantâneo</translation>
    </message>
    <message>
        <source>Seconds to decide</source>
        <translation>Segundos por decisão</translation>
    </message>
    <message>
        <source>No clock: the dealer waits</source>
        <translation>Sem relógio: ele espera</translation>
    </message>
    <message>
        <source>Ask for the count</source>
        <translation>Perguntar a contagem</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nunca</translation>
    </message>
    <message>
        <source>Seldom</source>
        <translation>Raramente</translation>
    </message>
    <message>
        <source>Now and then</source>
        <translation>Às vezes</translation>
    </message>
    <message>
        <source>After every round</source>
        <translation>A cada rodada</translation>
    </message>
    <message>
        <source>Pitch game: the others&apos; cards lie face down</source>
        <translation>Jogo fechado: cartas dos outros ocultas</translation>
    </message>
    <message>
        <source>The dealer sometimes gets a total or a payout wrong</source>
        <translation>O dealer às vezes erra um total ou um pagamento</translation>
    </message>
    <message>
        <source>Hide the totals</source>
        <translation>Ocultar os totais</translation>
    </message>
    <message>
        <source>Show the count, and let the coach help</source>
        <translation>Mostrar a contagem e a ajuda do treinador</translation>
    </message>
    <message>
        <source>Reports</source>
        <translation>Relatórios</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Começar</translation>
    </message>
    <message>
        <source>Infinite decks have no count. Choose another table first.</source>
        <translation>Baralhos infinitos não têm contagem. Escolha outra mesa.</translation>
    </message>
    <message>
        <source>Your ramp sits some rounds out, so somebody else must play.</source>
        <translation>Sua rampa fica de fora em algumas rodadas, então mais alguém deve jogar.</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>O jogo</translation>
    </message>
    <message>
        <source>The pressure</source>
        <translation>A pressão</translation>
    </message>
</context>
<context>
    <name>holecard::ProfileFeature</name>
    <message>
        <source>My &amp;Page</source>
        <translation>Minha &amp;página</translation>
    </message>
</context>
<context>
    <name>holecard::ProfileScreen</name>
    <message>
        <source>My Page</source>
        <translation>Minha página</translation>
    </message>
    <message>
        <source>Take Me There</source>
        <translation>Vamos lá</translation>
    </message>
    <message>
        <source>Your next step</source>
        <translation>Seu próximo passo</translation>
    </message>
    <message>
        <source>Right in a row</source>
        <translation>Acertos seguidos</translation>
    </message>
    <message>
        <source>Best test</source>
        <translation>Melhor prova</translation>
    </message>
    <message>
        <source>Best Daily Shoe</source>
        <translation>Sapato do Dia</translation>
    </message>
    <message>
        <source>Lessons done</source>
        <translation>Lições feitas</translation>
    </message>
    <message>
        <source>Tour stars</source>
        <translation>Estrelas</translation>
    </message>
    <message>
        <source>Quickest deck</source>
        <translation>Melhor tempo</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Rounds still to read: %L1</source>
        <translation>Rodadas ainda por ler: %L1</translation>
    </message>
    <message>
        <source>Mastery</source>
        <translation>Domínio</translation>
    </message>
</context>
<context>
    <name>holecard::ProgressScreen</name>
    <message>
        <source>My Progress</source>
        <translation>Meu progresso</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Exercício</translation>
    </message>
    <message>
        <source>Right answers in each set, in percent</source>
        <translation>Acertos em cada série, em %</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>Série %1</translation>
    </message>
    <message>
        <source>Seconds for each set</source>
        <translation>Segundos por série</translation>
    </message>
    <message>
        <source>Sets finished</source>
        <translation>Séries feitas</translation>
    </message>
    <message>
        <source>The last set</source>
        <translation>Última série</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>Seu recorde</translation>
    </message>
    <message>
        <source>Misses to review</source>
        <translation>Erros a corrigir</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>in %1 seconds</source>
        <translation>em %1 segundos</translation>
    </message>
    <message>
        <source>Finish two sets of this drill, and your progress will be plotted here.</source>
        <translation>Termine duas séries deste exercício, e seu progresso aparece aqui.</translation>
    </message>
</context>
<context>
    <name>holecard::RampSheet</name>
    <message>
        <source>My Bet Ramp</source>
        <translation>Minha rampa</translation>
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
        <translation>Fichas aqui</translation>
    </message>
    <message>
        <source>Each bet applies from its count until the next row. Bet 0 to sit out.</source>
        <translation>Cada aposta vale até a contagem seguinte. Com 0, você fica de fora.</translation>
    </message>
    <message>
        <source>The table&apos;s minimum</source>
        <translation>O mínimo da mesa</translation>
    </message>
    <message>
        <source>One unit</source>
        <translation>Uma unidade</translation>
    </message>
    <message>
        <source>In one line</source>
        <translation>Em uma linha</translation>
    </message>
    <message>
        <source>Add a Step</source>
        <translation>Novo degrau</translation>
    </message>
    <message>
        <source>Remove the Last</source>
        <translation>Tirar o último</translation>
    </message>
    <message>
        <source>Lower counts</source>
        <translation>A mais baixa</translation>
    </message>
    <message>
        <source>Sit out</source>
        <translation>De fora</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>Mãos</translation>
    </message>
</context>
<context>
    <name>holecard::ReplayScreen</name>
    <message>
        <source>Round %L1</source>
        <translation>Rodada %L1</translation>
    </message>
    <message>
        <source>From the Start</source>
        <translation>Do início</translation>
    </message>
    <message>
        <source>Next Move</source>
        <translation>Próxima jogada</translation>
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
        <translation>Jogador</translation>
    </message>
    <message>
        <source>Graded against</source>
        <translation>Avaliado por</translation>
    </message>
    <message>
        <source>Rounds still to grade: %L1</source>
        <translation>Rodadas ainda por avaliar: %L1</translation>
    </message>
</context>
<context>
    <name>holecard::ReportScreen</name>
    <message>
        <source>Practice Reports</source>
        <translation>Relatórios de prática</translation>
    </message>
    <message>
        <source>New Practice…</source>
        <translation>Nova prática…</translation>
    </message>
    <message>
        <source>Play a round of Casino Practice, and its report will be here.</source>
        <translation>Jogue uma rodada da Prática de cassino, e o relatório aparecerá aqui.</translation>
    </message>
    <message>
        <source>Practice</source>
        <comment>one sitting</comment>
        <translation>Prática</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Acertos</translation>
    </message>
    <message>
        <source>Without errors</source>
        <translation>Jogo perfeito</translation>
    </message>
    <message>
        <source>Your errors</source>
        <translation>Seus erros</translation>
    </message>
    <message>
        <source>With errors</source>
        <translation>O que sobra</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Erro</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Rodada</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Contagem</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Custo</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Erros</translation>
    </message>
    <message>
        <source>By Skill</source>
        <translation>Habilidades</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>Evolução</translation>
    </message>
    <message>
        <source>Deal It Again</source>
        <translation>Repetir rodada</translation>
    </message>
    <message>
        <source>Practice %1</source>
        <translation>Prática %1</translation>
    </message>
    <message>
        <source>Cost of errors in an hour, by practice</source>
        <translation>Custo dos erros por hora, em cada prática</translation>
    </message>
    <message>
        <source>Right, in percent</source>
        <translation>Acertos, em %</translation>
    </message>
    <message>
        <source>Rounds: %1</source>
        <translation>Rodadas: %1</translation>
    </message>
    <message>
        <source>chips an hour</source>
        <translation>fichas por hora</translation>
    </message>
    <message>
        <source>Working out what your plan earns…</source>
        <translation>Calculando quanto seu plano rende…</translation>
    </message>
    <message>
        <source>Running / true</source>
        <translation>Corrente / real</translation>
    </message>
    <message>
        <source>After your second practice, the trend will be plotted here.</source>
        <translation>Depois da sua segunda prática, a tendência aparece aqui.</translation>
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
        <translation>O backup substitui o jogo em andamento, as fichas de todos, o histórico e as configurações. O que for substituído fica guardado em outro backup, ao lado do jogo salvo.</translation>
    </message>
    <message>
        <source>Choose Backup…</source>
        <translation>Escolher backup…</translation>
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
        <translation>Rodada %L1 de novo</translation>
    </message>
    <message>
        <source>Last time: %1. No chips are at stake now.</source>
        <translation>Última vez: %1. Agora não há fichas em jogo.</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Tentar de novo</translation>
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
        <translation>Rodada %L1</translation>
    </message>
</context>
<context>
    <name>holecard::RoundsPage</name>
    <message>
        <source>No round has been played yet.</source>
        <translation>Nenhuma rodada foi jogada ainda.</translation>
    </message>
    <message>
        <source>Go to round</source>
        <translation>Ir à rodada</translation>
    </message>
    <message>
        <source>Replay on the Felt</source>
        <translation>Rever na mesa</translation>
    </message>
    <message>
        <source>of %L1</source>
        <translation>de %L1</translation>
    </message>
    <message>
        <source>Past rounds</source>
        <translation>Rodadas anteriores</translation>
    </message>
</context>
<context>
    <name>holecard::RuleEditor</name>
    <message>
        <source>House Rules</source>
        <translation>Regras da casa</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>Rule files (*.json);;All files (*)</source>
        <translation>Arquivos de regras (*.json);;Todos os arquivos (*)</translation>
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
        <translation>Regras da casa</translation>
    </message>
    <message>
        <source>Play These Rules</source>
        <translation>Usar estas regras</translation>
    </message>
    <message>
        <source>A change waits for the end of this round, and opens a new shoe.</source>
        <translation>A mudança espera o fim desta rodada e abre um sapato novo.</translation>
    </message>
    <message>
        <source>A change opens a new shoe. Everyone keeps their chips.</source>
        <translation>A mudança abre um sapato novo. Todos mantêm as fichas.</translation>
    </message>
    <message>
        <source>An unlimited bank drops the match.</source>
        <translation>Uma banca ilimitada encerra a partida.</translation>
    </message>
    <message>
        <source>Loaded %1. You can keep it or play it.</source>
        <translation>%1 foi lido. Salve ou use as regras.</translation>
    </message>
    <message>
        <source>The smallest bet must not be above the largest.</source>
        <translation>A aposta mínima não pode ser maior que a máxima.</translation>
    </message>
    <message>
        <source>Give the table a name first.</source>
        <translation>Primeiro dê um nome à mesa.</translation>
    </message>
    <message>
        <source>%1 is forgotten. Keep brings it back.</source>
        <translation>%1 foi excluída. Salvar a traz de volta.</translation>
    </message>
    <message>
        <source>A name, to keep these rules in the lobby</source>
        <translation>Um nome, para salvar as regras no salão</translation>
    </message>
    <message>
        <source>Shorthand</source>
        <translation>Notação</translation>
    </message>
    <message>
        <source>%1 is in the lobby.</source>
        <translation>%1 está no salão.</translation>
    </message>
</context>
<context>
    <name>holecard::RuleForm</name>
    <message>
        <source>Side bets</source>
        <translation>Paralelas</translation>
    </message>
    <message>
        <source>Not offered</source>
        <translation>Não oferecida</translation>
    </message>
</context>
<context>
    <name>holecard::SavedRuns</name>
    <message>
        <source>Run</source>
        <comment>a simulation</comment>
        <translation>Simulação</translation>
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
        <translation>Ruína</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>Save This Run</source>
        <translation>Salvar esta</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>A atual</translation>
    </message>
</context>
<context>
    <name>holecard::ScopedPage</name>
    <message>
        <source>This Game</source>
        <translation>Este jogo</translation>
    </message>
    <message>
        <source>All Time</source>
        <translation>Geral</translation>
    </message>
    <message>
        <source>There is no round to count yet.</source>
        <translation>Ainda não há rodadas para contar.</translation>
    </message>
    <message>
        <source>All time leaves out practice games.</source>
        <translation>O geral não inclui jogos de treino.</translation>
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
        <translation>Para revisar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Copy the Result</source>
        <translation>Copiar resultado</translation>
    </message>
    <message>
        <source>Copied. It gives no card away.</source>
        <translation>Copiado. Não revela nenhuma carta.</translation>
    </message>
</context>
<context>
    <name>holecard::Screen</name>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>As Text</source>
        <translation>Como texto</translation>
    </message>
    <message>
        <source>There is no chart or plot on show.</source>
        <translation>Não há tabela nem gráfico na tela.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Salvo como %1.</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>Nada foi salvo.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>Não é possível gravar %1: %2.</translation>
    </message>
</context>
<context>
    <name>holecard::SeatingEditor</name>
    <message>
        <source>Add a Player</source>
        <translation>Novo jogador</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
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
        <translation>Lugares</translation>
    </message>
    <message>
        <source>Played by</source>
        <translation>Quem joga</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Sair</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Tirar</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Pessoa</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Computador</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Jogador %1</translation>
    </message>
    <message>
        <source>%1 cannot buy %2. It must be a number that keeps the bankroll within %3.</source>
        <translation>%1 não pode comprar %2. Deve ser um número que mantenha o saldo em até %3.</translation>
    </message>
</context>
<context>
    <name>holecard::SessionSummary</name>
    <message>
        <source>Close the summary</source>
        <translation>Fechar o resumo</translation>
    </message>
    <message>
        <source>That game came to %1: house edge %2, mistakes %3, luck %4.</source>
        <translation>Esse jogo deu %1: vantagem da casa %2, erros %3, sorte %4.</translation>
    </message>
    <message>
        <source>See the Mistakes</source>
        <translation>Ver os erros</translation>
    </message>
    <message>
        <source>The Last Game</source>
        <translation>O último jogo</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>House edge</source>
        <translation>Vant. da casa</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Erros</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Sorte</translation>
    </message>
    <message>
        <source>%1: you chose %2, and the chart says %3. That costs %4 on average.</source>
        <translation>%1: você escolheu %2, e a tabela diz %3. Isso custa em média %4.</translation>
    </message>
    <message>
        <source>Insurance</source>
        <translation>Seguro</translation>
    </message>
    <message>
        <source>Play Them Again</source>
        <translation>Jogá-las de novo</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jogador</translation>
    </message>
    <message>
        <source>Bad luck now does not mean good luck later. You can control only the mistakes.</source>
        <translation>A sorte vai e vem, e não deve nada a você. Só os erros você pode corrigir.</translation>
    </message>
    <message>
        <source>Side bets make up the other %1.</source>
        <translation>As apostas paralelas respondem pelo resto: %1.</translation>
    </message>
    <message>
        <source>Side bets</source>
        <translation>Paralelas</translation>
    </message>
</context>
<context>
    <name>holecard::SettingsFeature</name>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Mudo</translation>
    </message>
    <message>
        <source>Settin&amp;gs…</source>
        <translation>Confi&amp;gurações…</translation>
    </message>
</context>
<context>
    <name>holecard::SettingsScreen</name>
    <message>
        <source>Settings</source>
        <translation>Configurações</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>A mesa</translation>
    </message>
    <message>
        <source>Easier to see</source>
        <translation>Para ver melhor</translation>
    </message>
    <message>
        <source>Four-colour deck</source>
        <translation>Baralho de 4 cores</translation>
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
        <translation>Menos movimento</translation>
    </message>
    <message>
        <source>Language and sound</source>
        <translation>Idioma e som</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>O do sistema</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>The table&apos;s own</source>
        <translation>O da mesa</translation>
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
        <translation>Bordô</translation>
    </message>
    <message>
        <source>Plum</source>
        <translation>Ameixa</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>Ardósia</translation>
    </message>
    <message>
        <source>Felt</source>
        <translation>Feltro</translation>
    </message>
    <message>
        <source>Crimson</source>
        <translation>Carmim</translation>
    </message>
    <message>
        <source>Navy</source>
        <translation>Marinho</translation>
    </message>
    <message>
        <source>Emerald</source>
        <translation>Esmeralda</translation>
    </message>
    <message>
        <source>Onyx</source>
        <translation>Ônix</translation>
    </message>
    <message>
        <source>Card back</source>
        <translation>Verso</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volume</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Mudo</translation>
    </message>
</context>
<context>
    <name>holecard::SetupFeature</name>
    <message>
        <source>&amp;New Game…</source>
        <translation>&amp;Novo jogo…</translation>
    </message>
    <message>
        <source>&amp;Players and Chips…</source>
        <translation>&amp;Jogadores e fichas…</translation>
    </message>
    <message>
        <source>&amp;Computers in Empty Seats</source>
        <translation>C&amp;omputadores nos lugares vagos</translation>
    </message>
    <message>
        <source>&amp;End Match</source>
        <translation>&amp;Encerrar partida</translation>
    </message>
    <message>
        <source>&amp;House Rules…</source>
        <translation>&amp;Regras da casa…</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>Novo jogo</translation>
    </message>
    <message>
        <source>Play with Fr&amp;iends…</source>
        <translation>Jogar com &amp;amigos…</translation>
    </message>
</context>
<context>
    <name>holecard::ShoesPage</name>
    <message>
        <source>Once a shoe has been played to its shuffle, you can see all its cards here.</source>
        <translation>Quando um sapato for jogado até ser embaralhado, você verá aqui todas as cartas dele.</translation>
    </message>
    <message>
        <source>Shoe</source>
        <translation>Sapato</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Próximo</translation>
    </message>
    <message>
        <source>of %L1</source>
        <translation>de %L1</translation>
    </message>
    <message>
        <source>Its cards, in the order that they were dealt</source>
        <translation>As cartas, na ordem em que saíram</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Rodada %L1</translation>
    </message>
    <message>
        <source>Never dealt</source>
        <translation>Não saíram</translation>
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
        <translation>para 1</translation>
    </message>
    <message>
        <source>%1, %2: %3 is not odds from 0 to %L4, with one decimal at most.</source>
        <comment>a side bet and its line</comment>
        <translation>%1, %2: %3 não é um pagamento de 0 a %L4, com até uma casa decimal.</translation>
    </message>
</context>
<context>
    <name>holecard::SideBetsSheet</name>
    <message>
        <source>Side Bets</source>
        <translation>Apostas paralelas</translation>
    </message>
    <message>
        <source>Each wins or loses apart from your hand, and stays down until you change it.</source>
        <translation>Cada uma ganha ou perde à parte da sua mão e fica na mesa até você mudá-la.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Side bet on %1</source>
        <translation>Aposta paralela em %1</translation>
    </message>
    <message>
        <source>Bet</source>
        <translation>Aposta</translation>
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
        <translation>Embaralha após</translation>
    </message>
    <message>
        <source>Seats in play</source>
        <translation>Lugares em jogo</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Sistema</translation>
    </message>
    <message>
        <source>Play by</source>
        <translation>Jogar com</translation>
    </message>
    <message>
        <source>My index plays</source>
        <translation>Meus desvios</translation>
    </message>
    <message>
        <source>Basic strategy</source>
        <translation>Estratégia básica</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rodadas</translation>
    </message>
    <message>
        <source>10 million</source>
        <translation>10 milhões</translation>
    </message>
    <message>
        <source>100 million</source>
        <translation>100 milhões</translation>
    </message>
    <message>
        <source>1,000 million</source>
        <translation>1 bilhão</translation>
    </message>
    <message>
        <source>Bets</source>
        <translation>Apostas</translation>
    </message>
    <message>
        <source>The best for a spread</source>
        <translation>A melhor no spread</translation>
    </message>
    <message>
        <source>My ramp</source>
        <translation>Minha rampa</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Fixas</translation>
    </message>
    <message>
        <source>Spread, 1 to</source>
        <translation>Spread, de 1 a</translation>
    </message>
    <message>
        <source>One unit</source>
        <translation>Unidade</translation>
    </message>
    <message>
        <source>Bankroll</source>
        <translation>Capital</translation>
    </message>
    <message>
        <source>Rounds an hour</source>
        <translation>Rodadas/hora</translation>
    </message>
    <message>
        <source>Each round</source>
        <translation>Por rodada</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jogo</translation>
    </message>
    <message>
        <source>Entry</source>
        <comment>back-counting</comment>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Trip</source>
        <translation>Viagem</translation>
    </message>
    <message>
        <source>1 million</source>
        <translation>1 milhão</translation>
    </message>
    <message>
        <source>Fraction of Kelly</source>
        <translation>Por fração de Kelly</translation>
    </message>
    <message>
        <source>By risk of ruin</source>
        <translation>Por risco de ruína</translation>
    </message>
    <message>
        <source>Kelly fraction</source>
        <translation>Fração de Kelly</translation>
    </message>
    <message>
        <source>Risk of ruin</source>
        <translation>Risco de ruína</translation>
    </message>
    <message>
        <source>Two hands from</source>
        <translation>Duas mãos desde</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nunca</translation>
    </message>
    <message>
        <source>A back-counter watches until the count is good, and gets up when it falls. The first three fields are counts. Empty one to turn it off.</source>
        <translation>Quem conta de fora observa até a contagem ficar boa e se levanta quando ela cai. Os três primeiros são contagens. Esvazie um campo para desativá-lo.</translation>
    </message>
    <message>
        <source>Sit down from</source>
        <translation>Sentar desde</translation>
    </message>
    <message>
        <source>The first round</source>
        <translation>A 1ª rodada</translation>
    </message>
    <message>
        <source>Get up below</source>
        <translation>Sair abaixo de</translation>
    </message>
    <message>
        <source>The same count</source>
        <translation>A mesma</translation>
    </message>
    <message>
        <source>New shoe below</source>
        <translation>Mudar abaixo de</translation>
    </message>
    <message>
        <source>Rounds lost</source>
        <translation>Rodadas perdidas</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>Horas</translation>
    </message>
    <message>
        <source>No trip</source>
        <translation>Sem viagem</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Dinheiro</translation>
    </message>
    <message>
        <source>The bankroll</source>
        <translation>O capital</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Meta</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no goal</comment>
        <translation>Nenhuma</translation>
    </message>
    <message>
        <source>The figures then begin with the risk of losing that money on the trip, and the chance of gaining the goal first.</source>
        <translation>Os números passam a começar pelo risco de perder esse dinheiro na viagem e pela chance de atingir a meta antes.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
</context>
<context>
    <name>holecard::SimulatorResults</name>
    <message>
        <source>Chips ± standard error</source>
        <translation>Fichas ± erro padrão</translation>
    </message>
    <message>
        <source>Frequency and edge by count</source>
        <translation>Frequência e vantagem por contagem</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Números</translation>
    </message>
    <message>
        <source>By Count</source>
        <translation>Contagem</translation>
    </message>
    <message>
        <source>Bankroll</source>
        <translation>Capital</translation>
    </message>
    <message>
        <source>Bets: %1</source>
        <translation>Apostas: %1</translation>
    </message>
    <message>
        <source>This earns %1 chips an hour on average, with swings of %2 either way. It needs a bankroll of %3 to keep the risk of ruin to %4.</source>
        <translation>Isto rende em média %1 fichas por hora, oscilando %2 para mais ou para menos. Exige um capital de %3 para manter o risco de ruína em %4.</translation>
    </message>
    <message>
        <source>This ramp never gets to bet.</source>
        <translation>Esta rampa nunca chega a apostar.</translation>
    </message>
    <message>
        <source>This loses %1 chips an hour on average, with swings of %2 either way. No bankroll lasts for ever.</source>
        <translation>Isto perde em média %1 fichas por hora, oscilando %2 para mais ou para menos. Nenhum capital dura para sempre.</translation>
    </message>
    <message>
        <source>%1 of players are below</source>
        <comment>a bankroll follows</comment>
        <translation>%1 dos jogadores abaixo de</translation>
    </message>
    <message>
        <source>Bankroll by hours played: the median, the middle 50% and the middle 90%</source>
        <translation>Por horas jogadas: a mediana e os 50% e 90% centrais dos jogadores</translation>
    </message>
    <message>
        <source>Hour %1</source>
        <translation>Hora %1</translation>
    </message>
    <message>
        <source>Gain in an hour</source>
        <translation>Ganho por hora</translation>
    </message>
    <message>
        <source>Swing in an hour</source>
        <translation>Oscilação/hora</translation>
    </message>
    <message>
        <source>Bankroll needed</source>
        <translation>Capital exigido</translation>
    </message>
    <message>
        <source>Penetration</source>
        <translation>Corte</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>SCORE by the percentage of the shoe that is dealt</source>
        <translation>SCORE pela porcentagem do sapato distribuída</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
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
        <translation>Rodadas jogadas</translation>
    </message>
    <message>
        <source>Make This My Ramp</source>
        <translation>Usar esta rampa</translation>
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
        <translation>Embaralhando…</translation>
    </message>
    <message>
        <source>What does this way of playing earn, and what bankroll does it need?
Press Run to find out.</source>
        <translation>Quanto rende este modo de jogar, e que capital ele exige?
Pressione Simular para descobrir.</translation>
    </message>
    <message>
        <source>You now count by %1, with this ramp.</source>
        <translation>Agora você conta pelo %1, com esta rampa.</translation>
    </message>
    <message>
        <source>Press Run to play this game at each penetration.</source>
        <translation>Pressione Simular para testar este jogo em cada ponto de corte.</translation>
    </message>
    <message>
        <source>Infinite decks have no penetration.</source>
        <translation>Baralhos infinitos não têm corte.</translation>
    </message>
    <message>
        <source>A ramp uses one count for both sitting down and getting up, so it sits out below %1.</source>
        <translation>A rampa usa a mesma contagem para sentar e sair, então fica de fora abaixo de %1.</translation>
    </message>
</context>
<context>
    <name>holecard::SkillBars</name>
    <message>
        <source>By Skill</source>
        <translation>Habilidades</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>%1. Right: %2. Cost in an hour: %3.</source>
        <translation>%1. Acertos: %2. Custo por hora: %3.</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Habilidade</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Acertos</translation>
    </message>
    <message>
        <source>Cost in an hour</source>
        <translation>Custo por hora</translation>
    </message>
</context>
<context>
    <name>holecard::StandingsPanel</name>
    <message>
        <source>Out of chips</source>
        <translation>Sem fichas</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Placar</translation>
    </message>
    <message>
        <source>Place %1: %2, %3</source>
        <translation>%1º lugar: %2, %3</translation>
    </message>
    <message>
        <source>Has the button</source>
        <translation>Tem o botão</translation>
    </message>
    <message>
        <source>With %1 at stake</source>
        <translation>Com %1 em jogo</translation>
    </message>
</context>
<context>
    <name>holecard::StatisticsPage</name>
    <message>
        <source>Player</source>
        <translation>Jogador</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rodadas</translation>
    </message>
    <message>
        <source>Hands won</source>
        <translation>Mãos ganhas</translation>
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
        <translation>Líquido</translation>
    </message>
    <message>
        <source>%1: bankroll after each round</source>
        <translation>%1: saldo após cada rodada</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Rodada %1</translation>
    </message>
    <message>
        <source>All time leaves out practice games.</source>
        <translation>O geral não inclui jogos de treino.</translation>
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
        <translation>As novas regras valem após esta rodada.</translation>
    </message>
    <message>
        <source>Play again?</source>
        <translation>Jogar de novo?</translation>
    </message>
    <message>
        <source>Play again, or get more chips from the Game menu.</source>
        <translation>Jogue de novo ou pegue mais fichas no menu Jogo.</translation>
    </message>
    <message>
        <source>Hand %1 of %2. %3</source>
        <translation>Mão %1 de %2. %3</translation>
    </message>
    <message>
        <source>Press Deal to play.</source>
        <translation>Pressione Distribuir para jogar.</translation>
    </message>
    <message>
        <source>Too few chips to bet. The Game menu has more.</source>
        <translation>Faltam fichas para apostar. Há mais no menu Jogo.</translation>
    </message>
    <message>
        <source>Set the bet, pick another circle, or deal.</source>
        <translation>Aposte, escolha outro círculo ou distribua.</translation>
    </message>
    <message>
        <source>Set your bet, then deal.</source>
        <translation>Faça a aposta e distribua.</translation>
    </message>
    <message>
        <source>Set your bet, and place it.</source>
        <translation>Defina o valor e aposte.</translation>
    </message>
    <message>
        <source>%1 last round. Set your bet.</source>
        <comment>side bets and their gain</comment>
        <translation>%1 na última rodada. Faça a aposta.</translation>
    </message>
</context>
<context>
    <name>holecard::Store</name>
    <message>
        <source>another copy of Holecard has taken the folder over</source>
        <translation>outra cópia do Holecard assumiu a pasta</translation>
    </message>
    <message>
        <source>the game that it would replace cannot be saved (%1)</source>
        <translation>não é possível salvar o jogo que seria substituído (%1)</translation>
    </message>
    <message>
        <source>that file belongs to the game in play</source>
        <translation>esse arquivo pertence ao jogo em andamento</translation>
    </message>
    <message>
        <source>it is damaged, and could not be repaired (%1)</source>
        <translation>ele está danificado e não pôde ser reparado (%1)</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>ele está danificado</translation>
    </message>
</context>
<context>
    <name>holecard::TableMenu</name>
    <message>
        <source>Casino tables</source>
        <translation>Mesas de cassino</translation>
    </message>
    <message>
        <source>Home games</source>
        <translation>Jogos caseiros</translation>
    </message>
    <message>
        <source>Your tables</source>
        <translation>Suas mesas</translation>
    </message>
    <message>
        <source>More games</source>
        <translation>Mais jogos</translation>
    </message>
</context>
<context>
    <name>holecard::TableScreen</name>
    <message>
        <source>Lobby</source>
        <translation>Salão</translation>
    </message>
    <message>
        <source>Other tables, drills and your history</source>
        <translation>Outras mesas, exercícios e o seu histórico</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Tabela</translation>
    </message>
    <message>
        <source>The best play for every hand</source>
        <translation>A melhor jogada para cada mão</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Chances</translation>
    </message>
    <message>
        <source>What each play is worth just now</source>
        <translation>Quanto vale cada jogada agora</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>New to blackjack? Learn it by playing.</source>
        <translation>Nunca jogou blackjack? Aprenda jogando.</translation>
    </message>
    <message>
        <source>Hide the Learn button. The course stays in the lobby.</source>
        <translation>Oculta o botão Aprender. O curso continua no salão.</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>Agora não</translation>
    </message>
    <message>
        <source>Side Bets</source>
        <translation>Paralelas</translation>
    </message>
    <message>
        <source>Every side bet, with what it pays and costs. Key: %1</source>
        <translation>Todas as apostas paralelas, com o que pagam e custam. Tecla: %1</translation>
    </message>
    <message>
        <source>Add chips to %1.</source>
        <translation>Ponha fichas em %1.</translation>
    </message>
</context>
<context>
    <name>holecard::TableTrainer</name>
    <message>
        <source>Infinite decks
have no count</source>
        <translation>Baralho infinito
não se conta</translation>
    </message>
    <message>
        <source>Bets by the ramp: %1 of %2.</source>
        <translation>Apostas pela rampa: %1 de %2.</translation>
    </message>
</context>
<context>
    <name>holecard::TextSheet</name>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
</context>
<context>
    <name>holecard::TicTacToeFeature</name>
    <message>
        <source>&amp;Tic-Tac-Toe</source>
        <translation>Jogo da ve&amp;lha</translation>
    </message>
</context>
<context>
    <name>holecard::TicTacToeScreen</name>
    <message>
        <source>Tic-Tac-Toe</source>
        <translation>Jogo da velha</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clássico</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>Perfeito</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Você</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Computador</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Jogar de novo</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Adversário</translation>
    </message>
    <message>
        <source>Only Classic can be beaten.</source>
        <translation>Só o Clássico pode ser vencido.</translation>
    </message>
    <message>
        <source>Who starts</source>
        <translation>Quem começa</translation>
    </message>
    <message>
        <source>Take turns to mark a free cell. The first with three in a row, a column or a diagonal wins. X moves first. Click a cell, or press its number.</source>
        <translation>Cada um marca uma casa livre na sua vez. Vence quem fizer três em linha, coluna ou diagonal. O X começa. Clique em uma casa ou pressione o número dela.</translation>
    </message>
    <message>
        <source>That cell is taken.</source>
        <translation>Essa casa está ocupada.</translation>
    </message>
    <message>
        <source>The computer takes cell %1.</source>
        <translation>O computador marca a casa %1.</translation>
    </message>
    <message>
        <source>You win.
Another game?</source>
        <translation>Você venceu.
Mais uma?</translation>
    </message>
    <message>
        <source>The computer wins.
Another game?</source>
        <translation>O computador venceu.
Mais uma?</translation>
    </message>
    <message>
        <source>A draw.
Another game?</source>
        <translation>Deu velha.
Mais uma?</translation>
    </message>
    <message>
        <source>The computer&apos;s move.</source>
        <translation>Vez do computador.</translation>
    </message>
    <message>
        <source>Your move, as X.</source>
        <translation>Sua vez, com o X.</translation>
    </message>
    <message>
        <source>Your move, as O.</source>
        <translation>Sua vez, com o O.</translation>
    </message>
</context>
<context>
    <name>holecard::Tile</name>
    <message>
        <source>Stars: %1 of %2</source>
        <translation>Estrelas: %1 de %2</translation>
    </message>
</context>
<context>
    <name>holecard::TourScreen</name>
    <message>
        <source>Your opponents</source>
        <translation>Seus adversários</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>an opponent, and their habit</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Tour</source>
        <translation>Circuito</translation>
    </message>
    <message>
        <source>Rounds: %1</source>
        <translation>Rodadas: %1</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Próxima</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>Em curso</translation>
    </message>
    <message>
        <source>Stars: %1 of %2</source>
        <translation>Estrelas: %1 de %2</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clássico</translation>
    </message>
    <message>
        <source>More Games</source>
        <translation>Mais jogos</translation>
    </message>
    <message>
        <source>Tournaments with chips of their own. Each has a star for placing, one for winning, and one for making no mistake.</source>
        <translation>Torneios com fichas próprias. Cada um dá uma estrela pela colocação, uma pela vitória e uma por não errar.</translation>
    </message>
</context>
<context>
    <name>holecard::TrainFeature</name>
    <message>
        <source>Drills</source>
        <translation>Exercícios</translation>
    </message>
    <message>
        <source>My &amp;Progress</source>
        <translation>Meu &amp;progresso</translation>
    </message>
    <message>
        <source>&amp;Train</source>
        <translation>&amp;Treinar</translation>
    </message>
</context>
<context>
    <name>holecard::TrainScreen</name>
    <message>
        <source>Hit, stand or double, where no ace counts 11. Start here.</source>
        <translation>Pedir, parar ou dobrar, sem ás valendo 11. Comece aqui.</translation>
    </message>
    <message>
        <source>An ace counts 11, so one more card cannot bust you.</source>
        <translation>O ás vale 11, então mais uma carta não estoura a mão.</translation>
    </message>
    <message>
        <source>Which pairs to split, and against which cards.</source>
        <translation>Quais pares dividir, e contra quais cartas.</translation>
    </message>
    <message>
        <source>Keep the running count through a deck, against the clock.</source>
        <translation>Faça a contagem corrente de um baralho, contra o relógio.</translation>
    </message>
    <message>
        <source>Estimate the decks left, and work out the true count.</source>
        <translation>Veja quantos baralhos restam e calcule a contagem real.</translation>
    </message>
    <message>
        <source>The hands where the count changes the best play.</source>
        <translation>As mãos em que a contagem muda a melhor jogada.</translation>
    </message>
    <message>
        <source>No set finished yet</source>
        <translation>Nenhuma série feita</translation>
    </message>
    <message>
        <source>Last time: %1 of %2, in %3 s.</source>
        <translation>Última vez: %1 de %2, em %3 s.</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Treinar</translation>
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
        <translation>Salvar</translation>
    </message>
</context>
<context>
    <name>holecard::TrayScreen</name>
    <message>
        <source>The discard tray</source>
        <translation>A bandeja de descartes</translation>
    </message>
    <message>
        <source>Cards in it: %1</source>
        <translation>Cartas nela: %1</translation>
    </message>
    <message>
        <source>These are the discards. Decks in all: %1. Estimate to the nearest %2.</source>
        <translation>Estes são os descartes. Baralhos ao todo: %1. Estime em passos de %2.</translation>
    </message>
    <message>
        <source>How many decks are left to play?</source>
        <translation>Quantos baralhos ainda restam?</translation>
    </message>
    <message>
        <source>Decks left: %1 − %2 = %3.</source>
        <translation>Baralhos restantes: %1 − %2 = %3.</translation>
    </message>
    <message>
        <source>Right. %1</source>
        <translation>Certo. %1</translation>
    </message>
    <message>
        <source>No. %1</source>
        <translation>Não. %1</translation>
    </message>
    <message>
        <source>The running count is %1. What is the true count?</source>
        <translation>A contagem corrente é %1. Qual é a contagem real?</translation>
    </message>
    <message>
        <source>This one will come back.</source>
        <translation>Esta vai voltar.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Próxima</translation>
    </message>
    <message>
        <source>Cards in the tray: %1. Decks left: %2.</source>
        <translation>Cartas na bandeja: %1. Baralhos restantes: %2.</translation>
    </message>
</context>
</TS>
