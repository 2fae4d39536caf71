<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>ActionWords</name>
    <message>
        <source>Hit</source>
        <translation>要牌</translation>
    </message>
    <message>
        <source>Hitting</source>
        <translation>要牌</translation>
    </message>
    <message>
        <source>Stand</source>
        <translation>停牌</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>停牌</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>加倍</translation>
    </message>
    <message>
        <source>Doubling</source>
        <translation>加倍</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>分牌</translation>
    </message>
    <message>
        <source>Splitting</source>
        <translation>分牌</translation>
    </message>
    <message>
        <source>Surrender</source>
        <comment>action</comment>
        <translation>投降</translation>
    </message>
    <message>
        <source>Surrendering</source>
        <translation>投降</translation>
    </message>
    <message>
        <source>Insure</source>
        <translation>买保险</translation>
    </message>
    <message>
        <source>Insuring</source>
        <translation>买保险</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Declining</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Swap</source>
        <comment>action</comment>
        <translation>换牌</translation>
    </message>
    <message>
        <source>Swapping</source>
        <translation>换牌</translation>
    </message>
    <message>
        <source>Keep</source>
        <comment>action: do not swap</comment>
        <translation>不换</translation>
    </message>
    <message>
        <source>Keeping</source>
        <translation>不换牌</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>发牌</translation>
    </message>
    <message>
        <source>Redouble</source>
        <translation>再加倍</translation>
    </message>
    <message>
        <source>Rescue</source>
        <translation>撤回</translation>
    </message>
    <message>
        <source>Free Double</source>
        <translation>免费加倍</translation>
    </message>
    <message>
        <source>Free Split</source>
        <translation>免费分牌</translation>
    </message>
    <message>
        <source>Play On</source>
        <translation>继续</translation>
    </message>
</context>
<context>
    <name>BackupFile</name>
    <message>
        <source>there is no game in it</source>
        <translation>其中没有游戏数据</translation>
    </message>
</context>
<context>
    <name>Badges</name>
    <message>
        <source>First Steps</source>
        <translation>第一步</translation>
    </message>
    <message>
        <source>Finish a lesson.</source>
        <translation>学完一课。</translation>
    </message>
    <message>
        <source>Graduate</source>
        <translation>毕业生</translation>
    </message>
    <message>
        <source>Pass the course&apos;s test.</source>
        <translation>通过课程测验。</translation>
    </message>
    <message>
        <source>Top of the Class</source>
        <translation>全班第一</translation>
    </message>
    <message>
        <source>Play all 30 hands of the test right.</source>
        <translation>测验的 30 手牌全部打对。</translation>
    </message>
    <message>
        <source>Hard Head</source>
        <translation>硬功夫</translation>
    </message>
    <message>
        <source>Make no mistake in a set of Hard Hands.</source>
        <translation>零失误完成一组“硬牌”训练。</translation>
    </message>
    <message>
        <source>Soft Touch</source>
        <translation>以柔克刚</translation>
    </message>
    <message>
        <source>Make no mistake in a set of Soft Hands.</source>
        <translation>零失误完成一组“软牌”训练。</translation>
    </message>
    <message>
        <source>Matchmaker</source>
        <translation>月老</translation>
    </message>
    <message>
        <source>Make no mistake in a set of Pairs.</source>
        <translation>零失误完成一组“对子”训练。</translation>
    </message>
    <message>
        <source>By the Book</source>
        <translation>有板有眼</translation>
    </message>
    <message>
        <source>Make 50 right decisions in a row at the table.</source>
        <translation>在牌桌上连续做出 50 次正确决策。</translation>
    </message>
    <message>
        <source>Quick Count</source>
        <translation>神算手</translation>
    </message>
    <message>
        <source>Count down a deck correctly in under 30 seconds.</source>
        <translation>在 30 秒内正确数完一副牌。</translation>
    </message>
    <message>
        <source>Perfect Day</source>
        <translation>完美一天</translation>
    </message>
    <message>
        <source>Play a Daily Shoe without a mistake.</source>
        <translation>零失误打完一次每日牌靴。</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>冠军</translation>
    </message>
    <message>
        <source>Win a tournament of the Tour.</source>
        <translation>在巡回赛中赢得一站冠军。</translation>
    </message>
    <message>
        <source>Clean Sweep</source>
        <translation>三星全收</translation>
    </message>
    <message>
        <source>Earn all three stars at one stop of the Tour.</source>
        <translation>在巡回赛的一站拿齐三颗星。</translation>
    </message>
    <message>
        <source>Grand Tour</source>
        <translation>大满贯</translation>
    </message>
    <message>
        <source>Natural</source>
        <translation>天生好牌</translation>
    </message>
    <message>
        <source>Be dealt a blackjack.</source>
        <translation>拿到一次黑杰克。</translation>
    </message>
    <message>
        <source>Well Suited</source>
        <translation>清一色</translation>
    </message>
    <message>
        <source>Be dealt a blackjack in one suit.</source>
        <translation>拿到同花色的黑杰克。</translation>
    </message>
    <message>
        <source>The Black Jack</source>
        <translation>正宗黑杰克</translation>
    </message>
    <message>
        <source>Be dealt the ace and the jack of spades.</source>
        <translation>拿到黑桃 A 和黑桃 J。</translation>
    </message>
    <message>
        <source>Encore</source>
        <translation>梅开二度</translation>
    </message>
    <message>
        <source>Be dealt a blackjack in two rounds running.</source>
        <translation>连续两局拿到黑杰克。</translation>
    </message>
    <message>
        <source>Standoff</source>
        <translation>针锋相对</translation>
    </message>
    <message>
        <source>Have a blackjack against the dealer&apos;s.</source>
        <translation>与庄家同时拿到黑杰克。</translation>
    </message>
    <message>
        <source>Three Sevens</source>
        <translation>三个七</translation>
    </message>
    <message>
        <source>Make 21 with three 7s.</source>
        <translation>用三张 7 凑成 21 点。</translation>
    </message>
    <message>
        <source>Staircase</source>
        <translation>步步高</translation>
    </message>
    <message>
        <source>Make 21 with a 6, a 7 and an 8.</source>
        <translation>用 6、7、8 凑成 21 点。</translation>
    </message>
    <message>
        <source>The Long Way</source>
        <translation>积少成多</translation>
    </message>
    <message>
        <source>Make 21 with five cards or more.</source>
        <translation>用五张或更多的牌凑成 21 点。</translation>
    </message>
    <message>
        <source>Handful</source>
        <translation>满手牌</translation>
    </message>
    <message>
        <source>Hold six cards without a bust.</source>
        <translation>拿到六张牌而不爆牌。</translation>
    </message>
    <message>
        <source>Quartet</source>
        <translation>四重奏</translation>
    </message>
    <message>
        <source>Split to four hands.</source>
        <translation>分牌分到四手。</translation>
    </message>
    <message>
        <source>Twins</source>
        <translation>双胞胎</translation>
    </message>
    <message>
        <source>Split aces, and draw a 10 to each.</source>
        <translation>分 A 后，两手都补到 10 点牌。</translation>
    </message>
    <message>
        <source>Slow Collapse</source>
        <translation>慢慢垮台</translation>
    </message>
    <message>
        <source>See the dealer bust with six cards or more.</source>
        <translation>见证庄家拿了六张或更多的牌后爆牌。</translation>
    </message>
    <message>
        <source>Win at ten stops of the Tour.</source>
        <translation>在巡回赛的十站中夺冠。</translation>
    </message>
</context>
<context>
    <name>BettingOptions</name>
    <message>
        <source>Give %1 or %2, but not both.</source>
        <translation>%1 和 %2 只能选一个。</translation>
    </message>
    <message>
        <source>%1 needs %2.</source>
        <translation>%1 需要与 %2 一起使用。</translation>
    </message>
    <message>
        <source>--leave may not be above --enter.</source>
        <translation>--leave 不能高于 --enter。</translation>
    </message>
    <message>
        <source>Bets by count: &quot;5,2:10,4:2x40&quot; bets 5, but 10 from a count of 2, and two hands of 40 from 4. A bet of 0 sits out. The default is a flat 1.</source>
        <translation>按计数下注：&quot;5,2:10,4:2x40&quot; 表示起始下注 5，计数达到 2 时下注 10，达到 4 时下两手、每手 40。注额为 0 表示观望。默认为平注 1。</translation>
    </message>
    <message>
        <source>Have a ramp suggested between two bets, as in 1-12. It suits --bankroll, if that is given.</source>
        <translation>在两个注额之间推荐一套注码阶梯，例如 1-12。若指定了 --bankroll，则按该资金调整。</translation>
    </message>
    <message>
        <source>Suggest a ramp that bets this fraction of the Kelly bet, as in 0.5.</source>
        <translation>推荐一套按凯利注额的这一比例下注的注码阶梯，例如 0.5。</translation>
    </message>
    <message>
        <source>Have the ramp suggested that wins most at this risk of ruin, as in 5%.</source>
        <translation>推荐在这一破产风险下收益最高的注码阶梯，例如 5%。</translation>
    </message>
    <message>
        <source>A suggested ramp plays two hands from this count up.</source>
        <translation>推荐的注码阶梯从这一计数起玩两手。</translation>
    </message>
    <message>
        <source>Only watch until the count is this or more.</source>
        <translation>计数达到此值之前只旁观。</translation>
    </message>
    <message>
        <source>Get up, and watch again, when the count is below this.</source>
        <translation>计数低于此值时离座，继续旁观。</translation>
    </message>
    <message>
        <source>Leave for a fresh shoe when the count is below this.</source>
        <translation>计数低于此值时，换到新牌靴。</translation>
    </message>
    <message>
        <source>The rounds lost by leaving for a fresh shoe. The default is 5.</source>
        <translation>换靴所花的时间，以局数计。默认为 5。</translation>
    </message>
    <message>
        <source>Give the risk of ruin for this bankroll.</source>
        <translation>给出输光这笔资金的风险。</translation>
    </message>
    <message>
        <source>Give the risk of ruin on a trip of this many hours.</source>
        <translation>给出在这么多小时的行程中输光资金的风险。</translation>
    </message>
    <message>
        <source>The money for that trip, if it is not the whole bankroll.</source>
        <translation>该行程所带的钱（若不是全部资金）。</translation>
    </message>
    <message>
        <source>Give the chance of gaining so much on that trip.</source>
        <translation>给出在该行程中赢到这一金额的概率。</translation>
    </message>
    <message>
        <source>Rounds played in an hour. The default is 100.</source>
        <translation>默认为 100。</translation>
    </message>
</context>
<context>
    <name>CardText</name>
    <message>
        <source>%1 is not a card. Give a rank (A, 2 to 9, T or 10, J, Q, K) and, if you like, a suit (s, h, d, c), as in &quot;5 A Td&quot;.</source>
        <translation>%1 不是有效的牌。请给出牌面（A、2 到 9、T 或 10、J、Q、K），也可加上花色（s、h、d、c），例如 &quot;5 A Td&quot;。</translation>
    </message>
    <message>
        <source>%1 could be several cards of one rank, or two cards of which one is a spade. Give each card, as in &quot;8 8&quot; or &quot;2 8s&quot;.</source>
        <translation>%1 可能指同一牌面的几张牌，也可能指两张牌且其中一张是黑桃。请逐张给出，例如 &quot;8 8&quot; 或 &quot;2 8s&quot;。</translation>
    </message>
</context>
<context>
    <name>Celebration</name>
    <message>
        <source>Blackjack!</source>
        <translation>黑杰克！</translation>
    </message>
</context>
<context>
    <name>ChartCommand</name>
    <message>
        <source>Index plays, the most valuable first:</source>
        <translation>偏离打法（按价值从高到低）：</translation>
    </message>
    <message>
        <source>Works out basic strategy for a table.</source>
        <translation>计算牌桌的基本策略。</translation>
    </message>
</context>
<context>
    <name>ChartPainting</name>
    <message>
        <source>S2: stand when the count is 2 or more.</source>
        <translation>S2：计数达到 2 及以上时停牌，低于 2 则不停牌。</translation>
    </message>
    <message>
        <source>Basic strategy: %1</source>
        <translation>基本策略：%1</translation>
    </message>
    <message>
        <source>Of several plays in a cell, take the first that the count and the table allow.</source>
        <translation>一格中有多种打法时，取计数和规则允许的第一种。</translation>
    </message>
</context>
<context>
    <name>ChartRuleWords</name>
    <message>
        <source>%1 or more</source>
        <translation>%1 及以上</translation>
    </message>
    <message>
        <source>%1 or less</source>
        <translation>%1 及以下</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 或 %2</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>soft %1</source>
        <translation>软 %1</translation>
    </message>
    <message>
        <source>a long hand of %1</source>
        <translation>多张 %1</translation>
    </message>
    <message>
        <source>an ace</source>
        <translation>A</translation>
    </message>
    <message>
        <source>any card</source>
        <translation>任意明牌</translation>
    </message>
    <message>
        <source>ace</source>
        <translation>A</translation>
    </message>
    <message>
        <source>the dealer&apos;s soft %1</source>
        <translation>软 %1</translation>
    </message>
    <message>
        <source>the dealer&apos;s %1</source>
        <translation>硬 %1</translation>
    </message>
    <message>
        <source>Redouble %1 against %2</source>
        <translation>%1 对庄家 %2 再加倍</translation>
    </message>
    <message>
        <source>Rescue %1 against %2</source>
        <translation>%1 对庄家 %2 撤回</translation>
    </message>
    <message>
        <source>Play on with %1 against %2</source>
        <translation>%1 对庄家 %2 继续打</translation>
    </message>
    <message>
        <source>Hit %1 against %2</source>
        <translation>%1 对庄家 %2 要牌</translation>
    </message>
    <message>
        <source>Double %1 against %2</source>
        <translation>%1 对庄家 %2 加倍</translation>
    </message>
    <message>
        <source>Split %1 against %2</source>
        <translation>%1 对庄家 %2 分牌</translation>
    </message>
    <message>
        <source>Surrender %1 against %2</source>
        <translation>%1 对庄家 %2 投降</translation>
    </message>
    <message>
        <source>Stand on %1 against %2</source>
        <translation>%1 对庄家 %2 停牌</translation>
    </message>
    <message>
        <source>%1 when you cannot double</source>
        <translation>不能加倍时，%1</translation>
    </message>
    <message>
        <source>%1 when you cannot split</source>
        <translation>不能分牌时，%1</translation>
    </message>
    <message>
        <source>%1 when you cannot surrender</source>
        <translation>不能投降时，%1</translation>
    </message>
    <message>
        <source>%1 when you cannot hit</source>
        <translation>不能要牌时，%1</translation>
    </message>
    <message>
        <source>once in ten times</source>
        <translation>一成</translation>
    </message>
    <message>
        <source>two times in ten</source>
        <translation>两成</translation>
    </message>
    <message>
        <source>three times in ten</source>
        <translation>三成</translation>
    </message>
    <message>
        <source>four times in ten</source>
        <translation>四成</translation>
    </message>
    <message>
        <source>five times in ten</source>
        <translation>五成</translation>
    </message>
    <message>
        <source>six times in ten</source>
        <translation>六成</translation>
    </message>
    <message>
        <source>one time in four</source>
        <translation>四分之一</translation>
    </message>
    <message>
        <source>%1 of the time</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>the dealer already has enough to beat you</source>
        <translation>庄家的点数已经足以赢你</translation>
    </message>
    <message>
        <source>a bust costs a free hand nothing</source>
        <translation>免费手牌爆了也没有损失</translation>
    </message>
    <message>
        <source>a 21 would pay a bonus, which is worth the risk</source>
        <translation>凑成 21 点有奖励，值得冒险</translation>
    </message>
    <message>
        <source>any card that does not bust you wins the hand</source>
        <translation>只要不爆，来什么牌都能赢</translation>
    </message>
    <message>
        <source>no card can bust you</source>
        <translation>来什么牌都不会爆</translation>
    </message>
    <message>
        <source>standing loses even more often</source>
        <translation>停牌输得更多</translation>
    </message>
    <message>
        <source>standing wins only if the dealer busts, which happens about %1</source>
        <translation>停牌只能指望庄家爆牌，而这个概率只有约%1</translation>
    </message>
    <message>
        <source>another card busts you only about %1</source>
        <translation>再拿一张，爆牌的概率只有约%1</translation>
    </message>
    <message>
        <source>there is no other choice</source>
        <translation>别无选择</translation>
    </message>
    <message>
        <source>you have already beaten the dealer</source>
        <translation>你已经胜过庄家了</translation>
    </message>
    <message>
        <source>the dealer busts about %1</source>
        <translation>庄家爆牌的概率约有%1</translation>
    </message>
    <message>
        <source>this hand is worth more than the two that a split would make</source>
        <translation>这手牌比分成两手更有价值</translation>
    </message>
    <message>
        <source>most cards would bust you</source>
        <translation>大多数牌都会让你爆牌</translation>
    </message>
    <message>
        <source>another card is more likely to hurt than to help</source>
        <translation>再拿一张多半弊大于利</translation>
    </message>
    <message>
        <source>the house pays for it, so you can win more at no extra risk</source>
        <translation>注由赌场出，只会多赢，不会多输</translation>
    </message>
    <message>
        <source>playing on loses less than half the bet on average</source>
        <translation>打完这手牌，平均损失不到注额的一半</translation>
    </message>
    <message>
        <source>you cannot bust, and the dealer busts about %1</source>
        <translation>你不会爆，而庄家爆牌的概率约有%1</translation>
    </message>
    <message>
        <source>with one more card you win more often than you lose</source>
        <translation>再拿一张，赢的时候比输的时候多</translation>
    </message>
    <message>
        <source>two new hands gain more than one hand of %1</source>
        <translation>两手新牌比一手 %1 点赢得多</translation>
    </message>
    <message>
        <source>two new hands lose less than one hand of %1</source>
        <translation>两手新牌比一手 %1 点输得少</translation>
    </message>
    <message>
        <source>playing on loses more than half the bet on average</source>
        <translation>打下去平均会输掉一半以上的注额</translation>
    </message>
    <message>
        <source>doubling for just one card does worse here</source>
        <translation>在这里加倍下注却只拿一张牌更不利</translation>
    </message>
    <message>
        <source>two hands would do worse than this one</source>
        <translation>分成两手牌不如这一手</translation>
    </message>
    <message>
        <source>Swap: the two hands are worth more together that way.</source>
        <translation>换牌：换了以后两手牌的总价值更高。</translation>
    </message>
    <message>
        <source>Keep: a swap would not make the two hands worth more.</source>
        <translation>不换：换牌不会提高两手牌的总价值。</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <comment>a rule, and its reason</comment>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>Decline even money: to break even it needs a dealer blackjack one time in three, and the chance is %1.</source>
        <translation>拒绝等额赔付：庄家三次里有一次是黑杰克才划算，而实际概率是 %1。</translation>
    </message>
    <message>
        <source>Decline insurance: to break even it needs a dealer blackjack one time in three, and the chance is %1.</source>
        <translation>拒绝保险：庄家三次里有一次是黑杰克才划算，而实际概率是 %1。</translation>
    </message>
</context>
<context>
    <name>ChartWords</name>
    <message>
        <source>Hard</source>
        <translation>硬牌</translation>
    </message>
    <message>
        <source>Soft</source>
        <translation>软牌</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>对子</translation>
    </message>
    <message>
        <source>Long</source>
        <translation>多张</translation>
    </message>
    <message>
        <source>Hard %1 against %2</source>
        <translation>硬 %1 对庄家 %2</translation>
    </message>
    <message>
        <source>Soft %1 against %2</source>
        <translation>软 %1 对庄家 %2</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <comment>a pair, and the up card</comment>
        <translation>%1 对庄家 %2</translation>
    </message>
    <message>
        <source>Long hand against %1</source>
        <translation>多张牌对庄家 %1</translation>
    </message>
    <message>
        <source>Long %1 against %2</source>
        <translation>多张 %1 对庄家 %2</translation>
    </message>
    <message>
        <source>A long hand has %1 cards. Look it up with each ace as 1.</source>
        <translation>“多张”指手牌有 %1 张。查表时 A 一律算 1 点。</translation>
    </message>
    <message>
        <source>%1, or else %2</source>
        <translation>%1，不允许则%2</translation>
    </message>
    <message>
        <source>House edge %1</source>
        <translation>庄家优势 %1</translation>
    </message>
    <message>
        <source>Player&apos;s edge %1</source>
        <translation>玩家优势 %1</translation>
    </message>
    <message>
        <source>Plays</source>
        <translation>打法</translation>
    </message>
    <message>
        <source>Swapping</source>
        <translation>换牌</translation>
    </message>
    <message>
        <source>Bonus hands</source>
        <translation>奖励牌型</translation>
    </message>
    <message>
        <source>Doubled hands</source>
        <translation>加倍后</translation>
    </message>
    <message>
        <source>Free hands</source>
        <translation>免费手牌</translation>
    </message>
    <message>
        <source>Longer hands</source>
        <translation>多张手牌</translation>
    </message>
    <message>
        <source>soft %1</source>
        <translation>软 %1</translation>
    </message>
    <message>
        <source>hard %1</source>
        <translation>硬 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n cards</source>
        <translation>
            <numerusform>%n 张</numerusform>
        </translation>
    </message>
    <message>
        <source>6+ cards</source>
        <translation>6+ 张</translation>
    </message>
    <message>
        <source>Mixed</source>
        <comment>suits</comment>
        <translation>杂花</translation>
    </message>
    <message>
        <source>One suit</source>
        <translation>同花</translation>
    </message>
    <message>
        <source>Spades</source>
        <translation>黑桃</translation>
    </message>
    <message>
        <source>Free</source>
        <comment>a hand that the house stakes</comment>
        <translation>免费</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <comment>a part of the chart, and the dealer&apos;s totals</comment>
        <translation>%1对庄家 %2</translation>
    </message>
    <message>
        <source>The dealer&apos;s card</source>
        <translation>庄家明牌</translation>
    </message>
    <message>
        <source>The dealer&apos;s soft total</source>
        <translation>庄家软牌点数</translation>
    </message>
    <message>
        <source>The dealer&apos;s hard total</source>
        <translation>庄家硬牌点数</translation>
    </message>
    <message>
        <source>Your hand is down the side, and the dealer&apos;s total along the top.</source>
        <translation>左列是你的手牌，顶行是庄家的点数。</translation>
    </message>
    <message>
        <source>Your hand is down the side, and the dealer&apos;s up card along the top.</source>
        <translation>左列是你的手牌，顶行是庄家的明牌。</translation>
    </message>
    <message>
        <source>Add both hands&apos; values, swapped and not. Take the higher sum.</source>
        <translation>分别算出换与不换时两手的分值之和，取较高者。</translation>
    </message>
    <message>
        <source>Other doubled hands stand.</source>
        <translation>其他已加倍的手牌一律停牌。</translation>
    </message>
    <message>
        <source>Other hands are played as usual.</source>
        <translation>其他手牌照常打。</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n cards)</source>
        <translation>
            <numerusform>%1（%n 张）</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (6 cards or more)</source>
        <translation>%1（6 张及以上）</translation>
    </message>
    <message>
        <source>%1 (mixed suits)</source>
        <translation>%1（杂花）</translation>
    </message>
    <message>
        <source>%1 (one suit)</source>
        <translation>%1（同花）</translation>
    </message>
    <message>
        <source>%1 (spades)</source>
        <translation>%1（黑桃）</translation>
    </message>
    <message>
        <source>%1 (a free hand)</source>
        <translation>%1（免费手牌）</translation>
    </message>
    <message>
        <source>%1 (doubled)</source>
        <translation>%1（已加倍）</translation>
    </message>
    <message>
        <source>%1 (redoubled)</source>
        <translation>%1（已再加倍）</translation>
    </message>
    <message>
        <source>%1 (redoubled twice)</source>
        <translation>%1（已再加倍两次）</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>黑杰克</translation>
    </message>
    <message>
        <source>Two hands against %1</source>
        <translation>两手牌对庄家 %1</translation>
    </message>
    <message>
        <source>Free doubles</source>
        <translation>免费加倍</translation>
    </message>
    <message>
        <source>Half free</source>
        <comment>a doubled stake</comment>
        <translation>一半免费</translation>
    </message>
    <message>
        <source>All free</source>
        <comment>a doubled stake</comment>
        <translation>全部免费</translation>
    </message>
    <message>
        <source>%1 (doubled, half free)</source>
        <translation>%1（已加倍，一半免费）</translation>
    </message>
    <message>
        <source>%1 (doubled, all free)</source>
        <translation>%1（已加倍，全部免费）</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a choice, and its sum</comment>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>ChoiceWords</name>
    <message>
        <source>%1 or %2?</source>
        <comment>all the choices but one, and the last</comment>
        <translation>%1还是%2？</translation>
    </message>
    <message>
        <source>Play a round for the bets that are down.</source>
        <translation>按已下的注开始一局。</translation>
    </message>
    <message>
        <source>Play a round.</source>
        <translation>开始一局。</translation>
    </message>
    <message>
        <source>Take another card. Over 21 loses.</source>
        <translation>再要一张牌。超过 21 点就输。</translation>
    </message>
    <message>
        <source>Keep this hand, and take no more cards.</source>
        <translation>保留这手牌，不再要牌。</translation>
    </message>
    <message>
        <source>Double the bet, and take exactly one more card.</source>
        <translation>注额翻倍，只再拿一张牌。</translation>
    </message>
    <message>
        <source>Take exactly one more card.</source>
        <translation>只再拿一张牌。</translation>
    </message>
    <message>
        <source>Play a pair as two hands, with a second bet.</source>
        <translation>再下一注，把对子分成两手来打。</translation>
    </message>
    <message>
        <source>Play a pair as two hands.</source>
        <translation>把对子分成两手来打。</translation>
    </message>
    <message>
        <source>Give up this hand, and get half the bet back.</source>
        <translation>放弃这手牌，拿回一半注额。</translation>
    </message>
    <message>
        <source>Give up this hand.</source>
        <translation>放弃这手牌。</translation>
    </message>
    <message>
        <source>Win as much as the bet now, whatever the dealer has.</source>
        <translation>不论庄家是什么牌，立即赢得与注额相等的筹码。</translation>
    </message>
    <message>
        <source>A side bet that pays 2 to 1 if the dealer has blackjack.</source>
        <translation>一种边注，庄家是黑杰克时按 2:1 赔付。</translation>
    </message>
    <message>
        <source>Keep the full payout, but only push if the dealer has blackjack.</source>
        <translation>争取全额赔付，但庄家若也是黑杰克就拿不到。</translation>
    </message>
    <message>
        <source>Play on without the side bet.</source>
        <translation>不下边注，继续游戏。</translation>
    </message>
    <message>
        <source>Double the whole stake again, for one more card.</source>
        <translation>把全部注额再翻一倍，再拿一张牌。</translation>
    </message>
    <message>
        <source>Give up this doubled hand, and get half its chips back.</source>
        <translation>放弃这手已加倍的牌，收回一半筹码。</translation>
    </message>
    <message>
        <source>The house puts up the extra bet. It wins as chips do, and costs nothing if it loses.</source>
        <translation>追加的注由赌场出。赢了照常赔付，输了不花你的筹码。</translation>
    </message>
    <message>
        <source>Keep this hand. You cannot surrender it later.</source>
        <translation>保留这手牌，之后不能再投降。</translation>
    </message>
    <message>
        <source>Exchange the second cards. A 21 made this way is not a blackjack.</source>
        <translation>互换第二张牌。这样凑成的 21 点不算黑杰克。</translation>
    </message>
    <message>
        <source>Play both hands as they were dealt.</source>
        <translation>两手牌都按发到的原样打。</translation>
    </message>
    <message>
        <source>Swap the second cards?</source>
        <translation>交换第二张牌吗？</translation>
    </message>
    <message>
        <source>Surrender before the peek?</source>
        <translation>在庄家看牌前投降吗？</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>Play at a table, or let a script play with --json.</source>
        <translation>上桌玩牌，或用 --json 交给脚本来玩。</translation>
    </message>
    <message>
        <source>Show a table&apos;s rules, or write a rule file with --json.</source>
        <translation>显示牌桌规则，或用 --json 输出规则文件。</translation>
    </message>
    <message>
        <source>List the rounds of a saved game, also as JSON or CSV.</source>
        <translation>列出存档中的各局，也可输出为 JSON 或 CSV。</translation>
    </message>
    <message>
        <source>Show what each action is worth, for a hand and the cards left.</source>
        <translation>根据手牌和剩余的牌，显示各操作的期望收益。</translation>
    </message>
    <message>
        <source>Show a table&apos;s house edge.</source>
        <translation>显示牌桌的庄家优势。</translation>
    </message>
    <message>
        <source>Show basic strategy for a table.</source>
        <translation>显示牌桌的基本策略。</translation>
    </message>
    <message>
        <source>Play millions of rounds, with flat bets or by a count.</source>
        <translation>模拟数百万局，可平注，也可按计数下注。</translation>
    </message>
    <message>
        <source>Blackjack at the terminal. &quot;holecard-cli COMMAND --help&quot; lists a command&apos;s options.

Commands:</source>
        <translation>在终端里玩 21 点。&quot;holecard-cli COMMAND --help&quot; 可列出某个命令的选项。

命令：</translation>
    </message>
    <message>
        <source>A command is needed.</source>
        <translation>缺少命令。</translation>
    </message>
    <message>
        <source>A command must come first, and %1 is not one.</source>
        <translation>第一个参数必须是命令，而 %1 不是命令。</translation>
    </message>
    <message>
        <source>%1 The commands are %2; --help explains them.</source>
        <translation>%1可用命令有 %2；说明见 --help。</translation>
    </message>
    <message>
        <source>Show how good a counting system is.</source>
        <translation>显示算牌系统的效果。</translation>
    </message>
    <message>
        <source>List the reports on a counter&apos;s practices.</source>
        <translation>列出算牌练习的报告。</translation>
    </message>
</context>
<context>
    <name>CoachWords</name>
    <message>
        <source>Taking even money</source>
        <translation>接受等额赔付</translation>
    </message>
    <message>
        <source>less than %1</source>
        <translation>%1 以下</translation>
    </message>
    <message>
        <source>%1 of a win</source>
        <translation>%1（赢一局计为 1）</translation>
    </message>
    <message>
        <source>%1 on a bet of %2</source>
        <translation>%1（注额 %2）</translation>
    </message>
    <message>
        <source>%1 of your %2</source>
        <translation>%1（注额 %2）</translation>
    </message>
    <message>
        <source>Your play at a count of %1 is %2: the index is “%3”.</source>
        <translation>计数为 %1 时，按你的偏离打法应当%2：“%3”。</translation>
    </message>
    <message>
        <source>%1 With the cards left, %2 was no worse.</source>
        <translation>%1不过按剩余的牌，%2也不吃亏。</translation>
    </message>
    <message>
        <source>Basic strategy says %1, though with the cards left it makes no difference.</source>
        <translation>基本策略建议%1，不过按剩余的牌，两者没有差别。</translation>
    </message>
    <message>
        <source>Your last play (%1): %2</source>
        <translation>你的上一步（%1）：%2</translation>
    </message>
    <message>
        <source>Even money</source>
        <translation>等额赔付</translation>
    </message>
    <message>
        <source>Insurance</source>
        <translation>保险</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>接受</translation>
    </message>
    <message>
        <source>No</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Basic strategy</source>
        <translation>基本策略</translation>
    </message>
    <message>
        <source>Perfect play</source>
        <translation>最优打法</translation>
    </message>
    <message>
        <source>My index plays</source>
        <translation>我的偏离打法</translation>
    </message>
    <message>
        <source>Right. %1</source>
        <translation>正确。%1</translation>
    </message>
    <message>
        <source>Choose %1 again to go ahead.</source>
        <translation>仍要%1，请再选一次。</translation>
    </message>
    <message>
        <source>On average: %1 %2, %3 %4.</source>
        <translation>平均收益：%1 %2，%3 %4。</translation>
    </message>
    <message>
        <source>With the cards left, %1 is best. Basic strategy says %2, which costs %3 on average.</source>
        <translation>按剩余的牌，最好%1。基本策略是%2，平均代价为 %3。</translation>
    </message>
    <message>
        <source>Basic strategy says: %1. With the cards left, %2 is better by %3 on average.</source>
        <translation>基本策略是：%1。按剩余的牌，%2更好，平均多得 %3。</translation>
    </message>
    <message>
        <source>%1 costs %2 on average.</source>
        <translation>%1的平均代价为 %2。</translation>
    </message>
    <message>
        <source>Basic strategy says %1, but with the cards left your %2 was better by %3 on average.</source>
        <translation>基本策略是%1，但按剩余的牌，你选的%2更好，平均多得 %3。</translation>
    </message>
    <message>
        <source>%1&apos;s last play (%2): %3</source>
        <translation>%1 的上一步（%2）：%3</translation>
    </message>
    <message>
        <source>%1, and you chose %2.</source>
        <translation>%1，你选择了%2。</translation>
    </message>
</context>
<context>
    <name>ComputerSeats</name>
    <message>
        <source>Lulu</source>
        <translation>露露</translation>
    </message>
    <message>
        <source>Otis</source>
        <translation>奥蒂斯</translation>
    </message>
    <message>
        <source>Coco</source>
        <translation>可可</translation>
    </message>
    <message>
        <source>Monty</source>
        <translation>蒙蒂</translation>
    </message>
    <message>
        <source>Mabel</source>
        <translation>梅布尔</translation>
    </message>
    <message>
        <source>Sandeep</source>
        <translation>桑迪普</translation>
    </message>
    <message>
        <source>Dolly</source>
        <translation>多莉</translation>
    </message>
</context>
<context>
    <name>ContestScores</name>
    <message>
        <source>You made no mistakes. Winning or losing was down to luck.</source>
        <translation>一次失误也没有。筹码的输赢全看牌运。</translation>
    </message>
    <message>
        <source>Only your decisions score. Winning or losing was mostly luck.</source>
        <translation>只有决策计分。筹码的输赢主要看牌运。</translation>
    </message>
    <message>
        <source>Your first try is the one that counts.</source>
        <translation>成绩以第一次为准。</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>rounds without a mistake</source>
        <translation>无失误的局数</translation>
    </message>
    <message>
        <source>Your chips</source>
        <translation>你的筹码</translation>
    </message>
    <message>
        <source>as you played</source>
        <translation>按你的打法</translation>
    </message>
    <message>
        <source>The coach&apos;s chips</source>
        <translation>教练的筹码</translation>
    </message>
    <message>
        <source>from the same cards</source>
        <translation>用同样的牌</translation>
    </message>
    <message>
        <source>You Won</source>
        <translation>你夺冠了</translation>
    </message>
    <message>
        <source>Place %1 of %2</source>
        <translation>第 %1 名，共 %2 人</translation>
    </message>
    <message>
        <source>Your chips at the end: %1.</source>
        <translation>你的最终筹码：%1。</translation>
    </message>
    <message>
        <source>You ran out of chips before the last round.</source>
        <translation>还没到最后一局，你的筹码就输光了。</translation>
    </message>
    <message>
        <source>Placing</source>
        <translation>上榜</translation>
    </message>
    <message>
        <source>among the first %1</source>
        <translation>进入前 %1 名</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>夺冠</translation>
    </message>
    <message>
        <source>the most chips</source>
        <translation>筹码最多</translation>
    </message>
    <message>
        <source>No mistake</source>
        <translation>零失误</translation>
    </message>
    <message>
        <source>not counting the last round</source>
        <translation>最后一局不计</translation>
    </message>
    <message>
        <source>%1 wins the tournament</source>
        <translation>%1 赢得锦标赛</translation>
    </message>
    <message>
        <source>The tournament is tied</source>
        <translation>锦标赛并列第一</translation>
    </message>
    <message>
        <source>The player with the most chips wins.</source>
        <translation>筹码最多者获胜。</translation>
    </message>
    <message>
        <source>%1: earned, %2</source>
        <translation>%1：已获得，%2</translation>
    </message>
    <message>
        <source>%1: not earned, %2</source>
        <translation>%1：未获得，%2</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>星星</translation>
    </message>
    <message>
        <source>You Share First Place</source>
        <translation>并列第一</translation>
    </message>
</context>
<context>
    <name>ContestWords</name>
    <message>
        <source>Copies the dealer</source>
        <translation>模仿庄家</translation>
    </message>
    <message>
        <source>Chases losses</source>
        <translation>越输越追</translation>
    </message>
    <message>
        <source>Takes no risk</source>
        <translation>从不冒险</translation>
    </message>
    <message>
        <source>Bets by the standings</source>
        <translation>看排名下注</translation>
    </message>
    <message>
        <source>Bets as the leader does</source>
        <translation>跟着领先者下注</translation>
    </message>
    <message>
        <source>Plays by the book</source>
        <translation>照章出牌</translation>
    </message>
    <message>
        <source>You may double and split, and a blackjack pays 3 to 2.</source>
        <translation>可以加倍和分牌，黑杰克赔率 3:2。</translation>
    </message>
    <message>
        <source>The dealer hits a soft 17, so double 11 against an ace.</source>
        <translation>庄家软 17 要牌，所以 11 对 A 要加倍。</translation>
    </message>
    <message>
        <source>You may surrender, and lose only half the bet.</source>
        <translation>可以投降，只输一半注额。</translation>
    </message>
    <message>
        <source>With two decks, double 9 against a 2 as well.</source>
        <translation>两副牌时，9 对 2 也要加倍。</translation>
    </message>
    <message>
        <source>No hole card: never double against 10 or ace.</source>
        <translation>没有暗牌：对 10 或 A 绝不加倍。</translation>
    </message>
    <message>
        <source>A blackjack pays 6 to 5, and no double follows a split.</source>
        <translation>黑杰克赔率 6:5，分牌后不能加倍。</translation>
    </message>
    <message>
        <source>An ace counts only 1, and you win the ties.</source>
        <translation>A 只算 1 点，同点算你赢。</translation>
    </message>
    <message>
        <source>Five cards that do not bust win at once.</source>
        <translation>五张牌不爆，立即获胜。</translation>
    </message>
    <message>
        <source>There is no largest bet, so no lead is safe.</source>
        <translation>注额不设上限，领先再多也不保险。</translation>
    </message>
    <message>
        <source>Only hit or stand. Whoever has the white button bets first.</source>
        <translation>只有要牌和停牌。从持先手标记者起轮流下注。</translation>
    </message>
    <message>
        <source>Round %1: %2</source>
        <translation>第 %1 局：%2</translation>
    </message>
    <message>
        <source>Daily Shoe, %1</source>
        <translation>每日牌靴 %1</translation>
    </message>
    <message>
        <source>Rounds without a mistake: %1 of %2</source>
        <translation>无失误的局数：%1 / %2</translation>
    </message>
    <message>
        <source>Bets big</source>
        <translation>下大注</translation>
    </message>
    <message>
        <source>There are no tens, but your 21 always wins.</source>
        <translation>没有 10，但你的 21 点必胜。</translation>
    </message>
    <message>
        <source>Take every free double. A dealer&apos;s 22 pushes.</source>
        <translation>免费加倍别错过。庄家 22 点算和局。</translation>
    </message>
    <message>
        <source>You play two hands, and may swap their second cards.</source>
        <translation>你打两手牌，可以互换第二张。</translation>
    </message>
    <message>
        <source>You see both the dealer&apos;s cards, but lose the ties.</source>
        <translation>庄家两张牌都看得见，但同点算你输。</translation>
    </message>
    <message>
        <source>No hole card: a dealer blackjack takes doubles too.</source>
        <translation>无暗牌：庄家补成黑杰克，加倍的注也会输掉。</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>the pattern of a date, as Qt reads it</comment>
        <translation>yyyy年M月d日</translation>
    </message>
</context>
<context>
    <name>CountBars</name>
    <message>
        <source>%1: its share of the rounds, in percent</source>
        <translation>%1：各值的局数占比（%）</translation>
    </message>
    <message>
        <source>The player&apos;s edge at each, in percent</source>
        <translation>各值下的玩家优势（%）</translation>
    </message>
</context>
<context>
    <name>CountingOptions</name>
    <message>
        <source>--%1 takes one of %2, and not %3.</source>
        <translation>--%1 的值应为 %2 之一，不能是 %3。</translation>
    </message>
    <message>
        <source>How finely the decks left are estimated: exact (the default), whole, half or quarter.</source>
        <translation>剩余副数的估算精度：exact（默认）、whole、half 或 quarter。</translation>
    </message>
    <message>
        <source>How the true count is rounded: floor (the default), truncate or round.</source>
        <translation>floor（默认）、truncate 或 round。</translation>
    </message>
    <message>
        <source>Add so many of the most valuable index plays, or all.</source>
        <translation>加入价值最高的若干条偏离打法；all 表示全部。</translation>
    </message>
    <message>
        <source>Infinite decks cannot be counted: no card is ever used up.</source>
        <translation>无限副牌无法算牌：任何牌都发不完。</translation>
    </message>
    <message>
        <source>hi-lo (the default), ko, hi-opt-1, hi-opt-2, omega-2, zen, halves or red-7; ten tags, for A, 2 to 9 and T; or tags with their ranks, as in &quot;2-6:+1 T,A:-1&quot;.</source>
        <translation>hi-lo（默认）、ko、hi-opt-1、hi-opt-2、omega-2、zen、halves 或 red-7；也可给出十个权值，依次对应 A、2 到 9 和 T；或写明牌面及其权值，例如 &quot;2-6:+1 T,A:-1&quot;。</translation>
    </message>
    <message>
        <source>The running count after a shuffle, in place of the system&apos;s own.</source>
        <translation>洗牌后的流水数，用来代替系统自带的起始值。</translation>
    </message>
    <message>
        <source>Go by a true count even if the system is unbalanced.</source>
        <translation>即使系统不平衡，也以真数为准。</translation>
    </message>
    <message>
        <source>Keep a side count of aces, and bet as if they had the tag of a ten.</source>
        <translation>对 A 另行计数，下注时按 10 点牌的权值计算。</translation>
    </message>
</context>
<context>
    <name>CountingWords</name>
    <message>
        <source>Own tags</source>
        <translation>自定义权值</translation>
    </message>
    <message>
        <source>True count</source>
        <translation>真数</translation>
    </message>
    <message>
        <source>Running count</source>
        <translation>流水数</translation>
    </message>
    <message>
        <source>%1 ÷ %2 decks is %3, so the true count is %4.</source>
        <translation>%1 ÷ %2 副 = %3，所以真数是 %4。</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <comment>a tag, and its cards</comment>
        <translation>%2 记 %1</translation>
    </message>
    <message>
        <source>Against an ace</source>
        <translation>对庄家 A</translation>
    </message>
    <message>
        <source>%1 from %2 up</source>
        <translation>%2 及以上时%1</translation>
    </message>
    <message>
        <source>%1 below %2</source>
        <translation>低于 %2 时%1</translation>
    </message>
    <message>
        <source>sit out</source>
        <translation>观望</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a hand, and what to do</comment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <comment>a bet, and a count</comment>
        <translation>%2 起为 %1</translation>
    </message>
    <message>
        <source>%1, flat</source>
        <translation>平注 %1</translation>
    </message>
    <message>
        <source>%1, then %2</source>
        <translation>起始 %1，%2</translation>
    </message>
    <message>
        <source>%1, if you may not split</source>
        <translation>%1（不能分牌时）</translation>
    </message>
    <message>
        <source>%1, if you may not surrender</source>
        <translation>%1（不能投降时）</translation>
    </message>
    <message>
        <source>%1 ÷ %2 decks is %3, and with %4 for the imbalance the true count is %5.</source>
        <translation>%1 ÷ %2 副 = %3，加上不平衡修正 %4，真数是 %5。</translation>
    </message>
    <message>
        <source>red 7</source>
        <translation>红 7</translation>
    </message>
    <message>
        <source>Start from %1.</source>
        <translation>从 %1 开始计。</translation>
    </message>
    <message>
        <source>Bets and plays go by the running count as it is.</source>
        <translation>下注和打法直接以流水数为准。</translation>
    </message>
    <message>
        <source>Divide by the decks left for the true count.</source>
        <translation>除以剩余副数即为真数。</translation>
    </message>
    <message>
        <source>For bets, first add %1 for each ace left beyond the usual four per deck.</source>
        <translation>下注时，剩余的 A 比通常的每副四张每多一张，就先加 %1。</translation>
    </message>
    <message>
        <source>These tags count an ace as a ten, so a side count changes no bet.</source>
        <translation>这套权值中 A 与 10 点牌相同，因此另计 A 不会改变注额。</translation>
    </message>
    <message>
        <source>%1 running %2</source>
        <translation>%1 流水数 %2</translation>
    </message>
    <message>
        <source>Decks left %1</source>
        <translation>剩余 %1 副</translation>
    </message>
    <message>
        <source>True count %1</source>
        <translation>真数 %1</translation>
    </message>
    <message>
        <source>Aces seen %1</source>
        <translation>已出 A %1 张</translation>
    </message>
    <message>
        <source>For bets %1</source>
        <translation>下注计数 %1</translation>
    </message>
    <message>
        <source>The true count is %1 ÷ decks left%2.</source>
        <comment>%2 is such as &quot; + 4&quot;, or nothing</comment>
        <translation>真数 = %1 ÷ 剩余副数%2。</translation>
    </message>
    <message>
        <source>running count</source>
        <translation>流水数</translation>
    </message>
    <message>
        <source>At a count of %1 your ramp sits out, and you bet %2.</source>
        <translation>计数为 %1 时，按你的注码阶梯应观望，而你下了 %2。</translation>
    </message>
    <message>
        <source>At a count of %1 your ramp bets %2, and you bet %3.</source>
        <translation>计数为 %1 时，按你的注码阶梯应下注 %2，而你下了 %3。</translation>
    </message>
    <message>
        <source>Your ramp: %1</source>
        <translation>阶梯注额：%1</translation>
    </message>
</context>
<context>
    <name>Course</name>
    <message>
        <source>Choosing a Table</source>
        <translation>挑选牌桌</translation>
    </message>
    <message>
        <source>And what an evening costs</source>
        <translation>以及玩一晚要花多少</translation>
    </message>
    <message>
        <source>Before you sit down, read the sign with the smallest and largest bet. Choose a table whose smallest you can easily afford.</source>
        <translation>入座前先看桌牌。上面写着最低和最高注额，最低注额对你来说应当只是小钱。</translation>
    </message>
    <message>
        <source>Then read the felt. Look for a blackjack that pays 3 to 2, and a dealer who stands on all 17s.</source>
        <translation>再看桌布上的字。要找黑杰克赔率 3:2、庄家 17 点一律停牌的牌桌。</translation>
    </message>
    <message>
        <source>With basic strategy, this table keeps about 0.4% of all that you bet. Finish the hand.</source>
        <translation>按基本策略打，这张牌桌会赚走你总注额的约 0.4%。请打完这手牌。</translation>
    </message>
    <message>
        <source>This one</source>
        <translation>这一张</translation>
    </message>
    <message>
        <source>The last one</source>
        <translation>上一张</translation>
    </message>
    <message>
        <source>A blackjack pays only 6 to 5 here, which costs you far more than one deck saves.</source>
        <translation>这里黑杰克赔率只有 6:5，吃的亏远大于单副牌带来的好处。</translation>
    </message>
    <message>
        <source>Right: this table keeps about 1.5%, which is four times as much. Finish the hand.</source>
        <translation>正确：这张牌桌赚走约 1.5%，是上一张的四倍。请打完这手牌。</translation>
    </message>
    <message>
        <source>In an evening you bet 10 on each of 200 hands, at the table that keeps 0.4%. What does that cost on average?</source>
        <translation>在赚走 0.4% 的牌桌上，你一晚玩 200 手，每手下注 10。平均要花掉多少？</translation>
    </message>
    <message>
        <source>You bet 2,000 in all, and 1% of that is 20.</source>
        <translation>你一共下注 2,000，它的 1% 是 20。</translation>
    </message>
    <message>
        <source>Right, but luck moves far more chips than that. One evening in three ends more than 160 up or down.</source>
        <translation>正确，但运气的影响比这大得多。每三晚就有一晚，输赢会超过 160。</translation>
    </message>
    <message>
        <source>At a Real Table</source>
        <translation>在真实牌桌上</translation>
    </message>
    <message>
        <source>Buying in, and hand signals</source>
        <translation>买筹码与手势</translation>
    </message>
    <message>
        <source>To buy chips, wait for the round to end and lay your money on the felt, outside the circle. The dealer is not allowed to take it from your hand.</source>
        <translation>要买筹码，先等这一局结束，再把钱放在下注圈外的桌布上。庄家不能从你手里接钱。</translation>
    </message>
    <message>
        <source>Once the first card is out, leave your bet alone. Never touch cards that are dealt face up.</source>
        <translation>第一张牌发出后，就别再动下注的筹码。正面朝上发的牌绝不要碰。</translation>
    </message>
    <message>
        <source>The cameras cannot hear you, so each play has a signal. To hit, tap the felt behind your cards.</source>
        <translation>摄像头听不见你说话，所以每种操作都有手势。要牌时，轻敲手牌后方的桌布。</translation>
    </message>
    <message>
        <source>To stand, wave a flat hand over your cards.</source>
        <translation>停牌时，手掌放平，在牌的上方摆一摆。</translation>
    </message>
    <message>
        <source>To double, put a second bet beside the first, never on top of it, and hold out one finger.</source>
        <translation>加倍时，把第二注放在第一注旁边，切勿叠在上面，再伸出一根手指。</translation>
    </message>
    <message>
        <source>To split, put down a second bet in the same way, and spread two fingers.</source>
        <translation>分牌时，同样放下第二注，再张开两根手指。</translation>
    </message>
    <message>
        <source>To surrender, say so, and draw a line on the felt behind your bet.</source>
        <translation>投降时，要说出来，并用手指在筹码后方的桌布上划一条线。</translation>
    </message>
    <message>
        <source>Which play is this?</source>
        <translation>这是哪种操作？</translation>
    </message>
    <message>
        <source>There is a second bet, and one finger.</source>
        <translation>多放了一注，伸的是一根手指。</translation>
    </message>
    <message>
        <source>Most casinos let you bring a strategy card. How others play does not change your odds, so leave them to it.</source>
        <translation>多数赌场允许带策略卡。别人怎么打不会改变你的胜算，随他们去就好。</translation>
    </message>
    <message>
        <source>Why Count?</source>
        <translation>为什么算牌？</translation>
    </message>
    <message>
        <source>High cards and low cards</source>
        <translation>大牌与小牌</translation>
    </message>
    <message>
        <source>Cards that are dealt do not come back until the shuffle. When many 10s and aces are left in the shoe, the odds tip towards you.</source>
        <translation>发出的牌在洗牌前不会再回来。牌靴里剩下的 10 和 A 越多，形势就越偏向你。</translation>
    </message>
    <message>
        <source>The Hi-Lo count keeps track of that. Count +1 for each 2 to 6 that you see, 0 for 7 to 9, and −1 for each 10 or ace.</source>
        <translation>Hi-Lo 算牌法就是用来追踪这一点的。每看到一张牌，2 至 6 记 +1，7 至 9 记 0，10 或 A 记 −1。</translation>
    </message>
    <message>
        <source>What do the face-up cards count?</source>
        <translation>亮出的这些牌，计数是多少？</translation>
    </message>
    <message>
        <source>Each card from 2 to 6 counts +1.</source>
        <translation>2 至 6 每张记 +1。</translation>
    </message>
    <message>
        <source>A king and a queen count −1 each, and a 9 counts 0.</source>
        <translation>K 和 Q 各记 −1，9 记 0。</translation>
    </message>
    <message>
        <source>The 6 and the jack cancel out, and an 8 counts 0.</source>
        <translation>6 和 J 互相抵消，8 记 0。</translation>
    </message>
    <message>
        <source>Right. A high card and a low card cancel out, so counters read cards in pairs.</source>
        <translation>正确。一大一小互相抵消，所以算牌的人会两张两张地看。</translation>
    </message>
    <message>
        <source>The Running Count</source>
        <translation>流水数</translation>
    </message>
    <message>
        <source>One number, from the shuffle on</source>
        <translation>从洗牌起，只记一个数</translation>
    </message>
    <message>
        <source>Start from 0 at the shuffle, and add each card that you see. What do the face-up cards count?</source>
        <translation>洗牌后从 0 开始，看到一张就加一张。亮出的这些牌，计数是多少？</translation>
    </message>
    <message>
        <source>The 10 counts −1, and the 4 and the 5 count +1 each.</source>
        <translation>10 记 −1，4 和 5 各记 +1。</translation>
    </message>
    <message>
        <source>Right, +1. Play the hand, and watch the dealer&apos;s cards.</source>
        <translation>正确，是 +1。打完这手牌，留意庄家的牌。</translation>
    </message>
    <message>
        <source>Add the dealer&apos;s two new cards to your +1. What is the running count now?</source>
        <translation>在 +1 上加上庄家新亮出的两张牌。现在流水数是多少？</translation>
    </message>
    <message>
        <source>The 6 and the king cancel out.</source>
        <translation>6 和 K 互相抵消。</translation>
    </message>
    <message>
        <source>The count carries over to the next round. It stood at +1, so what is it now?</source>
        <translation>计数会带到下一局。刚才是 +1，现在是多少？</translation>
    </message>
    <message>
        <source>The 3 and the 2 add +1 each, and the 7 adds nothing.</source>
        <translation>3 和 2 各记 +1，7 不加不减。</translation>
    </message>
    <message>
        <source>Right, +3. What is your play?</source>
        <translation>正确，是 +3。你怎么打？</translation>
    </message>
    <message>
        <source>That card makes the count +4. What is your play?</source>
        <translation>加上这张牌，计数是 +4。你怎么打？</translation>
    </message>
    <message>
        <source>And now?</source>
        <translation>现在呢？</translation>
    </message>
    <message>
        <source>The last two cards were your 8 and the dealer&apos;s 10. What is the running count?</source>
        <translation>最后两张是你的 8 和庄家的 10。流水数是多少？</translation>
    </message>
    <message>
        <source>From +4, the 8 adds nothing and the 10 takes one away.</source>
        <translation>从 +4 算起，8 不加不减，10 减一。</translation>
    </message>
    <message>
        <source>Right. Speed comes with practice, and there is a drill for it.</source>
        <translation>正确。速度是练出来的，这里有专项训练可以练。</translation>
    </message>
    <message>
        <source>The True Count</source>
        <translation>真数</translation>
    </message>
    <message>
        <source>And what counting is worth</source>
        <translation>以及算牌值多少</translation>
    </message>
    <message>
        <source>A count means more when few cards are left. The tray holds the cards that have been played, so it tells you how many remain.</source>
        <translation>剩下的牌越少，计数的意义越大。弃牌盒里是用过的牌，看它就知道还剩多少。</translation>
    </message>
    <message>
        <source>The true count is the running count divided by the decks left. With three decks left and a running count of +6, what is it?</source>
        <translation>真数等于流水数除以剩余副数。还剩三副牌、流水数为 +6 时，真数是多少？</translation>
    </message>
    <message>
        <source>Divide 6 by the 3 decks that are left.</source>
        <translation>用 6 除以剩下的 3 副。</translation>
    </message>
    <message>
        <source>Right: each point of true count is worth about half a percent to you. Finish the hand.</source>
        <translation>正确：真数每高 1，你的优势约增加 0.5%。请打完这手牌。</translation>
    </message>
    <message>
        <source>Now four of the six decks are in the tray, and the running count is +8. What is the true count?</source>
        <translation>现在六副牌中有四副在弃牌盒里，流水数是 +8。真数是多少？</translation>
    </message>
    <message>
        <source>Divide by the decks that are left, which are two.</source>
        <translation>要除以剩余副数，也就是两副。</translation>
    </message>
    <message>
        <source>Right. A counter bets the minimum until the true count reaches about +2, and more as it rises.</source>
        <translation>正确。算牌的人在真数达到约 +2 之前只下最低注，之后真数越高，下得越多。</translation>
    </message>
    <message>
        <source>Even done perfectly, it gains only about 1% of what you bet, with long losing runs. Casinos may also refuse a counter&apos;s play.</source>
        <translation>即使做到完美，也只能赚到总注额的约 1%，还会有长时间的连输。赌场也可能拒绝接待算牌的人。</translation>
    </message>
    <message>
        <source>The Test</source>
        <translation>测验</translation>
    </message>
    <message>
        <source>Thirty hands, with no help</source>
        <translation>三十手牌，没有提示</translation>
    </message>
    <message>
        <source>What is your play?</source>
        <translation>你怎么打？</translation>
    </message>
    <message>
        <source>The Aim</source>
        <translation>游戏目标</translation>
    </message>
    <message>
        <source>What cards count, and who wins</source>
        <translation>点数怎么算，谁算赢</translation>
    </message>
    <message>
        <source>These two cards are your hand. The aim is to get a higher total than the dealer without going over 21.</source>
        <translation>这两张牌是你的手牌。目标是点数比庄家大，但不超过 21 点。</translation>
    </message>
    <message>
        <source>Cards from 2 to 10 count their number, and a jack, queen or king counts 10. So your king and nine make 19.</source>
        <translation>2 至 10 按牌面算点，J、Q、K 都算 10 点。所以你的 K 和 9 合计 19 点。</translation>
    </message>
    <message>
        <source>The dealer shows one card. The other, the hole card, stays face down until you have played.</source>
        <translation>庄家只亮出一张牌。另一张叫暗牌，等你打完才会翻开。</translation>
    </message>
    <message>
        <source>Nineteen is close to 21, so keep it as it is. Press Stand.</source>
        <translation>19 点已经很接近 21 点，保持不动就好。请点击“停牌”。</translation>
    </message>
    <message>
        <source>The dealer turns over a 10, and has 17. Your 19 is higher, so your bet of 10 wins 10.</source>
        <translation>庄家翻开一张 10，共 17 点。你的 19 点更大，所以下注 10，赢得 10。</translation>
    </message>
    <message>
        <source>Here is a new hand. What is its total?</source>
        <translation>这是新的一手牌。一共多少点？</translation>
    </message>
    <message>
        <source>A queen counts 10, and so does a jack.</source>
        <translation>Q 算 10 点，J 也一样。</translation>
    </message>
    <message>
        <source>Right, it is 20. Stand on it.</source>
        <translation>正确，是 20 点。请停牌。</translation>
    </message>
    <message>
        <source>This time you have 18. Stand again.</source>
        <translation>这次你是 18 点。还是停牌。</translation>
    </message>
    <message>
        <source>The dealer has 18 too. A tie is called a push, and you keep your bet.</source>
        <translation>庄家也是 18 点。点数相同叫和局，下的注原样退回。</translation>
    </message>
    <message>
        <source>Hit and Stand</source>
        <translation>要牌与停牌</translation>
    </message>
    <message>
        <source>Taking cards, and going bust</source>
        <translation>怎样拿牌，什么是爆牌</translation>
    </message>
    <message>
        <source>Seven is far from 21. Press Hit to take another card.</source>
        <translation>7 点离 21 点还很远。点击“要牌”再拿一张。</translation>
    </message>
    <message>
        <source>You may hit as often as you like. No card can take 9 over 21, so hit again.</source>
        <translation>要牌次数不限。9 点再拿什么牌都不会超过 21 点，所以继续要牌。</translation>
    </message>
    <message>
        <source>Now you have 19. What is your play?</source>
        <translation>现在你有 19 点。你怎么打？</translation>
    </message>
    <message>
        <source>You win. With 11 or less, always take another card.</source>
        <translation>你赢了。11 点及以下时，一定要再拿一张。</translation>
    </message>
    <message>
        <source>You have 16, and the dealer&apos;s 10 will usually make more. Take the risk, and hit.</source>
        <translation>你有 16 点，而庄家明牌是 10，多半会比你大。冒个险，要牌吧。</translation>
    </message>
    <message>
        <source>Over 21 is a bust, which loses at once. Even the right play often loses.</source>
        <translation>超过 21 点叫爆牌，立即判输。即使打法正确，也常常会输。</translation>
    </message>
    <message>
        <source>With 17 or more, most cards would bust you. What is your play?</source>
        <translation>17 点及以上时，大多数牌都会让你爆牌。你怎么打？</translation>
    </message>
    <message>
        <source>The dealer can bust too, and then you win with any total.</source>
        <translation>庄家也会爆牌，那时不论你是多少点都算赢。</translation>
    </message>
    <message>
        <source>Aces</source>
        <translation>A 的算法</translation>
    </message>
    <message>
        <source>Eleven or one, as it suits you</source>
        <translation>11 点或 1 点，怎么有利怎么算</translation>
    </message>
    <message>
        <source>An ace counts 11, or 1 if 11 would bust you. While it counts 11 the hand is called soft, so this is a soft 16.</source>
        <translation>A 算 11 点，若这样会爆牌就算 1 点。A 算 11 点的手牌叫软牌，所以这手是软 16。</translation>
    </message>
    <message>
        <source>No single card can bust a soft hand. Hit.</source>
        <translation>软牌再拿一张，怎么都不会爆。请要牌。</translation>
    </message>
    <message>
        <source>That makes 20. What is your play?</source>
        <translation>这样就是 20 点。你怎么打？</translation>
    </message>
    <message>
        <source>You never have to choose what an ace counts. It is always whichever is better for you.</source>
        <translation>A 算几点不用你来选。它总是按对你更有利的算。</translation>
    </message>
    <message>
        <source>What is the best total of this hand?</source>
        <translation>这手牌最好算多少点？</translation>
    </message>
    <message>
        <source>The ace counts 11 unless that would bust you.</source>
        <translation>只要不会爆牌，A 就算 11 点。</translation>
    </message>
    <message>
        <source>Right, a soft 19. That is high enough to stand on.</source>
        <translation>正确，是软 19。已经够大，可以停牌了。</translation>
    </message>
    <message>
        <source>The Dealer&apos;s Rule</source>
        <translation>庄家的规则</translation>
    </message>
    <message>
        <source>Draw to 16, stand on 17</source>
        <translation>16 点要牌，17 点停牌</translation>
    </message>
    <message>
        <source>The dealer has no choices, and the rule is printed on the felt. The dealer must draw with 16 or less, and stand with 17 or more.</source>
        <translation>庄家没有选择，规则就印在桌布上。16 点及以下必须要牌，17 点及以上必须停牌。</translation>
    </message>
    <message>
        <source>Stand on your 18, and watch the dealer&apos;s cards.</source>
        <translation>18 点停牌，然后留意庄家的牌。</translation>
    </message>
    <message>
        <source>The dealer had to draw at 12 and again at 15, and bust.</source>
        <translation>庄家 12 点时必须要牌，15 点时还得要，结果爆牌了。</translation>
    </message>
    <message>
        <source>Suppose that the hole card is a 10, so that the dealer has 17 against your 20. What does the dealer do?</source>
        <translation>假设暗牌是 10，庄家就是 17 点，而你是 20 点。庄家会怎么做？</translation>
    </message>
    <message>
        <source>Takes a card</source>
        <translation>再要一张</translation>
    </message>
    <message>
        <source>Stands, and loses</source>
        <translation>停牌认输</translation>
    </message>
    <message>
        <source>The dealer stands on 17, whatever you hold.</source>
        <translation>不论你是什么牌，庄家到 17 点就停牌。</translation>
    </message>
    <message>
        <source>Right. Stand, and see.</source>
        <translation>正确。停牌看看吧。</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>黑杰克</translation>
    </message>
    <message>
        <source>The best hand, and what it pays</source>
        <translation>最大的手牌及其赔率</translation>
    </message>
    <message>
        <source>An ace with a card that counts 10, as your first two cards, is a blackjack. It pays 3 to 2, so your bet of 10 wins 15.</source>
        <translation>头两张牌是 A 加一张 10 点牌，就叫黑杰克。赔率是 3:2，所以下注 10，赢得 15。</translation>
    </message>
    <message>
        <source>What would a blackjack win on a bet of 20?</source>
        <translation>下注 20 时，黑杰克能赢多少？</translation>
    </message>
    <message>
        <source>At 3 to 2, you win your bet and half as much again.</source>
        <translation>赔率 3:2，就是赢得一份注额再加一半。</translation>
    </message>
    <message>
        <source>Right, but this other table pays only 6 to 5. The same hand on the same bet of 10 wins just 12, so avoid such tables.</source>
        <translation>正确，但这另一张牌桌的赔率只有 6:5。同样的牌、同样下注 10，只能赢 12，所以要避开这种牌桌。</translation>
    </message>
    <message>
        <source>With a 10 or an ace up, the dealer first peeks at the hole card. A dealer&apos;s blackjack ends the round at once.</source>
        <translation>明牌是 10 或 A 时，庄家会先查看暗牌。庄家若是黑杰克，本局立即结束。</translation>
    </message>
    <message>
        <source>Now you have 12, which is too low against a 7. What is your play?</source>
        <translation>现在你有 12 点，对庄家的 7 来说太小。你怎么打？</translation>
    </message>
    <message>
        <source>That makes 21, but with three cards it is no blackjack. It wins only 10.</source>
        <translation>凑成了 21 点，但用了三张牌，不算黑杰克。只能赢 10。</translation>
    </message>
    <message>
        <source>Stiff Hands</source>
        <translation>僵牌</translation>
    </message>
    <message>
        <source>Twelve to 16, the hardest to play</source>
        <translation>最难打的 12 至 16 点</translation>
    </message>
    <message>
        <source>A hard 12 to 16 is called a stiff hand: it is too low to win, and easy to bust. The dealer&apos;s card decides how to play it.</source>
        <translation>硬 12 至 16 叫僵牌：想赢太小，要牌又容易爆。怎么打，要看庄家的明牌。</translation>
    </message>
    <message>
        <source>With a weak card, 2 to 6, the dealer busts about four times in ten. Stand, and leave the risk to the dealer.</source>
        <translation>明牌是 2 至 6 的弱牌时，庄家十次里约有四次会爆。停牌，把风险留给庄家。</translation>
    </message>
    <message>
        <source>So 14 can win. Stand on 13 to 16 against 2 to 6.</source>
        <translation>可见 14 点也能赢。13 至 16 点对庄家 2 至 6，要停牌。</translation>
    </message>
    <message>
        <source>With a strong card, 7 to ace, the dealer mostly reaches 17 or more. Against those, hit until you have 17.</source>
        <translation>明牌是 7 至 A 的强牌时，庄家多半能到 17 点及以上。对这些牌，要一直要牌到 17 点。</translation>
    </message>
    <message>
        <source>Here is 13 against a 3. What is your play?</source>
        <translation>这手是 13 点对庄家的 3。你怎么打？</translation>
    </message>
    <message>
        <source>You lost, yet the play was right. Judge a play by the odds, and never by one result.</source>
        <translation>你输了，但打法没错。评判打法要看概率，别看一次的结果。</translation>
    </message>
    <message>
        <source>Here is 15 against an 8. What is your play?</source>
        <translation>这手是 15 点对庄家的 8。你怎么打？</translation>
    </message>
    <message>
        <source>Twelve is the exception, since only a 10 can bust it. Stand on 12 against 4, 5 or 6, and hit it against all the rest.</source>
        <translation>12 点是例外，因为只有 10 点牌会让它爆。12 点对 4、5、6 停牌，对其余的牌都要牌。</translation>
    </message>
    <message>
        <source>Here is 12 against a 5. What is your play?</source>
        <translation>这手是 12 点对庄家的 5。你怎么打？</translation>
    </message>
    <message>
        <source>Those few rules cover most of the hands that you will ever be dealt.</source>
        <translation>就这几条规则，足以应付你会拿到的大多数手牌。</translation>
    </message>
    <message>
        <source>Doubling</source>
        <translation>加倍</translation>
    </message>
    <message>
        <source>Twice the bet, for one card</source>
        <translation>注额翻倍，只拿一张</translation>
    </message>
    <message>
        <source>When your first two cards are promising, you may double your bet. You then get exactly one more card.</source>
        <translation>头两张牌有赢面时，可以把注额加倍。之后只再拿一张牌。</translation>
    </message>
    <message>
        <source>Double 11 against 2 to 10. Press Double.</source>
        <translation>11 点对庄家 2 至 10，要加倍。请点击“加倍”。</translation>
    </message>
    <message>
        <source>Your 20 wins on both bets, so you gain 20.</source>
        <translation>你的 20 点两注都赢，所以赢得 20。</translation>
    </message>
    <message>
        <source>Double 10 against 2 to 9. What is your play?</source>
        <translation>10 点对庄家 2 至 9，要加倍。你怎么打？</translation>
    </message>
    <message>
        <source>You have 10 again, but look at the dealer&apos;s card. What is your play?</source>
        <translation>你又是 10 点，不过先看看庄家的明牌。你怎么打？</translation>
    </message>
    <message>
        <source>Double 9 only against 3 to 6. What is your play?</source>
        <translation>9 点只在对庄家 3 至 6 时加倍。你怎么打？</translation>
    </message>
    <message>
        <source>Double 11 against 2 to 10; double 10 against 2 to 9; and double 9 against 3 to 6. With 8 or less, just hit.</source>
        <translation>11 点对 2 至 10、10 点对 2 至 9、9 点对 3 至 6，都要加倍。8 点及以下直接要牌。</translation>
    </message>
    <message>
        <source>Splitting</source>
        <translation>分牌</translation>
    </message>
    <message>
        <source>One pair, two hands</source>
        <translation>一个对子，两手牌</translation>
    </message>
    <message>
        <source>A pair can be split into two hands, each with its own bet. Always split 8s, since 16 is the worst total.</source>
        <translation>对子可以分成两手牌，各下一注。一对 8 一定要分，因为 16 是最差的点数。</translation>
    </message>
    <message>
        <source>Each 8 gets a second card, and you play the hands in turn. The first has 18.</source>
        <translation>每张 8 各补一张牌，两手牌依次来打。第一手是 18 点。</translation>
    </message>
    <message>
        <source>Now play the second hand.</source>
        <translation>现在打第二手。</translation>
    </message>
    <message>
        <source>One bad hand became two good ones, and both won.</source>
        <translation>一手坏牌变成了两手好牌，而且都赢了。</translation>
    </message>
    <message>
        <source>Always split aces too. Each of them gets only one more card.</source>
        <translation>一对 A 也一定要分。每张 A 只再补一张牌。</translation>
    </message>
    <message>
        <source>Never split 10s, since 20 is good as it is, nor 5s, which play as a 10. What is your play?</source>
        <translation>一对 10 绝不分，20 点已经很好；一对 5 也不分，当 10 点来打。你怎么打？</translation>
    </message>
    <message>
        <source>Split 2s, 3s, 6s, 7s and 9s against a weak card, 2 to 6. What is your play?</source>
        <translation>2、3、6、7、9 的对子，对庄家 2 至 6 的弱牌要分。你怎么打？</translation>
    </message>
    <message>
        <source>Play the first hand.</source>
        <translation>先打第一手。</translation>
    </message>
    <message>
        <source>Against a 10, a small pair is not worth a second bet. Play it by its total.</source>
        <translation>对庄家的 10，小对子不值得再下一注。按总点数来打。</translation>
    </message>
    <message>
        <source>Soft Hands</source>
        <translation>软牌</translation>
    </message>
    <message>
        <source>When an ace counts 11</source>
        <translation>A 算 11 点的时候</translation>
    </message>
    <message>
        <source>Never stand on a soft 17 or less, since one more card cannot bust you. What is your play?</source>
        <translation>软 17 及以下绝不停牌，因为再拿一张也不会爆。你怎么打？</translation>
    </message>
    <message>
        <source>Stand on a soft 19 or more. You have a soft 20.</source>
        <translation>软 19 及以上要停牌。你现在是软 20。</translation>
    </message>
    <message>
        <source>Against a 5 or a 6, the dealer&apos;s weakest cards, double a soft 13 to 18. What is your play?</source>
        <translation>5 和 6 是庄家最弱的明牌，对它们，软 13 至 18 要加倍。你怎么打？</translation>
    </message>
    <message>
        <source>Soft 18 has a rule of its own. Double it against 3 to 6, stand against 2, 7 or 8, and hit against 9, 10 or ace.</source>
        <translation>软 18 有自己的规则。对 3 至 6 加倍，对 2、7、8 停牌，对 9、10、A 要牌。</translation>
    </message>
    <message>
        <source>The dealer shows an 8. What is your play?</source>
        <translation>庄家的明牌是 8。你怎么打？</translation>
    </message>
    <message>
        <source>Here is a soft 18 again. What is your play?</source>
        <translation>又是软 18。你怎么打？</translation>
    </message>
    <message>
        <source>Standing on 18 would have lost to 19. An ace gives you a second chance, so use it.</source>
        <translation>要是 18 点停牌，就输给 19 点了。A 给了你第二次机会，要好好利用。</translation>
    </message>
    <message>
        <source>Insurance, Surrender</source>
        <translation>保险与投降</translation>
    </message>
    <message>
        <source>One to refuse, and one to use</source>
        <translation>一个该拒绝，一个该善用</translation>
    </message>
    <message>
        <source>With an ace up, the dealer offers insurance. It is a side bet that the hole card counts 10, and it pays 2 to 1.</source>
        <translation>明牌是 A 时，庄家会问你买不买保险。这是一种边注，押暗牌是 10 点牌，赔率 2:1。</translation>
    </message>
    <message>
        <source>Fewer than one card in three counts 10, so that bet loses in the long run. Always refuse it.</source>
        <translation>10 点牌不到三分之一，所以这一注长期来看是亏的。一律拒绝。</translation>
    </message>
    <message>
        <source>The dealer has no blackjack, so the hand goes on. What is your play?</source>
        <translation>庄家不是黑杰克，这手牌继续。你怎么打？</translation>
    </message>
    <message>
        <source>You won the whole 15, where even money would have paid 10.</source>
        <translation>你赢足了 15，而等额赔付只给 10。</translation>
    </message>
    <message>
        <source>You have 16 again, but against a 7. What is your play?</source>
        <translation>你又是 16 点，但这次对庄家的 7。你怎么打？</translation>
    </message>
    <message>
        <source>This table has only one deck, which helps you a little, but read its felt. Which of the two is better for you?</source>
        <translation>这张牌桌只有一副牌，对你略有好处，但请看看桌布上的字。两张牌桌哪张对你更有利？</translation>
    </message>
    <message>
        <source>No pattern of bets can beat the house&apos;s edge. Decide what you can lose before you sit down, and stop there at the latest.</source>
        <translation>任何下注方法都胜不过庄家优势。坐下前先定好能承受的损失，最迟到那时就停手。</translation>
    </message>
    <message>
        <source>And what do these count?</source>
        <translation>这几张的计数呢？</translation>
    </message>
    <message>
        <source>Another card would most likely take you over 21.</source>
        <translation>再要一张牌很可能会超过 21。</translation>
    </message>
    <message>
        <source>Your 20 beats the dealer&apos;s 18, so you win again. All the chips in this game are play money.</source>
        <translation>你的 20 赢了庄家的 18，你又赢了。本游戏中的筹码都是游戏币。</translation>
    </message>
    <message>
        <source>Your ace now counts 1, and a hand with no ace that counts 11 is called hard. A hard 16 is too low against a 9, so hit again.</source>
        <translation>你的 A 现在算 1，没有 A 算作 11 的牌叫硬牌。硬 16 对 9 太低了，再要一张。</translation>
    </message>
    <message>
        <source>Your soft 19 beats the dealer&apos;s 17.</source>
        <translation>你的软 19 赢了庄家的 17。</translation>
    </message>
    <message>
        <source>The house, as the casino is called, still wins in the long run, because you play first. If you bust you lose, even when the dealer would have bust too.</source>
        <translation>从长远看仍是赌场赢，因为你先行动。你一旦爆牌就输了，即使庄家本来也会爆牌。</translation>
    </message>
    <message>
        <source>At your own table, click chips to set the bet, and then press Deal. Hint gives you the best play whenever you ask.</source>
        <translation>在你自己的牌桌上，点击筹码下注，然后按“发牌”。“提示”随时会告诉你最佳打法。</translation>
    </message>
    <message>
        <source>One low card, and both bets are lost. A right double often loses, but it gains on average.</source>
        <translation>来了一张小牌，两份注都输了。正确的加倍也常会输，但平均下来是赚的。</translation>
    </message>
    <message>
        <source>Always split aces and 8s, and never 5s or 10s. The pocket card at the end of the course has the finer points, such as 4s.</source>
        <translation>A 和 8 一定要分，5 和 10 绝不要分。一对 4 等细节见课程最后的随身策略卡。</translation>
    </message>
    <message>
        <source>With a blackjack of your own you are offered even money, a sure 10, since a dealer&apos;s blackjack would tie yours. It is insurance by another name.</source>
        <translation>你拿到黑杰克时，若庄家也是就会打平，所以会问你是否先稳拿 10。这只是换了名字的保险。</translation>
    </message>
    <message>
        <source>Some tables let you surrender: you give the hand up, and lose only half the bet. Surrender 16 (but not two 8s) against 9, 10 or ace, and 15 against 10.</source>
        <translation>有些牌桌允许投降：放弃这手牌，只输一半注额。16（一对 8 除外）对 9、10、A 投降，15 对 10 投降。</translation>
    </message>
    <message>
        <source>You now know most of basic strategy, and the pocket card has the rest. It makes the house&apos;s long-run gain, its edge, small but never zero.</source>
        <translation>你已掌握基本策略的大部分，其余的在随身策略卡上。它能让赌场的长期收益（庄家优势）变小，但不会变成零。</translation>
    </message>
    <message>
        <source>No tens, and bonuses for 21</source>
        <translation>没有 10，21 点有奖励</translation>
    </message>
    <message>
        <source>A Spanish deck keeps its jacks, queens and kings, but has no tens. That costs you, and the other rules give most of it back.</source>
        <translation>西班牙牌保留 J、Q、K，但没有 10。这对你不利，不过其他规则能补回大部分。</translation>
    </message>
    <message>
        <source>With fewer tens the dealer busts less often, so you hit more. Hit this 12, even against a 6.</source>
        <translation>10 点牌少了，庄家更不容易爆牌，所以你要多要牌。即使对庄家 6，这手 12 点也请要牌。</translation>
    </message>
    <message>
        <source>Your 21 always wins, whatever the dealer holds.</source>
        <translation>不论庄家是什么牌，你的 21 点都必胜。</translation>
    </message>
    <message>
        <source>6-7-8 and 7-7-7 pay a bonus, and so does 21 with five cards or more. Hit, and go for the 8.</source>
        <translation>6-7-8 和 7-7-7 有奖励，五张及以上的 21 点也有。请要牌，争取来一张 8。</translation>
    </message>
    <message>
        <source>In one suit that pays 2 to 1. A doubled hand gets no bonus.</source>
        <translation>同花时赔率为 2:1。加倍过的手牌没有奖励。</translation>
    </message>
    <message>
        <source>Here you may double on any number of cards. Double this 11.</source>
        <translation>这里不论几张牌都能加倍。请给这手 11 点加倍。</translation>
    </message>
    <message>
        <source>That left you a poor 14 against a 9. Rescue it, which gives up the hand and saves half its chips.</source>
        <translation>结果只有 14 点，对庄家 9 很不利。请撤回：放弃这手牌，保住一半筹码。</translation>
    </message>
    <message>
        <source>This game has a chart of its own, with pages for longer hands and bonus hands. Open it at the Spanish table.</source>
        <translation>这种玩法有专门的策略表，含多张手牌和奖励牌型的分页。请在西班牙牌桌打开查看。</translation>
    </message>
    <message>
        <source>Free bets, and the dealer&apos;s 22</source>
        <translation>免费注与庄家的 22 点</translation>
    </message>
    <message>
        <source>Here the house pays for a double on two cards of hard 9 to 11. It costs you nothing, so take it.</source>
        <translation>在这里，两张牌为硬 9 至 11 时，加倍的注由赌场出。不花你的筹码，请加倍。</translation>
    </message>
    <message>
        <source>The gold token was paid as if it were your own chips. Had you lost, you would have lost only your bet.</source>
        <translation>金色代币和你自己的筹码一样得到了赔付。即使输了，也只输你原来的注。</translation>
    </message>
    <message>
        <source>A split is free too, for any pair but tens. Split these aces.</source>
        <translation>除 10 点牌外，任何对子分牌也免费。请把这对 A 分开。</translation>
    </message>
    <message>
        <source>Here is the catch. When the dealer busts with exactly 22, your hands only push.</source>
        <translation>这就是代价：庄家恰好以 22 点爆牌时，你的手牌只算和局。</translation>
    </message>
    <message>
        <source>Take every free double, and every free split but that of two 5s. Even so, this table keeps about 1% of your bets.</source>
        <translation>免费加倍每次都用，免费分牌除一对 5 外也都用。即便如此，本桌仍会赚走你注额的约 1%。</translation>
    </message>
    <message>
        <source>Two hands that can trade a card</source>
        <translation>两手牌，可互换一张</translation>
    </message>
    <message>
        <source>You play two hands, each for your bet. These are 16 and 15, which are both poor.</source>
        <translation>你打两手牌，每手各下一份注。现在是 16 点和 15 点，都不好。</translation>
    </message>
    <message>
        <source>You may exchange their second cards. What would the hands be then?</source>
        <translation>你可以互换它们的第二张牌。换完后各是几点？</translation>
    </message>
    <message>
        <source>20 and 11</source>
        <translation>20 和 11</translation>
    </message>
    <message>
        <source>15 and 16</source>
        <translation>15 和 16</translation>
    </message>
    <message>
        <source>The queen would join the king, and the 6 would join the 5.</source>
        <translation>Q 会和 K 凑到一起，6 会和 5 凑到一起。</translation>
    </message>
    <message>
        <source>Right, and both of those are good. Swap them.</source>
        <translation>正确，两手都是好牌。请换牌。</translation>
    </message>
    <message>
        <source>Now play each hand by itself. The first is 20.</source>
        <translation>现在两手分开打。第一手是 20 点。</translation>
    </message>
    <message>
        <source>The second is 11, against a 7.</source>
        <translation>第二手是 11 点，对庄家 7。</translation>
    </message>
    <message>
        <source>The price is that a blackjack pays only 1 to 1, and a dealer&apos;s 22 pushes.</source>
        <translation>代价是黑杰克只赔 1:1，而且庄家 22 点算和局。</translation>
    </message>
    <message>
        <source>For a close choice, the chart gives each hand a number. Add up the two hands each way, and take the higher sum.</source>
        <translation>难以取舍时，可查策略表中每手牌的分值。分别算出换与不换时两手之和，取较高者。</translation>
    </message>
    <message>
        <source>Both the dealer&apos;s cards face up</source>
        <translation>庄家两张牌都亮开</translation>
    </message>
    <message>
        <source>Here you see both of the dealer&apos;s cards. They make 19, and the dealer will stand.</source>
        <translation>在这里，庄家的两张牌你都看得见。合计 19 点，庄家会停牌。</translation>
    </message>
    <message>
        <source>Your 18 would surely lose, so hit it.</source>
        <translation>你的 18 点必输无疑，所以请要牌。</translation>
    </message>
    <message>
        <source>20 beats 19. With 19 you would have hit again, because the dealer wins ties.</source>
        <translation>20 点胜 19 点。如果是 19 点就还得要牌，因为同点算庄家赢。</translation>
    </message>
    <message>
        <source>A dealer with 16 must draw, and mostly busts. That is worth splitting even two tens.</source>
        <translation>庄家 16 点必须补牌，多半会爆。这时连一对 10 也值得分开。</translation>
    </message>
    <message>
        <source>Stand on the first hand.</source>
        <translation>第一手请停牌。</translation>
    </message>
    <message>
        <source>Stand on the second too.</source>
        <translation>第二手也请停牌。</translation>
    </message>
    <message>
        <source>You pay for seeing both cards: ties lose, and a blackjack pays only 1 to 1. The chart here goes by the dealer&apos;s total.</source>
        <translation>同点算输，加上黑杰克只赔 1:1，把看牌的好处全抵消了。这里的策略表按庄家的点数来查。</translation>
    </message>
    <message>
        <source>No hole card, and side bets</source>
        <translation>无暗牌与边注</translation>
    </message>
    <message>
        <source>In Britain the dealer takes a second card only after you have played. So nobody knows yet whether this is a blackjack.</source>
        <translation>在英国，庄家等你打完才拿第二张牌。所以现在谁也不知道这是不是黑杰克。</translation>
    </message>
    <message>
        <source>A blackjack would take a doubled bet too. So against a 10 or an ace, only hit your 11.</source>
        <translation>庄家若是黑杰克，加倍的注也会输掉。所以对庄家 10 或 A 时，11 点只要牌就好。</translation>
    </message>
    <message>
        <source>Now you have 20.</source>
        <translation>现在你有 20 点。</translation>
    </message>
    <message>
        <source>The small circles are side bets, which win or lose by themselves. This time 5 was put on a pair, and two red queens pay 12 to 1.</source>
        <translation>小圆圈是边注，输赢单独计算。这次在对子上押了 5，两张红色 Q 的赔率是 12:1。</translation>
    </message>
    <message>
        <source>The hand is played as usual.</source>
        <translation>手牌照常打。</translation>
    </message>
    <message>
        <source>The game here keeps about 0.5% of your bets. How much does the bet on a pair keep?</source>
        <translation>这里的主游戏会赚走你注额的约 0.5%。对子边注会赚走多少？</translation>
    </message>
    <message>
        <source>Less than that</source>
        <translation>比这少</translation>
    </message>
    <message>
        <source>About as much</source>
        <translation>差不多</translation>
    </message>
    <message>
        <source>Ten times as much</source>
        <translation>十倍之多</translation>
    </message>
    <message>
        <source>It loses twelve times in thirteen, and its wins fall well short of that.</source>
        <translation>它十三次里要输十二次，赢来的远远补不上。</translation>
    </message>
    <message>
        <source>Right: it keeps about 6%. Side Bets, under the table, shows what each one costs.</source>
        <translation>正确，约 6%。牌桌下方的“边注”会显示每种边注的代价。</translation>
    </message>
</context>
<context>
    <name>Display</name>
    <message>
        <source>There is no display to open the table on. To play in this terminal, run &quot;holecard-cli play&quot;.</source>
        <translation>没有可用的显示环境，无法打开牌桌。要在此终端中玩，请运行 &quot;holecard-cli play&quot;。</translation>
    </message>
    <message>
        <source>Qt reported: %1</source>
        <translation>Qt 报告：%1</translation>
    </message>
</context>
<context>
    <name>Doors</name>
    <message>
        <source>Play with Friends</source>
        <translation>与好友同玩</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>House Rules</source>
        <translation>自定义规则</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>玩法说明</translation>
    </message>
    <message>
        <source>Tic-Tac-Toe</source>
        <translation>井字棋</translation>
    </message>
    <message>
        <source>A break between shoes</source>
        <translation>换靴间隙歇一歇</translation>
    </message>
    <message>
        <source>Strategy Chart</source>
        <translation>策略表</translation>
    </message>
    <message>
        <source>Every best play, to read or print</source>
        <translation>全部最佳打法，可查看或打印</translation>
    </message>
    <message>
        <source>My Progress</source>
        <translation>我的进度</translation>
    </message>
    <message>
        <source>How each drill has gone</source>
        <translation>各项训练的成绩</translation>
    </message>
    <message>
        <source>Simulator</source>
        <translation>模拟器</translation>
    </message>
    <message>
        <source>What a way of playing earns</source>
        <translation>一种打法能赢多少</translation>
    </message>
    <message>
        <source>Counting System</source>
        <translation>算牌系统</translation>
    </message>
    <message>
        <source>The tag of each card</source>
        <translation>每张牌的权值</translation>
    </message>
    <message>
        <source>My Index Plays</source>
        <translation>我的偏离打法</translation>
    </message>
    <message>
        <source>Where the count changes a play</source>
        <translation>计数何时改变打法</translation>
    </message>
    <message>
        <source>My Bet Ramp</source>
        <translation>我的注码阶梯</translation>
    </message>
    <message>
        <source>What to bet at each count</source>
        <translation>各计数下该下多少注</translation>
    </message>
    <message>
        <source>Every round, and your luck</source>
        <translation>每一局，以及你的运气</translation>
    </message>
    <message>
        <source>Any casino&apos;s table, or yours</source>
        <translation>任何赌场的规则，或自定义</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>入门</translation>
    </message>
    <message>
        <source>The basics in half an hour</source>
        <translation>从零学起，只要半小时</translation>
    </message>
    <message>
        <source>Daily Shoe</source>
        <translation>每日牌靴</translation>
    </message>
    <message>
        <source>Tour</source>
        <translation>巡回赛</translation>
    </message>
    <message>
        <source>My Page</source>
        <translation>我的主页</translation>
    </message>
    <message>
        <source>Mastery, records and badges</source>
        <translation>熟练度、纪录和徽章</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>A tournament in every room</source>
        <translation>每站一场锦标赛</translation>
    </message>
    <message>
        <source>Casino Practice</source>
        <translation>赌场练习</translation>
    </message>
    <message>
        <source>Count at a dealer&apos;s pace</source>
        <translation>跟上庄家的节奏算牌</translation>
    </message>
    <message>
        <source>Practice Reports</source>
        <translation>练习报告</translation>
    </message>
    <message>
        <source>Each error, and its cost</source>
        <translation>每个失误及其代价</translation>
    </message>
    <message>
        <source>My Pocket Card</source>
        <translation>我的随身策略卡</translation>
    </message>
    <message>
        <source>Your chart and ramp, to print</source>
        <translation>全部汇总，可打印</translation>
    </message>
    <message>
        <source>Up to seven at one table</source>
        <translation>一桌最多七人</translation>
    </message>
    <message>
        <source>Drills and card counting</source>
        <translation>专项训练和算牌</translation>
    </message>
    <message>
        <source>The same cards for all</source>
        <translation>人人拿到同样的牌</translation>
    </message>
</context>
<context>
    <name>EdgeCommand</name>
    <message>
        <source>Off a fresh shoe, the best play loses %1 of every 100 that is bet.</source>
        <translation>从新洗好的牌靴开局，即使用最优打法，每下注 100 也平均输 %1。</translation>
    </message>
    <message>
        <source>Off a fresh shoe, the best play wins %1 on every 100 that is bet.</source>
        <translation>从新洗好的牌靴开局，采用最优打法，每下注 100 平均赢 %1。</translation>
    </message>
    <message>
        <source>Works out the house edge of a table.</source>
        <translation>计算牌桌的庄家优势。</translation>
    </message>
    <message>
        <source>Side bet %1</source>
        <translation>边注 %1</translation>
    </message>
</context>
<context>
    <name>Ending</name>
    <message>
        <source>The match is a draw</source>
        <translation>比赛打平</translation>
    </message>
    <message>
        <source>The dealer wins the match</source>
        <translation>庄家赢得比赛</translation>
    </message>
    <message>
        <source>the dealer</source>
        <translation>庄家</translation>
    </message>
    <message>
        <source>You win the match</source>
        <translation>你赢得了比赛</translation>
    </message>
    <message>
        <source>%1 wins the match</source>
        <translation>%1 赢得比赛</translation>
    </message>
    <message>
        <source>The players ended the match.</source>
        <translation>玩家叫停了比赛。</translation>
    </message>
    <message>
        <source>The bank is broken: the dealer has no chips left.</source>
        <translation>庄家破产，筹码已经输光。</translation>
    </message>
    <message>
        <source>You are out of chips.</source>
        <translation>你的筹码输光了。</translation>
    </message>
    <message>
        <source>You cannot pay the minimum bet of %1.</source>
        <translation>你付不起最低注额 %1。</translation>
    </message>
    <message>
        <source>%1 is out of chips.</source>
        <translation>%1 的筹码输光了。</translation>
    </message>
    <message>
        <source>%1 cannot pay the minimum bet of %2.</source>
        <translation>%1 付不起最低注额 %2。</translation>
    </message>
    <message>
        <source>Nobody can pay the minimum bet of %1.</source>
        <translation>没有人付得起最低注额 %1。</translation>
    </message>
    <message>
        <source>Only the computers can pay the minimum bet of %1.</source>
        <translation>只有电脑玩家付得起最低注额 %1。</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>游戏结束</translation>
    </message>
    <message>
        <source>A tie for first place</source>
        <translation>并列第一</translation>
    </message>
    <message>
        <source>%1 and %2 share the win.</source>
        <translation>%1 和 %2 并列获胜。</translation>
    </message>
    <message>
        <source>That was the last round.</source>
        <translation>刚才是最后一局。</translation>
    </message>
</context>
<context>
    <name>FeltWords</name>
    <message>
        <source>CLOSEST TO 21 WINS</source>
        <translation>最接近 21 点者胜</translation>
    </message>
    <message>
        <source>BLACKJACK PAYS %1</source>
        <translation>黑杰克赔率 %1</translation>
    </message>
    <message>
        <source>BLACKJACK BEATS 21</source>
        <translation>黑杰克大于 21 点</translation>
    </message>
    <message>
        <source>INSURANCE PAYS 2 TO 1</source>
        <translation>保险赔率 2:1</translation>
    </message>
    <message>
        <source>ACES COUNT 1</source>
        <translation>A 算 1 点</translation>
    </message>
    <message>
        <source>PLAYERS WIN TIES</source>
        <translation>同点玩家胜</translation>
    </message>
    <message>
        <source>DEALER WINS TIES</source>
        <translation>同点庄家胜</translation>
    </message>
    <message numerus="yes">
        <source>%n CARDS WIN</source>
        <translation>
            <numerusform>%n 张不爆即胜</numerusform>
        </translation>
    </message>
    <message>
        <source>EARLY SURRENDER</source>
        <translation>早投降</translation>
    </message>
    <message>
        <source>LATE SURRENDER</source>
        <translation>晚投降</translation>
    </message>
    <message>
        <source>NO HOLE CARD</source>
        <translation>无暗牌</translation>
    </message>
    <message>
        <source>DOUBLE ON %1 TO %2</source>
        <translation>%1 至 %2 点可加倍</translation>
    </message>
    <message>
        <source>BREAK THE BANK TO WIN</source>
        <translation>赢光庄家即获胜</translation>
    </message>
    <message>
        <source>EQUAL TOTALS PUSH</source>
        <translation>同点为和局</translation>
    </message>
    <message>
        <source>Dealer must draw to 16 and hit soft 17</source>
        <translation>庄家 16 点及以下和软 17 点必须要牌</translation>
    </message>
    <message>
        <source>Dealer must draw to 16 and stand on all 17s</source>
        <translation>庄家 16 点及以下必须要牌，17 点一律停牌</translation>
    </message>
    <message>
        <source>No bets</source>
        <translation>不下注</translation>
    </message>
    <message>
        <source>%1 and up</source>
        <comment>the limits of a bet</comment>
        <translation>%1 起</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <comment>the limits of a bet</comment>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>NO TENS</source>
        <translation>没有 10</translation>
    </message>
    <message>
        <source>21 ALWAYS WINS</source>
        <translation>21 点必胜</translation>
    </message>
    <message>
        <source>BONUSES FOR 21</source>
        <translation>21 点有奖励</translation>
    </message>
    <message>
        <source>FREE DOUBLES AND SPLITS</source>
        <translation>免费加倍和分牌</translation>
    </message>
    <message>
        <source>SWAP THE SECOND CARDS</source>
        <translation>可互换第二张牌</translation>
    </message>
    <message>
        <source>DEALER&apos;S 22 PUSHES</source>
        <translation>庄家 22 点为和局</translation>
    </message>
    <message>
        <source>BLACKJACK ALWAYS WINS</source>
        <translation>黑杰克必胜</translation>
    </message>
</context>
<context>
    <name>FigureWords</name>
    <message>
        <source>%1 against %2</source>
        <comment>a play, and the dealer&apos;s up cards</comment>
        <translation>对庄家 %2 时%1</translation>
    </message>
    <message>
        <source>%1 %2: %3</source>
        <comment>&quot;Hard&quot;, &quot;16&quot;, and what to do</comment>
        <translation>%1 %2：%3</translation>
    </message>
    <message>
        <source>%1: missed %L2 of %L3</source>
        <translation>%1：%L3 次中错 %L2 次</translation>
    </message>
    <message>
        <source>None has been missed.</source>
        <translation>从未出错。</translation>
    </message>
    <message>
        <source>%1 %2: %3 of the rounds, with an edge of %4%</source>
        <comment>&quot;True count&quot;, and its value</comment>
        <translation>%1 %2：占总局数的 %3，优势为 %4%</translation>
    </message>
</context>
<context>
    <name>FileSwap</name>
    <message>
        <source>its files cannot be renamed</source>
        <translation>无法重命名其文件</translation>
    </message>
</context>
<context>
    <name>Folder</name>
    <message>
        <source>the folder cannot be made</source>
        <translation>无法创建文件夹</translation>
    </message>
    <message>
        <source>the disk is full or read-only</source>
        <translation>磁盘已满或为只读</translation>
    </message>
    <message>
        <source>its files cannot be renamed</source>
        <translation>无法重命名其文件</translation>
    </message>
</context>
<context>
    <name>Furniture</name>
    <message>
        <source>Discards</source>
        <translation>弃牌</translation>
    </message>
    <message>
        <source>Cut card</source>
        <translation>切牌卡</translation>
    </message>
</context>
<context>
    <name>GameOptions</name>
    <message>
        <source>--seat %1 has no bankroll. Give NAME:BANKROLL, such as Player:1000. A name alone must repeat the seat before it, and gives that player another seat.</source>
        <translation>--seat %1 缺少资金。请写成 NAME:BANKROLL（名字:资金），例如 Player:1000。只写名字时，必须与前一个座位同名，表示给该玩家再加一个座位。</translation>
    </message>
    <message>
        <source>--computer %1 names nobody at the table. Seat them with --seat NAME:BANKROLL.</source>
        <translation>--computer %1 指定的玩家不在桌上。请用 --seat NAME:BANKROLL 让其入座。</translation>
    </message>
    <message>
        <source>To give a player another seat, repeat the name straight after it, with no bankroll.</source>
        <translation>要给玩家再加一个座位，请紧接着重复其名字，不带资金。</translation>
    </message>
    <message>
        <source>Change one rule, as in decks=2. Repeatable. &quot;holecard-cli rules&quot; lists the keys.</source>
        <translation>修改一条规则，例如 decks=2。可重复使用。&quot;holecard-cli rules&quot; 可列出所有键名。</translation>
    </message>
    <message>
        <source>--set %1 has no value. Give KEY=VALUE, such as decks=2.</source>
        <translation>--set %1 缺少值。请写成 KEY=VALUE，例如 decks=2。</translation>
    </message>
    <message>
        <source>The folder of the saved game.</source>
        <translation>存档所在的文件夹。</translation>
    </message>
    <message>
        <source>--data-dir must name a folder, and %1 is not one.</source>
        <translation>--data-dir 必须指定文件夹，而 %1 不是文件夹。</translation>
    </message>
    <message>
        <source>Seat a player; up to seven times. The last name again, with no bankroll, gives that player another seat. The default is one seat with 1000.</source>
        <translation>让一名玩家入座，最多可用七次。重复上一个名字且不带资金，即给该玩家再加一个座位。默认为一个座位，资金 1000。</translation>
    </message>
    <message>
        <source>Let the computer play basic strategy for the --seat of this name. Repeatable.</source>
        <translation>让电脑按基本策略替 --seat 中的同名玩家打牌。可重复使用。</translation>
    </message>
    <message>
        <source>The same text always gives the same shoes. Makes it a practice game.</source>
        <translation>相同的文本总是生成相同的牌靴。本场游戏将记为练习。</translation>
    </message>
    <message>
        <source>Deal these cards first, as in &quot;5 4 A Td&quot;. Makes it a practice game.</source>
        <translation>先发这些牌，例如 &quot;5 4 A Td&quot;。本场游戏将记为练习。</translation>
    </message>
    <message>
        <source>The table: a rule file, shorthand such as &quot;6D H17 DAS LS 6:5&quot;, or one of %1. The first is the default.</source>
        <translation>牌桌：规则文件、&quot;6D H17 DAS LS 6:5&quot; 这样的简写，或 %1 之一。默认为第一个。</translation>
    </message>
    <message>
        <source>%1=%2 has no effect with the other rules of this table.</source>
        <translation>在本桌的其他规则下，%1=%2 不起作用。</translation>
    </message>
    <message>
        <source>The dealer peeks, so surrender=early plays as late. To surrender before the peek, set early-any or early-ten.</source>
        <translation>庄家会查看暗牌，所以 surrender=early 等同于晚投降。要在查看前投降，请设为 early-any 或 early-ten。</translation>
    </message>
</context>
<context>
    <name>HandText</name>
    <message>
        <source>%1 names no one hand at this table. A total is hard 4 to 20, or soft 12 to 20 where an ace may count 11. For any other hand, give its cards.</source>
        <translation>%1 在本桌无法确定是哪手牌。点数可以是硬 4 至 20；A 可算 11 点时，也可以是软 12 至 20。其他手牌请直接给出各张牌。</translation>
    </message>
    <message>
        <source>%1 is taken as the cards %2 %3. Other cards with that total have slightly other odds.</source>
        <translation>%1 按 %2 %3 两张牌计算。点数相同的其他组合，概率会略有不同。</translation>
    </message>
    <message>
        <source>In %1, the X could be a ten or mean &quot;times&quot;. Give each card, with T for a ten.</source>
        <translation>%1 中的 X 可能指 10，也可能是乘号。请逐张给出，10 用 T 表示。</translation>
    </message>
    <message>
        <source>%1 is taken as two cards, the second a spade. For several of one rank, give each card.</source>
        <translation>%1 按两张牌计算，第二张是黑桃。若指同一牌面的几张牌，请逐张给出。</translation>
    </message>
</context>
<context>
    <name>HandsText</name>
    <message>
        <source>Dealer</source>
        <translation>庄家</translation>
    </message>
    <message>
        <source>sits out</source>
        <translation>观望</translation>
    </message>
    <message>
        <source>bet %1</source>
        <translation>下注 %1</translation>
    </message>
    <message>
        <source>Chips %1</source>
        <translation>筹码 %1</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>庄家资金</translation>
    </message>
    <message>
        <source>free %1</source>
        <translation>免费 %1</translation>
    </message>
    <message>
        <source>Side bets: %1</source>
        <translation>边注：%1</translation>
    </message>
</context>
<context>
    <name>HelpPages</name>
    <message>
        <source>Version %1</source>
        <translation>版本 %1</translation>
    </message>
    <message>
        <source>A blackjack table for your desktop. It uses play money only, and no network.</source>
        <translation>电脑上的 21 点牌桌。只用虚拟筹码，不联网。</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. Built with Qt %1.</source>
        <translation>自由软件，采用 MIT 许可证。使用 Qt %1 构建。</translation>
    </message>
</context>
<context>
    <name>HistoryCommand</name>
    <message>
        <source>Round %L1</source>
        <translation>第 %L1 局</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Lists every settled round, oldest first. The default folder is the window&apos;s.</source>
        <translation>从最早的一局起，列出所有已结算的牌局。默认文件夹与窗口版相同。</translation>
    </message>
    <message>
        <source>One line of JSON for each round.</source>
        <translation>每局输出一行 JSON。</translation>
    </message>
    <message>
        <source>One row for each hand, for a spreadsheet.</source>
        <translation>每手牌输出一行，供电子表格使用。</translation>
    </message>
    <message>
        <source>Give --json or --csv, not both.</source>
        <translation>--json 和 --csv 只能选一个。</translation>
    </message>
    <message>
        <source>There is no saved game in %1.</source>
        <translation>%1 中没有存档。</translation>
    </message>
</context>
<context>
    <name>HowToPlay</name>
    <message>
        <source>The idea</source>
        <translation>基本玩法</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Get closer to 21 than the dealer does. Go over 21 and you bust: you lose, even if the dealer busts too.</source>
        <translation>比庄家更接近 21 点。超过 21 点即为爆牌：就算庄家也爆牌，你仍然算输。</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>点数</translation>
    </message>
    <message>
        <source>Number cards count their number. Jacks, queens and kings count 10.</source>
        <translation>数字牌按牌面计点，J、Q、K 都算 10 点。</translation>
    </message>
    <message>
        <source>An ace counts 11, or 1 if 11 would bust. While it counts 11 the hand is soft, and shows both totals: 7 / 17.</source>
        <translation>A 算 11 点，若会因此爆牌则算 1 点。A 算 11 点的手牌称为软牌，会同时显示两种点数：7 / 17。</translation>
    </message>
    <message>
        <source>An ace always counts 1, for the dealer too.</source>
        <translation>A 始终算 1 点，庄家也一样。</translation>
    </message>
    <message>
        <source>Bets</source>
        <translation>下注</translation>
    </message>
    <message>
        <source>Bet from %L1 to %L2 before the deal. The chips are play money.</source>
        <translation>发牌前下注，注额为 %L1 至 %L2。筹码均为虚拟筹码。</translation>
    </message>
    <message>
        <source>Double your bet, take exactly one more card, and stop.</source>
        <translation>注额翻倍，只再拿一张牌，然后停牌。</translation>
    </message>
    <message>
        <source>Take exactly one more card, and stop.</source>
        <translation>只再拿一张牌，然后停牌。</translation>
    </message>
    <message>
        <source>Only on two cards that make a hard %1 to %2.</source>
        <translation>仅限两张牌合计为硬 %1 至 %2 点时。</translation>
    </message>
    <message>
        <source>On any first two cards.</source>
        <translation>任意头两张牌均可。</translation>
    </message>
    <message>
        <source>Also after a split.</source>
        <translation>分牌后也可以。</translation>
    </message>
    <message>
        <source>Not after a split.</source>
        <translation>分牌后不可以。</translation>
    </message>
    <message>
        <source>Play two cards of equal value as two hands.</source>
        <translation>把两张点数相同的牌分成两手来打。</translation>
    </message>
    <message>
        <source>The new hand needs a bet as large as the first.</source>
        <translation>新的一手须下与原注相同的注额。</translation>
    </message>
    <message numerus="yes">
        <source>You may split again, up to %n hands.</source>
        <translation>
            <numerusform>可以再次分牌，最多分成 %n 手。</numerusform>
        </translation>
    </message>
    <message>
        <source>You may split only once.</source>
        <translation>只能分牌一次。</translation>
    </message>
    <message>
        <source>Split aces play on like other hands.</source>
        <translation>A 分牌后可像其他手牌一样继续打。</translation>
    </message>
    <message>
        <source>Split aces get one card each.</source>
        <translation>A 分牌后每手只补一张牌。</translation>
    </message>
    <message>
        <source>Aces may be split again.</source>
        <translation>A 可以再次分牌。</translation>
    </message>
    <message>
        <source>Aces cannot be split again.</source>
        <translation>A 不能再次分牌。</translation>
    </message>
    <message>
        <source>21 after a split is not a blackjack.</source>
        <translation>分牌后凑成的 21 点不算黑杰克。</translation>
    </message>
    <message>
        <source>Give up your first two cards, and get half your bet back.</source>
        <translation>放弃头两张牌，收回一半注额。</translation>
    </message>
    <message>
        <source>Give up your first two cards.</source>
        <translation>放弃头两张牌。</translation>
    </message>
    <message>
        <source>That holds even if the dealer turns out to have a blackjack.</source>
        <translation>即使庄家最终是黑杰克，投降也有效。</translation>
    </message>
    <message>
        <source>If the dealer turns out to have a blackjack, you still lose it all.</source>
        <translation>如果庄家最终是黑杰克，你仍会输掉全部注额。</translation>
    </message>
    <message>
        <source>When the dealer shows an ace, you may stake half your bet on a dealer blackjack. It pays 2 to 1.</source>
        <translation>庄家明牌是 A 时，你可以另下相当于原注一半的筹码，押庄家是黑杰克。赔率为 2:1。</translation>
    </message>
    <message>
        <source>If you hold a blackjack, you are offered even money instead: a sure win of 1 to 1.</source>
        <translation>如果你拿到黑杰克，则改为可选等额赔付：按 1:1 稳赢。</translation>
    </message>
    <message>
        <source>Your moves</source>
        <translation>你的操作</translation>
    </message>
    <message>
        <source>Take another card. At 21 the hand stops by itself.</source>
        <translation>再拿一张牌。到 21 点时自动停牌。</translation>
    </message>
    <message>
        <source>Keep the cards that you have.</source>
        <translation>不再要牌，保留现有手牌。</translation>
    </message>
    <message>
        <source>There is none: the dealer&apos;s second card comes after you have played.</source>
        <translation>没有暗牌：你打完之后，庄家才拿第二张牌。</translation>
    </message>
    <message>
        <source>The dealer&apos;s second card lies face down until you have played.</source>
        <translation>庄家的第二张牌牌面朝下，你打完之后才翻开。</translation>
    </message>
    <message>
        <source>With an ace or a ten showing, the dealer peeks at it, and a blackjack ends the round at once.</source>
        <translation>明牌是 A 或 10 点牌时，庄家会先查看暗牌，若是黑杰克，本局立即结束。</translation>
    </message>
    <message>
        <source>A dealer blackjack takes your doubles and splits too.</source>
        <translation>庄家若是黑杰克，你加倍和分牌追加的注额也一并输掉。</translation>
    </message>
    <message>
        <source>The decks are infinite: every card is always as likely as any other.</source>
        <translation>使用无限副牌：每张牌出现的概率始终相同。</translation>
    </message>
    <message>
        <source>There is one deck.</source>
        <translation>使用一副牌。</translation>
    </message>
    <message numerus="yes">
        <source>There are %n decks.</source>
        <translation>
            <numerusform>使用 %n 副牌。</numerusform>
        </translation>
    </message>
    <message>
        <source>The cards are shuffled before every round.</source>
        <translation>每局开始前都会洗牌。</translation>
    </message>
    <message>
        <source>Once %1% of the cards are dealt, the cut card comes out, and they are shuffled when that round ends.</source>
        <translation>发出 %1% 的牌后，切牌卡出现，该局结束后洗牌。</translation>
    </message>
    <message>
        <source>The dealer has no choice: hit up to 16 and on a soft 17, then stand.</source>
        <translation>庄家没有选择：16 点及以下和软 17 点必须要牌，否则停牌。</translation>
    </message>
    <message>
        <source>The dealer has no choice: hit up to 16, and stand on every 17.</source>
        <translation>庄家没有选择：16 点及以下必须要牌，达到 17 点一律停牌。</translation>
    </message>
    <message>
        <source>The dealer</source>
        <translation>庄家</translation>
    </message>
    <message>
        <source>Hole card</source>
        <translation>暗牌</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>补牌</translation>
    </message>
    <message>
        <source>The shoe</source>
        <translation>牌靴</translation>
    </message>
    <message>
        <source>Equal totals go to you.</source>
        <translation>点数相同算你赢。</translation>
    </message>
    <message>
        <source>Equal totals go to the dealer.</source>
        <translation>点数相同算庄家赢。</translation>
    </message>
    <message>
        <source>Equal totals are a push: nobody wins or loses.</source>
        <translation>点数相同为和局，不输不赢。</translation>
    </message>
    <message>
        <source>Not at this table: an ace with a ten is a hand like any other.</source>
        <translation>本桌不设黑杰克：A 加 10 点牌只是普通手牌。</translation>
    </message>
    <message>
        <source>An ace and a card worth 10, as your first two cards. It beats any other 21, and pushes with the dealer&apos;s blackjack.</source>
        <translation>头两张牌是一张 A 和一张 10 点牌。它大于其他任何 21 点；庄家也是黑杰克则为和局。</translation>
    </message>
    <message>
        <source>It pays %1.</source>
        <translation>赔率为 %1。</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>胜负</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>获胜</translation>
    </message>
    <message>
        <source>You win with the higher total, or if the dealer busts.</source>
        <translation>点数比庄家大，或庄家爆牌，你就获胜。</translation>
    </message>
    <message>
        <source>It pays 1 to 1.</source>
        <translation>赔率为 1:1。</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>同点</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>黑杰克</translation>
    </message>
    <message>
        <source>Charlie</source>
        <translation>查理</translation>
    </message>
    <message numerus="yes">
        <source>%n cards without busting win, whatever their total.</source>
        <translation>
            <numerusform>拿到 %n 张牌而未爆牌，不论点数都获胜。</numerusform>
        </translation>
    </message>
    <message>
        <source>Only a dealer blackjack beats them.</source>
        <translation>只有庄家的黑杰克能胜过它。</translation>
    </message>
    <message>
        <source>The match</source>
        <translation>比赛</translation>
    </message>
    <message>
        <source>The dealer&apos;s bank starts with the players&apos; average bankroll. The match ends when the bank is empty, or when a player cannot pay the minimum bet.</source>
        <translation>庄家的初始资金等于玩家的平均资金。庄家输光，或有玩家付不起最低注额时，比赛结束。</translation>
    </message>
    <message>
        <source>The tens are taken out, which leaves 48 cards in a deck.</source>
        <translation>去掉所有的 10，每副牌剩 48 张。</translation>
    </message>
    <message>
        <source>Here you may also double after you have hit.</source>
        <translation>在这里，要牌后也可以加倍。</translation>
    </message>
    <message>
        <source>You may then double the whole stake once more.</source>
        <translation>之后还可以把全部注额再加倍一次。</translation>
    </message>
    <message>
        <source>You may then double the whole stake twice more.</source>
        <translation>之后还可以把全部注额再加倍两次。</translation>
    </message>
    <message>
        <source>On two cards of hard 9 to 11 it is free: the house puts up the extra bet.</source>
        <translation>两张牌为硬 9 至 11 时免费：追加的注由赌场出。</translation>
    </message>
    <message>
        <source>For any pair but tens the house puts up that bet. A free bet wins as chips do, and costs nothing if it loses.</source>
        <translation>除 10 点牌外，任何对子的这份注都由赌场出。免费注赢了照常赔付，输了不花你的筹码。</translation>
    </message>
    <message>
        <source>You may rescue a doubled hand: give it up, and get half of its chips back.</source>
        <translation>加倍后可以撤回：放弃这手牌，收回一半筹码。</translation>
    </message>
    <message>
        <source>If the dealer is going to peek, you are asked first, and only then.</source>
        <translation>如果庄家要查看暗牌，会先询问你，且只有这一次机会。</translation>
    </message>
    <message>
        <source>Not against an ace.</source>
        <translation>对庄家 A 不可以。</translation>
    </message>
    <message>
        <source>Against any card.</source>
        <translation>对任意明牌均可。</translation>
    </message>
    <message>
        <source>You are dealt two hands, each for your bet. Before you play them you may exchange their second cards. A 21 made this way is not a blackjack.</source>
        <translation>你会拿到两手牌，每手各下一份注。开打前可以互换它们的第二张牌。这样凑成的 21 点不算黑杰克。</translation>
    </message>
    <message>
        <source>There is none: both of the dealer&apos;s cards are dealt face up.</source>
        <translation>没有暗牌：庄家的两张牌都是明牌。</translation>
    </message>
    <message>
        <source>A dealer blackjack ends the round at once.</source>
        <translation>庄家若是黑杰克，本局立即结束。</translation>
    </message>
    <message>
        <source>A dealer blackjack takes only your opening bet.</source>
        <translation>庄家的黑杰克只赢走你的初始注。</translation>
    </message>
    <message>
        <source>Cards burned unseen after each shuffle: %1.</source>
        <translation>每次洗牌后不亮开直接销掉的牌：%1 张。</translation>
    </message>
    <message>
        <source>An ace and a card worth 10, as your first two cards. It always wins, even against the dealer&apos;s blackjack.</source>
        <translation>头两张牌是一张 A 和一张 10 点牌。它必胜，即使庄家也是黑杰克。</translation>
    </message>
    <message>
        <source>Your 21 wins, whatever the dealer holds.</source>
        <translation>不论庄家是什么牌，你的 21 点都赢。</translation>
    </message>
    <message>
        <source>Bonuses</source>
        <translation>奖励</translation>
    </message>
    <message>
        <source>A winning 21 that was not doubled pays 3 to 2 with five cards, 2 to 1 with six and 3 to 1 with more. 6-7-8 and 7-7-7 pay 3 to 2, or 2 to 1 in one suit, or 3 to 1 in spades.</source>
        <translation>未加倍而获胜的 21 点，五张赔 3:2，六张赔 2:1，更多张赔 3:1。6-7-8 和 7-7-7 赔 3:2，同花赔 2:1，全是黑桃赔 3:1。</translation>
    </message>
    <message>
        <source>If the dealer busts with exactly 22, the hands that are waiting push.</source>
        <translation>庄家恰好以 22 点爆牌时，等待比牌的手牌算和局。</translation>
    </message>
    <message>
        <source>Side bets</source>
        <translation>边注</translation>
    </message>
    <message>
        <source>You may stake up to %L1 on each, beside your bet. Each wins or loses by itself, and as a rule costs far more than the game does.</source>
        <translation>除主注外，每种边注最多可押 %L1。各自单独计算输赢，代价通常远高于主游戏。</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>Opens a blackjack table, where you left off unless an option asks for a new game.</source>
        <translation>打开 21 点牌桌。除非有选项要求开始新游戏，否则从上次离开的地方继续。</translation>
    </message>
    <message>
        <source>The table cannot open</source>
        <translation>无法打开牌桌</translation>
    </message>
</context>
<context>
    <name>MatchStory</name>
    <message>
        <source>The dealer</source>
        <translation>庄家</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;Speed</source>
        <translation>速度(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>牌桌(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>教练(&amp;C)</translation>
    </message>
    <message>
        <source>T&amp;rain</source>
        <translation>训练(&amp;R)</translation>
    </message>
    <message>
        <source>H&amp;istory</source>
        <translation>历史(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>全屏(&amp;F)</translation>
    </message>
    <message>
        <source>At the Table</source>
        <translation>在牌桌上</translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>Player %1</source>
        <translation>玩家 %1</translation>
    </message>
</context>
<context>
    <name>NextSteps</name>
    <message>
        <source>Most of your recent mistakes were with hard hands.</source>
        <translation>你最近的失误大多出在硬牌上。</translation>
    </message>
    <message>
        <source>Most of your recent mistakes were with soft hands.</source>
        <translation>你最近的失误大多出在软牌上。</translation>
    </message>
    <message>
        <source>Most of your recent mistakes were with pairs.</source>
        <translation>你最近的失误大多出在对子上。</translation>
    </message>
    <message>
        <source>The course teaches the whole game in about half an hour.</source>
        <translation>跟着课程学，约半小时就能学会整个游戏。</translation>
    </message>
    <message>
        <source>Go on with the course, where you left it.</source>
        <translation>从上次停下的地方继续学习课程。</translation>
    </message>
    <message>
        <source>Try your play on twenty rounds at today&apos;s table.</source>
        <translation>到今天的牌桌打二十局，试试身手。</translation>
    </message>
    <message>
        <source>Each stop of the Tour has a new rule to master.</source>
        <translation>巡回赛的每一站都有一条新规则等你掌握。</translation>
    </message>
    <message>
        <source>You know the chart at every table. Counting is what comes next.</source>
        <translation>各张牌桌的策略表你都掌握了。下一步是算牌。</translation>
    </message>
</context>
<context>
    <name>NumberOptions</name>
    <message>
        <source>--%1 takes a whole number from %L2 to %L3, and not %4.</source>
        <translation>--%1 的值应为 %L2 到 %L3 的整数，不能是 %4。</translation>
    </message>
    <message>
        <source>--%1 takes a share above 0 and up to 1, as in 0.05, 5% or 1/20, and not %2.</source>
        <translation>--%1 的值应为大于 0 且不超过 1 的比例，例如 0.05、5% 或 1/20，不能是 %2。</translation>
    </message>
</context>
<context>
    <name>NumberText</name>
    <message>
        <source>%1 could mean %2 or %3. Write it in one of those ways.</source>
        <translation>%1 可能是 %2，也可能是 %3。请改用其中一种写法。</translation>
    </message>
    <message>
        <source>%1 It is read as %2.</source>
        <translation>%1现按 %2 处理。</translation>
    </message>
    <message>
        <source>%1 could be the part that is dealt or the part that is cut off. Write %2 or %3.</source>
        <translation>%1 可能指发出的部分，也可能指切掉的部分。请写成 %2 或 %3。</translation>
    </message>
</context>
<context>
    <name>OddsCommand</name>
    <message>
        <source>--%1 is needed, as in: holecard-cli odds --hand &quot;T 6&quot; --up T</source>
        <translation>缺少 --%1，例如：holecard-cli odds --hand &quot;T 6&quot; --up T</translation>
    </message>
    <message>
        <source>--unseen takes ten counts, for A, 2 to 9 and T, and %1 has %2.</source>
        <translation>--unseen 需要十个张数，依次对应 A、2 到 9 和 T，而 %1 有 %2 个。</translation>
    </message>
    <message>
        <source>--unseen: %1 is not a count of cards.</source>
        <translation>--unseen：%1 不是有效的张数。</translation>
    </message>
    <message>
        <source>--up takes one card, such as T.</source>
        <translation>--up 只接受一张牌，例如 T。</translation>
    </message>
    <message>
        <source>The card %1 is named more often than the shoe holds it.</source>
        <translation>%1 这张牌指定的次数超过了牌靴中的张数。</translation>
    </message>
    <message>
        <source>Unseen cards: %1</source>
        <translation>未见牌：%1</translation>
    </message>
    <message>
        <source>Blackjack against %1</source>
        <translation>黑杰克对庄家 %1</translation>
    </message>
    <message>
        <source>Average gain, for a bet of 1</source>
        <translation>注额为 1 时的平均收益</translation>
    </message>
    <message>
        <source>best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>The dealer&apos;s hand, after a peek found no blackjack</source>
        <translation>庄家的最终手牌（已查看暗牌，不是黑杰克）</translation>
    </message>
    <message>
        <source>The dealer&apos;s hand</source>
        <translation>庄家的最终手牌</translation>
    </message>
    <message>
        <source>Works out what each action is worth, and how the dealer will end.</source>
        <translation>计算各操作的期望收益，以及庄家各种结果的概率。</translation>
    </message>
    <message>
        <source>How many of A, 2 to 9 and T are unseen, the hole card among them. The default is a full shoe less the cards named.</source>
        <translation>A、2 到 9 和 T 各有多少张未见（含暗牌）。默认为整个牌靴减去已指定的牌。</translation>
    </message>
    <message>
        <source>Give the up card in --hand or in --up, but not in both.</source>
        <translation>明牌只能在 --hand 或 --up 其中一处给出。</translation>
    </message>
    <message>
        <source>The player&apos;s cards, as in &quot;T 6&quot;, or a hand such as &quot;soft 18&quot;.</source>
        <translation>玩家的牌，例如 &quot;T 6&quot;；或一手牌的点数，例如 &quot;soft 18&quot;。</translation>
    </message>
    <message>
        <source>At this table --up takes both the dealer&apos;s cards, such as &quot;T 6&quot;.</source>
        <translation>在本桌，--up 需要庄家的两张牌，例如 &quot;T 6&quot;。</translation>
    </message>
    <message>
        <source>Average gain before the peek, for a bet of 1</source>
        <translation>注额为 1 时的平均收益（查看暗牌前）</translation>
    </message>
    <message>
        <source>The dealer&apos;s up card, or both cards where they are face up.</source>
        <translation>庄家的明牌；两张都亮开时则为两张。</translation>
    </message>
    <message>
        <source>Average gain after the peek, for a bet of 1</source>
        <translation>注额为 1 时的平均收益（查看暗牌后）</translation>
    </message>
</context>
<context>
    <name>OddsWords</name>
    <message>
        <source>The hand, the up card and the unseen cards hold %1 of %2, but with decks=%3 there are only %4.</source>
        <translation>手牌、明牌和未见牌中共有 %1 张 %2，但 decks=%3 时只有 %4 张。</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>黑杰克</translation>
    </message>
    <message>
        <source>Bust</source>
        <translation>爆牌</translation>
    </message>
    <message>
        <source>A hand has two cards or more, as in --hand &quot;T 6&quot;.</source>
        <translation>一手牌至少有两张，例如 --hand &quot;T 6&quot;。</translation>
    </message>
    <message>
        <source>The hand is bust, with %1.</source>
        <translation>这手牌为 %1 点，已经爆牌。</translation>
    </message>
    <message>
        <source>The hand would have stopped as a Charlie at %1 cards.</source>
        <translation>这手牌在第 %1 张时就已成为查理，不会再要牌。</translation>
    </message>
    <message>
        <source>The count of unseen %1 is negative.</source>
        <translation>未见牌中 %1 的张数为负数。</translation>
    </message>
    <message>
        <source>Infinite decks never change, so --unseen cannot be given for them.</source>
        <translation>无限副牌的构成不会变化，因此不能指定 --unseen。</translation>
    </message>
    <message>
        <source>There are too few unseen cards. They must be enough for one to the player, and for the dealer to reach 17 after it.</source>
        <translation>未见牌太少。至少要够给玩家发一张，再让庄家补到 17 点。</translation>
    </message>
    <message>
        <source>Every unseen card gives the dealer a blackjack, so the peek would have ended the round.</source>
        <translation>每张未见牌都会让庄家成为黑杰克，所以查看暗牌时本局就已结束。</translation>
    </message>
    <message>
        <source>The dealer shows a blackjack, which ends the round at once.</source>
        <translation>庄家亮出黑杰克，本局立即结束。</translation>
    </message>
</context>
<context>
    <name>OutlookWords</name>
    <message>
        <source>only if profitable</source>
        <translation>仅盈利时适用</translation>
    </message>
    <message>
        <source>It takes more rounds to tell whether this wins or loses.</source>
        <translation>局数还不够，无法判断是赢是输。</translation>
    </message>
    <message>
        <source>The count&apos;s edge is too small here for this bet spread or this bankroll.</source>
        <translation>注码跨度或资金太小，算牌在这里带来的优势不足。</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>局数</translation>
    </message>
    <message>
        <source>Average bet</source>
        <translation>平均注额</translation>
    </message>
    <message>
        <source>Gain in a round</source>
        <translation>每局收益</translation>
    </message>
    <message>
        <source>Gain in 100 rounds</source>
        <translation>每 100 局收益</translation>
    </message>
    <message>
        <source>Gain in an hour (%1 rounds)</source>
        <translation>每小时收益（%1 局）</translation>
    </message>
    <message>
        <source>Standard deviation of a round</source>
        <translation>每局标准差</translation>
    </message>
    <message>
        <source>N0 (rounds to the long run)</source>
        <translation>N0（达到长期所需局数）</translation>
    </message>
    <message>
        <source>SCORE</source>
        <translation>SCORE</translation>
    </message>
    <message>
        <source>Bankroll for a %1 risk of ruin</source>
        <translation>破产风险为 %1 时所需资金</translation>
    </message>
    <message>
        <source>Risk of ruin with %1</source>
        <translation>资金为 %1 时的破产风险</translation>
    </message>
    <message>
        <source>Share of rounds played</source>
        <translation>实际参与的局数占比</translation>
    </message>
    <message>
        <source>No ramp keeps the risk so low with this bankroll. This one is the safest.</source>
        <translation>以这笔资金，任何注码阶梯都无法把风险压到这么低。这一套最稳妥。</translation>
    </message>
    <message>
        <source>Sit down from %1, and get up below %2.</source>
        <translation>达到 %1 时入座，低于 %2 时离座。</translation>
    </message>
    <message>
        <source>Leave for a fresh shoe below %1. Rounds lost each time: %2.</source>
        <translation>低于 %1 时换到新牌靴，因此少玩 %2 局。</translation>
    </message>
    <message>
        <source>Risk of losing %1 in %2 h</source>
        <translation>%2 小时内输掉 %1 的风险</translation>
    </message>
    <message>
        <source>Chance of gaining %1 first</source>
        <translation>先赢到 %1 的概率</translation>
    </message>
    <message>
        <source>A fresh shoe counts %1, so most shoes are left after one round.</source>
        <translation>新牌靴的计数是 %1，因此多数牌靴只玩一局就会离开。</translation>
    </message>
</context>
<context>
    <name>PersonList</name>
    <message>
        <source>Whose progress</source>
        <translation>查看谁的进度</translation>
    </message>
</context>
<context>
    <name>Plaques</name>
    <message>
        <source>Shuffling</source>
        <translation>洗牌中</translation>
    </message>
</context>
<context>
    <name>Play</name>
    <message>
        <source>The last of this game could not be saved.</source>
        <translation>本场游戏最后的进度未能保存。</translation>
    </message>
    <message>
        <source>Answer each command with the table, as one line of JSON.</source>
        <translation>每条命令后以一行 JSON 返回牌桌状态。</translation>
    </message>
    <message>
        <source>Plays blackjack. Reads one command a line: deal [BET ...], hit, stand, double, split, surrender, insure, decline, swap, keep, side NAME BET ..., quit. With --data-dir it saves, and resumes unless another option asks for a new game.</source>
        <translation>玩 21 点。每行读取一条命令：deal [BET ...]、hit、stand、double、split、surrender、insure、decline、swap、keep、side NAME BET ...、quit。指定 --data-dir 时会保存进度，并从存档继续，除非其他选项要求开始新游戏。</translation>
    </message>
</context>
<context>
    <name>PlayDaily</name>
    <message>
        <source>--daily takes &quot;today&quot; or a date with the year first, such as 2027-01-05, and %1 is neither.</source>
        <translation>--daily 的值应为 &quot;today&quot; 或年份在前的日期（如 2027-01-05），而 %1 两者都不是。</translation>
    </message>
    <message>
        <source>Play that day&apos;s Daily Shoe, as in 2027-01-05 or &quot;today&quot;.</source>
        <translation>玩指定日期的每日牌靴，例如 2027-01-05 或 &quot;today&quot;。</translation>
    </message>
    <message>
        <source>The date fixes the table, the seat and the cards, so --daily goes only with --json and --data-dir.</source>
        <translation>日期决定了牌桌、座位和牌，所以 --daily 只能与 --json 和 --data-dir 同用。</translation>
    </message>
</context>
<context>
    <name>PlayInput</name>
    <message>
        <source>%1 is no bet. A bet is a whole number, in digits.</source>
        <translation>%1 不是有效的注额。注额须为用阿拉伯数字写的整数。</translation>
    </message>
    <message>
        <source>There is no command %1. The commands are %2.</source>
        <translation>没有 %1 这个命令。可用命令有 %2。</translation>
    </message>
    <message>
        <source>That line is too long. The limit is %1 bytes.</source>
        <translation>这一行太长，上限为 %1 字节。</translation>
    </message>
    <message>
        <source>Nothing may follow %1, but %2 does.</source>
        <translation>%1 后面不能有其他内容，却出现了 %2。</translation>
    </message>
    <message>
        <source>There is no side bet %1. Name one of %2, and then a bet for each seat.</source>
        <translation>没有 %1 这种边注。请指定 %2 之一，再给出每个座位的注额。</translation>
    </message>
    <message>
        <source>Name one of %1, and then a bet for each seat.</source>
        <translation>请指定 %1 之一，再给出每个座位的注额。</translation>
    </message>
</context>
<context>
    <name>PracticeCommand</name>
    <message>
        <source>There is no saved game in %1.</source>
        <translation>%1 中没有存档。</translation>
    </message>
    <message>
        <source>Rounds: %1. Right: %2.</source>
        <translation>局数：%1。正确率：%2。</translation>
    </message>
    <message>
        <source>Round %1, at %2. %3. Cost: %4.</source>
        <translation>第 %1 局，计数 %2。%3。代价：%4。</translation>
    </message>
    <message>
        <source>Lists the reports on practices, oldest first. The default folder is the window&apos;s.</source>
        <translation>从最早的一份起，列出练习报告。默认文件夹与窗口版相同。</translation>
    </message>
    <message>
        <source>Only so many of the newest.</source>
        <translation>只列出最近的若干份。</translation>
    </message>
    <message>
        <source>One line of JSON for each report.</source>
        <translation>每份报告输出一行 JSON。</translation>
    </message>
    <message>
        <source>There is no report yet. Casino Practice, in the window, makes one.</source>
        <translation>还没有报告。在窗口中进行赌场练习即可生成。</translation>
    </message>
</context>
<context>
    <name>PracticeWords</name>
    <message>
        <source>%1: %2 instead of %3</source>
        <comment>what was asked, the player&apos;s answer and the right one</comment>
        <translation>%1：%2，应为 %3</translation>
    </message>
    <message>
        <source>%1: too slow to choose %2</source>
        <translation>%1：超时，应选%2</translation>
    </message>
    <message>
        <source>Bet</source>
        <comment>a noun</comment>
        <translation>注额</translation>
    </message>
    <message>
        <source>Running count</source>
        <translation>流水数</translation>
    </message>
    <message>
        <source>True count</source>
        <translation>真数</translation>
    </message>
    <message>
        <source>Aces seen</source>
        <translation>已出 A 的张数</translation>
    </message>
    <message>
        <source>You missed an underpayment of %1</source>
        <translation>庄家少付了 %1，你没有发现</translation>
    </message>
    <message>
        <source>You disputed a result that was right</source>
        <translation>你对正确的结果提出了异议</translation>
    </message>
    <message>
        <source>Basic plays</source>
        <translation>基本打法</translation>
    </message>
    <message>
        <source>Index plays</source>
        <translation>偏离打法</translation>
    </message>
    <message>
        <source>Insurance</source>
        <translation>保险</translation>
    </message>
    <message>
        <source>Bets</source>
        <translation>下注</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>计数</translation>
    </message>
    <message>
        <source>Dealer&apos;s errors</source>
        <translation>庄家的差错</translation>
    </message>
    <message>
        <source>You made no errors. At that rate you average %1 chips an hour.</source>
        <translation>你没有失误。照这样打，你的方案每小时收益为 %1 筹码。</translation>
    </message>
    <message>
        <source>Your errors cost %1 chips an hour. Without them, you would average %2.</source>
        <translation>你的失误每小时损失 %1 筹码。若没有失误，你的方案收益为 %2。</translation>
    </message>
    <message>
        <source>%1 / %2 with aces</source>
        <comment>the running count, and the count for bets</comment>
        <translation>%1 / %2（计入 A）</translation>
    </message>
</context>
<context>
    <name>Punctuation</name>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>; </source>
        <comment>between parts that may hold lists</comment>
        <translation>；</translation>
    </message>
</context>
<context>
    <name>RampText</name>
    <message>
        <source>In a ramp, %1 could be one bet or several. Write one bet as %2, and each step as COUNT:BET.</source>
        <translation>在注码阶梯中，%1 可能是一个注额，也可能是几个。一个注额请写成 %2，每一级请写成“计数:注额”。</translation>
    </message>
    <message>
        <source>In a ramp, a bet is a whole number from 0 to %L1, and %2 is not.</source>
        <translation>注码阶梯中的注额应为 0 到 %L1 的整数，不能是 %2。</translation>
    </message>
    <message>
        <source>In a ramp, a step is COUNT:BET with a count from -%1 to %1, and %2 is not.</source>
        <translation>注码阶梯的每一级应写成 COUNT:BET（计数:注额），计数在 -%1 到 %1 之间，%2 不符合要求。</translation>
    </message>
    <message>
        <source>The counts of a ramp must rise, and that of %1 does not.</source>
        <translation>注码阶梯的计数必须逐级递增，而 %1 没有递增。</translation>
    </message>
    <message>
        <source>A ramp begins with the bet for the lowest counts, as in &quot;5,2:10,4:40&quot;.</source>
        <translation>注码阶梯应以最低计数时的注额开头，例如 &quot;5,2:10,4:40&quot;。</translation>
    </message>
    <message>
        <source>The ramp %1 never bets.</source>
        <translation>注码阶梯 %1 从不下注。</translation>
    </message>
    <message>
        <source>A spread is a smaller and a larger bet from 1 to %L1, as in 1-12, and %2 is not.</source>
        <translation>注码跨度是一小一大两个注额，范围为 1 到 %L1，例如 1-12，不能是 %2。</translation>
    </message>
    <message>
        <source>In a ramp, from 1 to %1 hands come before their bet, as in 2x100, and %2 is not so.</source>
        <translation>在注码阶梯中，手数（1 到 %1）应写在注额之前，例如 2x100，%2 不符合要求。</translation>
    </message>
</context>
<context>
    <name>RefusalWords</name>
    <message>
        <source>That game cannot be set up.</source>
        <translation>无法创建这场游戏。</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>游戏已结束。</translation>
    </message>
    <message>
        <source>No hand is in play. Deal first.</source>
        <translation>当前没有进行中的手牌，请先发牌。</translation>
    </message>
    <message>
        <source>This round must be finished first.</source>
        <translation>请先打完这一局。</translation>
    </message>
    <message>
        <source>Take or decline even money first.</source>
        <translation>请先决定是否接受等额赔付。</translation>
    </message>
    <message>
        <source>Take or decline insurance first.</source>
        <translation>请先决定是否买保险。</translation>
    </message>
    <message>
        <source>Insurance is not on offer now.</source>
        <translation>现在不能买保险。</translation>
    </message>
    <message>
        <source>Give one bet for each seat (%1 here).</source>
        <translation>请为每个座位各给出一个注额（共 %1 个）。</translation>
    </message>
    <message>
        <source>There is no bet. The minimum is %1.</source>
        <translation>还没有下注。最低注额为 %1。</translation>
    </message>
    <message>
        <source>A bet is a whole number from %1 to %2.</source>
        <translation>注额须为 %1 到 %2 的整数。</translation>
    </message>
    <message>
        <source>That bet is too low. The minimum is %1.</source>
        <translation>注额太低，最低为 %1。</translation>
    </message>
    <message>
        <source>That bet is too high. The maximum is %1.</source>
        <translation>注额太高，最高为 %1。</translation>
    </message>
    <message>
        <source>That is more than the bankroll of %1.</source>
        <translation>超出了现有资金 %1。</translation>
    </message>
    <message>
        <source>This table has no doubling.</source>
        <translation>本桌不能加倍。</translation>
    </message>
    <message>
        <source>This table has no splitting.</source>
        <translation>本桌不能分牌。</translation>
    </message>
    <message>
        <source>This table has no surrender.</source>
        <translation>本桌不能投降。</translation>
    </message>
    <message>
        <source>That can be done only on a hand&apos;s first two cards.</source>
        <translation>只能在每手牌的头两张时这样做。</translation>
    </message>
    <message>
        <source>Only a hard total of %1 to %2 can be doubled here.</source>
        <translation>本桌只有硬 %1 至 %2 点可以加倍。</translation>
    </message>
    <message>
        <source>A split hand cannot be doubled here.</source>
        <translation>本桌分牌后不能加倍。</translation>
    </message>
    <message>
        <source>Only two cards of equal value can be split.</source>
        <translation>只有两张点数相同的牌才能分牌。</translation>
    </message>
    <message numerus="yes">
        <source>A seat can have at most %n hands here.</source>
        <translation>
            <numerusform>本桌每个座位最多 %n 手牌。</numerusform>
        </translation>
    </message>
    <message>
        <source>Split aces cannot be split again here.</source>
        <translation>本桌 A 分牌后不能再分。</translation>
    </message>
    <message>
        <source>Split aces get one card each here.</source>
        <translation>本桌 A 分牌后每手只补一张牌。</translation>
    </message>
    <message>
        <source>A split hand cannot be surrendered.</source>
        <translation>分牌后不能投降。</translation>
    </message>
    <message>
        <source>There are not enough chips for the extra bet.</source>
        <translation>筹码不足，无法追加注额。</translation>
    </message>
    <message>
        <source>Nobody can join, leave or buy chips during a match.</source>
        <translation>比赛期间不能加入、离桌或购买筹码。</translation>
    </message>
    <message>
        <source>This game is not a match against the bank.</source>
        <translation>本场游戏不是比赛。</translation>
    </message>
    <message>
        <source>Chips can be bought up to a bankroll of %1.</source>
        <translation>购买筹码后，资金不能超过 %1。</translation>
    </message>
    <message>
        <source>There are more copies of %1 than the shoe holds (%2).</source>
        <translation>%1 的张数超过了牌靴中的数量（%2 张）。</translation>
    </message>
    <message>
        <source>A table has 1 to %1 seats.</source>
        <translation>一张牌桌可设 1 到 %1 个座位。</translation>
    </message>
    <message>
        <source>%1 has too many seats. A player may hold up to %2.</source>
        <translation>%1 的座位太多。每名玩家最多占 %2 个。</translation>
    </message>
    <message>
        <source>A player has no name.</source>
        <translation>有玩家没有名字。</translation>
    </message>
    <message>
        <source>The name %1 is too long. The limit is %2 characters.</source>
        <translation>名字 %1 太长，上限为 %2 个字符。</translation>
    </message>
    <message>
        <source>The name %1 holds a control character, such as a tab or a line break. Any other character is allowed.</source>
        <translation>名字 %1 含有制表符、换行符之类的控制字符。其他字符均可使用。</translation>
    </message>
    <message>
        <source>There are two players named %1.</source>
        <translation>有两名玩家都叫 %1。</translation>
    </message>
    <message>
        <source>There are too many cards. The limit is %1.</source>
        <translation>牌太多，上限为 %1 张。</translation>
    </message>
    <message>
        <source>The bankroll of %1 cannot be %2. It must be a number from 0 to %3, with at most two decimals.</source>
        <translation>%1 的资金不能是 %2，必须是 0 到 %3 之间的数，最多两位小数。</translation>
    </message>
    <message>
        <source>%1, seat %2: %3</source>
        <translation>%1，座位 %2：%3</translation>
    </message>
    <message>
        <source>This table has no side bets.</source>
        <translation>本桌没有边注。</translation>
    </message>
    <message>
        <source>That side bet is not offered here. The table has: %1.</source>
        <translation>本桌不提供这种边注。可选的有：%1。</translation>
    </message>
    <message>
        <source>For two hands, that is more than the bankroll of %1.</source>
        <translation>两手牌合计超出了现有资金 %1。</translation>
    </message>
    <message>
        <source>Surrender or decline first, before the dealer peeks.</source>
        <translation>请在庄家查看暗牌前，先决定是否投降。</translation>
    </message>
    <message>
        <source>Swap or keep the cards first.</source>
        <translation>请先决定是否换牌。</translation>
    </message>
    <message>
        <source>A swap is not on offer now.</source>
        <translation>现在不能换牌。</translation>
    </message>
    <message>
        <source>A doubled hand cannot hit.</source>
        <translation>已加倍的手牌不能要牌。</translation>
    </message>
    <message>
        <source>This hand cannot be doubled again.</source>
        <translation>这手牌不能再加倍了。</translation>
    </message>
    <message>
        <source>A doubled hand cannot be given up here.</source>
        <translation>本桌不能放弃已加倍的手牌。</translation>
    </message>
    <message>
        <source>There is no surrender against an ace here.</source>
        <translation>本桌对庄家 A 不能投降。</translation>
    </message>
    <message>
        <source>The time to surrender was before the dealer peeked.</source>
        <translation>只有在庄家查看暗牌前才能投降。</translation>
    </message>
    <message>
        <source>A side bet is a whole number from 1 to %L1, or 0 for none.</source>
        <translation>边注须为 1 到 %L1 的整数，0 表示不下。</translation>
    </message>
    <message>
        <source>That side bet is too high. The maximum is %L1.</source>
        <translation>边注过高，上限为 %L1。</translation>
    </message>
    <message>
        <source>With the side bets, that is more than the bankroll of %1.</source>
        <translation>加上边注后超出了现有资金 %1。</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Index plays: %1</source>
        <translation>偏离打法：%1</translation>
    </message>
    <message>
        <source>Basic strategy</source>
        <translation>基本策略</translation>
    </message>
    <message>
        <source>Seats: %1</source>
        <translation>座位数：%1</translation>
    </message>
    <message>
        <source>Bets: %1</source>
        <translation>注码：%1</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>局数</translation>
    </message>
    <message>
        <source>Edge, in %</source>
        <translation>优势（%）</translation>
    </message>
    <message>
        <source>Bet</source>
        <translation>注额</translation>
    </message>
    <message>
        <source>Each ± is one standard error.</source>
        <translation>± 后的数值均为一个标准误差。</translation>
    </message>
    <message>
        <source>Stopped early: this is the result so far.</source>
        <translation>已提前停止，这是目前为止的结果。</translation>
    </message>
    <message>
        <source>Penetration</source>
        <translation>发牌深度</translation>
    </message>
    <message>
        <source>SCORE</source>
        <translation>SCORE</translation>
    </message>
    <message>
        <source>Gain in an hour</source>
        <translation>每小时收益</translation>
    </message>
</context>
<context>
    <name>Results</name>
    <message>
        <source>Balance</source>
        <translation>余额</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>收益</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>胜局</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>和局</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>负</translation>
    </message>
    <message>
        <source>Gain, round by round</source>
        <translation>逐局收益</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>第 %1 局</translation>
    </message>
</context>
<context>
    <name>RoundWords</name>
    <message>
        <source>Even money</source>
        <translation>等额赔付</translation>
    </message>
    <message>
        <source>Surrender</source>
        <comment>outcome</comment>
        <translation>投降</translation>
    </message>
    <message>
        <source>Bust</source>
        <translation>爆牌</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>和局</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>黑杰克</translation>
    </message>
    <message>
        <source>Lose</source>
        <translation>输</translation>
    </message>
    <message>
        <source>Charlie</source>
        <translation>查理</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>赢</translation>
    </message>
    <message>
        <source>Both have blackjack</source>
        <translation>双方都是黑杰克</translation>
    </message>
    <message>
        <source>Dealer has blackjack</source>
        <translation>庄家是黑杰克</translation>
    </message>
    <message>
        <source>Dealer busts</source>
        <translation>庄家爆牌</translation>
    </message>
    <message>
        <source>%1 beats %2</source>
        <translation>%1 点胜 %2 点</translation>
    </message>
    <message>
        <source>%1 loses to %2</source>
        <translation>%1 点不敌 %2 点</translation>
    </message>
    <message>
        <source>Both have %1</source>
        <translation>双方都是 %1 点</translation>
    </message>
    <message>
        <source>Players win ties</source>
        <translation>同点玩家胜</translation>
    </message>
    <message>
        <source>Dealer wins ties</source>
        <translation>同点庄家胜</translation>
    </message>
    <message>
        <source>Blackjack paid 1 to 1</source>
        <translation>黑杰克按 1:1 赔付</translation>
    </message>
    <message>
        <source>Half the bet back</source>
        <translation>退回一半注额</translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>已放弃</translation>
    </message>
    <message>
        <source>%1 is over 21</source>
        <translation>%1 点，超过 21</translation>
    </message>
    <message>
        <source>Pays %1 to %2</source>
        <translation>赔率 %1:%2</translation>
    </message>
    <message>
        <source>21 in two cards</source>
        <translation>两张牌 21 点</translation>
    </message>
    <message numerus="yes">
        <source>%n cards, no bust</source>
        <translation>
            <numerusform>%n 张未爆</numerusform>
        </translation>
    </message>
    <message>
        <source>Player</source>
        <comment>the name of someone who has given none</comment>
        <translation>玩家</translation>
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
        <translation>不是黑杰克</translation>
    </message>
    <message>
        <source>Insurance %1</source>
        <translation>保险 %1</translation>
    </message>
    <message>
        <source>Insured %1</source>
        <translation>已投保 %1</translation>
    </message>
    <message>
        <source>Take even money? You win %1, whatever the dealer has.</source>
        <translation>接受等额赔付吗？无论庄家是什么牌，你都赢 %1。</translation>
    </message>
    <message>
        <source>Insure for %1? It pays 2 to 1 if the dealer has blackjack.</source>
        <translation>花 %1 买保险吗？庄家若是黑杰克，按 2:1 赔付。</translation>
    </message>
    <message>
        <source>Won %L1 · Pushed %L2 · Lost %L3</source>
        <translation>胜 %L1 · 和 %L2 · 负 %L3</translation>
    </message>
    <message>
        <source>Rescued</source>
        <translation>已撤回</translation>
    </message>
    <message>
        <source>21 always wins</source>
        <translation>21 点必胜</translation>
    </message>
    <message>
        <source>Dealer&apos;s 22 pushes</source>
        <translation>庄家 22 点为和局</translation>
    </message>
    <message>
        <source>%1 in one suit</source>
        <translation>同花 %1</translation>
    </message>
    <message>
        <source>%1 in spades</source>
        <translation>黑桃 %1</translation>
    </message>
    <message>
        <source>21 in %1 cards</source>
        <comment>five or more</comment>
        <translation>%1 张牌 21 点</translation>
    </message>
    <message>
        <source>%1 pays %2 to %3</source>
        <comment>a bonus</comment>
        <translation>%1：赔率 %2:%3</translation>
    </message>
    <message>
        <source>The house paid for this bet</source>
        <translation>这一注由赌场承担</translation>
    </message>
</context>
<context>
    <name>RuleEntries</name>
    <message>
        <source>none, or a list of %1</source>
        <translation>none，或由 %1 组成的列表</translation>
    </message>
    <message>
        <source>a list of %1 odds to 1, each from 0 to %2 with one decimal at most, as in %3</source>
        <translation>由 %1 个赔率（x:1）组成的列表，每个在 0 到 %2 之间，最多一位小数，例如 %3</translation>
    </message>
</context>
<context>
    <name>RuleFile</name>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1 第 %2 行：%3</translation>
    </message>
    <message>
        <source>The file is empty. A rule file is a JSON object, such as {&quot;decks&quot;: 2}.</source>
        <translation>文件为空。规则文件应为 JSON 对象，例如 {&quot;decks&quot;: 2}。</translation>
    </message>
    <message>
        <source>This is not valid JSON (%1) near %2. Keys and words need double quotes, commas go between entries only, and comments are not allowed.</source>
        <translation>%2 附近不是有效的 JSON（%1）。键名和字符串须用半角双引号括起，逗号只能放在条目之间，且不能有注释。</translation>
    </message>
    <message>
        <source>A rule file is a JSON object, such as {&quot;decks&quot;: 2}, not a list.</source>
        <translation>规则文件应为 JSON 对象，例如 {&quot;decks&quot;: 2}，而不是列表。</translation>
    </message>
    <message>
        <source>%1 is given twice. Keep one.</source>
        <translation>%1 出现了两次，请只保留一个。</translation>
    </message>
    <message>
        <source>There is no preset named %1. The presets are %2. Nor is it shorthand: %3</source>
        <translation>没有名为 %1 的预设。可用预设有 %2。它也不是有效的简写：%3</translation>
    </message>
    <message>
        <source>%1 is neither a preset nor a file. The presets are %2. Nor is it shorthand: %3</source>
        <translation>%1 既不是预设也不是文件。可用预设有 %2。它也不是有效的简写：%3</translation>
    </message>
</context>
<context>
    <name>RuleKeys</name>
    <message>
        <source>There is no rule named %1. The rules are %2.</source>
        <translation>没有名为 %1 的规则。可用规则有 %2。</translation>
    </message>
    <message>
        <source>min_bet (%1) must not be above max_bet (%2).</source>
        <translation>min_bet（%1）不能大于 max_bet（%2）。</translation>
    </message>
    <message>
        <source>%1 cannot be %2.</source>
        <translation>%1 不能是 %2。</translation>
    </message>
</context>
<context>
    <name>RuleReading</name>
    <message>
        <source>one of %1</source>
        <translation>%1 之一</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1 到 %2 的整数</translation>
    </message>
    <message>
        <source>%1, or %2</source>
        <translation>%1，或 %2</translation>
    </message>
    <message>
        <source>%1 cannot be %2. It must be %3.</source>
        <translation>%1 不能是 %2，必须是 %3。</translation>
    </message>
    <message>
        <source>%1 does not say how many hands a seat may split to. Write it as in %2.</source>
        <translation>%1 没有说明一个座位最多可分成几手。请按 %2 的格式书写。</translation>
    </message>
    <message>
        <source>%1 with %2 does not say what %3 is. That must be %4.</source>
        <translation>%1 设为 %2 并不能确定 %3 的值。它必须是 %4。</translation>
    </message>
    <message>
        <source>There is no rule named %1. The rules are %2.</source>
        <translation>没有名为 %1 的规则。可用规则有 %2。</translation>
    </message>
</context>
<context>
    <name>RuleWords</name>
    <message>
        <source>Decks</source>
        <translation>副数</translation>
    </message>
    <message>
        <source>Infinite</source>
        <translation>无限</translation>
    </message>
    <message>
        <source>The cards</source>
        <translation>用牌</translation>
    </message>
    <message>
        <source>Shuffle after</source>
        <translation>发牌深度</translation>
    </message>
    <message>
        <source>% is dealt</source>
        <translation>% 后洗牌</translation>
    </message>
    <message>
        <source>An ace counts</source>
        <translation>A 的点数</translation>
    </message>
    <message>
        <source>1 or 11</source>
        <translation>1 或 11</translation>
    </message>
    <message>
        <source>Always 1</source>
        <translation>始终为 1</translation>
    </message>
    <message>
        <source>The dealer</source>
        <translation>庄家</translation>
    </message>
    <message>
        <source>On a soft 17</source>
        <translation>软 17 时</translation>
    </message>
    <message>
        <source>Stands</source>
        <translation>停牌</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>要牌</translation>
    </message>
    <message>
        <source>Hole card</source>
        <translation>暗牌</translation>
    </message>
    <message>
        <source>Peeks for blackjack</source>
        <translation>查看是否黑杰克</translation>
    </message>
    <message>
        <source>Does not peek</source>
        <translation>不查看</translation>
    </message>
    <message>
        <source>Has none</source>
        <translation>无暗牌</translation>
    </message>
    <message>
        <source>Bets</source>
        <translation>下注</translation>
    </message>
    <message>
        <source>Play for</source>
        <translation>赌注</translation>
    </message>
    <message>
        <source>Chips</source>
        <translation>筹码</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Smallest bet</source>
        <translation>最低注额</translation>
    </message>
    <message>
        <source>Largest bet</source>
        <translation>最高注额</translation>
    </message>
    <message>
        <source>Dealer&apos;s bank</source>
        <translation>庄家资金</translation>
    </message>
    <message>
        <source>Unlimited</source>
        <translation>无限</translation>
    </message>
    <message>
        <source>Can be broken: a match</source>
        <translation>可被赢光：比赛</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>允许</translation>
    </message>
    <message>
        <source>Not allowed</source>
        <translation>不允许</translation>
    </message>
    <message>
        <source>Your moves</source>
        <translation>你的操作</translation>
    </message>
    <message>
        <source>Double on</source>
        <translation>加倍</translation>
    </message>
    <message>
        <source>Any two cards</source>
        <translation>任意两张牌</translation>
    </message>
    <message>
        <source>Hard 9 to 11</source>
        <translation>硬 9 至 11</translation>
    </message>
    <message>
        <source>Hard 10 or 11</source>
        <translation>硬 10 或 11</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>不启用</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>分牌</translation>
    </message>
    <message>
        <source>To two hands</source>
        <translation>最多两手</translation>
    </message>
    <message>
        <source>To three hands</source>
        <translation>最多三手</translation>
    </message>
    <message>
        <source>To four hands</source>
        <translation>最多四手</translation>
    </message>
    <message>
        <source>Double after a split</source>
        <translation>分牌后加倍</translation>
    </message>
    <message>
        <source>Split aces again</source>
        <translation>分 A 后再分</translation>
    </message>
    <message>
        <source>Hit split aces</source>
        <translation>分 A 后要牌</translation>
    </message>
    <message>
        <source>Surrender</source>
        <translation>投降</translation>
    </message>
    <message>
        <source>Late: not to a blackjack</source>
        <translation>晚投降：遇黑杰克无效</translation>
    </message>
    <message>
        <source>Insurance</source>
        <translation>保险</translation>
    </message>
    <message>
        <source>Offered</source>
        <translation>提供</translation>
    </message>
    <message>
        <source>Not offered</source>
        <translation>不提供</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>胜负</translation>
    </message>
    <message>
        <source>Blackjack pays</source>
        <translation>黑杰克赔率</translation>
    </message>
    <message>
        <source>3 to 2</source>
        <translation>3:2</translation>
    </message>
    <message>
        <source>6 to 5</source>
        <translation>6:5</translation>
    </message>
    <message>
        <source>2 to 1</source>
        <translation>2:1</translation>
    </message>
    <message>
        <source>1 to 1</source>
        <translation>1:1</translation>
    </message>
    <message>
        <source>As any other 21</source>
        <translation>同普通 21 点</translation>
    </message>
    <message>
        <source>Equal totals</source>
        <translation>点数相同</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>和局</translation>
    </message>
    <message>
        <source>Go to the player</source>
        <translation>玩家胜</translation>
    </message>
    <message>
        <source>Go to the dealer</source>
        <translation>庄家胜</translation>
    </message>
    <message>
        <source>A long hand wins</source>
        <translation>多张不爆即胜</translation>
    </message>
    <message>
        <source>At five cards</source>
        <translation>五张</translation>
    </message>
    <message>
        <source>At six cards</source>
        <translation>六张</translation>
    </message>
    <message>
        <source>At seven cards</source>
        <translation>七张</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Continuous shuffler</source>
        <translation>连续洗牌机</translation>
    </message>
    <message>
        <source>Face up</source>
        <translation>亮开</translation>
    </message>
    <message>
        <source>Early: not against an ace</source>
        <translation>早投降：对 A 除外</translation>
    </message>
    <message>
        <source>Early: against any card</source>
        <translation>早投降：对任意明牌</translation>
    </message>
    <message>
        <source>Early: if there is no peek</source>
        <translation>早投降：不查看暗牌时</translation>
    </message>
    <message>
        <source>The shoe</source>
        <translation>牌靴</translation>
    </message>
    <message>
        <source>Each deck</source>
        <translation>每副牌</translation>
    </message>
    <message>
        <source>52 cards</source>
        <translation>52 张</translation>
    </message>
    <message>
        <source>Spanish: no tens</source>
        <translation>西班牙牌：没有 10</translation>
    </message>
    <message>
        <source>Cards burned</source>
        <translation>销牌张数</translation>
    </message>
    <message>
        <source>More moves</source>
        <translation>更多操作</translation>
    </message>
    <message>
        <source>Double after a hit</source>
        <translation>要牌后加倍</translation>
    </message>
    <message>
        <source>Redouble</source>
        <translation>再加倍</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>一次</translation>
    </message>
    <message>
        <source>Twice</source>
        <translation>两次</translation>
    </message>
    <message>
        <source>Rescue a double</source>
        <translation>加倍后撤回</translation>
    </message>
    <message>
        <source>Free doubles and splits</source>
        <translation>免费加倍和分牌</translation>
    </message>
    <message>
        <source>Swap second cards</source>
        <translation>互换第二张牌</translation>
    </message>
    <message>
        <source>The dealer&apos;s blackjack</source>
        <translation>庄家的黑杰克</translation>
    </message>
    <message>
        <source>A blackjack takes</source>
        <translation>黑杰克赢走</translation>
    </message>
    <message>
        <source>All bets</source>
        <translation>全部注额</translation>
    </message>
    <message>
        <source>Opening bets only</source>
        <translation>仅初始注</translation>
    </message>
    <message>
        <source>Two blackjacks</source>
        <translation>双方黑杰克</translation>
    </message>
    <message>
        <source>Yours wins</source>
        <translation>玩家胜</translation>
    </message>
    <message>
        <source>21 and 22</source>
        <translation>21 点与 22 点</translation>
    </message>
    <message>
        <source>Your 21 always wins</source>
        <translation>玩家 21 点必胜</translation>
    </message>
    <message>
        <source>Bonuses for 21</source>
        <translation>21 点奖励</translation>
    </message>
    <message>
        <source>Dealer&apos;s 22 pushes</source>
        <translation>庄家 22 点为和局</translation>
    </message>
    <message>
        <source>Largest side bet</source>
        <translation>最高边注</translation>
    </message>
    <message>
        <source>A Spanish deck keeps its jacks, queens and kings. A burned card is discarded unseen after a shuffle.</source>
        <translation>西班牙牌保留 J、Q、K。销掉的牌在洗牌后不亮开直接弃掉。</translation>
    </message>
    <message>
        <source>A redouble doubles a doubled hand again. A rescue gives it up for half of its chips. To swap, you play two hands.</source>
        <translation>再加倍是把已加倍的手牌再次加倍。撤回是以一半筹码放弃这手牌。互换时你同时玩两手牌。</translation>
    </message>
    <message>
        <source>The bonuses pay extra for 6-7-8, for 7-7-7, and for a 21 of five cards or more.</source>
        <translation>6-7-8、7-7-7 以及五张或更多牌组成的 21 点可获额外奖励。</translation>
    </message>
    <message>
        <source>Other limits</source>
        <translation>其他限额</translation>
    </message>
</context>
<context>
    <name>RulesCommand</name>
    <message>
        <source>Keys for --set and rule files</source>
        <translation>--set 和规则文件可用的键名</translation>
    </message>
    <message>
        <source>Shows the rules of a table.</source>
        <translation>显示牌桌的规则。</translation>
    </message>
    <message>
        <source>Write them as a rule file.</source>
        <translation>以规则文件格式输出。</translation>
    </message>
</context>
<context>
    <name>SceneBuilder</name>
    <message>
        <source>Bank %1</source>
        <translation>庄家资金 %1</translation>
    </message>
    <message>
        <source>Sits out</source>
        <translation>观望</translation>
    </message>
    <message>
        <source>%1 free</source>
        <comment>the total of a hand that the house has staked</comment>
        <translation>%1 免费</translation>
    </message>
</context>
<context>
    <name>Shorthand</name>
    <message>
        <source>%1 could count splits or hands. Write SPL%2 for the one, or SPL%3 for the other.</source>
        <translation>%1 可能指分牌次数，也可能指手数。前者请写 SPL%2，后者请写 SPL%3。</translation>
    </message>
    <message>
        <source>%1 is a rule that Holecard does not have.</source>
        <translation>Holecard 不支持 %1 这条规则。</translation>
    </message>
    <message>
        <source>%1 names no rule. A table&apos;s shorthand is like %2.</source>
        <translation>没有 %1 这条规则。牌桌简写的格式如 %2。</translation>
    </message>
    <message>
        <source>%1 and %2 cannot both hold. Keep one.</source>
        <translation>%1 和 %2 不能同时成立，请只保留一个。</translation>
    </message>
    <message>
        <source>%1 could mean with that rule or without it. Drop the dash, or write &quot;no&quot;.</source>
        <translation>%1 可能表示有这条规则，也可能表示没有。请去掉短横线，或写 &quot;no&quot;。</translation>
    </message>
    <message>
        <source>%1 could count decks or be a part of any shoe. Give the decks too, as in 6D.</source>
        <translation>%1 可能指副数，也可能指牌靴的比例。请同时给出副数，例如 6D。</translation>
    </message>
    <message>
        <source>%1 could be the table of that name or only its decks. Write %2 or %3.</source>
        <translation>%1 可能指同名的牌桌，也可能只指副数。请写成 %2 或 %3。</translation>
    </message>
    <message>
        <source>A table&apos;s shorthand may have up to %L1 characters.</source>
        <translation>牌桌简写最多 %L1 个字符。</translation>
    </message>
    <message>
        <source>Early surrender plays as late here, because the dealer peeks first. Write ESA or ES10 for it to escape a blackjack.</source>
        <translation>庄家会先查看暗牌，所以早投降在这里等同于晚投降。要想靠它躲过黑杰克，请写 ESA 或 ES10。</translation>
    </message>
</context>
<context>
    <name>SideBetWords</name>
    <message>
        <source>Pairs</source>
        <comment>a side bet</comment>
        <translation>对子</translation>
    </message>
    <message>
        <source>Your first two cards have one rank.</source>
        <translation>你的头两张牌牌面相同。</translation>
    </message>
    <message>
        <source>Pair in one suit</source>
        <translation>同花对子</translation>
    </message>
    <message>
        <source>Pair in one colour</source>
        <translation>同色对子</translation>
    </message>
    <message>
        <source>Mixed pair</source>
        <translation>异色对子</translation>
    </message>
    <message>
        <source>Poker</source>
        <comment>a side bet</comment>
        <translation>扑克</translation>
    </message>
    <message>
        <source>Your first two cards and the dealer&apos;s up card make a poker hand.</source>
        <translation>你的头两张牌与庄家明牌组成扑克牌型。</translation>
    </message>
    <message>
        <source>Suited three of a kind</source>
        <translation>同花三条</translation>
    </message>
    <message>
        <source>Straight flush</source>
        <translation>同花顺</translation>
    </message>
    <message>
        <source>Three of a kind</source>
        <translation>三条</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>顺子</translation>
    </message>
    <message>
        <source>Flush</source>
        <translation>同花</translation>
    </message>
    <message>
        <source>Twenty</source>
        <comment>a side bet</comment>
        <translation>20点</translation>
    </message>
    <message>
        <source>Your first two cards make 20.</source>
        <translation>你的头两张牌合计 20 点。</translation>
    </message>
    <message>
        <source>Queens of hearts, dealer&apos;s blackjack</source>
        <translation>红桃 Q 一对且庄家黑杰克</translation>
    </message>
    <message>
        <source>Two queens of hearts</source>
        <translation>红桃 Q 一对</translation>
    </message>
    <message>
        <source>20 of one rank and suit</source>
        <translation>同花对子 20 点</translation>
    </message>
    <message>
        <source>Suited 20</source>
        <translation>同花 20 点</translation>
    </message>
    <message>
        <source>Any 20</source>
        <translation>任意 20 点</translation>
    </message>
    <message>
        <source>Suited</source>
        <comment>a side bet</comment>
        <translation>同花</translation>
    </message>
    <message>
        <source>Your first two cards have one suit.</source>
        <translation>你的头两张牌花色相同。</translation>
    </message>
    <message>
        <source>Suited king and queen</source>
        <translation>同花 K 和 Q</translation>
    </message>
    <message>
        <source>Any two of one suit</source>
        <translation>任意两张同花</translation>
    </message>
    <message>
        <source>Mirror</source>
        <comment>a side bet</comment>
        <translation>镜像</translation>
    </message>
    <message>
        <source>Each of your first two cards is paid if it has the up card&apos;s rank.</source>
        <translation>你的头两张牌中，每张与庄家明牌牌面相同的都获赔付。</translation>
    </message>
    <message>
        <source>Suited match</source>
        <translation>同花相同</translation>
    </message>
    <message>
        <source>Unsuited match</source>
        <translation>异花相同</translation>
    </message>
    <message numerus="yes">
        <source>Bust with %n cards</source>
        <translation>
            <numerusform>%n 张爆牌</numerusform>
        </translation>
    </message>
    <message>
        <source>Bust</source>
        <comment>a side bet</comment>
        <translation>爆牌</translation>
    </message>
    <message>
        <source>The dealer goes over 21, and more cards pay more.</source>
        <translation>庄家超过 21 点即赢，张数越多赔得越多。</translation>
    </message>
    <message>
        <source>Bust with 8 cards or more</source>
        <translation>8 张及以上爆牌</translation>
    </message>
    <message>
        <source>%1 to 1</source>
        <comment>odds</comment>
        <translation>%1:1</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <comment>a hand, and its odds</comment>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>Side bets %1</source>
        <comment>a gain follows</comment>
        <translation>边注 %1</translation>
    </message>
</context>
<context>
    <name>SidePainting</name>
    <message>
        <source>FREE</source>
        <comment>on a token</comment>
        <translation>免费</translation>
    </message>
</context>
<context>
    <name>SideSpots</name>
    <message>
        <source>Others</source>
        <comment>side bets</comment>
        <translation>其他</translation>
    </message>
    <message>
        <source>Side</source>
        <comment>all of a seat&apos;s side bets, on one small spot</comment>
        <translation>边注</translation>
    </message>
</context>
<context>
    <name>SimulateCommand</name>
    <message>
        <source>How many to play, as in 1000000 or 2e8.</source>
        <translation>模拟的局数，例如 1000000 或 2e8。</translation>
    </message>
    <message>
        <source>The same text gives the same result, on any number of threads.</source>
        <translation>无论用多少线程，相同的文本总是得到相同的结果。</translation>
    </message>
    <message>
        <source>How many play. Yours is the last seat.</source>
        <translation>参与的座位数。你坐最后一个座位。</translation>
    </message>
    <message>
        <source>Plays many rounds, to measure what a way of playing and betting earns.</source>
        <translation>模拟大量牌局，看看某种打法和下注方式的效果。</translation>
    </message>
    <message>
        <source>The default, and the most that are used, is one for each core.</source>
        <translation>默认每个核心一个，这也是上限。</translation>
    </message>
    <message>
        <source>Stop once the gain in a round has this standard error, as in 0.0001.</source>
        <translation>每局收益的标准误差达到此值时停止，例如 0.0001。</translation>
    </message>
    <message>
        <source>Leave the luck of the cards in the result. The same precision then takes about a hundred times the rounds.</source>
        <translation>在结果中保留牌运。这样需要约一百倍的局数。</translation>
    </message>
    <message>
        <source>--precision takes a number above 0, as in 0.0001, and not %1.</source>
        <translation>--precision 需要大于 0 的数，例如 0.0001，而不是 %1。</translation>
    </message>
    <message>
        <source>The ramp bets %L1, and the table takes no more than %L2. It is played as given.</source>
        <translation>注码阶梯中有 %L1 的注，而赌桌上限为 %L2。仍按所给的阶梯运行。</translation>
    </message>
    <message>
        <source>--rounds is needed, or --precision, as in: holecard-cli simulate --rounds 1e7</source>
        <translation>需要 --rounds 或 --precision，例如：holecard-cli simulate --rounds 1e7</translation>
    </message>
    <message>
        <source>Also give the SCORE with from 50% to 90% of the shoe dealt.</source>
        <translation>同时给出发牌深度为 50% 到 90% 时的 SCORE。</translation>
    </message>
</context>
<context>
    <name>Spoken</name>
    <message>
        <source>%1.</source>
        <comment>makes a sentence of a few words</comment>
        <translation>%1。</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <comment>who, and their cards or their move</comment>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>Total soft %1.</source>
        <translation>共软 %1 点。</translation>
    </message>
    <message>
        <source>Total %1.</source>
        <translation>共 %1 点。</translation>
    </message>
    <message>
        <source>%1, seat %2</source>
        <translation>%1，%2 号座位</translation>
    </message>
    <message>
        <source>%1, hand %2</source>
        <translation>%1，第 %2 手</translation>
    </message>
    <message>
        <source>The dealer turns over: %1.</source>
        <translation>庄家翻开：%1。</translation>
    </message>
    <message>
        <source>Dealer</source>
        <translation>庄家</translation>
    </message>
    <message>
        <source>Turn: %1.</source>
        <translation>轮到：%1。</translation>
    </message>
    <message>
        <source>The dealer shows: %1.</source>
        <translation>庄家明牌：%1。</translation>
    </message>
    <message>
        <source>Choose: %1.</source>
        <translation>请选择：%1。</translation>
    </message>
    <message>
        <source>%1: bankroll %2.</source>
        <translation>%1：资金 %2。</translation>
    </message>
    <message>
        <source>ace</source>
        <translation>A</translation>
    </message>
    <message>
        <source>two</source>
        <translation>二</translation>
    </message>
    <message>
        <source>three</source>
        <translation>三</translation>
    </message>
    <message>
        <source>four</source>
        <translation>四</translation>
    </message>
    <message>
        <source>five</source>
        <translation>五</translation>
    </message>
    <message>
        <source>six</source>
        <translation>六</translation>
    </message>
    <message>
        <source>seven</source>
        <translation>七</translation>
    </message>
    <message>
        <source>eight</source>
        <translation>八</translation>
    </message>
    <message>
        <source>nine</source>
        <translation>九</translation>
    </message>
    <message>
        <source>ten</source>
        <translation>十</translation>
    </message>
    <message>
        <source>jack</source>
        <translation>J</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>Q</translation>
    </message>
    <message>
        <source>king</source>
        <translation>K</translation>
    </message>
    <message>
        <source>%1 of spades</source>
        <translation>黑桃%1</translation>
    </message>
    <message>
        <source>%1 of hearts</source>
        <translation>红桃%1</translation>
    </message>
    <message>
        <source>%1 of diamonds</source>
        <translation>方块%1</translation>
    </message>
    <message>
        <source>%1 of clubs</source>
        <translation>梅花%1</translation>
    </message>
    <message>
        <source>face-down card</source>
        <translation>暗牌</translation>
    </message>
    <message>
        <source>Bet %1.</source>
        <comment>a noun</comment>
        <translation>注额 %1。</translation>
    </message>
    <message>
        <source>Next bet %1.</source>
        <translation>下一局注额 %1。</translation>
    </message>
    <message>
        <source>%1: next bet %2.</source>
        <translation>%1：下一局注额 %2。</translation>
    </message>
    <message>
        <source>The shoe has infinite decks.</source>
        <translation>牌靴中有无限副牌。</translation>
    </message>
    <message>
        <source>Cards in the shoe: %1. Discards: %2.</source>
        <translation>牌靴中有 %1 张牌，弃牌 %2 张。</translation>
    </message>
    <message>
        <source>The cut card is out.</source>
        <translation>切牌卡已出现。</translation>
    </message>
    <message>
        <source>The dealer&apos;s bank: %1.</source>
        <translation>庄家资金：%1。</translation>
    </message>
    <message>
        <source>The dealer peeks.</source>
        <translation>庄家查看暗牌。</translation>
    </message>
    <message>
        <source>The dealer shuffles.</source>
        <translation>庄家洗牌。</translation>
    </message>
    <message>
        <source>%1: bet %2.</source>
        <comment>a noun</comment>
        <translation>%1：注额 %2。</translation>
    </message>
    <message>
        <source>Free bet %1.</source>
        <translation>免费注 %1。</translation>
    </message>
</context>
<context>
    <name>StandInRows</name>
    <message>
        <source>Unknown player %1</source>
        <translation>未知玩家 %1</translation>
    </message>
</context>
<context>
    <name>StoreWords</name>
    <message>
        <source>Another copy of Holecard is playing the game in %1. Close that one first, or give this one another folder with --data-dir.</source>
        <translation>另一个 Holecard 正在使用 %1 中的存档。请先将其关闭，或用 --data-dir 为当前程序另选文件夹。</translation>
    </message>
    <message>
        <source>The game in %1 was saved by a newer Holecard, and has been left as it is. Use that version, or give this one another folder with --data-dir.</source>
        <translation>%1 中的存档由较新版本的 Holecard 保存，现已保持原样。请使用那个版本，或用 --data-dir 为当前程序另选文件夹。</translation>
    </message>
    <message>
        <source>The saved game in %1 is damaged.</source>
        <translation>%1 中的存档已损坏。</translation>
    </message>
    <message>
        <source>The saved game in %1 cannot be read: %2.</source>
        <translation>无法读取 %1 中的存档：%2。</translation>
    </message>
    <message>
        <source>This game is not being saved in %1: %2. Play goes on, and each move tries again.</source>
        <translation>目前无法将游戏保存到 %1：%2。游戏可以继续，每一步都会重试保存。</translation>
    </message>
    <message>
        <source>Nothing in it could be read.</source>
        <translation>其中的内容全部无法读取。</translation>
    </message>
    <message>
        <source>Round %1 could not be read.</source>
        <translation>第 %1 局无法读取。</translation>
    </message>
    <message>
        <source>Rounds %1 could not be read, %L2 in all.</source>
        <translation>第 %1 局无法读取，共 %L2 局。</translation>
    </message>
    <message>
        <source>The end of the history could not be read, and how many rounds it held is not known.</source>
        <translation>历史记录的末尾无法读取，其中有多少局不得而知。</translation>
    </message>
    <message>
        <source>More rounds may be lost from the end of the history.</source>
        <translation>历史记录末尾可能还丢失了更多局。</translation>
    </message>
    <message>
        <source>The last moves are missing, so the game and the chips are as they were before them.</source>
        <translation>最后几步操作已丢失，游戏和筹码回到了此前的状态。</translation>
    </message>
    <message>
        <source>The log beside the file was written for another file, as when a copy is put back by hand, so the moves in it have been left out.</source>
        <translation>文件旁的日志属于另一个文件（手动放回副本时会出现这种情况），因此其中的操作未被采用。</translation>
    </message>
    <message>
        <source>The log beside the file could not be matched to it. If the file was put back by hand, the rounds and the chips may be those of the game that it replaced.</source>
        <translation>无法确认文件旁的日志是否属于该文件。如果文件是手动放回的，牌局和筹码可能来自被它替换的游戏。</translation>
    </message>
    <message>
        <source>Players whose names could not be read are now called %1.</source>
        <translation>名字无法读取的玩家现已改名为 %1。</translation>
    </message>
    <message>
        <source>The game in progress is lost, with any bets on the table, and a new one has begun.</source>
        <translation>进行中的游戏连同桌上的下注已丢失，现已开始新游戏。</translation>
    </message>
    <message>
        <source>The chips of %1 are as they were after their last round in the history.</source>
        <translation>%1 的筹码已恢复为历史记录中其最后一局结束时的数额。</translation>
    </message>
    <message>
        <source>The chips of %1 have gone back to what they were before the last deal.</source>
        <translation>%1 的筹码已回到最后一次发牌前的数额。</translation>
    </message>
    <message>
        <source>Any chips of %1 are lost.</source>
        <translation>%1 的筹码已全部丢失。</translation>
    </message>
    <message>
        <source>Players who are not seated may be lost, with their chips.</source>
        <translation>未入座的玩家及其筹码可能已丢失。</translation>
    </message>
    <message>
        <source>Games whose undealt cards can no longer be shown: %L1.</source>
        <translation>无法再显示未发出的牌的游戏：%L1 场。</translation>
    </message>
    <message>
        <source>Games that may have been practice now count as real, with their chips.</source>
        <translation>原本可能是练习的游戏，现连同其筹码一起按正式游戏计算。</translation>
    </message>
    <message>
        <source>Settings, kept tables and drill results that could not be read are lost.</source>
        <translation>无法读取的设置、已保存的牌桌和训练成绩已丢失。</translation>
    </message>
    <message>
        <source>Holecard cannot use the saved game in %1, and has left it as it is: %2.</source>
        <translation>Holecard 无法使用 %1 中的存档，已将其保持原样：%2。</translation>
    </message>
    <message>
        <source>The saved data was damaged, and is kept as %1.</source>
        <translation>存档已损坏，现保留为 %1。</translation>
    </message>
    <message>
        <source>Rounds recovered: %L1.</source>
        <translation>已恢复 %L1 局。</translation>
    </message>
    <message>
        <source>The later rounds have moved up to close the gap.</source>
        <translation>之后的各局已前移补上空缺。</translation>
    </message>
    <message>
        <source>All of it has been recovered, and nothing is lost.</source>
        <translation>已全部恢复，没有任何丢失。</translation>
    </message>
    <message>
        <source>Everything else has been recovered.</source>
        <translation>其余内容均已恢复。</translation>
    </message>
    <message>
        <source>Rounds listed: %L1.</source>
        <translation>已列出 %L1 局。</translation>
    </message>
    <message>
        <source>Every round could still be read.</source>
        <translation>所有牌局仍可读取。</translation>
    </message>
    <message>
        <source>It has been left as it is.</source>
        <translation>文件已保持原样。</translation>
    </message>
    <message>
        <source>Backed up as %1.</source>
        <translation>已备份为 %1。</translation>
    </message>
    <message>
        <source>Nothing was written to %1, because the saved game is damaged.</source>
        <translation>存档已损坏，未向 %1 写入任何内容。</translation>
    </message>
    <message>
        <source>Nothing was written to %1: %2.</source>
        <translation>未向 %1 写入任何内容：%2。</translation>
    </message>
    <message>
        <source>%1 has a game with %2.</source>
        <translation>%1 中有 %2 的游戏。</translation>
    </message>
    <message>
        <source>No round has been played in it.</source>
        <translation>其中还没有玩过任何一局。</translation>
    </message>
    <message>
        <source>Its history ends with round %L1, on %2.</source>
        <translation>其历史记录止于第 %L1 局（%2）。</translation>
    </message>
    <message>
        <source>The backup has been restored. The game that it replaced is kept as %1.</source>
        <translation>备份已还原。被替换的游戏保留为 %1。</translation>
    </message>
    <message>
        <source>%1 is not a Holecard backup.</source>
        <translation>%1 不是 Holecard 的备份。</translation>
    </message>
    <message>
        <source>%1 was saved by a newer Holecard.</source>
        <translation>%1 是由更新版本的 Holecard 保存的。</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 已损坏。</translation>
    </message>
    <message>
        <source>Another copy of Holecard has taken the folder over.</source>
        <translation>另一个 Holecard 实例已接管该文件夹。</translation>
    </message>
    <message>
        <source>%1 cannot be restored: %2.</source>
        <translation>无法还原 %1：%2。</translation>
    </message>
    <message>
        <source>Nothing has been changed.</source>
        <translation>未做任何更改。</translation>
    </message>
</context>
<context>
    <name>SystemCommand</name>
    <message>
        <source>Measures a counting system under a table&apos;s rules.</source>
        <translation>在赌桌规则下评估算牌系统。</translation>
    </message>
</context>
<context>
    <name>SystemWords</name>
    <message>
        <source>Betting correlation</source>
        <translation>下注相关度</translation>
    </message>
    <message>
        <source>Playing efficiency</source>
        <translation>打法效率</translation>
    </message>
    <message>
        <source>Insurance correlation</source>
        <translation>保险相关度</translation>
    </message>
    <message>
        <source>Effects of removal: what you gain, in percent, when that card leaves one deck.</source>
        <translation>移除效应：一副牌中少了这张牌时，你的收益变化（百分比）。</translation>
    </message>
</context>
<context>
    <name>TableWords</name>
    <message>
        <source>Infinite decks</source>
        <translation>无限副牌</translation>
    </message>
    <message>
        <source>One deck</source>
        <translation>一副牌</translation>
    </message>
    <message numerus="yes">
        <source>%n decks</source>
        <translation>
            <numerusform>%n 副牌</numerusform>
        </translation>
    </message>
    <message>
        <source>Vegas Strip</source>
        <translation>拉斯维加斯大道</translation>
    </message>
    <message>
        <source>Six Deck</source>
        <translation>六副牌</translation>
    </message>
    <message>
        <source>Atlantic City</source>
        <translation>大西洋城</translation>
    </message>
    <message>
        <source>Downtown</source>
        <translation>赌城老城区</translation>
    </message>
    <message>
        <source>Single Deck</source>
        <translation>单副牌</translation>
    </message>
    <message>
        <source>European</source>
        <translation>欧式</translation>
    </message>
    <message>
        <source>Simple</source>
        <translation>简易</translation>
    </message>
    <message>
        <source>Aces Low</source>
        <translation>A 算 1 点</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>无尽</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>派对</translation>
    </message>
    <message>
        <source>The classic game: six decks, and blackjack pays 3 to 2</source>
        <translation>经典玩法：六副牌，黑杰克赔率 3:2</translation>
    </message>
    <message>
        <source>As on the Strip, but the dealer hits a soft 17</source>
        <translation>同拉斯维加斯大道，但庄家软 17 要牌</translation>
    </message>
    <message>
        <source>Eight decks, and you may surrender a poor hand</source>
        <translation>八副牌，牌不好时可以投降</translation>
    </message>
    <message>
        <source>Two decks, and the dealer hits a soft 17</source>
        <translation>两副牌，庄家软 17 要牌</translation>
    </message>
    <message>
        <source>One deck, but blackjack pays only 6 to 5</source>
        <translation>一副牌，但黑杰克赔率只有 6:5</translation>
    </message>
    <message>
        <source>No hole card, and you double only on 9 to 11</source>
        <translation>没有暗牌，只有 9 至 11 点可以加倍</translation>
    </message>
    <message>
        <source>Just hit or stand, with no chips: closest to 21 wins</source>
        <translation>不用筹码，只有要牌和停牌：最接近 21 点者胜</translation>
    </message>
    <message>
        <source>No chips; an ace is always 1, and you win ties</source>
        <translation>不用筹码；A 始终算 1 点，同点算你赢</translation>
    </message>
    <message>
        <source>No chips and no shuffling: any card can always come</source>
        <translation>不用筹码，也不洗牌：任何牌随时都可能出现</translation>
    </message>
    <message>
        <source>A match for chips: break the dealer&apos;s bank to win</source>
        <translation>筹码比赛：赢光庄家即获胜</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>自定义规则</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Bets %L1 to %L2</source>
        <translation>限注 %L1 至 %L2</translation>
    </message>
    <message>
        <source>No bets</source>
        <translation>不下注</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <comment>odds</comment>
        <translation>%1:%2</translation>
    </message>
    <message>
        <source>Shuffled after each round</source>
        <translation>每局洗牌</translation>
    </message>
    <message>
        <source>Shuffled after %1%</source>
        <translation>发出 %1% 后洗牌</translation>
    </message>
    <message>
        <source>Dealer hits soft 17</source>
        <translation>庄家软 17 要牌</translation>
    </message>
    <message>
        <source>Dealer stands on soft 17</source>
        <translation>庄家软 17 停牌</translation>
    </message>
    <message>
        <source>Aces count 1</source>
        <translation>A 算 1 点</translation>
    </message>
    <message>
        <source>No hole card</source>
        <translation>无暗牌</translation>
    </message>
    <message>
        <source>Dealer peeks</source>
        <translation>庄家查看暗牌</translation>
    </message>
    <message>
        <source>No peek</source>
        <translation>不查看暗牌</translation>
    </message>
    <message>
        <source>Blackjack pays %1</source>
        <translation>黑杰克赔率 %1</translation>
    </message>
    <message>
        <source>No blackjacks</source>
        <translation>无黑杰克</translation>
    </message>
    <message>
        <source>Players win ties</source>
        <translation>同点玩家胜</translation>
    </message>
    <message>
        <source>Dealer wins ties</source>
        <translation>同点庄家胜</translation>
    </message>
    <message>
        <source>Double on %1 to %2</source>
        <translation>%1 至 %2 点可加倍</translation>
    </message>
    <message>
        <source>No doubling</source>
        <translation>不可加倍</translation>
    </message>
    <message>
        <source>Double on any two cards</source>
        <translation>任意两张牌可加倍</translation>
    </message>
    <message>
        <source>No splitting</source>
        <translation>不可分牌</translation>
    </message>
    <message numerus="yes">
        <source>Split to %n hands</source>
        <translation>
            <numerusform>最多分成 %n 手</numerusform>
        </translation>
    </message>
    <message>
        <source>Double after a split</source>
        <translation>分牌后加倍</translation>
    </message>
    <message>
        <source>No double after a split</source>
        <translation>分牌后不可加倍</translation>
    </message>
    <message>
        <source>Resplit aces</source>
        <translation>分 A 后可再分</translation>
    </message>
    <message>
        <source>Hit split aces</source>
        <translation>分 A 后要牌</translation>
    </message>
    <message>
        <source>Early surrender</source>
        <translation>早投降</translation>
    </message>
    <message>
        <source>Late surrender</source>
        <translation>晚投降</translation>
    </message>
    <message>
        <source>No insurance</source>
        <translation>拒绝保险</translation>
    </message>
    <message>
        <source>%1-card Charlie</source>
        <translation>%1 张查理</translation>
    </message>
    <message>
        <source>A match</source>
        <translation>比赛</translation>
    </message>
    <message>
        <source>Bets of %L1</source>
        <translation>下注 %L1</translation>
    </message>
    <message>
        <source>Both cards face up</source>
        <translation>庄家两张明牌</translation>
    </message>
    <message>
        <source>Early surrender not against an ace</source>
        <translation>早投降（对 A 除外）</translation>
    </message>
    <message>
        <source>Early surrender against any card</source>
        <translation>早投降（对任意明牌）</translation>
    </message>
    <message>
        <source>No tens</source>
        <translation>没有 10</translation>
    </message>
    <message>
        <source>Burn one card</source>
        <translation>销一张牌</translation>
    </message>
    <message numerus="yes">
        <source>Burn %n cards</source>
        <translation>
            <numerusform>销 %n 张牌</numerusform>
        </translation>
    </message>
    <message>
        <source>Opening bets only</source>
        <translation>只输初始注</translation>
    </message>
    <message>
        <source>Blackjack always wins</source>
        <translation>黑杰克必胜</translation>
    </message>
    <message>
        <source>21 always wins</source>
        <translation>21 点必胜</translation>
    </message>
    <message>
        <source>Bonuses for 21</source>
        <translation>21 点奖励</translation>
    </message>
    <message>
        <source>Double after a hit</source>
        <translation>要牌后加倍</translation>
    </message>
    <message>
        <source>Redouble once</source>
        <translation>可再加倍一次</translation>
    </message>
    <message>
        <source>Redouble twice</source>
        <translation>可再加倍两次</translation>
    </message>
    <message>
        <source>Rescue a double</source>
        <translation>加倍后撤回</translation>
    </message>
    <message>
        <source>Dealer&apos;s 22 pushes</source>
        <translation>庄家 22 点为和局</translation>
    </message>
    <message>
        <source>Free doubles and splits</source>
        <translation>免费加倍和分牌</translation>
    </message>
    <message>
        <source>Swap second cards</source>
        <translation>互换第二张牌</translation>
    </message>
    <message>
        <source>Side bets: %1</source>
        <translation>边注：%1</translation>
    </message>
    <message>
        <source>%1 pays: %2</source>
        <translation>%1赔率：%2</translation>
    </message>
    <message>
        <source>Largest side bet: %1</source>
        <translation>最高边注：%1</translation>
    </message>
    <message>
        <source>Spanish</source>
        <translation>西班牙</translation>
    </message>
    <message>
        <source>Free Double</source>
        <translation>免费加倍</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>换牌</translation>
    </message>
    <message>
        <source>Double Exposure</source>
        <translation>双明牌</translation>
    </message>
    <message>
        <source>London</source>
        <translation>伦敦</translation>
    </message>
    <message>
        <source>No tens, but 21 always wins and may pay a bonus</source>
        <translation>没有 10，但 21 点必胜，还可能有奖励</translation>
    </message>
    <message>
        <source>The house pays for doubles and splits; 22 pushes</source>
        <translation>加倍和分牌由赌场出注；22 点为和局</translation>
    </message>
    <message>
        <source>Two hands, and you may swap their second cards</source>
        <translation>两手牌，可互换第二张</translation>
    </message>
    <message>
        <source>Both the dealer&apos;s cards are face up, but ties lose</source>
        <translation>庄家两张都是明牌，但同点算输</translation>
    </message>
    <message>
        <source>No hole card, and side bets on pairs and poker hands</source>
        <translation>无暗牌，有对子和扑克边注</translation>
    </message>
    <message>
        <source>Bets %L1 and up</source>
        <translation>限注 %L1 起</translation>
    </message>
</context>
<context>
    <name>TagsText</name>
    <message>
        <source>A tag may be from -%1 to %1.</source>
        <translation>权值须在 -%1 到 %1 之间。</translation>
    </message>
    <message>
        <source>The tags are all the same, so the count would tell you nothing.</source>
        <translation>各权值完全相同，提供不了任何信息。</translation>
    </message>
    <message>
        <source>The tags add up to %1 over a deck, and may come to no more than %2 either way. The last is for all sixteen tens.</source>
        <translation>一副牌的权值总和为 %1，而其绝对值不得超过 %2。最后一个权值适用于全部十六张 10 点牌。</translation>
    </message>
    <message>
        <source>The tags must count low cards above tens and aces, so that a high count is a good one.</source>
        <translation>小牌的权值必须高于 10 点牌和 A，这样计数越高才越有利。</translation>
    </message>
    <message>
        <source>The tag %1 is not a whole number or a half, such as -1 or 0.5.</source>
        <translation>权值 %1 不是 0.5 的整数倍（如 -1 或 0.5）。</translation>
    </message>
    <message>
        <source>%1 is given two different tags.</source>
        <translation>%1 被指定了两个不同的权值。</translation>
    </message>
    <message>
        <source>These tags are read from A to T, as %1. Read from 2 to A they would be %2; if you mean that, give its name.</source>
        <translation>这些权值按 A 到 T 的顺序读作 %1。若按 2 到 A 的顺序则是 %2；如果你指的是它，请直接给出名称。</translation>
    </message>
    <message>
        <source>These tags are read from 2 to A, as %1. Read from A to T they would be %2; if you mean that, give its name.</source>
        <translation>这些权值按 2 到 A 的顺序读作 %1。若按 A 到 T 的顺序则是 %2；如果你指的是它，请直接给出名称。</translation>
    </message>
    <message>
        <source>%1 is no counting system. Give one of %2; ten tags, for A, 2 to 9 and T; or tags with their ranks, as in %3.</source>
        <translation>%1 不是算牌系统。请给出 %2 之一；或十个权值，依次对应 A、2 到 9 和 T；或写明牌面及其权值，例如 %3。</translation>
    </message>
    <message>
        <source>%1 is no counting system. Give one of %2; ten tags, for 2 to 9, T and A; or tags with their ranks, as in %3.</source>
        <translation>%1 不是算牌系统。请给出 %2 之一；或十个权值，依次对应 2 到 9、T 和 A；或写明牌面及其权值，例如 %3。</translation>
    </message>
    <message>
        <source>Only Red 7 tells the sevens by their colour, and these are not its tags.</source>
        <translation>只有 Red 7 按颜色区分 7，而这些不是它的权值。</translation>
    </message>
</context>
<context>
    <name>TermNeighbours</name>
    <message>
        <source>%1 could mean with %2 or without it. Put a comma between the rules, and &quot;no&quot; before each one that the table lacks.</source>
        <translation>%1 可能表示有 %2，也可能表示没有。请用逗号分隔各条规则，并在牌桌没有的每条规则前加上 &quot;no&quot;。</translation>
    </message>
    <message>
        <source>%1 could be the payout of %2 or of a blackjack. Only a blackjack&apos;s can be changed, as in %3.</source>
        <translation>%1 可能是 %2 的赔率，也可能是黑杰克的赔率。只有黑杰克的赔率可以更改，例如 %3。</translation>
    </message>
</context>
<context>
    <name>TerminalOutput</name>
    <message>
        <source>The cut card is out: this is the last round of the shoe.</source>
        <translation>切牌卡已出现：这是本靴的最后一局。</translation>
    </message>
    <message>
        <source>The shoe ran out, so the dealer shuffled and went on.</source>
        <translation>牌靴里的牌已发完，庄家洗牌后继续。</translation>
    </message>
    <message>
        <source>The dealer shuffles for the next round.</source>
        <translation>庄家洗牌，准备下一局。</translation>
    </message>
    <message>
        <source>Type &quot;help&quot; for the commands, or &quot;quit&quot; to leave.</source>
        <translation>输入 &quot;help&quot; 查看命令，输入 &quot;quit&quot; 退出。</translation>
    </message>
    <message>
        <source>One bet for each seat, or 0 to sit out. With none, the last bets repeat.</source>
        <translation>每个座位一个注额，0 表示观望。不带注额则沿用上一局的。</translation>
    </message>
    <message>
        <source>Take a card.</source>
        <translation>要一张牌。</translation>
    </message>
    <message>
        <source>Keep your cards.</source>
        <translation>不再要牌。</translation>
    </message>
    <message>
        <source>Double the bet, and take exactly one card.</source>
        <translation>注额翻倍，只再拿一张牌。</translation>
    </message>
    <message>
        <source>Play a pair as two hands.</source>
        <translation>把对子分成两手来打。</translation>
    </message>
    <message>
        <source>Give up, for half the bet.</source>
        <translation>放弃这手牌，输掉一半注额。</translation>
    </message>
    <message>
        <source>Take insurance, or even money.</source>
        <translation>买保险，或接受等额赔付。</translation>
    </message>
    <message>
        <source>Refuse it.</source>
        <translation>拒绝保险或等额赔付。</translation>
    </message>
    <message>
        <source>Start a new game at this table.</source>
        <translation>在本桌开始新游戏。</translation>
    </message>
    <message>
        <source>Leave.</source>
        <translation>退出。</translation>
    </message>
    <message>
        <source>&quot;holecard-cli rules&quot; explains how to play.</source>
        <translation>运行 &quot;holecard-cli rules&quot; 可查看玩法。</translation>
    </message>
    <message>
        <source>Thanks for playing.</source>
        <translation>感谢游玩。</translation>
    </message>
    <message>
        <source>&quot;new&quot; starts a new game</source>
        <translation>输入 &quot;new&quot; 开始新游戏</translation>
    </message>
    <message>
        <source>Type a bet</source>
        <translation>请输入注额</translation>
    </message>
    <message>
        <source>Type a bet, or &quot;deal&quot; to bet %1</source>
        <translation>请输入注额，或输入 &quot;deal&quot; 下注 %1</translation>
    </message>
    <message>
        <source>Type &quot;deal&quot;</source>
        <translation>请输入 &quot;deal&quot;</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>第 %1 局，共 %2 局</translation>
    </message>
    <message>
        <source>This game has no score: only the first try at today or a past day has one.</source>
        <translation>本场游戏不计分：只有今天或之前日期的首次挑战才计分。</translation>
    </message>
    <message>
        <source>Your chips: %1. The coach&apos;s, from the same cards: %2.</source>
        <translation>你的筹码：%1。教练用同样的牌：%2。</translation>
    </message>
    <message>
        <source>Exchange the second cards of your two hands.</source>
        <translation>互换两手牌的第二张。</translation>
    </message>
    <message>
        <source>Leave them as they are.</source>
        <translation>保持原样，不换牌。</translation>
    </message>
    <message>
        <source>A side bet for each seat, 0 for none. It stays down.</source>
        <translation>为每个座位下边注，0 表示不下。之后每局沿用。</translation>
    </message>
</context>
<context>
    <name>TextFile</name>
    <message>
        <source>%1 is a folder, not a file.</source>
        <translation>%1 是文件夹，不是文件。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>%1 is too large. The limit is %2.</source>
        <translation>%1 太大，上限为 %2。</translation>
    </message>
</context>
<context>
    <name>TypedFields</name>
    <message>
        <source>%1 is not a whole number from %2 to %3.</source>
        <translation>%1 不是 %2 到 %3 之间的整数。</translation>
    </message>
</context>
<context>
    <name>Usage</name>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>There is no option %1.</source>
        <translation>没有 %1 这个选项。</translation>
    </message>
    <message>
        <source>%1 The options are %2.</source>
        <translation>%1可用选项有 %2。</translation>
    </message>
    <message>
        <source>Usage: %1 [options]</source>
        <translation>用法：%1 [选项]</translation>
    </message>
    <message>
        <source>%1 is not an option. The options are %2. A value with spaces needs quotes.</source>
        <translation>%1 不是选项。可用选项有 %2。含空格的值须加引号。</translation>
    </message>
    <message>
        <source>--%1 can be given only once.</source>
        <translation>--%1 只能指定一次。</translation>
    </message>
    <message>
        <source>Answer with one line of JSON.</source>
        <translation>以一行 JSON 输出结果。</translation>
    </message>
    <message>
        <source>Cannot write to standard output.</source>
        <translation>无法写入标准输出。</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>警告：%1</translation>
    </message>
</context>
<context>
    <name>holecard::ActionBar</name>
    <message>
        <source>Play Again</source>
        <translation>再玩一场</translation>
    </message>
    <message>
        <source>Yes, take %1</source>
        <translation>接受，收下 %1</translation>
    </message>
    <message>
        <source>Yes, insure for %1</source>
        <translation>接受，投保 %1</translation>
    </message>
    <message>
        <source>No, play it out</source>
        <translation>拒绝，继续比牌</translation>
    </message>
    <message>
        <source>No insurance</source>
        <translation>拒绝保险</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Start again, with the chips that everyone sat down with.</source>
        <translation>所有人带着入座时的筹码重新开始。</translation>
    </message>
    <message>
        <source>Ask the coach for the best play.</source>
        <translation>向教练询问最佳打法。</translation>
    </message>
    <message>
        <source>Place Bet</source>
        <translation>确认下注</translation>
    </message>
    <message>
        <source>The cards are dealt once everyone has placed a bet.</source>
        <translation>所有人下注后才会发牌。</translation>
    </message>
</context>
<context>
    <name>holecard::BackupFeature</name>
    <message>
        <source>&amp;Back Up…</source>
        <translation>备份(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Restore…</source>
        <translation>还原(&amp;R)…</translation>
    </message>
</context>
<context>
    <name>holecard::BackupSheet</name>
    <message>
        <source>Back Up</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>A backup is one file with the game in play, everyone&apos;s chips, the history and the settings.</source>
        <translation>备份是一个文件，包含进行中的游戏、所有人的筹码、历史记录和设置。</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Holecard backups (*.sqlite);;All files (*)</source>
        <translation>Holecard 备份 (*.sqlite);;所有文件 (*)</translation>
    </message>
</context>
<context>
    <name>holecard::BadgeCase</name>
    <message>
        <source>%1, earned. %2</source>
        <translation>%1，已获得。%2</translation>
    </message>
    <message>
        <source>%1, not yet earned. %2</source>
        <translation>%1，尚未获得。%2</translation>
    </message>
    <message>
        <source>Badges: %1 of %2</source>
        <translation>徽章：%1 / %2</translation>
    </message>
</context>
<context>
    <name>holecard::BarButton</name>
    <message>
        <source>Key: %1</source>
        <translation>快捷键：%1</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>加注 %1</translation>
    </message>
</context>
<context>
    <name>holecard::BasicCardScreen</name>
    <message>
        <source>Print it, cut it out and fold it in three. It is for six decks, and is nearly right at any table that pays 3 to 2.</source>
        <translation>打印后剪下，折成三折。它按六副牌制定，在任何赔率 3:2 的牌桌上都基本适用。</translation>
    </message>
    <message>
        <source>Basic strategy: %1</source>
        <translation>基本策略：%1</translation>
    </message>
    <message>
        <source>Never take insurance. Where you may, surrender 16 (but not 8,8) against 9, 10 or A, and 15 against 10.</source>
        <translation>永远不买保险。允许投降时，16（8,8 除外）对 9、10、A 投降，15 对 10 投降。</translation>
    </message>
</context>
<context>
    <name>holecard::BetField</name>
    <message>
        <source>Bet</source>
        <translation>注额</translation>
    </message>
    <message>
        <source>Type a bet: %1</source>
        <translation>输入注额：%1</translation>
    </message>
</context>
<context>
    <name>holecard::BetPanel</name>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>×2</source>
        <translation>×2</translation>
    </message>
    <message>
        <source>Double the bet</source>
        <translation>注额翻倍</translation>
    </message>
    <message>
        <source>Take back the last change to the bet.</source>
        <translation>撤销对注额的上一次改动。</translation>
    </message>
    <message>
        <source>Take the whole bet off the circle.</source>
        <translation>收回下注圈里的全部筹码。</translation>
    </message>
    <message>
        <source>Bet twice as much.</source>
        <translation>把注额翻倍。</translation>
    </message>
    <message>
        <source>Add %1 to the bet.</source>
        <translation>加注 %1。</translation>
    </message>
    <message>
        <source>Type the bet, and press Return.</source>
        <translation>输入下注额，然后按回车。</translation>
    </message>
    <message>
        <source>Side bet %1.</source>
        <translation>边注 %1。</translation>
    </message>
</context>
<context>
    <name>holecard::BoardView</name>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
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
        <translation>第 %1 格：%2</translation>
    </message>
    <message>
        <source>free</source>
        <translation>空</translation>
    </message>
</context>
<context>
    <name>holecard::Calendar</name>
    <message>
        <source>The month before</source>
        <translation>上个月</translation>
    </message>
    <message>
        <source>The month after</source>
        <translation>下个月</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a month, and its year</comment>
        <translation>%2年%1</translation>
    </message>
    <message>
        <source>Score: %1 of %2</source>
        <translation>得分：%1 / %2</translation>
    </message>
</context>
<context>
    <name>holecard::ChartPanel</name>
    <message>
        <source>Enlarge</source>
        <translation>放大</translation>
    </message>
</context>
<context>
    <name>holecard::ChartScreen</name>
    <message>
        <source>basic-strategy</source>
        <translation>基本策略</translation>
    </message>
</context>
<context>
    <name>holecard::ChartView</name>
    <message>
        <source>Strategy chart</source>
        <translation>策略表</translation>
    </message>
    <message>
        <source>My Index Plays</source>
        <translation>我的偏离打法</translation>
    </message>
    <message>
        <source>Basic Strategy</source>
        <translation>基本策略</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a hand, and what to do</comment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Part of the chart</source>
        <translation>策略表分页</translation>
    </message>
</context>
<context>
    <name>holecard::CoachFeature</name>
    <message>
        <source>Strategy &amp;Chart</source>
        <translation>策略表(&amp;C)</translation>
    </message>
    <message>
        <source>Grade against</source>
        <translation>评判标准</translation>
    </message>
    <message>
        <source>Live &amp;Odds</source>
        <translation>实时概率(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Explain My Mistakes</source>
        <translation>讲解我的失误(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Warn Before a Mistake</source>
        <translation>失误前提醒(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Basic Strategy</source>
        <translation>基本策略(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Perfect Play for the Cards Left</source>
        <translation>按剩余牌的最优打法(&amp;P)</translation>
    </message>
    <message>
        <source>My &amp;Index Plays</source>
        <translation>我的偏离打法(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Large Chart</source>
        <translation>大策略表(&amp;L)</translation>
    </message>
</context>
<context>
    <name>holecard::ContestScreen</name>
    <message>
        <source>The bet is always %1. Deal when you are ready.</source>
        <translation>注额固定为 %1。准备好就发牌。</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>第 %1 局，共 %2 局</translation>
    </message>
    <message>
        <source>See the Result</source>
        <translation>查看结果</translation>
    </message>
    <message>
        <source>Last round</source>
        <translation>最后一局</translation>
    </message>
</context>
<context>
    <name>holecard::ContestsFeature</name>
    <message>
        <source>&amp;Daily Shoe</source>
        <translation>每日牌靴(&amp;D)</translation>
    </message>
    <message>
        <source>T&amp;our</source>
        <translation>巡回赛(&amp;O)</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>锦标赛</translation>
    </message>
    <message>
        <source>Whoever has the white button bets first. The player with the most chips wins.</source>
        <translation>从持先手标记者起轮流下注，筹码最多者获胜。</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>再玩一场</translation>
    </message>
    <message>
        <source>Play It Again, Unscored</source>
        <translation>再玩一次，不计分</translation>
    </message>
    <message>
        <source>Tour: %1</source>
        <translation>巡回赛：%1</translation>
    </message>
    <message>
        <source>Next Stop</source>
        <translation>下一站</translation>
    </message>
    <message>
        <source>The player with the most chips wins.</source>
        <translation>筹码最多者获胜。</translation>
    </message>
</context>
<context>
    <name>holecard::CountQuestion</name>
    <message>
        <source>What Is the Count?</source>
        <translation>现在计数是多少？</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>选填</translation>
    </message>
    <message>
        <source>Running count</source>
        <translation>流水数</translation>
    </message>
    <message>
        <source>True count</source>
        <translation>真数</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>核对</translation>
    </message>
    <message>
        <source>Type a number, such as 3 or -2.</source>
        <translation>请输入数字，例如 3 或 -2。</translation>
    </message>
    <message>
        <source>Right: the running count is %1.</source>
        <translation>正确：流水数是 %1。</translation>
    </message>
    <message>
        <source>No: the running count is %1.</source>
        <translation>不对：流水数是 %1。</translation>
    </message>
    <message>
        <source>Aces seen</source>
        <translation>已出 A 的张数</translation>
    </message>
    <message>
        <source>Aces seen: %1.</source>
        <translation>已出 %1 张 A。</translation>
    </message>
    <message>
        <source>The running count is %1, but your true count is wrong.</source>
        <translation>流水数没错，是 %1，但真数错了。</translation>
    </message>
    <message>
        <source>The running count is %1, but your count of aces is wrong.</source>
        <translation>流水数没错，是 %1，但 A 的张数错了。</translation>
    </message>
</context>
<context>
    <name>holecard::CountdownScreen</name>
    <message>
        <source>Count from 0 with %1: %2. Four cards are set aside.</source>
        <translation>按 %1 从 0 开始计数：%2。已抽走四张牌。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Cards left: %1</source>
        <translation>剩余 %1 张</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>What is the running count?</source>
        <translation>流水数是多少？</translation>
    </message>
    <message>
        <source>Right: %1, in %2 seconds.</source>
        <translation>正确：%1，用时 %2 秒。</translation>
    </message>
    <message>
        <source>No: it is %1. That took %2 seconds.</source>
        <translation>不对：应为 %1。用时 %2 秒。</translation>
    </message>
    <message>
        <source>These were set aside.</source>
        <translation>抽走的是这几张。</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>再来一次</translation>
    </message>
    <message>
        <source>Decks: %1</source>
        <translation>%1 副</translation>
    </message>
    <message>
        <source>Cards at a time: %1</source>
        <translation>每次 %1 张</translation>
    </message>
    <message>
        <source>At my own pace</source>
        <translation>手动翻牌</translation>
    </message>
    <message>
        <source>Flashes of %1 s</source>
        <translation>每次闪现 %1 秒</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>副数</translation>
    </message>
    <message>
        <source>Cards at a time</source>
        <translation>每次张数</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>节奏</translation>
    </message>
    <message>
        <source>Count the aces too.</source>
        <translation>同时数一数 A 的张数。</translation>
    </message>
    <message>
        <source>Space turns the first cards, and starts the clock.</source>
        <translation>按空格键开始翻牌并计时。</translation>
    </message>
    <message>
        <source>How many aces were there?</source>
        <translation>一共出了几张 A？</translation>
    </message>
    <message>
        <source>Aces: %1, and you said %2.</source>
        <translation>A 有 %1 张，你答的是 %2。</translation>
    </message>
</context>
<context>
    <name>holecard::CounterCardScreen</name>
    <message>
        <source>Your tags, bets and index plays for this table. Print it, cut it out and fold it in three.</source>
        <translation>你在这张赌桌上的权值、注码和偏离打法。打印、剪下，再折成三折。</translation>
    </message>
    <message>
        <source>Bets (%1): %2</source>
        <translation>注码（%1）：%2</translation>
    </message>
    <message>
        <source>Count %1.</source>
        <translation>权值：%1。</translation>
    </message>
</context>
<context>
    <name>holecard::CountingSheet</name>
    <message>
        <source>Counting System</source>
        <translation>算牌系统</translation>
    </message>
    <message>
        <source>System</source>
        <translation>系统</translation>
    </message>
    <message>
        <source>In one line</source>
        <translation>单行输入</translation>
    </message>
    <message>
        <source>Exactly</source>
        <translation>精确</translation>
    </message>
    <message>
        <source>To a whole deck</source>
        <translation>精确到整副</translation>
    </message>
    <message>
        <source>To a half deck</source>
        <translation>精确到半副</translation>
    </message>
    <message>
        <source>To a quarter deck</source>
        <translation>精确到四分之一副</translation>
    </message>
    <message>
        <source>Floored: −1.5 is −2, and 1.5 is 1</source>
        <translation>向下取整：−1.5 取 −2，1.5 取 1</translation>
    </message>
    <message>
        <source>Truncated: −1.5 is −1, and 1.5 is 1</source>
        <translation>舍去小数：−1.5 取 −1，1.5 取 1</translation>
    </message>
    <message>
        <source>Rounded: −1.5 is −2, and 1.5 is 2</source>
        <translation>四舍五入：−1.5 取 −2，1.5 取 2</translation>
    </message>
    <message>
        <source>Estimate decks left</source>
        <translation>剩余副数估算</translation>
    </message>
    <message>
        <source>The true count is</source>
        <translation>真数取整方式</translation>
    </message>
    <message>
        <source>Tag of %1</source>
        <translation>%1 的权值</translation>
    </message>
    <message>
        <source>%1 needs a number, such as -1 or 0.5.</source>
        <translation>%1 须填数字，例如 -1 或 0.5。</translation>
    </message>
    <message>
        <source>Working them out…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>Effect of removal: %1</source>
        <translation>移除效应：%1</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>权值</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>The system&apos;s own</source>
        <translation>系统默认</translation>
    </message>
    <message>
        <source>Starting count</source>
        <translation>起始计数</translation>
    </message>
    <message>
        <source>Unbalanced systems use</source>
        <translation>不平衡权值依据</translation>
    </message>
    <message>
        <source>The running count</source>
        <translation>流水数</translation>
    </message>
    <message>
        <source>A true count</source>
        <translation>真数</translation>
    </message>
    <message>
        <source>Aces</source>
        <translation>A</translation>
    </message>
    <message>
        <source>Only by their tag</source>
        <translation>只按权值计</translation>
    </message>
    <message>
        <source>Also in a side count, for bets</source>
        <translation>另行计数，用于下注</translation>
    </message>
    <message>
        <source>Add each card&apos;s tag as you see it. That is the running count.</source>
        <translation>每看到一张牌就加上它的权值，得到流水数。</translation>
    </message>
    <message>
        <source>A red seven counts +1, and a black one 0.</source>
        <translation>红 7 记 +1，黑 7 记 0。</translation>
    </message>
</context>
<context>
    <name>holecard::CourseScreen</name>
    <message>
        <source>Lesson %1: done</source>
        <translation>第 %1 课：已学完</translation>
    </message>
    <message>
        <source>Lesson %1</source>
        <translation>第 %1 课</translation>
    </message>
    <message>
        <source>To pass: %1 of %2</source>
        <translation>及格线：%1 / %2</translation>
    </message>
    <message>
        <source>Passed with %1 of %2</source>
        <translation>已通过：%1 / %2</translation>
    </message>
    <message>
        <source>Your best: %1 of %2</source>
        <translation>最好成绩：%1 / %2</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>入门</translation>
    </message>
    <message>
        <source>Pocket Card</source>
        <translation>随身策略卡</translation>
    </message>
    <message>
        <source>The chart, small enough to take along</source>
        <translation>小到可以随身带的策略表</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一课</translation>
    </message>
    <message>
        <source>About half an hour, from your first card to counting</source>
        <translation>大约半小时，从第一张牌学到算牌</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>More Games</source>
        <translation>更多玩法</translation>
    </message>
    <message>
        <source>What is different in each game</source>
        <translation>每种玩法有何不同</translation>
    </message>
</context>
<context>
    <name>holecard::DailyScreen</name>
    <message>
        <source>Daily Shoe</source>
        <translation>每日牌靴</translation>
    </message>
    <message>
        <source>See the Result</source>
        <translation>查看结果</translation>
    </message>
    <message>
        <source>Twenty rounds, with the same cards for everyone</source>
        <translation>二十局，每个人的牌都一样</translation>
    </message>
    <message>
        <source>You played %1 of the %2 rounds without a mistake.</source>
        <translation>%2 局中，你有 %1 局没有失误。</translation>
    </message>
    <message>
        <source>The score is for your decisions, and your first try counts.</source>
        <translation>按你的决策计分，成绩以第一次为准。</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Rounds played so far: %1 of %2.</source>
        <translation>已玩局数：%1 / %2。</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>继续</translation>
    </message>
</context>
<context>
    <name>holecard::Dock</name>
    <message>
        <source>Chart</source>
        <translation>策略表</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>概率</translation>
    </message>
</context>
<context>
    <name>holecard::DrillScreen</name>
    <message>
        <source>Hard Hands</source>
        <translation>硬牌</translation>
    </message>
    <message>
        <source>Soft Hands</source>
        <translation>软牌</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>对子</translation>
    </message>
    <message>
        <source>Count a Deck Down</source>
        <translation>整副速算</translation>
    </message>
    <message>
        <source>Estimate the Decks</source>
        <translation>目测弃牌盒</translation>
    </message>
    <message>
        <source>Index Plays</source>
        <translation>偏离打法</translation>
    </message>
    <message>
        <source>My Progress</source>
        <translation>我的进度</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>核对</translation>
    </message>
    <message>
        <source>Type a number, such as 3, -2 or 1.5.</source>
        <translation>请输入数字，例如 3、-2 或 1.5。</translation>
    </message>
    <message>
        <source>This set: %1 right of %2, and %3 to go.</source>
        <translation>本组：%2 题答对 %1 题，还剩 %3 题。</translation>
    </message>
    <message>
        <source>Last time: %1 of %2, in %3 s.</source>
        <translation>上次：%2 题答对 %1 题，用时 %3 秒。</translation>
    </message>
    <message>
        <source>You know these. You are ready for the next drill.</source>
        <translation>这些你都掌握了，可以进行下一项训练了。</translation>
    </message>
    <message>
        <source>The ones that you missed will come back in the next set.</source>
        <translation>答错的题会在下一组再次出现。</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>答对</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Seconds for each</source>
        <translation>每题秒数</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>最好成绩</translation>
    </message>
    <message>
        <source>Another Set</source>
        <translation>再来一组</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>下一项：%1</translation>
    </message>
</context>
<context>
    <name>holecard::EdgeLabel</name>
    <message>
        <source>What the best play loses on average off a fresh shoe, as a share of the opening bet.</source>
        <translation>从新洗好的牌靴开局，采用最优打法时，平均损失占初始注额的比例。</translation>
    </message>
</context>
<context>
    <name>holecard::FairnessPage</name>
    <message>
        <source>Came up</source>
        <translation>实际出现</translation>
    </message>
    <message>
        <source>Chance predicts</source>
        <translation>理论预期</translation>
    </message>
    <message>
        <source>Normal range</source>
        <translation>正常范围</translation>
    </message>
    <message>
        <source>Aces</source>
        <translation>A</translation>
    </message>
    <message>
        <source>Twos</source>
        <translation>2</translation>
    </message>
    <message>
        <source>Threes</source>
        <translation>3</translation>
    </message>
    <message>
        <source>Fours</source>
        <translation>4</translation>
    </message>
    <message>
        <source>Fives</source>
        <translation>5</translation>
    </message>
    <message>
        <source>Sixes</source>
        <translation>6</translation>
    </message>
    <message>
        <source>Sevens</source>
        <translation>7</translation>
    </message>
    <message>
        <source>Eights</source>
        <translation>8</translation>
    </message>
    <message>
        <source>Nines</source>
        <translation>9</translation>
    </message>
    <message>
        <source>Tens</source>
        <translation>10</translation>
    </message>
    <message>
        <source>Jacks</source>
        <translation>J</translation>
    </message>
    <message>
        <source>Queens</source>
        <translation>Q</translation>
    </message>
    <message>
        <source>Kings</source>
        <translation>K</translation>
    </message>
    <message>
        <source>Player blackjacks</source>
        <translation>玩家黑杰克</translation>
    </message>
    <message>
        <source>Dealer busts</source>
        <translation>庄家爆牌</translation>
    </message>
    <message>
        <source>normal</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Cards dealt: %L1. Counts in their normal range: %2 of %3. Fair cards put a count outside it about one time in twenty, so one or two often are. Chance is worked out card by card, from what was left in the shoe.</source>
        <translation>已发 %L1 张牌。%3 项统计中有 %2 项在正常范围内。即使发牌公平，每项也约有二十分之一的概率超出范围，所以有一两项超出很常见。理论预期是根据牌靴中剩余的牌逐张算出的。</translation>
    </message>
    <message>
        <source>%L1 to %L2</source>
        <translation>%L1 至 %L2</translation>
    </message>
    <message>
        <source>outside the normal range</source>
        <translation>超出正常范围</translation>
    </message>
</context>
<context>
    <name>holecard::FeltReader</name>
    <message>
        <source>The dealer has no blackjack, and takes the insurance.</source>
        <translation>庄家不是黑杰克，收走保险。</translation>
    </message>
</context>
<context>
    <name>holecard::FeltView</name>
    <message>
        <source>Table</source>
        <translation>牌桌</translation>
    </message>
</context>
<context>
    <name>holecard::FriendsSheet</name>
    <message>
        <source>Play with Friends</source>
        <translation>与好友同玩</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>锦标赛</translation>
    </message>
    <message>
        <source>Open Game</source>
        <translation>自由对局</translation>
    </message>
    <message>
        <source>Party Match</source>
        <translation>派对比赛</translation>
    </message>
    <message>
        <source>Equal chips</source>
        <translation>筹码相同</translation>
    </message>
    <message>
        <source>Rounds: %1</source>
        <translation>%1 局</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>局数</translation>
    </message>
    <message>
        <source>Go On with the Tournament</source>
        <translation>继续锦标赛</translation>
    </message>
    <message>
        <source>A tournament needs two players or more, and one of them must be a person.</source>
        <translation>锦标赛至少需要两名玩家，且其中须有一名真人。</translation>
    </message>
    <message>
        <source>Equal chips and a set number of rounds, and the most chips wins. Your own chips are not at stake.</source>
        <translation>筹码相同，局数固定，筹码最多者获胜。不动用你自己的筹码。</translation>
    </message>
    <message>
        <source>Everyone plays with their own chips, for as long as they like.</source>
        <translation>各用各的筹码，想玩多久就玩多久。</translation>
    </message>
    <message>
        <source>Play until the dealer&apos;s bank breaks or you do, and the largest gain wins.</source>
        <translation>玩到庄家或你们输光为止，收益最高者获胜。</translation>
    </message>
    <message>
        <source>A new tournament takes the place of the unfinished one.</source>
        <translation>新的锦标赛将取代未完成的那一场。</translation>
    </message>
</context>
<context>
    <name>holecard::HandDrillScreen</name>
    <message>
        <source>You have no index plays at this table. Choose them under Train.</source>
        <translation>你在本桌没有偏离打法。可在“训练”中设置。</translation>
    </message>
    <message>
        <source>This table&apos;s rules have no such hands.</source>
        <translation>本桌规则下没有这类手牌。</translation>
    </message>
    <message>
        <source>%1 %2. What is your play?</source>
        <translation>%1 %2。你怎么打？</translation>
    </message>
    <message>
        <source>What does basic strategy say?</source>
        <translation>按基本策略该怎么打？</translation>
    </message>
    <message>
        <source>Your last answer was right.</source>
        <translation>上一题答对了。</translation>
    </message>
    <message>
        <source>This one will come back.</source>
        <translation>这道题稍后还会出现。</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一题</translation>
    </message>
</context>
<context>
    <name>holecard::HelpFeature</name>
    <message>
        <source>&amp;How to Play</source>
        <translation>玩法说明(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Holecard</source>
        <translation>关于 Holecard(&amp;A)</translation>
    </message>
    <message>
        <source>About Holecard</source>
        <translation>关于 Holecard</translation>
    </message>
</context>
<context>
    <name>holecard::HelpScreen</name>
    <message>
        <source>How to Play</source>
        <translation>玩法说明</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>本场游戏</translation>
    </message>
</context>
<context>
    <name>holecard::HistoryFeature</name>
    <message>
        <source>Past &amp;Rounds</source>
        <translation>过往牌局(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>统计(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Why Did I Lose?</source>
        <translation>我为什么输？(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Mistakes</source>
        <translation>失误(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Is It Rigged?</source>
        <translation>有猫腻吗？(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Finished Shoes</source>
        <translation>已打完的牌靴(&amp;F)</translation>
    </message>
</context>
<context>
    <name>holecard::HistoryScreen</name>
    <message>
        <source>Exporting the history…</source>
        <translation>正在导出历史记录…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>局数</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>Why Did I Lose?</source>
        <translation>我为什么输？</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>失误</translation>
    </message>
    <message>
        <source>Is It Rigged?</source>
        <translation>有猫腻吗？</translation>
    </message>
    <message>
        <source>Shoes</source>
        <translation>牌靴</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>导出 CSV…</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>电子表格 (*.csv)</translation>
    </message>
    <message>
        <source>holecard-history</source>
        <translation>holecard-历史记录</translation>
    </message>
</context>
<context>
    <name>holecard::HowToPlayPage</name>
    <message>
        <source>At the table</source>
        <translation>牌桌操作</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>发牌</translation>
    </message>
    <message>
        <source>Space or Return deals the bet that is down.</source>
        <translation>按空格键或回车键，以当前注额发牌。</translation>
    </message>
    <message>
        <source>Space or Return deals.</source>
        <translation>按空格键或回车键发牌。</translation>
    </message>
    <message>
        <source>Chips</source>
        <translation>筹码</translation>
    </message>
    <message>
        <source>Click a chip, or press its digit, to add it. %1 undoes, %2 clears, %3 doubles the bet and %4 lets you type one. With several seats, click a circle or press Left or Right to choose whose bet it is.</source>
        <translation>点击筹码或按对应的数字键即可加注。按 %1 撤销，%2 清除，%3 将注额翻倍，%4 直接输入注额。有多个座位时，点击下注圈或按左右方向键，选择给哪个座位下注。</translation>
    </message>
    <message>
        <source>More seats</source>
        <translation>增加座位</translation>
    </message>
    <message>
        <source>Click an empty circle beside yours to play it too, up to three. Clear its bet to give it up.</source>
        <translation>点击身旁的空下注圈即可多玩一个座位，最多三个。清除其注额即可让出该座位。</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>A click or a key finishes an animation. The Game menu sets the speed.</source>
        <translation>点击鼠标或按任意键可跳过动画。速度可在“游戏”菜单中设置。</translation>
    </message>
    <message>
        <source>Without sight</source>
        <translation>读屏操作</translation>
    </message>
    <message>
        <source>A screen reader announces each card, turn and result. Tab goes through the buttons and then the hands, and %1 opens a log of all that was said.</source>
        <translation>屏幕阅读器会播报每张牌、轮到谁以及结果。按 Tab 键可依次浏览各按钮和各手牌，按 %1 可打开全部播报的日志。</translation>
    </message>
    <message>
        <source>Hint, or %1, names the best play and says why. Chart and Odds open beside the felt, and the Coach menu adds a word on mistakes.</source>
        <translation>点击“提示”或按 %1，可查看最佳打法及理由。“策略表”和“概率”会在牌桌旁打开，“教练”菜单中还可开启失误讲解。</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>大厅</translation>
    </message>
    <message>
        <source>It has the other tables, the drills and your history. Escape goes back.</source>
        <translation>这里有其他牌桌、专项训练和你的历史记录。按 Esc 键返回。</translation>
    </message>
    <message>
        <source>Side bets</source>
        <translation>边注</translation>
    </message>
    <message>
        <source>Click a small circle, or press Up or Down, and then add chips to it. %1 lists them all.</source>
        <translation>点击小圆圈或按上下方向键，再往上加筹码。按 %1 可列出全部边注。</translation>
    </message>
</context>
<context>
    <name>holecard::IndexSheet</name>
    <message>
        <source>My Index Plays</source>
        <translation>我的偏离打法</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>手牌</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>打法</translation>
    </message>
    <message>
        <source>My index</source>
        <translation>我的临界值</translation>
    </message>
    <message>
        <source>Calculated</source>
        <translation>计算值</translation>
    </message>
    <message>
        <source>An index is the count at which a play changes. These are worked out for this table, the most valuable first. Tick those that you use, and click a gold number to change it.</source>
        <translation>临界值是打法发生改变时的计数。以下各条针对本桌算出，按价值从高到低排列。勾选你要用的打法，点击金色数字可修改。</translation>
    </message>
    <message>
        <source>Keep only the most valuable</source>
        <translation>按价值保留的条数</translation>
    </message>
    <message>
        <source>Drop My Changes</source>
        <translation>撤销我的修改</translation>
    </message>
    <message>
        <source>Working them out…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>No count changes a play at this table.</source>
        <translation>在本桌，任何计数都不会改变打法。</translation>
    </message>
    <message>
        <source>%1 from</source>
        <translation>%1，计数不低于</translation>
    </message>
    <message>
        <source>%1 below</source>
        <translation>%1，计数低于</translation>
    </message>
</context>
<context>
    <name>holecard::InputGuard</name>
    <message>
        <source>The game is over. Move the pointer away and back to play again.</source>
        <translation>游戏已结束。要再玩，请把指针移开再移回来。</translation>
    </message>
    <message>
        <source>That hand is over. Move the pointer away and back to change the bet.</source>
        <translation>这手牌已结束。要改注额，请把指针移开再移回来。</translation>
    </message>
</context>
<context>
    <name>holecard::LabFeature</name>
    <message>
        <source>&amp;Simulator…</source>
        <translation>模拟器(&amp;S)…</translation>
    </message>
    <message>
        <source>How I count</source>
        <translation>我的算牌方式</translation>
    </message>
    <message>
        <source>Counting S&amp;ystem…</source>
        <translation>算牌系统(&amp;Y)…</translation>
    </message>
    <message>
        <source>My &amp;Index Plays…</source>
        <translation>我的偏离打法(&amp;I)…</translation>
    </message>
    <message>
        <source>My Bet &amp;Ramp…</source>
        <translation>我的注码阶梯(&amp;R)…</translation>
    </message>
    <message>
        <source>My Poc&amp;ket Card…</source>
        <translation>我的随身策略卡(&amp;K)…</translation>
    </message>
</context>
<context>
    <name>holecard::LearnFeature</name>
    <message>
        <source>&amp;Learn</source>
        <translation>入门(&amp;L)</translation>
    </message>
</context>
<context>
    <name>holecard::LeaveMatchSheet</name>
    <message>
        <source>Leave the Match?</source>
        <translation>要退出比赛吗？</translation>
    </message>
    <message>
        <source>Moving to another table drops this match without a winner. Everyone takes their chips along.</source>
        <translation>换到其他牌桌将放弃本场比赛，不分胜负。各人带走自己的筹码。</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>离桌</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>留下</translation>
    </message>
</context>
<context>
    <name>holecard::LessonScreen</name>
    <message>
        <source>All Lessons</source>
        <translation>全部课程</translation>
    </message>
    <message>
        <source>Try the Drill</source>
        <translation>试试专项训练</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>不太对。</translation>
    </message>
    <message>
        <source>Your last play was right.</source>
        <translation>上一步打对了。</translation>
    </message>
    <message>
        <source>Hand %1 of %2</source>
        <translation>第 %1 手，共 %2 手</translation>
    </message>
    <message>
        <source>Lesson %1 of %2, step %3 of %4</source>
        <translation>第 %1/%2 课，第 %3/%4 步</translation>
    </message>
    <message>
        <source>Take the Test</source>
        <translation>参加测验</translation>
    </message>
    <message>
        <source>Next Lesson</source>
        <translation>下一课</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>You Passed</source>
        <translation>你通过了</translation>
    </message>
    <message>
        <source>Not Yet</source>
        <translation>还没通过</translation>
    </message>
    <message>
        <source>Look over the rules that you missed, and take the test again when you like.</source>
        <translation>复习一下出错的规则，随时可以重新测验。</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>答对</translation>
    </message>
    <message>
        <source>To pass</source>
        <translation>及格线</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>最好成绩</translation>
    </message>
    <message>
        <source>Take It Again</source>
        <translation>重新测验</translation>
    </message>
    <message>
        <source>Pocket Card</source>
        <translation>随身策略卡</translation>
    </message>
    <message>
        <source>That was the right play.</source>
        <translation>这是正确的打法。</translation>
    </message>
    <message>
        <source>You know the basic plays. The house still has the edge, so play only for the fun of it.</source>
        <translation>你已掌握基本打法。优势仍在赌场一边，所以只为乐趣而玩吧。</translation>
    </message>
</context>
<context>
    <name>holecard::LinePlot</name>
    <message>
        <source>%1: %2</source>
        <comment>a round, a set or an hour, and the values there</comment>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>holecard::LobbyFeature</name>
    <message>
        <source>&amp;Lobby</source>
        <translation>大厅(&amp;L)</translation>
    </message>
</context>
<context>
    <name>holecard::LobbyScreen</name>
    <message>
        <source>Lobby</source>
        <translation>大厅</translation>
    </message>
    <message>
        <source>You are here</source>
        <translation>你在这桌</translation>
    </message>
    <message>
        <source>If you change tables, your hand stands and is settled.</source>
        <translation>换桌时，进行中的手牌会先停牌并结算。</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>More Games</source>
        <translation>更多玩法</translation>
    </message>
</context>
<context>
    <name>holecard::LuckPage</name>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>won or lost in all</source>
        <translation>总输赢</translation>
    </message>
    <message>
        <source>House edge</source>
        <translation>庄家优势</translation>
    </message>
    <message>
        <source>what the rules cost</source>
        <translation>规则带来的得失</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>失误</translation>
    </message>
    <message>
        <source>cost of wrong plays</source>
        <translation>未按建议打的代价</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>运气</translation>
    </message>
    <message>
        <source>how the cards fell</source>
        <translation>牌运的好坏</translation>
    </message>
    <message>
        <source>Each part after each round, in chips. Without betting, a bet counts as 1</source>
        <translation>每局之后各部分的累计值，以筹码计；不下注时每注计为 1</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>第 %1 局</translation>
    </message>
    <message>
        <source>No round has been graded yet.</source>
        <translation>还没有已评判的牌局。</translation>
    </message>
    <message>
        <source>Rounds played: %L1.</source>
        <translation>已玩 %L1 局。</translation>
    </message>
    <message>
        <source>There is no loss to explain: the cards fell well.</source>
        <translation>你并没有输：牌运不错。</translation>
    </message>
    <message>
        <source>There is no loss to explain: the odds were with the player.</source>
        <translation>你并没有输：概率对玩家有利。</translation>
    </message>
    <message>
        <source>The largest part of the loss was bad luck, which says nothing about the next round.</source>
        <translation>输的主要原因是运气不好，这并不预示下一局的输赢。</translation>
    </message>
    <message>
        <source>The largest part of the loss was mistakes, which you can learn to avoid.</source>
        <translation>输的主要原因是失误，而失误是可以改正的。</translation>
    </message>
    <message>
        <source>The largest part of the loss was the house edge, which only other rules can lower.</source>
        <translation>输的主要原因是庄家优势，只有换规则才能降低。</translation>
    </message>
    <message>
        <source>Side bets</source>
        <translation>边注</translation>
    </message>
    <message>
        <source>apart from the game</source>
        <translation>主游戏之外</translation>
    </message>
    <message>
        <source>The largest part of the loss was side bets, which you are free to leave alone.</source>
        <translation>输的主要原因是边注，而边注完全可以不下。</translation>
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
        <translation>硬牌</translation>
    </message>
    <message>
        <source>Soft hands</source>
        <translation>软牌</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>对子</translation>
    </message>
    <message>
        <source>Insurance</source>
        <translation>保险</translation>
    </message>
    <message>
        <source>Mastery</source>
        <translation>熟练度</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a part of the chart, and how it has gone</comment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>None played yet</source>
        <translation>还没打过</translation>
    </message>
    <message>
        <source>Mastered: %1 of the last %2</source>
        <translation>已掌握：近 %2 次对 %1 次</translation>
    </message>
    <message>
        <source>Right: %1 of the last %2</source>
        <translation>近 %2 次对 %1 次</translation>
    </message>
</context>
<context>
    <name>holecard::MatchSheet</name>
    <message>
        <source>End of the Match</source>
        <translation>比赛结束</translation>
    </message>
    <message>
        <source>The largest gain wins.</source>
        <translation>收益最高者获胜。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>再来一局</translation>
    </message>
</context>
<context>
    <name>holecard::MistakesPage</name>
    <message>
        <source>There has been no decision to grade.</source>
        <translation>还没有可评判的决策。</translation>
    </message>
    <message>
        <source>Accuracy %1. Right decisions: %L2 of %L3.</source>
        <translation>正确率 %1。%L3 次决策中有 %L2 次正确。</translation>
    </message>
    <message>
        <source>Costliest mistakes</source>
        <translation>代价最大的失误</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>局号</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>实际打法</translation>
    </message>
    <message>
        <source>Advised</source>
        <translation>建议打法</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>代价</translation>
    </message>
    <message>
        <source>Play It Again</source>
        <translation>重打这一局</translation>
    </message>
    <message>
        <source>The chart&apos;s cells that were missed</source>
        <translation>策略表中出错的格子</translation>
    </message>
    <message>
        <source>Green: never missed. A number counts the misses; the redder it is, the larger their share.</source>
        <translation>绿色表示从未出错。数字是出错次数；颜色越红，出错比例越高。</translation>
    </message>
    <message>
        <source>Insurance</source>
        <translation>保险</translation>
    </message>
    <message>
        <source>Doubled hands, swaps and Double Exposure are not on this map.</source>
        <translation>已加倍的手牌、换牌和双明牌不在此图中。</translation>
    </message>
</context>
<context>
    <name>holecard::NewGameSheet</name>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>牌桌</translation>
    </message>
    <message>
        <source>Friends who type the same words get the same cards. It counts as practice.</source>
        <translation>朋友输入相同的文字，就会拿到相同的牌。本场游戏将记为练习。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>This drops the match in progress, without a winner.</source>
        <translation>这将放弃进行中的比赛，不分胜负。</translation>
    </message>
    <message>
        <source>The hands in play will stand first, and what they win or lose counts.</source>
        <translation>进行中的手牌会先停牌，输赢照常结算。</translation>
    </message>
    <message>
        <source>%1 cannot pay this table&apos;s minimum bet of %2.</source>
        <translation>%1 付不起本桌的最低注额 %2。</translation>
    </message>
</context>
<context>
    <name>holecard::NoticeBar</name>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
</context>
<context>
    <name>holecard::OddsPanel</name>
    <message>
        <source>Average gain on a bet of 1</source>
        <translation>平均收益（赢一局计为 1）</translation>
    </message>
    <message>
        <source>Average gain on a bet of %1</source>
        <translation>注额 %1 的平均收益</translation>
    </message>
    <message>
        <source>basic</source>
        <translation>基本</translation>
    </message>
    <message>
        <source>The dealer ends on</source>
        <translation>庄家最终点数</translation>
    </message>
    <message>
        <source>Live odds</source>
        <translation>实时概率</translation>
    </message>
    <message>
        <source>Dealer %1: %2</source>
        <translation>庄家 %1：%2</translation>
    </message>
    <message>
        <source>The odds appear on your turn.</source>
        <translation>轮到你时显示。</translation>
    </message>
    <message>
        <source>With %1 up, the dealer busts %2 of the time.</source>
        <translation>明牌为 %1 时，庄家有 %2 的概率爆牌。</translation>
    </message>
    <message>
        <source>The dealer busts</source>
        <translation>庄家爆牌率</translation>
    </message>
    <message>
        <source>By up card, off a fresh shoe</source>
        <translation>按明牌，以新牌靴计</translation>
    </message>
    <message>
        <source>Side bets</source>
        <translation>边注</translation>
    </message>
    <message>
        <source>Average gain, with the cards left</source>
        <translation>按剩余牌计的平均收益</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Side bet %1, with the cards left: %2.</source>
        <translation>边注“%1”，按剩余牌计：%2。</translation>
    </message>
    <message>
        <source>The cards left</source>
        <translation>剩余的牌</translation>
    </message>
    <message>
        <source>The lines show a full shoe</source>
        <translation>横线为新牌靴的比例</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <comment>a share, and a card</comment>
        <translation>%2 占 %1</translation>
    </message>
    <message>
        <source>The cards left: %1.</source>
        <translation>剩余的牌：%1。</translation>
    </message>
</context>
<context>
    <name>holecard::PageSheet</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>holecard::PaperScreen</name>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>PDF 文档 (*.pdf)</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>打印…</translation>
    </message>
    <message>
        <source>Save PDF…</source>
        <translation>保存 PDF…</translation>
    </message>
    <message>
        <source>The printer would not take the chart.</source>
        <translation>打印机无法打印策略表。</translation>
    </message>
</context>
<context>
    <name>holecard::PlayFeature</name>
    <message>
        <source>Table &amp;Log</source>
        <translation>牌桌日志(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Relaxed</source>
        <translation>悠闲(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Normal</source>
        <translation>正常(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Fast</source>
        <translation>快速(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Instant</source>
        <translation>瞬间(&amp;I)</translation>
    </message>
    <message>
        <source>Show the &amp;Count</source>
        <translation>显示计数(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Ask Me for the Count</source>
        <translation>抽查我的计数(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Hide the Totals</source>
        <translation>隐藏点数(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Grade My Bets</source>
        <translation>评判我的下注(&amp;G)</translation>
    </message>
    <message>
        <source>Table Log</source>
        <translation>牌桌日志</translation>
    </message>
</context>
<context>
    <name>holecard::PlayersSheet</name>
    <message>
        <source>Players</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Anyone can join, leave or buy more chips. The chips are free, and never count as winnings.</source>
        <translation>任何人都可以加入、离桌或购买筹码。筹码免费，且不计入盈利。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
</context>
<context>
    <name>holecard::PocketCardScreen</name>
    <message>
        <source>Pocket Card</source>
        <translation>随身策略卡</translation>
    </message>
    <message>
        <source>pocket-card</source>
        <translation>随身策略卡</translation>
    </message>
</context>
<context>
    <name>holecard::Podium</name>
    <message>
        <source>Podium</source>
        <translation>领奖台</translation>
    </message>
    <message>
        <source>Place %1: %2, %3</source>
        <translation>第 %1 名：%2，%3</translation>
    </message>
</context>
<context>
    <name>holecard::PracticeFeature</name>
    <message>
        <source>Casin&amp;o Practice…</source>
        <translation>赌场练习(&amp;O)…</translation>
    </message>
    <message>
        <source>Practic&amp;e Reports</source>
        <translation>练习报告(&amp;E)</translation>
    </message>
    <message>
        <source>The cards of that round were not saved whole, so it cannot be dealt again.</source>
        <translation>那一局的牌没有完整保存，无法重发。</translation>
    </message>
    <message>
        <source>No Error This Time</source>
        <translation>这次没有失误</translation>
    </message>
    <message>
        <source>Not Right Yet</source>
        <translation>还不对</translation>
    </message>
    <message>
        <source>Last time: %1.</source>
        <translation>上次：%1。</translation>
    </message>
    <message>
        <source>Back to the Report</source>
        <translation>返回报告</translation>
    </message>
</context>
<context>
    <name>holecard::PracticePanel</name>
    <message>
        <source>The discard tray</source>
        <translation>弃牌盒</translation>
    </message>
    <message>
        <source>Cards in it: %1</source>
        <translation>盒中有 %1 张牌</translation>
    </message>
    <message>
        <source>Side view</source>
        <translation>侧视图</translation>
    </message>
</context>
<context>
    <name>holecard::PracticeScreen</name>
    <message>
        <source>The dealer was right.</source>
        <translation>庄家没有算错。</translation>
    </message>
    <message>
        <source>Well caught.</source>
        <translation>好眼力。</translation>
    </message>
    <message>
        <source>You missed a dealer&apos;s error.</source>
        <translation>你漏掉了一处差错。</translation>
    </message>
    <message>
        <source>The dealer called %1, and has %2.</source>
        <translation>庄家报了 %1 点，实际是 %2 点。</translation>
    </message>
    <message>
        <source>You were underpaid by %1. That is now corrected.</source>
        <translation>少付了你 %1，现已补上。</translation>
    </message>
    <message>
        <source>Dealt Again</source>
        <translation>重发此局</translation>
    </message>
    <message>
        <source>Casino Practice</source>
        <translation>赌场练习</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>That Is Wrong</source>
        <translation>算错了</translation>
    </message>
    <message>
        <source>The running count is %1.</source>
        <translation>流水数是 %1。</translation>
    </message>
    <message>
        <source>Aces seen: %1.</source>
        <translation>已出 %1 张 A。</translation>
    </message>
    <message>
        <source>Place your bet, and deal when you are ready.</source>
        <translation>请下注，准备好后发牌。</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>第 %1 局，共 %2 局</translation>
    </message>
    <message>
        <source>Time is up, and the dealer moves on.</source>
        <translation>时间到，庄家继续往下进行。</translation>
    </message>
    <message>
        <source>The dealer and the clock wait for you.</source>
        <translation>庄家和计时都在等你。</translation>
    </message>
    <message>
        <source>Did the dealer pay you correctly?</source>
        <translation>庄家赔付对了吗？</translation>
    </message>
</context>
<context>
    <name>holecard::PracticeSheet</name>
    <message>
        <source>Casino Practice</source>
        <translation>赌场练习</translation>
    </message>
    <message>
        <source>Keep the count, bet your ramp and make your index plays. Your own chips are not at stake. Your ramp: %1.</source>
        <translation>保持计数，按注码阶梯下注并运用偏离打法，不动用你自己的筹码。你的注码阶梯：%1。</translation>
    </message>
    <message>
        <source>Other players</source>
        <translation>其他玩家</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>局数</translation>
    </message>
    <message>
        <source>The dealer&apos;s pace</source>
        <translation>庄家节奏</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>悠闲</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>快速</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>瞬间</translation>
    </message>
    <message>
        <source>Seconds to decide</source>
        <translation>决策秒数</translation>
    </message>
    <message>
        <source>No clock: the dealer waits</source>
        <translation>不限时：庄家会等你</translation>
    </message>
    <message>
        <source>Ask for the count</source>
        <translation>抽查计数</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>从不</translation>
    </message>
    <message>
        <source>Seldom</source>
        <translation>很少</translation>
    </message>
    <message>
        <source>Now and then</source>
        <translation>偶尔</translation>
    </message>
    <message>
        <source>After every round</source>
        <translation>每局之后</translation>
    </message>
    <message>
        <source>Pitch game: the others&apos; cards lie face down</source>
        <translation>手持发牌：其他人的牌面朝下</translation>
    </message>
    <message>
        <source>The dealer sometimes gets a total or a payout wrong</source>
        <translation>庄家偶尔算错点数或赔付</translation>
    </message>
    <message>
        <source>Hide the totals</source>
        <translation>隐藏点数</translation>
    </message>
    <message>
        <source>Show the count, and let the coach help</source>
        <translation>显示计数，并让教练协助</translation>
    </message>
    <message>
        <source>Reports</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Infinite decks have no count. Choose another table first.</source>
        <translation>无限副牌无法算牌。请先换一张牌桌。</translation>
    </message>
    <message>
        <source>Your ramp sits some rounds out, so somebody else must play.</source>
        <translation>你的注码阶梯有时会观望，所以必须有其他玩家。</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>牌局</translation>
    </message>
    <message>
        <source>The pressure</source>
        <translation>压力</translation>
    </message>
</context>
<context>
    <name>holecard::ProfileFeature</name>
    <message>
        <source>My &amp;Page</source>
        <translation>我的主页(&amp;P)</translation>
    </message>
</context>
<context>
    <name>holecard::ProfileScreen</name>
    <message>
        <source>My Page</source>
        <translation>我的主页</translation>
    </message>
    <message>
        <source>Take Me There</source>
        <translation>带我去</translation>
    </message>
    <message>
        <source>Your next step</source>
        <translation>你的下一步</translation>
    </message>
    <message>
        <source>Right in a row</source>
        <translation>连续正确</translation>
    </message>
    <message>
        <source>Best test</source>
        <translation>测验最高分</translation>
    </message>
    <message>
        <source>Best Daily Shoe</source>
        <translation>每日牌靴最高分</translation>
    </message>
    <message>
        <source>Lessons done</source>
        <translation>已学课数</translation>
    </message>
    <message>
        <source>Tour stars</source>
        <translation>巡回赛星数</translation>
    </message>
    <message>
        <source>Quickest deck</source>
        <translation>整副最快用时</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>Rounds still to read: %L1</source>
        <translation>待读取：%L1 局</translation>
    </message>
    <message>
        <source>Mastery</source>
        <translation>熟练度</translation>
    </message>
</context>
<context>
    <name>holecard::ProgressScreen</name>
    <message>
        <source>My Progress</source>
        <translation>我的进度</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>专项训练</translation>
    </message>
    <message>
        <source>Right answers in each set, in percent</source>
        <translation>每组正确率（%）</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>第 %1 组</translation>
    </message>
    <message>
        <source>Seconds for each set</source>
        <translation>每组用时（秒）</translation>
    </message>
    <message>
        <source>Sets finished</source>
        <translation>已完成组数</translation>
    </message>
    <message>
        <source>The last set</source>
        <translation>上一组</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>最好成绩</translation>
    </message>
    <message>
        <source>Misses to review</source>
        <translation>待纠正的错误</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>in %1 seconds</source>
        <translation>用时 %1 秒</translation>
    </message>
    <message>
        <source>Finish two sets of this drill, and your progress will be plotted here.</source>
        <translation>完成两组此项训练后，这里会显示你的进步。</translation>
    </message>
</context>
<context>
    <name>holecard::RampSheet</name>
    <message>
        <source>My Bet Ramp</source>
        <translation>我的注码阶梯</translation>
    </message>
    <message>
        <source>%1, from</source>
        <translation>%1达到</translation>
    </message>
    <message>
        <source>Bet, in units</source>
        <translation>注额（单位数）</translation>
    </message>
    <message>
        <source>Bet, in chips</source>
        <translation>本桌筹码数</translation>
    </message>
    <message>
        <source>Each bet applies from its count until the next row. Bet 0 to sit out.</source>
        <translation>每级注额一直沿用到下一级计数。注额为 0 表示观望。</translation>
    </message>
    <message>
        <source>The table&apos;s minimum</source>
        <translation>本桌最低注额</translation>
    </message>
    <message>
        <source>One unit</source>
        <translation>单位注额</translation>
    </message>
    <message>
        <source>In one line</source>
        <translation>单行输入</translation>
    </message>
    <message>
        <source>Add a Step</source>
        <translation>添加一级</translation>
    </message>
    <message>
        <source>Remove the Last</source>
        <translation>删除末级</translation>
    </message>
    <message>
        <source>Lower counts</source>
        <translation>最低</translation>
    </message>
    <message>
        <source>Sit out</source>
        <translation>观望</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>手数</translation>
    </message>
</context>
<context>
    <name>holecard::ReplayScreen</name>
    <message>
        <source>Round %L1</source>
        <translation>第 %L1 局</translation>
    </message>
    <message>
        <source>From the Start</source>
        <translation>从头开始</translation>
    </message>
    <message>
        <source>Next Move</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a player, and their move</comment>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>holecard::ReportPage</name>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Graded against</source>
        <translation>评判标准</translation>
    </message>
    <message>
        <source>Rounds still to grade: %L1</source>
        <translation>待评判：%L1 局</translation>
    </message>
</context>
<context>
    <name>holecard::ReportScreen</name>
    <message>
        <source>Practice Reports</source>
        <translation>练习报告</translation>
    </message>
    <message>
        <source>New Practice…</source>
        <translation>新练习…</translation>
    </message>
    <message>
        <source>Play a round of Casino Practice, and its report will be here.</source>
        <translation>在赌场练习中玩一局，报告就会显示在这里。</translation>
    </message>
    <message>
        <source>Practice</source>
        <comment>one sitting</comment>
        <translation>练习</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>Without errors</source>
        <translation>无失误时</translation>
    </message>
    <message>
        <source>Your errors</source>
        <translation>你的失误</translation>
    </message>
    <message>
        <source>With errors</source>
        <translation>剩余收益</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>失误</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>局号</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>计数</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>代价</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>失误</translation>
    </message>
    <message>
        <source>By Skill</source>
        <translation>按技能</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>趋势</translation>
    </message>
    <message>
        <source>Deal It Again</source>
        <translation>重发此局</translation>
    </message>
    <message>
        <source>Practice %1</source>
        <translation>第 %1 次练习</translation>
    </message>
    <message>
        <source>Cost of errors in an hour, by practice</source>
        <translation>各次练习每小时的失误代价</translation>
    </message>
    <message>
        <source>Right, in percent</source>
        <translation>正确率（%）</translation>
    </message>
    <message>
        <source>Rounds: %1</source>
        <translation>%1 局</translation>
    </message>
    <message>
        <source>chips an hour</source>
        <translation>筹码/小时</translation>
    </message>
    <message>
        <source>Working out what your plan earns…</source>
        <translation>正在计算你的方案收益…</translation>
    </message>
    <message>
        <source>Running / true</source>
        <translation>流水数 / 真数</translation>
    </message>
    <message>
        <source>After your second practice, the trend will be plotted here.</source>
        <translation>完成第二次练习后，这里会显示趋势。</translation>
    </message>
</context>
<context>
    <name>holecard::RestoreSheet</name>
    <message>
        <source>Restore</source>
        <translation>还原</translation>
    </message>
    <message>
        <source>A backup replaces the game in play, everyone&apos;s chips, the history and the settings. What it replaces is kept as a backup of its own, beside the saved game.</source>
        <translation>备份会替换进行中的游戏、所有人的筹码、历史记录和设置。被替换的内容会另存为一份备份，放在存档旁边。</translation>
    </message>
    <message>
        <source>Choose Backup…</source>
        <translation>选择备份…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>holecard::RetryScreen</name>
    <message>
        <source>Round %L1 Again</source>
        <translation>重打第 %L1 局</translation>
    </message>
    <message>
        <source>Last time: %1. No chips are at stake now.</source>
        <translation>上次的选择：%1。这次不计筹码输赢。</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>再试一次</translation>
    </message>
</context>
<context>
    <name>holecard::RoundList</name>
    <message>
        <source>Dealer</source>
        <translation>庄家</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>第 %L1 局</translation>
    </message>
</context>
<context>
    <name>holecard::RoundsPage</name>
    <message>
        <source>No round has been played yet.</source>
        <translation>还没有玩过任何一局。</translation>
    </message>
    <message>
        <source>Go to round</source>
        <translation>转到局号</translation>
    </message>
    <message>
        <source>Replay on the Felt</source>
        <translation>在牌桌上回放</translation>
    </message>
    <message>
        <source>of %L1</source>
        <translation>共 %L1 局</translation>
    </message>
    <message>
        <source>Past rounds</source>
        <translation>过往牌局</translation>
    </message>
</context>
<context>
    <name>holecard::RuleEditor</name>
    <message>
        <source>House Rules</source>
        <translation>自定义规则</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>基于</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Rule files (*.json);;All files (*)</source>
        <translation>规则文件 (*.json);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>自定义规则</translation>
    </message>
    <message>
        <source>Play These Rules</source>
        <translation>按此规则玩</translation>
    </message>
    <message>
        <source>A change waits for the end of this round, and opens a new shoe.</source>
        <translation>更改将在本局结束后生效，并启用新牌靴。</translation>
    </message>
    <message>
        <source>A change opens a new shoe. Everyone keeps their chips.</source>
        <translation>更改后将启用新牌靴，各人的筹码不变。</translation>
    </message>
    <message>
        <source>An unlimited bank drops the match.</source>
        <translation>庄家资金设为无限将放弃本场比赛。</translation>
    </message>
    <message>
        <source>Loaded %1. You can keep it or play it.</source>
        <translation>已读取 %1。可以保存，也可以直接开玩。</translation>
    </message>
    <message>
        <source>The smallest bet must not be above the largest.</source>
        <translation>最低注额不能高于最高注额。</translation>
    </message>
    <message>
        <source>Give the table a name first.</source>
        <translation>请先为牌桌命名。</translation>
    </message>
    <message>
        <source>%1 is forgotten. Keep brings it back.</source>
        <translation>已删除 %1。点击“保存”可恢复。</translation>
    </message>
    <message>
        <source>A name, to keep these rules in the lobby</source>
        <translation>起个名字，把规则存入大厅</translation>
    </message>
    <message>
        <source>Shorthand</source>
        <translation>简写</translation>
    </message>
    <message>
        <source>%1 is in the lobby.</source>
        <translation>%1 已在大厅中。</translation>
    </message>
</context>
<context>
    <name>holecard::RuleForm</name>
    <message>
        <source>Side bets</source>
        <translation>边注</translation>
    </message>
    <message>
        <source>Not offered</source>
        <translation>不提供</translation>
    </message>
</context>
<context>
    <name>holecard::SavedRuns</name>
    <message>
        <source>Run</source>
        <comment>a simulation</comment>
        <translation>模拟</translation>
    </message>
    <message>
        <source>Per hour</source>
        <translation>每小时</translation>
    </message>
    <message>
        <source>SCORE</source>
        <translation>SCORE</translation>
    </message>
    <message>
        <source>Ruin</source>
        <translation>破产</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Save This Run</source>
        <translation>保存本次模拟</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>本次模拟</translation>
    </message>
</context>
<context>
    <name>holecard::ScopedPage</name>
    <message>
        <source>This Game</source>
        <translation>本场游戏</translation>
    </message>
    <message>
        <source>All Time</source>
        <translation>全部记录</translation>
    </message>
    <message>
        <source>There is no round to count yet.</source>
        <translation>还没有可统计的牌局。</translation>
    </message>
    <message>
        <source>All time leaves out practice games.</source>
        <translation>“全部记录”不含练习游戏。</translation>
    </message>
</context>
<context>
    <name>holecard::ScoreSheet</name>
    <message>
        <source>%1: %2.</source>
        <comment>a figure&apos;s name, and the figure</comment>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>To look over</source>
        <translation>需要复习</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Copy the Result</source>
        <translation>复制结果</translation>
    </message>
    <message>
        <source>Copied. It gives no card away.</source>
        <translation>已复制，不会泄露任何牌。</translation>
    </message>
</context>
<context>
    <name>holecard::Screen</name>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>As Text</source>
        <translation>文本形式</translation>
    </message>
    <message>
        <source>There is no chart or plot on show.</source>
        <translation>当前没有显示任何图表。</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>已保存为 %1。</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>未保存任何内容。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>无法写入 %1：%2。</translation>
    </message>
</context>
<context>
    <name>holecard::SeatingEditor</name>
    <message>
        <source>Add a Player</source>
        <translation>添加玩家</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>Chips</source>
        <translation>筹码</translation>
    </message>
    <message>
        <source>Buy more</source>
        <translation>加购</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>座位数</translation>
    </message>
    <message>
        <source>Played by</source>
        <translation>操作者</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>离桌</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>真人</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>电脑</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>玩家 %1</translation>
    </message>
    <message>
        <source>%1 cannot buy %2. It must be a number that keeps the bankroll within %3.</source>
        <translation>%1 无法购买 %2。请输入数字，且购买后资金不能超过 %3。</translation>
    </message>
</context>
<context>
    <name>holecard::SessionSummary</name>
    <message>
        <source>Close the summary</source>
        <translation>关闭小结</translation>
    </message>
    <message>
        <source>That game came to %1: house edge %2, mistakes %3, luck %4.</source>
        <translation>上一场结果为 %1：庄家优势 %2，失误 %3，运气 %4。</translation>
    </message>
    <message>
        <source>See the Mistakes</source>
        <translation>查看失误</translation>
    </message>
    <message>
        <source>The Last Game</source>
        <translation>上一场游戏</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>House edge</source>
        <translation>庄家优势</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>失误</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>运气</translation>
    </message>
    <message>
        <source>%1: you chose %2, and the chart says %3. That costs %4 on average.</source>
        <translation>%1：你选择了%2，而策略表是%3。平均代价为 %4。</translation>
    </message>
    <message>
        <source>Insurance</source>
        <translation>保险</translation>
    </message>
    <message>
        <source>Play Them Again</source>
        <translation>重打这几手</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Bad luck now does not mean good luck later. You can control only the mistakes.</source>
        <translation>运气有好有坏，不会补偿过去的损失。你能改正的只有失误。</translation>
    </message>
    <message>
        <source>Side bets make up the other %1.</source>
        <translation>其余的 %1 来自边注。</translation>
    </message>
    <message>
        <source>Side bets</source>
        <translation>边注</translation>
    </message>
</context>
<context>
    <name>holecard::SettingsFeature</name>
    <message>
        <source>&amp;Mute</source>
        <translation>静音(&amp;M)</translation>
    </message>
    <message>
        <source>Settin&amp;gs…</source>
        <translation>设置(&amp;G)…</translation>
    </message>
</context>
<context>
    <name>holecard::SettingsScreen</name>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>牌桌</translation>
    </message>
    <message>
        <source>Easier to see</source>
        <translation>视觉辅助</translation>
    </message>
    <message>
        <source>Four-colour deck</source>
        <translation>四色牌</translation>
    </message>
    <message>
        <source>Large-index deck</source>
        <translation>大字牌面</translation>
    </message>
    <message>
        <source>High-contrast table</source>
        <translation>高对比度牌桌</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>减弱动态效果</translation>
    </message>
    <message>
        <source>Language and sound</source>
        <translation>语言和声音</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>The table&apos;s own</source>
        <translation>随牌桌</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>Burgundy</source>
        <translation>酒红</translation>
    </message>
    <message>
        <source>Plum</source>
        <translation>梅紫</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>石板灰</translation>
    </message>
    <message>
        <source>Felt</source>
        <translation>桌布</translation>
    </message>
    <message>
        <source>Crimson</source>
        <translation>绯红</translation>
    </message>
    <message>
        <source>Navy</source>
        <translation>藏青</translation>
    </message>
    <message>
        <source>Emerald</source>
        <translation>翠绿</translation>
    </message>
    <message>
        <source>Onyx</source>
        <translation>墨黑</translation>
    </message>
    <message>
        <source>Card back</source>
        <translation>牌背</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>音量</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>静音</translation>
    </message>
</context>
<context>
    <name>holecard::SetupFeature</name>
    <message>
        <source>&amp;New Game…</source>
        <translation>新游戏(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Players and Chips…</source>
        <translation>玩家与筹码(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Computers in Empty Seats</source>
        <translation>电脑补满空位(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;End Match</source>
        <translation>结束比赛(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;House Rules…</source>
        <translation>自定义规则(&amp;H)…</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>新游戏</translation>
    </message>
    <message>
        <source>Play with Fr&amp;iends…</source>
        <translation>与好友同玩(&amp;I)…</translation>
    </message>
</context>
<context>
    <name>holecard::ShoesPage</name>
    <message>
        <source>Once a shoe has been played to its shuffle, you can see all its cards here.</source>
        <translation>一靴牌打到洗牌之后，就能在这里看到其中所有的牌。</translation>
    </message>
    <message>
        <source>Shoe</source>
        <translation>牌靴</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>上一靴</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>下一靴</translation>
    </message>
    <message>
        <source>of %L1</source>
        <translation>共 %L1 靴</translation>
    </message>
    <message>
        <source>Its cards, in the order that they were dealt</source>
        <translation>本靴的牌，按发出顺序排列</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>第 %L1 局</translation>
    </message>
    <message>
        <source>Never dealt</source>
        <translation>未发出</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a part of a shoe, and its cards</comment>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>holecard::SideBetEditor</name>
    <message>
        <source>to 1</source>
        <comment>after a number, as odds</comment>
        <translation>: 1</translation>
    </message>
    <message>
        <source>%1, %2: %3 is not odds from 0 to %L4, with one decimal at most.</source>
        <comment>a side bet and its line</comment>
        <translation>%1，%2：%3 不是 0 到 %L4 之间、至多一位小数的赔率。</translation>
    </message>
</context>
<context>
    <name>holecard::SideBetsSheet</name>
    <message>
        <source>Side Bets</source>
        <translation>边注</translation>
    </message>
    <message>
        <source>Each wins or loses apart from your hand, and stays down until you change it.</source>
        <translation>每种边注的输赢都与手牌分开计算，更改前每局沿用。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Side bet on %1</source>
        <translation>%1边注</translation>
    </message>
    <message>
        <source>Bet</source>
        <translation>注额</translation>
    </message>
</context>
<context>
    <name>holecard::SimulatorForm</name>
    <message>
        <source>Table</source>
        <translation>牌桌</translation>
    </message>
    <message>
        <source>Shuffled after</source>
        <translation>发牌深度</translation>
    </message>
    <message>
        <source>Seats in play</source>
        <translation>座位数</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>算牌系统</translation>
    </message>
    <message>
        <source>Play by</source>
        <translation>打法</translation>
    </message>
    <message>
        <source>My index plays</source>
        <translation>我的偏离打法</translation>
    </message>
    <message>
        <source>Basic strategy</source>
        <translation>基本策略</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>局数</translation>
    </message>
    <message>
        <source>10 million</source>
        <translation>1000 万</translation>
    </message>
    <message>
        <source>100 million</source>
        <translation>1 亿</translation>
    </message>
    <message>
        <source>1,000 million</source>
        <translation>10 亿</translation>
    </message>
    <message>
        <source>Bets</source>
        <translation>注码</translation>
    </message>
    <message>
        <source>The best for a spread</source>
        <translation>按跨度取最优</translation>
    </message>
    <message>
        <source>My ramp</source>
        <translation>我的注码阶梯</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>平注</translation>
    </message>
    <message>
        <source>Spread, 1 to</source>
        <translation>跨度：1 至</translation>
    </message>
    <message>
        <source>One unit</source>
        <translation>单位注额</translation>
    </message>
    <message>
        <source>Bankroll</source>
        <translation>资金</translation>
    </message>
    <message>
        <source>Rounds an hour</source>
        <translation>每小时局数</translation>
    </message>
    <message>
        <source>Each round</source>
        <translation>每局洗牌</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>牌局</translation>
    </message>
    <message>
        <source>Entry</source>
        <comment>back-counting</comment>
        <translation>入座</translation>
    </message>
    <message>
        <source>Trip</source>
        <translation>行程</translation>
    </message>
    <message>
        <source>1 million</source>
        <translation>100 万</translation>
    </message>
    <message>
        <source>Fraction of Kelly</source>
        <translation>按凯利比例</translation>
    </message>
    <message>
        <source>By risk of ruin</source>
        <translation>按破产风险</translation>
    </message>
    <message>
        <source>Kelly fraction</source>
        <translation>凯利比例</translation>
    </message>
    <message>
        <source>Risk of ruin</source>
        <translation>破产风险</translation>
    </message>
    <message>
        <source>Two hands from</source>
        <translation>两手起始计数</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>从不</translation>
    </message>
    <message>
        <source>A back-counter watches until the count is good, and gets up when it falls. The first three fields are counts. Empty one to turn it off.</source>
        <translation>旁观算牌者等计数有利时才入座，计数下降就离座。前三项填计数。清空某项即可将其关闭。</translation>
    </message>
    <message>
        <source>Sit down from</source>
        <translation>入座（达到）</translation>
    </message>
    <message>
        <source>The first round</source>
        <translation>第一局起</translation>
    </message>
    <message>
        <source>Get up below</source>
        <translation>离座（低于）</translation>
    </message>
    <message>
        <source>The same count</source>
        <translation>同上</translation>
    </message>
    <message>
        <source>New shoe below</source>
        <translation>换靴（低于）</translation>
    </message>
    <message>
        <source>Rounds lost</source>
        <translation>少玩局数</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>小时数</translation>
    </message>
    <message>
        <source>No trip</source>
        <translation>无行程</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>所带金额</translation>
    </message>
    <message>
        <source>The bankroll</source>
        <translation>全部资金</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no goal</comment>
        <translation>无</translation>
    </message>
    <message>
        <source>The figures then begin with the risk of losing that money on the trip, and the chance of gaining the goal first.</source>
        <translation>数据开头会列出在行程中输光这笔钱的风险，以及先赢到目标金额的概率。</translation>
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
        <translation>筹码 ± 标准误差</translation>
    </message>
    <message>
        <source>Frequency and edge by count</source>
        <translation>各计数的频率与优势</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>By Count</source>
        <translation>按计数</translation>
    </message>
    <message>
        <source>Bankroll</source>
        <translation>资金</translation>
    </message>
    <message>
        <source>Bets: %1</source>
        <translation>注码：%1</translation>
    </message>
    <message>
        <source>This earns %1 chips an hour on average, with swings of %2 either way. It needs a bankroll of %3 to keep the risk of ruin to %4.</source>
        <translation>平均每小时赢 %1 筹码，上下波动 %2。要把破产风险控制在 %4，需要资金 %3。</translation>
    </message>
    <message>
        <source>This ramp never gets to bet.</source>
        <translation>这套注码阶梯始终没有机会下注。</translation>
    </message>
    <message>
        <source>This loses %1 chips an hour on average, with swings of %2 either way. No bankroll lasts for ever.</source>
        <translation>平均每小时输 %1 筹码，上下波动 %2。再多的资金也终会输光。</translation>
    </message>
    <message>
        <source>%1 of players are below</source>
        <comment>a bankroll follows</comment>
        <translation>%1 的玩家低于</translation>
    </message>
    <message>
        <source>Bankroll by hours played: the median, the middle 50% and the middle 90%</source>
        <translation>按游戏小时数：中位数，以及居中 50% 和 90% 玩家的范围</translation>
    </message>
    <message>
        <source>Hour %1</source>
        <translation>第 %1 小时</translation>
    </message>
    <message>
        <source>Gain in an hour</source>
        <translation>每小时收益</translation>
    </message>
    <message>
        <source>Swing in an hour</source>
        <translation>每小时波动</translation>
    </message>
    <message>
        <source>Bankroll needed</source>
        <translation>所需资金</translation>
    </message>
    <message>
        <source>Penetration</source>
        <translation>按深度</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>SCORE by the percentage of the shoe that is dealt</source>
        <translation>各发牌深度（%）下的 SCORE</translation>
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
        <translation>模拟器</translation>
    </message>
    <message>
        <source>Rounds played</source>
        <translation>已模拟局数</translation>
    </message>
    <message>
        <source>Make This My Ramp</source>
        <translation>设为我的注码阶梯</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Shuffling…</source>
        <translation>正在洗牌…</translation>
    </message>
    <message>
        <source>What does this way of playing earn, and what bankroll does it need?
Press Run to find out.</source>
        <translation>这种打法能赚多少？需要多少资金？
点击“运行”查看结果。</translation>
    </message>
    <message>
        <source>You now count by %1, with this ramp.</source>
        <translation>你现在使用 %1 算牌，并采用这套注码阶梯。</translation>
    </message>
    <message>
        <source>Press Run to play this game at each penetration.</source>
        <translation>点击“运行”，按各发牌深度模拟此牌局。</translation>
    </message>
    <message>
        <source>Infinite decks have no penetration.</source>
        <translation>无限副牌没有发牌深度。</translation>
    </message>
    <message>
        <source>A ramp uses one count for both sitting down and getting up, so it sits out below %1.</source>
        <translation>注码阶梯的入座和离座用同一个计数，所以低于 %1 时观望。</translation>
    </message>
</context>
<context>
    <name>holecard::SkillBars</name>
    <message>
        <source>By Skill</source>
        <translation>按技能</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1. Right: %2. Cost in an hour: %3.</source>
        <translation>%1。正确：%2。每小时损失：%3。</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>技能</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>Cost in an hour</source>
        <translation>每小时代价</translation>
    </message>
</context>
<context>
    <name>holecard::StandingsPanel</name>
    <message>
        <source>Out of chips</source>
        <translation>筹码输光</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>Place %1: %2, %3</source>
        <translation>第 %1 名：%2，%3</translation>
    </message>
    <message>
        <source>Has the button</source>
        <translation>持先手标记</translation>
    </message>
    <message>
        <source>With %1 at stake</source>
        <translation>其中下注 %1</translation>
    </message>
</context>
<context>
    <name>holecard::StatisticsPage</name>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>局数</translation>
    </message>
    <message>
        <source>Hands won</source>
        <translation>获胜手数</translation>
    </message>
    <message>
        <source>Pushed</source>
        <translation>和</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>负</translation>
    </message>
    <message>
        <source>Blackjacks</source>
        <translation>黑杰克</translation>
    </message>
    <message>
        <source>Net</source>
        <translation>净输赢</translation>
    </message>
    <message>
        <source>%1: bankroll after each round</source>
        <translation>%1：每局之后的资金</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>第 %1 局</translation>
    </message>
    <message>
        <source>All time leaves out practice games.</source>
        <translation>“全部记录”不含练习游戏。</translation>
    </message>
</context>
<context>
    <name>holecard::StatusStrip</name>
    <message>
        <source>%1: %2</source>
        <comment>a player, and their record</comment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a player, and what they are asked</comment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The new rules start after this round.</source>
        <translation>新规则将在本局结束后生效。</translation>
    </message>
    <message>
        <source>Play again?</source>
        <translation>再玩一场？</translation>
    </message>
    <message>
        <source>Play again, or get more chips from the Game menu.</source>
        <translation>再玩一场，或到“游戏”菜单补充筹码。</translation>
    </message>
    <message>
        <source>Hand %1 of %2. %3</source>
        <translation>第 %1 手，共 %2 手。%3</translation>
    </message>
    <message>
        <source>Press Deal to play.</source>
        <translation>点击“发牌”开始。</translation>
    </message>
    <message>
        <source>Too few chips to bet. The Game menu has more.</source>
        <translation>筹码不够下注，可到“游戏”菜单补充。</translation>
    </message>
    <message>
        <source>Set the bet, pick another circle, or deal.</source>
        <translation>请下注、另选下注圈，或发牌。</translation>
    </message>
    <message>
        <source>Set your bet, then deal.</source>
        <translation>请先下注，再发牌。</translation>
    </message>
    <message>
        <source>Set your bet, and place it.</source>
        <translation>请选好注额，确认下注。</translation>
    </message>
    <message>
        <source>%1 last round. Set your bet.</source>
        <comment>side bets and their gain</comment>
        <translation>上一局%1。请下注。</translation>
    </message>
</context>
<context>
    <name>holecard::Store</name>
    <message>
        <source>another copy of Holecard has taken the folder over</source>
        <translation>另一个 Holecard 已接管该文件夹</translation>
    </message>
    <message>
        <source>the game that it would replace cannot be saved (%1)</source>
        <translation>无法保存将被替换的游戏（%1）</translation>
    </message>
    <message>
        <source>that file belongs to the game in play</source>
        <translation>该文件属于进行中的游戏</translation>
    </message>
    <message>
        <source>it is damaged, and could not be repaired (%1)</source>
        <translation>文件已损坏，且无法修复（%1）</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>文件已损坏</translation>
    </message>
</context>
<context>
    <name>holecard::TableMenu</name>
    <message>
        <source>Casino tables</source>
        <translation>赌场牌桌</translation>
    </message>
    <message>
        <source>Home games</source>
        <translation>休闲玩法</translation>
    </message>
    <message>
        <source>Your tables</source>
        <translation>你的牌桌</translation>
    </message>
    <message>
        <source>More games</source>
        <translation>更多玩法</translation>
    </message>
</context>
<context>
    <name>holecard::TableScreen</name>
    <message>
        <source>Lobby</source>
        <translation>大厅</translation>
    </message>
    <message>
        <source>Other tables, drills and your history</source>
        <translation>其他牌桌、专项训练和历史记录</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>策略表</translation>
    </message>
    <message>
        <source>The best play for every hand</source>
        <translation>每手牌的最佳打法</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>What each play is worth just now</source>
        <translation>当前每种打法的期望值</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>入门</translation>
    </message>
    <message>
        <source>New to blackjack? Learn it by playing.</source>
        <translation>第一次玩 21 点？边玩边学吧。</translation>
    </message>
    <message>
        <source>Hide the Learn button. The course stays in the lobby.</source>
        <translation>隐藏“入门”。大厅里仍然可以找到。</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>暂不</translation>
    </message>
    <message>
        <source>Side Bets</source>
        <translation>边注</translation>
    </message>
    <message>
        <source>Every side bet, with what it pays and costs. Key: %1</source>
        <translation>全部边注及其赔率和代价。快捷键：%1</translation>
    </message>
    <message>
        <source>Add chips to %1.</source>
        <translation>为%1加筹码。</translation>
    </message>
</context>
<context>
    <name>holecard::TableTrainer</name>
    <message>
        <source>Infinite decks
have no count</source>
        <translation>无限副牌
无法算牌</translation>
    </message>
    <message>
        <source>Bets by the ramp: %1 of %2.</source>
        <translation>%2 次下注中有 %1 次符合阶梯。</translation>
    </message>
</context>
<context>
    <name>holecard::TextSheet</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>holecard::TicTacToeFeature</name>
    <message>
        <source>&amp;Tic-Tac-Toe</source>
        <translation>井字棋(&amp;T)</translation>
    </message>
</context>
<context>
    <name>holecard::TicTacToeScreen</name>
    <message>
        <source>Tic-Tac-Toe</source>
        <translation>井字棋</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>完美</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>电脑</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>再来一局</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>Only Classic can be beaten.</source>
        <translation>只有“经典”对手可以战胜。</translation>
    </message>
    <message>
        <source>Who starts</source>
        <translation>先手</translation>
    </message>
    <message>
        <source>Take turns to mark a free cell. The first with three in a row, a column or a diagonal wins. X moves first. Click a cell, or press its number.</source>
        <translation>双方轮流在空格中落子，先在横、竖或斜线上连成三子者获胜。X 先走。点击格子或按对应的数字键即可落子。</translation>
    </message>
    <message>
        <source>That cell is taken.</source>
        <translation>这一格已经有棋子了。</translation>
    </message>
    <message>
        <source>The computer takes cell %1.</source>
        <translation>电脑下在第 %1 格。</translation>
    </message>
    <message>
        <source>You win.
Another game?</source>
        <translation>你赢了。
再来一局？</translation>
    </message>
    <message>
        <source>The computer wins.
Another game?</source>
        <translation>电脑赢了。
再来一局？</translation>
    </message>
    <message>
        <source>A draw.
Another game?</source>
        <translation>平局。
再来一局？</translation>
    </message>
    <message>
        <source>The computer&apos;s move.</source>
        <translation>轮到电脑。</translation>
    </message>
    <message>
        <source>Your move, as X.</source>
        <translation>轮到你了，你执 X。</translation>
    </message>
    <message>
        <source>Your move, as O.</source>
        <translation>轮到你了，你执 O。</translation>
    </message>
</context>
<context>
    <name>holecard::Tile</name>
    <message>
        <source>Stars: %1 of %2</source>
        <translation>星数：%1 / %2</translation>
    </message>
</context>
<context>
    <name>holecard::TourScreen</name>
    <message>
        <source>Your opponents</source>
        <translation>你的对手</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>an opponent, and their habit</comment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Tour</source>
        <translation>巡回赛</translation>
    </message>
    <message>
        <source>Rounds: %1</source>
        <translation>%1 局</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一站</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>进行中</translation>
    </message>
    <message>
        <source>Stars: %1 of %2</source>
        <translation>星数：%1 / %2</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>More Games</source>
        <translation>更多玩法</translation>
    </message>
    <message>
        <source>Tournaments with chips of their own. Each has a star for placing, one for winning, and one for making no mistake.</source>
        <translation>锦标赛使用专用筹码。每场上榜、夺冠、零失误各得一颗星。</translation>
    </message>
</context>
<context>
    <name>holecard::TrainFeature</name>
    <message>
        <source>Drills</source>
        <translation>专项训练</translation>
    </message>
    <message>
        <source>My &amp;Progress</source>
        <translation>我的进度(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Train</source>
        <translation>训练(&amp;T)</translation>
    </message>
</context>
<context>
    <name>holecard::TrainScreen</name>
    <message>
        <source>Hit, stand or double, where no ace counts 11. Start here.</source>
        <translation>没有 A 算 11 点时，要牌、停牌还是加倍。从这里开始。</translation>
    </message>
    <message>
        <source>An ace counts 11, so one more card cannot bust you.</source>
        <translation>A 算 11 点，再要一张也不会爆。</translation>
    </message>
    <message>
        <source>Which pairs to split, and against which cards.</source>
        <translation>哪些对子该分，对什么明牌分。</translation>
    </message>
    <message>
        <source>Keep the running count through a deck, against the clock.</source>
        <translation>计时数完一副牌的流水数。</translation>
    </message>
    <message>
        <source>Estimate the decks left, and work out the true count.</source>
        <translation>目测还剩几副牌，再换算成真数。</translation>
    </message>
    <message>
        <source>The hands where the count changes the best play.</source>
        <translation>最佳打法随计数改变的手牌。</translation>
    </message>
    <message>
        <source>No set finished yet</source>
        <translation>尚未完成一组</translation>
    </message>
    <message>
        <source>Last time: %1 of %2, in %3 s.</source>
        <translation>上次：%2 题答对 %1 题，用时 %3 秒。</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
</context>
<context>
    <name>holecard::TrainingSheet</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保存</translation>
    </message>
</context>
<context>
    <name>holecard::TrayScreen</name>
    <message>
        <source>The discard tray</source>
        <translation>弃牌盒</translation>
    </message>
    <message>
        <source>Cards in it: %1</source>
        <translation>盒中有 %1 张牌</translation>
    </message>
    <message>
        <source>These are the discards. Decks in all: %1. Estimate to the nearest %2.</source>
        <translation>这些是弃牌。总共 %1 副牌，请以 %2 副为单位估算。</translation>
    </message>
    <message>
        <source>How many decks are left to play?</source>
        <translation>还剩几副牌没发？</translation>
    </message>
    <message>
        <source>Decks left: %1 − %2 = %3.</source>
        <translation>剩余副数：%1 − %2 = %3。</translation>
    </message>
    <message>
        <source>Right. %1</source>
        <translation>正确。%1</translation>
    </message>
    <message>
        <source>No. %1</source>
        <translation>不对。%1</translation>
    </message>
    <message>
        <source>The running count is %1. What is the true count?</source>
        <translation>流水数是 %1。真数是多少？</translation>
    </message>
    <message>
        <source>This one will come back.</source>
        <translation>这道题稍后还会出现。</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>Cards in the tray: %1. Decks left: %2.</source>
        <translation>弃牌盒中有 %1 张牌。剩余副数：%2。</translation>
    </message>
</context>
</TS>
