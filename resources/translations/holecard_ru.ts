<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru_RU" sourcelanguage="en">
<context>
    <name>ActionWords</name>
    <message>
        <source>Hit</source>
        <translation>Ещё</translation>
    </message>
    <message>
        <source>Hitting</source>
        <translation>Ещё</translation>
    </message>
    <message>
        <source>Stand</source>
        <translation>Хватит</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Хватит</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Дабл</translation>
    </message>
    <message>
        <source>Doubling</source>
        <translation>Дабл</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Сплит</translation>
    </message>
    <message>
        <source>Splitting</source>
        <translation>Сплит</translation>
    </message>
    <message>
        <source>Surrender</source>
        <comment>action</comment>
        <translation>Сдаться</translation>
    </message>
    <message>
        <source>Surrendering</source>
        <translation>Сдаться</translation>
    </message>
    <message>
        <source>Insure</source>
        <translation>Страховка</translation>
    </message>
    <message>
        <source>Insuring</source>
        <translation>Страховка</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Отказ</translation>
    </message>
    <message>
        <source>Declining</source>
        <translation>Отказ</translation>
    </message>
    <message>
        <source>Swap</source>
        <comment>action</comment>
        <translation>Обмен</translation>
    </message>
    <message>
        <source>Swapping</source>
        <translation>Обмен</translation>
    </message>
    <message>
        <source>Keep</source>
        <comment>action: do not swap</comment>
        <translation>Оставить</translation>
    </message>
    <message>
        <source>Keeping</source>
        <translation>Оставить</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Раздать</translation>
    </message>
    <message>
        <source>Redouble</source>
        <translation>Редабл</translation>
    </message>
    <message>
        <source>Rescue</source>
        <translation>Спасти</translation>
    </message>
    <message>
        <source>Free Double</source>
        <translation>Фри-дабл</translation>
    </message>
    <message>
        <source>Free Split</source>
        <translation>Фри-сплит</translation>
    </message>
    <message>
        <source>Play On</source>
        <translation>Играть</translation>
    </message>
</context>
<context>
    <name>BackupFile</name>
    <message>
        <source>there is no game in it</source>
        <translation>в файле нет игры</translation>
    </message>
</context>
<context>
    <name>Badges</name>
    <message>
        <source>First Steps</source>
        <translation>Первые шаги</translation>
    </message>
    <message>
        <source>Finish a lesson.</source>
        <translation>Пройдите урок.</translation>
    </message>
    <message>
        <source>Graduate</source>
        <translation>Выпускник</translation>
    </message>
    <message>
        <source>Pass the course&apos;s test.</source>
        <translation>Сдайте экзамен курса.</translation>
    </message>
    <message>
        <source>Top of the Class</source>
        <translation>Отличник</translation>
    </message>
    <message>
        <source>Play all 30 hands of the test right.</source>
        <translation>Верно сыграйте все 30 рук экзамена.</translation>
    </message>
    <message>
        <source>Hard Head</source>
        <translation>Твёрдая рука</translation>
    </message>
    <message>
        <source>Make no mistake in a set of Hard Hands.</source>
        <translation>Пройдите серию «Жёсткие руки» без ошибок.</translation>
    </message>
    <message>
        <source>Soft Touch</source>
        <translation>Мягкий подход</translation>
    </message>
    <message>
        <source>Make no mistake in a set of Soft Hands.</source>
        <translation>Пройдите серию «Мягкие руки» без ошибок.</translation>
    </message>
    <message>
        <source>Matchmaker</source>
        <translation>Сваха</translation>
    </message>
    <message>
        <source>Make no mistake in a set of Pairs.</source>
        <translation>Пройдите серию «Пары» без ошибок.</translation>
    </message>
    <message>
        <source>By the Book</source>
        <translation>Как по нотам</translation>
    </message>
    <message>
        <source>Make 50 right decisions in a row at the table.</source>
        <translation>Примите за столом 50 верных решений подряд.</translation>
    </message>
    <message>
        <source>Quick Count</source>
        <translation>Быстрый счёт</translation>
    </message>
    <message>
        <source>Count down a deck correctly in under 30 seconds.</source>
        <translation>Верно сосчитайте колоду быстрее чем за 30 секунд.</translation>
    </message>
    <message>
        <source>Perfect Day</source>
        <translation>Идеальный день</translation>
    </message>
    <message>
        <source>Play a Daily Shoe without a mistake.</source>
        <translation>Сыграйте шуз дня без ошибок.</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Победитель</translation>
    </message>
    <message>
        <source>Win a tournament of the Tour.</source>
        <translation>Выиграйте один из турниров турне.</translation>
    </message>
    <message>
        <source>Clean Sweep</source>
        <translation>Три звезды</translation>
    </message>
    <message>
        <source>Earn all three stars at one stop of the Tour.</source>
        <translation>Получите все три звезды на одном этапе турне.</translation>
    </message>
    <message>
        <source>Grand Tour</source>
        <translation>Гран-тур</translation>
    </message>
    <message>
        <source>Natural</source>
        <translation>С раздачи</translation>
    </message>
    <message>
        <source>Be dealt a blackjack.</source>
        <translation>Получите блэкджек.</translation>
    </message>
    <message>
        <source>Well Suited</source>
        <translation>В масть</translation>
    </message>
    <message>
        <source>Be dealt a blackjack in one suit.</source>
        <translation>Получите одномастный блэкджек.</translation>
    </message>
    <message>
        <source>The Black Jack</source>
        <translation>Чёрный валет</translation>
    </message>
    <message>
        <source>Be dealt the ace and the jack of spades.</source>
        <translation>Получите туза и валета пик.</translation>
    </message>
    <message>
        <source>Encore</source>
        <translation>На бис</translation>
    </message>
    <message>
        <source>Be dealt a blackjack in two rounds running.</source>
        <translation>Получите блэкджек два раунда подряд.</translation>
    </message>
    <message>
        <source>Standoff</source>
        <translation>На равных</translation>
    </message>
    <message>
        <source>Have a blackjack against the dealer&apos;s.</source>
        <translation>Получите блэкджек одновременно с дилером.</translation>
    </message>
    <message>
        <source>Three Sevens</source>
        <translation>Три семёрки</translation>
    </message>
    <message>
        <source>Make 21 with three 7s.</source>
        <translation>Наберите 21 тремя семёрками.</translation>
    </message>
    <message>
        <source>Staircase</source>
        <translation>Лесенка</translation>
    </message>
    <message>
        <source>Make 21 with a 6, a 7 and an 8.</source>
        <translation>Наберите 21 картами 6, 7 и 8.</translation>
    </message>
    <message>
        <source>The Long Way</source>
        <translation>Долгий путь</translation>
    </message>
    <message>
        <source>Make 21 with five cards or more.</source>
        <translation>Наберите 21 из пяти или более карт.</translation>
    </message>
    <message>
        <source>Handful</source>
        <translation>Полная рука</translation>
    </message>
    <message>
        <source>Hold six cards without a bust.</source>
        <translation>Наберите шесть карт без перебора.</translation>
    </message>
    <message>
        <source>Quartet</source>
        <translation>Квартет</translation>
    </message>
    <message>
        <source>Split to four hands.</source>
        <translation>Дойдите в сплите до четырёх рук.</translation>
    </message>
    <message>
        <source>Twins</source>
        <translation>Близнецы</translation>
    </message>
    <message>
        <source>Split aces, and draw a 10 to each.</source>
        <translation>Разделите тузы и получите к каждому десятку.</translation>
    </message>
    <message>
        <source>Slow Collapse</source>
        <translation>Долгое падение</translation>
    </message>
    <message>
        <source>See the dealer bust with six cards or more.</source>
        <translation>Дождитесь перебора у дилера с шестью картами или более.</translation>
    </message>
    <message>
        <source>Win at ten stops of the Tour.</source>
        <translation>Победите на десяти этапах турне.</translation>
    </message>
</context>
<context>
    <name>BettingOptions</name>
    <message>
        <source>Give %1 or %2, but not both.</source>
        <translation>Укажите либо %1, либо %2.</translation>
    </message>
    <message>
        <source>%1 needs %2.</source>
        <translation>Для %1 нужен %2.</translation>
    </message>
    <message>
        <source>--leave may not be above --enter.</source>
        <translation>--leave не может быть больше --enter.</translation>
    </message>
    <message>
        <source>Bets by count: &quot;5,2:10,4:2x40&quot; bets 5, but 10 from a count of 2, and two hands of 40 from 4. A bet of 0 sits out. The default is a flat 1.</source>
        <translation>Ставки по счёту: &quot;5,2:10,4:2x40&quot; — это 5, при счёте от 2 — 10, от 4 — две руки по 40. Ставка 0 — пропуск раунда. По умолчанию всегда 1.</translation>
    </message>
    <message>
        <source>Have a ramp suggested between two bets, as in 1-12. It suits --bankroll, if that is given.</source>
        <translation>Подобрать шкалу между двумя ставками, например 1-12. Учитывает --bankroll, если он указан.</translation>
    </message>
    <message>
        <source>Suggest a ramp that bets this fraction of the Kelly bet, as in 0.5.</source>
        <translation>Подобрать шкалу с такой долей от ставки Келли, например 0.5.</translation>
    </message>
    <message>
        <source>Have the ramp suggested that wins most at this risk of ruin, as in 5%.</source>
        <translation>Подобрать самую доходную шкалу при таком риске разорения, например 5%.</translation>
    </message>
    <message>
        <source>A suggested ramp plays two hands from this count up.</source>
        <translation>Начиная с этого счёта подобранная шкала играет на две руки.</translation>
    </message>
    <message>
        <source>Only watch until the count is this or more.</source>
        <translation>Только наблюдать, пока счёт не достигнет этого значения.</translation>
    </message>
    <message>
        <source>Get up, and watch again, when the count is below this.</source>
        <translation>Встать и снова наблюдать, когда счёт ниже этого значения.</translation>
    </message>
    <message>
        <source>Leave for a fresh shoe when the count is below this.</source>
        <translation>Уйти к новому шузу, когда счёт ниже этого значения.</translation>
    </message>
    <message>
        <source>The rounds lost by leaving for a fresh shoe. The default is 5.</source>
        <translation>Сколько раундов занимает переход. По умолчанию — 5.</translation>
    </message>
    <message>
        <source>Give the risk of ruin for this bankroll.</source>
        <translation>Показать риск проиграть эту сумму.</translation>
    </message>
    <message>
        <source>Give the risk of ruin on a trip of this many hours.</source>
        <translation>Показать риск проиграть её за выезд длиной в столько часов.</translation>
    </message>
    <message>
        <source>The money for that trip, if it is not the whole bankroll.</source>
        <translation>Деньги на этот выезд, если это не весь банкролл.</translation>
    </message>
    <message>
        <source>Give the chance of gaining so much on that trip.</source>
        <translation>Показать шанс выиграть эту сумму за выезд.</translation>
    </message>
    <message>
        <source>Rounds played in an hour. The default is 100.</source>
        <translation>По умолчанию — 100.</translation>
    </message>
</context>
<context>
    <name>CardText</name>
    <message>
        <source>%1 is not a card. Give a rank (A, 2 to 9, T or 10, J, Q, K) and, if you like, a suit (s, h, d, c), as in &quot;5 A Td&quot;.</source>
        <translation>%1 — не карта. Укажите достоинство (A, от 2 до 9, T или 10, J, Q, K) и, если нужно, масть (s, h, d, c), например &quot;5 A Td&quot;.</translation>
    </message>
    <message>
        <source>%1 could be several cards of one rank, or two cards of which one is a spade. Give each card, as in &quot;8 8&quot; or &quot;2 8s&quot;.</source>
        <translation>%1 может означать несколько карт одного достоинства или две карты, одна из которых пиковая. Укажите каждую карту, например &quot;8 8&quot; или &quot;2 8s&quot;.</translation>
    </message>
</context>
<context>
    <name>Celebration</name>
    <message>
        <source>Blackjack!</source>
        <translation>Блэкджек!</translation>
    </message>
</context>
<context>
    <name>ChartCommand</name>
    <message>
        <source>Index plays, the most valuable first:</source>
        <translation>Индексы, начиная с самых ценных:</translation>
    </message>
    <message>
        <source>Works out basic strategy for a table.</source>
        <translation>Рассчитывает базовую стратегию для стола.</translation>
    </message>
</context>
<context>
    <name>ChartPainting</name>
    <message>
        <source>S2: stand when the count is 2 or more.</source>
        <translation>S2: «Хватит» только при счёте от 2 и выше.</translation>
    </message>
    <message>
        <source>Basic strategy: %1</source>
        <translation>Базовая стратегия: %1</translation>
    </message>
    <message>
        <source>Of several plays in a cell, take the first that the count and the table allow.</source>
        <translation>Если в клетке несколько ходов, берите первый, что позволяют счёт и стол.</translation>
    </message>
</context>
<context>
    <name>ChartRuleWords</name>
    <message>
        <source>%1 or more</source>
        <translation>%1 и больше</translation>
    </message>
    <message>
        <source>%1 or less</source>
        <translation>%1 и меньше</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 или %2</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1–%2</translation>
    </message>
    <message>
        <source>soft %1</source>
        <translation>мягких %1</translation>
    </message>
    <message>
        <source>a long hand of %1</source>
        <translation>длинной руке с суммой %1</translation>
    </message>
    <message>
        <source>an ace</source>
        <translation>туза</translation>
    </message>
    <message>
        <source>any card</source>
        <translation>любой карты</translation>
    </message>
    <message>
        <source>ace</source>
        <translation>A</translation>
    </message>
    <message>
        <source>the dealer&apos;s soft %1</source>
        <translation>мягких %1 у дилера</translation>
    </message>
    <message>
        <source>the dealer&apos;s %1</source>
        <translation>%1 у дилера</translation>
    </message>
    <message>
        <source>Redouble %1 against %2</source>
        <translation>Удваивайте снова на %1 против %2</translation>
    </message>
    <message>
        <source>Rescue %1 against %2</source>
        <translation>Спасайте руку на %1 против %2</translation>
    </message>
    <message>
        <source>Play on with %1 against %2</source>
        <translation>Играйте дальше на %1 против %2</translation>
    </message>
    <message>
        <source>Hit %1 against %2</source>
        <translation>Берите карту на %1 против %2</translation>
    </message>
    <message>
        <source>Double %1 against %2</source>
        <translation>Удваивайте на %1 против %2</translation>
    </message>
    <message>
        <source>Split %1 against %2</source>
        <translation>Делите %1 против %2</translation>
    </message>
    <message>
        <source>Surrender %1 against %2</source>
        <translation>Сдавайтесь на %1 против %2</translation>
    </message>
    <message>
        <source>Stand on %1 against %2</source>
        <translation>Останавливайтесь на %1 против %2</translation>
    </message>
    <message>
        <source>%1 when you cannot double</source>
        <translation>%1, если нельзя удвоить</translation>
    </message>
    <message>
        <source>%1 when you cannot split</source>
        <translation>%1, если нельзя разделить</translation>
    </message>
    <message>
        <source>%1 when you cannot surrender</source>
        <translation>%1, если нельзя сдаться</translation>
    </message>
    <message>
        <source>%1 when you cannot hit</source>
        <translation>%1, если нельзя взять карту</translation>
    </message>
    <message>
        <source>once in ten times</source>
        <translation>в 1 случае из 10</translation>
    </message>
    <message>
        <source>two times in ten</source>
        <translation>в 2 случаях из 10</translation>
    </message>
    <message>
        <source>three times in ten</source>
        <translation>в 3 случаях из 10</translation>
    </message>
    <message>
        <source>four times in ten</source>
        <translation>в 4 случаях из 10</translation>
    </message>
    <message>
        <source>five times in ten</source>
        <translation>в 5 случаях из 10</translation>
    </message>
    <message>
        <source>six times in ten</source>
        <translation>в 6 случаях из 10</translation>
    </message>
    <message>
        <source>one time in four</source>
        <translation>в одном случае из четырёх</translation>
    </message>
    <message>
        <source>%1 of the time</source>
        <translation>в %1 случаев</translation>
    </message>
    <message>
        <source>the dealer already has enough to beat you</source>
        <translation>дилеру уже хватает очков, чтобы вас обыграть</translation>
    </message>
    <message>
        <source>a bust costs a free hand nothing</source>
        <translation>перебор на фри-руке ничего не стоит</translation>
    </message>
    <message>
        <source>a 21 would pay a bonus, which is worth the risk</source>
        <translation>за 21 заплатят бонус, и он стоит риска</translation>
    </message>
    <message>
        <source>any card that does not bust you wins the hand</source>
        <translation>любая карта без перебора приносит победу</translation>
    </message>
    <message>
        <source>no card can bust you</source>
        <translation>перебор невозможен</translation>
    </message>
    <message>
        <source>standing loses even more often</source>
        <translation>остановка проигрывает ещё чаще</translation>
    </message>
    <message>
        <source>standing wins only if the dealer busts, which happens about %1</source>
        <translation>иначе спасёт только перебор дилера, а он бывает лишь примерно %1</translation>
    </message>
    <message>
        <source>another card busts you only about %1</source>
        <translation>ещё одна карта даёт перебор лишь примерно %1</translation>
    </message>
    <message>
        <source>there is no other choice</source>
        <translation>другого выбора нет</translation>
    </message>
    <message>
        <source>you have already beaten the dealer</source>
        <translation>вы уже обыграли дилера</translation>
    </message>
    <message>
        <source>the dealer busts about %1</source>
        <translation>у дилера перебор примерно %1</translation>
    </message>
    <message>
        <source>this hand is worth more than the two that a split would make</source>
        <translation>эта рука ценнее тех двух, что дал бы сплит</translation>
    </message>
    <message>
        <source>most cards would bust you</source>
        <translation>большинство карт даст перебор</translation>
    </message>
    <message>
        <source>another card is more likely to hurt than to help</source>
        <translation>ещё одна карта скорее навредит, чем поможет</translation>
    </message>
    <message>
        <source>the house pays for it, so you can win more at no extra risk</source>
        <translation>ставку делает казино, так что выиграть можно больше, а проиграть больше нельзя</translation>
    </message>
    <message>
        <source>playing on loses less than half the bet on average</source>
        <translation>если доиграть, в среднем теряется меньше половины ставки</translation>
    </message>
    <message>
        <source>you cannot bust, and the dealer busts about %1</source>
        <translation>у вас перебора не будет, а у дилера он бывает примерно %1</translation>
    </message>
    <message>
        <source>with one more card you win more often than you lose</source>
        <translation>с ещё одной картой вы чаще выигрываете, чем проигрываете</translation>
    </message>
    <message>
        <source>two new hands gain more than one hand of %1</source>
        <translation>две новые руки приносят больше, чем одна с суммой %1</translation>
    </message>
    <message>
        <source>two new hands lose less than one hand of %1</source>
        <translation>две новые руки теряют меньше, чем одна с суммой %1</translation>
    </message>
    <message>
        <source>playing on loses more than half the bet on average</source>
        <translation>если доигрывать, рука теряет в среднем больше половины ставки</translation>
    </message>
    <message>
        <source>doubling for just one card does worse here</source>
        <translation>одна карта при двойной ставке здесь хуже</translation>
    </message>
    <message>
        <source>two hands would do worse than this one</source>
        <translation>две руки сыграют хуже, чем эта одна</translation>
    </message>
    <message>
        <source>Swap: the two hands are worth more together that way.</source>
        <translation>Обменяйте: так две руки вместе стоят больше.</translation>
    </message>
    <message>
        <source>Keep: a swap would not make the two hands worth more.</source>
        <translation>Оставьте: обмен не сделает две руки ценнее.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <comment>a rule, and its reason</comment>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Decline even money: to break even it needs a dealer blackjack one time in three, and the chance is %1.</source>
        <translation>Не берите равные деньги: они окупаются, если у дилера блэкджек в одном случае из трёх, а шанс — %1.</translation>
    </message>
    <message>
        <source>Decline insurance: to break even it needs a dealer blackjack one time in three, and the chance is %1.</source>
        <translation>Не берите страховку: она окупается, если у дилера блэкджек в одном случае из трёх, а шанс — %1.</translation>
    </message>
</context>
<context>
    <name>ChartWords</name>
    <message>
        <source>Hard</source>
        <translation>Жёсткие</translation>
    </message>
    <message>
        <source>Soft</source>
        <translation>Мягкие</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Пары</translation>
    </message>
    <message>
        <source>Long</source>
        <translation>Длинные</translation>
    </message>
    <message>
        <source>Hard %1 against %2</source>
        <translation>Жёсткие %1 против %2</translation>
    </message>
    <message>
        <source>Soft %1 against %2</source>
        <translation>Мягкие %1 против %2</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <comment>a pair, and the up card</comment>
        <translation>%1 против %2</translation>
    </message>
    <message>
        <source>Long hand against %1</source>
        <translation>Длинная рука против %1</translation>
    </message>
    <message>
        <source>Long %1 against %2</source>
        <translation>Длинные %1 против %2</translation>
    </message>
    <message>
        <source>A long hand has %1 cards. Look it up with each ace as 1.</source>
        <translation>Карт в длинной руке: %1. Ищите её в таблице, считая тузы за 1.</translation>
    </message>
    <message>
        <source>%1, or else %2</source>
        <translation>%1, иначе %2</translation>
    </message>
    <message>
        <source>House edge %1</source>
        <translation>Перевес казино %1</translation>
    </message>
    <message>
        <source>Player&apos;s edge %1</source>
        <translation>Перевес игрока %1</translation>
    </message>
    <message>
        <source>Plays</source>
        <translation>Ходы</translation>
    </message>
    <message>
        <source>Swapping</source>
        <translation>Обмен</translation>
    </message>
    <message>
        <source>Bonus hands</source>
        <translation>Бонусные руки</translation>
    </message>
    <message>
        <source>Doubled hands</source>
        <translation>После дабла</translation>
    </message>
    <message>
        <source>Free hands</source>
        <translation>Фри-руки</translation>
    </message>
    <message>
        <source>Longer hands</source>
        <translation>От 3 карт</translation>
    </message>
    <message>
        <source>soft %1</source>
        <translation>мягких %1</translation>
    </message>
    <message>
        <source>hard %1</source>
        <translation>жёстких %1</translation>
    </message>
    <message numerus="yes">
        <source>%n cards</source>
        <translation>
            <numerusform>%n карта</numerusform>
            <numerusform>%n карты</numerusform>
            <numerusform>%n карт</numerusform>
        </translation>
    </message>
    <message>
        <source>6+ cards</source>
        <translation>6+ карт</translation>
    </message>
    <message>
        <source>Mixed</source>
        <comment>suits</comment>
        <translation>Разные</translation>
    </message>
    <message>
        <source>One suit</source>
        <translation>В масть</translation>
    </message>
    <message>
        <source>Spades</source>
        <translation>Пики</translation>
    </message>
    <message>
        <source>Free</source>
        <comment>a hand that the house stakes</comment>
        <translation>Фри</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <comment>a part of the chart, and the dealer&apos;s totals</comment>
        <translation>%1 против %2</translation>
    </message>
    <message>
        <source>The dealer&apos;s card</source>
        <translation>Карта дилера</translation>
    </message>
    <message>
        <source>The dealer&apos;s soft total</source>
        <translation>Мягкая сумма дилера</translation>
    </message>
    <message>
        <source>The dealer&apos;s hard total</source>
        <translation>Жёсткая сумма дилера</translation>
    </message>
    <message>
        <source>Your hand is down the side, and the dealer&apos;s total along the top.</source>
        <translation>Слева — ваша рука, сверху — сумма дилера.</translation>
    </message>
    <message>
        <source>Your hand is down the side, and the dealer&apos;s up card along the top.</source>
        <translation>Слева — ваша рука, сверху — открытая карта дилера.</translation>
    </message>
    <message>
        <source>Add both hands&apos; values, swapped and not. Take the higher sum.</source>
        <translation>Сравните суммы чисел с обменом и без.</translation>
    </message>
    <message>
        <source>Other doubled hands stand.</source>
        <translation>С другими руками после дабла — «Хватит».</translation>
    </message>
    <message>
        <source>Other hands are played as usual.</source>
        <translation>Другие руки играются как обычно.</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n cards)</source>
        <translation>
            <numerusform>%1 (%n карта)</numerusform>
            <numerusform>%1 (%n карты)</numerusform>
            <numerusform>%1 (%n карт)</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (6 cards or more)</source>
        <translation>%1 (6 карт и больше)</translation>
    </message>
    <message>
        <source>%1 (mixed suits)</source>
        <translation>%1 (разные масти)</translation>
    </message>
    <message>
        <source>%1 (one suit)</source>
        <translation>%1 (одна масть)</translation>
    </message>
    <message>
        <source>%1 (spades)</source>
        <translation>%1 (пики)</translation>
    </message>
    <message>
        <source>%1 (a free hand)</source>
        <translation>%1 (фри-рука)</translation>
    </message>
    <message>
        <source>%1 (doubled)</source>
        <translation>%1 (после дабла)</translation>
    </message>
    <message>
        <source>%1 (redoubled)</source>
        <translation>%1 (после редабла)</translation>
    </message>
    <message>
        <source>%1 (redoubled twice)</source>
        <translation>%1 (после двух редаблов)</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>Блэкджек</translation>
    </message>
    <message>
        <source>Two hands against %1</source>
        <translation>Две руки против %1</translation>
    </message>
    <message>
        <source>Free doubles</source>
        <translation>Даровые удвоения</translation>
    </message>
    <message>
        <source>Half free</source>
        <comment>a doubled stake</comment>
        <translation>Пополам</translation>
    </message>
    <message>
        <source>All free</source>
        <comment>a doubled stake</comment>
        <translation>Даром</translation>
    </message>
    <message>
        <source>%1 (doubled, half free)</source>
        <translation>%1 (после удвоения, половина даром)</translation>
    </message>
    <message>
        <source>%1 (doubled, all free)</source>
        <translation>%1 (после удвоения, всё даром)</translation>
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
        <translation>%1 или %2?</translation>
    </message>
    <message>
        <source>Play a round for the bets that are down.</source>
        <translation>Сыграть раунд со сделанными ставками.</translation>
    </message>
    <message>
        <source>Play a round.</source>
        <translation>Сыграть раунд.</translation>
    </message>
    <message>
        <source>Take another card. Over 21 loses.</source>
        <translation>Взять ещё карту. Больше 21 — проигрыш.</translation>
    </message>
    <message>
        <source>Keep this hand, and take no more cards.</source>
        <translation>Остаться при своих картах и больше не брать.</translation>
    </message>
    <message>
        <source>Double the bet, and take exactly one more card.</source>
        <translation>Удвоить ставку и взять ровно одну карту.</translation>
    </message>
    <message>
        <source>Take exactly one more card.</source>
        <translation>Взять ровно одну карту.</translation>
    </message>
    <message>
        <source>Play a pair as two hands, with a second bet.</source>
        <translation>Разделить пару на две руки, сделав вторую ставку.</translation>
    </message>
    <message>
        <source>Play a pair as two hands.</source>
        <translation>Разделить пару на две руки.</translation>
    </message>
    <message>
        <source>Give up this hand, and get half the bet back.</source>
        <translation>Отказаться от руки и вернуть половину ставки.</translation>
    </message>
    <message>
        <source>Give up this hand.</source>
        <translation>Отказаться от руки.</translation>
    </message>
    <message>
        <source>Win as much as the bet now, whatever the dealer has.</source>
        <translation>Сразу получить выигрыш в размере ставки, что бы ни было у дилера.</translation>
    </message>
    <message>
        <source>A side bet that pays 2 to 1 if the dealer has blackjack.</source>
        <translation>Побочная ставка: платит 2 к 1, если у дилера блэкджек.</translation>
    </message>
    <message>
        <source>Keep the full payout, but only push if the dealer has blackjack.</source>
        <translation>Играть на полную выплату. Если у дилера блэкджек, её не будет.</translation>
    </message>
    <message>
        <source>Play on without the side bet.</source>
        <translation>Играть дальше без побочной ставки.</translation>
    </message>
    <message>
        <source>Double the whole stake again, for one more card.</source>
        <translation>Снова удвоить всю ставку и взять ещё одну карту.</translation>
    </message>
    <message>
        <source>Give up this doubled hand, and get half its chips back.</source>
        <translation>Отказаться от руки после дабла и вернуть половину её фишек.</translation>
    </message>
    <message>
        <source>The house puts up the extra bet. It wins as chips do, and costs nothing if it loses.</source>
        <translation>Добавочную ставку делает казино. Она выигрывает, как фишки, а при проигрыше ничего не стоит.</translation>
    </message>
    <message>
        <source>Keep this hand. You cannot surrender it later.</source>
        <translation>Оставить эту руку. Позже сдаться будет нельзя.</translation>
    </message>
    <message>
        <source>Exchange the second cards. A 21 made this way is not a blackjack.</source>
        <translation>Поменять вторые карты местами. Собранные так 21 — не блэкджек.</translation>
    </message>
    <message>
        <source>Play both hands as they were dealt.</source>
        <translation>Играть обе руки так, как они розданы.</translation>
    </message>
    <message>
        <source>Swap the second cards?</source>
        <translation>Поменять вторые карты?</translation>
    </message>
    <message>
        <source>Surrender before the peek?</source>
        <translation>Сдаться до проверки?</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>Play at a table, or let a script play with --json.</source>
        <translation>Играть за столом; с --json может играть скрипт.</translation>
    </message>
    <message>
        <source>Show a table&apos;s rules, or write a rule file with --json.</source>
        <translation>Показать правила стола; с --json — вывести файл правил.</translation>
    </message>
    <message>
        <source>List the rounds of a saved game, also as JSON or CSV.</source>
        <translation>Вывести раунды сохранённой игры, в том числе в JSON или CSV.</translation>
    </message>
    <message>
        <source>Show what each action is worth, for a hand and the cards left.</source>
        <translation>Оценить каждый ход для данной руки и оставшихся карт.</translation>
    </message>
    <message>
        <source>Show a table&apos;s house edge.</source>
        <translation>Показать перевес казино за столом.</translation>
    </message>
    <message>
        <source>Show basic strategy for a table.</source>
        <translation>Показать базовую стратегию для стола.</translation>
    </message>
    <message>
        <source>Play millions of rounds, with flat bets or by a count.</source>
        <translation>Сыграть миллионы раундов с ровной ставкой или по счёту.</translation>
    </message>
    <message>
        <source>Blackjack at the terminal. &quot;holecard-cli COMMAND --help&quot; lists a command&apos;s options.

Commands:</source>
        <translation>Блэкджек в терминале. Параметры команды: «holecard-cli КОМАНДА --help».

Команды:</translation>
    </message>
    <message>
        <source>A command is needed.</source>
        <translation>Укажите команду.</translation>
    </message>
    <message>
        <source>A command must come first, and %1 is not one.</source>
        <translation>Первой должна идти команда, а %1 — не команда.</translation>
    </message>
    <message>
        <source>%1 The commands are %2; --help explains them.</source>
        <translation>%1 Команды: %2; подробнее — в --help.</translation>
    </message>
    <message>
        <source>Show how good a counting system is.</source>
        <translation>Показать, насколько хороша система счёта.</translation>
    </message>
    <message>
        <source>List the reports on a counter&apos;s practices.</source>
        <translation>Вывести отчёты о практике счёта карт.</translation>
    </message>
</context>
<context>
    <name>CoachWords</name>
    <message>
        <source>Taking even money</source>
        <translation>Равные деньги</translation>
    </message>
    <message>
        <source>less than %1</source>
        <translation>менее %1</translation>
    </message>
    <message>
        <source>%1 of a win</source>
        <translation>%1 от выигрыша</translation>
    </message>
    <message>
        <source>%1 on a bet of %2</source>
        <translation>%1 при ставке %2</translation>
    </message>
    <message>
        <source>%1 of your %2</source>
        <translation>%1 из ваших %2</translation>
    </message>
    <message>
        <source>Your play at a count of %1 is %2: the index is “%3”.</source>
        <translation>При счёте %1 ваш ход — «%2». Индекс: %3.</translation>
    </message>
    <message>
        <source>%1 With the cards left, %2 was no worse.</source>
        <translation>%1 При оставшихся картах ход «%2» был не хуже.</translation>
    </message>
    <message>
        <source>Basic strategy says %1, though with the cards left it makes no difference.</source>
        <translation>По базовой стратегии — «%1», но при оставшихся картах разницы нет.</translation>
    </message>
    <message>
        <source>Your last play (%1): %2</source>
        <translation>Ваш прошлый ход (%1). %2</translation>
    </message>
    <message>
        <source>Even money</source>
        <translation>Равные деньги</translation>
    </message>
    <message>
        <source>Insurance</source>
        <translation>Страховка</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Да</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Basic strategy</source>
        <translation>Базовая стратегия</translation>
    </message>
    <message>
        <source>Perfect play</source>
        <translation>Идеальная игра</translation>
    </message>
    <message>
        <source>My index plays</source>
        <translation>Мои индексы</translation>
    </message>
    <message>
        <source>Right. %1</source>
        <translation>Верно. %1</translation>
    </message>
    <message>
        <source>Choose %1 again to go ahead.</source>
        <translation>Чтобы подтвердить, снова выберите «%1».</translation>
    </message>
    <message>
        <source>On average: %1 %2, %3 %4.</source>
        <translation>В среднем: «%1» %2, «%3» %4.</translation>
    </message>
    <message>
        <source>With the cards left, %1 is best. Basic strategy says %2, which costs %3 on average.</source>
        <translation>При оставшихся картах лучший ход — «%1». Базовая стратегия советует «%2», что стоит в среднем %3.</translation>
    </message>
    <message>
        <source>Basic strategy says: %1. With the cards left, %2 is better by %3 on average.</source>
        <translation>По базовой стратегии — «%1». При оставшихся картах ход «%2» лучше в среднем на %3.</translation>
    </message>
    <message>
        <source>%1 costs %2 on average.</source>
        <translation>Ход «%1» стоит в среднем %2.</translation>
    </message>
    <message>
        <source>Basic strategy says %1, but with the cards left your %2 was better by %3 on average.</source>
        <translation>По базовой стратегии — «%1», но при оставшихся картах ваш ход «%2» был лучше в среднем на %3.</translation>
    </message>
    <message>
        <source>%1&apos;s last play (%2): %3</source>
        <translation>%1, прошлый ход (%2). %3</translation>
    </message>
    <message>
        <source>%1, and you chose %2.</source>
        <translation>%1, вы выбрали «%2».</translation>
    </message>
</context>
<context>
    <name>ComputerSeats</name>
    <message>
        <source>Lulu</source>
        <translation>Лулу</translation>
    </message>
    <message>
        <source>Otis</source>
        <translation>Отис</translation>
    </message>
    <message>
        <source>Coco</source>
        <translation>Коко</translation>
    </message>
    <message>
        <source>Monty</source>
        <translation>Монти</translation>
    </message>
    <message>
        <source>Mabel</source>
        <translation>Мейбл</translation>
    </message>
    <message>
        <source>Sandeep</source>
        <translation>Сандип</translation>
    </message>
    <message>
        <source>Dolly</source>
        <translation>Долли</translation>
    </message>
</context>
<context>
    <name>ContestScores</name>
    <message>
        <source>You made no mistakes. Winning or losing was down to luck.</source>
        <translation>Ни одной ошибки. Судьбу фишек решили карты.</translation>
    </message>
    <message>
        <source>Only your decisions score. Winning or losing was mostly luck.</source>
        <translation>Оцениваются только решения. Судьбу фишек решили в основном карты.</translation>
    </message>
    <message>
        <source>Your first try is the one that counts.</source>
        <translation>В зачёт идёт первая попытка.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Результат</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 из %2</translation>
    </message>
    <message>
        <source>rounds without a mistake</source>
        <translation>раундов без ошибок</translation>
    </message>
    <message>
        <source>Your chips</source>
        <translation>Ваши фишки</translation>
    </message>
    <message>
        <source>as you played</source>
        <translation>при вашей игре</translation>
    </message>
    <message>
        <source>The coach&apos;s chips</source>
        <translation>Фишки помощника</translation>
    </message>
    <message>
        <source>from the same cards</source>
        <translation>на тех же картах</translation>
    </message>
    <message>
        <source>You Won</source>
        <translation>Вы победили</translation>
    </message>
    <message>
        <source>Place %1 of %2</source>
        <translation>Место %1 из %2</translation>
    </message>
    <message>
        <source>Your chips at the end: %1.</source>
        <translation>Ваши фишки в итоге: %1.</translation>
    </message>
    <message>
        <source>You ran out of chips before the last round.</source>
        <translation>Фишки кончились до последнего раунда.</translation>
    </message>
    <message>
        <source>Placing</source>
        <translation>Призовое место</translation>
    </message>
    <message>
        <source>among the first %1</source>
        <translation>не ниже %1-го</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>Победа</translation>
    </message>
    <message>
        <source>the most chips</source>
        <translation>больше всех фишек</translation>
    </message>
    <message>
        <source>No mistake</source>
        <translation>Без ошибок</translation>
    </message>
    <message>
        <source>not counting the last round</source>
        <translation>кроме последнего раунда</translation>
    </message>
    <message>
        <source>%1 wins the tournament</source>
        <translation>Турнир выигрывает %1</translation>
    </message>
    <message>
        <source>The tournament is tied</source>
        <translation>Ничья в турнире</translation>
    </message>
    <message>
        <source>The player with the most chips wins.</source>
        <translation>Побеждает тот, у кого больше фишек.</translation>
    </message>
    <message>
        <source>%1: earned, %2</source>
        <translation>%1: получена, %2</translation>
    </message>
    <message>
        <source>%1: not earned, %2</source>
        <translation>%1: не получена, %2</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Звёзды</translation>
    </message>
    <message>
        <source>You Share First Place</source>
        <translation>Вы делите первое место</translation>
    </message>
</context>
<context>
    <name>ContestWords</name>
    <message>
        <source>Copies the dealer</source>
        <translation>Копирует дилера</translation>
    </message>
    <message>
        <source>Chases losses</source>
        <translation>Отыгрывается</translation>
    </message>
    <message>
        <source>Takes no risk</source>
        <translation>Не рискует</translation>
    </message>
    <message>
        <source>Bets by the standings</source>
        <translation>Следит за таблицей</translation>
    </message>
    <message>
        <source>Bets as the leader does</source>
        <translation>Ставит как лидер</translation>
    </message>
    <message>
        <source>Plays by the book</source>
        <translation>Играет по науке</translation>
    </message>
    <message>
        <source>You may double and split, and a blackjack pays 3 to 2.</source>
        <translation>Есть дабл и сплит, а блэкджек платит 3 к 2.</translation>
    </message>
    <message>
        <source>The dealer hits a soft 17, so double 11 against an ace.</source>
        <translation>Дилер берёт на мягких 17: удваивайте 11 против туза.</translation>
    </message>
    <message>
        <source>You may surrender, and lose only half the bet.</source>
        <translation>Можно сдаться, потеряв лишь полставки.</translation>
    </message>
    <message>
        <source>With two decks, double 9 against a 2 as well.</source>
        <translation>Колод две: удваивайте на 9 даже против 2.</translation>
    </message>
    <message>
        <source>No hole card: never double against 10 or ace.</source>
        <translation>Закрытой карты нет: не удваивайте против 10 и туза.</translation>
    </message>
    <message>
        <source>A blackjack pays 6 to 5, and no double follows a split.</source>
        <translation>Блэкджек платит 6 к 5, дабла после сплита нет.</translation>
    </message>
    <message>
        <source>An ace counts only 1, and you win the ties.</source>
        <translation>Туз даёт лишь 1 очко, а ничья — в вашу пользу.</translation>
    </message>
    <message>
        <source>Five cards that do not bust win at once.</source>
        <translation>Пять карт без перебора сразу побеждают.</translation>
    </message>
    <message>
        <source>There is no largest bet, so no lead is safe.</source>
        <translation>Предела ставок нет, и любой отрыв ненадёжен.</translation>
    </message>
    <message>
        <source>Only hit or stand. Whoever has the white button bets first.</source>
        <translation>Только «Ещё» и «Хватит». Ставят по кругу от баттона.</translation>
    </message>
    <message>
        <source>Round %1: %2</source>
        <translation>Раунд %1: %2</translation>
    </message>
    <message>
        <source>Daily Shoe, %1</source>
        <translation>Шуз дня, %1</translation>
    </message>
    <message>
        <source>Rounds without a mistake: %1 of %2</source>
        <translation>Раундов без ошибок: %1 из %2</translation>
    </message>
    <message>
        <source>Bets big</source>
        <translation>Ставит крупно</translation>
    </message>
    <message>
        <source>There are no tens, but your 21 always wins.</source>
        <translation>Десяток нет, зато ваши 21 всегда выигрывают.</translation>
    </message>
    <message>
        <source>Take every free double. A dealer&apos;s 22 pushes.</source>
        <translation>Берите каждый фри-дабл. 22 у дилера — ничья.</translation>
    </message>
    <message>
        <source>You play two hands, and may swap their second cards.</source>
        <translation>У вас две руки, их вторые карты можно обменять.</translation>
    </message>
    <message>
        <source>You see both the dealer&apos;s cards, but lose the ties.</source>
        <translation>Обе карты дилера видны, но ничья — за ним.</translation>
    </message>
    <message>
        <source>No hole card: a dealer blackjack takes doubles too.</source>
        <translation>Без закрытой карты: блэкджек дилера заберёт и дабл.</translation>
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
        <translation>%1: доля раундов, %</translation>
    </message>
    <message>
        <source>The player&apos;s edge at each, in percent</source>
        <translation>Перевес игрока при каждом счёте, %</translation>
    </message>
</context>
<context>
    <name>CountingOptions</name>
    <message>
        <source>--%1 takes one of %2, and not %3.</source>
        <translation>Для --%1 допустимы значения %2, но не %3.</translation>
    </message>
    <message>
        <source>How finely the decks left are estimated: exact (the default), whole, half or quarter.</source>
        <translation>Точность оценки остатка колод: exact (по умолчанию), whole, half или quarter.</translation>
    </message>
    <message>
        <source>How the true count is rounded: floor (the default), truncate or round.</source>
        <translation>floor (по умолчанию), truncate или round.</translation>
    </message>
    <message>
        <source>Add so many of the most valuable index plays, or all.</source>
        <translation>Добавить столько самых ценных индексов; all — все.</translation>
    </message>
    <message>
        <source>Infinite decks cannot be counted: no card is ever used up.</source>
        <translation>В бесконечном шузе считать нечего: карты в нём не убывают.</translation>
    </message>
    <message>
        <source>hi-lo (the default), ko, hi-opt-1, hi-opt-2, omega-2, zen, halves or red-7; ten tags, for A, 2 to 9 and T; or tags with their ranks, as in &quot;2-6:+1 T,A:-1&quot;.</source>
        <translation>hi-lo (по умолчанию), ko, hi-opt-1, hi-opt-2, omega-2, zen, halves или red-7; десять весов: для A, от 2 до 9 и T; либо веса с достоинствами карт, например &quot;2-6:+1 T,A:-1&quot;.</translation>
    </message>
    <message>
        <source>The running count after a shuffle, in place of the system&apos;s own.</source>
        <translation>Текущий счёт после тасовки вместо принятого в системе.</translation>
    </message>
    <message>
        <source>Go by a true count even if the system is unbalanced.</source>
        <translation>Играть по истинному счёту, даже если система несбалансированная.</translation>
    </message>
    <message>
        <source>Keep a side count of aces, and bet as if they had the tag of a ten.</source>
        <translation>Считать тузы отдельно и ставить так, будто у них вес десятки.</translation>
    </message>
</context>
<context>
    <name>CountingWords</name>
    <message>
        <source>Own tags</source>
        <translation>Свои веса</translation>
    </message>
    <message>
        <source>True count</source>
        <translation>Истинный счёт</translation>
    </message>
    <message>
        <source>Running count</source>
        <translation>Текущий счёт</translation>
    </message>
    <message>
        <source>%1 ÷ %2 decks is %3, so the true count is %4.</source>
        <translation>Делим на колоды: %1 ÷ %2 = %3, значит, истинный счёт равен %4.</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <comment>a tag, and its cards</comment>
        <translation>%1 за %2</translation>
    </message>
    <message>
        <source>Against an ace</source>
        <translation>Против туза</translation>
    </message>
    <message>
        <source>%1 from %2 up</source>
        <translation>«%1» от %2 и выше</translation>
    </message>
    <message>
        <source>%1 below %2</source>
        <translation>«%1» ниже %2</translation>
    </message>
    <message>
        <source>sit out</source>
        <translation>пропуск</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a hand, and what to do</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <comment>a bet, and a count</comment>
        <translation>%1 от %2</translation>
    </message>
    <message>
        <source>%1, flat</source>
        <translation>всегда %1</translation>
    </message>
    <message>
        <source>%1, then %2</source>
        <translation>%1, затем %2</translation>
    </message>
    <message>
        <source>%1, if you may not split</source>
        <translation>%1, если нельзя сплит</translation>
    </message>
    <message>
        <source>%1, if you may not surrender</source>
        <translation>%1, если нельзя сдаться</translation>
    </message>
    <message>
        <source>%1 ÷ %2 decks is %3, and with %4 for the imbalance the true count is %5.</source>
        <translation>Делим на колоды: %1 ÷ %2 = %3; с поправкой %4 на дисбаланс истинный счёт равен %5.</translation>
    </message>
    <message>
        <source>red 7</source>
        <translation>красную 7</translation>
    </message>
    <message>
        <source>Start from %1.</source>
        <translation>Начинайте с %1.</translation>
    </message>
    <message>
        <source>Bets and plays go by the running count as it is.</source>
        <translation>Ставки и ходы выбирают прямо по текущему счёту.</translation>
    </message>
    <message>
        <source>Divide by the decks left for the true count.</source>
        <translation>Разделите на остаток колод — получится истинный счёт.</translation>
    </message>
    <message>
        <source>For bets, first add %1 for each ace left beyond the usual four per deck.</source>
        <translation>Для ставок сначала прибавьте %1 за каждый оставшийся туз сверх обычных четырёх на колоду.</translation>
    </message>
    <message>
        <source>These tags count an ace as a ten, so a side count changes no bet.</source>
        <translation>Здесь туз весит как десятка, поэтому отдельный счёт тузов не меняет ставок.</translation>
    </message>
    <message>
        <source>%1 running %2</source>
        <translation>%1: текущий %2</translation>
    </message>
    <message>
        <source>Decks left %1</source>
        <translation>Колод в шузе %1</translation>
    </message>
    <message>
        <source>True count %1</source>
        <translation>Истинный счёт %1</translation>
    </message>
    <message>
        <source>Aces seen %1</source>
        <translation>Вышло тузов %1</translation>
    </message>
    <message>
        <source>For bets %1</source>
        <translation>Для ставок %1</translation>
    </message>
    <message>
        <source>The true count is %1 ÷ decks left%2.</source>
        <comment>%2 is such as &quot; + 4&quot;, or nothing</comment>
        <translation>Истинный счёт = %1 ÷ остаток колод%2.</translation>
    </message>
    <message>
        <source>running count</source>
        <translation>текущий счёт</translation>
    </message>
    <message>
        <source>At a count of %1 your ramp sits out, and you bet %2.</source>
        <translation>При счёте %1 по вашей шкале нужен пропуск, а вы поставили %2.</translation>
    </message>
    <message>
        <source>At a count of %1 your ramp bets %2, and you bet %3.</source>
        <translation>При счёте %1 ставка по вашей шкале — %2, а вы поставили %3.</translation>
    </message>
    <message>
        <source>Your ramp: %1</source>
        <translation>По шкале: %1</translation>
    </message>
</context>
<context>
    <name>Course</name>
    <message>
        <source>Choosing a Table</source>
        <translation>Выбор стола</translation>
    </message>
    <message>
        <source>And what an evening costs</source>
        <translation>И во что обойдётся вечер</translation>
    </message>
    <message>
        <source>Before you sit down, read the sign with the smallest and largest bet. Choose a table whose smallest you can easily afford.</source>
        <translation>Прежде чем сесть, прочтите табличку. На ней указаны минимум и максимум ставки, и минимум должен быть для вас мелочью.</translation>
    </message>
    <message>
        <source>Then read the felt. Look for a blackjack that pays 3 to 2, and a dealer who stands on all 17s.</source>
        <translation>Затем прочтите надписи на сукне. Ищите стол, где блэкджек платит 3 к 2, а дилер стоит на любых 17.</translation>
    </message>
    <message>
        <source>With basic strategy, this table keeps about 0.4% of all that you bet. Finish the hand.</source>
        <translation>При базовой стратегии этот стол забирает около 0,4% всех ваших ставок. Доиграйте руку.</translation>
    </message>
    <message>
        <source>This one</source>
        <translation>Этот</translation>
    </message>
    <message>
        <source>The last one</source>
        <translation>Прошлый</translation>
    </message>
    <message>
        <source>A blackjack pays only 6 to 5 here, which costs you far more than one deck saves.</source>
        <translation>Блэкджек здесь платит лишь 6 к 5, и это отнимает куда больше, чем даёт одна колода.</translation>
    </message>
    <message>
        <source>Right: this table keeps about 1.5%, which is four times as much. Finish the hand.</source>
        <translation>Верно: этот стол забирает около 1,5%, то есть вчетверо больше. Доиграйте руку.</translation>
    </message>
    <message>
        <source>In an evening you bet 10 on each of 200 hands, at the table that keeps 0.4%. What does that cost on average?</source>
        <translation>За вечер вы играете 200 рук со ставкой 10 за столом, который забирает 0,4%. Во что это обойдётся в среднем?</translation>
    </message>
    <message>
        <source>You bet 2,000 in all, and 1% of that is 20.</source>
        <translation>Всего вы ставите 2000, а 1% от этого — 20.</translation>
    </message>
    <message>
        <source>Right, but luck moves far more chips than that. One evening in three ends more than 160 up or down.</source>
        <translation>Верно, но удача значит куда больше. Один вечер из трёх кончается плюсом или минусом больше 160.</translation>
    </message>
    <message>
        <source>At a Real Table</source>
        <translation>В казино</translation>
    </message>
    <message>
        <source>Buying in, and hand signals</source>
        <translation>Покупка фишек и жесты</translation>
    </message>
    <message>
        <source>To buy chips, wait for the round to end and lay your money on the felt, outside the circle. The dealer is not allowed to take it from your hand.</source>
        <translation>Чтобы купить фишки, дождитесь конца раунда и положите деньги на сукно вне круга. Брать их из ваших рук дилеру нельзя.</translation>
    </message>
    <message>
        <source>Once the first card is out, leave your bet alone. Never touch cards that are dealt face up.</source>
        <translation>Как только вышла первая карта, не трогайте ставку. Никогда не касайтесь карт, сданных в открытую.</translation>
    </message>
    <message>
        <source>The cameras cannot hear you, so each play has a signal. To hit, tap the felt behind your cards.</source>
        <translation>Камеры вас не слышат, поэтому у каждого хода есть жест. Чтобы взять карту, постучите по сукну позади своих карт.</translation>
    </message>
    <message>
        <source>To stand, wave a flat hand over your cards.</source>
        <translation>Чтобы остановиться, проведите ладонью над картами.</translation>
    </message>
    <message>
        <source>To double, put a second bet beside the first, never on top of it, and hold out one finger.</source>
        <translation>Для дабла положите вторую ставку рядом с первой, но не поверх неё, и покажите один палец.</translation>
    </message>
    <message>
        <source>To split, put down a second bet in the same way, and spread two fingers.</source>
        <translation>Для сплита так же положите вторую ставку и разведите два пальца.</translation>
    </message>
    <message>
        <source>To surrender, say so, and draw a line on the felt behind your bet.</source>
        <translation>Чтобы сдаться, скажите об этом и проведите пальцем черту на сукне позади ставки.</translation>
    </message>
    <message>
        <source>Which play is this?</source>
        <translation>Какой это ход?</translation>
    </message>
    <message>
        <source>There is a second bet, and one finger.</source>
        <translation>Здесь вторая ставка и один палец.</translation>
    </message>
    <message>
        <source>Most casinos let you bring a strategy card. How others play does not change your odds, so leave them to it.</source>
        <translation>В большинство казино можно принести памятку со стратегией. Чужая игра не меняет ваших шансов, так что не вмешивайтесь в неё.</translation>
    </message>
    <message>
        <source>Why Count?</source>
        <translation>Зачем считать?</translation>
    </message>
    <message>
        <source>High cards and low cards</source>
        <translation>Старшие и младшие карты</translation>
    </message>
    <message>
        <source>Cards that are dealt do not come back until the shuffle. When many 10s and aces are left in the shoe, the odds tip towards you.</source>
        <translation>Вышедшие карты не вернутся до тасовки. Когда в шузе остаётся много десяток и тузов, шансы смещаются в вашу пользу.</translation>
    </message>
    <message>
        <source>The Hi-Lo count keeps track of that. Count +1 for each 2 to 6 that you see, 0 for 7 to 9, and −1 for each 10 or ace.</source>
        <translation>За этим и следит счёт Hi-Lo. Считайте +1 за каждую увиденную карту от 2 до 6, 0 за карты от 7 до 9 и −1 за десятку или туза.</translation>
    </message>
    <message>
        <source>What do the face-up cards count?</source>
        <translation>Какой счёт дают открытые карты?</translation>
    </message>
    <message>
        <source>Each card from 2 to 6 counts +1.</source>
        <translation>Каждая карта от 2 до 6 даёт +1.</translation>
    </message>
    <message>
        <source>A king and a queen count −1 each, and a 9 counts 0.</source>
        <translation>Король и дама дают по −1, а девятка — 0.</translation>
    </message>
    <message>
        <source>The 6 and the jack cancel out, and an 8 counts 0.</source>
        <translation>Шестёрка и валет гасят друг друга, а восьмёрка даёт 0.</translation>
    </message>
    <message>
        <source>Right. A high card and a low card cancel out, so counters read cards in pairs.</source>
        <translation>Верно. Старшая и младшая карты гасят друг друга, поэтому счётчики читают карты парами.</translation>
    </message>
    <message>
        <source>The Running Count</source>
        <translation>Текущий счёт</translation>
    </message>
    <message>
        <source>One number, from the shuffle on</source>
        <translation>Одно число с самой тасовки</translation>
    </message>
    <message>
        <source>Start from 0 at the shuffle, and add each card that you see. What do the face-up cards count?</source>
        <translation>После тасовки начните с 0 и прибавляйте каждую увиденную карту. Какой счёт дают открытые карты?</translation>
    </message>
    <message>
        <source>The 10 counts −1, and the 4 and the 5 count +1 each.</source>
        <translation>Десятка даёт −1, а четвёрка и пятёрка — по +1.</translation>
    </message>
    <message>
        <source>Right, +1. Play the hand, and watch the dealer&apos;s cards.</source>
        <translation>Верно, +1. Сыграйте руку и следите за картами дилера.</translation>
    </message>
    <message>
        <source>Add the dealer&apos;s two new cards to your +1. What is the running count now?</source>
        <translation>Прибавьте к своему +1 две новые карты дилера. Каков теперь текущий счёт?</translation>
    </message>
    <message>
        <source>The 6 and the king cancel out.</source>
        <translation>Шестёрка и король гасят друг друга.</translation>
    </message>
    <message>
        <source>The count carries over to the next round. It stood at +1, so what is it now?</source>
        <translation>Счёт переходит в следующий раунд. Он был +1, а каков теперь?</translation>
    </message>
    <message>
        <source>The 3 and the 2 add +1 each, and the 7 adds nothing.</source>
        <translation>Тройка и двойка дают по +1, а семёрка — ничего.</translation>
    </message>
    <message>
        <source>Right, +3. What is your play?</source>
        <translation>Верно, +3. Ваш ход?</translation>
    </message>
    <message>
        <source>That card makes the count +4. What is your play?</source>
        <translation>С этой картой счёт стал +4. Ваш ход?</translation>
    </message>
    <message>
        <source>And now?</source>
        <translation>А теперь?</translation>
    </message>
    <message>
        <source>The last two cards were your 8 and the dealer&apos;s 10. What is the running count?</source>
        <translation>Последними вышли ваша восьмёрка и десятка дилера. Каков текущий счёт?</translation>
    </message>
    <message>
        <source>From +4, the 8 adds nothing and the 10 takes one away.</source>
        <translation>Было +4: восьмёрка ничего не меняет, а десятка отнимает единицу.</translation>
    </message>
    <message>
        <source>Right. Speed comes with practice, and there is a drill for it.</source>
        <translation>Верно. Скорость придёт с практикой, и для этого есть упражнение.</translation>
    </message>
    <message>
        <source>The True Count</source>
        <translation>Истинный счёт</translation>
    </message>
    <message>
        <source>And what counting is worth</source>
        <translation>И сколько даёт счёт карт</translation>
    </message>
    <message>
        <source>A count means more when few cards are left. The tray holds the cards that have been played, so it tells you how many remain.</source>
        <translation>Чем меньше осталось карт, тем больше значит счёт. В лотке лежат сыгранные карты, так что по нему виден остаток.</translation>
    </message>
    <message>
        <source>The true count is the running count divided by the decks left. With three decks left and a running count of +6, what is it?</source>
        <translation>Истинный счёт — это текущий, делённый на число оставшихся колод. Чему он равен, если осталось три колоды, а текущий счёт +6?</translation>
    </message>
    <message>
        <source>Divide 6 by the 3 decks that are left.</source>
        <translation>Разделите 6 на 3 оставшиеся колоды.</translation>
    </message>
    <message>
        <source>Right: each point of true count is worth about half a percent to you. Finish the hand.</source>
        <translation>Верно: каждая единица истинного счёта даёт вам около половины процента. Доиграйте руку.</translation>
    </message>
    <message>
        <source>Now four of the six decks are in the tray, and the running count is +8. What is the true count?</source>
        <translation>Теперь в лотке четыре колоды из шести, а текущий счёт +8. Каков истинный?</translation>
    </message>
    <message>
        <source>Divide by the decks that are left, which are two.</source>
        <translation>Делите на оставшиеся колоды, а их две.</translation>
    </message>
    <message>
        <source>Right. A counter bets the minimum until the true count reaches about +2, and more as it rises.</source>
        <translation>Верно. Счётчик ставит минимум, пока истинный счёт не дойдёт примерно до +2, а дальше повышает ставку вместе с ним.</translation>
    </message>
    <message>
        <source>Even done perfectly, it gains only about 1% of what you bet, with long losing runs. Casinos may also refuse a counter&apos;s play.</source>
        <translation>Даже безупречный счёт приносит лишь около 1% от ставок, причём с долгими полосами неудач. К тому же казино может отказать счётчику в игре.</translation>
    </message>
    <message>
        <source>The Test</source>
        <translation>Экзамен</translation>
    </message>
    <message>
        <source>Thirty hands, with no help</source>
        <translation>Тридцать рук без подсказок</translation>
    </message>
    <message>
        <source>What is your play?</source>
        <translation>Ваш ход?</translation>
    </message>
    <message>
        <source>The Aim</source>
        <translation>Цель игры</translation>
    </message>
    <message>
        <source>What cards count, and who wins</source>
        <translation>Очки карт и кто побеждает</translation>
    </message>
    <message>
        <source>These two cards are your hand. The aim is to get a higher total than the dealer without going over 21.</source>
        <translation>Эти две карты — ваша рука. Цель — набрать больше очков, чем дилер, но не больше 21.</translation>
    </message>
    <message>
        <source>Cards from 2 to 10 count their number, and a jack, queen or king counts 10. So your king and nine make 19.</source>
        <translation>Карты от 2 до 10 считаются по номиналу, а валет, дама и король дают по 10. Значит, ваши король и девятка — это 19.</translation>
    </message>
    <message>
        <source>The dealer shows one card. The other, the hole card, stays face down until you have played.</source>
        <translation>Дилер показывает одну карту. Вторая, закрытая, лежит рубашкой вверх, пока вы не сыграете.</translation>
    </message>
    <message>
        <source>Nineteen is close to 21, so keep it as it is. Press Stand.</source>
        <translation>Девятнадцать — это близко к 21, так что больше не берите. Нажмите «Хватит».</translation>
    </message>
    <message>
        <source>The dealer turns over a 10, and has 17. Your 19 is higher, so your bet of 10 wins 10.</source>
        <translation>Дилер открывает десятку, и у него 17. Ваши 19 больше, поэтому ставка 10 выигрывает 10.</translation>
    </message>
    <message>
        <source>Here is a new hand. What is its total?</source>
        <translation>Вот новая рука. Сколько в ней очков?</translation>
    </message>
    <message>
        <source>A queen counts 10, and so does a jack.</source>
        <translation>Дама даёт 10, и валет тоже.</translation>
    </message>
    <message>
        <source>Right, it is 20. Stand on it.</source>
        <translation>Верно, 20. Нажмите «Хватит».</translation>
    </message>
    <message>
        <source>This time you have 18. Stand again.</source>
        <translation>На этот раз у вас 18. Снова нажмите «Хватит».</translation>
    </message>
    <message>
        <source>The dealer has 18 too. A tie is called a push, and you keep your bet.</source>
        <translation>У дилера тоже 18. Это ничья, или «пуш», и ставка остаётся у вас.</translation>
    </message>
    <message>
        <source>Hit and Stand</source>
        <translation>Ещё или хватит</translation>
    </message>
    <message>
        <source>Taking cards, and going bust</source>
        <translation>Набор карт и перебор</translation>
    </message>
    <message>
        <source>Seven is far from 21. Press Hit to take another card.</source>
        <translation>От семи до 21 далеко. Нажмите «Ещё», чтобы взять карту.</translation>
    </message>
    <message>
        <source>You may hit as often as you like. No card can take 9 over 21, so hit again.</source>
        <translation>Брать карты можно сколько угодно раз. С 9 очками ни одна карта не выведет за 21, так что берите ещё.</translation>
    </message>
    <message>
        <source>Now you have 19. What is your play?</source>
        <translation>Теперь у вас 19. Ваш ход?</translation>
    </message>
    <message>
        <source>You win. With 11 or less, always take another card.</source>
        <translation>Вы выиграли. Если у вас 11 или меньше, всегда берите карту.</translation>
    </message>
    <message>
        <source>You have 16, and the dealer&apos;s 10 will usually make more. Take the risk, and hit.</source>
        <translation>У вас 16, а дилер с десяткой обычно набирает больше. Рискните и возьмите карту.</translation>
    </message>
    <message>
        <source>Over 21 is a bust, which loses at once. Even the right play often loses.</source>
        <translation>Больше 21 — это перебор, и вы сразу проигрываете. Даже верный ход часто ведёт к проигрышу.</translation>
    </message>
    <message>
        <source>With 17 or more, most cards would bust you. What is your play?</source>
        <translation>На 17 и выше большинство карт даст перебор. Ваш ход?</translation>
    </message>
    <message>
        <source>The dealer can bust too, and then you win with any total.</source>
        <translation>Перебор бывает и у дилера, и тогда вы выигрываете с любой суммой.</translation>
    </message>
    <message>
        <source>Aces</source>
        <translation>Тузы</translation>
    </message>
    <message>
        <source>Eleven or one, as it suits you</source>
        <translation>11 или 1 — как вам выгоднее</translation>
    </message>
    <message>
        <source>An ace counts 11, or 1 if 11 would bust you. While it counts 11 the hand is called soft, so this is a soft 16.</source>
        <translation>Туз даёт 11 очков, а если это ведёт к перебору — 1. Пока он идёт за 11, руку называют мягкой, так что у вас мягкие 16.</translation>
    </message>
    <message>
        <source>No single card can bust a soft hand. Hit.</source>
        <translation>Одна карта не может дать мягкой руке перебор. Берите ещё.</translation>
    </message>
    <message>
        <source>That makes 20. What is your play?</source>
        <translation>Получилось 20. Ваш ход?</translation>
    </message>
    <message>
        <source>You never have to choose what an ace counts. It is always whichever is better for you.</source>
        <translation>Выбирать, сколько даёт туз, не нужно. Он всегда считается так, как вам выгоднее.</translation>
    </message>
    <message>
        <source>What is the best total of this hand?</source>
        <translation>Какова лучшая сумма этой руки?</translation>
    </message>
    <message>
        <source>The ace counts 11 unless that would bust you.</source>
        <translation>Туз идёт за 11, если это не даёт перебора.</translation>
    </message>
    <message>
        <source>Right, a soft 19. That is high enough to stand on.</source>
        <translation>Верно, мягкие 19. Этого достаточно, чтобы остановиться.</translation>
    </message>
    <message>
        <source>The Dealer&apos;s Rule</source>
        <translation>Правило дилера</translation>
    </message>
    <message>
        <source>Draw to 16, stand on 17</source>
        <translation>До 16 берёт, на 17 стоит</translation>
    </message>
    <message>
        <source>The dealer has no choices, and the rule is printed on the felt. The dealer must draw with 16 or less, and stand with 17 or more.</source>
        <translation>У дилера нет выбора, и его правило напечатано на сукне. На 16 и меньше он обязан брать, а на 17 и больше — остановиться.</translation>
    </message>
    <message>
        <source>Stand on your 18, and watch the dealer&apos;s cards.</source>
        <translation>Остановитесь на 18 и следите за картами дилера.</translation>
    </message>
    <message>
        <source>The dealer had to draw at 12 and again at 15, and bust.</source>
        <translation>Дилеру пришлось брать на 12 и снова на 15, и вышел перебор.</translation>
    </message>
    <message>
        <source>Suppose that the hole card is a 10, so that the dealer has 17 against your 20. What does the dealer do?</source>
        <translation>Допустим, закрытая карта — десятка, и у дилера 17 против ваших 20. Что он сделает?</translation>
    </message>
    <message>
        <source>Takes a card</source>
        <translation>Возьмёт карту</translation>
    </message>
    <message>
        <source>Stands, and loses</source>
        <translation>Встанет и проиграет</translation>
    </message>
    <message>
        <source>The dealer stands on 17, whatever you hold.</source>
        <translation>Дилер стоит на 17, что бы ни было у вас.</translation>
    </message>
    <message>
        <source>Right. Stand, and see.</source>
        <translation>Верно. Нажмите «Хватит» и убедитесь.</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>Блэкджек</translation>
    </message>
    <message>
        <source>The best hand, and what it pays</source>
        <translation>Лучшая рука и её выплата</translation>
    </message>
    <message>
        <source>An ace with a card that counts 10, as your first two cards, is a blackjack. It pays 3 to 2, so your bet of 10 wins 15.</source>
        <translation>Если первые две карты — туз и карта в 10 очков, это блэкджек. Он платит 3 к 2, поэтому ставка 10 выигрывает 15.</translation>
    </message>
    <message>
        <source>What would a blackjack win on a bet of 20?</source>
        <translation>Сколько выиграет блэкджек при ставке 20?</translation>
    </message>
    <message>
        <source>At 3 to 2, you win your bet and half as much again.</source>
        <translation>При 3 к 2 вы выигрываете сумму ставки и ещё половину.</translation>
    </message>
    <message>
        <source>Right, but this other table pays only 6 to 5. The same hand on the same bet of 10 wins just 12, so avoid such tables.</source>
        <translation>Верно, но вот этот стол платит лишь 6 к 5. Та же рука при той же ставке 10 выигрывает всего 12, так что избегайте таких столов.</translation>
    </message>
    <message>
        <source>With a 10 or an ace up, the dealer first peeks at the hole card. A dealer&apos;s blackjack ends the round at once.</source>
        <translation>Если открыта десятка или туз, дилер сначала проверяет закрытую карту. Блэкджек дилера сразу заканчивает раунд.</translation>
    </message>
    <message>
        <source>Now you have 12, which is too low against a 7. What is your play?</source>
        <translation>Теперь у вас 12, а против семёрки этого мало. Ваш ход?</translation>
    </message>
    <message>
        <source>That makes 21, but with three cards it is no blackjack. It wins only 10.</source>
        <translation>Получилось 21, но из трёх карт, а это не блэкджек. Выигрыш — только 10.</translation>
    </message>
    <message>
        <source>Stiff Hands</source>
        <translation>Трудные руки</translation>
    </message>
    <message>
        <source>Twelve to 16, the hardest to play</source>
        <translation>От 12 до 16: сложнее всего</translation>
    </message>
    <message>
        <source>A hard 12 to 16 is called a stiff hand: it is too low to win, and easy to bust. The dealer&apos;s card decides how to play it.</source>
        <translation>Жёсткие 12–16 — трудная рука: для победы мало, а перебрать легко. Как её играть, зависит от карты дилера.</translation>
    </message>
    <message>
        <source>With a weak card, 2 to 6, the dealer busts about four times in ten. Stand, and leave the risk to the dealer.</source>
        <translation>Со слабой картой, от 2 до 6, дилер перебирает примерно в четырёх случаях из десяти. Остановитесь, и пусть рискует он.</translation>
    </message>
    <message>
        <source>So 14 can win. Stand on 13 to 16 against 2 to 6.</source>
        <translation>Как видите, выиграть можно и с 14. Останавливайтесь на 13–16 против 2–6.</translation>
    </message>
    <message>
        <source>With a strong card, 7 to ace, the dealer mostly reaches 17 or more. Against those, hit until you have 17.</source>
        <translation>С сильной картой, от 7 до туза, дилер чаще всего набирает 17 и больше. Против таких карт берите, пока не дойдёте до 17.</translation>
    </message>
    <message>
        <source>Here is 13 against a 3. What is your play?</source>
        <translation>У вас 13 против тройки. Ваш ход?</translation>
    </message>
    <message>
        <source>You lost, yet the play was right. Judge a play by the odds, and never by one result.</source>
        <translation>Вы проиграли, но ход был верным. Судите о ходе по шансам, а не по одному исходу.</translation>
    </message>
    <message>
        <source>Here is 15 against an 8. What is your play?</source>
        <translation>У вас 15 против восьмёрки. Ваш ход?</translation>
    </message>
    <message>
        <source>Twelve is the exception, since only a 10 can bust it. Stand on 12 against 4, 5 or 6, and hit it against all the rest.</source>
        <translation>Двенадцать — исключение: перебор здесь даёт только десятка. Останавливайтесь на 12 против 4, 5 или 6, а против остальных карт берите.</translation>
    </message>
    <message>
        <source>Here is 12 against a 5. What is your play?</source>
        <translation>У вас 12 против пятёрки. Ваш ход?</translation>
    </message>
    <message>
        <source>Those few rules cover most of the hands that you will ever be dealt.</source>
        <translation>Этих нескольких правил хватит для большинства рук, которые вам когда-либо сдадут.</translation>
    </message>
    <message>
        <source>Doubling</source>
        <translation>Дабл</translation>
    </message>
    <message>
        <source>Twice the bet, for one card</source>
        <translation>Двойная ставка, одна карта</translation>
    </message>
    <message>
        <source>When your first two cards are promising, you may double your bet. You then get exactly one more card.</source>
        <translation>Если первые две карты хороши, ставку можно удвоить. После этого вы получите ровно одну карту.</translation>
    </message>
    <message>
        <source>Double 11 against 2 to 10. Press Double.</source>
        <translation>Удваивайте на 11 против 2–10. Нажмите «Дабл».</translation>
    </message>
    <message>
        <source>Your 20 wins on both bets, so you gain 20.</source>
        <translation>Ваши 20 очков выигрывают обе ставки, и вы получаете 20.</translation>
    </message>
    <message>
        <source>Double 10 against 2 to 9. What is your play?</source>
        <translation>Удваивайте на 10 против 2–9. Ваш ход?</translation>
    </message>
    <message>
        <source>You have 10 again, but look at the dealer&apos;s card. What is your play?</source>
        <translation>У вас снова 10, но взгляните на карту дилера. Ваш ход?</translation>
    </message>
    <message>
        <source>Double 9 only against 3 to 6. What is your play?</source>
        <translation>На 9 удваивайте только против 3–6. Ваш ход?</translation>
    </message>
    <message>
        <source>Double 11 against 2 to 10; double 10 against 2 to 9; and double 9 against 3 to 6. With 8 or less, just hit.</source>
        <translation>Удваивайте на 11 против 2–10, на 10 против 2–9 и на 9 против 3–6. На 8 и меньше просто берите карту.</translation>
    </message>
    <message>
        <source>Splitting</source>
        <translation>Сплит</translation>
    </message>
    <message>
        <source>One pair, two hands</source>
        <translation>Одна пара — две руки</translation>
    </message>
    <message>
        <source>A pair can be split into two hands, each with its own bet. Always split 8s, since 16 is the worst total.</source>
        <translation>Пару можно разделить на две руки, каждую со своей ставкой: это сплит. Восьмёрки делите всегда, ведь 16 — худшая сумма.</translation>
    </message>
    <message>
        <source>Each 8 gets a second card, and you play the hands in turn. The first has 18.</source>
        <translation>Каждая восьмёрка получает вторую карту, и руки играются по очереди. В первой — 18.</translation>
    </message>
    <message>
        <source>Now play the second hand.</source>
        <translation>Теперь сыграйте вторую руку.</translation>
    </message>
    <message>
        <source>One bad hand became two good ones, and both won.</source>
        <translation>Из одной плохой руки вышли две хорошие, и обе выиграли.</translation>
    </message>
    <message>
        <source>Always split aces too. Each of them gets only one more card.</source>
        <translation>Тузы тоже делите всегда. Каждый из них получит только одну карту.</translation>
    </message>
    <message>
        <source>Never split 10s, since 20 is good as it is, nor 5s, which play as a 10. What is your play?</source>
        <translation>Никогда не делите десятки (20 и так хорошо) и пятёрки (их играют как 10). Ваш ход?</translation>
    </message>
    <message>
        <source>Split 2s, 3s, 6s, 7s and 9s against a weak card, 2 to 6. What is your play?</source>
        <translation>Двойки, тройки, шестёрки, семёрки и девятки делите против слабой карты, от 2 до 6. Ваш ход?</translation>
    </message>
    <message>
        <source>Play the first hand.</source>
        <translation>Сыграйте первую руку.</translation>
    </message>
    <message>
        <source>Against a 10, a small pair is not worth a second bet. Play it by its total.</source>
        <translation>Против десятки мелкая пара не стоит второй ставки. Играйте её по сумме очков.</translation>
    </message>
    <message>
        <source>Soft Hands</source>
        <translation>Мягкие руки</translation>
    </message>
    <message>
        <source>When an ace counts 11</source>
        <translation>Когда туз идёт за 11</translation>
    </message>
    <message>
        <source>Never stand on a soft 17 or less, since one more card cannot bust you. What is your play?</source>
        <translation>Никогда не останавливайтесь на мягких 17 и меньше, ведь одна карта не даст перебора. Ваш ход?</translation>
    </message>
    <message>
        <source>Stand on a soft 19 or more. You have a soft 20.</source>
        <translation>На мягких 19 и больше останавливайтесь. У вас мягкие 20.</translation>
    </message>
    <message>
        <source>Against a 5 or a 6, the dealer&apos;s weakest cards, double a soft 13 to 18. What is your play?</source>
        <translation>Против 5 или 6, самых слабых карт дилера, удваивайте на мягких 13–18. Ваш ход?</translation>
    </message>
    <message>
        <source>Soft 18 has a rule of its own. Double it against 3 to 6, stand against 2, 7 or 8, and hit against 9, 10 or ace.</source>
        <translation>У мягких 18 своё правило. Против 3–6 удваивайте, против 2, 7 или 8 останавливайтесь, а против 9, 10 или туза берите карту.</translation>
    </message>
    <message>
        <source>The dealer shows an 8. What is your play?</source>
        <translation>У дилера открыта восьмёрка. Ваш ход?</translation>
    </message>
    <message>
        <source>Here is a soft 18 again. What is your play?</source>
        <translation>Снова мягкие 18. Ваш ход?</translation>
    </message>
    <message>
        <source>Standing on 18 would have lost to 19. An ace gives you a second chance, so use it.</source>
        <translation>Остановись вы на 18, проиграли бы 19 дилера. Туз даёт второй шанс, так что пользуйтесь им.</translation>
    </message>
    <message>
        <source>Insurance, Surrender</source>
        <translation>Страховка, саррендер</translation>
    </message>
    <message>
        <source>One to refuse, and one to use</source>
        <translation>Одно во вред, другое впрок</translation>
    </message>
    <message>
        <source>With an ace up, the dealer offers insurance. It is a side bet that the hole card counts 10, and it pays 2 to 1.</source>
        <translation>С открытым тузом дилер предлагает страховку. Это побочная ставка на то, что закрытая карта даёт 10 очков, и платит она 2 к 1.</translation>
    </message>
    <message>
        <source>Fewer than one card in three counts 10, so that bet loses in the long run. Always refuse it.</source>
        <translation>Карт в 10 очков меньше трети, поэтому в конечном счёте эта ставка убыточна. Всегда отказывайтесь.</translation>
    </message>
    <message>
        <source>The dealer has no blackjack, so the hand goes on. What is your play?</source>
        <translation>Блэкджека у дилера нет, и игра продолжается. Ваш ход?</translation>
    </message>
    <message>
        <source>You won the whole 15, where even money would have paid 10.</source>
        <translation>Вы выиграли все 15, а «равные деньги» дали бы только 10.</translation>
    </message>
    <message>
        <source>You have 16 again, but against a 7. What is your play?</source>
        <translation>У вас снова 16, но против семёрки. Ваш ход?</translation>
    </message>
    <message>
        <source>This table has only one deck, which helps you a little, but read its felt. Which of the two is better for you?</source>
        <translation>Здесь всего одна колода, и это немного вам помогает, но прочтите надпись на сукне. Какой из двух столов лучше для вас?</translation>
    </message>
    <message>
        <source>No pattern of bets can beat the house&apos;s edge. Decide what you can lose before you sit down, and stop there at the latest.</source>
        <translation>Никакая система ставок не побьёт перевес казино. Заранее решите, сколько можете потерять, и остановитесь не позже этого.</translation>
    </message>
    <message>
        <source>And what do these count?</source>
        <translation>А сколько дают эти?</translation>
    </message>
    <message>
        <source>Another card would most likely take you over 21.</source>
        <translation>Ещё одна карта, скорее всего, даст больше 21.</translation>
    </message>
    <message>
        <source>Your 20 beats the dealer&apos;s 18, so you win again. All the chips in this game are play money.</source>
        <translation>Ваши 20 бьют 18 дилера, и вы снова выиграли. Все фишки в этой игре ненастоящие.</translation>
    </message>
    <message>
        <source>Your ace now counts 1, and a hand with no ace that counts 11 is called hard. A hard 16 is too low against a 9, so hit again.</source>
        <translation>Теперь туз считается за 1, а рука без туза за 11 называется жёсткой. Жёстких 16 против 9 мало, возьмите ещё карту.</translation>
    </message>
    <message>
        <source>Your soft 19 beats the dealer&apos;s 17.</source>
        <translation>Ваши мягкие 19 бьют 17 дилера.</translation>
    </message>
    <message>
        <source>The house, as the casino is called, still wins in the long run, because you play first. If you bust you lose, even when the dealer would have bust too.</source>
        <translation>На дистанции всё равно выигрывает казино: вы ходите первым. С перебором вы проигрываете, даже если дилер тоже перебрал бы.</translation>
    </message>
    <message>
        <source>At your own table, click chips to set the bet, and then press Deal. Hint gives you the best play whenever you ask.</source>
        <translation>За своим столом щёлкайте по фишкам, чтобы сделать ставку, а затем нажмите «Раздать». «Совет» в любой момент подскажет лучший ход.</translation>
    </message>
    <message>
        <source>One low card, and both bets are lost. A right double often loses, but it gains on average.</source>
        <translation>Пришла мелкая карта, и обе ставки проиграны. Верное удвоение часто проигрывает, но в среднем оно выгодно.</translation>
    </message>
    <message>
        <source>Always split aces and 8s, and never 5s or 10s. The pocket card at the end of the course has the finer points, such as 4s.</source>
        <translation>Всегда разделяйте тузы и восьмёрки и никогда — пятёрки и десятки. Тонкости, например про четвёрки, есть в памятке в конце курса.</translation>
    </message>
    <message>
        <source>With a blackjack of your own you are offered even money, a sure 10, since a dealer&apos;s blackjack would tie yours. It is insurance by another name.</source>
        <translation>При своём блэкджеке вам предложат равные деньги, верные 10: ведь блэкджек дилера дал бы ничью. Это та же страховка под другим именем.</translation>
    </message>
    <message>
        <source>Some tables let you surrender: you give the hand up, and lose only half the bet. Surrender 16 (but not two 8s) against 9, 10 or ace, and 15 against 10.</source>
        <translation>За некоторыми столами можно сдаться и потерять лишь половину ставки. Сдавайтесь на 16 (кроме двух восьмёрок) против 9, 10 или туза и на 15 против 10.</translation>
    </message>
    <message>
        <source>You now know most of basic strategy, and the pocket card has the rest. It makes the house&apos;s long-run gain, its edge, small but never zero.</source>
        <translation>Вы знаете почти всю базовую стратегию, остальное — в памятке. С ней выигрыш казино на дистанции, его перевес, невелик, но не исчезает.</translation>
    </message>
    <message>
        <source>No tens, and bonuses for 21</source>
        <translation>Без десяток, с бонусами за 21</translation>
    </message>
    <message>
        <source>A Spanish deck keeps its jacks, queens and kings, but has no tens. That costs you, and the other rules give most of it back.</source>
        <translation>В испанской колоде есть валеты, дамы и короли, но нет десяток. Вам это невыгодно, но другие правила возмещают большую часть потери.</translation>
    </message>
    <message>
        <source>With fewer tens the dealer busts less often, so you hit more. Hit this 12, even against a 6.</source>
        <translation>Десяток меньше, и дилер реже перебирает, поэтому вы берёте чаще. Возьмите карту на этих 12, даже против 6.</translation>
    </message>
    <message>
        <source>Your 21 always wins, whatever the dealer holds.</source>
        <translation>Ваши 21 всегда выигрывают, что бы ни было у дилера.</translation>
    </message>
    <message>
        <source>6-7-8 and 7-7-7 pay a bonus, and so does 21 with five cards or more. Hit, and go for the 8.</source>
        <translation>За 6-7-8 и 7-7-7 платят бонус, как и за 21 из пяти и более карт. Берите карту: вдруг придёт 8.</translation>
    </message>
    <message>
        <source>In one suit that pays 2 to 1. A doubled hand gets no bonus.</source>
        <translation>В одной масти это платит 2 к 1. После дабла бонуса нет.</translation>
    </message>
    <message>
        <source>Here you may double on any number of cards. Double this 11.</source>
        <translation>Здесь можно удваивать при любом числе карт. Удвойте на этих 11.</translation>
    </message>
    <message>
        <source>That left you a poor 14 against a 9. Rescue it, which gives up the hand and saves half its chips.</source>
        <translation>Вышли слабые 14 против 9. Нажмите «Спасти»: вы откажетесь от руки и сохраните половину её фишек.</translation>
    </message>
    <message>
        <source>This game has a chart of its own, with pages for longer hands and bonus hands. Open it at the Spanish table.</source>
        <translation>У этой игры своя таблица, со страницами для рук от трёх карт и бонусных рук. Откройте её за столом «Испанский».</translation>
    </message>
    <message>
        <source>Free bets, and the dealer&apos;s 22</source>
        <translation>Фри-ставки и 22 у дилера</translation>
    </message>
    <message>
        <source>Here the house pays for a double on two cards of hard 9 to 11. It costs you nothing, so take it.</source>
        <translation>Здесь дабл на жёстких 9–11 с двух карт оплачивает казино. Вам он ничего не стоит, так что удваивайте.</translation>
    </message>
    <message>
        <source>The gold token was paid as if it were your own chips. Had you lost, you would have lost only your bet.</source>
        <translation>Золотой жетон оплачен так же, как ваши фишки. При проигрыше вы потеряли бы только свою ставку.</translation>
    </message>
    <message>
        <source>A split is free too, for any pair but tens. Split these aces.</source>
        <translation>Сплит тоже бесплатный, для любой пары, кроме десяток. Разделите эти тузы.</translation>
    </message>
    <message>
        <source>Here is the catch. When the dealer busts with exactly 22, your hands only push.</source>
        <translation>Вот чем всё это окупается. Если у дилера перебор ровно с 22, у ваших рук лишь ничья.</translation>
    </message>
    <message>
        <source>Take every free double, and every free split but that of two 5s. Even so, this table keeps about 1% of your bets.</source>
        <translation>Берите каждый фри-дабл и каждый фри-сплит, кроме сплита пятёрок. Даже так этот стол забирает около 1% ваших ставок.</translation>
    </message>
    <message>
        <source>Two hands that can trade a card</source>
        <translation>Две руки и обмен картами</translation>
    </message>
    <message>
        <source>You play two hands, each for your bet. These are 16 and 15, which are both poor.</source>
        <translation>Вы играете две руки, на каждой — ваша ставка. Здесь 16 и 15, и обе слабые.</translation>
    </message>
    <message>
        <source>You may exchange their second cards. What would the hands be then?</source>
        <translation>Их вторые карты можно поменять местами. Какие руки тогда получатся?</translation>
    </message>
    <message>
        <source>20 and 11</source>
        <translation>20 и 11</translation>
    </message>
    <message>
        <source>15 and 16</source>
        <translation>15 и 16</translation>
    </message>
    <message>
        <source>The queen would join the king, and the 6 would join the 5.</source>
        <translation>Дама перейдёт к королю, а шестёрка — к пятёрке.</translation>
    </message>
    <message>
        <source>Right, and both of those are good. Swap them.</source>
        <translation>Верно, и обе руки хороши. Сделайте обмен.</translation>
    </message>
    <message>
        <source>Now play each hand by itself. The first is 20.</source>
        <translation>Теперь играйте каждую руку отдельно. В первой 20.</translation>
    </message>
    <message>
        <source>The second is 11, against a 7.</source>
        <translation>Во второй 11 против 7.</translation>
    </message>
    <message>
        <source>The price is that a blackjack pays only 1 to 1, and a dealer&apos;s 22 pushes.</source>
        <translation>Цена этого: блэкджек платит лишь 1 к 1, а 22 у дилера — ничья.</translation>
    </message>
    <message>
        <source>For a close choice, the chart gives each hand a number. Add up the two hands each way, and take the higher sum.</source>
        <translation>Для трудных случаев таблица даёт каждой руке число. Сложите числа двух рук с обменом и без и выберите большую сумму.</translation>
    </message>
    <message>
        <source>Both the dealer&apos;s cards face up</source>
        <translation>Обе карты дилера открыты</translation>
    </message>
    <message>
        <source>Here you see both of the dealer&apos;s cards. They make 19, and the dealer will stand.</source>
        <translation>Здесь видны обе карты дилера. У него 19, и он остановится.</translation>
    </message>
    <message>
        <source>Your 18 would surely lose, so hit it.</source>
        <translation>Ваши 18 точно проиграют, так что берите карту.</translation>
    </message>
    <message>
        <source>20 beats 19. With 19 you would have hit again, because the dealer wins ties.</source>
        <translation>20 больше 19. На 19 вы взяли бы ещё, ведь ничья — за дилером.</translation>
    </message>
    <message>
        <source>A dealer with 16 must draw, and mostly busts. That is worth splitting even two tens.</source>
        <translation>На 16 дилер обязан брать и чаще всего перебирает. Ради этого стоит делить даже две десятки.</translation>
    </message>
    <message>
        <source>Stand on the first hand.</source>
        <translation>Остановитесь на первой руке.</translation>
    </message>
    <message>
        <source>Stand on the second too.</source>
        <translation>Остановитесь и на второй.</translation>
    </message>
    <message>
        <source>You pay for seeing both cards: ties lose, and a blackjack pays only 1 to 1. The chart here goes by the dealer&apos;s total.</source>
        <translation>Проигранные ничьи и блэкджек, который платит лишь 1 к 1, отнимают всю выгоду от открытых карт. Таблица здесь строится по сумме дилера.</translation>
    </message>
    <message>
        <source>No hole card, and side bets</source>
        <translation>Без закрытой карты, с доп. ставками</translation>
    </message>
    <message>
        <source>In Britain the dealer takes a second card only after you have played. So nobody knows yet whether this is a blackjack.</source>
        <translation>В Британии дилер берёт вторую карту только после ваших ходов. Поэтому пока никто не знает, блэкджек ли это.</translation>
    </message>
    <message>
        <source>A blackjack would take a doubled bet too. So against a 10 or an ace, only hit your 11.</source>
        <translation>Блэкджек забрал бы и удвоенную ставку. Поэтому против 10 или туза на 11 просто берите карту.</translation>
    </message>
    <message>
        <source>Now you have 20.</source>
        <translation>Теперь у вас 20.</translation>
    </message>
    <message>
        <source>The small circles are side bets, which win or lose by themselves. This time 5 was put on a pair, and two red queens pay 12 to 1.</source>
        <translation>Маленькие круги — дополнительные ставки, они играют сами по себе. Сейчас на пару поставлено 5, а две красные дамы платят 12 к 1.</translation>
    </message>
    <message>
        <source>The hand is played as usual.</source>
        <translation>Рука играется как обычно.</translation>
    </message>
    <message>
        <source>The game here keeps about 0.5% of your bets. How much does the bet on a pair keep?</source>
        <translation>Сама игра здесь забирает около 0,5% ваших ставок. А сколько забирает ставка на пару?</translation>
    </message>
    <message>
        <source>Less than that</source>
        <translation>Меньше</translation>
    </message>
    <message>
        <source>About as much</source>
        <translation>Примерно столько же</translation>
    </message>
    <message>
        <source>Ten times as much</source>
        <translation>В десять раз больше</translation>
    </message>
    <message>
        <source>It loses twelve times in thirteen, and its wins fall well short of that.</source>
        <translation>Она проигрывает двенадцать раз из тринадцати, и выигрыши этого далеко не покрывают.</translation>
    </message>
    <message>
        <source>Right: it keeps about 6%. Side Bets, under the table, shows what each one costs.</source>
        <translation>Верно: она забирает около 6%. Кнопка «Доп. ставки» под столом покажет, во что обходится каждая.</translation>
    </message>
</context>
<context>
    <name>Display</name>
    <message>
        <source>There is no display to open the table on. To play in this terminal, run &quot;holecard-cli play&quot;.</source>
        <translation>Нет дисплея, чтобы открыть стол. Для игры в этом терминале запустите «holecard-cli play».</translation>
    </message>
    <message>
        <source>Qt reported: %1</source>
        <translation>Сообщение Qt: %1</translation>
    </message>
</context>
<context>
    <name>Doors</name>
    <message>
        <source>Play with Friends</source>
        <translation>Игра с друзьями</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Тренировка</translation>
    </message>
    <message>
        <source>History</source>
        <translation>История</translation>
    </message>
    <message>
        <source>House Rules</source>
        <translation>Свои правила</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Как играть</translation>
    </message>
    <message>
        <source>Tic-Tac-Toe</source>
        <translation>Крестики-нолики</translation>
    </message>
    <message>
        <source>A break between shoes</source>
        <translation>Отдых между шузами</translation>
    </message>
    <message>
        <source>Strategy Chart</source>
        <translation>Стратегия</translation>
    </message>
    <message>
        <source>Every best play, to read or print</source>
        <translation>Читайте или распечатайте</translation>
    </message>
    <message>
        <source>My Progress</source>
        <translation>Мои успехи</translation>
    </message>
    <message>
        <source>How each drill has gone</source>
        <translation>Итоги упражнений</translation>
    </message>
    <message>
        <source>Simulator</source>
        <translation>Симулятор</translation>
    </message>
    <message>
        <source>What a way of playing earns</source>
        <translation>Что приносит стиль игры</translation>
    </message>
    <message>
        <source>Counting System</source>
        <translation>Система счёта</translation>
    </message>
    <message>
        <source>The tag of each card</source>
        <translation>Вес каждой карты</translation>
    </message>
    <message>
        <source>My Index Plays</source>
        <translation>Мои индексы</translation>
    </message>
    <message>
        <source>Where the count changes a play</source>
        <translation>Где счёт меняет ход</translation>
    </message>
    <message>
        <source>My Bet Ramp</source>
        <translation>Моя шкала ставок</translation>
    </message>
    <message>
        <source>What to bet at each count</source>
        <translation>Ставка при каждом счёте</translation>
    </message>
    <message>
        <source>Every round, and your luck</source>
        <translation>Все раунды и ваша удача</translation>
    </message>
    <message>
        <source>Any casino&apos;s table, or yours</source>
        <translation>Стол любого казино или свой</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Обучение</translation>
    </message>
    <message>
        <source>The basics in half an hour</source>
        <translation>С нуля за полчаса</translation>
    </message>
    <message>
        <source>Daily Shoe</source>
        <translation>Шуз дня</translation>
    </message>
    <message>
        <source>Tour</source>
        <translation>Турне</translation>
    </message>
    <message>
        <source>My Page</source>
        <translation>Моя страница</translation>
    </message>
    <message>
        <source>Mastery, records and badges</source>
        <translation>Навыки, рекорды и значки</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>A tournament in every room</source>
        <translation>Турнир в каждом зале</translation>
    </message>
    <message>
        <source>Casino Practice</source>
        <translation>Практика в казино</translation>
    </message>
    <message>
        <source>Count at a dealer&apos;s pace</source>
        <translation>Счёт в темпе дилера</translation>
    </message>
    <message>
        <source>Practice Reports</source>
        <translation>Отчёты о практике</translation>
    </message>
    <message>
        <source>Each error, and its cost</source>
        <translation>Ошибки и их цена</translation>
    </message>
    <message>
        <source>My Pocket Card</source>
        <translation>Моя памятка</translation>
    </message>
    <message>
        <source>Your chart and ramp, to print</source>
        <translation>Всё сразу, для печати</translation>
    </message>
    <message>
        <source>Up to seven at one table</source>
        <translation>До семи за одним столом</translation>
    </message>
    <message>
        <source>Drills and card counting</source>
        <translation>Упражнения и счёт карт</translation>
    </message>
    <message>
        <source>The same cards for all</source>
        <translation>Одни карты для всех</translation>
    </message>
</context>
<context>
    <name>EdgeCommand</name>
    <message>
        <source>Off a fresh shoe, the best play loses %1 of every 100 that is bet.</source>
        <translation>На свежем шузе идеальная игра теряет %1 с каждых 100 поставленных.</translation>
    </message>
    <message>
        <source>Off a fresh shoe, the best play wins %1 on every 100 that is bet.</source>
        <translation>На свежем шузе идеальная игра приносит %1 с каждых 100 поставленных.</translation>
    </message>
    <message>
        <source>Works out the house edge of a table.</source>
        <translation>Рассчитывает перевес казино за столом.</translation>
    </message>
    <message>
        <source>Side bet %1</source>
        <translation>Доп. ставка «%1»</translation>
    </message>
</context>
<context>
    <name>Ending</name>
    <message>
        <source>The match is a draw</source>
        <translation>Ничья в матче</translation>
    </message>
    <message>
        <source>The dealer wins the match</source>
        <translation>Матч выигрывает дилер</translation>
    </message>
    <message>
        <source>the dealer</source>
        <translation>дилер</translation>
    </message>
    <message>
        <source>You win the match</source>
        <translation>Вы выиграли матч</translation>
    </message>
    <message>
        <source>%1 wins the match</source>
        <translation>Матч выигрывает %1</translation>
    </message>
    <message>
        <source>The players ended the match.</source>
        <translation>Игроки решили закончить.</translation>
    </message>
    <message>
        <source>The bank is broken: the dealer has no chips left.</source>
        <translation>Банк сорван: у дилера не осталось фишек.</translation>
    </message>
    <message>
        <source>You are out of chips.</source>
        <translation>У вас кончились фишки.</translation>
    </message>
    <message>
        <source>You cannot pay the minimum bet of %1.</source>
        <translation>Вам не хватает на минимальную ставку (%1).</translation>
    </message>
    <message>
        <source>%1 is out of chips.</source>
        <translation>%1 остаётся без фишек.</translation>
    </message>
    <message>
        <source>%1 cannot pay the minimum bet of %2.</source>
        <translation>%1 не может сделать минимальную ставку (%2).</translation>
    </message>
    <message>
        <source>Nobody can pay the minimum bet of %1.</source>
        <translation>Никому не хватает на минимальную ставку (%1).</translation>
    </message>
    <message>
        <source>Only the computers can pay the minimum bet of %1.</source>
        <translation>На минимальную ставку (%1) хватает только ботам.</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Игра окончена</translation>
    </message>
    <message>
        <source>A tie for first place</source>
        <translation>Первое место поделено</translation>
    </message>
    <message>
        <source>%1 and %2 share the win.</source>
        <translation>%1 и %2 делят победу.</translation>
    </message>
    <message>
        <source>That was the last round.</source>
        <translation>Это был последний раунд.</translation>
    </message>
</context>
<context>
    <name>FeltWords</name>
    <message>
        <source>CLOSEST TO 21 WINS</source>
        <translation>ПОБЕЖДАЕТ БЛИЖАЙШИЙ К 21</translation>
    </message>
    <message>
        <source>BLACKJACK PAYS %1</source>
        <translation>БЛЭКДЖЕК ПЛАТИТ %1</translation>
    </message>
    <message>
        <source>BLACKJACK BEATS 21</source>
        <translation>БЛЭКДЖЕК СТАРШЕ 21</translation>
    </message>
    <message>
        <source>INSURANCE PAYS 2 TO 1</source>
        <translation>СТРАХОВКА ПЛАТИТ 2 К 1</translation>
    </message>
    <message>
        <source>ACES COUNT 1</source>
        <translation>ТУЗ — 1 ОЧКО</translation>
    </message>
    <message>
        <source>PLAYERS WIN TIES</source>
        <translation>НИЧЬЯ — ЗА ИГРОКОМ</translation>
    </message>
    <message>
        <source>DEALER WINS TIES</source>
        <translation>НИЧЬЯ — ЗА ДИЛЕРОМ</translation>
    </message>
    <message numerus="yes">
        <source>%n CARDS WIN</source>
        <translation>
            <numerusform>%n КАРТА — ПОБЕДА</numerusform>
            <numerusform>%n КАРТЫ — ПОБЕДА</numerusform>
            <numerusform>%n КАРТ — ПОБЕДА</numerusform>
        </translation>
    </message>
    <message>
        <source>EARLY SURRENDER</source>
        <translation>РАННИЙ САРРЕНДЕР</translation>
    </message>
    <message>
        <source>LATE SURRENDER</source>
        <translation>ПОЗДНИЙ САРРЕНДЕР</translation>
    </message>
    <message>
        <source>NO HOLE CARD</source>
        <translation>БЕЗ ЗАКРЫТОЙ КАРТЫ</translation>
    </message>
    <message>
        <source>DOUBLE ON %1 TO %2</source>
        <translation>ДАБЛ НА %1–%2</translation>
    </message>
    <message>
        <source>BREAK THE BANK TO WIN</source>
        <translation>ЦЕЛЬ — СОРВАТЬ БАНК</translation>
    </message>
    <message>
        <source>EQUAL TOTALS PUSH</source>
        <translation>ПРИ РАВЕНСТВЕ — НИЧЬЯ</translation>
    </message>
    <message>
        <source>Dealer must draw to 16 and hit soft 17</source>
        <translation>Дилер берёт до 16 и на мягких 17</translation>
    </message>
    <message>
        <source>Dealer must draw to 16 and stand on all 17s</source>
        <translation>Дилер берёт до 16 и стоит на любых 17</translation>
    </message>
    <message>
        <source>No bets</source>
        <translation>Без ставок</translation>
    </message>
    <message>
        <source>%1 and up</source>
        <comment>the limits of a bet</comment>
        <translation>от %1</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <comment>the limits of a bet</comment>
        <translation>%1–%2</translation>
    </message>
    <message>
        <source>NO TENS</source>
        <translation>БЕЗ ДЕСЯТОК</translation>
    </message>
    <message>
        <source>21 ALWAYS WINS</source>
        <translation>21 ВСЕГДА ПОБЕЖДАЕТ</translation>
    </message>
    <message>
        <source>BONUSES FOR 21</source>
        <translation>БОНУСЫ ЗА 21</translation>
    </message>
    <message>
        <source>FREE DOUBLES AND SPLITS</source>
        <translation>ФРИ-ДАБЛ И ФРИ-СПЛИТ</translation>
    </message>
    <message>
        <source>SWAP THE SECOND CARDS</source>
        <translation>ОБМЕН ВТОРЫХ КАРТ</translation>
    </message>
    <message>
        <source>DEALER&apos;S 22 PUSHES</source>
        <translation>22 У ДИЛЕРА — НИЧЬЯ</translation>
    </message>
    <message>
        <source>BLACKJACK ALWAYS WINS</source>
        <translation>БЛЭКДЖЕК ВСЕГДА ПОБЕЖДАЕТ</translation>
    </message>
</context>
<context>
    <name>FigureWords</name>
    <message>
        <source>%1 against %2</source>
        <comment>a play, and the dealer&apos;s up cards</comment>
        <translation>%1 против %2</translation>
    </message>
    <message>
        <source>%1 %2: %3</source>
        <comment>&quot;Hard&quot;, &quot;16&quot;, and what to do</comment>
        <translation>%1 %2: %3</translation>
    </message>
    <message>
        <source>%1: missed %L2 of %L3</source>
        <translation>%1: ошибок %L2 из %L3</translation>
    </message>
    <message>
        <source>None has been missed.</source>
        <translation>Ошибок нет.</translation>
    </message>
    <message>
        <source>%1 %2: %3 of the rounds, with an edge of %4%</source>
        <comment>&quot;True count&quot;, and its value</comment>
        <translation>%1 %2: %3 раундов, перевес %4%</translation>
    </message>
</context>
<context>
    <name>FileSwap</name>
    <message>
        <source>its files cannot be renamed</source>
        <translation>не удаётся переименовать файлы</translation>
    </message>
</context>
<context>
    <name>Folder</name>
    <message>
        <source>the folder cannot be made</source>
        <translation>не удаётся создать папку</translation>
    </message>
    <message>
        <source>the disk is full or read-only</source>
        <translation>диск заполнен или защищён от записи</translation>
    </message>
    <message>
        <source>its files cannot be renamed</source>
        <translation>не удаётся переименовать файлы</translation>
    </message>
</context>
<context>
    <name>Furniture</name>
    <message>
        <source>Discards</source>
        <translation>Отбой</translation>
    </message>
    <message>
        <source>Cut card</source>
        <translation>Подрезка</translation>
    </message>
</context>
<context>
    <name>GameOptions</name>
    <message>
        <source>--seat %1 has no bankroll. Give NAME:BANKROLL, such as Player:1000. A name alone must repeat the seat before it, and gives that player another seat.</source>
        <translation>В --seat %1 нет банкролла. Укажите ИМЯ:БАНКРОЛЛ, например Player:1000. Имя без банкролла должно повторять предыдущее и даёт этому игроку ещё одно место.</translation>
    </message>
    <message>
        <source>--computer %1 names nobody at the table. Seat them with --seat NAME:BANKROLL.</source>
        <translation>--computer %1: такого игрока за столом нет. Посадите его с помощью --seat ИМЯ:БАНКРОЛЛ.</translation>
    </message>
    <message>
        <source>To give a player another seat, repeat the name straight after it, with no bankroll.</source>
        <translation>Чтобы дать игроку ещё одно место, сразу же повторите его имя без банкролла.</translation>
    </message>
    <message>
        <source>Change one rule, as in decks=2. Repeatable. &quot;holecard-cli rules&quot; lists the keys.</source>
        <translation>Изменить одно правило, например decks=2. Можно повторять. Список ключей: «holecard-cli rules».</translation>
    </message>
    <message>
        <source>--set %1 has no value. Give KEY=VALUE, such as decks=2.</source>
        <translation>В --set %1 нет значения. Укажите КЛЮЧ=ЗНАЧЕНИЕ, например decks=2.</translation>
    </message>
    <message>
        <source>The folder of the saved game.</source>
        <translation>Папка сохранённой игры.</translation>
    </message>
    <message>
        <source>--data-dir must name a folder, and %1 is not one.</source>
        <translation>Для --data-dir нужна папка, а %1 — не папка.</translation>
    </message>
    <message>
        <source>Seat a player; up to seven times. The last name again, with no bankroll, gives that player another seat. The default is one seat with 1000.</source>
        <translation>Посадить игрока; до семи раз. Повтор последнего имени без банкролла даёт игроку ещё одно место. По умолчанию — одно место с банкроллом 1000.</translation>
    </message>
    <message>
        <source>Let the computer play basic strategy for the --seat of this name. Repeatable.</source>
        <translation>Поручить --seat с этим именем боту, играющему по базовой стратегии. Можно повторять.</translation>
    </message>
    <message>
        <source>The same text always gives the same shoes. Makes it a practice game.</source>
        <translation>Один и тот же текст всегда даёт те же шузы. Игра становится учебной.</translation>
    </message>
    <message>
        <source>Deal these cards first, as in &quot;5 4 A Td&quot;. Makes it a practice game.</source>
        <translation>Сначала раздать эти карты, например &quot;5 4 A Td&quot;. Игра становится учебной.</translation>
    </message>
    <message>
        <source>The table: a rule file, shorthand such as &quot;6D H17 DAS LS 6:5&quot;, or one of %1. The first is the default.</source>
        <translation>Стол: файл правил, краткая запись вроде &quot;6D H17 DAS LS 6:5&quot; или один из столов %1. По умолчанию — первый.</translation>
    </message>
    <message>
        <source>%1=%2 has no effect with the other rules of this table.</source>
        <translation>%1=%2 ни на что не влияет при остальных правилах этого стола.</translation>
    </message>
    <message>
        <source>The dealer peeks, so surrender=early plays as late. To surrender before the peek, set early-any or early-ten.</source>
        <translation>Дилер проверяет блэкджек, поэтому surrender=early работает как поздний саррендер. Чтобы сдаваться до проверки, задайте early-any или early-ten.</translation>
    </message>
</context>
<context>
    <name>HandText</name>
    <message>
        <source>%1 names no one hand at this table. A total is hard 4 to 20, or soft 12 to 20 where an ace may count 11. For any other hand, give its cards.</source>
        <translation>%1 не задаёт определённую руку за этим столом. Сумма бывает жёсткой от 4 до 20 или мягкой от 12 до 20, если туз может считаться за 11. Для любой другой руки укажите карты.</translation>
    </message>
    <message>
        <source>%1 is taken as the cards %2 %3. Other cards with that total have slightly other odds.</source>
        <translation>%1 понято как карты %2 %3. У других карт с той же суммой шансы немного иные.</translation>
    </message>
    <message>
        <source>In %1, the X could be a ten or mean &quot;times&quot;. Give each card, with T for a ten.</source>
        <translation>В %1 буква X может означать десятку или знак умножения. Укажите каждую карту, а десятку — как T.</translation>
    </message>
    <message>
        <source>%1 is taken as two cards, the second a spade. For several of one rank, give each card.</source>
        <translation>%1 понято как две карты, вторая — пиковая. Если нужны несколько карт одного достоинства, укажите каждую.</translation>
    </message>
</context>
<context>
    <name>HandsText</name>
    <message>
        <source>Dealer</source>
        <translation>Дилер</translation>
    </message>
    <message>
        <source>sits out</source>
        <translation>пропускает</translation>
    </message>
    <message>
        <source>bet %1</source>
        <translation>ставка %1</translation>
    </message>
    <message>
        <source>Chips %1</source>
        <translation>Фишки: %1</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Банк</translation>
    </message>
    <message>
        <source>free %1</source>
        <translation>фри-ставка %1</translation>
    </message>
    <message>
        <source>Side bets: %1</source>
        <translation>Доп. ставки: %1</translation>
    </message>
</context>
<context>
    <name>HelpPages</name>
    <message>
        <source>Version %1</source>
        <translation>Версия %1</translation>
    </message>
    <message>
        <source>A blackjack table for your desktop. It uses play money only, and no network.</source>
        <translation>Стол для блэкджека на вашем компьютере. Только игровые фишки, без выхода в сеть.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. Built with Qt %1.</source>
        <translation>Свободное ПО, лицензия MIT. Собрано с Qt %1.</translation>
    </message>
</context>
<context>
    <name>HistoryCommand</name>
    <message>
        <source>Round %L1</source>
        <translation>Раунд %L1</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Учебная игра</translation>
    </message>
    <message>
        <source>Lists every settled round, oldest first. The default folder is the window&apos;s.</source>
        <translation>Выводит все завершённые раунды, начиная с самых ранних. Папка по умолчанию — та же, что у оконной версии.</translation>
    </message>
    <message>
        <source>One line of JSON for each round.</source>
        <translation>По строке JSON на раунд.</translation>
    </message>
    <message>
        <source>One row for each hand, for a spreadsheet.</source>
        <translation>По строке на руку, для электронной таблицы.</translation>
    </message>
    <message>
        <source>Give --json or --csv, not both.</source>
        <translation>Укажите либо --json, либо --csv.</translation>
    </message>
    <message>
        <source>There is no saved game in %1.</source>
        <translation>В %1 нет сохранённой игры.</translation>
    </message>
</context>
<context>
    <name>HowToPlay</name>
    <message>
        <source>The idea</source>
        <translation>Суть игры</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>Цель</translation>
    </message>
    <message>
        <source>Get closer to 21 than the dealer does. Go over 21 and you bust: you lose, even if the dealer busts too.</source>
        <translation>Подойти к 21 ближе, чем дилер. Больше 21 — перебор: вы проигрываете, даже если у дилера тоже перебор.</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Карты</translation>
    </message>
    <message>
        <source>Number cards count their number. Jacks, queens and kings count 10.</source>
        <translation>Карты с числами идут по номиналу. Валет, дама и король дают по 10 очков.</translation>
    </message>
    <message>
        <source>An ace counts 11, or 1 if 11 would bust. While it counts 11 the hand is soft, and shows both totals: 7 / 17.</source>
        <translation>Туз даёт 11 очков, а если это ведёт к перебору — 1. Пока он считается за 11, рука мягкая и видны обе суммы: 7 / 17.</translation>
    </message>
    <message>
        <source>An ace always counts 1, for the dealer too.</source>
        <translation>Туз всегда даёт 1 очко, у дилера тоже.</translation>
    </message>
    <message>
        <source>Bets</source>
        <translation>Ставки</translation>
    </message>
    <message>
        <source>Bet from %L1 to %L2 before the deal. The chips are play money.</source>
        <translation>Перед раздачей поставьте от %L1 до %L2. Фишки игровые, это не деньги.</translation>
    </message>
    <message>
        <source>Double your bet, take exactly one more card, and stop.</source>
        <translation>Удвоить ставку, взять ровно одну карту и остановиться.</translation>
    </message>
    <message>
        <source>Take exactly one more card, and stop.</source>
        <translation>Взять ровно одну карту и остановиться.</translation>
    </message>
    <message>
        <source>Only on two cards that make a hard %1 to %2.</source>
        <translation>Только на двух картах с жёсткой суммой от %1 до %2.</translation>
    </message>
    <message>
        <source>On any first two cards.</source>
        <translation>На любых первых двух картах.</translation>
    </message>
    <message>
        <source>Also after a split.</source>
        <translation>После сплита тоже можно.</translation>
    </message>
    <message>
        <source>Not after a split.</source>
        <translation>После сплита нельзя.</translation>
    </message>
    <message>
        <source>Play two cards of equal value as two hands.</source>
        <translation>Разделить две карты с равными очками на две руки.</translation>
    </message>
    <message>
        <source>The new hand needs a bet as large as the first.</source>
        <translation>На новую руку нужна такая же ставка, как на первую.</translation>
    </message>
    <message numerus="yes">
        <source>You may split again, up to %n hands.</source>
        <translation>
            <numerusform>Делить можно повторно, до %n руки.</numerusform>
            <numerusform>Делить можно повторно, до %n рук.</numerusform>
            <numerusform>Делить можно повторно, до %n рук.</numerusform>
        </translation>
    </message>
    <message>
        <source>You may split only once.</source>
        <translation>Делить можно только один раз.</translation>
    </message>
    <message>
        <source>Split aces play on like other hands.</source>
        <translation>Разделённые тузы играют как обычные руки.</translation>
    </message>
    <message>
        <source>Split aces get one card each.</source>
        <translation>Разделённые тузы получают по одной карте.</translation>
    </message>
    <message>
        <source>Aces may be split again.</source>
        <translation>Тузы можно делить повторно.</translation>
    </message>
    <message>
        <source>Aces cannot be split again.</source>
        <translation>Тузы нельзя делить повторно.</translation>
    </message>
    <message>
        <source>21 after a split is not a blackjack.</source>
        <translation>21 после сплита — не блэкджек.</translation>
    </message>
    <message>
        <source>Give up your first two cards, and get half your bet back.</source>
        <translation>Саррендер: отказаться от первых двух карт и вернуть половину ставки.</translation>
    </message>
    <message>
        <source>Give up your first two cards.</source>
        <translation>Саррендер: отказаться от первых двух карт.</translation>
    </message>
    <message>
        <source>That holds even if the dealer turns out to have a blackjack.</source>
        <translation>Это действует, даже если у дилера окажется блэкджек.</translation>
    </message>
    <message>
        <source>If the dealer turns out to have a blackjack, you still lose it all.</source>
        <translation>Если у дилера окажется блэкджек, вы всё же потеряете всю ставку.</translation>
    </message>
    <message>
        <source>When the dealer shows an ace, you may stake half your bet on a dealer blackjack. It pays 2 to 1.</source>
        <translation>Когда у дилера открыт туз, можно поставить половину своей ставки на его блэкджек. Выплата — 2 к 1.</translation>
    </message>
    <message>
        <source>If you hold a blackjack, you are offered even money instead: a sure win of 1 to 1.</source>
        <translation>Если блэкджек у вас, вместо этого предлагают «равные деньги»: верный выигрыш 1 к 1.</translation>
    </message>
    <message>
        <source>Your moves</source>
        <translation>Ваши ходы</translation>
    </message>
    <message>
        <source>Take another card. At 21 the hand stops by itself.</source>
        <translation>Взять ещё карту. На 21 набор прекращается сам.</translation>
    </message>
    <message>
        <source>Keep the cards that you have.</source>
        <translation>Остаться при своих картах.</translation>
    </message>
    <message>
        <source>There is none: the dealer&apos;s second card comes after you have played.</source>
        <translation>Её нет: дилер берёт вторую карту после ваших ходов.</translation>
    </message>
    <message>
        <source>The dealer&apos;s second card lies face down until you have played.</source>
        <translation>Вторая карта дилера лежит рубашкой вверх, пока вы не сыграете.</translation>
    </message>
    <message>
        <source>With an ace or a ten showing, the dealer peeks at it, and a blackjack ends the round at once.</source>
        <translation>Если открыт туз или десятка, дилер проверяет её, и при блэкджеке раунд сразу заканчивается.</translation>
    </message>
    <message>
        <source>A dealer blackjack takes your doubles and splits too.</source>
        <translation>Блэкджек дилера забирает и ставки на даблы и сплиты.</translation>
    </message>
    <message>
        <source>The decks are infinite: every card is always as likely as any other.</source>
        <translation>Шуз бесконечен: все карты всегда равновероятны.</translation>
    </message>
    <message>
        <source>There is one deck.</source>
        <translation>В игре одна колода.</translation>
    </message>
    <message numerus="yes">
        <source>There are %n decks.</source>
        <translation>
            <numerusform>В игре %n колода.</numerusform>
            <numerusform>В игре %n колоды.</numerusform>
            <numerusform>В игре %n колод.</numerusform>
        </translation>
    </message>
    <message>
        <source>The cards are shuffled before every round.</source>
        <translation>Карты тасуют перед каждым раундом.</translation>
    </message>
    <message>
        <source>Once %1% of the cards are dealt, the cut card comes out, and they are shuffled when that round ends.</source>
        <translation>Когда роздано %1% карт, выходит подрезная карта, и после этого раунда карты тасуют.</translation>
    </message>
    <message>
        <source>The dealer has no choice: hit up to 16 and on a soft 17, then stand.</source>
        <translation>У дилера нет выбора: он берёт до 16 включительно и на мягких 17, затем останавливается.</translation>
    </message>
    <message>
        <source>The dealer has no choice: hit up to 16, and stand on every 17.</source>
        <translation>У дилера нет выбора: он берёт до 16 включительно и останавливается на любых 17.</translation>
    </message>
    <message>
        <source>The dealer</source>
        <translation>Дилер</translation>
    </message>
    <message>
        <source>Hole card</source>
        <translation>Закрытая карта</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Набор карт</translation>
    </message>
    <message>
        <source>The shoe</source>
        <translation>Шуз</translation>
    </message>
    <message>
        <source>Equal totals go to you.</source>
        <translation>При равных очках выигрываете вы.</translation>
    </message>
    <message>
        <source>Equal totals go to the dealer.</source>
        <translation>При равных очках выигрывает дилер.</translation>
    </message>
    <message>
        <source>Equal totals are a push: nobody wins or loses.</source>
        <translation>При равных очках — ничья: все остаются при своих.</translation>
    </message>
    <message>
        <source>Not at this table: an ace with a ten is a hand like any other.</source>
        <translation>За этим столом его нет: туз с десяткой — обычная рука.</translation>
    </message>
    <message>
        <source>An ace and a card worth 10, as your first two cards. It beats any other 21, and pushes with the dealer&apos;s blackjack.</source>
        <translation>Первые две карты — туз и карта в 10 очков. Бьёт любые другие 21, а с блэкджеком дилера даёт ничью.</translation>
    </message>
    <message>
        <source>It pays %1.</source>
        <translation>Выплата — %1.</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>Выигрыш</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Победа</translation>
    </message>
    <message>
        <source>You win with the higher total, or if the dealer busts.</source>
        <translation>Вы выигрываете, если у вас больше очков или у дилера перебор.</translation>
    </message>
    <message>
        <source>It pays 1 to 1.</source>
        <translation>Выплата — 1 к 1.</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Ничья</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>Блэкджек</translation>
    </message>
    <message>
        <source>Charlie</source>
        <translation>Чарли</translation>
    </message>
    <message numerus="yes">
        <source>%n cards without busting win, whatever their total.</source>
        <translation>
            <numerusform>Рука из %n карты без перебора выигрывает при любой сумме.</numerusform>
            <numerusform>Рука из %n карт без перебора выигрывает при любой сумме.</numerusform>
            <numerusform>Рука из %n карт без перебора выигрывает при любой сумме.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only a dealer blackjack beats them.</source>
        <translation>Её бьёт только блэкджек дилера.</translation>
    </message>
    <message>
        <source>The match</source>
        <translation>Матч</translation>
    </message>
    <message>
        <source>The dealer&apos;s bank starts with the players&apos; average bankroll. The match ends when the bank is empty, or when a player cannot pay the minimum bet.</source>
        <translation>Вначале банк дилера равен среднему банкроллу игроков. Матч заканчивается, когда банк пуст или кому-то из игроков не хватает на минимальную ставку.</translation>
    </message>
    <message>
        <source>The tens are taken out, which leaves 48 cards in a deck.</source>
        <translation>Десятки убраны, и в колоде остаётся 48 карт.</translation>
    </message>
    <message>
        <source>Here you may also double after you have hit.</source>
        <translation>Здесь можно удваивать и после добора.</translation>
    </message>
    <message>
        <source>You may then double the whole stake once more.</source>
        <translation>Затем всю ставку можно удвоить ещё раз.</translation>
    </message>
    <message>
        <source>You may then double the whole stake twice more.</source>
        <translation>Затем всю ставку можно удвоить ещё дважды.</translation>
    </message>
    <message>
        <source>On two cards of hard 9 to 11 it is free: the house puts up the extra bet.</source>
        <translation>На жёстких 9–11 с двух карт это бесплатно: добавочную ставку делает казино.</translation>
    </message>
    <message>
        <source>For any pair but tens the house puts up that bet. A free bet wins as chips do, and costs nothing if it loses.</source>
        <translation>Для любой пары, кроме десяток, эту ставку делает казино. Фри-ставка выигрывает, как фишки, а при проигрыше ничего не стоит.</translation>
    </message>
    <message>
        <source>You may rescue a doubled hand: give it up, and get half of its chips back.</source>
        <translation>Руку после дабла можно спасти: отказаться от неё и вернуть половину её фишек.</translation>
    </message>
    <message>
        <source>If the dealer is going to peek, you are asked first, and only then.</source>
        <translation>Если дилеру предстоит проверка, сдаться предложат до неё, и только тогда.</translation>
    </message>
    <message>
        <source>Not against an ace.</source>
        <translation>Против туза нельзя.</translation>
    </message>
    <message>
        <source>Against any card.</source>
        <translation>Против любой карты.</translation>
    </message>
    <message>
        <source>You are dealt two hands, each for your bet. Before you play them you may exchange their second cards. A 21 made this way is not a blackjack.</source>
        <translation>Вам раздают две руки, на каждой — ваша ставка. Перед игрой их вторые карты можно поменять местами. Собранные так 21 — не блэкджек.</translation>
    </message>
    <message>
        <source>There is none: both of the dealer&apos;s cards are dealt face up.</source>
        <translation>Её нет: обе карты дилера раздаются в открытую.</translation>
    </message>
    <message>
        <source>A dealer blackjack ends the round at once.</source>
        <translation>Блэкджек дилера сразу заканчивает раунд.</translation>
    </message>
    <message>
        <source>A dealer blackjack takes only your opening bet.</source>
        <translation>Блэкджек дилера забирает только начальную ставку.</translation>
    </message>
    <message>
        <source>Cards burned unseen after each shuffle: %1.</source>
        <translation>Карт, сжигаемых втёмную после каждой тасовки: %1.</translation>
    </message>
    <message>
        <source>An ace and a card worth 10, as your first two cards. It always wins, even against the dealer&apos;s blackjack.</source>
        <translation>Туз и карта в 10 очков как первые две карты. Выигрывает всегда, даже против блэкджека дилера.</translation>
    </message>
    <message>
        <source>Your 21 wins, whatever the dealer holds.</source>
        <translation>Ваши 21 выигрывают, что бы ни было у дилера.</translation>
    </message>
    <message>
        <source>Bonuses</source>
        <translation>Бонусы</translation>
    </message>
    <message>
        <source>A winning 21 that was not doubled pays 3 to 2 with five cards, 2 to 1 with six and 3 to 1 with more. 6-7-8 and 7-7-7 pay 3 to 2, or 2 to 1 in one suit, or 3 to 1 in spades.</source>
        <translation>Выигравшие 21 без дабла платят 3 к 2 при пяти картах, 2 к 1 при шести и 3 к 1 при семи и более. 6-7-8 и 7-7-7 платят 3 к 2, в одной масти — 2 к 1, в пиках — 3 к 1.</translation>
    </message>
    <message>
        <source>If the dealer busts with exactly 22, the hands that are waiting push.</source>
        <translation>Если у дилера перебор ровно с 22, у всех ожидающих рук ничья.</translation>
    </message>
    <message>
        <source>Side bets</source>
        <translation>Доп. ставки</translation>
    </message>
    <message>
        <source>You may stake up to %L1 on each, beside your bet. Each wins or loses by itself, and as a rule costs far more than the game does.</source>
        <translation>Помимо основной ставки, на каждую можно поставить до %L1. Каждая играет сама по себе и обычно обходится куда дороже самой игры.</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>Opens a blackjack table, where you left off unless an option asks for a new game.</source>
        <translation>Открывает стол для блэкджека и продолжает прошлую игру, если параметры не требуют новой.</translation>
    </message>
    <message>
        <source>The table cannot open</source>
        <translation>Не удаётся открыть стол</translation>
    </message>
</context>
<context>
    <name>MatchStory</name>
    <message>
        <source>The dealer</source>
        <translation>Дилер</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;Speed</source>
        <translation>&amp;Скорость</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Выход</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Игра</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>&amp;Стол</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Помощник</translation>
    </message>
    <message>
        <source>T&amp;rain</source>
        <translation>&amp;Тренировка</translation>
    </message>
    <message>
        <source>H&amp;istory</source>
        <translation>Ист&amp;ория</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Сп&amp;равка</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Полный экран</translation>
    </message>
    <message>
        <source>At the Table</source>
        <translation>За столом</translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>Player %1</source>
        <translation>Игрок %1</translation>
    </message>
</context>
<context>
    <name>NextSteps</name>
    <message>
        <source>Most of your recent mistakes were with hard hands.</source>
        <translation>В последнее время больше всего ошибок — в жёстких руках.</translation>
    </message>
    <message>
        <source>Most of your recent mistakes were with soft hands.</source>
        <translation>В последнее время больше всего ошибок — в мягких руках.</translation>
    </message>
    <message>
        <source>Most of your recent mistakes were with pairs.</source>
        <translation>В последнее время больше всего ошибок — в парах.</translation>
    </message>
    <message>
        <source>The course teaches the whole game in about half an hour.</source>
        <translation>Курс научит всей игре примерно за полчаса.</translation>
    </message>
    <message>
        <source>Go on with the course, where you left it.</source>
        <translation>Продолжите курс с того места, где остановились.</translation>
    </message>
    <message>
        <source>Try your play on twenty rounds at today&apos;s table.</source>
        <translation>Проверьте себя в двадцати раундах за столом дня.</translation>
    </message>
    <message>
        <source>Each stop of the Tour has a new rule to master.</source>
        <translation>На каждом этапе турне вас ждёт новое правило.</translation>
    </message>
    <message>
        <source>You know the chart at every table. Counting is what comes next.</source>
        <translation>Вы знаете стратегию для любого стола. Дальше — счёт карт.</translation>
    </message>
</context>
<context>
    <name>NumberOptions</name>
    <message>
        <source>--%1 takes a whole number from %L2 to %L3, and not %4.</source>
        <translation>Для --%1 нужно целое число от %L2 до %L3, а не %4.</translation>
    </message>
    <message>
        <source>--%1 takes a share above 0 and up to 1, as in 0.05, 5% or 1/20, and not %2.</source>
        <translation>Для --%1 нужна доля больше 0 и не больше 1, например 0.05, 5% или 1/20, а не %2.</translation>
    </message>
</context>
<context>
    <name>NumberText</name>
    <message>
        <source>%1 could mean %2 or %3. Write it in one of those ways.</source>
        <translation>%1 может означать %2 или %3. Запишите число одним из этих способов.</translation>
    </message>
    <message>
        <source>%1 It is read as %2.</source>
        <translation>%1 Прочитано как %2.</translation>
    </message>
    <message>
        <source>%1 could be the part that is dealt or the part that is cut off. Write %2 or %3.</source>
        <translation>%1 может означать и раздаваемую часть, и отрезанную. Напишите %2 или %3.</translation>
    </message>
</context>
<context>
    <name>OddsCommand</name>
    <message>
        <source>--%1 is needed, as in: holecard-cli odds --hand &quot;T 6&quot; --up T</source>
        <translation>Нужен параметр --%1, например: holecard-cli odds --hand &quot;T 6&quot; --up T</translation>
    </message>
    <message>
        <source>--unseen takes ten counts, for A, 2 to 9 and T, and %1 has %2.</source>
        <translation>Для --unseen нужно десять чисел: для A, от 2 до 9 и T, а в %1 их %2.</translation>
    </message>
    <message>
        <source>--unseen: %1 is not a count of cards.</source>
        <translation>--unseen: %1 — не количество карт.</translation>
    </message>
    <message>
        <source>--up takes one card, such as T.</source>
        <translation>Для --up нужна одна карта, например T.</translation>
    </message>
    <message>
        <source>The card %1 is named more often than the shoe holds it.</source>
        <translation>Карта %1 указана больше раз, чем встречается в шузе.</translation>
    </message>
    <message>
        <source>Unseen cards: %1</source>
        <translation>Невышедших карт: %1</translation>
    </message>
    <message>
        <source>Blackjack against %1</source>
        <translation>Блэкджек против %1</translation>
    </message>
    <message>
        <source>Average gain, for a bet of 1</source>
        <translation>Средний выигрыш при ставке 1</translation>
    </message>
    <message>
        <source>best</source>
        <translation>лучший</translation>
    </message>
    <message>
        <source>The dealer&apos;s hand, after a peek found no blackjack</source>
        <translation>Рука дилера, если проверка не выявила блэкджека</translation>
    </message>
    <message>
        <source>The dealer&apos;s hand</source>
        <translation>Рука дилера</translation>
    </message>
    <message>
        <source>Works out what each action is worth, and how the dealer will end.</source>
        <translation>Рассчитывает ценность каждого хода и то, чем закончит дилер.</translation>
    </message>
    <message>
        <source>How many of A, 2 to 9 and T are unseen, the hole card among them. The default is a full shoe less the cards named.</source>
        <translation>Сколько не вышло карт A, от 2 до 9 и T, считая закрытую карту. По умолчанию — полный шуз без указанных карт.</translation>
    </message>
    <message>
        <source>Give the up card in --hand or in --up, but not in both.</source>
        <translation>Укажите открытую карту либо в --hand, либо в --up.</translation>
    </message>
    <message>
        <source>The player&apos;s cards, as in &quot;T 6&quot;, or a hand such as &quot;soft 18&quot;.</source>
        <translation>Карты игрока, например &quot;T 6&quot;, или рука, например &quot;soft 18&quot;.</translation>
    </message>
    <message>
        <source>At this table --up takes both the dealer&apos;s cards, such as &quot;T 6&quot;.</source>
        <translation>За этим столом для --up нужны обе карты дилера, например &quot;T 6&quot;.</translation>
    </message>
    <message>
        <source>Average gain before the peek, for a bet of 1</source>
        <translation>Средний выигрыш до проверки, при ставке 1</translation>
    </message>
    <message>
        <source>The dealer&apos;s up card, or both cards where they are face up.</source>
        <translation>Открытая карта дилера или обе карты, если открыты обе.</translation>
    </message>
    <message>
        <source>Average gain after the peek, for a bet of 1</source>
        <translation>Средний выигрыш после проверки, при ставке 1</translation>
    </message>
</context>
<context>
    <name>OddsWords</name>
    <message>
        <source>The hand, the up card and the unseen cards hold %1 of %2, but with decks=%3 there are only %4.</source>
        <translation>Карт %2 в руке, у дилера и среди невышедших всего %1, а при decks=%3 их только %4.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>Блэкджек</translation>
    </message>
    <message>
        <source>Bust</source>
        <translation>Перебор</translation>
    </message>
    <message>
        <source>A hand has two cards or more, as in --hand &quot;T 6&quot;.</source>
        <translation>В руке должно быть не меньше двух карт, например --hand &quot;T 6&quot;.</translation>
    </message>
    <message>
        <source>The hand is bust, with %1.</source>
        <translation>В руке перебор: %1.</translation>
    </message>
    <message>
        <source>The hand would have stopped as a Charlie at %1 cards.</source>
        <translation>Набор закончился бы раньше: Чарли из %1 карт.</translation>
    </message>
    <message>
        <source>The count of unseen %1 is negative.</source>
        <translation>Число невышедших карт %1 отрицательно.</translation>
    </message>
    <message>
        <source>Infinite decks never change, so --unseen cannot be given for them.</source>
        <translation>Бесконечный шуз не меняется, поэтому --unseen для него указывать нельзя.</translation>
    </message>
    <message>
        <source>There are too few unseen cards. They must be enough for one to the player, and for the dealer to reach 17 after it.</source>
        <translation>Невышедших карт слишком мало. Их должно хватить на одну карту игроку и затем дилеру, чтобы дойти до 17.</translation>
    </message>
    <message>
        <source>Every unseen card gives the dealer a blackjack, so the peek would have ended the round.</source>
        <translation>Любая невышедшая карта даёт дилеру блэкджек, так что раунд закончился бы на проверке.</translation>
    </message>
    <message>
        <source>The dealer shows a blackjack, which ends the round at once.</source>
        <translation>У дилера открыт блэкджек, и раунд сразу заканчивается.</translation>
    </message>
</context>
<context>
    <name>OutlookWords</name>
    <message>
        <source>only if profitable</source>
        <translation>только при плюсе</translation>
    </message>
    <message>
        <source>It takes more rounds to tell whether this wins or loses.</source>
        <translation>Нужно больше раундов, чтобы понять, в плюс эта игра или в минус.</translation>
    </message>
    <message>
        <source>The count&apos;s edge is too small here for this bet spread or this bankroll.</source>
        <translation>Счёт даёт здесь слишком малый перевес для такого узкого спреда или такого малого банкролла.</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Раунды</translation>
    </message>
    <message>
        <source>Average bet</source>
        <translation>Средняя ставка</translation>
    </message>
    <message>
        <source>Gain in a round</source>
        <translation>Выигрыш за раунд</translation>
    </message>
    <message>
        <source>Gain in 100 rounds</source>
        <translation>Выигрыш за 100 раундов</translation>
    </message>
    <message>
        <source>Gain in an hour (%1 rounds)</source>
        <translation>Выигрыш в час (раундов: %1)</translation>
    </message>
    <message>
        <source>Standard deviation of a round</source>
        <translation>Станд. отклонение за раунд</translation>
    </message>
    <message>
        <source>N0 (rounds to the long run)</source>
        <translation>N0 (дистанция в раундах)</translation>
    </message>
    <message>
        <source>SCORE</source>
        <translation>SCORE</translation>
    </message>
    <message>
        <source>Bankroll for a %1 risk of ruin</source>
        <translation>Банкролл для риска разорения %1</translation>
    </message>
    <message>
        <source>Risk of ruin with %1</source>
        <translation>Риск разорения при банкролле %1</translation>
    </message>
    <message>
        <source>Share of rounds played</source>
        <translation>Доля сыгранных раундов</translation>
    </message>
    <message>
        <source>No ramp keeps the risk so low with this bankroll. This one is the safest.</source>
        <translation>С таким банкроллом ни одна шкала не даёт столь низкого риска. Эта — самая безопасная.</translation>
    </message>
    <message>
        <source>Sit down from %1, and get up below %2.</source>
        <translation>Садиться при счёте от %1, вставать — ниже %2.</translation>
    </message>
    <message>
        <source>Leave for a fresh shoe below %1. Rounds lost each time: %2.</source>
        <translation>Уходить к новому шузу при счёте ниже %1. Теряется раундов: %2.</translation>
    </message>
    <message>
        <source>Risk of losing %1 in %2 h</source>
        <translation>Риск проиграть %1 за %2 ч</translation>
    </message>
    <message>
        <source>Chance of gaining %1 first</source>
        <translation>Шанс раньше выиграть %1</translation>
    </message>
    <message>
        <source>A fresh shoe counts %1, so most shoes are left after one round.</source>
        <translation>В начале шуза счёт равен %1, поэтому почти всегда вы уходите после первого раунда.</translation>
    </message>
</context>
<context>
    <name>PersonList</name>
    <message>
        <source>Whose progress</source>
        <translation>Чьи успехи</translation>
    </message>
</context>
<context>
    <name>Plaques</name>
    <message>
        <source>Shuffling</source>
        <translation>Тасовка</translation>
    </message>
</context>
<context>
    <name>Play</name>
    <message>
        <source>The last of this game could not be saved.</source>
        <translation>Не удалось сохранить последние ходы этой игры.</translation>
    </message>
    <message>
        <source>Answer each command with the table, as one line of JSON.</source>
        <translation>На каждую команду выводить состояние стола одной строкой JSON.</translation>
    </message>
    <message>
        <source>Plays blackjack. Reads one command a line: deal [BET ...], hit, stand, double, split, surrender, insure, decline, swap, keep, side NAME BET ..., quit. With --data-dir it saves, and resumes unless another option asks for a new game.</source>
        <translation>Игра в блэкджек. Читает по одной команде в строке: deal [СТАВКА ...], hit, stand, double, split, surrender, insure, decline, swap, keep, side NAME BET ..., quit. С --data-dir сохраняет игру и продолжает её, если другие параметры не требуют новой.</translation>
    </message>
</context>
<context>
    <name>PlayDaily</name>
    <message>
        <source>--daily takes &quot;today&quot; or a date with the year first, such as 2027-01-05, and %1 is neither.</source>
        <translation>Для --daily нужно «today» или дата, начиная с года, например 2027-01-05, а %1 — ни то ни другое.</translation>
    </message>
    <message>
        <source>Play that day&apos;s Daily Shoe, as in 2027-01-05 or &quot;today&quot;.</source>
        <translation>Сыграть шуз указанного дня, например 2027-01-05 или «today».</translation>
    </message>
    <message>
        <source>The date fixes the table, the seat and the cards, so --daily goes only with --json and --data-dir.</source>
        <translation>Дата задаёт стол, место и карты, поэтому --daily сочетается только с --json и --data-dir.</translation>
    </message>
</context>
<context>
    <name>PlayInput</name>
    <message>
        <source>%1 is no bet. A bet is a whole number, in digits.</source>
        <translation>%1 — не ставка. Ставка — это целое число, записанное цифрами.</translation>
    </message>
    <message>
        <source>There is no command %1. The commands are %2.</source>
        <translation>Команды %1 нет. Есть команды: %2.</translation>
    </message>
    <message>
        <source>That line is too long. The limit is %1 bytes.</source>
        <translation>Строка слишком длинная. Предел в байтах: %1.</translation>
    </message>
    <message>
        <source>Nothing may follow %1, but %2 does.</source>
        <translation>После %1 ничего не должно быть, а указано %2.</translation>
    </message>
    <message>
        <source>There is no side bet %1. Name one of %2, and then a bet for each seat.</source>
        <translation>Доп. ставки %1 нет. Укажите одну из этих: %2, а затем сумму для каждого места.</translation>
    </message>
    <message>
        <source>Name one of %1, and then a bet for each seat.</source>
        <translation>Укажите одну из этих: %1, а затем сумму для каждого места.</translation>
    </message>
</context>
<context>
    <name>PracticeCommand</name>
    <message>
        <source>There is no saved game in %1.</source>
        <translation>В %1 нет сохранённой игры.</translation>
    </message>
    <message>
        <source>Rounds: %1. Right: %2.</source>
        <translation>Раундов: %1. Верно: %2.</translation>
    </message>
    <message>
        <source>Round %1, at %2. %3. Cost: %4.</source>
        <translation>Раунд %1, счёт %2. %3. Цена: %4.</translation>
    </message>
    <message>
        <source>Lists the reports on practices, oldest first. The default folder is the window&apos;s.</source>
        <translation>Выводит отчёты о практике, начиная с самых ранних. Папка по умолчанию — та же, что у оконной версии.</translation>
    </message>
    <message>
        <source>Only so many of the newest.</source>
        <translation>Только столько последних.</translation>
    </message>
    <message>
        <source>One line of JSON for each report.</source>
        <translation>По строке JSON на каждый отчёт.</translation>
    </message>
    <message>
        <source>There is no report yet. Casino Practice, in the window, makes one.</source>
        <translation>Отчётов пока нет. Их создаёт «Практика в казино» в окне игры.</translation>
    </message>
</context>
<context>
    <name>PracticeWords</name>
    <message>
        <source>%1: %2 instead of %3</source>
        <comment>what was asked, the player&apos;s answer and the right one</comment>
        <translation>%1: %2 вместо %3</translation>
    </message>
    <message>
        <source>%1: too slow to choose %2</source>
        <translation>%1: вы не успели выбрать «%2»</translation>
    </message>
    <message>
        <source>Bet</source>
        <comment>a noun</comment>
        <translation>Ставка</translation>
    </message>
    <message>
        <source>Running count</source>
        <translation>Текущий счёт</translation>
    </message>
    <message>
        <source>True count</source>
        <translation>Истинный счёт</translation>
    </message>
    <message>
        <source>Aces seen</source>
        <translation>Вышло тузов</translation>
    </message>
    <message>
        <source>You missed an underpayment of %1</source>
        <translation>Вы не заметили недоплату дилера: %1</translation>
    </message>
    <message>
        <source>You disputed a result that was right</source>
        <translation>Вы оспорили верный результат</translation>
    </message>
    <message>
        <source>Basic plays</source>
        <translation>Базовые ходы</translation>
    </message>
    <message>
        <source>Index plays</source>
        <translation>Индексы</translation>
    </message>
    <message>
        <source>Insurance</source>
        <translation>Страховка</translation>
    </message>
    <message>
        <source>Bets</source>
        <translation>Ставки</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Счёт</translation>
    </message>
    <message>
        <source>Dealer&apos;s errors</source>
        <translation>Ошибки дилера</translation>
    </message>
    <message>
        <source>You made no errors. At that rate you average %1 chips an hour.</source>
        <translation>Ошибок нет. Средний итог такой игры в фишках: %1 в час.</translation>
    </message>
    <message>
        <source>Your errors cost %1 chips an hour. Without them, you would average %2.</source>
        <translation>Цена ваших ошибок в фишках: %1 в час. Без них средний итог был бы %2.</translation>
    </message>
    <message>
        <source>%1 / %2 with aces</source>
        <comment>the running count, and the count for bets</comment>
        <translation>%1 / %2 с тузами</translation>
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
        <translation>В шкале %1 может означать одну ставку или несколько. Одну ставку пишите как %2, а каждую ступень — как СЧЁТ:СТАВКА.</translation>
    </message>
    <message>
        <source>In a ramp, a bet is a whole number from 0 to %L1, and %2 is not.</source>
        <translation>Ставка в шкале — целое число от 0 до %L1, а не %2.</translation>
    </message>
    <message>
        <source>In a ramp, a step is COUNT:BET with a count from -%1 to %1, and %2 is not.</source>
        <translation>Ступень шкалы — это СЧЁТ:СТАВКА со счётом от -%1 до %1, а не %2.</translation>
    </message>
    <message>
        <source>The counts of a ramp must rise, and that of %1 does not.</source>
        <translation>Счёт в шкале должен расти, а на ступени %1 он не растёт.</translation>
    </message>
    <message>
        <source>A ramp begins with the bet for the lowest counts, as in &quot;5,2:10,4:40&quot;.</source>
        <translation>Шкала начинается со ставки для самого низкого счёта, например &quot;5,2:10,4:40&quot;.</translation>
    </message>
    <message>
        <source>The ramp %1 never bets.</source>
        <translation>В шкале %1 нет ни одной ставки.</translation>
    </message>
    <message>
        <source>A spread is a smaller and a larger bet from 1 to %L1, as in 1-12, and %2 is not.</source>
        <translation>Спред — это меньшая и большая ставки от 1 до %L1, например 1-12, а не %2.</translation>
    </message>
    <message>
        <source>In a ramp, from 1 to %1 hands come before their bet, as in 2x100, and %2 is not so.</source>
        <translation>В шкале число рук от 1 до %1 пишется перед ставкой, например 2x100, а не %2.</translation>
    </message>
</context>
<context>
    <name>RefusalWords</name>
    <message>
        <source>That game cannot be set up.</source>
        <translation>Такую игру создать нельзя.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Игра окончена.</translation>
    </message>
    <message>
        <source>No hand is in play. Deal first.</source>
        <translation>Карты ещё не розданы. Начните с раздачи.</translation>
    </message>
    <message>
        <source>This round must be finished first.</source>
        <translation>Сначала доиграйте этот раунд.</translation>
    </message>
    <message>
        <source>Take or decline even money first.</source>
        <translation>Сначала решите, брать ли равные деньги.</translation>
    </message>
    <message>
        <source>Take or decline insurance first.</source>
        <translation>Сначала решите, брать ли страховку.</translation>
    </message>
    <message>
        <source>Insurance is not on offer now.</source>
        <translation>Сейчас страховка не предлагается.</translation>
    </message>
    <message>
        <source>Give one bet for each seat (%1 here).</source>
        <translation>Укажите по одной ставке на каждое место (здесь их %1).</translation>
    </message>
    <message>
        <source>There is no bet. The minimum is %1.</source>
        <translation>Ставки нет. Минимум — %1.</translation>
    </message>
    <message>
        <source>A bet is a whole number from %1 to %2.</source>
        <translation>Ставка — целое число от %1 до %2.</translation>
    </message>
    <message>
        <source>That bet is too low. The minimum is %1.</source>
        <translation>Ставка слишком мала. Минимум — %1.</translation>
    </message>
    <message>
        <source>That bet is too high. The maximum is %1.</source>
        <translation>Ставка слишком велика. Максимум — %1.</translation>
    </message>
    <message>
        <source>That is more than the bankroll of %1.</source>
        <translation>Это больше банкролла (%1).</translation>
    </message>
    <message>
        <source>This table has no doubling.</source>
        <translation>За этим столом нет дабла.</translation>
    </message>
    <message>
        <source>This table has no splitting.</source>
        <translation>За этим столом нет сплита.</translation>
    </message>
    <message>
        <source>This table has no surrender.</source>
        <translation>За этим столом нельзя сдаться.</translation>
    </message>
    <message>
        <source>That can be done only on a hand&apos;s first two cards.</source>
        <translation>Это можно только на первых двух картах руки.</translation>
    </message>
    <message>
        <source>Only a hard total of %1 to %2 can be doubled here.</source>
        <translation>Здесь дабл возможен только на жёстких %1–%2.</translation>
    </message>
    <message>
        <source>A split hand cannot be doubled here.</source>
        <translation>Здесь нет дабла после сплита.</translation>
    </message>
    <message>
        <source>Only two cards of equal value can be split.</source>
        <translation>Делить можно только две карты с равными очками.</translation>
    </message>
    <message numerus="yes">
        <source>A seat can have at most %n hands here.</source>
        <translation>
            <numerusform>Здесь на одном месте не больше %n руки.</numerusform>
            <numerusform>Здесь на одном месте не больше %n рук.</numerusform>
            <numerusform>Здесь на одном месте не больше %n рук.</numerusform>
        </translation>
    </message>
    <message>
        <source>Split aces cannot be split again here.</source>
        <translation>Здесь тузы нельзя делить повторно.</translation>
    </message>
    <message>
        <source>Split aces get one card each here.</source>
        <translation>Здесь разделённые тузы получают по одной карте.</translation>
    </message>
    <message>
        <source>A split hand cannot be surrendered.</source>
        <translation>После сплита сдаться нельзя.</translation>
    </message>
    <message>
        <source>There are not enough chips for the extra bet.</source>
        <translation>Не хватает фишек на дополнительную ставку.</translation>
    </message>
    <message>
        <source>Nobody can join, leave or buy chips during a match.</source>
        <translation>Во время матча нельзя сесть за стол, уйти или докупить фишки.</translation>
    </message>
    <message>
        <source>This game is not a match against the bank.</source>
        <translation>Эта игра — не матч.</translation>
    </message>
    <message>
        <source>Chips can be bought up to a bankroll of %1.</source>
        <translation>Докупать фишки можно, пока банкролл не достигнет %1.</translation>
    </message>
    <message>
        <source>There are more copies of %1 than the shoe holds (%2).</source>
        <translation>Карта %1 указана больше раз, чем встречается в шузе (%2).</translation>
    </message>
    <message>
        <source>A table has 1 to %1 seats.</source>
        <translation>Мест за столом может быть от 1 до %1.</translation>
    </message>
    <message>
        <source>%1 has too many seats. A player may hold up to %2.</source>
        <translation>%1 занимает слишком много мест. Предел для игрока — %2.</translation>
    </message>
    <message>
        <source>A player has no name.</source>
        <translation>У игрока нет имени.</translation>
    </message>
    <message>
        <source>The name %1 is too long. The limit is %2 characters.</source>
        <translation>Имя %1 слишком длинное. Предел в символах: %2.</translation>
    </message>
    <message>
        <source>The name %1 holds a control character, such as a tab or a line break. Any other character is allowed.</source>
        <translation>В имени %1 есть управляющий символ, например табуляция или перевод строки. Любые другие символы допустимы.</translation>
    </message>
    <message>
        <source>There are two players named %1.</source>
        <translation>Двух игроков зовут одинаково: %1.</translation>
    </message>
    <message>
        <source>There are too many cards. The limit is %1.</source>
        <translation>Слишком много карт. Предел — %1.</translation>
    </message>
    <message>
        <source>The bankroll of %1 cannot be %2. It must be a number from 0 to %3, with at most two decimals.</source>
        <translation>Банкролл игрока %1 не может быть равен %2. Нужно число от 0 до %3, не больше двух знаков в дробной части.</translation>
    </message>
    <message>
        <source>%1, seat %2: %3</source>
        <translation>%1, место %2: %3</translation>
    </message>
    <message>
        <source>This table has no side bets.</source>
        <translation>За этим столом нет доп. ставок.</translation>
    </message>
    <message>
        <source>That side bet is not offered here. The table has: %1.</source>
        <translation>Такой доп. ставки здесь нет. За этим столом есть: %1.</translation>
    </message>
    <message>
        <source>For two hands, that is more than the bankroll of %1.</source>
        <translation>Для двух рук это больше банкролла (%1).</translation>
    </message>
    <message>
        <source>Surrender or decline first, before the dealer peeks.</source>
        <translation>Сначала, до проверки дилера, решите, сдаваться ли.</translation>
    </message>
    <message>
        <source>Swap or keep the cards first.</source>
        <translation>Сначала обменяйте или оставьте карты.</translation>
    </message>
    <message>
        <source>A swap is not on offer now.</source>
        <translation>Сейчас обмен не предлагается.</translation>
    </message>
    <message>
        <source>A doubled hand cannot hit.</source>
        <translation>После дабла брать карты нельзя.</translation>
    </message>
    <message>
        <source>This hand cannot be doubled again.</source>
        <translation>Эту руку больше нельзя удвоить.</translation>
    </message>
    <message>
        <source>A doubled hand cannot be given up here.</source>
        <translation>Здесь нельзя сдаться после дабла.</translation>
    </message>
    <message>
        <source>There is no surrender against an ace here.</source>
        <translation>Здесь нельзя сдаться против туза.</translation>
    </message>
    <message>
        <source>The time to surrender was before the dealer peeked.</source>
        <translation>Сдаться можно было до проверки дилера.</translation>
    </message>
    <message>
        <source>A side bet is a whole number from 1 to %L1, or 0 for none.</source>
        <translation>Доп. ставка — целое число от 1 до %L1 или 0, если её нет.</translation>
    </message>
    <message>
        <source>That side bet is too high. The maximum is %L1.</source>
        <translation>Доп. ставка слишком велика. Максимум — %L1.</translation>
    </message>
    <message>
        <source>With the side bets, that is more than the bankroll of %1.</source>
        <translation>Вместе с доп. ставками это больше банкролла (%1).</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Index plays: %1</source>
        <translation>Индексов: %1</translation>
    </message>
    <message>
        <source>Basic strategy</source>
        <translation>Базовая стратегия</translation>
    </message>
    <message>
        <source>Seats: %1</source>
        <translation>Мест: %1</translation>
    </message>
    <message>
        <source>Bets: %1</source>
        <translation>Ставки: %1</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Раунды</translation>
    </message>
    <message>
        <source>Edge, in %</source>
        <translation>Перевес, %</translation>
    </message>
    <message>
        <source>Bet</source>
        <translation>Ставка</translation>
    </message>
    <message>
        <source>Each ± is one standard error.</source>
        <translation>После ± указана одна стандартная ошибка.</translation>
    </message>
    <message>
        <source>Stopped early: this is the result so far.</source>
        <translation>Остановлено досрочно: результат промежуточный.</translation>
    </message>
    <message>
        <source>Penetration</source>
        <translation>Глубина</translation>
    </message>
    <message>
        <source>SCORE</source>
        <translation>SCORE</translation>
    </message>
    <message>
        <source>Gain in an hour</source>
        <translation>Выигрыш в час</translation>
    </message>
</context>
<context>
    <name>Results</name>
    <message>
        <source>Balance</source>
        <translation>Баланс</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Прибыль</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>Выиграно</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Вничью</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Проиграно</translation>
    </message>
    <message>
        <source>Gain, round by round</source>
        <translation>Прибыль по раундам</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Раунд %1</translation>
    </message>
</context>
<context>
    <name>RoundWords</name>
    <message>
        <source>Even money</source>
        <translation>Равные деньги</translation>
    </message>
    <message>
        <source>Surrender</source>
        <comment>outcome</comment>
        <translation>Саррендер</translation>
    </message>
    <message>
        <source>Bust</source>
        <translation>Перебор</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>Ничья</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>Блэкджек</translation>
    </message>
    <message>
        <source>Lose</source>
        <translation>Проигрыш</translation>
    </message>
    <message>
        <source>Charlie</source>
        <translation>Чарли</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Выигрыш</translation>
    </message>
    <message>
        <source>Both have blackjack</source>
        <translation>У обоих блэкджек</translation>
    </message>
    <message>
        <source>Dealer has blackjack</source>
        <translation>У дилера блэкджек</translation>
    </message>
    <message>
        <source>Dealer busts</source>
        <translation>У дилера перебор</translation>
    </message>
    <message>
        <source>%1 beats %2</source>
        <translation>%1 больше %2</translation>
    </message>
    <message>
        <source>%1 loses to %2</source>
        <translation>%1 меньше %2</translation>
    </message>
    <message>
        <source>Both have %1</source>
        <translation>У обоих %1</translation>
    </message>
    <message>
        <source>Players win ties</source>
        <translation>Ничья — за игроком</translation>
    </message>
    <message>
        <source>Dealer wins ties</source>
        <translation>Ничья — за дилером</translation>
    </message>
    <message>
        <source>Blackjack paid 1 to 1</source>
        <translation>Блэкджек оплачен 1 к 1</translation>
    </message>
    <message>
        <source>Half the bet back</source>
        <translation>Возврат полставки</translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>Отказ от руки</translation>
    </message>
    <message>
        <source>%1 is over 21</source>
        <translation>%1 больше 21</translation>
    </message>
    <message>
        <source>Pays %1 to %2</source>
        <translation>Выплата %1 к %2</translation>
    </message>
    <message>
        <source>21 in two cards</source>
        <translation>21 с двух карт</translation>
    </message>
    <message numerus="yes">
        <source>%n cards, no bust</source>
        <translation>
            <numerusform>%n карта без перебора</numerusform>
            <numerusform>%n карты без перебора</numerusform>
            <numerusform>%n карт без перебора</numerusform>
        </translation>
    </message>
    <message>
        <source>Player</source>
        <comment>the name of someone who has given none</comment>
        <translation>Игрок</translation>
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
        <translation>Блэкджека нет</translation>
    </message>
    <message>
        <source>Insurance %1</source>
        <translation>Страховка %1</translation>
    </message>
    <message>
        <source>Insured %1</source>
        <translation>Страховка %1</translation>
    </message>
    <message>
        <source>Take even money? You win %1, whatever the dealer has.</source>
        <translation>Равные деньги? Вы выиграете %1 при любой руке дилера.</translation>
    </message>
    <message>
        <source>Insure for %1? It pays 2 to 1 if the dealer has blackjack.</source>
        <translation>Страховка за %1? При блэкджеке дилера выплата 2 к 1.</translation>
    </message>
    <message>
        <source>Won %L1 · Pushed %L2 · Lost %L3</source>
        <translation>Побед %L1 · Ничьих %L2 · Поражений %L3</translation>
    </message>
    <message>
        <source>Rescued</source>
        <translation>Спасение</translation>
    </message>
    <message>
        <source>21 always wins</source>
        <translation>21 всегда побеждает</translation>
    </message>
    <message>
        <source>Dealer&apos;s 22 pushes</source>
        <translation>22 у дилера — ничья</translation>
    </message>
    <message>
        <source>%1 in one suit</source>
        <translation>%1 одной масти</translation>
    </message>
    <message>
        <source>%1 in spades</source>
        <translation>%1 пик</translation>
    </message>
    <message>
        <source>21 in %1 cards</source>
        <comment>five or more</comment>
        <translation>21 из %1 карт</translation>
    </message>
    <message>
        <source>%1 pays %2 to %3</source>
        <comment>a bonus</comment>
        <translation>%1: выплата %2 к %3</translation>
    </message>
    <message>
        <source>The house paid for this bet</source>
        <translation>Ставка была за счёт казино</translation>
    </message>
</context>
<context>
    <name>RuleEntries</name>
    <message>
        <source>none, or a list of %1</source>
        <translation>none или список из %1</translation>
    </message>
    <message>
        <source>a list of %1 odds to 1, each from 0 to %2 with one decimal at most, as in %3</source>
        <translation>список выплат к 1 (всего %1), каждая от 0 до %2, не больше одного знака в дробной части, например %3</translation>
    </message>
</context>
<context>
    <name>RuleFile</name>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, строка %2: %3</translation>
    </message>
    <message>
        <source>The file is empty. A rule file is a JSON object, such as {&quot;decks&quot;: 2}.</source>
        <translation>Файл пуст. Файл правил — это объект JSON, например {&quot;decks&quot;: 2}.</translation>
    </message>
    <message>
        <source>This is not valid JSON (%1) near %2. Keys and words need double quotes, commas go between entries only, and comments are not allowed.</source>
        <translation>Ошибка в JSON (%1) рядом с %2. Ключи и слова пишутся в двойных кавычках, запятые ставятся только между записями, комментарии не допускаются.</translation>
    </message>
    <message>
        <source>A rule file is a JSON object, such as {&quot;decks&quot;: 2}, not a list.</source>
        <translation>Файл правил — это объект JSON, например {&quot;decks&quot;: 2}, а не список.</translation>
    </message>
    <message>
        <source>%1 is given twice. Keep one.</source>
        <translation>Ключ %1 указан дважды. Оставьте один.</translation>
    </message>
    <message>
        <source>There is no preset named %1. The presets are %2. Nor is it shorthand: %3</source>
        <translation>Готового стола %1 нет. Есть столы: %2. Это и не краткая запись: %3</translation>
    </message>
    <message>
        <source>%1 is neither a preset nor a file. The presets are %2. Nor is it shorthand: %3</source>
        <translation>%1 — не готовый стол и не файл. Готовые столы: %2. Это и не краткая запись: %3</translation>
    </message>
</context>
<context>
    <name>RuleKeys</name>
    <message>
        <source>There is no rule named %1. The rules are %2.</source>
        <translation>Правила %1 нет. Есть правила: %2.</translation>
    </message>
    <message>
        <source>min_bet (%1) must not be above max_bet (%2).</source>
        <translation>min_bet (%1) не может быть больше max_bet (%2).</translation>
    </message>
    <message>
        <source>%1 cannot be %2.</source>
        <translation>%1 не может иметь значение %2.</translation>
    </message>
</context>
<context>
    <name>RuleReading</name>
    <message>
        <source>one of %1</source>
        <translation>одно из значений %1</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>целое число от %1 до %2</translation>
    </message>
    <message>
        <source>%1, or %2</source>
        <translation>%1 или %2</translation>
    </message>
    <message>
        <source>%1 cannot be %2. It must be %3.</source>
        <translation>Для %1 не подходит %2. Нужно %3.</translation>
    </message>
    <message>
        <source>%1 does not say how many hands a seat may split to. Write it as in %2.</source>
        <translation>Из %1 неясно, до скольких рук можно делать сплит на одном месте. Напишите, например, %2.</translation>
    </message>
    <message>
        <source>%1 with %2 does not say what %3 is. That must be %4.</source>
        <translation>%1 со значением %2 не определяет %3. Допустимо: %4.</translation>
    </message>
    <message>
        <source>There is no rule named %1. The rules are %2.</source>
        <translation>Правила %1 нет. Есть правила: %2.</translation>
    </message>
</context>
<context>
    <name>RuleWords</name>
    <message>
        <source>Decks</source>
        <translation>Колоды</translation>
    </message>
    <message>
        <source>Infinite</source>
        <translation>Бесконечно</translation>
    </message>
    <message>
        <source>The cards</source>
        <translation>Карты</translation>
    </message>
    <message>
        <source>Shuffle after</source>
        <translation>Тасовать после</translation>
    </message>
    <message>
        <source>% is dealt</source>
        <translation>% карт</translation>
    </message>
    <message>
        <source>An ace counts</source>
        <translation>Очки за туза</translation>
    </message>
    <message>
        <source>1 or 11</source>
        <translation>1 или 11</translation>
    </message>
    <message>
        <source>Always 1</source>
        <translation>Всегда 1</translation>
    </message>
    <message>
        <source>The dealer</source>
        <translation>Дилер</translation>
    </message>
    <message>
        <source>On a soft 17</source>
        <translation>На мягких 17</translation>
    </message>
    <message>
        <source>Stands</source>
        <translation>Стоит</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Берёт</translation>
    </message>
    <message>
        <source>Hole card</source>
        <translation>Закрытая карта</translation>
    </message>
    <message>
        <source>Peeks for blackjack</source>
        <translation>С проверкой</translation>
    </message>
    <message>
        <source>Does not peek</source>
        <translation>Без проверки</translation>
    </message>
    <message>
        <source>Has none</source>
        <translation>Её нет</translation>
    </message>
    <message>
        <source>Bets</source>
        <translation>Ставки</translation>
    </message>
    <message>
        <source>Play for</source>
        <translation>Игра</translation>
    </message>
    <message>
        <source>Chips</source>
        <translation>На фишки</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Без ставок</translation>
    </message>
    <message>
        <source>Smallest bet</source>
        <translation>Мин. ставка</translation>
    </message>
    <message>
        <source>Largest bet</source>
        <translation>Макс. ставка</translation>
    </message>
    <message>
        <source>Dealer&apos;s bank</source>
        <translation>Банк дилера</translation>
    </message>
    <message>
        <source>Unlimited</source>
        <translation>Без лимита</translation>
    </message>
    <message>
        <source>Can be broken: a match</source>
        <translation>Можно сорвать: матч</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>Можно</translation>
    </message>
    <message>
        <source>Not allowed</source>
        <translation>Нельзя</translation>
    </message>
    <message>
        <source>Your moves</source>
        <translation>Ваши ходы</translation>
    </message>
    <message>
        <source>Double on</source>
        <translation>Дабл</translation>
    </message>
    <message>
        <source>Any two cards</source>
        <translation>Любые две карты</translation>
    </message>
    <message>
        <source>Hard 9 to 11</source>
        <translation>Жёсткие 9–11</translation>
    </message>
    <message>
        <source>Hard 10 or 11</source>
        <translation>Жёсткие 10–11</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Сплит</translation>
    </message>
    <message>
        <source>To two hands</source>
        <translation>До двух рук</translation>
    </message>
    <message>
        <source>To three hands</source>
        <translation>До трёх рук</translation>
    </message>
    <message>
        <source>To four hands</source>
        <translation>До четырёх рук</translation>
    </message>
    <message>
        <source>Double after a split</source>
        <translation>Дабл после сплита</translation>
    </message>
    <message>
        <source>Split aces again</source>
        <translation>Респлит тузов</translation>
    </message>
    <message>
        <source>Hit split aces</source>
        <translation>Добор к тузам</translation>
    </message>
    <message>
        <source>Surrender</source>
        <translation>Саррендер</translation>
    </message>
    <message>
        <source>Late: not to a blackjack</source>
        <translation>Поздний</translation>
    </message>
    <message>
        <source>Insurance</source>
        <translation>Страховка</translation>
    </message>
    <message>
        <source>Offered</source>
        <translation>Есть</translation>
    </message>
    <message>
        <source>Not offered</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>Выигрыш</translation>
    </message>
    <message>
        <source>Blackjack pays</source>
        <translation>Блэкджек платит</translation>
    </message>
    <message>
        <source>3 to 2</source>
        <translation>3 к 2</translation>
    </message>
    <message>
        <source>6 to 5</source>
        <translation>6 к 5</translation>
    </message>
    <message>
        <source>2 to 1</source>
        <translation>2 к 1</translation>
    </message>
    <message>
        <source>1 to 1</source>
        <translation>1 к 1</translation>
    </message>
    <message>
        <source>As any other 21</source>
        <translation>Как обычные 21</translation>
    </message>
    <message>
        <source>Equal totals</source>
        <translation>Равные очки</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>Ничья</translation>
    </message>
    <message>
        <source>Go to the player</source>
        <translation>В пользу игрока</translation>
    </message>
    <message>
        <source>Go to the dealer</source>
        <translation>В пользу дилера</translation>
    </message>
    <message>
        <source>A long hand wins</source>
        <translation>Победа по Чарли</translation>
    </message>
    <message>
        <source>At five cards</source>
        <translation>Пять карт</translation>
    </message>
    <message>
        <source>At six cards</source>
        <translation>Шесть карт</translation>
    </message>
    <message>
        <source>At seven cards</source>
        <translation>Семь карт</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Да</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Continuous shuffler</source>
        <translation>Шафл-машина</translation>
    </message>
    <message>
        <source>Face up</source>
        <translation>Открыта</translation>
    </message>
    <message>
        <source>Early: not against an ace</source>
        <translation>Ранний: кроме туза</translation>
    </message>
    <message>
        <source>Early: against any card</source>
        <translation>Ранний: всегда</translation>
    </message>
    <message>
        <source>Early: if there is no peek</source>
        <translation>Ранний: без проверки</translation>
    </message>
    <message>
        <source>The shoe</source>
        <translation>Шуз</translation>
    </message>
    <message>
        <source>Each deck</source>
        <translation>Колода</translation>
    </message>
    <message>
        <source>52 cards</source>
        <translation>52 карты</translation>
    </message>
    <message>
        <source>Spanish: no tens</source>
        <translation>Испанская: без 10</translation>
    </message>
    <message>
        <source>Cards burned</source>
        <translation>Сжигать карт</translation>
    </message>
    <message>
        <source>More moves</source>
        <translation>Другие ходы</translation>
    </message>
    <message>
        <source>Double after a hit</source>
        <translation>Дабл после добора</translation>
    </message>
    <message>
        <source>Redouble</source>
        <translation>Редабл</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>Один раз</translation>
    </message>
    <message>
        <source>Twice</source>
        <translation>Дважды</translation>
    </message>
    <message>
        <source>Rescue a double</source>
        <translation>Спасение дабла</translation>
    </message>
    <message>
        <source>Free doubles and splits</source>
        <translation>Фри-дабл и фри-сплит</translation>
    </message>
    <message>
        <source>Swap second cards</source>
        <translation>Обмен вторых карт</translation>
    </message>
    <message>
        <source>The dealer&apos;s blackjack</source>
        <translation>Блэкджек дилера</translation>
    </message>
    <message>
        <source>A blackjack takes</source>
        <translation>Он забирает</translation>
    </message>
    <message>
        <source>All bets</source>
        <translation>Все ставки</translation>
    </message>
    <message>
        <source>Opening bets only</source>
        <translation>Только начальные</translation>
    </message>
    <message>
        <source>Two blackjacks</source>
        <translation>Два блэкджека</translation>
    </message>
    <message>
        <source>Yours wins</source>
        <translation>Побеждает ваш</translation>
    </message>
    <message>
        <source>21 and 22</source>
        <translation>21 и 22</translation>
    </message>
    <message>
        <source>Your 21 always wins</source>
        <translation>Ваши 21 — победа</translation>
    </message>
    <message>
        <source>Bonuses for 21</source>
        <translation>Бонусы за 21</translation>
    </message>
    <message>
        <source>Dealer&apos;s 22 pushes</source>
        <translation>22 дилера — ничья</translation>
    </message>
    <message>
        <source>Largest side bet</source>
        <translation>Макс. доп. ставка</translation>
    </message>
    <message>
        <source>A Spanish deck keeps its jacks, queens and kings. A burned card is discarded unseen after a shuffle.</source>
        <translation>В испанской колоде остаются валеты, дамы и короли. Сожжённая карта уходит в отбой втёмную.</translation>
    </message>
    <message>
        <source>A redouble doubles a doubled hand again. A rescue gives it up for half of its chips. To swap, you play two hands.</source>
        <translation>Редабл ещё раз удваивает ставку после дабла. Спасение сдаёт такую руку за половину фишек. Для обмена играют двумя руками.</translation>
    </message>
    <message>
        <source>The bonuses pay extra for 6-7-8, for 7-7-7, and for a 21 of five cards or more.</source>
        <translation>Бонусы платят за 6-7-8, за 7-7-7 и за 21 из пяти и более карт.</translation>
    </message>
    <message>
        <source>Other limits</source>
        <translation>Другие лимиты</translation>
    </message>
</context>
<context>
    <name>RulesCommand</name>
    <message>
        <source>Keys for --set and rule files</source>
        <translation>Ключи для --set и файлов правил</translation>
    </message>
    <message>
        <source>Shows the rules of a table.</source>
        <translation>Показывает правила стола.</translation>
    </message>
    <message>
        <source>Write them as a rule file.</source>
        <translation>Вывести их в виде файла правил.</translation>
    </message>
</context>
<context>
    <name>SceneBuilder</name>
    <message>
        <source>Bank %1</source>
        <translation>Банк %1</translation>
    </message>
    <message>
        <source>Sits out</source>
        <translation>Пропуск</translation>
    </message>
    <message>
        <source>%1 free</source>
        <comment>the total of a hand that the house has staked</comment>
        <translation>%1 фри</translation>
    </message>
</context>
<context>
    <name>Shorthand</name>
    <message>
        <source>%1 could count splits or hands. Write SPL%2 for the one, or SPL%3 for the other.</source>
        <translation>%1 может означать число сплитов или число рук. В первом случае напишите SPL%2, во втором — SPL%3.</translation>
    </message>
    <message>
        <source>%1 is a rule that Holecard does not have.</source>
        <translation>Правила %1 в Holecard нет.</translation>
    </message>
    <message>
        <source>%1 names no rule. A table&apos;s shorthand is like %2.</source>
        <translation>%1 — не правило. Краткая запись стола выглядит так: %2.</translation>
    </message>
    <message>
        <source>%1 and %2 cannot both hold. Keep one.</source>
        <translation>%1 и %2 несовместимы. Оставьте что-то одно.</translation>
    </message>
    <message>
        <source>%1 could mean with that rule or without it. Drop the dash, or write &quot;no&quot;.</source>
        <translation>%1 может означать и «с этим правилом», и «без него». Уберите дефис или напишите &quot;no&quot;.</translation>
    </message>
    <message>
        <source>%1 could count decks or be a part of any shoe. Give the decks too, as in 6D.</source>
        <translation>%1 может означать число колод или долю любого шуза. Укажите и число колод, например 6D.</translation>
    </message>
    <message>
        <source>%1 could be the table of that name or only its decks. Write %2 or %3.</source>
        <translation>%1 может означать стол с таким названием или только число колод. Напишите %2 или %3.</translation>
    </message>
    <message>
        <source>A table&apos;s shorthand may have up to %L1 characters.</source>
        <translation>Предел длины краткой записи в символах: %L1.</translation>
    </message>
    <message>
        <source>Early surrender plays as late here, because the dealer peeks first. Write ESA or ES10 for it to escape a blackjack.</source>
        <translation>Ранний саррендер здесь работает как поздний: дилер сначала проверяет блэкджек. Чтобы он спасал и от блэкджека, напишите ESA или ES10.</translation>
    </message>
</context>
<context>
    <name>SideBetWords</name>
    <message>
        <source>Pairs</source>
        <comment>a side bet</comment>
        <translation>Пары</translation>
    </message>
    <message>
        <source>Your first two cards have one rank.</source>
        <translation>Ваши первые две карты одного достоинства.</translation>
    </message>
    <message>
        <source>Pair in one suit</source>
        <translation>Пара одной масти</translation>
    </message>
    <message>
        <source>Pair in one colour</source>
        <translation>Пара одного цвета</translation>
    </message>
    <message>
        <source>Mixed pair</source>
        <translation>Смешанная пара</translation>
    </message>
    <message>
        <source>Poker</source>
        <comment>a side bet</comment>
        <translation>Покер</translation>
    </message>
    <message>
        <source>Your first two cards and the dealer&apos;s up card make a poker hand.</source>
        <translation>Ваши первые две карты и открытая карта дилера дают покерную комбинацию.</translation>
    </message>
    <message>
        <source>Suited three of a kind</source>
        <translation>Тройка одной масти</translation>
    </message>
    <message>
        <source>Straight flush</source>
        <translation>Стрит-флеш</translation>
    </message>
    <message>
        <source>Three of a kind</source>
        <translation>Тройка</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>Стрит</translation>
    </message>
    <message>
        <source>Flush</source>
        <translation>Флеш</translation>
    </message>
    <message>
        <source>Twenty</source>
        <comment>a side bet</comment>
        <translation>20 оч.</translation>
    </message>
    <message>
        <source>Your first two cards make 20.</source>
        <translation>Ваши первые две карты дают 20.</translation>
    </message>
    <message>
        <source>Queens of hearts, dealer&apos;s blackjack</source>
        <translation>Дамы червей и блэкджек дилера</translation>
    </message>
    <message>
        <source>Two queens of hearts</source>
        <translation>Две дамы червей</translation>
    </message>
    <message>
        <source>20 of one rank and suit</source>
        <translation>20 из одинаковых карт</translation>
    </message>
    <message>
        <source>Suited 20</source>
        <translation>20 одной масти</translation>
    </message>
    <message>
        <source>Any 20</source>
        <translation>Любые 20</translation>
    </message>
    <message>
        <source>Suited</source>
        <comment>a side bet</comment>
        <translation>Масть</translation>
    </message>
    <message>
        <source>Your first two cards have one suit.</source>
        <translation>Ваши первые две карты одной масти.</translation>
    </message>
    <message>
        <source>Suited king and queen</source>
        <translation>Король и дама в масть</translation>
    </message>
    <message>
        <source>Any two of one suit</source>
        <translation>Любые две в масть</translation>
    </message>
    <message>
        <source>Mirror</source>
        <comment>a side bet</comment>
        <translation>Зеркало</translation>
    </message>
    <message>
        <source>Each of your first two cards is paid if it has the up card&apos;s rank.</source>
        <translation>Платит каждая из ваших первых двух карт, совпавшая по достоинству с открытой картой дилера.</translation>
    </message>
    <message>
        <source>Suited match</source>
        <translation>Совпадение в масть</translation>
    </message>
    <message>
        <source>Unsuited match</source>
        <translation>Совпадение не в масть</translation>
    </message>
    <message numerus="yes">
        <source>Bust with %n cards</source>
        <translation>
            <numerusform>Перебор с %n картой</numerusform>
            <numerusform>Перебор с %n картами</numerusform>
            <numerusform>Перебор с %n картами</numerusform>
        </translation>
    </message>
    <message>
        <source>Bust</source>
        <comment>a side bet</comment>
        <translation>Перебор</translation>
    </message>
    <message>
        <source>The dealer goes over 21, and more cards pay more.</source>
        <translation>У дилера больше 21, и чем больше карт, тем выше выплата.</translation>
    </message>
    <message>
        <source>Bust with 8 cards or more</source>
        <translation>Перебор с 8+ картами</translation>
    </message>
    <message>
        <source>%1 to 1</source>
        <comment>odds</comment>
        <translation>%1 к 1</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <comment>a hand, and its odds</comment>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Side bets %1</source>
        <comment>a gain follows</comment>
        <translation>Доп. ставки %1</translation>
    </message>
</context>
<context>
    <name>SidePainting</name>
    <message>
        <source>FREE</source>
        <comment>on a token</comment>
        <translation>ФРИ</translation>
    </message>
</context>
<context>
    <name>SideSpots</name>
    <message>
        <source>Others</source>
        <comment>side bets</comment>
        <translation>Другие</translation>
    </message>
    <message>
        <source>Side</source>
        <comment>all of a seat&apos;s side bets, on one small spot</comment>
        <translation>Доп.</translation>
    </message>
</context>
<context>
    <name>SimulateCommand</name>
    <message>
        <source>How many to play, as in 1000000 or 2e8.</source>
        <translation>Сколько раундов сыграть, например 1000000 или 2e8.</translation>
    </message>
    <message>
        <source>The same text gives the same result, on any number of threads.</source>
        <translation>Один и тот же текст даёт тот же результат при любом числе потоков.</translation>
    </message>
    <message>
        <source>How many play. Yours is the last seat.</source>
        <translation>Сколько мест занято. Ваше — последнее.</translation>
    </message>
    <message>
        <source>Plays many rounds, to measure what a way of playing and betting earns.</source>
        <translation>Играет множество раундов и показывает, что дают выбранные стратегия и ставки.</translation>
    </message>
    <message>
        <source>The default, and the most that are used, is one for each core.</source>
        <translation>По умолчанию — по одному на ядро; больше не используется.</translation>
    </message>
    <message>
        <source>Stop once the gain in a round has this standard error, as in 0.0001.</source>
        <translation>Остановиться, когда стандартная ошибка выигрыша за раунд станет такой, например 0.0001.</translation>
    </message>
    <message>
        <source>Leave the luck of the cards in the result. The same precision then takes about a hundred times the rounds.</source>
        <translation>Не вычитать везение из результата. Тогда раундов нужно примерно в сто раз больше.</translation>
    </message>
    <message>
        <source>--precision takes a number above 0, as in 0.0001, and not %1.</source>
        <translation>Для --precision нужно число больше 0, например 0.0001, а не %1.</translation>
    </message>
    <message>
        <source>The ramp bets %L1, and the table takes no more than %L2. It is played as given.</source>
        <translation>В шкале есть ставка %L1, а стол принимает не больше %L2. Шкала сыграна как задана.</translation>
    </message>
    <message>
        <source>--rounds is needed, or --precision, as in: holecard-cli simulate --rounds 1e7</source>
        <translation>Нужен --rounds или --precision, например: holecard-cli simulate --rounds 1e7</translation>
    </message>
    <message>
        <source>Also give the SCORE with from 50% to 90% of the shoe dealt.</source>
        <translation>Показать также SCORE при раздаче от 50% до 90% шуза.</translation>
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
        <translation>Мягкая сумма %1.</translation>
    </message>
    <message>
        <source>Total %1.</source>
        <translation>Сумма %1.</translation>
    </message>
    <message>
        <source>%1, seat %2</source>
        <translation>%1, место %2</translation>
    </message>
    <message>
        <source>%1, hand %2</source>
        <translation>%1, рука %2</translation>
    </message>
    <message>
        <source>The dealer turns over: %1.</source>
        <translation>Дилер открывает карту: %1.</translation>
    </message>
    <message>
        <source>Dealer</source>
        <translation>Дилер</translation>
    </message>
    <message>
        <source>Turn: %1.</source>
        <translation>Ходит %1.</translation>
    </message>
    <message>
        <source>The dealer shows: %1.</source>
        <translation>Открытая карта дилера: %1.</translation>
    </message>
    <message>
        <source>Choose: %1.</source>
        <translation>Выберите: %1.</translation>
    </message>
    <message>
        <source>%1: bankroll %2.</source>
        <translation>%1: банкролл %2.</translation>
    </message>
    <message>
        <source>ace</source>
        <translation>туз</translation>
    </message>
    <message>
        <source>two</source>
        <translation>двойка</translation>
    </message>
    <message>
        <source>three</source>
        <translation>тройка</translation>
    </message>
    <message>
        <source>four</source>
        <translation>четвёрка</translation>
    </message>
    <message>
        <source>five</source>
        <translation>пятёрка</translation>
    </message>
    <message>
        <source>six</source>
        <translation>шестёрка</translation>
    </message>
    <message>
        <source>seven</source>
        <translation>семёрка</translation>
    </message>
    <message>
        <source>eight</source>
        <translation>восьмёрка</translation>
    </message>
    <message>
        <source>nine</source>
        <translation>девятка</translation>
    </message>
    <message>
        <source>ten</source>
        <translation>десятка</translation>
    </message>
    <message>
        <source>jack</source>
        <translation>валет</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>дама</translation>
    </message>
    <message>
        <source>king</source>
        <translation>король</translation>
    </message>
    <message>
        <source>%1 of spades</source>
        <translation>%1 пик</translation>
    </message>
    <message>
        <source>%1 of hearts</source>
        <translation>%1 червей</translation>
    </message>
    <message>
        <source>%1 of diamonds</source>
        <translation>%1 бубён</translation>
    </message>
    <message>
        <source>%1 of clubs</source>
        <translation>%1 треф</translation>
    </message>
    <message>
        <source>face-down card</source>
        <translation>закрытая карта</translation>
    </message>
    <message>
        <source>Bet %1.</source>
        <comment>a noun</comment>
        <translation>Ставка %1.</translation>
    </message>
    <message>
        <source>Next bet %1.</source>
        <translation>Следующая ставка %1.</translation>
    </message>
    <message>
        <source>%1: next bet %2.</source>
        <translation>%1: следующая ставка %2.</translation>
    </message>
    <message>
        <source>The shoe has infinite decks.</source>
        <translation>Шуз бесконечный.</translation>
    </message>
    <message>
        <source>Cards in the shoe: %1. Discards: %2.</source>
        <translation>Карт в шузе: %1. В отбое: %2.</translation>
    </message>
    <message>
        <source>The cut card is out.</source>
        <translation>Вышла подрезная карта.</translation>
    </message>
    <message>
        <source>The dealer&apos;s bank: %1.</source>
        <translation>Банк дилера: %1.</translation>
    </message>
    <message>
        <source>The dealer peeks.</source>
        <translation>Дилер проверяет закрытую карту.</translation>
    </message>
    <message>
        <source>The dealer shuffles.</source>
        <translation>Дилер тасует карты.</translation>
    </message>
    <message>
        <source>%1: bet %2.</source>
        <comment>a noun</comment>
        <translation>%1: ставка %2.</translation>
    </message>
    <message>
        <source>Free bet %1.</source>
        <translation>Фри-ставка %1.</translation>
    </message>
</context>
<context>
    <name>StandInRows</name>
    <message>
        <source>Unknown player %1</source>
        <translation>Неизвестный игрок %1</translation>
    </message>
</context>
<context>
    <name>StoreWords</name>
    <message>
        <source>Another copy of Holecard is playing the game in %1. Close that one first, or give this one another folder with --data-dir.</source>
        <translation>Игра в %1 уже открыта в другой копии Holecard. Закройте её или укажите этой копии другую папку через --data-dir.</translation>
    </message>
    <message>
        <source>The game in %1 was saved by a newer Holecard, and has been left as it is. Use that version, or give this one another folder with --data-dir.</source>
        <translation>Игра в %1 сохранена более новой версией Holecard и оставлена без изменений. Запустите ту версию или укажите другую папку через --data-dir.</translation>
    </message>
    <message>
        <source>The saved game in %1 is damaged.</source>
        <translation>Сохранённая игра в %1 повреждена.</translation>
    </message>
    <message>
        <source>The saved game in %1 cannot be read: %2.</source>
        <translation>Не удаётся прочитать сохранённую игру в %1: %2.</translation>
    </message>
    <message>
        <source>This game is not being saved in %1: %2. Play goes on, and each move tries again.</source>
        <translation>Игра не сохраняется в %1: %2. Можно играть дальше: попытка повторяется после каждого хода.</translation>
    </message>
    <message>
        <source>Nothing in it could be read.</source>
        <translation>Ничего прочитать не удалось.</translation>
    </message>
    <message>
        <source>Round %1 could not be read.</source>
        <translation>Не удалось прочитать раунд %1.</translation>
    </message>
    <message>
        <source>Rounds %1 could not be read, %L2 in all.</source>
        <translation>Не удалось прочитать раунды %1, всего %L2.</translation>
    </message>
    <message>
        <source>The end of the history could not be read, and how many rounds it held is not known.</source>
        <translation>Конец истории не удалось прочитать, и сколько там было раундов, неизвестно.</translation>
    </message>
    <message>
        <source>More rounds may be lost from the end of the history.</source>
        <translation>В конце истории могли пропасть и другие раунды.</translation>
    </message>
    <message>
        <source>The last moves are missing, so the game and the chips are as they were before them.</source>
        <translation>Последние ходы пропали, поэтому игра и фишки остались такими, как до них.</translation>
    </message>
    <message>
        <source>The log beside the file was written for another file, as when a copy is put back by hand, so the moves in it have been left out.</source>
        <translation>Журнал рядом с файлом записан для другого файла (так бывает, если вернуть копию вручную), поэтому ходы из него не учтены.</translation>
    </message>
    <message>
        <source>The log beside the file could not be matched to it. If the file was put back by hand, the rounds and the chips may be those of the game that it replaced.</source>
        <translation>Журнал рядом с файлом не удалось с ним сопоставить. Если файл вернули вручную, раунды и фишки могут относиться к игре, которую он заменил.</translation>
    </message>
    <message>
        <source>Players whose names could not be read are now called %1.</source>
        <translation>Игроки, чьи имена не удалось прочитать, теперь зовутся так: %1.</translation>
    </message>
    <message>
        <source>The game in progress is lost, with any bets on the table, and a new one has begun.</source>
        <translation>Текущая игра потеряна вместе со ставками на столе, начата новая.</translation>
    </message>
    <message>
        <source>The chips of %1 are as they were after their last round in the history.</source>
        <translation>Фишки восстановлены по последнему раунду в истории: %1.</translation>
    </message>
    <message>
        <source>The chips of %1 have gone back to what they were before the last deal.</source>
        <translation>Фишки этих игроков стали такими, как до последней раздачи: %1.</translation>
    </message>
    <message>
        <source>Any chips of %1 are lost.</source>
        <translation>Потеряны все фишки этих игроков: %1.</translation>
    </message>
    <message>
        <source>Players who are not seated may be lost, with their chips.</source>
        <translation>Игроки, не сидевшие за столом, могли пропасть вместе с фишками.</translation>
    </message>
    <message>
        <source>Games whose undealt cards can no longer be shown: %L1.</source>
        <translation>Игр, в которых больше нельзя показать нерозданные карты: %L1.</translation>
    </message>
    <message>
        <source>Games that may have been practice now count as real, with their chips.</source>
        <translation>Игры, которые могли быть учебными, теперь считаются настоящими вместе с их фишками.</translation>
    </message>
    <message>
        <source>Settings, kept tables and drill results that could not be read are lost.</source>
        <translation>Настройки, сохранённые столы и итоги упражнений, которые не удалось прочитать, потеряны.</translation>
    </message>
    <message>
        <source>Holecard cannot use the saved game in %1, and has left it as it is: %2.</source>
        <translation>Holecard не может использовать сохранённую игру в %1 и оставил её как есть: %2.</translation>
    </message>
    <message>
        <source>The saved data was damaged, and is kept as %1.</source>
        <translation>Сохранённые данные повреждены и оставлены под именем %1.</translation>
    </message>
    <message>
        <source>Rounds recovered: %L1.</source>
        <translation>Восстановлено раундов: %L1.</translation>
    </message>
    <message>
        <source>The later rounds have moved up to close the gap.</source>
        <translation>Следующие раунды сдвинуты, чтобы закрыть пропуск.</translation>
    </message>
    <message>
        <source>All of it has been recovered, and nothing is lost.</source>
        <translation>Всё восстановлено, ничего не потеряно.</translation>
    </message>
    <message>
        <source>Everything else has been recovered.</source>
        <translation>Всё остальное восстановлено.</translation>
    </message>
    <message>
        <source>Rounds listed: %L1.</source>
        <translation>Выведено раундов: %L1.</translation>
    </message>
    <message>
        <source>Every round could still be read.</source>
        <translation>Все раунды удалось прочитать.</translation>
    </message>
    <message>
        <source>It has been left as it is.</source>
        <translation>Файл оставлен как есть.</translation>
    </message>
    <message>
        <source>Backed up as %1.</source>
        <translation>Резервная копия сохранена как %1.</translation>
    </message>
    <message>
        <source>Nothing was written to %1, because the saved game is damaged.</source>
        <translation>В %1 ничего не записано: сохранённая игра повреждена.</translation>
    </message>
    <message>
        <source>Nothing was written to %1: %2.</source>
        <translation>В %1 ничего не записано: %2.</translation>
    </message>
    <message>
        <source>%1 has a game with %2.</source>
        <translation>В %1 сохранена игра. За столом: %2.</translation>
    </message>
    <message>
        <source>No round has been played in it.</source>
        <translation>В ней не сыграно ни одного раунда.</translation>
    </message>
    <message>
        <source>Its history ends with round %L1, on %2.</source>
        <translation>Её история кончается раундом %L1 (%2).</translation>
    </message>
    <message>
        <source>The backup has been restored. The game that it replaced is kept as %1.</source>
        <translation>Резервная копия восстановлена. Прежняя игра сохранена как %1.</translation>
    </message>
    <message>
        <source>%1 is not a Holecard backup.</source>
        <translation>%1 — не резервная копия Holecard.</translation>
    </message>
    <message>
        <source>%1 was saved by a newer Holecard.</source>
        <translation>Файл %1 сохранён более новой версией Holecard.</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>Файл %1 повреждён.</translation>
    </message>
    <message>
        <source>Another copy of Holecard has taken the folder over.</source>
        <translation>Папку занял другой экземпляр Holecard.</translation>
    </message>
    <message>
        <source>%1 cannot be restored: %2.</source>
        <translation>Не удаётся восстановить %1: %2.</translation>
    </message>
    <message>
        <source>Nothing has been changed.</source>
        <translation>Ничего не изменено.</translation>
    </message>
</context>
<context>
    <name>SystemCommand</name>
    <message>
        <source>Measures a counting system under a table&apos;s rules.</source>
        <translation>Оценивает систему счёта при правилах стола.</translation>
    </message>
</context>
<context>
    <name>SystemWords</name>
    <message>
        <source>Betting correlation</source>
        <translation>Корреляция ставок</translation>
    </message>
    <message>
        <source>Playing efficiency</source>
        <translation>Эффективность игры</translation>
    </message>
    <message>
        <source>Insurance correlation</source>
        <translation>Корреляция страховки</translation>
    </message>
    <message>
        <source>Effects of removal: what you gain, in percent, when that card leaves one deck.</source>
        <translation>Эффекты удаления: ваш выигрыш в процентах, когда эта карта уходит из одной колоды.</translation>
    </message>
</context>
<context>
    <name>TableWords</name>
    <message>
        <source>Infinite decks</source>
        <translation>Бесконечный шуз</translation>
    </message>
    <message>
        <source>One deck</source>
        <translation>Одна колода</translation>
    </message>
    <message numerus="yes">
        <source>%n decks</source>
        <translation>
            <numerusform>%n колода</numerusform>
            <numerusform>%n колоды</numerusform>
            <numerusform>%n колод</numerusform>
        </translation>
    </message>
    <message>
        <source>Vegas Strip</source>
        <translation>Вегас-Стрип</translation>
    </message>
    <message>
        <source>Six Deck</source>
        <translation>Шесть колод</translation>
    </message>
    <message>
        <source>Atlantic City</source>
        <translation>Атлантик-Сити</translation>
    </message>
    <message>
        <source>Downtown</source>
        <translation>Даунтаун</translation>
    </message>
    <message>
        <source>Single Deck</source>
        <translation>Одноколодный</translation>
    </message>
    <message>
        <source>European</source>
        <translation>Европейский</translation>
    </message>
    <message>
        <source>Simple</source>
        <translation>Простой</translation>
    </message>
    <message>
        <source>Aces Low</source>
        <translation>Младший туз</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Бесконечный</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>Вечеринка</translation>
    </message>
    <message>
        <source>The classic game: six decks, and blackjack pays 3 to 2</source>
        <translation>Классика: шесть колод, блэкджек платит 3 к 2</translation>
    </message>
    <message>
        <source>As on the Strip, but the dealer hits a soft 17</source>
        <translation>Как на Стрипе, но дилер берёт на мягких 17</translation>
    </message>
    <message>
        <source>Eight decks, and you may surrender a poor hand</source>
        <translation>Восемь колод, с плохой рукой можно сдаться</translation>
    </message>
    <message>
        <source>Two decks, and the dealer hits a soft 17</source>
        <translation>Две колоды, дилер берёт на мягких 17</translation>
    </message>
    <message>
        <source>One deck, but blackjack pays only 6 to 5</source>
        <translation>Одна колода, но блэкджек платит лишь 6 к 5</translation>
    </message>
    <message>
        <source>No hole card, and you double only on 9 to 11</source>
        <translation>Без закрытой карты, дабл только на 9–11</translation>
    </message>
    <message>
        <source>Just hit or stand, with no chips: closest to 21 wins</source>
        <translation>Без фишек, только «Ещё» и «Хватит»: кто ближе к 21</translation>
    </message>
    <message>
        <source>No chips; an ace is always 1, and you win ties</source>
        <translation>Без фишек; туз всегда 1, ничья в вашу пользу</translation>
    </message>
    <message>
        <source>No chips and no shuffling: any card can always come</source>
        <translation>Без фишек и тасовки: всегда может выйти любая карта</translation>
    </message>
    <message>
        <source>A match for chips: break the dealer&apos;s bank to win</source>
        <translation>Матч на фишки: сорвите банк дилера</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Свои правила</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Учебная игра</translation>
    </message>
    <message>
        <source>Bets %L1 to %L2</source>
        <translation>Ставки %L1–%L2</translation>
    </message>
    <message>
        <source>No bets</source>
        <translation>Без ставок</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <comment>odds</comment>
        <translation>%1 к %2</translation>
    </message>
    <message>
        <source>Shuffled after each round</source>
        <translation>Тасовка после каждого раунда</translation>
    </message>
    <message>
        <source>Shuffled after %1%</source>
        <translation>Тасовка после %1% карт</translation>
    </message>
    <message>
        <source>Dealer hits soft 17</source>
        <translation>Дилер берёт на мягких 17</translation>
    </message>
    <message>
        <source>Dealer stands on soft 17</source>
        <translation>Дилер стоит на мягких 17</translation>
    </message>
    <message>
        <source>Aces count 1</source>
        <translation>Туз — 1 очко</translation>
    </message>
    <message>
        <source>No hole card</source>
        <translation>Без закрытой карты</translation>
    </message>
    <message>
        <source>Dealer peeks</source>
        <translation>Проверка на блэкджек</translation>
    </message>
    <message>
        <source>No peek</source>
        <translation>Без проверки</translation>
    </message>
    <message>
        <source>Blackjack pays %1</source>
        <translation>Блэкджек платит %1</translation>
    </message>
    <message>
        <source>No blackjacks</source>
        <translation>Без блэкджеков</translation>
    </message>
    <message>
        <source>Players win ties</source>
        <translation>Ничья — за игроком</translation>
    </message>
    <message>
        <source>Dealer wins ties</source>
        <translation>Ничья — за дилером</translation>
    </message>
    <message>
        <source>Double on %1 to %2</source>
        <translation>Дабл на %1–%2</translation>
    </message>
    <message>
        <source>No doubling</source>
        <translation>Без дабла</translation>
    </message>
    <message>
        <source>Double on any two cards</source>
        <translation>Дабл на любых двух картах</translation>
    </message>
    <message>
        <source>No splitting</source>
        <translation>Без сплита</translation>
    </message>
    <message numerus="yes">
        <source>Split to %n hands</source>
        <translation>
            <numerusform>Сплит до %n руки</numerusform>
            <numerusform>Сплит до %n рук</numerusform>
            <numerusform>Сплит до %n рук</numerusform>
        </translation>
    </message>
    <message>
        <source>Double after a split</source>
        <translation>Дабл после сплита</translation>
    </message>
    <message>
        <source>No double after a split</source>
        <translation>Без дабла после сплита</translation>
    </message>
    <message>
        <source>Resplit aces</source>
        <translation>Респлит тузов</translation>
    </message>
    <message>
        <source>Hit split aces</source>
        <translation>Добор к тузам</translation>
    </message>
    <message>
        <source>Early surrender</source>
        <translation>Ранний саррендер</translation>
    </message>
    <message>
        <source>Late surrender</source>
        <translation>Поздний саррендер</translation>
    </message>
    <message>
        <source>No insurance</source>
        <translation>Без страховки</translation>
    </message>
    <message>
        <source>%1-card Charlie</source>
        <translation>Чарли из %1 карт</translation>
    </message>
    <message>
        <source>A match</source>
        <translation>Матч</translation>
    </message>
    <message>
        <source>Bets of %L1</source>
        <translation>Ставка %L1</translation>
    </message>
    <message>
        <source>Both cards face up</source>
        <translation>Обе карты открыты</translation>
    </message>
    <message>
        <source>Early surrender not against an ace</source>
        <translation>Ранний саррендер, но не против туза</translation>
    </message>
    <message>
        <source>Early surrender against any card</source>
        <translation>Ранний саррендер против любой карты</translation>
    </message>
    <message>
        <source>No tens</source>
        <translation>Без десяток</translation>
    </message>
    <message>
        <source>Burn one card</source>
        <translation>Сжигается одна карта</translation>
    </message>
    <message numerus="yes">
        <source>Burn %n cards</source>
        <translation>
            <numerusform>Сжигается %n карта</numerusform>
            <numerusform>Сжигаются %n карты</numerusform>
            <numerusform>Сжигается %n карт</numerusform>
        </translation>
    </message>
    <message>
        <source>Opening bets only</source>
        <translation>Теряются лишь начальные ставки</translation>
    </message>
    <message>
        <source>Blackjack always wins</source>
        <translation>Блэкджек всегда побеждает</translation>
    </message>
    <message>
        <source>21 always wins</source>
        <translation>21 всегда побеждает</translation>
    </message>
    <message>
        <source>Bonuses for 21</source>
        <translation>Бонусы за 21</translation>
    </message>
    <message>
        <source>Double after a hit</source>
        <translation>Дабл после добора</translation>
    </message>
    <message>
        <source>Redouble once</source>
        <translation>Один редабл</translation>
    </message>
    <message>
        <source>Redouble twice</source>
        <translation>Два редабла</translation>
    </message>
    <message>
        <source>Rescue a double</source>
        <translation>Спасение дабла</translation>
    </message>
    <message>
        <source>Dealer&apos;s 22 pushes</source>
        <translation>22 у дилера — ничья</translation>
    </message>
    <message>
        <source>Free doubles and splits</source>
        <translation>Фри-дабл и фри-сплит</translation>
    </message>
    <message>
        <source>Swap second cards</source>
        <translation>Обмен вторых карт</translation>
    </message>
    <message>
        <source>Side bets: %1</source>
        <translation>Доп. ставки: %1</translation>
    </message>
    <message>
        <source>%1 pays: %2</source>
        <translation>Выплаты «%1»: %2</translation>
    </message>
    <message>
        <source>Largest side bet: %1</source>
        <translation>Макс. доп. ставка: %1</translation>
    </message>
    <message>
        <source>Spanish</source>
        <translation>Испанский</translation>
    </message>
    <message>
        <source>Free Double</source>
        <translation>Фри-дабл</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Обмен</translation>
    </message>
    <message>
        <source>Double Exposure</source>
        <translation>Открытый</translation>
    </message>
    <message>
        <source>London</source>
        <translation>Лондон</translation>
    </message>
    <message>
        <source>No tens, but 21 always wins and may pay a bonus</source>
        <translation>Без десяток, но 21 всегда побеждает, и есть бонусы</translation>
    </message>
    <message>
        <source>The house pays for doubles and splits; 22 pushes</source>
        <translation>Дабл и сплит за счёт казино; при 22 у дилера ничья</translation>
    </message>
    <message>
        <source>Two hands, and you may swap their second cards</source>
        <translation>Две руки, их вторые карты можно обменять</translation>
    </message>
    <message>
        <source>Both the dealer&apos;s cards are face up, but ties lose</source>
        <translation>Обе карты дилера открыты, но ничья в его пользу</translation>
    </message>
    <message>
        <source>No hole card, and side bets on pairs and poker hands</source>
        <translation>Без закрытой карты, доп. ставки на пары и покер</translation>
    </message>
    <message>
        <source>Bets %L1 and up</source>
        <translation>Ставки от %L1</translation>
    </message>
</context>
<context>
    <name>TagsText</name>
    <message>
        <source>A tag may be from -%1 to %1.</source>
        <translation>Вес может быть от -%1 до %1.</translation>
    </message>
    <message>
        <source>The tags are all the same, so the count would tell you nothing.</source>
        <translation>Все веса одинаковы, поэтому ничего не дают.</translation>
    </message>
    <message>
        <source>The tags add up to %1 over a deck, and may come to no more than %2 either way. The last is for all sixteen tens.</source>
        <translation>Сумма весов по колоде равна %1, а по модулю она не должна превышать %2. Последний вес относится ко всем шестнадцати десяткам.</translation>
    </message>
    <message>
        <source>The tags must count low cards above tens and aces, so that a high count is a good one.</source>
        <translation>Мелкие карты должны весить больше десяток и тузов, чтобы высокий счёт был выгодным.</translation>
    </message>
    <message>
        <source>The tag %1 is not a whole number or a half, such as -1 or 0.5.</source>
        <translation>Вес %1 не кратен половине. Подойдёт, например, -1 или 0.5.</translation>
    </message>
    <message>
        <source>%1 is given two different tags.</source>
        <translation>Для %1 указаны два разных веса.</translation>
    </message>
    <message>
        <source>These tags are read from A to T, as %1. Read from 2 to A they would be %2; if you mean that, give its name.</source>
        <translation>Веса прочитаны от A до T: %1. В порядке от 2 до A получилась бы система %2; если нужна она, укажите её название.</translation>
    </message>
    <message>
        <source>These tags are read from 2 to A, as %1. Read from A to T they would be %2; if you mean that, give its name.</source>
        <translation>Веса прочитаны от 2 до A: %1. В порядке от A до T получилась бы система %2; если нужна она, укажите её название.</translation>
    </message>
    <message>
        <source>%1 is no counting system. Give one of %2; ten tags, for A, 2 to 9 and T; or tags with their ranks, as in %3.</source>
        <translation>%1 — не система счёта. Укажите одну из систем (%2); десять весов: для A, от 2 до 9 и T; либо веса с достоинствами карт, например %3.</translation>
    </message>
    <message>
        <source>%1 is no counting system. Give one of %2; ten tags, for 2 to 9, T and A; or tags with their ranks, as in %3.</source>
        <translation>%1 — не система счёта. Укажите одну из систем (%2); десять весов: для карт от 2 до 9, T и A; либо веса с достоинствами карт, например %3.</translation>
    </message>
    <message>
        <source>Only Red 7 tells the sevens by their colour, and these are not its tags.</source>
        <translation>Семёрки по цвету различает только Red 7, а это не её веса.</translation>
    </message>
</context>
<context>
    <name>TermNeighbours</name>
    <message>
        <source>%1 could mean with %2 or without it. Put a comma between the rules, and &quot;no&quot; before each one that the table lacks.</source>
        <translation>%1 может означать и «с правилом %2», и «без него». Разделите правила запятыми и поставьте &quot;no&quot; перед каждым, которого за столом нет.</translation>
    </message>
    <message>
        <source>%1 could be the payout of %2 or of a blackjack. Only a blackjack&apos;s can be changed, as in %3.</source>
        <translation>%1 может быть выплатой за %2 или за блэкджек. Изменить можно только выплату за блэкджек, например %3.</translation>
    </message>
</context>
<context>
    <name>TerminalOutput</name>
    <message>
        <source>The cut card is out: this is the last round of the shoe.</source>
        <translation>Вышла подрезная карта: это последний раунд шуза.</translation>
    </message>
    <message>
        <source>The shoe ran out, so the dealer shuffled and went on.</source>
        <translation>Шуз кончился: дилер перетасовал карты и продолжил.</translation>
    </message>
    <message>
        <source>The dealer shuffles for the next round.</source>
        <translation>Дилер тасует карты перед следующим раундом.</translation>
    </message>
    <message>
        <source>Type &quot;help&quot; for the commands, or &quot;quit&quot; to leave.</source>
        <translation>Введите «help» для списка команд или «quit» для выхода.</translation>
    </message>
    <message>
        <source>One bet for each seat, or 0 to sit out. With none, the last bets repeat.</source>
        <translation>По ставке на место, 0 — пропуск. Без чисел — прежние ставки.</translation>
    </message>
    <message>
        <source>Take a card.</source>
        <translation>Взять карту.</translation>
    </message>
    <message>
        <source>Keep your cards.</source>
        <translation>Остаться при своих картах.</translation>
    </message>
    <message>
        <source>Double the bet, and take exactly one card.</source>
        <translation>Удвоить ставку и взять ровно одну карту.</translation>
    </message>
    <message>
        <source>Play a pair as two hands.</source>
        <translation>Разделить пару на две руки.</translation>
    </message>
    <message>
        <source>Give up, for half the bet.</source>
        <translation>Сдаться, отдав половину ставки.</translation>
    </message>
    <message>
        <source>Take insurance, or even money.</source>
        <translation>Взять страховку или равные деньги.</translation>
    </message>
    <message>
        <source>Refuse it.</source>
        <translation>Отказаться от них.</translation>
    </message>
    <message>
        <source>Start a new game at this table.</source>
        <translation>Начать новую игру за этим столом.</translation>
    </message>
    <message>
        <source>Leave.</source>
        <translation>Выйти.</translation>
    </message>
    <message>
        <source>&quot;holecard-cli rules&quot; explains how to play.</source>
        <translation>Правила игры: «holecard-cli rules».</translation>
    </message>
    <message>
        <source>Thanks for playing.</source>
        <translation>Спасибо за игру.</translation>
    </message>
    <message>
        <source>&quot;new&quot; starts a new game</source>
        <translation>«new» — новая игра</translation>
    </message>
    <message>
        <source>Type a bet</source>
        <translation>Введите ставку</translation>
    </message>
    <message>
        <source>Type a bet, or &quot;deal&quot; to bet %1</source>
        <translation>Введите ставку или «deal», чтобы поставить %1</translation>
    </message>
    <message>
        <source>Type &quot;deal&quot;</source>
        <translation>Введите «deal»</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Раунд %1 из %2</translation>
    </message>
    <message>
        <source>This game has no score: only the first try at today or a past day has one.</source>
        <translation>Эта игра без зачёта: оценивается только первая попытка для уже наступившего дня.</translation>
    </message>
    <message>
        <source>Your chips: %1. The coach&apos;s, from the same cards: %2.</source>
        <translation>Ваши фишки: %1. У помощника на тех же картах: %2.</translation>
    </message>
    <message>
        <source>Exchange the second cards of your two hands.</source>
        <translation>Поменять местами вторые карты двух рук.</translation>
    </message>
    <message>
        <source>Leave them as they are.</source>
        <translation>Оставить их как есть.</translation>
    </message>
    <message>
        <source>A side bet for each seat, 0 for none. It stays down.</source>
        <translation>Доп. ставка на каждое место, 0 — без неё. Она сохраняется.</translation>
    </message>
</context>
<context>
    <name>TextFile</name>
    <message>
        <source>%1 is a folder, not a file.</source>
        <translation>%1 — папка, а не файл.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>Не удаётся прочитать %1: %2.</translation>
    </message>
    <message>
        <source>%1 is too large. The limit is %2.</source>
        <translation>Файл %1 слишком велик. Предел — %2.</translation>
    </message>
</context>
<context>
    <name>TypedFields</name>
    <message>
        <source>%1 is not a whole number from %2 to %3.</source>
        <translation>%1 — не целое число от %2 до %3.</translation>
    </message>
</context>
<context>
    <name>Usage</name>
    <message>
        <source>Show this help.</source>
        <translation>Показать эту справку.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Показать версию.</translation>
    </message>
    <message>
        <source>There is no option %1.</source>
        <translation>Параметра %1 нет.</translation>
    </message>
    <message>
        <source>%1 The options are %2.</source>
        <translation>%1 Параметры: %2.</translation>
    </message>
    <message>
        <source>Usage: %1 [options]</source>
        <translation>Использование: %1 [параметры]</translation>
    </message>
    <message>
        <source>%1 is not an option. The options are %2. A value with spaces needs quotes.</source>
        <translation>%1 — не параметр. Параметры: %2. Значение с пробелами нужно взять в кавычки.</translation>
    </message>
    <message>
        <source>--%1 can be given only once.</source>
        <translation>--%1 можно указать только один раз.</translation>
    </message>
    <message>
        <source>Answer with one line of JSON.</source>
        <translation>Вывести ответ одной строкой JSON.</translation>
    </message>
    <message>
        <source>Cannot write to standard output.</source>
        <translation>Не удаётся записать в стандартный вывод.</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Предупреждение: %1</translation>
    </message>
</context>
<context>
    <name>holecard::ActionBar</name>
    <message>
        <source>Play Again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>Yes, take %1</source>
        <translation>Да, взять %1</translation>
    </message>
    <message>
        <source>Yes, insure for %1</source>
        <translation>Да, страховка %1</translation>
    </message>
    <message>
        <source>No, play it out</source>
        <translation>Нет, доиграть</translation>
    </message>
    <message>
        <source>No insurance</source>
        <translation>Без страховки</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Совет</translation>
    </message>
    <message>
        <source>Start again, with the chips that everyone sat down with.</source>
        <translation>Начать заново с теми фишками, с которыми все сели за стол.</translation>
    </message>
    <message>
        <source>Ask the coach for the best play.</source>
        <translation>Узнать у помощника лучший ход.</translation>
    </message>
    <message>
        <source>Place Bet</source>
        <translation>Поставить</translation>
    </message>
    <message>
        <source>The cards are dealt once everyone has placed a bet.</source>
        <translation>Карты раздадут, когда все сделают ставки.</translation>
    </message>
</context>
<context>
    <name>holecard::BackupFeature</name>
    <message>
        <source>&amp;Back Up…</source>
        <translation>&amp;Резервная копия…</translation>
    </message>
    <message>
        <source>&amp;Restore…</source>
        <translation>В&amp;осстановить…</translation>
    </message>
</context>
<context>
    <name>holecard::BackupSheet</name>
    <message>
        <source>Back Up</source>
        <translation>Резервная копия</translation>
    </message>
    <message>
        <source>A backup is one file with the game in play, everyone&apos;s chips, the history and the settings.</source>
        <translation>Резервная копия — это один файл с текущей игрой, фишками всех игроков, историей и настройками.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Сохранить…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Holecard backups (*.sqlite);;All files (*)</source>
        <translation>Резервные копии Holecard (*.sqlite);;Все файлы (*)</translation>
    </message>
</context>
<context>
    <name>holecard::BadgeCase</name>
    <message>
        <source>%1, earned. %2</source>
        <translation>Значок «%1» получен. %2</translation>
    </message>
    <message>
        <source>%1, not yet earned. %2</source>
        <translation>Значок «%1» ещё не получен. %2</translation>
    </message>
    <message>
        <source>Badges: %1 of %2</source>
        <translation>Значки: %1 из %2</translation>
    </message>
</context>
<context>
    <name>holecard::BarButton</name>
    <message>
        <source>Key: %1</source>
        <translation>Клавиша: %1</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Добавить %1</translation>
    </message>
</context>
<context>
    <name>holecard::BasicCardScreen</name>
    <message>
        <source>Print it, cut it out and fold it in three. It is for six decks, and is nearly right at any table that pays 3 to 2.</source>
        <translation>Распечатайте, вырежьте и сложите втрое. Памятка рассчитана на шесть колод и почти точна за любым столом с выплатой 3 к 2.</translation>
    </message>
    <message>
        <source>Basic strategy: %1</source>
        <translation>Базовая стратегия: %1</translation>
    </message>
    <message>
        <source>Never take insurance. Where you may, surrender 16 (but not 8,8) against 9, 10 or A, and 15 against 10.</source>
        <translation>Не берите страховку. Где можно, сдавайтесь на 16 (кроме 8,8) против 9, 10 или A и на 15 против 10.</translation>
    </message>
</context>
<context>
    <name>holecard::BetField</name>
    <message>
        <source>Bet</source>
        <translation>Ставка</translation>
    </message>
    <message>
        <source>Type a bet: %1</source>
        <translation>Ввести: %1</translation>
    </message>
</context>
<context>
    <name>holecard::BetPanel</name>
    <message>
        <source>Undo</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Сброс</translation>
    </message>
    <message>
        <source>×2</source>
        <translation>×2</translation>
    </message>
    <message>
        <source>Double the bet</source>
        <translation>Удвоить ставку</translation>
    </message>
    <message>
        <source>Take back the last change to the bet.</source>
        <translation>Отменить последнее изменение ставки.</translation>
    </message>
    <message>
        <source>Take the whole bet off the circle.</source>
        <translation>Убрать всю ставку из круга.</translation>
    </message>
    <message>
        <source>Bet twice as much.</source>
        <translation>Поставить вдвое больше.</translation>
    </message>
    <message>
        <source>Add %1 to the bet.</source>
        <translation>Добавить %1 к ставке.</translation>
    </message>
    <message>
        <source>Type the bet, and press Return.</source>
        <translation>Введите ставку и нажмите Enter.</translation>
    </message>
    <message>
        <source>Side bet %1.</source>
        <translation>Доп. ставка %1.</translation>
    </message>
</context>
<context>
    <name>holecard::BoardView</name>
    <message>
        <source>Board</source>
        <translation>Поле</translation>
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
        <translation>Клетка %1: %2</translation>
    </message>
    <message>
        <source>free</source>
        <translation>свободна</translation>
    </message>
</context>
<context>
    <name>holecard::Calendar</name>
    <message>
        <source>The month before</source>
        <translation>Предыдущий месяц</translation>
    </message>
    <message>
        <source>The month after</source>
        <translation>Следующий месяц</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a month, and its year</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Score: %1 of %2</source>
        <translation>Результат: %1 из %2</translation>
    </message>
</context>
<context>
    <name>holecard::ChartPanel</name>
    <message>
        <source>Enlarge</source>
        <translation>Крупнее</translation>
    </message>
</context>
<context>
    <name>holecard::ChartScreen</name>
    <message>
        <source>basic-strategy</source>
        <translation>базовая-стратегия</translation>
    </message>
</context>
<context>
    <name>holecard::ChartView</name>
    <message>
        <source>Strategy chart</source>
        <translation>Таблица стратегии</translation>
    </message>
    <message>
        <source>My Index Plays</source>
        <translation>Мои индексы</translation>
    </message>
    <message>
        <source>Basic Strategy</source>
        <translation>Базовая стратегия</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a hand, and what to do</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Part of the chart</source>
        <translation>Часть таблицы</translation>
    </message>
</context>
<context>
    <name>holecard::CoachFeature</name>
    <message>
        <source>Strategy &amp;Chart</source>
        <translation>&amp;Таблица стратегии</translation>
    </message>
    <message>
        <source>Grade against</source>
        <translation>Эталон для оценки</translation>
    </message>
    <message>
        <source>Live &amp;Odds</source>
        <translation>Текущие &amp;шансы</translation>
    </message>
    <message>
        <source>&amp;Explain My Mistakes</source>
        <translation>&amp;Объяснять ошибки</translation>
    </message>
    <message>
        <source>&amp;Warn Before a Mistake</source>
        <translation>&amp;Предупреждать об ошибке</translation>
    </message>
    <message>
        <source>&amp;Basic Strategy</source>
        <translation>&amp;Базовая стратегия</translation>
    </message>
    <message>
        <source>&amp;Perfect Play for the Cards Left</source>
        <translation>&amp;Идеальная игра по оставшимся картам</translation>
    </message>
    <message>
        <source>My &amp;Index Plays</source>
        <translation>&amp;Мои индексы</translation>
    </message>
    <message>
        <source>&amp;Large Chart</source>
        <translation>&amp;Крупная таблица</translation>
    </message>
</context>
<context>
    <name>holecard::ContestScreen</name>
    <message>
        <source>The bet is always %1. Deal when you are ready.</source>
        <translation>Ставка всегда %1. Готовы — раздавайте.</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Раунд %1 из %2</translation>
    </message>
    <message>
        <source>See the Result</source>
        <translation>Результат</translation>
    </message>
    <message>
        <source>Last round</source>
        <translation>Последний раунд</translation>
    </message>
</context>
<context>
    <name>holecard::ContestsFeature</name>
    <message>
        <source>&amp;Daily Shoe</source>
        <translation>&amp;Шуз дня</translation>
    </message>
    <message>
        <source>T&amp;our</source>
        <translation>&amp;Турне</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Турнир</translation>
    </message>
    <message>
        <source>Whoever has the white button bets first. The player with the most chips wins.</source>
        <translation>Ставят по кругу от баттона. У кого больше фишек, тот и победил.</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>Play It Again, Unscored</source>
        <translation>Ещё раз, без зачёта</translation>
    </message>
    <message>
        <source>Tour: %1</source>
        <translation>Турне: %1</translation>
    </message>
    <message>
        <source>Next Stop</source>
        <translation>Следующий этап</translation>
    </message>
    <message>
        <source>The player with the most chips wins.</source>
        <translation>Побеждает тот, у кого больше фишек.</translation>
    </message>
</context>
<context>
    <name>holecard::CountQuestion</name>
    <message>
        <source>What Is the Count?</source>
        <translation>Какой сейчас счёт?</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>По желанию</translation>
    </message>
    <message>
        <source>Running count</source>
        <translation>Текущий счёт</translation>
    </message>
    <message>
        <source>True count</source>
        <translation>Истинный счёт</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Пропустить</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Ответить</translation>
    </message>
    <message>
        <source>Type a number, such as 3 or -2.</source>
        <translation>Введите число, например 3 или -2.</translation>
    </message>
    <message>
        <source>Right: the running count is %1.</source>
        <translation>Верно: текущий счёт равен %1.</translation>
    </message>
    <message>
        <source>No: the running count is %1.</source>
        <translation>Нет: текущий счёт равен %1.</translation>
    </message>
    <message>
        <source>Aces seen</source>
        <translation>Вышло тузов</translation>
    </message>
    <message>
        <source>Aces seen: %1.</source>
        <translation>Вышло тузов: %1.</translation>
    </message>
    <message>
        <source>The running count is %1, but your true count is wrong.</source>
        <translation>Текущий счёт действительно равен %1, но истинный вы назвали неверно.</translation>
    </message>
    <message>
        <source>The running count is %1, but your count of aces is wrong.</source>
        <translation>Текущий счёт действительно равен %1, но число тузов вы назвали неверно.</translation>
    </message>
</context>
<context>
    <name>holecard::CountdownScreen</name>
    <message>
        <source>Count from 0 with %1: %2. Four cards are set aside.</source>
        <translation>Считайте с нуля, система — %1: %2. Четыре карты отложены.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Начать</translation>
    </message>
    <message>
        <source>Cards left: %1</source>
        <translation>Осталось карт: %1</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далее</translation>
    </message>
    <message>
        <source>What is the running count?</source>
        <translation>Каков текущий счёт?</translation>
    </message>
    <message>
        <source>Right: %1, in %2 seconds.</source>
        <translation>Верно: %1. Время — %2 с.</translation>
    </message>
    <message>
        <source>No: it is %1. That took %2 seconds.</source>
        <translation>Нет, счёт равен %1. Время — %2 с.</translation>
    </message>
    <message>
        <source>These were set aside.</source>
        <translation>Вот отложенные карты.</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>Decks: %1</source>
        <translation>Колод: %1</translation>
    </message>
    <message>
        <source>Cards at a time: %1</source>
        <translation>Карт за раз: %1</translation>
    </message>
    <message>
        <source>At my own pace</source>
        <translation>Открываю вручную</translation>
    </message>
    <message>
        <source>Flashes of %1 s</source>
        <translation>Показ по %1 с</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>Колоды</translation>
    </message>
    <message>
        <source>Cards at a time</source>
        <translation>Карт за раз</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Темп</translation>
    </message>
    <message>
        <source>Count the aces too.</source>
        <translation>Считайте и тузы.</translation>
    </message>
    <message>
        <source>Space turns the first cards, and starts the clock.</source>
        <translation>Пробел открывает первые карты и запускает секундомер.</translation>
    </message>
    <message>
        <source>How many aces were there?</source>
        <translation>Сколько было тузов?</translation>
    </message>
    <message>
        <source>Aces: %1, and you said %2.</source>
        <translation>Тузов: %1, ваш ответ — %2.</translation>
    </message>
</context>
<context>
    <name>holecard::CounterCardScreen</name>
    <message>
        <source>Your tags, bets and index plays for this table. Print it, cut it out and fold it in three.</source>
        <translation>Ваши веса карт, ставки и индексы для этого стола. Распечатайте, вырежьте и сложите втрое.</translation>
    </message>
    <message>
        <source>Bets (%1): %2</source>
        <translation>Ставки (%1): %2</translation>
    </message>
    <message>
        <source>Count %1.</source>
        <translation>Веса: %1.</translation>
    </message>
</context>
<context>
    <name>holecard::CountingSheet</name>
    <message>
        <source>Counting System</source>
        <translation>Система счёта</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Система</translation>
    </message>
    <message>
        <source>In one line</source>
        <translation>Строкой</translation>
    </message>
    <message>
        <source>Exactly</source>
        <translation>Точно</translation>
    </message>
    <message>
        <source>To a whole deck</source>
        <translation>До целой колоды</translation>
    </message>
    <message>
        <source>To a half deck</source>
        <translation>До половины колоды</translation>
    </message>
    <message>
        <source>To a quarter deck</source>
        <translation>До четверти колоды</translation>
    </message>
    <message>
        <source>Floored: −1.5 is −2, and 1.5 is 1</source>
        <translation>Вниз: −1,5 до −2, а 1,5 до 1</translation>
    </message>
    <message>
        <source>Truncated: −1.5 is −1, and 1.5 is 1</source>
        <translation>К нулю: −1,5 до −1, а 1,5 до 1</translation>
    </message>
    <message>
        <source>Rounded: −1.5 is −2, and 1.5 is 2</source>
        <translation>Обычное: −1,5 до −2, а 1,5 до 2</translation>
    </message>
    <message>
        <source>Estimate decks left</source>
        <translation>Оценка остатка</translation>
    </message>
    <message>
        <source>The true count is</source>
        <translation>Округление счёта</translation>
    </message>
    <message>
        <source>Tag of %1</source>
        <translation>Вес карты %1</translation>
    </message>
    <message>
        <source>%1 needs a number, such as -1 or 0.5.</source>
        <translation>%1: нужно число, например -1 или 0,5.</translation>
    </message>
    <message>
        <source>Working them out…</source>
        <translation>Идёт расчёт…</translation>
    </message>
    <message>
        <source>Effect of removal: %1</source>
        <translation>Эффект удаления: %1</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Веса</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Метод</translation>
    </message>
    <message>
        <source>The system&apos;s own</source>
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>Starting count</source>
        <translation>Начальный счёт</translation>
    </message>
    <message>
        <source>Unbalanced systems use</source>
        <translation>При дисбалансе весов</translation>
    </message>
    <message>
        <source>The running count</source>
        <translation>Текущий счёт</translation>
    </message>
    <message>
        <source>A true count</source>
        <translation>Истинный счёт</translation>
    </message>
    <message>
        <source>Aces</source>
        <translation>Тузы</translation>
    </message>
    <message>
        <source>Only by their tag</source>
        <translation>Только по весу</translation>
    </message>
    <message>
        <source>Also in a side count, for bets</source>
        <translation>Ещё и отдельно, для ставок</translation>
    </message>
    <message>
        <source>Add each card&apos;s tag as you see it. That is the running count.</source>
        <translation>Прибавляйте вес каждой увиденной карты. Это текущий счёт.</translation>
    </message>
    <message>
        <source>A red seven counts +1, and a black one 0.</source>
        <translation>Красная семёрка — +1, чёрная — 0.</translation>
    </message>
</context>
<context>
    <name>holecard::CourseScreen</name>
    <message>
        <source>Lesson %1: done</source>
        <translation>Урок %1: пройден</translation>
    </message>
    <message>
        <source>Lesson %1</source>
        <translation>Урок %1</translation>
    </message>
    <message>
        <source>To pass: %1 of %2</source>
        <translation>Нужно: %1 из %2</translation>
    </message>
    <message>
        <source>Passed with %1 of %2</source>
        <translation>Сдан: %1 из %2</translation>
    </message>
    <message>
        <source>Your best: %1 of %2</source>
        <translation>Рекорд: %1 из %2</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Обучение</translation>
    </message>
    <message>
        <source>Pocket Card</source>
        <translation>Памятка</translation>
    </message>
    <message>
        <source>The chart, small enough to take along</source>
        <translation>Таблица карманного размера</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далее</translation>
    </message>
    <message>
        <source>About half an hour, from your first card to counting</source>
        <translation>Около получаса: от первой карты до счёта</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Классика</translation>
    </message>
    <message>
        <source>More Games</source>
        <translation>Другие игры</translation>
    </message>
    <message>
        <source>What is different in each game</source>
        <translation>Чем отличается каждая игра</translation>
    </message>
</context>
<context>
    <name>holecard::DailyScreen</name>
    <message>
        <source>Daily Shoe</source>
        <translation>Шуз дня</translation>
    </message>
    <message>
        <source>See the Result</source>
        <translation>Результат</translation>
    </message>
    <message>
        <source>Twenty rounds, with the same cards for everyone</source>
        <translation>Двадцать раундов, карты у всех одни и те же</translation>
    </message>
    <message>
        <source>You played %1 of the %2 rounds without a mistake.</source>
        <translation>Раундов без ошибок: %1 из %2.</translation>
    </message>
    <message>
        <source>The score is for your decisions, and your first try counts.</source>
        <translation>Оцениваются ваши решения, а в зачёт идёт первая попытка.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Играть</translation>
    </message>
    <message>
        <source>Rounds played so far: %1 of %2.</source>
        <translation>Сыграно раундов: %1 из %2.</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>Продолжить</translation>
    </message>
</context>
<context>
    <name>holecard::Dock</name>
    <message>
        <source>Chart</source>
        <translation>Таблица</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Шансы</translation>
    </message>
</context>
<context>
    <name>holecard::DrillScreen</name>
    <message>
        <source>Hard Hands</source>
        <translation>Жёсткие руки</translation>
    </message>
    <message>
        <source>Soft Hands</source>
        <translation>Мягкие руки</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Пары</translation>
    </message>
    <message>
        <source>Count a Deck Down</source>
        <translation>Счёт колоды</translation>
    </message>
    <message>
        <source>Estimate the Decks</source>
        <translation>Оценка отбоя</translation>
    </message>
    <message>
        <source>Index Plays</source>
        <translation>Индексы</translation>
    </message>
    <message>
        <source>My Progress</source>
        <translation>Мои успехи</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Ответить</translation>
    </message>
    <message>
        <source>Type a number, such as 3, -2 or 1.5.</source>
        <translation>Введите число, например 3, -2 или 1,5.</translation>
    </message>
    <message>
        <source>This set: %1 right of %2, and %3 to go.</source>
        <translation>Серия: верно %1 из %2, осталось %3.</translation>
    </message>
    <message>
        <source>Last time: %1 of %2, in %3 s.</source>
        <translation>В прошлый раз: %1 из %2 за %3 с.</translation>
    </message>
    <message>
        <source>You know these. You are ready for the next drill.</source>
        <translation>Это вы усвоили. Можно переходить к следующему упражнению.</translation>
    </message>
    <message>
        <source>The ones that you missed will come back in the next set.</source>
        <translation>Вопросы, где вы ошиблись, вернутся в следующей серии.</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Верно</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 из %2</translation>
    </message>
    <message>
        <source>Seconds for each</source>
        <translation>Секунд на ответ</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>Ваш рекорд</translation>
    </message>
    <message>
        <source>Another Set</source>
        <translation>Ещё серия</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Далее: %1</translation>
    </message>
</context>
<context>
    <name>holecard::EdgeLabel</name>
    <message>
        <source>What the best play loses on average off a fresh shoe, as a share of the opening bet.</source>
        <translation>Сколько в среднем теряет идеальная игра на свежем шузе, в долях начальной ставки.</translation>
    </message>
</context>
<context>
    <name>holecard::FairnessPage</name>
    <message>
        <source>Came up</source>
        <translation>Выпало</translation>
    </message>
    <message>
        <source>Chance predicts</source>
        <translation>Ожидалось</translation>
    </message>
    <message>
        <source>Normal range</source>
        <translation>Норма</translation>
    </message>
    <message>
        <source>Aces</source>
        <translation>Тузы</translation>
    </message>
    <message>
        <source>Twos</source>
        <translation>Двойки</translation>
    </message>
    <message>
        <source>Threes</source>
        <translation>Тройки</translation>
    </message>
    <message>
        <source>Fours</source>
        <translation>Четвёрки</translation>
    </message>
    <message>
        <source>Fives</source>
        <translation>Пятёрки</translation>
    </message>
    <message>
        <source>Sixes</source>
        <translation>Шестёрки</translation>
    </message>
    <message>
        <source>Sevens</source>
        <translation>Семёрки</translation>
    </message>
    <message>
        <source>Eights</source>
        <translation>Восьмёрки</translation>
    </message>
    <message>
        <source>Nines</source>
        <translation>Девятки</translation>
    </message>
    <message>
        <source>Tens</source>
        <translation>Десятки</translation>
    </message>
    <message>
        <source>Jacks</source>
        <translation>Валеты</translation>
    </message>
    <message>
        <source>Queens</source>
        <translation>Дамы</translation>
    </message>
    <message>
        <source>Kings</source>
        <translation>Короли</translation>
    </message>
    <message>
        <source>Player blackjacks</source>
        <translation>Блэкджеки игроков</translation>
    </message>
    <message>
        <source>Dealer busts</source>
        <translation>Переборы дилера</translation>
    </message>
    <message>
        <source>normal</source>
        <translation>в норме</translation>
    </message>
    <message>
        <source>Cards dealt: %L1. Counts in their normal range: %2 of %3. Fair cards put a count outside it about one time in twenty, so one or two often are. Chance is worked out card by card, from what was left in the shoe.</source>
        <translation>Роздано карт: %L1. Показателей в норме: %2 из %3. При честной игре показатель выходит за норму примерно раз из двадцати, так что одно-два отклонения — обычное дело. Ожидание рассчитано для каждой карты по остатку шуза.</translation>
    </message>
    <message>
        <source>%L1 to %L2</source>
        <translation>%L1–%L2</translation>
    </message>
    <message>
        <source>outside the normal range</source>
        <translation>вне нормы</translation>
    </message>
</context>
<context>
    <name>holecard::FeltReader</name>
    <message>
        <source>The dealer has no blackjack, and takes the insurance.</source>
        <translation>У дилера нет блэкджека, он забирает страховку.</translation>
    </message>
</context>
<context>
    <name>holecard::FeltView</name>
    <message>
        <source>Table</source>
        <translation>Стол</translation>
    </message>
</context>
<context>
    <name>holecard::FriendsSheet</name>
    <message>
        <source>Play with Friends</source>
        <translation>Игра с друзьями</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Турнир</translation>
    </message>
    <message>
        <source>Open Game</source>
        <translation>Свободная игра</translation>
    </message>
    <message>
        <source>Party Match</source>
        <translation>Матч-вечеринка</translation>
    </message>
    <message>
        <source>Equal chips</source>
        <translation>Фишек поровну</translation>
    </message>
    <message>
        <source>Rounds: %1</source>
        <translation>Раундов: %1</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Число раундов</translation>
    </message>
    <message>
        <source>Go On with the Tournament</source>
        <translation>Продолжить турнир</translation>
    </message>
    <message>
        <source>A tournament needs two players or more, and one of them must be a person.</source>
        <translation>Для турнира нужны хотя бы два игрока, и один из них должен быть человеком.</translation>
    </message>
    <message>
        <source>Equal chips and a set number of rounds, and the most chips wins. Your own chips are not at stake.</source>
        <translation>Фишек поровну, число раундов задано, побеждает самый богатый. Своими фишками вы не рискуете.</translation>
    </message>
    <message>
        <source>Everyone plays with their own chips, for as long as they like.</source>
        <translation>Каждый играет на свои фишки сколько захочет.</translation>
    </message>
    <message>
        <source>Play until the dealer&apos;s bank breaks or you do, and the largest gain wins.</source>
        <translation>Играйте, пока не сорвёте банк или не разоритесь. Побеждает тот, у кого больше прибыль.</translation>
    </message>
    <message>
        <source>A new tournament takes the place of the unfinished one.</source>
        <translation>Новый турнир заменит незаконченный.</translation>
    </message>
</context>
<context>
    <name>holecard::HandDrillScreen</name>
    <message>
        <source>You have no index plays at this table. Choose them under Train.</source>
        <translation>Для этого стола у вас нет индексов. Выберите их в разделе «Тренировка».</translation>
    </message>
    <message>
        <source>This table&apos;s rules have no such hands.</source>
        <translation>По правилам этого стола таких рук не бывает.</translation>
    </message>
    <message>
        <source>%1 %2. What is your play?</source>
        <translation>%1 %2. Ваш ход?</translation>
    </message>
    <message>
        <source>What does basic strategy say?</source>
        <translation>Как сыграть по базовой стратегии?</translation>
    </message>
    <message>
        <source>Your last answer was right.</source>
        <translation>Прошлый ответ верен.</translation>
    </message>
    <message>
        <source>This one will come back.</source>
        <translation>Этот вопрос ещё вернётся.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далее</translation>
    </message>
</context>
<context>
    <name>holecard::HelpFeature</name>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Как играть</translation>
    </message>
    <message>
        <source>&amp;About Holecard</source>
        <translation>&amp;О программе</translation>
    </message>
    <message>
        <source>About Holecard</source>
        <translation>О программе</translation>
    </message>
</context>
<context>
    <name>holecard::HelpScreen</name>
    <message>
        <source>How to Play</source>
        <translation>Как играть</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>Эта игра</translation>
    </message>
</context>
<context>
    <name>holecard::HistoryFeature</name>
    <message>
        <source>Past &amp;Rounds</source>
        <translation>Прошлые &amp;раунды</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>&amp;Статистика</translation>
    </message>
    <message>
        <source>&amp;Why Did I Lose?</source>
        <translation>&amp;Почему минус?</translation>
    </message>
    <message>
        <source>&amp;Mistakes</source>
        <translation>&amp;Ошибки</translation>
    </message>
    <message>
        <source>&amp;Is It Rigged?</source>
        <translation>&amp;Всё честно?</translation>
    </message>
    <message>
        <source>&amp;Finished Shoes</source>
        <translation>Сыгранные &amp;шузы</translation>
    </message>
</context>
<context>
    <name>holecard::HistoryScreen</name>
    <message>
        <source>Exporting the history…</source>
        <translation>Экспорт истории…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>History</source>
        <translation>История</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Раунды</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Статистика</translation>
    </message>
    <message>
        <source>Why Did I Lose?</source>
        <translation>Почему минус?</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Ошибки</translation>
    </message>
    <message>
        <source>Is It Rigged?</source>
        <translation>Всё честно?</translation>
    </message>
    <message>
        <source>Shoes</source>
        <translation>Шузы</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>Экспорт CSV…</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>Электронные таблицы (*.csv)</translation>
    </message>
    <message>
        <source>holecard-history</source>
        <translation>holecard-история</translation>
    </message>
</context>
<context>
    <name>holecard::HowToPlayPage</name>
    <message>
        <source>At the table</source>
        <translation>За столом</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Раздать</translation>
    </message>
    <message>
        <source>Space or Return deals the bet that is down.</source>
        <translation>Пробел или Enter раздаёт карты с текущей ставкой.</translation>
    </message>
    <message>
        <source>Space or Return deals.</source>
        <translation>Пробел или Enter раздаёт карты.</translation>
    </message>
    <message>
        <source>Chips</source>
        <translation>Фишки</translation>
    </message>
    <message>
        <source>Click a chip, or press its digit, to add it. %1 undoes, %2 clears, %3 doubles the bet and %4 lets you type one. With several seats, click a circle or press Left or Right to choose whose bet it is.</source>
        <translation>Чтобы добавить фишку, щёлкните её или нажмите её цифру. %1 — отменить, %2 — сбросить, %3 — удвоить ставку, %4 — ввести её вручную. Если мест несколько, выберите нужное щелчком по кругу или стрелками влево и вправо.</translation>
    </message>
    <message>
        <source>More seats</source>
        <translation>Ещё места</translation>
    </message>
    <message>
        <source>Click an empty circle beside yours to play it too, up to three. Clear its bet to give it up.</source>
        <translation>Щёлкните пустой круг рядом со своим, чтобы играть и на нём; мест может быть до трёх. Чтобы освободить место, сбросьте его ставку.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Совет</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Скорость</translation>
    </message>
    <message>
        <source>A click or a key finishes an animation. The Game menu sets the speed.</source>
        <translation>Щелчок или любая клавиша завершает анимацию. Скорость задаётся в меню «Игра».</translation>
    </message>
    <message>
        <source>Without sight</source>
        <translation>Незрячим</translation>
    </message>
    <message>
        <source>A screen reader announces each card, turn and result. Tab goes through the buttons and then the hands, and %1 opens a log of all that was said.</source>
        <translation>Программа чтения с экрана объявляет каждую карту, ход и результат. Tab обходит кнопки, затем руки, а %1 открывает журнал всего сказанного.</translation>
    </message>
    <message>
        <source>Hint, or %1, names the best play and says why. Chart and Odds open beside the felt, and the Coach menu adds a word on mistakes.</source>
        <translation>Кнопка «Совет» или клавиша %1 называет лучший ход и объясняет его. «Таблица» и «Шансы» открываются рядом со столом, а в меню «Помощник» включается разбор ошибок.</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>Лобби</translation>
    </message>
    <message>
        <source>It has the other tables, the drills and your history. Escape goes back.</source>
        <translation>Там другие столы, упражнения и ваша история. Esc возвращает назад.</translation>
    </message>
    <message>
        <source>Side bets</source>
        <translation>Доп. ставки</translation>
    </message>
    <message>
        <source>Click a small circle, or press Up or Down, and then add chips to it. %1 lists them all.</source>
        <translation>Щёлкните маленький круг или нажмите стрелку вверх или вниз, затем добавьте фишки. %1 — список всех ставок.</translation>
    </message>
</context>
<context>
    <name>holecard::IndexSheet</name>
    <message>
        <source>My Index Plays</source>
        <translation>Мои индексы</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Рука</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Ход</translation>
    </message>
    <message>
        <source>My index</source>
        <translation>Мой индекс</translation>
    </message>
    <message>
        <source>Calculated</source>
        <translation>Расчётный</translation>
    </message>
    <message>
        <source>An index is the count at which a play changes. These are worked out for this table, the most valuable first. Tick those that you use, and click a gold number to change it.</source>
        <translation>Индекс — это счёт, при котором меняется ход. Здесь они рассчитаны для этого стола, самые ценные — сверху. Отметьте те, которыми пользуетесь; щёлкните золотое число, чтобы изменить его.</translation>
    </message>
    <message>
        <source>Keep only the most valuable</source>
        <translation>Сколько лучших оставить</translation>
    </message>
    <message>
        <source>Drop My Changes</source>
        <translation>Сбросить правки</translation>
    </message>
    <message>
        <source>Working them out…</source>
        <translation>Идёт расчёт…</translation>
    </message>
    <message>
        <source>No count changes a play at this table.</source>
        <translation>За этим столом ходы не зависят от счёта.</translation>
    </message>
    <message>
        <source>%1 from</source>
        <translation>«%1» от</translation>
    </message>
    <message>
        <source>%1 below</source>
        <translation>«%1» ниже</translation>
    </message>
</context>
<context>
    <name>holecard::InputGuard</name>
    <message>
        <source>The game is over. Move the pointer away and back to play again.</source>
        <translation>Игра окончена. Чтобы сыграть снова, отведите указатель и верните его.</translation>
    </message>
    <message>
        <source>That hand is over. Move the pointer away and back to change the bet.</source>
        <translation>Рука сыграна. Чтобы изменить ставку, отведите указатель и верните его.</translation>
    </message>
</context>
<context>
    <name>holecard::LabFeature</name>
    <message>
        <source>&amp;Simulator…</source>
        <translation>&amp;Симулятор…</translation>
    </message>
    <message>
        <source>How I count</source>
        <translation>Как я считаю</translation>
    </message>
    <message>
        <source>Counting S&amp;ystem…</source>
        <translation>Система с&amp;чёта…</translation>
    </message>
    <message>
        <source>My &amp;Index Plays…</source>
        <translation>Мои &amp;индексы…</translation>
    </message>
    <message>
        <source>My Bet &amp;Ramp…</source>
        <translation>Моя &amp;шкала ставок…</translation>
    </message>
    <message>
        <source>My Poc&amp;ket Card…</source>
        <translation>Моя пам&amp;ятка…</translation>
    </message>
</context>
<context>
    <name>holecard::LearnFeature</name>
    <message>
        <source>&amp;Learn</source>
        <translation>О&amp;бучение</translation>
    </message>
</context>
<context>
    <name>holecard::LeaveMatchSheet</name>
    <message>
        <source>Leave the Match?</source>
        <translation>Покинуть матч?</translation>
    </message>
    <message>
        <source>Moving to another table drops this match without a winner. Everyone takes their chips along.</source>
        <translation>Переход за другой стол прервёт матч без победителя. Фишки останутся у игроков.</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Уйти</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Остаться</translation>
    </message>
</context>
<context>
    <name>holecard::LessonScreen</name>
    <message>
        <source>All Lessons</source>
        <translation>Все уроки</translation>
    </message>
    <message>
        <source>Try the Drill</source>
        <translation>К упражнению</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>Не совсем.</translation>
    </message>
    <message>
        <source>Your last play was right.</source>
        <translation>Прошлый ход верен.</translation>
    </message>
    <message>
        <source>Hand %1 of %2</source>
        <translation>Рука %1 из %2</translation>
    </message>
    <message>
        <source>Lesson %1 of %2, step %3 of %4</source>
        <translation>Урок %1 из %2, шаг %3 из %4</translation>
    </message>
    <message>
        <source>Take the Test</source>
        <translation>К экзамену</translation>
    </message>
    <message>
        <source>Next Lesson</source>
        <translation>Следующий урок</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далее</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 из %2</translation>
    </message>
    <message>
        <source>You Passed</source>
        <translation>Экзамен сдан</translation>
    </message>
    <message>
        <source>Not Yet</source>
        <translation>Пока не сдан</translation>
    </message>
    <message>
        <source>Look over the rules that you missed, and take the test again when you like.</source>
        <translation>Повторите правила, в которых ошиблись, и пересдайте экзамен, когда захотите.</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Верно</translation>
    </message>
    <message>
        <source>To pass</source>
        <translation>Нужно</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>Ваш рекорд</translation>
    </message>
    <message>
        <source>Take It Again</source>
        <translation>Пересдать</translation>
    </message>
    <message>
        <source>Pocket Card</source>
        <translation>Памятка</translation>
    </message>
    <message>
        <source>That was the right play.</source>
        <translation>Это был верный ход.</translation>
    </message>
    <message>
        <source>You know the basic plays. The house still has the edge, so play only for the fun of it.</source>
        <translation>Вы знаете основные ходы. Перевес всё равно у казино, так что играйте только ради удовольствия.</translation>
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
        <translation>&amp;Лобби</translation>
    </message>
</context>
<context>
    <name>holecard::LobbyScreen</name>
    <message>
        <source>Lobby</source>
        <translation>Лобби</translation>
    </message>
    <message>
        <source>You are here</source>
        <translation>Вы здесь</translation>
    </message>
    <message>
        <source>If you change tables, your hand stands and is settled.</source>
        <translation>Смена стола: руки доиграются без добора.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Классика</translation>
    </message>
    <message>
        <source>More Games</source>
        <translation>Другие игры</translation>
    </message>
</context>
<context>
    <name>holecard::LuckPage</name>
    <message>
        <source>Result</source>
        <translation>Итог</translation>
    </message>
    <message>
        <source>won or lost in all</source>
        <translation>за все раунды</translation>
    </message>
    <message>
        <source>House edge</source>
        <translation>Перевес казино</translation>
    </message>
    <message>
        <source>what the rules cost</source>
        <translation>вклад правил</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Ошибки</translation>
    </message>
    <message>
        <source>cost of wrong plays</source>
        <translation>неверные ходы</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Удача</translation>
    </message>
    <message>
        <source>how the cards fell</source>
        <translation>как легли карты</translation>
    </message>
    <message>
        <source>Each part after each round, in chips. Without betting, a bet counts as 1</source>
        <translation>Вклад каждой части по раундам, в фишках. В игре без ставок рука идёт за 1</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Раунд %1</translation>
    </message>
    <message>
        <source>No round has been graded yet.</source>
        <translation>Оценённых раундов пока нет.</translation>
    </message>
    <message>
        <source>Rounds played: %L1.</source>
        <translation>Сыграно раундов: %L1.</translation>
    </message>
    <message>
        <source>There is no loss to explain: the cards fell well.</source>
        <translation>Проигрыша нет: карты легли удачно.</translation>
    </message>
    <message>
        <source>There is no loss to explain: the odds were with the player.</source>
        <translation>Проигрыша нет: перевес был у игрока.</translation>
    </message>
    <message>
        <source>The largest part of the loss was bad luck, which says nothing about the next round.</source>
        <translation>Главная причина проигрыша — невезение, а оно ничего не говорит о следующем раунде.</translation>
    </message>
    <message>
        <source>The largest part of the loss was mistakes, which you can learn to avoid.</source>
        <translation>Главная причина проигрыша — ошибки, а их можно исправить.</translation>
    </message>
    <message>
        <source>The largest part of the loss was the house edge, which only other rules can lower.</source>
        <translation>Главная причина проигрыша — перевес казино, а его снизят только другие правила.</translation>
    </message>
    <message>
        <source>Side bets</source>
        <translation>Доп. ставки</translation>
    </message>
    <message>
        <source>apart from the game</source>
        <translation>отдельно от игры</translation>
    </message>
    <message>
        <source>The largest part of the loss was side bets, which you are free to leave alone.</source>
        <translation>Главная причина проигрыша — доп. ставки, а их можно и не делать.</translation>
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
        <translation>Жёсткие руки</translation>
    </message>
    <message>
        <source>Soft hands</source>
        <translation>Мягкие руки</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Пары</translation>
    </message>
    <message>
        <source>Insurance</source>
        <translation>Страховка</translation>
    </message>
    <message>
        <source>Mastery</source>
        <translation>Навыки</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a part of the chart, and how it has gone</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>None played yet</source>
        <translation>Ещё не было</translation>
    </message>
    <message>
        <source>Mastered: %1 of the last %2</source>
        <translation>Освоено: %1 из посл. %2</translation>
    </message>
    <message>
        <source>Right: %1 of the last %2</source>
        <translation>Верно: %1 из посл. %2</translation>
    </message>
</context>
<context>
    <name>holecard::MatchSheet</name>
    <message>
        <source>End of the Match</source>
        <translation>Конец матча</translation>
    </message>
    <message>
        <source>The largest gain wins.</source>
        <translation>Побеждает тот, у кого больше прибыль.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Ещё раз</translation>
    </message>
</context>
<context>
    <name>holecard::MistakesPage</name>
    <message>
        <source>There has been no decision to grade.</source>
        <translation>Решений для оценки пока не было.</translation>
    </message>
    <message>
        <source>Accuracy %1. Right decisions: %L2 of %L3.</source>
        <translation>Точность %1. Верных решений: %L2 из %L3.</translation>
    </message>
    <message>
        <source>Costliest mistakes</source>
        <translation>Самые дорогие ошибки</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Раунд</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Ход</translation>
    </message>
    <message>
        <source>Advised</source>
        <translation>Совет</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Цена</translation>
    </message>
    <message>
        <source>Play It Again</source>
        <translation>Переиграть</translation>
    </message>
    <message>
        <source>The chart&apos;s cells that were missed</source>
        <translation>Клетки таблицы с ошибками</translation>
    </message>
    <message>
        <source>Green: never missed. A number counts the misses; the redder it is, the larger their share.</source>
        <translation>Зелёные — без ошибок. Число — количество ошибок: чем краснее, тем больше их доля.</translation>
    </message>
    <message>
        <source>Insurance</source>
        <translation>Страховка</translation>
    </message>
    <message>
        <source>Doubled hands, swaps and Double Exposure are not on this map.</source>
        <translation>Удвоенных рук, обменов и стола «Открытый» на этой схеме нет.</translation>
    </message>
</context>
<context>
    <name>holecard::NewGameSheet</name>
    <message>
        <source>Seed</source>
        <translation>Код</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Стол</translation>
    </message>
    <message>
        <source>Friends who type the same words get the same cards. It counts as practice.</source>
        <translation>Друзья, которые введут те же слова, получат те же карты. Игра будет учебной.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Начать</translation>
    </message>
    <message>
        <source>This drops the match in progress, without a winner.</source>
        <translation>Текущий матч прервётся без победителя.</translation>
    </message>
    <message>
        <source>The hands in play will stand first, and what they win or lose counts.</source>
        <translation>Сначала текущие руки сыграют «Хватит», и их результат будет засчитан.</translation>
    </message>
    <message>
        <source>%1 cannot pay this table&apos;s minimum bet of %2.</source>
        <translation>%1 не может сделать минимальную ставку этого стола (%2).</translation>
    </message>
</context>
<context>
    <name>holecard::NoticeBar</name>
    <message>
        <source>OK</source>
        <translation>ОК</translation>
    </message>
</context>
<context>
    <name>holecard::OddsPanel</name>
    <message>
        <source>Average gain on a bet of 1</source>
        <translation>Средний итог, если победа — 1</translation>
    </message>
    <message>
        <source>Average gain on a bet of %1</source>
        <translation>Средний итог при ставке %1</translation>
    </message>
    <message>
        <source>basic</source>
        <translation>база</translation>
    </message>
    <message>
        <source>The dealer ends on</source>
        <translation>Итог дилера</translation>
    </message>
    <message>
        <source>Live odds</source>
        <translation>Текущие шансы</translation>
    </message>
    <message>
        <source>Dealer %1: %2</source>
        <translation>Дилер, %1: %2</translation>
    </message>
    <message>
        <source>The odds appear on your turn.</source>
        <translation>Появятся на вашем ходу.</translation>
    </message>
    <message>
        <source>With %1 up, the dealer busts %2 of the time.</source>
        <translation>С открытой картой %1 у дилера перебор в %2 случаев.</translation>
    </message>
    <message>
        <source>The dealer busts</source>
        <translation>Перебор у дилера</translation>
    </message>
    <message>
        <source>By up card, off a fresh shoe</source>
        <translation>По открытой карте, новый шуз</translation>
    </message>
    <message>
        <source>Side bets</source>
        <translation>Доп. ставки</translation>
    </message>
    <message>
        <source>Average gain, with the cards left</source>
        <translation>Средний итог по остатку карт</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Side bet %1, with the cards left: %2.</source>
        <translation>Доп. ставка «%1» при оставшихся картах: %2.</translation>
    </message>
    <message>
        <source>The cards left</source>
        <translation>Остаток карт</translation>
    </message>
    <message>
        <source>The lines show a full shoe</source>
        <translation>Линии — новый шуз</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <comment>a share, and a card</comment>
        <translation>%2 — %1</translation>
    </message>
    <message>
        <source>The cards left: %1.</source>
        <translation>Остаток карт: %1.</translation>
    </message>
</context>
<context>
    <name>holecard::PageSheet</name>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
</context>
<context>
    <name>holecard::PaperScreen</name>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>Документы PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Печать…</translation>
    </message>
    <message>
        <source>Save PDF…</source>
        <translation>В PDF…</translation>
    </message>
    <message>
        <source>The printer would not take the chart.</source>
        <translation>Принтер не принял таблицу.</translation>
    </message>
</context>
<context>
    <name>holecard::PlayFeature</name>
    <message>
        <source>Table &amp;Log</source>
        <translation>&amp;Журнал стола</translation>
    </message>
    <message>
        <source>&amp;Relaxed</source>
        <translation>&amp;Спокойная</translation>
    </message>
    <message>
        <source>&amp;Normal</source>
        <translation>&amp;Обычная</translation>
    </message>
    <message>
        <source>&amp;Fast</source>
        <translation>&amp;Быстрая</translation>
    </message>
    <message>
        <source>&amp;Instant</source>
        <translation>&amp;Мгновенная</translation>
    </message>
    <message>
        <source>Show the &amp;Count</source>
        <translation>&amp;Показывать счёт</translation>
    </message>
    <message>
        <source>&amp;Ask Me for the Count</source>
        <translation>Сп&amp;рашивать счёт</translation>
    </message>
    <message>
        <source>&amp;Hide the Totals</source>
        <translation>С&amp;крывать очки</translation>
    </message>
    <message>
        <source>&amp;Grade My Bets</source>
        <translation>&amp;Оценивать ставки</translation>
    </message>
    <message>
        <source>Table Log</source>
        <translation>Журнал стола</translation>
    </message>
</context>
<context>
    <name>holecard::PlayersSheet</name>
    <message>
        <source>Players</source>
        <translation>Игроки</translation>
    </message>
    <message>
        <source>Anyone can join, leave or buy more chips. The chips are free, and never count as winnings.</source>
        <translation>Любой может сесть за стол, уйти или докупить фишки. Фишки бесплатны и выигрышем не считаются.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
</context>
<context>
    <name>holecard::PocketCardScreen</name>
    <message>
        <source>Pocket Card</source>
        <translation>Памятка</translation>
    </message>
    <message>
        <source>pocket-card</source>
        <translation>памятка</translation>
    </message>
</context>
<context>
    <name>holecard::Podium</name>
    <message>
        <source>Podium</source>
        <translation>Пьедестал</translation>
    </message>
    <message>
        <source>Place %1: %2, %3</source>
        <translation>Место %1: %2, %3</translation>
    </message>
</context>
<context>
    <name>holecard::PracticeFeature</name>
    <message>
        <source>Casin&amp;o Practice…</source>
        <translation>Практика в ка&amp;зино…</translation>
    </message>
    <message>
        <source>Practic&amp;e Reports</source>
        <translation>Отчёты о пр&amp;актике</translation>
    </message>
    <message>
        <source>The cards of that round were not saved whole, so it cannot be dealt again.</source>
        <translation>Карты этого раунда сохранены не полностью, поэтому раздать его снова нельзя.</translation>
    </message>
    <message>
        <source>No Error This Time</source>
        <translation>Теперь без ошибок</translation>
    </message>
    <message>
        <source>Not Right Yet</source>
        <translation>Пока неверно</translation>
    </message>
    <message>
        <source>Last time: %1.</source>
        <translation>В прошлый раз: %1.</translation>
    </message>
    <message>
        <source>Back to the Report</source>
        <translation>Вернуться к отчёту</translation>
    </message>
</context>
<context>
    <name>holecard::PracticePanel</name>
    <message>
        <source>The discard tray</source>
        <translation>Лоток отбоя</translation>
    </message>
    <message>
        <source>Cards in it: %1</source>
        <translation>Карт в нём: %1</translation>
    </message>
    <message>
        <source>Side view</source>
        <translation>Вид сбоку</translation>
    </message>
</context>
<context>
    <name>holecard::PracticeScreen</name>
    <message>
        <source>The dealer was right.</source>
        <translation>Дилер был прав.</translation>
    </message>
    <message>
        <source>Well caught.</source>
        <translation>Верно подмечено.</translation>
    </message>
    <message>
        <source>You missed a dealer&apos;s error.</source>
        <translation>Вы пропустили ошибку.</translation>
    </message>
    <message>
        <source>The dealer called %1, and has %2.</source>
        <translation>Дилер объявил %1, а у него %2.</translation>
    </message>
    <message>
        <source>You were underpaid by %1. That is now corrected.</source>
        <translation>Недоплата в %1 возмещена.</translation>
    </message>
    <message>
        <source>Dealt Again</source>
        <translation>Повтор раздачи</translation>
    </message>
    <message>
        <source>Casino Practice</source>
        <translation>Практика в казино</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>Дальше</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Завершить</translation>
    </message>
    <message>
        <source>That Is Wrong</source>
        <translation>Это ошибка</translation>
    </message>
    <message>
        <source>The running count is %1.</source>
        <translation>Текущий счёт равен %1.</translation>
    </message>
    <message>
        <source>Aces seen: %1.</source>
        <translation>Вышло тузов: %1.</translation>
    </message>
    <message>
        <source>Place your bet, and deal when you are ready.</source>
        <translation>Сделайте ставку и раздайте, когда будете готовы.</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Раунд %1 из %2</translation>
    </message>
    <message>
        <source>Time is up, and the dealer moves on.</source>
        <translation>Время вышло, дилер идёт дальше.</translation>
    </message>
    <message>
        <source>The dealer and the clock wait for you.</source>
        <translation>Дилер и часы ждут вас.</translation>
    </message>
    <message>
        <source>Did the dealer pay you correctly?</source>
        <translation>Дилер заплатил правильно?</translation>
    </message>
</context>
<context>
    <name>holecard::PracticeSheet</name>
    <message>
        <source>Casino Practice</source>
        <translation>Практика в казино</translation>
    </message>
    <message>
        <source>Keep the count, bet your ramp and make your index plays. Your own chips are not at stake. Your ramp: %1.</source>
        <translation>Ведите счёт, ставьте по шкале и играйте по индексам — не на свои фишки. Ваша шкала: %1.</translation>
    </message>
    <message>
        <source>Other players</source>
        <translation>Другие игроки</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Раунды</translation>
    </message>
    <message>
        <source>The dealer&apos;s pace</source>
        <translation>Темп дилера</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>Спокойный</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Обычный</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Быстрый</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Мгновенный</translation>
    </message>
    <message>
        <source>Seconds to decide</source>
        <translation>Секунд на ход</translation>
    </message>
    <message>
        <source>No clock: the dealer waits</source>
        <translation>Без таймера: дилер ждёт</translation>
    </message>
    <message>
        <source>Ask for the count</source>
        <translation>Спрашивать счёт</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Никогда</translation>
    </message>
    <message>
        <source>Seldom</source>
        <translation>Редко</translation>
    </message>
    <message>
        <source>Now and then</source>
        <translation>Иногда</translation>
    </message>
    <message>
        <source>After every round</source>
        <translation>После каждого раунда</translation>
    </message>
    <message>
        <source>Pitch game: the others&apos; cards lie face down</source>
        <translation>Раздача с рук: чужие карты закрыты</translation>
    </message>
    <message>
        <source>The dealer sometimes gets a total or a payout wrong</source>
        <translation>Дилер иногда ошибается в очках или выплате</translation>
    </message>
    <message>
        <source>Hide the totals</source>
        <translation>Скрывать очки</translation>
    </message>
    <message>
        <source>Show the count, and let the coach help</source>
        <translation>Показывать счёт и советы помощника</translation>
    </message>
    <message>
        <source>Reports</source>
        <translation>Отчёты</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Начать</translation>
    </message>
    <message>
        <source>Infinite decks have no count. Choose another table first.</source>
        <translation>В бесконечном шузе счёта нет. Сначала выберите другой стол.</translation>
    </message>
    <message>
        <source>Your ramp sits some rounds out, so somebody else must play.</source>
        <translation>Ваша шкала пропускает часть раундов, поэтому нужен ещё игрок.</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>Игра</translation>
    </message>
    <message>
        <source>The pressure</source>
        <translation>Нагрузка</translation>
    </message>
</context>
<context>
    <name>holecard::ProfileFeature</name>
    <message>
        <source>My &amp;Page</source>
        <translation>&amp;Моя страница</translation>
    </message>
</context>
<context>
    <name>holecard::ProfileScreen</name>
    <message>
        <source>My Page</source>
        <translation>Моя страница</translation>
    </message>
    <message>
        <source>Take Me There</source>
        <translation>Перейти</translation>
    </message>
    <message>
        <source>Your next step</source>
        <translation>Ваш следующий шаг</translation>
    </message>
    <message>
        <source>Right in a row</source>
        <translation>Верно подряд</translation>
    </message>
    <message>
        <source>Best test</source>
        <translation>Лучший экзамен</translation>
    </message>
    <message>
        <source>Best Daily Shoe</source>
        <translation>Лучший шуз дня</translation>
    </message>
    <message>
        <source>Lessons done</source>
        <translation>Пройдено уроков</translation>
    </message>
    <message>
        <source>Tour stars</source>
        <translation>Звёзды турне</translation>
    </message>
    <message>
        <source>Quickest deck</source>
        <translation>Счёт колоды</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 с</translation>
    </message>
    <message>
        <source>Rounds still to read: %L1</source>
        <translation>Осталось учесть раундов: %L1</translation>
    </message>
    <message>
        <source>Mastery</source>
        <translation>Навыки</translation>
    </message>
</context>
<context>
    <name>holecard::ProgressScreen</name>
    <message>
        <source>My Progress</source>
        <translation>Мои успехи</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Упражнение</translation>
    </message>
    <message>
        <source>Right answers in each set, in percent</source>
        <translation>Верные ответы в каждой серии, %</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>Серия %1</translation>
    </message>
    <message>
        <source>Seconds for each set</source>
        <translation>Время каждой серии, с</translation>
    </message>
    <message>
        <source>Sets finished</source>
        <translation>Пройдено серий</translation>
    </message>
    <message>
        <source>The last set</source>
        <translation>Последняя серия</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>Ваш рекорд</translation>
    </message>
    <message>
        <source>Misses to review</source>
        <translation>Ошибок осталось</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 из %2</translation>
    </message>
    <message>
        <source>in %1 seconds</source>
        <translation>за %1 с</translation>
    </message>
    <message>
        <source>Finish two sets of this drill, and your progress will be plotted here.</source>
        <translation>Завершите две серии этого упражнения, и здесь появится график успехов.</translation>
    </message>
</context>
<context>
    <name>holecard::RampSheet</name>
    <message>
        <source>My Bet Ramp</source>
        <translation>Моя шкала ставок</translation>
    </message>
    <message>
        <source>%1, from</source>
        <translation>%1, от</translation>
    </message>
    <message>
        <source>Bet, in units</source>
        <translation>Ставка, ед.</translation>
    </message>
    <message>
        <source>Bet, in chips</source>
        <translation>В фишках</translation>
    </message>
    <message>
        <source>Each bet applies from its count until the next row. Bet 0 to sit out.</source>
        <translation>Ставка действует до следующей ступени. Ставка 0 — пропуск.</translation>
    </message>
    <message>
        <source>The table&apos;s minimum</source>
        <translation>Минимум стола</translation>
    </message>
    <message>
        <source>One unit</source>
        <translation>Единица</translation>
    </message>
    <message>
        <source>In one line</source>
        <translation>Строкой</translation>
    </message>
    <message>
        <source>Add a Step</source>
        <translation>Новая ступень</translation>
    </message>
    <message>
        <source>Remove the Last</source>
        <translation>Убрать последнюю</translation>
    </message>
    <message>
        <source>Lower counts</source>
        <translation>Самый низкий</translation>
    </message>
    <message>
        <source>Sit out</source>
        <translation>Пропуск</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>Руки</translation>
    </message>
</context>
<context>
    <name>holecard::ReplayScreen</name>
    <message>
        <source>Round %L1</source>
        <translation>Раунд %L1</translation>
    </message>
    <message>
        <source>From the Start</source>
        <translation>С начала</translation>
    </message>
    <message>
        <source>Next Move</source>
        <translation>След. ход</translation>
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
        <translation>Игрок</translation>
    </message>
    <message>
        <source>Graded against</source>
        <translation>Эталон</translation>
    </message>
    <message>
        <source>Rounds still to grade: %L1</source>
        <translation>Осталось оценить раундов: %L1</translation>
    </message>
</context>
<context>
    <name>holecard::ReportScreen</name>
    <message>
        <source>Practice Reports</source>
        <translation>Отчёты о практике</translation>
    </message>
    <message>
        <source>New Practice…</source>
        <translation>Новая практика…</translation>
    </message>
    <message>
        <source>Play a round of Casino Practice, and its report will be here.</source>
        <translation>Сыграйте раунд «Практики в казино», и здесь появится отчёт.</translation>
    </message>
    <message>
        <source>Practice</source>
        <comment>one sitting</comment>
        <translation>Практика</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Верно</translation>
    </message>
    <message>
        <source>Without errors</source>
        <translation>Без ошибок</translation>
    </message>
    <message>
        <source>Your errors</source>
        <translation>Ваши ошибки</translation>
    </message>
    <message>
        <source>With errors</source>
        <translation>Остаётся</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Ошибка</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Раунд</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Счёт</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Цена</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Ошибки</translation>
    </message>
    <message>
        <source>By Skill</source>
        <translation>Навыки</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>Динамика</translation>
    </message>
    <message>
        <source>Deal It Again</source>
        <translation>Раздать снова</translation>
    </message>
    <message>
        <source>Practice %1</source>
        <translation>Практика %1</translation>
    </message>
    <message>
        <source>Cost of errors in an hour, by practice</source>
        <translation>Цена ошибок в час, по занятиям</translation>
    </message>
    <message>
        <source>Right, in percent</source>
        <translation>Верно, %</translation>
    </message>
    <message>
        <source>Rounds: %1</source>
        <translation>Раундов: %1</translation>
    </message>
    <message>
        <source>chips an hour</source>
        <translation>фишек в час</translation>
    </message>
    <message>
        <source>Working out what your plan earns…</source>
        <translation>Идёт расчёт дохода вашего плана…</translation>
    </message>
    <message>
        <source>Running / true</source>
        <translation>Тек. / ист.</translation>
    </message>
    <message>
        <source>After your second practice, the trend will be plotted here.</source>
        <translation>После второй тренировки здесь появится график.</translation>
    </message>
</context>
<context>
    <name>holecard::RestoreSheet</name>
    <message>
        <source>Restore</source>
        <translation>Восстановить</translation>
    </message>
    <message>
        <source>A backup replaces the game in play, everyone&apos;s chips, the history and the settings. What it replaces is kept as a backup of its own, beside the saved game.</source>
        <translation>Резервная копия заменит текущую игру, фишки всех игроков, историю и настройки. Прежние данные останутся отдельной копией рядом с сохранённой игрой.</translation>
    </message>
    <message>
        <source>Choose Backup…</source>
        <translation>Выбрать копию…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
</context>
<context>
    <name>holecard::RetryScreen</name>
    <message>
        <source>Round %L1 Again</source>
        <translation>Раунд %L1 заново</translation>
    </message>
    <message>
        <source>Last time: %1. No chips are at stake now.</source>
        <translation>В прошлый раз: «%1». Фишками вы не рискуете.</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Ещё раз</translation>
    </message>
</context>
<context>
    <name>holecard::RoundList</name>
    <message>
        <source>Dealer</source>
        <translation>Дилер</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Раунд %L1</translation>
    </message>
</context>
<context>
    <name>holecard::RoundsPage</name>
    <message>
        <source>No round has been played yet.</source>
        <translation>Сыгранных раундов пока нет.</translation>
    </message>
    <message>
        <source>Go to round</source>
        <translation>К раунду</translation>
    </message>
    <message>
        <source>Replay on the Felt</source>
        <translation>Повтор на столе</translation>
    </message>
    <message>
        <source>of %L1</source>
        <translation>из %L1</translation>
    </message>
    <message>
        <source>Past rounds</source>
        <translation>Прошлые раунды</translation>
    </message>
</context>
<context>
    <name>holecard::RuleEditor</name>
    <message>
        <source>House Rules</source>
        <translation>Свои правила</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Основа</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Название</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Rule files (*.json);;All files (*)</source>
        <translation>Файлы правил (*.json);;Все файлы (*)</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Импорт…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Экспорт…</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Свои правила</translation>
    </message>
    <message>
        <source>Play These Rules</source>
        <translation>Играть</translation>
    </message>
    <message>
        <source>A change waits for the end of this round, and opens a new shoe.</source>
        <translation>Правила сменятся после этого раунда, с новым шузом.</translation>
    </message>
    <message>
        <source>A change opens a new shoe. Everyone keeps their chips.</source>
        <translation>Смена правил начнёт новый шуз. Фишки останутся у игроков.</translation>
    </message>
    <message>
        <source>An unlimited bank drops the match.</source>
        <translation>Банк без лимита прервёт матч.</translation>
    </message>
    <message>
        <source>Loaded %1. You can keep it or play it.</source>
        <translation>Файл %1 прочитан. Сохраните правила или играйте.</translation>
    </message>
    <message>
        <source>The smallest bet must not be above the largest.</source>
        <translation>Минимальная ставка не может быть выше максимальной.</translation>
    </message>
    <message>
        <source>Give the table a name first.</source>
        <translation>Сначала дайте столу название.</translation>
    </message>
    <message>
        <source>%1 is forgotten. Keep brings it back.</source>
        <translation>Стол %1 удалён. «Сохранить» вернёт его.</translation>
    </message>
    <message>
        <source>A name, to keep these rules in the lobby</source>
        <translation>Название, чтобы сохранить в лобби</translation>
    </message>
    <message>
        <source>Shorthand</source>
        <translation>Кратко</translation>
    </message>
    <message>
        <source>%1 is in the lobby.</source>
        <translation>Стол %1 теперь в лобби.</translation>
    </message>
</context>
<context>
    <name>holecard::RuleForm</name>
    <message>
        <source>Side bets</source>
        <translation>Доп. ставки</translation>
    </message>
    <message>
        <source>Not offered</source>
        <translation>Не принимается</translation>
    </message>
</context>
<context>
    <name>holecard::SavedRuns</name>
    <message>
        <source>Run</source>
        <comment>a simulation</comment>
        <translation>Прогон</translation>
    </message>
    <message>
        <source>Per hour</source>
        <translation>В час</translation>
    </message>
    <message>
        <source>SCORE</source>
        <translation>SCORE</translation>
    </message>
    <message>
        <source>Ruin</source>
        <translation>Риск</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Убрать</translation>
    </message>
    <message>
        <source>Save This Run</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>Этот прогон</translation>
    </message>
</context>
<context>
    <name>holecard::ScopedPage</name>
    <message>
        <source>This Game</source>
        <translation>Эта игра</translation>
    </message>
    <message>
        <source>All Time</source>
        <translation>Всё время</translation>
    </message>
    <message>
        <source>There is no round to count yet.</source>
        <translation>Пока нет раундов для подсчёта.</translation>
    </message>
    <message>
        <source>All time leaves out practice games.</source>
        <translation>В итог за всё время учебные игры не входят.</translation>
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
        <translation>Что повторить</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Copy the Result</source>
        <translation>Копировать итог</translation>
    </message>
    <message>
        <source>Copied. It gives no card away.</source>
        <translation>Скопировано. Карт текст не выдаёт.</translation>
    </message>
</context>
<context>
    <name>holecard::Screen</name>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>As Text</source>
        <translation>Текстом</translation>
    </message>
    <message>
        <source>There is no chart or plot on show.</source>
        <translation>На экране нет ни таблицы, ни графика.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Сохранено как %1.</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>Ничего не сохранено.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>Не удаётся записать %1: %2.</translation>
    </message>
</context>
<context>
    <name>holecard::SeatingEditor</name>
    <message>
        <source>Add a Player</source>
        <translation>Новый игрок</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Chips</source>
        <translation>Фишки</translation>
    </message>
    <message>
        <source>Buy more</source>
        <translation>Докупить</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>Места</translation>
    </message>
    <message>
        <source>Played by</source>
        <translation>Играет</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Уйти</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Убрать</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Человек</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Бот</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Игрок %1</translation>
    </message>
    <message>
        <source>%1 cannot buy %2. It must be a number that keeps the bankroll within %3.</source>
        <translation>%1 не может докупить %2. Нужно число, с которым банкролл не превысит %3.</translation>
    </message>
</context>
<context>
    <name>holecard::SessionSummary</name>
    <message>
        <source>Close the summary</source>
        <translation>Закрыть сводку</translation>
    </message>
    <message>
        <source>That game came to %1: house edge %2, mistakes %3, luck %4.</source>
        <translation>Итог игры %1: перевес казино %2, ошибки %3, удача %4.</translation>
    </message>
    <message>
        <source>See the Mistakes</source>
        <translation>Разбор ошибок</translation>
    </message>
    <message>
        <source>The Last Game</source>
        <translation>Прошлая игра</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Итог</translation>
    </message>
    <message>
        <source>House edge</source>
        <translation>Перевес казино</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Ошибки</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Удача</translation>
    </message>
    <message>
        <source>%1: you chose %2, and the chart says %3. That costs %4 on average.</source>
        <translation>%1: вы выбрали «%2», а по таблице — «%3». В среднем это стоит %4.</translation>
    </message>
    <message>
        <source>Insurance</source>
        <translation>Страховка</translation>
    </message>
    <message>
        <source>Play Them Again</source>
        <translation>Переиграть</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Игрок</translation>
    </message>
    <message>
        <source>Bad luck now does not mean good luck later. You can control only the mistakes.</source>
        <translation>Удача бывает разной и ничего вам не должна. Исправить можно только ошибки.</translation>
    </message>
    <message>
        <source>Side bets make up the other %1.</source>
        <translation>Остальное — доп. ставки: %1.</translation>
    </message>
    <message>
        <source>Side bets</source>
        <translation>Доп. ставки</translation>
    </message>
</context>
<context>
    <name>holecard::SettingsFeature</name>
    <message>
        <source>&amp;Mute</source>
        <translation>Без зв&amp;ука</translation>
    </message>
    <message>
        <source>Settin&amp;gs…</source>
        <translation>Н&amp;астройки…</translation>
    </message>
</context>
<context>
    <name>holecard::SettingsScreen</name>
    <message>
        <source>Settings</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>Стол</translation>
    </message>
    <message>
        <source>Easier to see</source>
        <translation>Для удобства глаз</translation>
    </message>
    <message>
        <source>Four-colour deck</source>
        <translation>Четырёхцветная колода</translation>
    </message>
    <message>
        <source>Large-index deck</source>
        <translation>Крупные знаки на картах</translation>
    </message>
    <message>
        <source>High-contrast table</source>
        <translation>Контрастный стол</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Меньше анимации</translation>
    </message>
    <message>
        <source>Language and sound</source>
        <translation>Язык и звук</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
    <message>
        <source>The table&apos;s own</source>
        <translation>Как у стола</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Зелёный</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Синий</translation>
    </message>
    <message>
        <source>Burgundy</source>
        <translation>Бордовый</translation>
    </message>
    <message>
        <source>Plum</source>
        <translation>Сливовый</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>Графит</translation>
    </message>
    <message>
        <source>Felt</source>
        <translation>Сукно</translation>
    </message>
    <message>
        <source>Crimson</source>
        <translation>Багровый</translation>
    </message>
    <message>
        <source>Navy</source>
        <translation>Тёмно-синий</translation>
    </message>
    <message>
        <source>Emerald</source>
        <translation>Изумруд</translation>
    </message>
    <message>
        <source>Onyx</source>
        <translation>Оникс</translation>
    </message>
    <message>
        <source>Card back</source>
        <translation>Рубашка</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Громкость</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Без звука</translation>
    </message>
</context>
<context>
    <name>holecard::SetupFeature</name>
    <message>
        <source>&amp;New Game…</source>
        <translation>&amp;Новая игра…</translation>
    </message>
    <message>
        <source>&amp;Players and Chips…</source>
        <translation>&amp;Игроки и фишки…</translation>
    </message>
    <message>
        <source>&amp;Computers in Empty Seats</source>
        <translation>&amp;Боты на свободных местах</translation>
    </message>
    <message>
        <source>&amp;End Match</source>
        <translation>&amp;Завершить матч</translation>
    </message>
    <message>
        <source>&amp;House Rules…</source>
        <translation>&amp;Свои правила…</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>Новая игра</translation>
    </message>
    <message>
        <source>Play with Fr&amp;iends…</source>
        <translation>Игра с &amp;друзьями…</translation>
    </message>
</context>
<context>
    <name>holecard::ShoesPage</name>
    <message>
        <source>Once a shoe has been played to its shuffle, you can see all its cards here.</source>
        <translation>Когда шуз будет доигран до тасовки, здесь появятся все его карты.</translation>
    </message>
    <message>
        <source>Shoe</source>
        <translation>Шуз</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Раньше</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Позже</translation>
    </message>
    <message>
        <source>of %L1</source>
        <translation>из %L1</translation>
    </message>
    <message>
        <source>Its cards, in the order that they were dealt</source>
        <translation>Его карты в порядке раздачи</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Раунд %L1</translation>
    </message>
    <message>
        <source>Never dealt</source>
        <translation>Не розданы</translation>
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
        <translation>к 1</translation>
    </message>
    <message>
        <source>%1, %2: %3 is not odds from 0 to %L4, with one decimal at most.</source>
        <comment>a side bet and its line</comment>
        <translation>%1, %2: %3 не выплата от 0 до %L4 с одним знаком после запятой, не больше.</translation>
    </message>
</context>
<context>
    <name>holecard::SideBetsSheet</name>
    <message>
        <source>Side Bets</source>
        <translation>Доп. ставки</translation>
    </message>
    <message>
        <source>Each wins or loses apart from your hand, and stays down until you change it.</source>
        <translation>Каждая играет отдельно от вашей руки и сохраняется, пока вы её не измените.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Side bet on %1</source>
        <translation>Доп. ставка «%1»</translation>
    </message>
    <message>
        <source>Bet</source>
        <translation>Ставка</translation>
    </message>
</context>
<context>
    <name>holecard::SimulatorForm</name>
    <message>
        <source>Table</source>
        <translation>Стол</translation>
    </message>
    <message>
        <source>Shuffled after</source>
        <translation>Тасовка после</translation>
    </message>
    <message>
        <source>Seats in play</source>
        <translation>Занято мест</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Счёт</translation>
    </message>
    <message>
        <source>Play by</source>
        <translation>Ходы</translation>
    </message>
    <message>
        <source>My index plays</source>
        <translation>Мои индексы</translation>
    </message>
    <message>
        <source>Basic strategy</source>
        <translation>Базовая стратегия</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Раунды</translation>
    </message>
    <message>
        <source>10 million</source>
        <translation>10 млн</translation>
    </message>
    <message>
        <source>100 million</source>
        <translation>100 млн</translation>
    </message>
    <message>
        <source>1,000 million</source>
        <translation>1 млрд</translation>
    </message>
    <message>
        <source>Bets</source>
        <translation>Ставки</translation>
    </message>
    <message>
        <source>The best for a spread</source>
        <translation>Лучшие для спреда</translation>
    </message>
    <message>
        <source>My ramp</source>
        <translation>Моя шкала</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Ровные</translation>
    </message>
    <message>
        <source>Spread, 1 to</source>
        <translation>Спред от 1 до</translation>
    </message>
    <message>
        <source>One unit</source>
        <translation>Единица</translation>
    </message>
    <message>
        <source>Bankroll</source>
        <translation>Банкролл</translation>
    </message>
    <message>
        <source>Rounds an hour</source>
        <translation>Раундов в час</translation>
    </message>
    <message>
        <source>Each round</source>
        <translation>раунда</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Игра</translation>
    </message>
    <message>
        <source>Entry</source>
        <comment>back-counting</comment>
        <translation>Вход</translation>
    </message>
    <message>
        <source>Trip</source>
        <translation>Выезд</translation>
    </message>
    <message>
        <source>1 million</source>
        <translation>1 млн</translation>
    </message>
    <message>
        <source>Fraction of Kelly</source>
        <translation>По доле Келли</translation>
    </message>
    <message>
        <source>By risk of ruin</source>
        <translation>По уровню риска</translation>
    </message>
    <message>
        <source>Kelly fraction</source>
        <translation>Доля Келли</translation>
    </message>
    <message>
        <source>Risk of ruin</source>
        <translation>Риск разорения</translation>
    </message>
    <message>
        <source>Two hands from</source>
        <translation>Две руки от</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Никогда</translation>
    </message>
    <message>
        <source>A back-counter watches until the count is good, and gets up when it falls. The first three fields are counts. Empty one to turn it off.</source>
        <translation>Игрок наблюдает, пока счёт не вырастет, и встаёт, когда он падает. Первые три поля — счёт. Пустое поле отключено.</translation>
    </message>
    <message>
        <source>Sit down from</source>
        <translation>Вход при счёте</translation>
    </message>
    <message>
        <source>The first round</source>
        <translation>С первого раунда</translation>
    </message>
    <message>
        <source>Get up below</source>
        <translation>Выход ниже</translation>
    </message>
    <message>
        <source>The same count</source>
        <translation>Тот же счёт</translation>
    </message>
    <message>
        <source>New shoe below</source>
        <translation>Новый шуз ниже</translation>
    </message>
    <message>
        <source>Rounds lost</source>
        <translation>Потеря раундов</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>Часы</translation>
    </message>
    <message>
        <source>No trip</source>
        <translation>Без выезда</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Деньги</translation>
    </message>
    <message>
        <source>The bankroll</source>
        <translation>Весь банкролл</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Цель</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no goal</comment>
        <translation>Нет</translation>
    </message>
    <message>
        <source>The figures then begin with the risk of losing that money on the trip, and the chance of gaining the goal first.</source>
        <translation>На вкладке «Цифры» появятся риск проиграть эти деньги за выезд и шанс достичь цели до этого.</translation>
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
        <translation>Фишки ± станд. ошибка</translation>
    </message>
    <message>
        <source>Frequency and edge by count</source>
        <translation>Частота и перевес по счёту</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Цифры</translation>
    </message>
    <message>
        <source>By Count</source>
        <translation>По счёту</translation>
    </message>
    <message>
        <source>Bankroll</source>
        <translation>Банкролл</translation>
    </message>
    <message>
        <source>Bets: %1</source>
        <translation>Ставки: %1</translation>
    </message>
    <message>
        <source>This earns %1 chips an hour on average, with swings of %2 either way. It needs a bankroll of %3 to keep the risk of ruin to %4.</source>
        <translation>Средний выигрыш в фишках — %1 в час, разброс — %2 в обе стороны. Чтобы риск разорения не превышал %4, нужен банкролл %3.</translation>
    </message>
    <message>
        <source>This ramp never gets to bet.</source>
        <translation>По этой шкале до ставок дело не доходит.</translation>
    </message>
    <message>
        <source>This loses %1 chips an hour on average, with swings of %2 either way. No bankroll lasts for ever.</source>
        <translation>Средний проигрыш в фишках — %1 в час, разброс — %2 в обе стороны. Любой банкролл рано или поздно кончится.</translation>
    </message>
    <message>
        <source>%1 of players are below</source>
        <comment>a bankroll follows</comment>
        <translation>у %1 игроков меньше</translation>
    </message>
    <message>
        <source>Bankroll by hours played: the median, the middle 50% and the middle 90%</source>
        <translation>По часам игры: медиана и полосы для 50% и 90% игроков</translation>
    </message>
    <message>
        <source>Hour %1</source>
        <translation>Час %1</translation>
    </message>
    <message>
        <source>Gain in an hour</source>
        <translation>Выигрыш в час</translation>
    </message>
    <message>
        <source>Swing in an hour</source>
        <translation>Разброс за час</translation>
    </message>
    <message>
        <source>Bankroll needed</source>
        <translation>Нужен банкролл</translation>
    </message>
    <message>
        <source>Penetration</source>
        <translation>Глубина</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Сравнить</translation>
    </message>
    <message>
        <source>SCORE by the percentage of the shoe that is dealt</source>
        <translation>SCORE по доле розданного шуза</translation>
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
        <translation>Симулятор</translation>
    </message>
    <message>
        <source>Rounds played</source>
        <translation>Сыграно раундов</translation>
    </message>
    <message>
        <source>Make This My Ramp</source>
        <translation>Взять эту шкалу</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Пуск</translation>
    </message>
    <message>
        <source>Shuffling…</source>
        <translation>Тасовка…</translation>
    </message>
    <message>
        <source>What does this way of playing earn, and what bankroll does it need?
Press Run to find out.</source>
        <translation>Сколько приносит такая игра и какой банкролл ей нужен?
Нажмите «Пуск», чтобы узнать.</translation>
    </message>
    <message>
        <source>You now count by %1, with this ramp.</source>
        <translation>Теперь у вас эта шкала и система счёта %1.</translation>
    </message>
    <message>
        <source>Press Run to play this game at each penetration.</source>
        <translation>Нажмите «Пуск», чтобы сыграть эту игру при каждой глубине.</translation>
    </message>
    <message>
        <source>Infinite decks have no penetration.</source>
        <translation>У бесконечного шуза нет глубины.</translation>
    </message>
    <message>
        <source>A ramp uses one count for both sitting down and getting up, so it sits out below %1.</source>
        <translation>В шкале вход и выход задаёт один счёт, поэтому ниже %1 вы пропускаете раунд.</translation>
    </message>
</context>
<context>
    <name>holecard::SkillBars</name>
    <message>
        <source>By Skill</source>
        <translation>Навыки</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 из %2</translation>
    </message>
    <message>
        <source>%1. Right: %2. Cost in an hour: %3.</source>
        <translation>%1. Верно: %2. Потери в час: %3.</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Навык</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Верно</translation>
    </message>
    <message>
        <source>Cost in an hour</source>
        <translation>Цена в час</translation>
    </message>
</context>
<context>
    <name>holecard::StandingsPanel</name>
    <message>
        <source>Out of chips</source>
        <translation>Без фишек</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Таблица турнира</translation>
    </message>
    <message>
        <source>Place %1: %2, %3</source>
        <translation>Место %1: %2, %3</translation>
    </message>
    <message>
        <source>Has the button</source>
        <translation>На баттоне</translation>
    </message>
    <message>
        <source>With %1 at stake</source>
        <translation>Из них в игре %1</translation>
    </message>
</context>
<context>
    <name>holecard::StatisticsPage</name>
    <message>
        <source>Player</source>
        <translation>Игрок</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Раунды</translation>
    </message>
    <message>
        <source>Hands won</source>
        <translation>Выиграно рук</translation>
    </message>
    <message>
        <source>Pushed</source>
        <translation>Вничью</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Проиграно</translation>
    </message>
    <message>
        <source>Blackjacks</source>
        <translation>Блэкджеки</translation>
    </message>
    <message>
        <source>Net</source>
        <translation>Итог</translation>
    </message>
    <message>
        <source>%1: bankroll after each round</source>
        <translation>%1: банкролл после каждого раунда</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Раунд %1</translation>
    </message>
    <message>
        <source>All time leaves out practice games.</source>
        <translation>В итог за всё время учебные игры не входят.</translation>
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
        <translation>Новые правила — со следующего раунда.</translation>
    </message>
    <message>
        <source>Play again?</source>
        <translation>Сыграем ещё?</translation>
    </message>
    <message>
        <source>Play again, or get more chips from the Game menu.</source>
        <translation>Сыграйте снова или докупите фишки в меню «Игра».</translation>
    </message>
    <message>
        <source>Hand %1 of %2. %3</source>
        <translation>Рука %1 из %2. %3</translation>
    </message>
    <message>
        <source>Press Deal to play.</source>
        <translation>Нажмите «Раздать».</translation>
    </message>
    <message>
        <source>Too few chips to bet. The Game menu has more.</source>
        <translation>Мало фишек. Докупите их в меню «Игра».</translation>
    </message>
    <message>
        <source>Set the bet, pick another circle, or deal.</source>
        <translation>Ставьте, смените круг или раздавайте.</translation>
    </message>
    <message>
        <source>Set your bet, then deal.</source>
        <translation>Поставьте и нажмите «Раздать».</translation>
    </message>
    <message>
        <source>Set your bet, and place it.</source>
        <translation>Выберите сумму и поставьте.</translation>
    </message>
    <message>
        <source>%1 last round. Set your bet.</source>
        <comment>side bets and their gain</comment>
        <translation>%1 за раунд. Поставьте.</translation>
    </message>
</context>
<context>
    <name>holecard::Store</name>
    <message>
        <source>another copy of Holecard has taken the folder over</source>
        <translation>папку заняла другая копия Holecard</translation>
    </message>
    <message>
        <source>the game that it would replace cannot be saved (%1)</source>
        <translation>не удаётся сохранить игру, которая будет заменена (%1)</translation>
    </message>
    <message>
        <source>that file belongs to the game in play</source>
        <translation>этот файл принадлежит текущей игре</translation>
    </message>
    <message>
        <source>it is damaged, and could not be repaired (%1)</source>
        <translation>файл повреждён, и исправить его не удалось (%1)</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>файл повреждён</translation>
    </message>
</context>
<context>
    <name>holecard::TableMenu</name>
    <message>
        <source>Casino tables</source>
        <translation>Столы казино</translation>
    </message>
    <message>
        <source>Home games</source>
        <translation>Домашние игры</translation>
    </message>
    <message>
        <source>Your tables</source>
        <translation>Ваши столы</translation>
    </message>
    <message>
        <source>More games</source>
        <translation>Другие игры</translation>
    </message>
</context>
<context>
    <name>holecard::TableScreen</name>
    <message>
        <source>Lobby</source>
        <translation>Лобби</translation>
    </message>
    <message>
        <source>Other tables, drills and your history</source>
        <translation>Другие столы, упражнения и история</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Таблица</translation>
    </message>
    <message>
        <source>The best play for every hand</source>
        <translation>Лучший ход для каждой руки</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Шансы</translation>
    </message>
    <message>
        <source>What each play is worth just now</source>
        <translation>Сколько сейчас даёт каждый ход</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Обучение</translation>
    </message>
    <message>
        <source>New to blackjack? Learn it by playing.</source>
        <translation>Впервые в блэкджеке? Учитесь, играя.</translation>
    </message>
    <message>
        <source>Hide the Learn button. The course stays in the lobby.</source>
        <translation>Скрыть «Обучение». Оно останется в лобби.</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>Не сейчас</translation>
    </message>
    <message>
        <source>Side Bets</source>
        <translation>Доп. ставки</translation>
    </message>
    <message>
        <source>Every side bet, with what it pays and costs. Key: %1</source>
        <translation>Все доп. ставки: сколько платят и во что обходятся. Клавиша: %1</translation>
    </message>
    <message>
        <source>Add chips to %1.</source>
        <translation>Ставка на «%1».</translation>
    </message>
</context>
<context>
    <name>holecard::TableTrainer</name>
    <message>
        <source>Infinite decks
have no count</source>
        <translation>Шуз бесконечен:
счёта нет</translation>
    </message>
    <message>
        <source>Bets by the ramp: %1 of %2.</source>
        <translation>Ставок по шкале: %1 из %2.</translation>
    </message>
</context>
<context>
    <name>holecard::TextSheet</name>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
</context>
<context>
    <name>holecard::TicTacToeFeature</name>
    <message>
        <source>&amp;Tic-Tac-Toe</source>
        <translation>&amp;Крестики-нолики</translation>
    </message>
</context>
<context>
    <name>holecard::TicTacToeScreen</name>
    <message>
        <source>Tic-Tac-Toe</source>
        <translation>Крестики-нолики</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Обычный</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>Идеальный</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Вы</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Компьютер</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Соперник</translation>
    </message>
    <message>
        <source>Only Classic can be beaten.</source>
        <translation>Обыграть можно только обычного.</translation>
    </message>
    <message>
        <source>Who starts</source>
        <translation>Кто начинает</translation>
    </message>
    <message>
        <source>Take turns to mark a free cell. The first with three in a row, a column or a diagonal wins. X moves first. Click a cell, or press its number.</source>
        <translation>По очереди занимайте свободные клетки. Побеждает тот, кто первым соберёт три в ряд по горизонтали, вертикали или диагонали. Начинает X. Щёлкните клетку или нажмите её цифру.</translation>
    </message>
    <message>
        <source>That cell is taken.</source>
        <translation>Эта клетка занята.</translation>
    </message>
    <message>
        <source>The computer takes cell %1.</source>
        <translation>Компьютер занимает клетку %1.</translation>
    </message>
    <message>
        <source>You win.
Another game?</source>
        <translation>Вы победили.
Ещё партию?</translation>
    </message>
    <message>
        <source>The computer wins.
Another game?</source>
        <translation>Победил компьютер.
Ещё партию?</translation>
    </message>
    <message>
        <source>A draw.
Another game?</source>
        <translation>Ничья.
Ещё партию?</translation>
    </message>
    <message>
        <source>The computer&apos;s move.</source>
        <translation>Ход компьютера.</translation>
    </message>
    <message>
        <source>Your move, as X.</source>
        <translation>Ваш ход, вы — X.</translation>
    </message>
    <message>
        <source>Your move, as O.</source>
        <translation>Ваш ход, вы — O.</translation>
    </message>
</context>
<context>
    <name>holecard::Tile</name>
    <message>
        <source>Stars: %1 of %2</source>
        <translation>Звёзды: %1 из %2</translation>
    </message>
</context>
<context>
    <name>holecard::TourScreen</name>
    <message>
        <source>Your opponents</source>
        <translation>Ваши соперники</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>an opponent, and their habit</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Tour</source>
        <translation>Турне</translation>
    </message>
    <message>
        <source>Rounds: %1</source>
        <translation>Раундов: %1</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далее</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>Идёт</translation>
    </message>
    <message>
        <source>Stars: %1 of %2</source>
        <translation>Звёзды: %1 из %2</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Классика</translation>
    </message>
    <message>
        <source>More Games</source>
        <translation>Другие игры</translation>
    </message>
    <message>
        <source>Tournaments with chips of their own. Each has a star for placing, one for winning, and one for making no mistake.</source>
        <translation>Турниры на отдельные фишки. В каждом по звезде за призовое место, за победу и за игру без ошибок.</translation>
    </message>
</context>
<context>
    <name>holecard::TrainFeature</name>
    <message>
        <source>Drills</source>
        <translation>Упражнения</translation>
    </message>
    <message>
        <source>My &amp;Progress</source>
        <translation>Мои &amp;успехи</translation>
    </message>
    <message>
        <source>&amp;Train</source>
        <translation>&amp;Тренировка</translation>
    </message>
</context>
<context>
    <name>holecard::TrainScreen</name>
    <message>
        <source>Hit, stand or double, where no ace counts 11. Start here.</source>
        <translation>Ещё, хватит или дабл без туза за 11. Начните отсюда.</translation>
    </message>
    <message>
        <source>An ace counts 11, so one more card cannot bust you.</source>
        <translation>Туз идёт за 11, и одна карта не даст перебора.</translation>
    </message>
    <message>
        <source>Which pairs to split, and against which cards.</source>
        <translation>Какие пары делить и против каких карт.</translation>
    </message>
    <message>
        <source>Keep the running count through a deck, against the clock.</source>
        <translation>Ведите текущий счёт по всей колоде на время.</translation>
    </message>
    <message>
        <source>Estimate the decks left, and work out the true count.</source>
        <translation>Оцените остаток колод и переведите счёт в истинный.</translation>
    </message>
    <message>
        <source>The hands where the count changes the best play.</source>
        <translation>Руки, где счёт меняет лучший ход.</translation>
    </message>
    <message>
        <source>No set finished yet</source>
        <translation>Серий ещё не было</translation>
    </message>
    <message>
        <source>Last time: %1 of %2, in %3 s.</source>
        <translation>В прошлый раз: %1 из %2 за %3 с.</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Тренировка</translation>
    </message>
</context>
<context>
    <name>holecard::TrainingSheet</name>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Сохранить</translation>
    </message>
</context>
<context>
    <name>holecard::TrayScreen</name>
    <message>
        <source>The discard tray</source>
        <translation>Лоток отбоя</translation>
    </message>
    <message>
        <source>Cards in it: %1</source>
        <translation>Карт в нём: %1</translation>
    </message>
    <message>
        <source>These are the discards. Decks in all: %1. Estimate to the nearest %2.</source>
        <translation>Это отбой. Всего колод: %1. Оценивайте с шагом %2.</translation>
    </message>
    <message>
        <source>How many decks are left to play?</source>
        <translation>Сколько колод осталось в шузе?</translation>
    </message>
    <message>
        <source>Decks left: %1 − %2 = %3.</source>
        <translation>Осталось колод: %1 − %2 = %3.</translation>
    </message>
    <message>
        <source>Right. %1</source>
        <translation>Верно. %1</translation>
    </message>
    <message>
        <source>No. %1</source>
        <translation>Нет. %1</translation>
    </message>
    <message>
        <source>The running count is %1. What is the true count?</source>
        <translation>Текущий счёт равен %1. Каков истинный?</translation>
    </message>
    <message>
        <source>This one will come back.</source>
        <translation>Этот вопрос ещё вернётся.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далее</translation>
    </message>
    <message>
        <source>Cards in the tray: %1. Decks left: %2.</source>
        <translation>Карт в лотке: %1. Осталось колод: %2.</translation>
    </message>
</context>
</TS>
