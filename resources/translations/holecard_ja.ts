<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP" sourcelanguage="en">
<context>
    <name>ActionWords</name>
    <message>
        <source>Hit</source>
        <translation>ヒット</translation>
    </message>
    <message>
        <source>Hitting</source>
        <translation>ヒット</translation>
    </message>
    <message>
        <source>Stand</source>
        <translation>スタンド</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>スタンド</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>ダブル</translation>
    </message>
    <message>
        <source>Doubling</source>
        <translation>ダブル</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>スプリット</translation>
    </message>
    <message>
        <source>Splitting</source>
        <translation>スプリット</translation>
    </message>
    <message>
        <source>Surrender</source>
        <comment>action</comment>
        <translation>サレンダー</translation>
    </message>
    <message>
        <source>Surrendering</source>
        <translation>サレンダー</translation>
    </message>
    <message>
        <source>Insure</source>
        <translation>インシュランス</translation>
    </message>
    <message>
        <source>Insuring</source>
        <translation>インシュランスをかける選択</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>断る</translation>
    </message>
    <message>
        <source>Declining</source>
        <translation>断る選択</translation>
    </message>
    <message>
        <source>Swap</source>
        <comment>action</comment>
        <translation>スワップ</translation>
    </message>
    <message>
        <source>Swapping</source>
        <translation>スワップ</translation>
    </message>
    <message>
        <source>Keep</source>
        <comment>action: do not swap</comment>
        <translation>キープ</translation>
    </message>
    <message>
        <source>Keeping</source>
        <translation>キープ</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>ディール</translation>
    </message>
    <message>
        <source>Redouble</source>
        <translation>リダブル</translation>
    </message>
    <message>
        <source>Rescue</source>
        <translation>レスキュー</translation>
    </message>
    <message>
        <source>Free Double</source>
        <translation>フリーダブル</translation>
    </message>
    <message>
        <source>Free Split</source>
        <translation>無料スプリット</translation>
    </message>
    <message>
        <source>Play On</source>
        <translation>続ける</translation>
    </message>
</context>
<context>
    <name>BackupFile</name>
    <message>
        <source>there is no game in it</source>
        <translation>ゲームが入っていません</translation>
    </message>
</context>
<context>
    <name>Badges</name>
    <message>
        <source>First Steps</source>
        <translation>はじめの一歩</translation>
    </message>
    <message>
        <source>Finish a lesson.</source>
        <translation>レッスンを1つ終える。</translation>
    </message>
    <message>
        <source>Graduate</source>
        <translation>卒業生</translation>
    </message>
    <message>
        <source>Pass the course&apos;s test.</source>
        <translation>コースのテストに合格する。</translation>
    </message>
    <message>
        <source>Top of the Class</source>
        <translation>首席</translation>
    </message>
    <message>
        <source>Play all 30 hands of the test right.</source>
        <translation>テストの30ハンドすべてに正解する。</translation>
    </message>
    <message>
        <source>Hard Head</source>
        <translation>ハードボイルド</translation>
    </message>
    <message>
        <source>Make no mistake in a set of Hard Hands.</source>
        <translation>「ハードハンド」を1セット、ミスなしで終える。</translation>
    </message>
    <message>
        <source>Soft Touch</source>
        <translation>ソフトタッチ</translation>
    </message>
    <message>
        <source>Make no mistake in a set of Soft Hands.</source>
        <translation>「ソフトハンド」を1セット、ミスなしで終える。</translation>
    </message>
    <message>
        <source>Matchmaker</source>
        <translation>縁結び</translation>
    </message>
    <message>
        <source>Make no mistake in a set of Pairs.</source>
        <translation>「ペア」を1セット、ミスなしで終える。</translation>
    </message>
    <message>
        <source>By the Book</source>
        <translation>セオリー通り</translation>
    </message>
    <message>
        <source>Make 50 right decisions in a row at the table.</source>
        <translation>テーブルで50回続けて正しく判断する。</translation>
    </message>
    <message>
        <source>Quick Count</source>
        <translation>早数え</translation>
    </message>
    <message>
        <source>Count down a deck correctly in under 30 seconds.</source>
        <translation>1デッキを30秒未満で正しく数える。</translation>
    </message>
    <message>
        <source>Perfect Day</source>
        <translation>完璧な一日</translation>
    </message>
    <message>
        <source>Play a Daily Shoe without a mistake.</source>
        <translation>デイリーシューをミスなしで終える。</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>優勝者</translation>
    </message>
    <message>
        <source>Win a tournament of the Tour.</source>
        <translation>ツアーのトーナメントで優勝する。</translation>
    </message>
    <message>
        <source>Clean Sweep</source>
        <translation>三つ星</translation>
    </message>
    <message>
        <source>Earn all three stars at one stop of the Tour.</source>
        <translation>ツアーの1ステージで星を3つすべて獲得する。</translation>
    </message>
    <message>
        <source>Grand Tour</source>
        <translation>ツアー制覇</translation>
    </message>
    <message>
        <source>Natural</source>
        <translation>ナチュラル</translation>
    </message>
    <message>
        <source>Be dealt a blackjack.</source>
        <translation>ブラックジャックを引く。</translation>
    </message>
    <message>
        <source>Well Suited</source>
        <translation>おそろい</translation>
    </message>
    <message>
        <source>Be dealt a blackjack in one suit.</source>
        <translation>同じスートのブラックジャックを引く。</translation>
    </message>
    <message>
        <source>The Black Jack</source>
        <translation>黒のジャック</translation>
    </message>
    <message>
        <source>Be dealt the ace and the jack of spades.</source>
        <translation>スペードのエースとジャックを引く。</translation>
    </message>
    <message>
        <source>Encore</source>
        <translation>アンコール</translation>
    </message>
    <message>
        <source>Be dealt a blackjack in two rounds running.</source>
        <translation>2ラウンド続けてブラックジャックを引く。</translation>
    </message>
    <message>
        <source>Standoff</source>
        <translation>相打ち</translation>
    </message>
    <message>
        <source>Have a blackjack against the dealer&apos;s.</source>
        <translation>ディーラーと同時にブラックジャックになる。</translation>
    </message>
    <message>
        <source>Three Sevens</source>
        <translation>スリーセブン</translation>
    </message>
    <message>
        <source>Make 21 with three 7s.</source>
        <translation>3枚の7で21を作る。</translation>
    </message>
    <message>
        <source>Staircase</source>
        <translation>階段</translation>
    </message>
    <message>
        <source>Make 21 with a 6, a 7 and an 8.</source>
        <translation>6、7、8で21を作る。</translation>
    </message>
    <message>
        <source>The Long Way</source>
        <translation>回り道</translation>
    </message>
    <message>
        <source>Make 21 with five cards or more.</source>
        <translation>5枚以上で21を作る。</translation>
    </message>
    <message>
        <source>Handful</source>
        <translation>手いっぱい</translation>
    </message>
    <message>
        <source>Hold six cards without a bust.</source>
        <translation>バストせずに6枚持つ。</translation>
    </message>
    <message>
        <source>Quartet</source>
        <translation>カルテット</translation>
    </message>
    <message>
        <source>Split to four hands.</source>
        <translation>スプリットして4ハンドにする。</translation>
    </message>
    <message>
        <source>Twins</source>
        <translation>ふたご</translation>
    </message>
    <message>
        <source>Split aces, and draw a 10 to each.</source>
        <translation>エースをスプリットし、両方に10点のカードを引く。</translation>
    </message>
    <message>
        <source>Slow Collapse</source>
        <translation>じわじわ自滅</translation>
    </message>
    <message>
        <source>See the dealer bust with six cards or more.</source>
        <translation>ディーラーが6枚以上でバストするのを見届ける。</translation>
    </message>
    <message>
        <source>Win at ten stops of the Tour.</source>
        <translation>ツアーの10ステージで優勝する。</translation>
    </message>
</context>
<context>
    <name>BettingOptions</name>
    <message>
        <source>Give %1 or %2, but not both.</source>
        <translation>%1 と %2 は同時に指定できません。</translation>
    </message>
    <message>
        <source>%1 needs %2.</source>
        <translation>%1 には %2 が必要です。</translation>
    </message>
    <message>
        <source>--leave may not be above --enter.</source>
        <translation>--leave は --enter 以下にしてください。</translation>
    </message>
    <message>
        <source>Bets by count: &quot;5,2:10,4:2x40&quot; bets 5, but 10 from a count of 2, and two hands of 40 from 4. A bet of 0 sits out. The default is a flat 1.</source>
        <translation>カウントに応じたベット。&quot;5,2:10,4:2x40&quot; なら通常は5、カウント2以上で10、4以上で2ハンドに40ずつベットします。0は見送りです。既定は常に1です。</translation>
    </message>
    <message>
        <source>Have a ramp suggested between two bets, as in 1-12. It suits --bankroll, if that is given.</source>
        <translation>1-12 のように指定した範囲で、ベット表を提案させます。--bankroll があれば、その資金に合わせます。</translation>
    </message>
    <message>
        <source>Suggest a ramp that bets this fraction of the Kelly bet, as in 0.5.</source>
        <translation>ケリー基準のこの割合でベットするベット表を提案させます（例：0.5）。</translation>
    </message>
    <message>
        <source>Have the ramp suggested that wins most at this risk of ruin, as in 5%.</source>
        <translation>この破産確率で最も稼げるベット表を提案させます（例：5%）。</translation>
    </message>
    <message>
        <source>A suggested ramp plays two hands from this count up.</source>
        <translation>提案するベット表では、このカウント以上で2ハンドをプレイします。</translation>
    </message>
    <message>
        <source>Only watch until the count is this or more.</source>
        <translation>カウントがこの値以上になるまでは、見ているだけにします。</translation>
    </message>
    <message>
        <source>Get up, and watch again, when the count is below this.</source>
        <translation>カウントがこの値を下回ったら席を立ち、見る側に戻ります。</translation>
    </message>
    <message>
        <source>Leave for a fresh shoe when the count is below this.</source>
        <translation>カウントがこの値を下回ったら、新しいシューに移ります。</translation>
    </message>
    <message>
        <source>The rounds lost by leaving for a fresh shoe. The default is 5.</source>
        <translation>その移動にかかる時間（ラウンド数）。既定は5です。</translation>
    </message>
    <message>
        <source>Give the risk of ruin for this bankroll.</source>
        <translation>この金額を失う確率を表示します。</translation>
    </message>
    <message>
        <source>Give the risk of ruin on a trip of this many hours.</source>
        <translation>この時間数の遠征で資金を失う確率を表示します。</translation>
    </message>
    <message>
        <source>The money for that trip, if it is not the whole bankroll.</source>
        <translation>その遠征の所持金。資金の全額でない場合に指定します。</translation>
    </message>
    <message>
        <source>Give the chance of gaining so much on that trip.</source>
        <translation>その遠征でこの金額を稼げる確率を表示します。</translation>
    </message>
    <message>
        <source>Rounds played in an hour. The default is 100.</source>
        <translation>既定は100です。</translation>
    </message>
</context>
<context>
    <name>CardText</name>
    <message>
        <source>%1 is not a card. Give a rank (A, 2 to 9, T or 10, J, Q, K) and, if you like, a suit (s, h, d, c), as in &quot;5 A Td&quot;.</source>
        <translation>%1はカードではありません。&quot;5 A Td&quot; のように、ランク（A、2～9、Tまたは10、J、Q、K）と、必要ならスート（s、h、d、c）を指定してください。</translation>
    </message>
    <message>
        <source>%1 could be several cards of one rank, or two cards of which one is a spade. Give each card, as in &quot;8 8&quot; or &quot;2 8s&quot;.</source>
        <translation>%1は、同じランクの複数枚とも、片方がスペードの2枚とも読めます。&quot;8 8&quot; や &quot;2 8s&quot; のように1枚ずつ指定してください。</translation>
    </message>
</context>
<context>
    <name>Celebration</name>
    <message>
        <source>Blackjack!</source>
        <translation>ブラックジャック！</translation>
    </message>
</context>
<context>
    <name>ChartCommand</name>
    <message>
        <source>Index plays, the most valuable first:</source>
        <translation>インデックスプレイ（効果の大きい順）：</translation>
    </message>
    <message>
        <source>Works out basic strategy for a table.</source>
        <translation>テーブルの基本戦略を計算します。</translation>
    </message>
</context>
<context>
    <name>ChartPainting</name>
    <message>
        <source>S2: stand when the count is 2 or more.</source>
        <translation>S2：カウントが2以上ならスタンドし、2未満ならしません。</translation>
    </message>
    <message>
        <source>Basic strategy: %1</source>
        <translation>基本戦略：%1</translation>
    </message>
    <message>
        <source>Of several plays in a cell, take the first that the count and the table allow.</source>
        <translation>1つのマスに複数あるときは、カウントとルールが許す最初のものを選びます。</translation>
    </message>
</context>
<context>
    <name>ChartRuleWords</name>
    <message>
        <source>%1 or more</source>
        <translation>%1以上</translation>
    </message>
    <message>
        <source>%1 or less</source>
        <translation>%1以下</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1か%2</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1～%2</translation>
    </message>
    <message>
        <source>soft %1</source>
        <translation>ソフト%1</translation>
    </message>
    <message>
        <source>a long hand of %1</source>
        <translation>ロングハンドの%1</translation>
    </message>
    <message>
        <source>an ace</source>
        <translation>エース</translation>
    </message>
    <message>
        <source>any card</source>
        <translation>すべてのカード</translation>
    </message>
    <message>
        <source>ace</source>
        <translation>エース</translation>
    </message>
    <message>
        <source>the dealer&apos;s soft %1</source>
        <translation>ディーラーのソフト%1</translation>
    </message>
    <message>
        <source>the dealer&apos;s %1</source>
        <translation>ディーラーの%1</translation>
    </message>
    <message>
        <source>Redouble %1 against %2</source>
        <translation>%1は、%2に対してリダブル</translation>
    </message>
    <message>
        <source>Rescue %1 against %2</source>
        <translation>%1は、%2に対してレスキュー</translation>
    </message>
    <message>
        <source>Play on with %1 against %2</source>
        <translation>%1は、%2に対して続行</translation>
    </message>
    <message>
        <source>Hit %1 against %2</source>
        <translation>%1は、%2に対してヒット</translation>
    </message>
    <message>
        <source>Double %1 against %2</source>
        <translation>%1は、%2に対してダブル</translation>
    </message>
    <message>
        <source>Split %1 against %2</source>
        <translation>%1は、%2に対してスプリット</translation>
    </message>
    <message>
        <source>Surrender %1 against %2</source>
        <translation>%1は、%2に対してサレンダー</translation>
    </message>
    <message>
        <source>Stand on %1 against %2</source>
        <translation>%1は、%2に対してスタンド</translation>
    </message>
    <message>
        <source>%1 when you cannot double</source>
        <translation>ダブルできないとき、%1</translation>
    </message>
    <message>
        <source>%1 when you cannot split</source>
        <translation>スプリットできないとき、%1</translation>
    </message>
    <message>
        <source>%1 when you cannot surrender</source>
        <translation>サレンダーできないとき、%1</translation>
    </message>
    <message>
        <source>%1 when you cannot hit</source>
        <translation>ヒットできないとき、%1</translation>
    </message>
    <message>
        <source>once in ten times</source>
        <translation>10回に1回</translation>
    </message>
    <message>
        <source>two times in ten</source>
        <translation>10回に2回</translation>
    </message>
    <message>
        <source>three times in ten</source>
        <translation>10回に3回</translation>
    </message>
    <message>
        <source>four times in ten</source>
        <translation>10回に4回</translation>
    </message>
    <message>
        <source>five times in ten</source>
        <translation>10回に5回</translation>
    </message>
    <message>
        <source>six times in ten</source>
        <translation>10回に6回</translation>
    </message>
    <message>
        <source>one time in four</source>
        <translation>4回に1回</translation>
    </message>
    <message>
        <source>%1 of the time</source>
        <translation>全体の%1</translation>
    </message>
    <message>
        <source>the dealer already has enough to beat you</source>
        <translation>ディーラーはすでにあなたに勝てる点数です</translation>
    </message>
    <message>
        <source>a bust costs a free hand nothing</source>
        <translation>フリーハンドはバストしても損がありません</translation>
    </message>
    <message>
        <source>a 21 would pay a bonus, which is worth the risk</source>
        <translation>21ならボーナスが付くので、危険を冒す価値があります</translation>
    </message>
    <message>
        <source>any card that does not bust you wins the hand</source>
        <translation>バストさえしなければ、何を引いても勝ちです</translation>
    </message>
    <message>
        <source>no card can bust you</source>
        <translation>どのカードを引いてもバストしません</translation>
    </message>
    <message>
        <source>standing loses even more often</source>
        <translation>スタンドすると、さらに負けやすくなります</translation>
    </message>
    <message>
        <source>standing wins only if the dealer busts, which happens about %1</source>
        <translation>スタンドで勝つにはディーラーのバストが必要ですが、それは%1ほどしかありません</translation>
    </message>
    <message>
        <source>another card busts you only about %1</source>
        <translation>もう1枚引いてバストするのは%1ほどだけです</translation>
    </message>
    <message>
        <source>there is no other choice</source>
        <translation>ほかに選択肢はありません</translation>
    </message>
    <message>
        <source>you have already beaten the dealer</source>
        <translation>すでにディーラーに勝っています</translation>
    </message>
    <message>
        <source>the dealer busts about %1</source>
        <translation>ディーラーは%1ほどバストします</translation>
    </message>
    <message>
        <source>this hand is worth more than the two that a split would make</source>
        <translation>2つにスプリットするより、このままのほうが価値があります</translation>
    </message>
    <message>
        <source>most cards would bust you</source>
        <translation>たいていのカードでバストします</translation>
    </message>
    <message>
        <source>another card is more likely to hurt than to help</source>
        <translation>もう1枚引くと、良くなるより悪くなりがちです</translation>
    </message>
    <message>
        <source>the house pays for it, so you can win more at no extra risk</source>
        <translation>ハウスが賭けてくれるので、勝ちは増えても負けは増えません</translation>
    </message>
    <message>
        <source>playing on loses less than half the bet on average</source>
        <translation>最後までプレイすれば、平均の損はベットの半分未満です</translation>
    </message>
    <message>
        <source>you cannot bust, and the dealer busts about %1</source>
        <translation>あなたはバストせず、ディーラーは%1ほどバストします</translation>
    </message>
    <message>
        <source>with one more card you win more often than you lose</source>
        <translation>あと1枚引けば、負けより勝ちが多くなります</translation>
    </message>
    <message>
        <source>two new hands gain more than one hand of %1</source>
        <translation>%1のハンド1つより、新しい2つのハンドのほうが多く稼げます</translation>
    </message>
    <message>
        <source>two new hands lose less than one hand of %1</source>
        <translation>%1のハンド1つより、新しい2つのハンドのほうが損が少なく済みます</translation>
    </message>
    <message>
        <source>playing on loses more than half the bet on average</source>
        <translation>勝負を続けると、平均でベットの半分より多く失います</translation>
    </message>
    <message>
        <source>doubling for just one card does worse here</source>
        <translation>ここでは、ベットを倍にして1枚だけ引くのは不利です</translation>
    </message>
    <message>
        <source>two hands would do worse than this one</source>
        <translation>2つのハンドに分けると、このままより不利です</translation>
    </message>
    <message>
        <source>Swap: the two hands are worth more together that way.</source>
        <translation>スワップ：交換したほうが、2ハンドの合計の価値が高くなります。</translation>
    </message>
    <message>
        <source>Keep: a swap would not make the two hands worth more.</source>
        <translation>キープ：交換しても、2ハンドの価値は高くなりません。</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <comment>a rule, and its reason</comment>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>Decline even money: to break even it needs a dealer blackjack one time in three, and the chance is %1.</source>
        <translation>イーブンマネーは断りましょう。ディーラーが3回に1回ブラックジャックでないと割に合いませんが、その確率は%1です。</translation>
    </message>
    <message>
        <source>Decline insurance: to break even it needs a dealer blackjack one time in three, and the chance is %1.</source>
        <translation>インシュランスは断りましょう。ディーラーが3回に1回ブラックジャックでないと割に合いませんが、その確率は%1です。</translation>
    </message>
</context>
<context>
    <name>ChartWords</name>
    <message>
        <source>Hard</source>
        <translation>ハード</translation>
    </message>
    <message>
        <source>Soft</source>
        <translation>ソフト</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>ペア</translation>
    </message>
    <message>
        <source>Long</source>
        <translation>ロング</translation>
    </message>
    <message>
        <source>Hard %1 against %2</source>
        <translation>ハード%1 対 %2</translation>
    </message>
    <message>
        <source>Soft %1 against %2</source>
        <translation>ソフト%1 対 %2</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <comment>a pair, and the up card</comment>
        <translation>%1 対 %2</translation>
    </message>
    <message>
        <source>Long hand against %1</source>
        <translation>ロングハンド 対 %1</translation>
    </message>
    <message>
        <source>Long %1 against %2</source>
        <translation>ロング%1 対 %2</translation>
    </message>
    <message>
        <source>A long hand has %1 cards. Look it up with each ace as 1.</source>
        <translation>ロングハンドとは%1枚のハンドです。エースはすべて1と数えて表を見てください。</translation>
    </message>
    <message>
        <source>%1, or else %2</source>
        <translation>%1（不可なら%2）</translation>
    </message>
    <message>
        <source>House edge %1</source>
        <translation>ハウスエッジ %1</translation>
    </message>
    <message>
        <source>Player&apos;s edge %1</source>
        <translation>プレイヤーエッジ %1</translation>
    </message>
    <message>
        <source>Plays</source>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>Swapping</source>
        <translation>スワップ</translation>
    </message>
    <message>
        <source>Bonus hands</source>
        <translation>ボーナス役</translation>
    </message>
    <message>
        <source>Doubled hands</source>
        <translation>ダブル後</translation>
    </message>
    <message>
        <source>Free hands</source>
        <translation>フリーハンド</translation>
    </message>
    <message>
        <source>Longer hands</source>
        <translation>3枚以上</translation>
    </message>
    <message>
        <source>soft %1</source>
        <translation>ソフト%1</translation>
    </message>
    <message>
        <source>hard %1</source>
        <translation>ハード%1</translation>
    </message>
    <message numerus="yes">
        <source>%n cards</source>
        <translation>
            <numerusform>%n枚</numerusform>
        </translation>
    </message>
    <message>
        <source>6+ cards</source>
        <translation>6枚以上</translation>
    </message>
    <message>
        <source>Mixed</source>
        <comment>suits</comment>
        <translation>混合</translation>
    </message>
    <message>
        <source>One suit</source>
        <translation>同スート</translation>
    </message>
    <message>
        <source>Spades</source>
        <translation>スペード</translation>
    </message>
    <message>
        <source>Free</source>
        <comment>a hand that the house stakes</comment>
        <translation>無料</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <comment>a part of the chart, and the dealer&apos;s totals</comment>
        <translation>%1 対 %2</translation>
    </message>
    <message>
        <source>The dealer&apos;s card</source>
        <translation>ディーラーのカード</translation>
    </message>
    <message>
        <source>The dealer&apos;s soft total</source>
        <translation>ディーラーのソフト合計</translation>
    </message>
    <message>
        <source>The dealer&apos;s hard total</source>
        <translation>ディーラーのハード合計</translation>
    </message>
    <message>
        <source>Your hand is down the side, and the dealer&apos;s total along the top.</source>
        <translation>縦が自分のハンド、横がディーラーの合計です。</translation>
    </message>
    <message>
        <source>Your hand is down the side, and the dealer&apos;s up card along the top.</source>
        <translation>縦が自分のハンド、横がディーラーのアップカードです。</translation>
    </message>
    <message>
        <source>Add both hands&apos; values, swapped and not. Take the higher sum.</source>
        <translation>交換前と交換後で2ハンドの値を足し、大きいほうを選びます。</translation>
    </message>
    <message>
        <source>Other doubled hands stand.</source>
        <translation>ほかのダブル後のハンドはスタンドします。</translation>
    </message>
    <message>
        <source>Other hands are played as usual.</source>
        <translation>ほかのハンドは通常どおりです。</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n cards)</source>
        <translation>
            <numerusform>%1（%n枚）</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (6 cards or more)</source>
        <translation>%1（6枚以上）</translation>
    </message>
    <message>
        <source>%1 (mixed suits)</source>
        <translation>%1（スート混合）</translation>
    </message>
    <message>
        <source>%1 (one suit)</source>
        <translation>%1（同スート）</translation>
    </message>
    <message>
        <source>%1 (spades)</source>
        <translation>%1（スペード）</translation>
    </message>
    <message>
        <source>%1 (a free hand)</source>
        <translation>%1（フリーハンド）</translation>
    </message>
    <message>
        <source>%1 (doubled)</source>
        <translation>%1（ダブル後）</translation>
    </message>
    <message>
        <source>%1 (redoubled)</source>
        <translation>%1（リダブル後）</translation>
    </message>
    <message>
        <source>%1 (redoubled twice)</source>
        <translation>%1（リダブル2回後）</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>ブラックジャック</translation>
    </message>
    <message>
        <source>Two hands against %1</source>
        <translation>2ハンド 対 %1</translation>
    </message>
    <message>
        <source>Free doubles</source>
        <translation>フリーダブル</translation>
    </message>
    <message>
        <source>Half free</source>
        <comment>a doubled stake</comment>
        <translation>半分フリー</translation>
    </message>
    <message>
        <source>All free</source>
        <comment>a doubled stake</comment>
        <translation>全額フリー</translation>
    </message>
    <message>
        <source>%1 (doubled, half free)</source>
        <translation>%1（ダブル後、半分フリー）</translation>
    </message>
    <message>
        <source>%1 (doubled, all free)</source>
        <translation>%1（ダブル後、全額フリー）</translation>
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
        <translation>%1、それとも%2？</translation>
    </message>
    <message>
        <source>Play a round for the bets that are down.</source>
        <translation>置いてあるベットで1ラウンドプレイします。</translation>
    </message>
    <message>
        <source>Play a round.</source>
        <translation>1ラウンドプレイします。</translation>
    </message>
    <message>
        <source>Take another card. Over 21 loses.</source>
        <translation>カードをもう1枚引きます。21を超えると負けです。</translation>
    </message>
    <message>
        <source>Keep this hand, and take no more cards.</source>
        <translation>カードを引かず、このハンドで勝負します。</translation>
    </message>
    <message>
        <source>Double the bet, and take exactly one more card.</source>
        <translation>ベットを2倍にして、あと1枚だけ引きます。</translation>
    </message>
    <message>
        <source>Take exactly one more card.</source>
        <translation>あと1枚だけ引きます。</translation>
    </message>
    <message>
        <source>Play a pair as two hands, with a second bet.</source>
        <translation>ベットを追加し、ペアを2つのハンドに分けます。</translation>
    </message>
    <message>
        <source>Play a pair as two hands.</source>
        <translation>ペアを2つのハンドに分けます。</translation>
    </message>
    <message>
        <source>Give up this hand, and get half the bet back.</source>
        <translation>このハンドを降りて、ベットの半額を取り戻します。</translation>
    </message>
    <message>
        <source>Give up this hand.</source>
        <translation>このハンドを降ります。</translation>
    </message>
    <message>
        <source>Win as much as the bet now, whatever the dealer has.</source>
        <translation>ディーラーの手にかかわらず、ベットと同額の配当を今すぐ受け取ります。</translation>
    </message>
    <message>
        <source>A side bet that pays 2 to 1 if the dealer has blackjack.</source>
        <translation>ディーラーがブラックジャックなら2対1の配当がつくサイドベットです。</translation>
    </message>
    <message>
        <source>Keep the full payout, but only push if the dealer has blackjack.</source>
        <translation>満額の配当を狙います。ディーラーもブラックジャックなら配当はありません。</translation>
    </message>
    <message>
        <source>Play on without the side bet.</source>
        <translation>サイドベットをせずに続けます。</translation>
    </message>
    <message>
        <source>Double the whole stake again, for one more card.</source>
        <translation>ベット全体をさらに2倍にして、もう1枚引きます。</translation>
    </message>
    <message>
        <source>Give up this doubled hand, and get half its chips back.</source>
        <translation>ダブルしたこのハンドを降り、チップの半分を取り戻します。</translation>
    </message>
    <message>
        <source>The house puts up the extra bet. It wins as chips do, and costs nothing if it loses.</source>
        <translation>追加のベットはハウスが出します。勝てばチップと同じ配当で、負けても損はありません。</translation>
    </message>
    <message>
        <source>Keep this hand. You cannot surrender it later.</source>
        <translation>このハンドで続けます。後からサレンダーはできません。</translation>
    </message>
    <message>
        <source>Exchange the second cards. A 21 made this way is not a blackjack.</source>
        <translation>2枚目を交換します。こうしてできた21はブラックジャックになりません。</translation>
    </message>
    <message>
        <source>Play both hands as they were dealt.</source>
        <translation>両方のハンドを配られたままプレイします。</translation>
    </message>
    <message>
        <source>Swap the second cards?</source>
        <translation>2枚目を交換しますか？</translation>
    </message>
    <message>
        <source>Surrender before the peek?</source>
        <translation>ピークの前にサレンダーしますか？</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>Play at a table, or let a script play with --json.</source>
        <translation>テーブルでプレイします。--json でスクリプトからも操作できます。</translation>
    </message>
    <message>
        <source>Show a table&apos;s rules, or write a rule file with --json.</source>
        <translation>テーブルのルールを表示します。--json でルールファイルを出力します。</translation>
    </message>
    <message>
        <source>List the rounds of a saved game, also as JSON or CSV.</source>
        <translation>保存したゲームのラウンドを一覧にします。JSONやCSVでも出力できます。</translation>
    </message>
    <message>
        <source>Show what each action is worth, for a hand and the cards left.</source>
        <translation>ハンドと残りのカードから、各アクションの期待値を表示します。</translation>
    </message>
    <message>
        <source>Show a table&apos;s house edge.</source>
        <translation>テーブルのハウスエッジを表示します。</translation>
    </message>
    <message>
        <source>Show basic strategy for a table.</source>
        <translation>テーブルの基本戦略を表示します。</translation>
    </message>
    <message>
        <source>Play millions of rounds, with flat bets or by a count.</source>
        <translation>フラットベットまたはカウンティングで、何百万ラウンドも試行します。</translation>
    </message>
    <message>
        <source>Blackjack at the terminal. &quot;holecard-cli COMMAND --help&quot; lists a command&apos;s options.

Commands:</source>
        <translation>ターミナルで遊ぶブラックジャックです。各コマンドのオプションは &quot;holecard-cli COMMAND --help&quot; で確認できます。

コマンド：</translation>
    </message>
    <message>
        <source>A command is needed.</source>
        <translation>コマンドを指定してください。</translation>
    </message>
    <message>
        <source>A command must come first, and %1 is not one.</source>
        <translation>最初にコマンドを指定してください。%1はコマンドではありません。</translation>
    </message>
    <message>
        <source>%1 The commands are %2; --help explains them.</source>
        <translation>%1使えるコマンドは %2 です。説明は --help で確認できます。</translation>
    </message>
    <message>
        <source>Show how good a counting system is.</source>
        <translation>カウンティングシステムの性能を表示します。</translation>
    </message>
    <message>
        <source>List the reports on a counter&apos;s practices.</source>
        <translation>カウンティング練習のレポートを一覧にします。</translation>
    </message>
</context>
<context>
    <name>CoachWords</name>
    <message>
        <source>Taking even money</source>
        <translation>イーブンマネーを受ける選択</translation>
    </message>
    <message>
        <source>less than %1</source>
        <translation>%1未満</translation>
    </message>
    <message>
        <source>%1 of a win</source>
        <translation>%1（1勝を1として）</translation>
    </message>
    <message>
        <source>%1 on a bet of %2</source>
        <translation>%1（ベット%2に対して）</translation>
    </message>
    <message>
        <source>%1 of your %2</source>
        <translation>%1（ベット%2のうち）</translation>
    </message>
    <message>
        <source>Your play at a count of %1 is %2: the index is “%3”.</source>
        <translation>カウント%1でのプレイは「%2」です。インデックスは「%3」です。</translation>
    </message>
    <message>
        <source>%1 With the cards left, %2 was no worse.</source>
        <translation>%1ただし残りのカードで計算すると、「%2」でも損はありませんでした。</translation>
    </message>
    <message>
        <source>Basic strategy says %1, though with the cards left it makes no difference.</source>
        <translation>基本戦略では「%1」ですが、残りのカードで計算すると差はありません。</translation>
    </message>
    <message>
        <source>Your last play (%1): %2</source>
        <translation>直前のプレイ（%1）：%2</translation>
    </message>
    <message>
        <source>Even money</source>
        <translation>イーブンマネー</translation>
    </message>
    <message>
        <source>Insurance</source>
        <translation>インシュランス</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>受ける</translation>
    </message>
    <message>
        <source>No</source>
        <translation>断る</translation>
    </message>
    <message>
        <source>Basic strategy</source>
        <translation>基本戦略</translation>
    </message>
    <message>
        <source>Perfect play</source>
        <translation>最適プレイ</translation>
    </message>
    <message>
        <source>My index plays</source>
        <translation>マイインデックス</translation>
    </message>
    <message>
        <source>Right. %1</source>
        <translation>正解です。%1</translation>
    </message>
    <message>
        <source>Choose %1 again to go ahead.</source>
        <translation>このまま進めるには、もう一度「%1」を選んでください。</translation>
    </message>
    <message>
        <source>On average: %1 %2, %3 %4.</source>
        <translation>期待値：%1 %2、%3 %4。</translation>
    </message>
    <message>
        <source>With the cards left, %1 is best. Basic strategy says %2, which costs %3 on average.</source>
        <translation>残りのカードでは「%1」が最善です。基本戦略の「%2」は平均で%3の損になります。</translation>
    </message>
    <message>
        <source>Basic strategy says: %1. With the cards left, %2 is better by %3 on average.</source>
        <translation>基本戦略は「%1」です。残りのカードでは、「%2」のほうが平均で%3の得になります。</translation>
    </message>
    <message>
        <source>%1 costs %2 on average.</source>
        <translation>%1は平均で%2の損です。</translation>
    </message>
    <message>
        <source>Basic strategy says %1, but with the cards left your %2 was better by %3 on average.</source>
        <translation>基本戦略は「%1」ですが、残りのカードでは、選んだ「%2」のほうが平均で%3の得でした。</translation>
    </message>
    <message>
        <source>%1&apos;s last play (%2): %3</source>
        <translation>%1の直前のプレイ（%2）：%3</translation>
    </message>
    <message>
        <source>%1, and you chose %2.</source>
        <translation>%1で「%2」を選びました。</translation>
    </message>
</context>
<context>
    <name>ComputerSeats</name>
    <message>
        <source>Lulu</source>
        <translation>ルル</translation>
    </message>
    <message>
        <source>Otis</source>
        <translation>オーティス</translation>
    </message>
    <message>
        <source>Coco</source>
        <translation>ココ</translation>
    </message>
    <message>
        <source>Monty</source>
        <translation>モンティ</translation>
    </message>
    <message>
        <source>Mabel</source>
        <translation>メイベル</translation>
    </message>
    <message>
        <source>Sandeep</source>
        <translation>サンディ</translation>
    </message>
    <message>
        <source>Dolly</source>
        <translation>ドリー</translation>
    </message>
</context>
<context>
    <name>ContestScores</name>
    <message>
        <source>You made no mistakes. Winning or losing was down to luck.</source>
        <translation>ミスは1つもありません。チップの増減はカード次第でした。</translation>
    </message>
    <message>
        <source>Only your decisions score. Winning or losing was mostly luck.</source>
        <translation>採点されるのは判断だけです。チップの増減は、ほぼカード次第でした。</translation>
    </message>
    <message>
        <source>Your first try is the one that counts.</source>
        <translation>記録に残るのは初回の結果です。</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>rounds without a mistake</source>
        <translation>ミスのないラウンド</translation>
    </message>
    <message>
        <source>Your chips</source>
        <translation>あなたのチップ</translation>
    </message>
    <message>
        <source>as you played</source>
        <translation>実際のプレイで</translation>
    </message>
    <message>
        <source>The coach&apos;s chips</source>
        <translation>コーチのチップ</translation>
    </message>
    <message>
        <source>from the same cards</source>
        <translation>同じカードで</translation>
    </message>
    <message>
        <source>You Won</source>
        <translation>優勝です</translation>
    </message>
    <message>
        <source>Place %1 of %2</source>
        <translation>%2人中%1位</translation>
    </message>
    <message>
        <source>Your chips at the end: %1.</source>
        <translation>最終的なチップ：%1。</translation>
    </message>
    <message>
        <source>You ran out of chips before the last round.</source>
        <translation>最終ラウンドの前にチップが尽きました。</translation>
    </message>
    <message>
        <source>Placing</source>
        <translation>入賞</translation>
    </message>
    <message>
        <source>among the first %1</source>
        <translation>%1位以内</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>優勝</translation>
    </message>
    <message>
        <source>the most chips</source>
        <translation>チップが最多</translation>
    </message>
    <message>
        <source>No mistake</source>
        <translation>ノーミス</translation>
    </message>
    <message>
        <source>not counting the last round</source>
        <translation>最終ラウンドは対象外</translation>
    </message>
    <message>
        <source>%1 wins the tournament</source>
        <translation>%1がトーナメントで優勝</translation>
    </message>
    <message>
        <source>The tournament is tied</source>
        <translation>トーナメントは同点優勝です</translation>
    </message>
    <message>
        <source>The player with the most chips wins.</source>
        <translation>チップが最も多い人の勝ちです。</translation>
    </message>
    <message>
        <source>%1: earned, %2</source>
        <translation>%1：獲得、%2</translation>
    </message>
    <message>
        <source>%1: not earned, %2</source>
        <translation>%1：未獲得、%2</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>星</translation>
    </message>
    <message>
        <source>You Share First Place</source>
        <translation>同率1位です</translation>
    </message>
</context>
<context>
    <name>ContestWords</name>
    <message>
        <source>Copies the dealer</source>
        <translation>ディーラーのまね</translation>
    </message>
    <message>
        <source>Chases losses</source>
        <translation>負けを追いかける</translation>
    </message>
    <message>
        <source>Takes no risk</source>
        <translation>危険を冒さない</translation>
    </message>
    <message>
        <source>Bets by the standings</source>
        <translation>順位を見て賭ける</translation>
    </message>
    <message>
        <source>Bets as the leader does</source>
        <translation>首位と同じ額を賭ける</translation>
    </message>
    <message>
        <source>Plays by the book</source>
        <translation>セオリー通り</translation>
    </message>
    <message>
        <source>You may double and split, and a blackjack pays 3 to 2.</source>
        <translation>ダブルとスプリットができ、ブラックジャックの配当は3対2です。</translation>
    </message>
    <message>
        <source>The dealer hits a soft 17, so double 11 against an ace.</source>
        <translation>ディーラーがソフト17でヒットするので、11はエースにもダブル。</translation>
    </message>
    <message>
        <source>You may surrender, and lose only half the bet.</source>
        <translation>サレンダーすれば、失うのはベットの半額だけです。</translation>
    </message>
    <message>
        <source>With two decks, double 9 against a 2 as well.</source>
        <translation>2デッキでは、9は2に対してもダブル。</translation>
    </message>
    <message>
        <source>No hole card: never double against 10 or ace.</source>
        <translation>ホールカードなし。10やエースにはダブルしないこと。</translation>
    </message>
    <message>
        <source>A blackjack pays 6 to 5, and no double follows a split.</source>
        <translation>ブラックジャックの配当は6対5。スプリット後のダブルは不可。</translation>
    </message>
    <message>
        <source>An ace counts only 1, and you win the ties.</source>
        <translation>エースは常に1で、同点ならあなたの勝ちです。</translation>
    </message>
    <message>
        <source>Five cards that do not bust win at once.</source>
        <translation>バストせずに5枚引けば、その場で勝ちです。</translation>
    </message>
    <message>
        <source>There is no largest bet, so no lead is safe.</source>
        <translation>ベットに上限がないので、リードしても油断は禁物です。</translation>
    </message>
    <message>
        <source>Only hit or stand. Whoever has the white button bets first.</source>
        <translation>ヒットかスタンドだけ。ベットはボタンの人から順に行います。</translation>
    </message>
    <message>
        <source>Round %1: %2</source>
        <translation>ラウンド%1：%2</translation>
    </message>
    <message>
        <source>Daily Shoe, %1</source>
        <translation>デイリーシュー %1</translation>
    </message>
    <message>
        <source>Rounds without a mistake: %1 of %2</source>
        <translation>ミスのないラウンド：%1 / %2</translation>
    </message>
    <message>
        <source>Bets big</source>
        <translation>大きく賭ける</translation>
    </message>
    <message>
        <source>There are no tens, but your 21 always wins.</source>
        <translation>10のカードはありませんが、21は必ず勝ちます。</translation>
    </message>
    <message>
        <source>Take every free double. A dealer&apos;s 22 pushes.</source>
        <translation>フリーダブルは必ず使いましょう。ディーラーの22はプッシュです。</translation>
    </message>
    <message>
        <source>You play two hands, and may swap their second cards.</source>
        <translation>2ハンドでプレイし、2枚目どうしを交換できます。</translation>
    </message>
    <message>
        <source>You see both the dealer&apos;s cards, but lose the ties.</source>
        <translation>ディーラーのカードは2枚とも見えますが、同点は負けです。</translation>
    </message>
    <message>
        <source>No hole card: a dealer blackjack takes doubles too.</source>
        <translation>ノーホールカード：後から出たブラックジャックには、ダブル分も取られます。</translation>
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
        <translation>%1別のラウンドの割合（%）</translation>
    </message>
    <message>
        <source>The player&apos;s edge at each, in percent</source>
        <translation>カウント別のプレイヤーエッジ（%）</translation>
    </message>
</context>
<context>
    <name>CountingOptions</name>
    <message>
        <source>--%1 takes one of %2, and not %3.</source>
        <translation>--%1 には %2 のいずれかを指定してください。%3は使えません。</translation>
    </message>
    <message>
        <source>How finely the decks left are estimated: exact (the default), whole, half or quarter.</source>
        <translation>残りデッキ数の見積もり精度：exact（既定）、whole、half、quarter。</translation>
    </message>
    <message>
        <source>How the true count is rounded: floor (the default), truncate or round.</source>
        <translation>floor（既定）、truncate、round のいずれか。</translation>
    </message>
    <message>
        <source>Add so many of the most valuable index plays, or all.</source>
        <translation>効果の大きい順に、指定した数のインデックスプレイを加えます。all ならすべて加えます。</translation>
    </message>
    <message>
        <source>Infinite decks cannot be counted: no card is ever used up.</source>
        <translation>無限デッキはカードが減らないため、カウントできません。</translation>
    </message>
    <message>
        <source>hi-lo (the default), ko, hi-opt-1, hi-opt-2, omega-2, zen, halves or red-7; ten tags, for A, 2 to 9 and T; or tags with their ranks, as in &quot;2-6:+1 T,A:-1&quot;.</source>
        <translation>hi-lo（既定）、ko、hi-opt-1、hi-opt-2、omega-2、zen、halves、red-7 のいずれか、A、2～9、Tの配点10個、または &quot;2-6:+1 T,A:-1&quot; のようなランク付きの配点。</translation>
    </message>
    <message>
        <source>The running count after a shuffle, in place of the system&apos;s own.</source>
        <translation>シャッフル直後のランニングカウント。システムの標準値の代わりに使います。</translation>
    </message>
    <message>
        <source>Go by a true count even if the system is unbalanced.</source>
        <translation>アンバランス型のシステムでも、トゥルーカウントを基準にします。</translation>
    </message>
    <message>
        <source>Keep a side count of aces, and bet as if they had the tag of a ten.</source>
        <translation>エースをサイドカウントし、10と同じ配点とみなしてベットします。</translation>
    </message>
</context>
<context>
    <name>CountingWords</name>
    <message>
        <source>Own tags</source>
        <translation>独自の配点</translation>
    </message>
    <message>
        <source>True count</source>
        <translation>トゥルーカウント</translation>
    </message>
    <message>
        <source>Running count</source>
        <translation>ランニングカウント</translation>
    </message>
    <message>
        <source>%1 ÷ %2 decks is %3, so the true count is %4.</source>
        <translation>%1 ÷ %2デッキ = %3なので、トゥルーカウントは%4です。</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <comment>a tag, and its cards</comment>
        <translation>%2は%1</translation>
    </message>
    <message>
        <source>Against an ace</source>
        <translation>エースに対して</translation>
    </message>
    <message>
        <source>%1 from %2 up</source>
        <translation>%2以上で%1</translation>
    </message>
    <message>
        <source>%1 below %2</source>
        <translation>%2未満で%1</translation>
    </message>
    <message>
        <source>sit out</source>
        <translation>見送り</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a hand, and what to do</comment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <comment>a bet, and a count</comment>
        <translation>%2以上で%1</translation>
    </message>
    <message>
        <source>%1, flat</source>
        <translation>常に%1</translation>
    </message>
    <message>
        <source>%1, then %2</source>
        <translation>基本は%1、%2</translation>
    </message>
    <message>
        <source>%1, if you may not split</source>
        <translation>%1（スプリットできないとき）</translation>
    </message>
    <message>
        <source>%1, if you may not surrender</source>
        <translation>%1（サレンダーできないとき）</translation>
    </message>
    <message>
        <source>%1 ÷ %2 decks is %3, and with %4 for the imbalance the true count is %5.</source>
        <translation>%1 ÷ %2デッキ = %3で、アンバランス分の%4を足すと、トゥルーカウントは%5です。</translation>
    </message>
    <message>
        <source>red 7</source>
        <translation>赤の7</translation>
    </message>
    <message>
        <source>Start from %1.</source>
        <translation>%1から数えます。</translation>
    </message>
    <message>
        <source>Bets and plays go by the running count as it is.</source>
        <translation>ランニングカウントをそのままベットとプレイの基準に使います。</translation>
    </message>
    <message>
        <source>Divide by the decks left for the true count.</source>
        <translation>残りデッキ数で割るとトゥルーカウントになります。</translation>
    </message>
    <message>
        <source>For bets, first add %1 for each ace left beyond the usual four per deck.</source>
        <translation>ベットでは先に、残りのエースが1デッキあたり4枚を超える分、1枚につき%1を足します。</translation>
    </message>
    <message>
        <source>These tags count an ace as a ten, so a side count changes no bet.</source>
        <translation>この配点はエースを10と同じに数えるため、サイドカウントをしてもベットは変わりません。</translation>
    </message>
    <message>
        <source>%1 running %2</source>
        <translation>%1 ランニング %2</translation>
    </message>
    <message>
        <source>Decks left %1</source>
        <translation>残り %1デッキ</translation>
    </message>
    <message>
        <source>True count %1</source>
        <translation>トゥルー %1</translation>
    </message>
    <message>
        <source>Aces seen %1</source>
        <translation>出たエース %1</translation>
    </message>
    <message>
        <source>For bets %1</source>
        <translation>ベット用 %1</translation>
    </message>
    <message>
        <source>The true count is %1 ÷ decks left%2.</source>
        <comment>%2 is such as &quot; + 4&quot;, or nothing</comment>
        <translation>トゥルーカウントは %1 ÷ 残りデック数%2 です。</translation>
    </message>
    <message>
        <source>running count</source>
        <translation>ランニングカウント</translation>
    </message>
    <message>
        <source>At a count of %1 your ramp sits out, and you bet %2.</source>
        <translation>カウント%1ではベット表は見送りですが、%2をベットしました。</translation>
    </message>
    <message>
        <source>At a count of %1 your ramp bets %2, and you bet %3.</source>
        <translation>カウント%1ではベット表は%2ですが、%3をベットしました。</translation>
    </message>
    <message>
        <source>Your ramp: %1</source>
        <translation>ベット表：%1</translation>
    </message>
</context>
<context>
    <name>Course</name>
    <message>
        <source>Choosing a Table</source>
        <translation>テーブルの選び方</translation>
    </message>
    <message>
        <source>And what an evening costs</source>
        <translation>ひと晩でいくらかかるか</translation>
    </message>
    <message>
        <source>Before you sit down, read the sign with the smallest and largest bet. Choose a table whose smallest you can easily afford.</source>
        <translation>座る前に、まず表示板を見ましょう。ベットの下限と上限が書いてあるので、下限が気軽に出せる額のテーブルを選びます。</translation>
    </message>
    <message>
        <source>Then read the felt. Look for a blackjack that pays 3 to 2, and a dealer who stands on all 17s.</source>
        <translation>次にフェルトの文字を読みます。ブラックジャックの配当が3対2で、ディーラーがどの17でもスタンドするテーブルを探しましょう。</translation>
    </message>
    <message>
        <source>With basic strategy, this table keeps about 0.4% of all that you bet. Finish the hand.</source>
        <translation>基本戦略で遊ぶと、このテーブルの取り分はベット総額の約0.4%です。このハンドを最後までプレイしましょう。</translation>
    </message>
    <message>
        <source>This one</source>
        <translation>このテーブル</translation>
    </message>
    <message>
        <source>The last one</source>
        <translation>前のテーブル</translation>
    </message>
    <message>
        <source>A blackjack pays only 6 to 5 here, which costs you far more than one deck saves.</source>
        <translation>ここはブラックジャックの配当が6対5しかありません。その損は、1デッキで得する分よりずっと大きいのです。</translation>
    </message>
    <message>
        <source>Right: this table keeps about 1.5%, which is four times as much. Finish the hand.</source>
        <translation>そのとおり、このテーブルの取り分は4倍の約1.5%になります。最後までプレイしましょう。</translation>
    </message>
    <message>
        <source>In an evening you bet 10 on each of 200 hands, at the table that keeps 0.4%. What does that cost on average?</source>
        <translation>取り分が0.4%のテーブルで、ひと晩に10ずつ200ハンド賭けるとします。平均でいくら失うでしょう？</translation>
    </message>
    <message>
        <source>You bet 2,000 in all, and 1% of that is 20.</source>
        <translation>ベット総額は2,000で、その1%は20です。</translation>
    </message>
    <message>
        <source>Right, but luck moves far more chips than that. One evening in three ends more than 160 up or down.</source>
        <translation>正解ですが、運の影響はそれよりずっと大きいものです。3晩に1晩は、勝ちか負けが160を超えます。</translation>
    </message>
    <message>
        <source>At a Real Table</source>
        <translation>本物のテーブルで</translation>
    </message>
    <message>
        <source>Buying in, and hand signals</source>
        <translation>チップの購入とハンドシグナル</translation>
    </message>
    <message>
        <source>To buy chips, wait for the round to end and lay your money on the felt, outside the circle. The dealer is not allowed to take it from your hand.</source>
        <translation>チップを買うときは、ラウンドが終わるのを待ち、お金をサークルの外のフェルトに置きます。ディーラーは手渡しでは受け取れません。</translation>
    </message>
    <message>
        <source>Once the first card is out, leave your bet alone. Never touch cards that are dealt face up.</source>
        <translation>最初のカードが配られたら、ベットには触れません。表向きに配られたカードにも触らないでください。</translation>
    </message>
    <message>
        <source>The cameras cannot hear you, so each play has a signal. To hit, tap the felt behind your cards.</source>
        <translation>監視カメラに声は届かないので、プレイごとに合図があります。ヒットは、カードの手前のフェルトを軽くたたきます。</translation>
    </message>
    <message>
        <source>To stand, wave a flat hand over your cards.</source>
        <translation>スタンドは、手のひらを下に向け、カードの上で左右に振ります。</translation>
    </message>
    <message>
        <source>To double, put a second bet beside the first, never on top of it, and hold out one finger.</source>
        <translation>ダブルは、追加のベットを最初のベットに重ねず横に置き、指を1本出します。</translation>
    </message>
    <message>
        <source>To split, put down a second bet in the same way, and spread two fingers.</source>
        <translation>スプリットは、同じように追加のベットを置き、指を2本広げます。</translation>
    </message>
    <message>
        <source>To surrender, say so, and draw a line on the felt behind your bet.</source>
        <translation>サレンダーは、声に出して伝え、ベットの手前のフェルトに指で線を引きます。</translation>
    </message>
    <message>
        <source>Which play is this?</source>
        <translation>これはどのプレイの合図でしょう？</translation>
    </message>
    <message>
        <source>There is a second bet, and one finger.</source>
        <translation>追加のベットがあり、指は1本です。</translation>
    </message>
    <message>
        <source>Most casinos let you bring a strategy card. How others play does not change your odds, so leave them to it.</source>
        <translation>ほとんどのカジノでは、戦略カードを持ち込めます。ほかの人のプレイであなたの勝率は変わらないので、口出しは無用です。</translation>
    </message>
    <message>
        <source>Why Count?</source>
        <translation>なぜ数える？</translation>
    </message>
    <message>
        <source>High cards and low cards</source>
        <translation>ハイカードとローカード</translation>
    </message>
    <message>
        <source>Cards that are dealt do not come back until the shuffle. When many 10s and aces are left in the shoe, the odds tip towards you.</source>
        <translation>配られたカードは、シャッフルまで戻ってきません。シューに10やエースが多く残っていると、プレイヤーが有利になっていきます。</translation>
    </message>
    <message>
        <source>The Hi-Lo count keeps track of that. Count +1 for each 2 to 6 that you see, 0 for 7 to 9, and −1 for each 10 or ace.</source>
        <translation>それを追いかけるのがHi-Loカウントです。見えたカードが2～6なら+1、7～9なら0、10やエースなら−1と数えます。</translation>
    </message>
    <message>
        <source>What do the face-up cards count?</source>
        <translation>表向きのカードのカウントはいくつでしょう？</translation>
    </message>
    <message>
        <source>Each card from 2 to 6 counts +1.</source>
        <translation>2～6のカードは、1枚につき+1です。</translation>
    </message>
    <message>
        <source>A king and a queen count −1 each, and a 9 counts 0.</source>
        <translation>キングとクイーンはそれぞれ−1、9は0です。</translation>
    </message>
    <message>
        <source>The 6 and the jack cancel out, and an 8 counts 0.</source>
        <translation>6とジャックは打ち消し合い、8は0です。</translation>
    </message>
    <message>
        <source>Right. A high card and a low card cancel out, so counters read cards in pairs.</source>
        <translation>正解です。ハイカードとローカードは打ち消し合うので、慣れた人は2枚ずつ組にして読みます。</translation>
    </message>
    <message>
        <source>The Running Count</source>
        <translation>ランニングカウント</translation>
    </message>
    <message>
        <source>One number, from the shuffle on</source>
        <translation>シャッフルから数え続ける</translation>
    </message>
    <message>
        <source>Start from 0 at the shuffle, and add each card that you see. What do the face-up cards count?</source>
        <translation>シャッフルしたら0から始め、見えたカードを足していきます。表向きのカードのカウントはいくつでしょう？</translation>
    </message>
    <message>
        <source>The 10 counts −1, and the 4 and the 5 count +1 each.</source>
        <translation>10は−1、4と5はそれぞれ+1です。</translation>
    </message>
    <message>
        <source>Right, +1. Play the hand, and watch the dealer&apos;s cards.</source>
        <translation>正解、+1です。ハンドをプレイして、ディーラーのカードに注目しましょう。</translation>
    </message>
    <message>
        <source>Add the dealer&apos;s two new cards to your +1. What is the running count now?</source>
        <translation>今の+1に、ディーラーの新しい2枚を足します。ランニングカウントはいくつになりましたか？</translation>
    </message>
    <message>
        <source>The 6 and the king cancel out.</source>
        <translation>6とキングは打ち消し合います。</translation>
    </message>
    <message>
        <source>The count carries over to the next round. It stood at +1, so what is it now?</source>
        <translation>カウントは次のラウンドに持ち越します。さっきは+1でしたが、今はいくつでしょう？</translation>
    </message>
    <message>
        <source>The 3 and the 2 add +1 each, and the 7 adds nothing.</source>
        <translation>3と2でそれぞれ+1、7では変わりません。</translation>
    </message>
    <message>
        <source>Right, +3. What is your play?</source>
        <translation>正解、+3です。どうプレイしますか？</translation>
    </message>
    <message>
        <source>That card makes the count +4. What is your play?</source>
        <translation>このカードでカウントは+4です。どうプレイしますか？</translation>
    </message>
    <message>
        <source>And now?</source>
        <translation>次はどうしますか？</translation>
    </message>
    <message>
        <source>The last two cards were your 8 and the dealer&apos;s 10. What is the running count?</source>
        <translation>最後の2枚は、あなたの8とディーラーの10でした。ランニングカウントは？</translation>
    </message>
    <message>
        <source>From +4, the 8 adds nothing and the 10 takes one away.</source>
        <translation>+4から、8では変わらず、10で1減ります。</translation>
    </message>
    <message>
        <source>Right. Speed comes with practice, and there is a drill for it.</source>
        <translation>正解です。練習すれば速くなりますし、専用のドリルもあります。</translation>
    </message>
    <message>
        <source>The True Count</source>
        <translation>トゥルーカウント</translation>
    </message>
    <message>
        <source>And what counting is worth</source>
        <translation>カウンティングの実際の効果</translation>
    </message>
    <message>
        <source>A count means more when few cards are left. The tray holds the cards that have been played, so it tells you how many remain.</source>
        <translation>残りのカードが少ないほど、カウントの意味は大きくなります。使用済みのカードが入るトレイを見れば、残りの量がわかります。</translation>
    </message>
    <message>
        <source>The true count is the running count divided by the decks left. With three decks left and a running count of +6, what is it?</source>
        <translation>トゥルーカウントは、ランニングカウントを残りデッキ数で割った値です。残り3デッキでランニングカウントが+6なら、いくつでしょう？</translation>
    </message>
    <message>
        <source>Divide 6 by the 3 decks that are left.</source>
        <translation>6を、残りデッキ数の3で割ります。</translation>
    </message>
    <message>
        <source>Right: each point of true count is worth about half a percent to you. Finish the hand.</source>
        <translation>そのとおり、トゥルーカウントが1上がるごとに、約0.5%有利になります。最後までプレイしましょう。</translation>
    </message>
    <message>
        <source>Now four of the six decks are in the tray, and the running count is +8. What is the true count?</source>
        <translation>今度は6デッキのうち4デッキがトレイにあり、ランニングカウントは+8です。トゥルーカウントは？</translation>
    </message>
    <message>
        <source>Divide by the decks that are left, which are two.</source>
        <translation>残りデッキ数の2で割ります。</translation>
    </message>
    <message>
        <source>Right. A counter bets the minimum until the true count reaches about +2, and more as it rises.</source>
        <translation>正解です。カウントする人は、トゥルーカウントが+2ほどになるまでミニマムで賭け、上がるにつれて増やします。</translation>
    </message>
    <message>
        <source>Even done perfectly, it gains only about 1% of what you bet, with long losing runs. Casinos may also refuse a counter&apos;s play.</source>
        <translation>完璧にこなしても利益はベット額の約1%にすぎず、長く負け続けることもあります。カジノにプレイを断られることもあります。</translation>
    </message>
    <message>
        <source>The Test</source>
        <translation>テスト</translation>
    </message>
    <message>
        <source>Thirty hands, with no help</source>
        <translation>ヒントなしで30ハンド</translation>
    </message>
    <message>
        <source>What is your play?</source>
        <translation>どうプレイしますか？</translation>
    </message>
    <message>
        <source>The Aim</source>
        <translation>ゲームの目的</translation>
    </message>
    <message>
        <source>What cards count, and who wins</source>
        <translation>カードの数え方と勝ち負け</translation>
    </message>
    <message>
        <source>These two cards are your hand. The aim is to get a higher total than the dealer without going over 21.</source>
        <translation>この2枚があなたの手札、「ハンド」です。21を超えずに、合計でディーラーを上回ることを目指します。</translation>
    </message>
    <message>
        <source>Cards from 2 to 10 count their number, and a jack, queen or king counts 10. So your king and nine make 19.</source>
        <translation>2～10は数字どおり、ジャック、クイーン、キングは10と数えます。つまり、このキングと9で19です。</translation>
    </message>
    <message>
        <source>The dealer shows one card. The other, the hole card, stays face down until you have played.</source>
        <translation>ディーラーは1枚だけ見せます。もう1枚は「ホールカード」といい、あなたのプレイが終わるまで伏せたままです。</translation>
    </message>
    <message>
        <source>Nineteen is close to 21, so keep it as it is. Press Stand.</source>
        <translation>19は21に近いので、このまま勝負しましょう。「スタンド」を押してください。</translation>
    </message>
    <message>
        <source>The dealer turns over a 10, and has 17. Your 19 is higher, so your bet of 10 wins 10.</source>
        <translation>ディーラーがめくったのは10で、合計は17です。あなたの19のほうが大きいので、ベット10に対して10の勝ちです。</translation>
    </message>
    <message>
        <source>Here is a new hand. What is its total?</source>
        <translation>新しいハンドです。合計はいくつでしょう？</translation>
    </message>
    <message>
        <source>A queen counts 10, and so does a jack.</source>
        <translation>クイーンもジャックも10と数えます。</translation>
    </message>
    <message>
        <source>Right, it is 20. Stand on it.</source>
        <translation>正解、20です。スタンドしましょう。</translation>
    </message>
    <message>
        <source>This time you have 18. Stand again.</source>
        <translation>今度は18です。もう一度スタンドしましょう。</translation>
    </message>
    <message>
        <source>The dealer has 18 too. A tie is called a push, and you keep your bet.</source>
        <translation>ディーラーも18です。引き分けは「プッシュ」といい、ベットはそのまま戻ります。</translation>
    </message>
    <message>
        <source>Hit and Stand</source>
        <translation>ヒットとスタンド</translation>
    </message>
    <message>
        <source>Taking cards, and going bust</source>
        <translation>カードの引き方とバスト</translation>
    </message>
    <message>
        <source>Seven is far from 21. Press Hit to take another card.</source>
        <translation>7では21にほど遠いですね。「ヒット」を押して、もう1枚引きましょう。</translation>
    </message>
    <message>
        <source>You may hit as often as you like. No card can take 9 over 21, so hit again.</source>
        <translation>ヒットは何回でもできます。9なら何を引いても21を超えないので、もう一度ヒットしましょう。</translation>
    </message>
    <message>
        <source>Now you have 19. What is your play?</source>
        <translation>19になりました。どうプレイしますか？</translation>
    </message>
    <message>
        <source>You win. With 11 or less, always take another card.</source>
        <translation>あなたの勝ちです。11以下なら、必ずもう1枚引きましょう。</translation>
    </message>
    <message>
        <source>You have 16, and the dealer&apos;s 10 will usually make more. Take the risk, and hit.</source>
        <translation>あなたは16ですが、10を見せているディーラーはたいていそれを上回ります。思い切ってヒットしましょう。</translation>
    </message>
    <message>
        <source>Over 21 is a bust, which loses at once. Even the right play often loses.</source>
        <translation>21を超えると「バスト」で、その場で負けです。正しいプレイでも、負けることはよくあります。</translation>
    </message>
    <message>
        <source>With 17 or more, most cards would bust you. What is your play?</source>
        <translation>17以上では、たいていのカードでバストします。どうプレイしますか？</translation>
    </message>
    <message>
        <source>The dealer can bust too, and then you win with any total.</source>
        <translation>ディーラーもバストします。そのときは、合計がいくつでもあなたの勝ちです。</translation>
    </message>
    <message>
        <source>Aces</source>
        <translation>エース</translation>
    </message>
    <message>
        <source>Eleven or one, as it suits you</source>
        <translation>11か1、都合のよいほうで</translation>
    </message>
    <message>
        <source>An ace counts 11, or 1 if 11 would bust you. While it counts 11 the hand is called soft, so this is a soft 16.</source>
        <translation>エースは11と数え、それでバストするなら1と数えます。11と数えている間は「ソフト」と呼ぶので、これはソフト16です。</translation>
    </message>
    <message>
        <source>No single card can bust a soft hand. Hit.</source>
        <translation>ソフトハンドは、1枚引いただけではバストしません。ヒットしましょう。</translation>
    </message>
    <message>
        <source>That makes 20. What is your play?</source>
        <translation>これで20です。どうプレイしますか？</translation>
    </message>
    <message>
        <source>You never have to choose what an ace counts. It is always whichever is better for you.</source>
        <translation>エースをどちらで数えるか、自分で選ぶ必要はありません。常に有利なほうになります。</translation>
    </message>
    <message>
        <source>What is the best total of this hand?</source>
        <translation>このハンドの最もよい合計はいくつでしょう？</translation>
    </message>
    <message>
        <source>The ace counts 11 unless that would bust you.</source>
        <translation>バストしない限り、エースは11と数えます。</translation>
    </message>
    <message>
        <source>Right, a soft 19. That is high enough to stand on.</source>
        <translation>正解、ソフト19です。これだけあればスタンドできます。</translation>
    </message>
    <message>
        <source>The Dealer&apos;s Rule</source>
        <translation>ディーラーのルール</translation>
    </message>
    <message>
        <source>Draw to 16, stand on 17</source>
        <translation>16までは引き、17で止まる</translation>
    </message>
    <message>
        <source>The dealer has no choices, and the rule is printed on the felt. The dealer must draw with 16 or less, and stand with 17 or more.</source>
        <translation>ディーラーに選択の余地はなく、ルールはフェルトに書いてあります。16以下なら必ず引き、17以上なら必ずスタンドします。</translation>
    </message>
    <message>
        <source>Stand on your 18, and watch the dealer&apos;s cards.</source>
        <translation>18でスタンドして、ディーラーのカードに注目しましょう。</translation>
    </message>
    <message>
        <source>The dealer had to draw at 12 and again at 15, and bust.</source>
        <translation>ディーラーは12でも15でも引くしかなく、バストしました。</translation>
    </message>
    <message>
        <source>Suppose that the hole card is a 10, so that the dealer has 17 against your 20. What does the dealer do?</source>
        <translation>ホールカードが10で、あなたの20に対してディーラーが17だとします。ディーラーはどうするでしょう？</translation>
    </message>
    <message>
        <source>Takes a card</source>
        <translation>1枚引く</translation>
    </message>
    <message>
        <source>Stands, and loses</source>
        <translation>スタンドして負ける</translation>
    </message>
    <message>
        <source>The dealer stands on 17, whatever you hold.</source>
        <translation>あなたのハンドが何であれ、ディーラーは17でスタンドします。</translation>
    </message>
    <message>
        <source>Right. Stand, and see.</source>
        <translation>正解です。スタンドして確かめましょう。</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>ブラックジャック</translation>
    </message>
    <message>
        <source>The best hand, and what it pays</source>
        <translation>最強のハンドとその配当</translation>
    </message>
    <message>
        <source>An ace with a card that counts 10, as your first two cards, is a blackjack. It pays 3 to 2, so your bet of 10 wins 15.</source>
        <translation>最初の2枚がエースと10点のカードなら「ブラックジャック」です。配当は3対2なので、ベット10に対して15の勝ちです。</translation>
    </message>
    <message>
        <source>What would a blackjack win on a bet of 20?</source>
        <translation>ベットが20なら、ブラックジャックでいくら勝てるでしょう？</translation>
    </message>
    <message>
        <source>At 3 to 2, you win your bet and half as much again.</source>
        <translation>3対2では、ベットと同額に、その半分を足した額がもらえます。</translation>
    </message>
    <message>
        <source>Right, but this other table pays only 6 to 5. The same hand on the same bet of 10 wins just 12, so avoid such tables.</source>
        <translation>正解ですが、こちらのテーブルの配当は6対5です。同じハンドで同じ10を賭けても12しか勝てないので、こうしたテーブルは避けましょう。</translation>
    </message>
    <message>
        <source>With a 10 or an ace up, the dealer first peeks at the hole card. A dealer&apos;s blackjack ends the round at once.</source>
        <translation>見せているカードが10かエースなら、ディーラーはまずホールカードを確認します。ブラックジャックなら、その場でラウンド終了です。</translation>
    </message>
    <message>
        <source>Now you have 12, which is too low against a 7. What is your play?</source>
        <translation>今度は12で、7が相手では足りません。どうプレイしますか？</translation>
    </message>
    <message>
        <source>That makes 21, but with three cards it is no blackjack. It wins only 10.</source>
        <translation>21になりましたが、3枚なのでブラックジャックではありません。勝ちは10だけです。</translation>
    </message>
    <message>
        <source>Stiff Hands</source>
        <translation>スティッフハンド</translation>
    </message>
    <message>
        <source>Twelve to 16, the hardest to play</source>
        <translation>いちばん難しい12～16</translation>
    </message>
    <message>
        <source>A hard 12 to 16 is called a stiff hand: it is too low to win, and easy to bust. The dealer&apos;s card decides how to play it.</source>
        <translation>ハード12～16は「スティッフハンド」と呼ばれ、勝つには低く、引けばバストしがちです。どうするかはディーラーのカードで決めます。</translation>
    </message>
    <message>
        <source>With a weak card, 2 to 6, the dealer busts about four times in ten. Stand, and leave the risk to the dealer.</source>
        <translation>弱いカード（2～6）のとき、ディーラーは10回に4回ほどバストします。スタンドして、危険はディーラーに任せましょう。</translation>
    </message>
    <message>
        <source>So 14 can win. Stand on 13 to 16 against 2 to 6.</source>
        <translation>このように14でも勝てます。13～16は、2～6に対してスタンドしましょう。</translation>
    </message>
    <message>
        <source>With a strong card, 7 to ace, the dealer mostly reaches 17 or more. Against those, hit until you have 17.</source>
        <translation>強いカード（7～エース）のとき、ディーラーはたいてい17以上になります。その場合は、17になるまでヒットしましょう。</translation>
    </message>
    <message>
        <source>Here is 13 against a 3. What is your play?</source>
        <translation>あなたは13、ディーラーは3です。どうプレイしますか？</translation>
    </message>
    <message>
        <source>You lost, yet the play was right. Judge a play by the odds, and never by one result.</source>
        <translation>負けましたが、プレイは正解でした。プレイの良し悪しは、1回の結果ではなく確率で判断しましょう。</translation>
    </message>
    <message>
        <source>Here is 15 against an 8. What is your play?</source>
        <translation>あなたは15、ディーラーは8です。どうプレイしますか？</translation>
    </message>
    <message>
        <source>Twelve is the exception, since only a 10 can bust it. Stand on 12 against 4, 5 or 6, and hit it against all the rest.</source>
        <translation>12は、10点のカードでしかバストしないので例外です。4、5、6に対してはスタンド、それ以外にはヒットします。</translation>
    </message>
    <message>
        <source>Here is 12 against a 5. What is your play?</source>
        <translation>あなたは12、ディーラーは5です。どうプレイしますか？</translation>
    </message>
    <message>
        <source>Those few rules cover most of the hands that you will ever be dealt.</source>
        <translation>これだけのルールで、配られるハンドの大半に対応できます。</translation>
    </message>
    <message>
        <source>Doubling</source>
        <translation>ダブル</translation>
    </message>
    <message>
        <source>Twice the bet, for one card</source>
        <translation>ベットは2倍、カードは1枚</translation>
    </message>
    <message>
        <source>When your first two cards are promising, you may double your bet. You then get exactly one more card.</source>
        <translation>最初の2枚が有望なら、ベットを2倍にする「ダブル」ができます。その後に引けるのは1枚だけです。</translation>
    </message>
    <message>
        <source>Double 11 against 2 to 10. Press Double.</source>
        <translation>11は、2～10に対してダブルします。「ダブル」を押してください。</translation>
    </message>
    <message>
        <source>Your 20 wins on both bets, so you gain 20.</source>
        <translation>20で勝ち、両方のベットに配当がつくので、20の利益です。</translation>
    </message>
    <message>
        <source>Double 10 against 2 to 9. What is your play?</source>
        <translation>10は、2～9に対してダブルします。どうプレイしますか？</translation>
    </message>
    <message>
        <source>You have 10 again, but look at the dealer&apos;s card. What is your play?</source>
        <translation>また10ですが、ディーラーのカードをよく見てください。どうプレイしますか？</translation>
    </message>
    <message>
        <source>Double 9 only against 3 to 6. What is your play?</source>
        <translation>9は、3～6に対してだけダブルします。どうプレイしますか？</translation>
    </message>
    <message>
        <source>Double 11 against 2 to 10; double 10 against 2 to 9; and double 9 against 3 to 6. With 8 or less, just hit.</source>
        <translation>ダブルするのは、11なら2～10、10なら2～9、9なら3～6に対してです。8以下ならヒットしましょう。</translation>
    </message>
    <message>
        <source>Splitting</source>
        <translation>スプリット</translation>
    </message>
    <message>
        <source>One pair, two hands</source>
        <translation>1つのペアを2つのハンドに</translation>
    </message>
    <message>
        <source>A pair can be split into two hands, each with its own bet. Always split 8s, since 16 is the worst total.</source>
        <translation>ペアは「スプリット」して2つのハンドに分け、それぞれにベットできます。16は最悪の合計なので、8のペアは必ずスプリットします。</translation>
    </message>
    <message>
        <source>Each 8 gets a second card, and you play the hands in turn. The first has 18.</source>
        <translation>それぞれの8に2枚目が配られ、順番にプレイします。最初のハンドは18です。</translation>
    </message>
    <message>
        <source>Now play the second hand.</source>
        <translation>次は2つ目のハンドをプレイしましょう。</translation>
    </message>
    <message>
        <source>One bad hand became two good ones, and both won.</source>
        <translation>悪いハンド1つが良いハンド2つになり、どちらも勝ちました。</translation>
    </message>
    <message>
        <source>Always split aces too. Each of them gets only one more card.</source>
        <translation>エースのペアも必ずスプリットします。ただし、配られるのは1枚ずつだけです。</translation>
    </message>
    <message>
        <source>Never split 10s, since 20 is good as it is, nor 5s, which play as a 10. What is your play?</source>
        <translation>10のペアは20のままで強く、5のペアは合計10としてプレイするので、どちらもスプリットしません。どうプレイしますか？</translation>
    </message>
    <message>
        <source>Split 2s, 3s, 6s, 7s and 9s against a weak card, 2 to 6. What is your play?</source>
        <translation>2、3、6、7、9のペアは、弱いカード（2～6）に対してスプリットします。どうプレイしますか？</translation>
    </message>
    <message>
        <source>Play the first hand.</source>
        <translation>最初のハンドをプレイしましょう。</translation>
    </message>
    <message>
        <source>Against a 10, a small pair is not worth a second bet. Play it by its total.</source>
        <translation>10が相手では、小さいペアにベットを追加する価値はありません。合計に従ってプレイしましょう。</translation>
    </message>
    <message>
        <source>Soft Hands</source>
        <translation>ソフトハンド</translation>
    </message>
    <message>
        <source>When an ace counts 11</source>
        <translation>エースを11と数えるとき</translation>
    </message>
    <message>
        <source>Never stand on a soft 17 or less, since one more card cannot bust you. What is your play?</source>
        <translation>ソフト17以下は、1枚引いてもバストしないので、決してスタンドしません。どうプレイしますか？</translation>
    </message>
    <message>
        <source>Stand on a soft 19 or more. You have a soft 20.</source>
        <translation>ソフト19以上ならスタンドします。今はソフト20です。</translation>
    </message>
    <message>
        <source>Against a 5 or a 6, the dealer&apos;s weakest cards, double a soft 13 to 18. What is your play?</source>
        <translation>ディーラーの最も弱いカードである5と6に対しては、ソフト13～18でダブルします。どうプレイしますか？</translation>
    </message>
    <message>
        <source>Soft 18 has a rule of its own. Double it against 3 to 6, stand against 2, 7 or 8, and hit against 9, 10 or ace.</source>
        <translation>ソフト18には専用のルールがあります。3～6にはダブル、2、7、8にはスタンド、9、10、エースにはヒットです。</translation>
    </message>
    <message>
        <source>The dealer shows an 8. What is your play?</source>
        <translation>ディーラーのカードは8です。どうプレイしますか？</translation>
    </message>
    <message>
        <source>Here is a soft 18 again. What is your play?</source>
        <translation>またソフト18です。どうプレイしますか？</translation>
    </message>
    <message>
        <source>Standing on 18 would have lost to 19. An ace gives you a second chance, so use it.</source>
        <translation>18でスタンドしていたら、19に負けていました。エースがくれる2度目のチャンスを生かしましょう。</translation>
    </message>
    <message>
        <source>Insurance, Surrender</source>
        <translation>保険とサレンダー</translation>
    </message>
    <message>
        <source>One to refuse, and one to use</source>
        <translation>断るものと、使うもの</translation>
    </message>
    <message>
        <source>With an ace up, the dealer offers insurance. It is a side bet that the hole card counts 10, and it pays 2 to 1.</source>
        <translation>ディーラーはエースを見せているとき、「インシュランス」（保険）を勧めます。ホールカードが10点であることに賭けるサイドベットで、配当は2対1です。</translation>
    </message>
    <message>
        <source>Fewer than one card in three counts 10, so that bet loses in the long run. Always refuse it.</source>
        <translation>10点のカードは3枚に1枚もないので、このベットは長い目で見ると損です。必ず断りましょう。</translation>
    </message>
    <message>
        <source>The dealer has no blackjack, so the hand goes on. What is your play?</source>
        <translation>ディーラーはブラックジャックではないので、ハンドは続きます。どうプレイしますか？</translation>
    </message>
    <message>
        <source>You won the whole 15, where even money would have paid 10.</source>
        <translation>イーブンマネーなら10のところ、まるごと15勝ちました。</translation>
    </message>
    <message>
        <source>You have 16 again, but against a 7. What is your play?</source>
        <translation>また16ですが、今度の相手は7です。どうプレイしますか？</translation>
    </message>
    <message>
        <source>This table has only one deck, which helps you a little, but read its felt. Which of the two is better for you?</source>
        <translation>このテーブルは1デッキで少し有利ですが、フェルトの文字を読んでください。2つのうち、どちらが有利でしょう？</translation>
    </message>
    <message>
        <source>No pattern of bets can beat the house&apos;s edge. Decide what you can lose before you sit down, and stop there at the latest.</source>
        <translation>どんな賭け方でもハウスエッジには勝てません。座る前に失ってもよい額を決め、遅くともそこでやめましょう。</translation>
    </message>
    <message>
        <source>And what do these count?</source>
        <translation>では、これはいくつでしょう？</translation>
    </message>
    <message>
        <source>Another card would most likely take you over 21.</source>
        <translation>もう1枚引くと、たいてい21を超えてしまいます。</translation>
    </message>
    <message>
        <source>Your 20 beats the dealer&apos;s 18, so you win again. All the chips in this game are play money.</source>
        <translation>あなたの20がディーラーの18を上回り、また勝ちです。このゲームのチップはすべて遊び用です。</translation>
    </message>
    <message>
        <source>Your ace now counts 1, and a hand with no ace that counts 11 is called hard. A hard 16 is too low against a 9, so hit again.</source>
        <translation>エースは今1と数えられ、11と数えるエースのないハンドはハードと呼びます。ハード16は9に対して低すぎるので、もう一度ヒットします。</translation>
    </message>
    <message>
        <source>Your soft 19 beats the dealer&apos;s 17.</source>
        <translation>ソフト19がディーラーの17に勝ちました。</translation>
    </message>
    <message>
        <source>The house, as the casino is called, still wins in the long run, because you play first. If you bust you lose, even when the dealer would have bust too.</source>
        <translation>それでも長い目で見ればハウス（カジノ側）が勝つのは、あなたが先にプレイするからです。バーストすれば、ディーラーもバーストするはずだったとしても負けです。</translation>
    </message>
    <message>
        <source>At your own table, click chips to set the bet, and then press Deal. Hint gives you the best play whenever you ask.</source>
        <translation>自分のテーブルでは、チップをクリックしてベットを決め、「ディール」を押します。「ヒント」を押せば、いつでも最善のプレイがわかります。</translation>
    </message>
    <message>
        <source>One low card, and both bets are lost. A right double often loses, but it gains on average.</source>
        <translation>低いカードが来て、両方のベットを失いました。正しいダブルも負けることは多いですが、平均すれば得です。</translation>
    </message>
    <message>
        <source>Always split aces and 8s, and never 5s or 10s. The pocket card at the end of the course has the finer points, such as 4s.</source>
        <translation>エースと8は必ずスプリットし、5と10は決してしません。4のペアなどの細かい点は、コースの最後のポケットカードにあります。</translation>
    </message>
    <message>
        <source>With a blackjack of your own you are offered even money, a sure 10, since a dealer&apos;s blackjack would tie yours. It is insurance by another name.</source>
        <translation>自分がブラックジャックのときは、ディーラーもそうなら引き分けになるため、確実に10を受け取るイーブンマネーを勧められます。これは名前を変えたインシュランスです。</translation>
    </message>
    <message>
        <source>Some tables let you surrender: you give the hand up, and lose only half the bet. Surrender 16 (but not two 8s) against 9, 10 or ace, and 15 against 10.</source>
        <translation>サレンダーできるテーブルでは、ハンドを降りてベットの半分だけを失います。16（8のペアを除く）は9、10、Aに、15は10に対してサレンダーします。</translation>
    </message>
    <message>
        <source>You now know most of basic strategy, and the pocket card has the rest. It makes the house&apos;s long-run gain, its edge, small but never zero.</source>
        <translation>これで基本戦略の大半を覚え、残りはポケットカードにあります。カジノの長期的な取り分、ハウスエッジは小さくなりますが、ゼロにはなりません。</translation>
    </message>
    <message>
        <source>No tens, and bonuses for 21</source>
        <translation>10がなく、21にボーナス</translation>
    </message>
    <message>
        <source>A Spanish deck keeps its jacks, queens and kings, but has no tens. That costs you, and the other rules give most of it back.</source>
        <translation>スパニッシュデッキには、ジャック、クイーン、キングはありますが、10がありません。その分は不利ですが、ほかのルールで大半を取り戻せます。</translation>
    </message>
    <message>
        <source>With fewer tens the dealer busts less often, so you hit more. Hit this 12, even against a 6.</source>
        <translation>10点のカードが少ないとディーラーはバストしにくいので、ヒットを増やします。相手が6でも、この12はヒットしましょう。</translation>
    </message>
    <message>
        <source>Your 21 always wins, whatever the dealer holds.</source>
        <translation>あなたの21は、ディーラーのハンドに関係なく必ず勝ちます。</translation>
    </message>
    <message>
        <source>6-7-8 and 7-7-7 pay a bonus, and so does 21 with five cards or more. Hit, and go for the 8.</source>
        <translation>6-7-8と7-7-7、そして5枚以上の21にはボーナスが付きます。ヒットして8を狙いましょう。</translation>
    </message>
    <message>
        <source>In one suit that pays 2 to 1. A doubled hand gets no bonus.</source>
        <translation>同じスートなら配当は2対1です。ダブルしたハンドにボーナスは付きません。</translation>
    </message>
    <message>
        <source>Here you may double on any number of cards. Double this 11.</source>
        <translation>ここでは何枚からでもダブルできます。この11をダブルしましょう。</translation>
    </message>
    <message>
        <source>That left you a poor 14 against a 9. Rescue it, which gives up the hand and saves half its chips.</source>
        <translation>9に対して、苦しい14になりました。レスキューしましょう。ハンドを降りて、チップの半分を守れます。</translation>
    </message>
    <message>
        <source>This game has a chart of its own, with pages for longer hands and bonus hands. Open it at the Spanish table.</source>
        <translation>このゲームには専用の戦略表があり、3枚以上のハンドやボーナス役のページもあります。スパニッシュのテーブルで開いてみましょう。</translation>
    </message>
    <message>
        <source>Free bets, and the dealer&apos;s 22</source>
        <translation>フリーベットとディーラーの22</translation>
    </message>
    <message>
        <source>Here the house pays for a double on two cards of hard 9 to 11. It costs you nothing, so take it.</source>
        <translation>ここでは、2枚でハード9～11のダブルはハウスが払います。無料なので、使いましょう。</translation>
    </message>
    <message>
        <source>The gold token was paid as if it were your own chips. Had you lost, you would have lost only your bet.</source>
        <translation>金色のトークンにも、自分のチップと同じ配当が付きました。負けても、失うのは自分のベットだけでした。</translation>
    </message>
    <message>
        <source>A split is free too, for any pair but tens. Split these aces.</source>
        <translation>10点以外のペアなら、スプリットも無料です。このエースをスプリットしましょう。</translation>
    </message>
    <message>
        <source>Here is the catch. When the dealer busts with exactly 22, your hands only push.</source>
        <translation>これがその代償です。ディーラーがちょうど22でバストすると、あなたのハンドはプッシュにしかなりません。</translation>
    </message>
    <message>
        <source>Take every free double, and every free split but that of two 5s. Even so, this table keeps about 1% of your bets.</source>
        <translation>フリーダブルは必ず使い、無料スプリットも5のペア以外は必ず使いましょう。それでも、このテーブルではベットの約1%がハウスの取り分です。</translation>
    </message>
    <message>
        <source>Two hands that can trade a card</source>
        <translation>カードを交換できる2つのハンド</translation>
    </message>
    <message>
        <source>You play two hands, each for your bet. These are 16 and 15, which are both poor.</source>
        <translation>2つのハンドに同額ずつベットしてプレイします。今は16と15で、どちらも弱いハンドです。</translation>
    </message>
    <message>
        <source>You may exchange their second cards. What would the hands be then?</source>
        <translation>2枚目どうしを交換できます。交換すると、ハンドはいくつになるでしょう？</translation>
    </message>
    <message>
        <source>20 and 11</source>
        <translation>20と11</translation>
    </message>
    <message>
        <source>15 and 16</source>
        <translation>15と16</translation>
    </message>
    <message>
        <source>The queen would join the king, and the 6 would join the 5.</source>
        <translation>クイーンはキングと、6は5と組むことになります。</translation>
    </message>
    <message>
        <source>Right, and both of those are good. Swap them.</source>
        <translation>正解、どちらも良いハンドです。スワップしましょう。</translation>
    </message>
    <message>
        <source>Now play each hand by itself. The first is 20.</source>
        <translation>あとは1ハンドずつプレイします。最初は20です。</translation>
    </message>
    <message>
        <source>The second is 11, against a 7.</source>
        <translation>2つ目は11で、相手は7です。</translation>
    </message>
    <message>
        <source>The price is that a blackjack pays only 1 to 1, and a dealer&apos;s 22 pushes.</source>
        <translation>その代わり、ブラックジャックの配当は1対1だけで、ディーラーの22はプッシュになります。</translation>
    </message>
    <message>
        <source>For a close choice, the chart gives each hand a number. Add up the two hands each way, and take the higher sum.</source>
        <translation>迷ったときのために、戦略表には各ハンドの値が載っています。交換前と交換後で2ハンドの値を足し、大きいほうを選びましょう。</translation>
    </message>
    <message>
        <source>Both the dealer&apos;s cards face up</source>
        <translation>ディーラーのカードは2枚とも表向き</translation>
    </message>
    <message>
        <source>Here you see both of the dealer&apos;s cards. They make 19, and the dealer will stand.</source>
        <translation>ここではディーラーのカードが2枚とも見えます。合計は19なので、ディーラーはスタンドします。</translation>
    </message>
    <message>
        <source>Your 18 would surely lose, so hit it.</source>
        <translation>18のままでは必ず負けるので、ヒットしましょう。</translation>
    </message>
    <message>
        <source>20 beats 19. With 19 you would have hit again, because the dealer wins ties.</source>
        <translation>20は19に勝ちます。同点はディーラーの勝ちなので、19ならもう一度ヒットするところでした。</translation>
    </message>
    <message>
        <source>A dealer with 16 must draw, and mostly busts. That is worth splitting even two tens.</source>
        <translation>16のディーラーは必ず引き、たいていバストします。10のペアでもスプリットする価値があります。</translation>
    </message>
    <message>
        <source>Stand on the first hand.</source>
        <translation>最初のハンドはスタンドしましょう。</translation>
    </message>
    <message>
        <source>Stand on the second too.</source>
        <translation>2つ目もスタンドしましょう。</translation>
    </message>
    <message>
        <source>You pay for seeing both cards: ties lose, and a blackjack pays only 1 to 1. The chart here goes by the dealer&apos;s total.</source>
        <translation>同点負けと、1対1しかないブラックジャックの配当で、カードが見える利点はすべて消えます。ここの戦略表は、ディーラーの合計で引きます。</translation>
    </message>
    <message>
        <source>No hole card, and side bets</source>
        <translation>ノーホールカードとサイドベット</translation>
    </message>
    <message>
        <source>In Britain the dealer takes a second card only after you have played. So nobody knows yet whether this is a blackjack.</source>
        <translation>イギリスでは、ディーラーはあなたのプレイが終わってから2枚目を引きます。ブラックジャックかどうかは、まだ誰にもわかりません。</translation>
    </message>
    <message>
        <source>A blackjack would take a doubled bet too. So against a 10 or an ace, only hit your 11.</source>
        <translation>ブラックジャックなら、ダブルした分も取られます。相手が10かエースのとき、11はヒットにとどめましょう。</translation>
    </message>
    <message>
        <source>Now you have 20.</source>
        <translation>これで20です。</translation>
    </message>
    <message>
        <source>The small circles are side bets, which win or lose by themselves. This time 5 was put on a pair, and two red queens pay 12 to 1.</source>
        <translation>小さな円はサイドベットで、ハンドとは別に勝ち負けが決まります。今回はペアに5を賭けていて、赤のクイーン2枚の配当は12対1です。</translation>
    </message>
    <message>
        <source>The hand is played as usual.</source>
        <translation>ハンドは通常どおりプレイします。</translation>
    </message>
    <message>
        <source>The game here keeps about 0.5% of your bets. How much does the bet on a pair keep?</source>
        <translation>このゲームでは、ベットの約0.5%がハウスの取り分です。ペアへのベットではどれくらいでしょう？</translation>
    </message>
    <message>
        <source>Less than that</source>
        <translation>それより少ない</translation>
    </message>
    <message>
        <source>About as much</source>
        <translation>同じくらい</translation>
    </message>
    <message>
        <source>Ten times as much</source>
        <translation>その10倍</translation>
    </message>
    <message>
        <source>It loses twelve times in thirteen, and its wins fall well short of that.</source>
        <translation>13回に12回は負け、勝ったときの配当ではとても埋め合わせられません。</translation>
    </message>
    <message>
        <source>Right: it keeps about 6%. Side Bets, under the table, shows what each one costs.</source>
        <translation>正解、約6%です。テーブルの下の「サイドベット」で、それぞれのコストを確認できます。</translation>
    </message>
</context>
<context>
    <name>Display</name>
    <message>
        <source>There is no display to open the table on. To play in this terminal, run &quot;holecard-cli play&quot;.</source>
        <translation>テーブルを表示できるディスプレイがありません。このターミナルでプレイするには &quot;holecard-cli play&quot; を実行してください。</translation>
    </message>
    <message>
        <source>Qt reported: %1</source>
        <translation>Qtからの報告：%1</translation>
    </message>
</context>
<context>
    <name>Doors</name>
    <message>
        <source>Play with Friends</source>
        <translation>友だちと遊ぶ</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>トレーニング</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>House Rules</source>
        <translation>ハウスルール</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>遊び方</translation>
    </message>
    <message>
        <source>Tic-Tac-Toe</source>
        <translation>三目並べ</translation>
    </message>
    <message>
        <source>A break between shoes</source>
        <translation>シューの合間にひと休み</translation>
    </message>
    <message>
        <source>Strategy Chart</source>
        <translation>戦略表</translation>
    </message>
    <message>
        <source>Every best play, to read or print</source>
        <translation>最善のプレイ一覧。印刷も可能</translation>
    </message>
    <message>
        <source>My Progress</source>
        <translation>上達の記録</translation>
    </message>
    <message>
        <source>How each drill has gone</source>
        <translation>ドリルごとの成績</translation>
    </message>
    <message>
        <source>Simulator</source>
        <translation>シミュレーター</translation>
    </message>
    <message>
        <source>What a way of playing earns</source>
        <translation>戦い方ごとの収支を試算</translation>
    </message>
    <message>
        <source>Counting System</source>
        <translation>カウンティングシステム</translation>
    </message>
    <message>
        <source>The tag of each card</source>
        <translation>各カードの配点</translation>
    </message>
    <message>
        <source>My Index Plays</source>
        <translation>マイインデックス</translation>
    </message>
    <message>
        <source>Where the count changes a play</source>
        <translation>カウントでプレイが変わる場面</translation>
    </message>
    <message>
        <source>My Bet Ramp</source>
        <translation>マイベット表</translation>
    </message>
    <message>
        <source>What to bet at each count</source>
        <translation>カウントごとのベット額</translation>
    </message>
    <message>
        <source>Every round, and your luck</source>
        <translation>全ラウンドと運の記録</translation>
    </message>
    <message>
        <source>Any casino&apos;s table, or yours</source>
        <translation>カジノのルールも自分流も</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>The basics in half an hour</source>
        <translation>ゼロから30分で</translation>
    </message>
    <message>
        <source>Daily Shoe</source>
        <translation>デイリーシュー</translation>
    </message>
    <message>
        <source>Tour</source>
        <translation>ツアー</translation>
    </message>
    <message>
        <source>My Page</source>
        <translation>マイページ</translation>
    </message>
    <message>
        <source>Mastery, records and badges</source>
        <translation>習熟度、記録、バッジ</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>A tournament in every room</source>
        <translation>どの会場にもトーナメント</translation>
    </message>
    <message>
        <source>Casino Practice</source>
        <translation>カジノ練習</translation>
    </message>
    <message>
        <source>Count at a dealer&apos;s pace</source>
        <translation>ディーラーの速さで数える</translation>
    </message>
    <message>
        <source>Practice Reports</source>
        <translation>練習レポート</translation>
    </message>
    <message>
        <source>Each error, and its cost</source>
        <translation>ミスとその損失</translation>
    </message>
    <message>
        <source>My Pocket Card</source>
        <translation>マイポケットカード</translation>
    </message>
    <message>
        <source>Your chart and ramp, to print</source>
        <translation>すべてまとめて印刷</translation>
    </message>
    <message>
        <source>Up to seven at one table</source>
        <translation>1卓に7人まで</translation>
    </message>
    <message>
        <source>Drills and card counting</source>
        <translation>ドリルとカウンティング</translation>
    </message>
    <message>
        <source>The same cards for all</source>
        <translation>全員に同じカード</translation>
    </message>
</context>
<context>
    <name>EdgeCommand</name>
    <message>
        <source>Off a fresh shoe, the best play loses %1 of every 100 that is bet.</source>
        <translation>新しいシューで最善のプレイをすると、ベット100につき平均%1の負けになります。</translation>
    </message>
    <message>
        <source>Off a fresh shoe, the best play wins %1 on every 100 that is bet.</source>
        <translation>新しいシューで最善のプレイをすると、ベット100につき平均%1の勝ちになります。</translation>
    </message>
    <message>
        <source>Works out the house edge of a table.</source>
        <translation>テーブルのハウスエッジを計算します。</translation>
    </message>
    <message>
        <source>Side bet %1</source>
        <translation>サイドベット %1</translation>
    </message>
</context>
<context>
    <name>Ending</name>
    <message>
        <source>The match is a draw</source>
        <translation>マッチは引き分けです</translation>
    </message>
    <message>
        <source>The dealer wins the match</source>
        <translation>ディーラーがマッチに勝利</translation>
    </message>
    <message>
        <source>the dealer</source>
        <translation>ディーラー</translation>
    </message>
    <message>
        <source>You win the match</source>
        <translation>あなたがマッチに勝利</translation>
    </message>
    <message>
        <source>%1 wins the match</source>
        <translation>%1がマッチに勝利</translation>
    </message>
    <message>
        <source>The players ended the match.</source>
        <translation>プレイヤーがマッチを切り上げました。</translation>
    </message>
    <message>
        <source>The bank is broken: the dealer has no chips left.</source>
        <translation>ディーラーのチップが尽き、バンクが破産しました。</translation>
    </message>
    <message>
        <source>You are out of chips.</source>
        <translation>チップがなくなりました。</translation>
    </message>
    <message>
        <source>You cannot pay the minimum bet of %1.</source>
        <translation>ミニマムベットの%1を払えません。</translation>
    </message>
    <message>
        <source>%1 is out of chips.</source>
        <translation>%1のチップがなくなりました。</translation>
    </message>
    <message>
        <source>%1 cannot pay the minimum bet of %2.</source>
        <translation>%1はミニマムベットの%2を払えません。</translation>
    </message>
    <message>
        <source>Nobody can pay the minimum bet of %1.</source>
        <translation>誰もミニマムベットの%1を払えません。</translation>
    </message>
    <message>
        <source>Only the computers can pay the minimum bet of %1.</source>
        <translation>ミニマムベットの%1を払えるのはCPUだけです。</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>ゲームオーバー</translation>
    </message>
    <message>
        <source>A tie for first place</source>
        <translation>同点で1位</translation>
    </message>
    <message>
        <source>%1 and %2 share the win.</source>
        <translation>%1と%2が同点で勝利です。</translation>
    </message>
    <message>
        <source>That was the last round.</source>
        <translation>今のが最終ラウンドでした。</translation>
    </message>
</context>
<context>
    <name>FeltWords</name>
    <message>
        <source>CLOSEST TO 21 WINS</source>
        <translation>21に近いほうが勝ち</translation>
    </message>
    <message>
        <source>BLACKJACK PAYS %1</source>
        <translation>ブラックジャック配当 %1</translation>
    </message>
    <message>
        <source>BLACKJACK BEATS 21</source>
        <translation>ブラックジャックは21に勝つ</translation>
    </message>
    <message>
        <source>INSURANCE PAYS 2 TO 1</source>
        <translation>インシュランス配当 2対1</translation>
    </message>
    <message>
        <source>ACES COUNT 1</source>
        <translation>エースは常に1</translation>
    </message>
    <message>
        <source>PLAYERS WIN TIES</source>
        <translation>同点はプレイヤーの勝ち</translation>
    </message>
    <message>
        <source>DEALER WINS TIES</source>
        <translation>同点はディーラーの勝ち</translation>
    </message>
    <message numerus="yes">
        <source>%n CARDS WIN</source>
        <translation>
            <numerusform>%n枚で勝ち</numerusform>
        </translation>
    </message>
    <message>
        <source>EARLY SURRENDER</source>
        <translation>アーリーサレンダー</translation>
    </message>
    <message>
        <source>LATE SURRENDER</source>
        <translation>レイトサレンダー</translation>
    </message>
    <message>
        <source>NO HOLE CARD</source>
        <translation>ノーホールカード</translation>
    </message>
    <message>
        <source>DOUBLE ON %1 TO %2</source>
        <translation>ダブルは%1～%2のみ</translation>
    </message>
    <message>
        <source>BREAK THE BANK TO WIN</source>
        <translation>バンクを破産させれば勝ち</translation>
    </message>
    <message>
        <source>EQUAL TOTALS PUSH</source>
        <translation>同点はプッシュ</translation>
    </message>
    <message>
        <source>Dealer must draw to 16 and hit soft 17</source>
        <translation>ディーラーは16以下とソフト17でヒット</translation>
    </message>
    <message>
        <source>Dealer must draw to 16 and stand on all 17s</source>
        <translation>ディーラーは16以下でヒット、17以上でスタンド</translation>
    </message>
    <message>
        <source>No bets</source>
        <translation>ベットなし</translation>
    </message>
    <message>
        <source>%1 and up</source>
        <comment>the limits of a bet</comment>
        <translation>%1以上</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <comment>the limits of a bet</comment>
        <translation>%1～%2</translation>
    </message>
    <message>
        <source>NO TENS</source>
        <translation>10なし</translation>
    </message>
    <message>
        <source>21 ALWAYS WINS</source>
        <translation>21は必ず勝ち</translation>
    </message>
    <message>
        <source>BONUSES FOR 21</source>
        <translation>21にボーナス</translation>
    </message>
    <message>
        <source>FREE DOUBLES AND SPLITS</source>
        <translation>ダブル・スプリット無料</translation>
    </message>
    <message>
        <source>SWAP THE SECOND CARDS</source>
        <translation>2枚目を交換可</translation>
    </message>
    <message>
        <source>DEALER&apos;S 22 PUSHES</source>
        <translation>ディーラー22はプッシュ</translation>
    </message>
    <message>
        <source>BLACKJACK ALWAYS WINS</source>
        <translation>ブラックジャック必勝</translation>
    </message>
</context>
<context>
    <name>FigureWords</name>
    <message>
        <source>%1 against %2</source>
        <comment>a play, and the dealer&apos;s up cards</comment>
        <translation>%2に対して%1</translation>
    </message>
    <message>
        <source>%1 %2: %3</source>
        <comment>&quot;Hard&quot;, &quot;16&quot;, and what to do</comment>
        <translation>%1%2：%3</translation>
    </message>
    <message>
        <source>%1: missed %L2 of %L3</source>
        <translation>%1：%L3回中%L2回ミス</translation>
    </message>
    <message>
        <source>None has been missed.</source>
        <translation>ミスはありません。</translation>
    </message>
    <message>
        <source>%1 %2: %3 of the rounds, with an edge of %4%</source>
        <comment>&quot;True count&quot;, and its value</comment>
        <translation>%1 %2：ラウンドの%3、エッジは%4%</translation>
    </message>
</context>
<context>
    <name>FileSwap</name>
    <message>
        <source>its files cannot be renamed</source>
        <translation>ファイル名を変更できません</translation>
    </message>
</context>
<context>
    <name>Folder</name>
    <message>
        <source>the folder cannot be made</source>
        <translation>フォルダーを作成できません</translation>
    </message>
    <message>
        <source>the disk is full or read-only</source>
        <translation>ディスクに空きがないか、読み取り専用です</translation>
    </message>
    <message>
        <source>its files cannot be renamed</source>
        <translation>ファイル名を変更できません</translation>
    </message>
</context>
<context>
    <name>Furniture</name>
    <message>
        <source>Discards</source>
        <translation>捨て札</translation>
    </message>
    <message>
        <source>Cut card</source>
        <translation>カットカード</translation>
    </message>
</context>
<context>
    <name>GameOptions</name>
    <message>
        <source>--seat %1 has no bankroll. Give NAME:BANKROLL, such as Player:1000. A name alone must repeat the seat before it, and gives that player another seat.</source>
        <translation>--seat %1に資金の指定がありません。Player:1000 のように「名前:資金」の形式で指定してください。名前だけを書けるのは直前の席と同じ名前の場合で、そのプレイヤーの席が1つ増えます。</translation>
    </message>
    <message>
        <source>--computer %1 names nobody at the table. Seat them with --seat NAME:BANKROLL.</source>
        <translation>--computer %1に該当するプレイヤーがいません。--seat 名前:資金 で着席させてください。</translation>
    </message>
    <message>
        <source>To give a player another seat, repeat the name straight after it, with no bankroll.</source>
        <translation>プレイヤーの席を増やすには、すぐ後に同じ名前を資金なしで繰り返します。</translation>
    </message>
    <message>
        <source>Change one rule, as in decks=2. Repeatable. &quot;holecard-cli rules&quot; lists the keys.</source>
        <translation>decks=2 のようにルールを1つ変更します。複数回指定できます。キーの一覧は &quot;holecard-cli rules&quot; で確認できます。</translation>
    </message>
    <message>
        <source>--set %1 has no value. Give KEY=VALUE, such as decks=2.</source>
        <translation>--set %1に値がありません。decks=2 のように「キー=値」の形式で指定してください。</translation>
    </message>
    <message>
        <source>The folder of the saved game.</source>
        <translation>ゲームの保存先フォルダー。</translation>
    </message>
    <message>
        <source>--data-dir must name a folder, and %1 is not one.</source>
        <translation>--data-dir にはフォルダーを指定してください。%1はフォルダーではありません。</translation>
    </message>
    <message>
        <source>Seat a player; up to seven times. The last name again, with no bankroll, gives that player another seat. The default is one seat with 1000.</source>
        <translation>プレイヤーを着席させます（7回まで）。直前の名前を資金なしで繰り返すと、そのプレイヤーの席が増えます。既定は資金1000の1席です。</translation>
    </message>
    <message>
        <source>Let the computer play basic strategy for the --seat of this name. Repeatable.</source>
        <translation>この名前の --seat を、CPUに基本戦略でプレイさせます。複数回指定できます。</translation>
    </message>
    <message>
        <source>The same text always gives the same shoes. Makes it a practice game.</source>
        <translation>同じ文字列なら常に同じシューになります。練習ゲームとして扱われます。</translation>
    </message>
    <message>
        <source>Deal these cards first, as in &quot;5 4 A Td&quot;. Makes it a practice game.</source>
        <translation>&quot;5 4 A Td&quot; のように、最初に配るカードを指定します。練習ゲームとして扱われます。</translation>
    </message>
    <message>
        <source>The table: a rule file, shorthand such as &quot;6D H17 DAS LS 6:5&quot;, or one of %1. The first is the default.</source>
        <translation>テーブル。ルールファイル、&quot;6D H17 DAS LS 6:5&quot; のような略記、または %1 のいずれかを指定します。既定は先頭のものです。</translation>
    </message>
    <message>
        <source>%1=%2 has no effect with the other rules of this table.</source>
        <translation>このテーブルのほかのルールのもとでは、%1=%2 は効果がありません。</translation>
    </message>
    <message>
        <source>The dealer peeks, so surrender=early plays as late. To surrender before the peek, set early-any or early-ten.</source>
        <translation>ディーラーがピークするため、surrender=early はレイトサレンダーと同じになります。ピーク前にサレンダーするには、early-any か early-ten を指定してください。</translation>
    </message>
</context>
<context>
    <name>HandText</name>
    <message>
        <source>%1 names no one hand at this table. A total is hard 4 to 20, or soft 12 to 20 where an ace may count 11. For any other hand, give its cards.</source>
        <translation>このテーブルでは、%1からハンドを1つに特定できません。合計で指定できるのはハード4～20と、エースを11と数えられる場合のソフト12～20です。それ以外のハンドはカードで指定してください。</translation>
    </message>
    <message>
        <source>%1 is taken as the cards %2 %3. Other cards with that total have slightly other odds.</source>
        <translation>%1は %2 %3 の2枚として扱います。合計が同じでも、カードが違えば確率は少し変わります。</translation>
    </message>
    <message>
        <source>In %1, the X could be a ten or mean &quot;times&quot;. Give each card, with T for a ten.</source>
        <translation>%1のXは、10とも「×（枚数）」とも読めます。10はTとして、1枚ずつ指定してください。</translation>
    </message>
    <message>
        <source>%1 is taken as two cards, the second a spade. For several of one rank, give each card.</source>
        <translation>%1は、2枚目がスペードの2枚として扱います。同じランクの複数枚なら、1枚ずつ指定してください。</translation>
    </message>
</context>
<context>
    <name>HandsText</name>
    <message>
        <source>Dealer</source>
        <translation>ディーラー</translation>
    </message>
    <message>
        <source>sits out</source>
        <translation>見送り</translation>
    </message>
    <message>
        <source>bet %1</source>
        <translation>ベット %1</translation>
    </message>
    <message>
        <source>Chips %1</source>
        <translation>チップ %1</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>バンク</translation>
    </message>
    <message>
        <source>free %1</source>
        <translation>フリー %1</translation>
    </message>
    <message>
        <source>Side bets: %1</source>
        <translation>サイドベット：%1</translation>
    </message>
</context>
<context>
    <name>HelpPages</name>
    <message>
        <source>Version %1</source>
        <translation>バージョン %1</translation>
    </message>
    <message>
        <source>A blackjack table for your desktop. It uses play money only, and no network.</source>
        <translation>デスクトップで遊べるブラックジャックです。現金は賭けず、ネットワークも使いません。</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. Built with Qt %1.</source>
        <translation>MITライセンスの自由ソフトウェアです。Qt %1を使用しています。</translation>
    </message>
</context>
<context>
    <name>HistoryCommand</name>
    <message>
        <source>Round %L1</source>
        <translation>ラウンド%L1</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>Lists every settled round, oldest first. The default folder is the window&apos;s.</source>
        <translation>精算済みの全ラウンドを古い順に表示します。既定のフォルダーはデスクトップ版と同じです。</translation>
    </message>
    <message>
        <source>One line of JSON for each round.</source>
        <translation>1ラウンドにつき1行のJSONを出力します。</translation>
    </message>
    <message>
        <source>One row for each hand, for a spreadsheet.</source>
        <translation>表計算ソフト用に、1ハンドにつき1行を出力します。</translation>
    </message>
    <message>
        <source>Give --json or --csv, not both.</source>
        <translation>--json と --csv は同時に指定できません。</translation>
    </message>
    <message>
        <source>There is no saved game in %1.</source>
        <translation>%1に保存されたゲームはありません。</translation>
    </message>
</context>
<context>
    <name>HowToPlay</name>
    <message>
        <source>The idea</source>
        <translation>基本</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>目的</translation>
    </message>
    <message>
        <source>Get closer to 21 than the dealer does. Go over 21 and you bust: you lose, even if the dealer busts too.</source>
        <translation>合計をディーラーよりも21に近づけるゲームです。21を超えるとバストとなり、ディーラーがバストしても負けです。</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>カード</translation>
    </message>
    <message>
        <source>Number cards count their number. Jacks, queens and kings count 10.</source>
        <translation>数字のカードはその数のとおり、ジャック、クイーン、キングは10と数えます。</translation>
    </message>
    <message>
        <source>An ace counts 11, or 1 if 11 would bust. While it counts 11 the hand is soft, and shows both totals: 7 / 17.</source>
        <translation>エースは11と数え、それではバストする場合は1と数えます。11と数えている間はソフトハンドと呼び、7 / 17のように両方の合計を表示します。</translation>
    </message>
    <message>
        <source>An ace always counts 1, for the dealer too.</source>
        <translation>エースは常に1と数えます。ディーラーも同じです。</translation>
    </message>
    <message>
        <source>Bets</source>
        <translation>ベット</translation>
    </message>
    <message>
        <source>Bet from %L1 to %L2 before the deal. The chips are play money.</source>
        <translation>カードが配られる前に、%L1～%L2をベットします。チップはゲーム内だけのものです。</translation>
    </message>
    <message>
        <source>Double your bet, take exactly one more card, and stop.</source>
        <translation>ベットを2倍にし、あと1枚だけ引いて終えます。</translation>
    </message>
    <message>
        <source>Take exactly one more card, and stop.</source>
        <translation>あと1枚だけ引いて終えます。</translation>
    </message>
    <message>
        <source>Only on two cards that make a hard %1 to %2.</source>
        <translation>2枚の合計がハード%1～%2のときに限ります。</translation>
    </message>
    <message>
        <source>On any first two cards.</source>
        <translation>最初の2枚なら、どの組み合わせでもできます。</translation>
    </message>
    <message>
        <source>Also after a split.</source>
        <translation>スプリット後もできます。</translation>
    </message>
    <message>
        <source>Not after a split.</source>
        <translation>スプリット後はできません。</translation>
    </message>
    <message>
        <source>Play two cards of equal value as two hands.</source>
        <translation>同じ点数の2枚を、2つのハンドに分けてプレイします。</translation>
    </message>
    <message>
        <source>The new hand needs a bet as large as the first.</source>
        <translation>新しいハンドには、最初と同額のベットが必要です。</translation>
    </message>
    <message numerus="yes">
        <source>You may split again, up to %n hands.</source>
        <translation>
            <numerusform>最大%nハンドまで再スプリットできます。</numerusform>
        </translation>
    </message>
    <message>
        <source>You may split only once.</source>
        <translation>スプリットは1回だけです。</translation>
    </message>
    <message>
        <source>Split aces play on like other hands.</source>
        <translation>スプリットしたエースも、ほかのハンドと同様にプレイできます。</translation>
    </message>
    <message>
        <source>Split aces get one card each.</source>
        <translation>スプリットしたエースには1枚ずつしか配られません。</translation>
    </message>
    <message>
        <source>Aces may be split again.</source>
        <translation>エースも再スプリットできます。</translation>
    </message>
    <message>
        <source>Aces cannot be split again.</source>
        <translation>エースは再スプリットできません。</translation>
    </message>
    <message>
        <source>21 after a split is not a blackjack.</source>
        <translation>スプリット後の21はブラックジャックになりません。</translation>
    </message>
    <message>
        <source>Give up your first two cards, and get half your bet back.</source>
        <translation>最初の2枚で勝負を降り、ベットの半額を取り戻します。</translation>
    </message>
    <message>
        <source>Give up your first two cards.</source>
        <translation>最初の2枚で勝負を降ります。</translation>
    </message>
    <message>
        <source>That holds even if the dealer turns out to have a blackjack.</source>
        <translation>後でディーラーがブラックジャックとわかっても有効です。</translation>
    </message>
    <message>
        <source>If the dealer turns out to have a blackjack, you still lose it all.</source>
        <translation>後でディーラーがブラックジャックとわかった場合は、全額を失います。</translation>
    </message>
    <message>
        <source>When the dealer shows an ace, you may stake half your bet on a dealer blackjack. It pays 2 to 1.</source>
        <translation>ディーラーのアップカードがエースのとき、ディーラーのブラックジャックに備えてベットの半額を賭けられます。配当は2対1です。</translation>
    </message>
    <message>
        <source>If you hold a blackjack, you are offered even money instead: a sure win of 1 to 1.</source>
        <translation>自分がブラックジャックなら、代わりにイーブンマネーを選べます。1対1の配当で勝ちが確定します。</translation>
    </message>
    <message>
        <source>Your moves</source>
        <translation>アクション</translation>
    </message>
    <message>
        <source>Take another card. At 21 the hand stops by itself.</source>
        <translation>カードをもう1枚引きます。21になると自動で止まります。</translation>
    </message>
    <message>
        <source>Keep the cards that you have.</source>
        <translation>今のカードで勝負します。</translation>
    </message>
    <message>
        <source>There is none: the dealer&apos;s second card comes after you have played.</source>
        <translation>ありません。ディーラーの2枚目は、プレイヤーのプレイが終わってから配られます。</translation>
    </message>
    <message>
        <source>The dealer&apos;s second card lies face down until you have played.</source>
        <translation>ディーラーの2枚目は、プレイヤーのプレイが終わるまで伏せられています。</translation>
    </message>
    <message>
        <source>With an ace or a ten showing, the dealer peeks at it, and a blackjack ends the round at once.</source>
        <translation>アップカードがエースか10点のカードなら、ディーラーは伏せたカードを確認（ピーク）し、ブラックジャックならその場でラウンドが終わります。</translation>
    </message>
    <message>
        <source>A dealer blackjack takes your doubles and splits too.</source>
        <translation>ディーラーがブラックジャックなら、ダブルやスプリットの追加ベットも失います。</translation>
    </message>
    <message>
        <source>The decks are infinite: every card is always as likely as any other.</source>
        <translation>デッキは無限で、どのカードも常に同じ確率で出ます。</translation>
    </message>
    <message>
        <source>There is one deck.</source>
        <translation>1デッキを使います。</translation>
    </message>
    <message numerus="yes">
        <source>There are %n decks.</source>
        <translation>
            <numerusform>%nデッキを使います。</numerusform>
        </translation>
    </message>
    <message>
        <source>The cards are shuffled before every round.</source>
        <translation>毎ラウンド、配る前にシャッフルします。</translation>
    </message>
    <message>
        <source>Once %1% of the cards are dealt, the cut card comes out, and they are shuffled when that round ends.</source>
        <translation>カードの%1%を配るとカットカードが出て、そのラウンドの終了後にシャッフルします。</translation>
    </message>
    <message>
        <source>The dealer has no choice: hit up to 16 and on a soft 17, then stand.</source>
        <translation>ディーラーに選択の余地はなく、16以下とソフト17ではヒットし、それ以外はスタンドします。</translation>
    </message>
    <message>
        <source>The dealer has no choice: hit up to 16, and stand on every 17.</source>
        <translation>ディーラーに選択の余地はなく、16以下ではヒットし、17以上では必ずスタンドします。</translation>
    </message>
    <message>
        <source>The dealer</source>
        <translation>ディーラー</translation>
    </message>
    <message>
        <source>Hole card</source>
        <translation>ホールカード</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>引き方</translation>
    </message>
    <message>
        <source>The shoe</source>
        <translation>シュー</translation>
    </message>
    <message>
        <source>Equal totals go to you.</source>
        <translation>同点はプレイヤーの勝ちです。</translation>
    </message>
    <message>
        <source>Equal totals go to the dealer.</source>
        <translation>同点はディーラーの勝ちです。</translation>
    </message>
    <message>
        <source>Equal totals are a push: nobody wins or loses.</source>
        <translation>同点はプッシュ（引き分け）で、勝ち負けはありません。</translation>
    </message>
    <message>
        <source>Not at this table: an ace with a ten is a hand like any other.</source>
        <translation>このテーブルにはありません。エースと10の組み合わせも普通のハンドとして扱います。</translation>
    </message>
    <message>
        <source>An ace and a card worth 10, as your first two cards. It beats any other 21, and pushes with the dealer&apos;s blackjack.</source>
        <translation>最初の2枚でエースと10点のカードがそろった手です。ほかのどの21にも勝ち、ディーラーもブラックジャックならプッシュです。</translation>
    </message>
    <message>
        <source>It pays %1.</source>
        <translation>配当は%1です。</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>勝敗</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>勝ち</translation>
    </message>
    <message>
        <source>You win with the higher total, or if the dealer busts.</source>
        <translation>合計がディーラーより大きいか、ディーラーがバストすれば勝ちです。</translation>
    </message>
    <message>
        <source>It pays 1 to 1.</source>
        <translation>配当は1対1です。</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>同点</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>ブラックジャック</translation>
    </message>
    <message>
        <source>Charlie</source>
        <translation>チャーリー</translation>
    </message>
    <message numerus="yes">
        <source>%n cards without busting win, whatever their total.</source>
        <translation>
            <numerusform>バストせずに%n枚になれば、合計にかかわらず勝ちです。</numerusform>
        </translation>
    </message>
    <message>
        <source>Only a dealer blackjack beats them.</source>
        <translation>これに勝てるのは、ディーラーのブラックジャックだけです。</translation>
    </message>
    <message>
        <source>The match</source>
        <translation>マッチ</translation>
    </message>
    <message>
        <source>The dealer&apos;s bank starts with the players&apos; average bankroll. The match ends when the bank is empty, or when a player cannot pay the minimum bet.</source>
        <translation>ディーラーのバンクは、プレイヤーの資金の平均額から始まります。バンクが空になるか、誰かがミニマムベットを払えなくなるとマッチは終了します。</translation>
    </message>
    <message>
        <source>The tens are taken out, which leaves 48 cards in a deck.</source>
        <translation>10のカードを抜くので、1デッキは48枚です。</translation>
    </message>
    <message>
        <source>Here you may also double after you have hit.</source>
        <translation>ここではヒットした後でもダブルできます。</translation>
    </message>
    <message>
        <source>You may then double the whole stake once more.</source>
        <translation>その後、ベット全体をもう1回ダブルできます。</translation>
    </message>
    <message>
        <source>You may then double the whole stake twice more.</source>
        <translation>その後、ベット全体をあと2回ダブルできます。</translation>
    </message>
    <message>
        <source>On two cards of hard 9 to 11 it is free: the house puts up the extra bet.</source>
        <translation>2枚でハード9～11なら無料で、追加のベットはハウスが出します。</translation>
    </message>
    <message>
        <source>For any pair but tens the house puts up that bet. A free bet wins as chips do, and costs nothing if it loses.</source>
        <translation>10点以外のペアなら、そのベットはハウスが出します。フリーベットは、勝てばチップと同じ配当で、負けても損はありません。</translation>
    </message>
    <message>
        <source>You may rescue a doubled hand: give it up, and get half of its chips back.</source>
        <translation>ダブルしたハンドはレスキューできます。ハンドを降りて、チップの半分を取り戻します。</translation>
    </message>
    <message>
        <source>If the dealer is going to peek, you are asked first, and only then.</source>
        <translation>ディーラーがピークする場合は、その前に確認があり、選べるのはそのときだけです。</translation>
    </message>
    <message>
        <source>Not against an ace.</source>
        <translation>エースに対してはできません。</translation>
    </message>
    <message>
        <source>Against any card.</source>
        <translation>どのカードに対してもできます。</translation>
    </message>
    <message>
        <source>You are dealt two hands, each for your bet. Before you play them you may exchange their second cards. A 21 made this way is not a blackjack.</source>
        <translation>2つのハンドが配られ、それぞれに同額をベットします。プレイの前に、2枚目どうしを交換できます。こうしてできた21はブラックジャックになりません。</translation>
    </message>
    <message>
        <source>There is none: both of the dealer&apos;s cards are dealt face up.</source>
        <translation>ありません。ディーラーのカードは2枚とも表向きに配られます。</translation>
    </message>
    <message>
        <source>A dealer blackjack ends the round at once.</source>
        <translation>ディーラーがブラックジャックなら、その場でラウンドが終わります。</translation>
    </message>
    <message>
        <source>A dealer blackjack takes only your opening bet.</source>
        <translation>ディーラーのブラックジャックで失うのは、最初のベットだけです。</translation>
    </message>
    <message>
        <source>Cards burned unseen after each shuffle: %1.</source>
        <translation>シャッフルのたびに伏せたまま捨てるカード：%1枚。</translation>
    </message>
    <message>
        <source>An ace and a card worth 10, as your first two cards. It always wins, even against the dealer&apos;s blackjack.</source>
        <translation>最初の2枚がエースと10点のカードのハンドです。ディーラーのブラックジャックが相手でも、必ず勝ちます。</translation>
    </message>
    <message>
        <source>Your 21 wins, whatever the dealer holds.</source>
        <translation>あなたの21は、ディーラーのハンドに関係なく勝ちます。</translation>
    </message>
    <message>
        <source>Bonuses</source>
        <translation>ボーナス</translation>
    </message>
    <message>
        <source>A winning 21 that was not doubled pays 3 to 2 with five cards, 2 to 1 with six and 3 to 1 with more. 6-7-8 and 7-7-7 pay 3 to 2, or 2 to 1 in one suit, or 3 to 1 in spades.</source>
        <translation>ダブルせずに21で勝つと、配当は5枚で3対2、6枚で2対1、7枚以上で3対1です。6-7-8と7-7-7は3対2、同じスートなら2対1、スペードなら3対1です。</translation>
    </message>
    <message>
        <source>If the dealer busts with exactly 22, the hands that are waiting push.</source>
        <translation>ディーラーがちょうど22でバストすると、勝負を待っているハンドはプッシュになります。</translation>
    </message>
    <message>
        <source>Side bets</source>
        <translation>サイドベット</translation>
    </message>
    <message>
        <source>You may stake up to %L1 on each, beside your bet. Each wins or loses by itself, and as a rule costs far more than the game does.</source>
        <translation>通常のベットに加えて、それぞれ%L1まで賭けられます。勝ち負けは個別に決まり、たいていゲーム本体よりはるかに不利です。</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>Opens a blackjack table, where you left off unless an option asks for a new game.</source>
        <translation>ブラックジャックのテーブルを開きます。オプションで新しいゲームを指定しない限り、前回の続きから始まります。</translation>
    </message>
    <message>
        <source>The table cannot open</source>
        <translation>テーブルを開けません</translation>
    </message>
</context>
<context>
    <name>MatchStory</name>
    <message>
        <source>The dealer</source>
        <translation>ディーラー</translation>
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
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>ゲーム(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>テーブル(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>コーチ(&amp;C)</translation>
    </message>
    <message>
        <source>T&amp;rain</source>
        <translation>トレーニング(&amp;R)</translation>
    </message>
    <message>
        <source>H&amp;istory</source>
        <translation>履歴(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>全画面表示(&amp;F)</translation>
    </message>
    <message>
        <source>At the Table</source>
        <translation>テーブルで</translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>Player %1</source>
        <translation>プレイヤー%1</translation>
    </message>
</context>
<context>
    <name>NextSteps</name>
    <message>
        <source>Most of your recent mistakes were with hard hands.</source>
        <translation>最近のミスの多くはハードハンドでした。</translation>
    </message>
    <message>
        <source>Most of your recent mistakes were with soft hands.</source>
        <translation>最近のミスの多くはソフトハンドでした。</translation>
    </message>
    <message>
        <source>Most of your recent mistakes were with pairs.</source>
        <translation>最近のミスの多くはペアでした。</translation>
    </message>
    <message>
        <source>The course teaches the whole game in about half an hour.</source>
        <translation>コースなら、30分ほどでゲームをひと通り学べます。</translation>
    </message>
    <message>
        <source>Go on with the course, where you left it.</source>
        <translation>前回の続きからコースを進めましょう。</translation>
    </message>
    <message>
        <source>Try your play on twenty rounds at today&apos;s table.</source>
        <translation>今日のテーブルの20ラウンドで腕試しをしましょう。</translation>
    </message>
    <message>
        <source>Each stop of the Tour has a new rule to master.</source>
        <translation>ツアーでは、ステージごとに新しいルールが待っています。</translation>
    </message>
    <message>
        <source>You know the chart at every table. Counting is what comes next.</source>
        <translation>どのテーブルの戦略表も身につきました。次はカウンティングです。</translation>
    </message>
</context>
<context>
    <name>NumberOptions</name>
    <message>
        <source>--%1 takes a whole number from %L2 to %L3, and not %4.</source>
        <translation>--%1 には%L2～%L3の整数を指定してください。%4は使えません。</translation>
    </message>
    <message>
        <source>--%1 takes a share above 0 and up to 1, as in 0.05, 5% or 1/20, and not %2.</source>
        <translation>--%1 には 0.05、5%、1/20 のように、0より大きく1以下の割合を指定してください。%2は使えません。</translation>
    </message>
</context>
<context>
    <name>NumberText</name>
    <message>
        <source>%1 could mean %2 or %3. Write it in one of those ways.</source>
        <translation>%1は%2とも%3とも読めます。どちらかの書き方にしてください。</translation>
    </message>
    <message>
        <source>%1 It is read as %2.</source>
        <translation>%1ここでは%2として読みます。</translation>
    </message>
    <message>
        <source>%1 could be the part that is dealt or the part that is cut off. Write %2 or %3.</source>
        <translation>%1は、配る分ともカットして残す分とも読めます。%2か%3と書いてください。</translation>
    </message>
</context>
<context>
    <name>OddsCommand</name>
    <message>
        <source>--%1 is needed, as in: holecard-cli odds --hand &quot;T 6&quot; --up T</source>
        <translation>--%1 が必要です。例：holecard-cli odds --hand &quot;T 6&quot; --up T</translation>
    </message>
    <message>
        <source>--unseen takes ten counts, for A, 2 to 9 and T, and %1 has %2.</source>
        <translation>--unseen にはA、2～9、Tの枚数を10個指定しますが、%1には%2個あります。</translation>
    </message>
    <message>
        <source>--unseen: %1 is not a count of cards.</source>
        <translation>--unseen：%1はカードの枚数として使えません。</translation>
    </message>
    <message>
        <source>--up takes one card, such as T.</source>
        <translation>--up には、Tのようにカードを1枚指定してください。</translation>
    </message>
    <message>
        <source>The card %1 is named more often than the shoe holds it.</source>
        <translation>カード%1が、シューにある枚数より多く指定されています。</translation>
    </message>
    <message>
        <source>Unseen cards: %1</source>
        <translation>未見のカード：%1枚</translation>
    </message>
    <message>
        <source>Blackjack against %1</source>
        <translation>ブラックジャック 対 %1</translation>
    </message>
    <message>
        <source>Average gain, for a bet of 1</source>
        <translation>ベット1あたりの期待値</translation>
    </message>
    <message>
        <source>best</source>
        <translation>最善</translation>
    </message>
    <message>
        <source>The dealer&apos;s hand, after a peek found no blackjack</source>
        <translation>ディーラーのハンド（ピークでブラックジャックでないと確認済み）</translation>
    </message>
    <message>
        <source>The dealer&apos;s hand</source>
        <translation>ディーラーのハンド</translation>
    </message>
    <message>
        <source>Works out what each action is worth, and how the dealer will end.</source>
        <translation>各アクションの期待値と、ディーラーの最終ハンドの確率を計算します。</translation>
    </message>
    <message>
        <source>How many of A, 2 to 9 and T are unseen, the hole card among them. The default is a full shoe less the cards named.</source>
        <translation>A、2～9、Tそれぞれの未見の枚数（ホールカードを含む）。既定は、シュー全体から指定したカードを除いた枚数です。</translation>
    </message>
    <message>
        <source>Give the up card in --hand or in --up, but not in both.</source>
        <translation>アップカードは --hand か --up のどちらか一方で指定してください。</translation>
    </message>
    <message>
        <source>The player&apos;s cards, as in &quot;T 6&quot;, or a hand such as &quot;soft 18&quot;.</source>
        <translation>&quot;T 6&quot; のようなプレイヤーのカード、または &quot;soft 18&quot; のようなハンド。</translation>
    </message>
    <message>
        <source>At this table --up takes both the dealer&apos;s cards, such as &quot;T 6&quot;.</source>
        <translation>このテーブルでは、--up に &quot;T 6&quot; のようにディーラーのカードを2枚とも指定してください。</translation>
    </message>
    <message>
        <source>Average gain before the peek, for a bet of 1</source>
        <translation>ベット1あたりの期待値（ピーク前）</translation>
    </message>
    <message>
        <source>The dealer&apos;s up card, or both cards where they are face up.</source>
        <translation>ディーラーのアップカード。2枚とも表向きの場合はその両方。</translation>
    </message>
    <message>
        <source>Average gain after the peek, for a bet of 1</source>
        <translation>ベット1あたりの期待値（ピーク後）</translation>
    </message>
</context>
<context>
    <name>OddsWords</name>
    <message>
        <source>The hand, the up card and the unseen cards hold %1 of %2, but with decks=%3 there are only %4.</source>
        <translation>ハンド、アップカード、未見のカードを合わせると%2が%1枚になりますが、decks=%3 では%4枚しかありません。</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>ブラックジャック</translation>
    </message>
    <message>
        <source>Bust</source>
        <translation>バスト</translation>
    </message>
    <message>
        <source>A hand has two cards or more, as in --hand &quot;T 6&quot;.</source>
        <translation>ハンドには、--hand &quot;T 6&quot; のように2枚以上のカードを指定してください。</translation>
    </message>
    <message>
        <source>The hand is bust, with %1.</source>
        <translation>このハンドは合計%1でバストしています。</translation>
    </message>
    <message>
        <source>The hand would have stopped as a Charlie at %1 cards.</source>
        <translation>このハンドは、%1枚の時点でチャーリーとなり終了しているはずです。</translation>
    </message>
    <message>
        <source>The count of unseen %1 is negative.</source>
        <translation>未見の%1の枚数が負の数です。</translation>
    </message>
    <message>
        <source>Infinite decks never change, so --unseen cannot be given for them.</source>
        <translation>無限デッキは構成が変わらないため、--unseen は指定できません。</translation>
    </message>
    <message>
        <source>There are too few unseen cards. They must be enough for one to the player, and for the dealer to reach 17 after it.</source>
        <translation>未見のカードが少なすぎます。プレイヤーが1枚引き、その後ディーラーが17に達するだけの枚数が必要です。</translation>
    </message>
    <message>
        <source>Every unseen card gives the dealer a blackjack, so the peek would have ended the round.</source>
        <translation>どの未見のカードでもディーラーはブラックジャックになるため、ピークの時点でラウンドは終了しているはずです。</translation>
    </message>
    <message>
        <source>The dealer shows a blackjack, which ends the round at once.</source>
        <translation>ディーラーのブラックジャックが見えているため、その場でラウンドは終了します。</translation>
    </message>
</context>
<context>
    <name>OutlookWords</name>
    <message>
        <source>only if profitable</source>
        <translation>勝てる場合のみ</translation>
    </message>
    <message>
        <source>It takes more rounds to tell whether this wins or loses.</source>
        <translation>勝ち越すか負け越すかを判断するには、もっと多くのラウンドが必要です。</translation>
    </message>
    <message>
        <source>The count&apos;s edge is too small here for this bet spread or this bankroll.</source>
        <translation>この条件では、スプレッドか資金が小さすぎて、カウンティングで十分なエッジを得られません。</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>ラウンド数</translation>
    </message>
    <message>
        <source>Average bet</source>
        <translation>平均ベット</translation>
    </message>
    <message>
        <source>Gain in a round</source>
        <translation>1ラウンドの収支</translation>
    </message>
    <message>
        <source>Gain in 100 rounds</source>
        <translation>100ラウンドの収支</translation>
    </message>
    <message>
        <source>Gain in an hour (%1 rounds)</source>
        <translation>1時間の収支（%1ラウンド）</translation>
    </message>
    <message>
        <source>Standard deviation of a round</source>
        <translation>1ラウンドの標準偏差</translation>
    </message>
    <message>
        <source>N0 (rounds to the long run)</source>
        <translation>N0（収束に要するラウンド数）</translation>
    </message>
    <message>
        <source>SCORE</source>
        <translation>SCORE</translation>
    </message>
    <message>
        <source>Bankroll for a %1 risk of ruin</source>
        <translation>破産確率%1に必要な資金</translation>
    </message>
    <message>
        <source>Risk of ruin with %1</source>
        <translation>資金%1での破産確率</translation>
    </message>
    <message>
        <source>Share of rounds played</source>
        <translation>参加したラウンドの割合</translation>
    </message>
    <message>
        <source>No ramp keeps the risk so low with this bankroll. This one is the safest.</source>
        <translation>この資金では、どのベット表でも破産確率をそこまで下げられません。これが最も安全です。</translation>
    </message>
    <message>
        <source>Sit down from %1, and get up below %2.</source>
        <translation>%1以上で着席し、%2未満で離席します。</translation>
    </message>
    <message>
        <source>Leave for a fresh shoe below %1. Rounds lost each time: %2.</source>
        <translation>%1未満で新しいシューに移ります。移動で失うラウンド数：%2。</translation>
    </message>
    <message>
        <source>Risk of losing %1 in %2 h</source>
        <translation>%2時間で%1を失う確率</translation>
    </message>
    <message>
        <source>Chance of gaining %1 first</source>
        <translation>先に%1を稼ぐ確率</translation>
    </message>
    <message>
        <source>A fresh shoe counts %1, so most shoes are left after one round.</source>
        <translation>新しいシューのカウントは%1なので、ほとんどのシューを1ラウンドで離れることになります。</translation>
    </message>
</context>
<context>
    <name>PersonList</name>
    <message>
        <source>Whose progress</source>
        <translation>記録を表示するプレイヤー</translation>
    </message>
</context>
<context>
    <name>Plaques</name>
    <message>
        <source>Shuffling</source>
        <translation>シャッフル中</translation>
    </message>
</context>
<context>
    <name>Play</name>
    <message>
        <source>The last of this game could not be saved.</source>
        <translation>このゲームの最後の部分を保存できませんでした。</translation>
    </message>
    <message>
        <source>Answer each command with the table, as one line of JSON.</source>
        <translation>コマンドごとに、テーブルの状態を1行のJSONで返します。</translation>
    </message>
    <message>
        <source>Plays blackjack. Reads one command a line: deal [BET ...], hit, stand, double, split, surrender, insure, decline, swap, keep, side NAME BET ..., quit. With --data-dir it saves, and resumes unless another option asks for a new game.</source>
        <translation>ブラックジャックをプレイします。1行に1つずつコマンドを読み取ります：deal [BET ...]、hit、stand、double、split、surrender、insure、decline、swap、keep、side NAME BET ...、quit。--data-dir を付けるとゲームを保存し、ほかのオプションで新しいゲームを指定しない限り続きから再開します。</translation>
    </message>
</context>
<context>
    <name>PlayDaily</name>
    <message>
        <source>--daily takes &quot;today&quot; or a date with the year first, such as 2027-01-05, and %1 is neither.</source>
        <translation>--daily には &quot;today&quot; か、2027-01-05 のように年から始まる日付を指定してください。%1はどちらでもありません。</translation>
    </message>
    <message>
        <source>Play that day&apos;s Daily Shoe, as in 2027-01-05 or &quot;today&quot;.</source>
        <translation>その日のデイリーシューをプレイします。例：2027-01-05、&quot;today&quot;</translation>
    </message>
    <message>
        <source>The date fixes the table, the seat and the cards, so --daily goes only with --json and --data-dir.</source>
        <translation>テーブル、席、カードは日付で決まるため、--daily と併用できるのは --json と --data-dir だけです。</translation>
    </message>
</context>
<context>
    <name>PlayInput</name>
    <message>
        <source>%1 is no bet. A bet is a whole number, in digits.</source>
        <translation>%1はベットとして使えません。整数を数字で入力してください。</translation>
    </message>
    <message>
        <source>There is no command %1. The commands are %2.</source>
        <translation>%1というコマンドはありません。使えるコマンドは %2 です。</translation>
    </message>
    <message>
        <source>That line is too long. The limit is %1 bytes.</source>
        <translation>行が長すぎます。上限は%1バイトです。</translation>
    </message>
    <message>
        <source>Nothing may follow %1, but %2 does.</source>
        <translation>%1の後には何も指定できませんが、%2が続いています。</translation>
    </message>
    <message>
        <source>There is no side bet %1. Name one of %2, and then a bet for each seat.</source>
        <translation>%1というサイドベットはありません。%2 のいずれかに続けて、席ごとのベット額を指定してください。</translation>
    </message>
    <message>
        <source>Name one of %1, and then a bet for each seat.</source>
        <translation>%1 のいずれかに続けて、席ごとのベット額を指定してください。</translation>
    </message>
</context>
<context>
    <name>PracticeCommand</name>
    <message>
        <source>There is no saved game in %1.</source>
        <translation>%1に保存されたゲームはありません。</translation>
    </message>
    <message>
        <source>Rounds: %1. Right: %2.</source>
        <translation>ラウンド数：%1。正解率：%2。</translation>
    </message>
    <message>
        <source>Round %1, at %2. %3. Cost: %4.</source>
        <translation>ラウンド%1、カウント%2。%3。損失：%4。</translation>
    </message>
    <message>
        <source>Lists the reports on practices, oldest first. The default folder is the window&apos;s.</source>
        <translation>練習のレポートを古い順に表示します。既定のフォルダーはデスクトップ版と同じです。</translation>
    </message>
    <message>
        <source>Only so many of the newest.</source>
        <translation>新しいものから、この件数だけ表示します。</translation>
    </message>
    <message>
        <source>One line of JSON for each report.</source>
        <translation>レポートごとに1行のJSONを出力します。</translation>
    </message>
    <message>
        <source>There is no report yet. Casino Practice, in the window, makes one.</source>
        <translation>レポートはまだありません。ウィンドウのカジノ練習で作成されます。</translation>
    </message>
</context>
<context>
    <name>PracticeWords</name>
    <message>
        <source>%1: %2 instead of %3</source>
        <comment>what was asked, the player&apos;s answer and the right one</comment>
        <translation>%1：%2（正しくは%3）</translation>
    </message>
    <message>
        <source>%1: too slow to choose %2</source>
        <translation>%1：時間切れ（正しくは%2）</translation>
    </message>
    <message>
        <source>Bet</source>
        <comment>a noun</comment>
        <translation>ベット</translation>
    </message>
    <message>
        <source>Running count</source>
        <translation>ランニングカウント</translation>
    </message>
    <message>
        <source>True count</source>
        <translation>トゥルーカウント</translation>
    </message>
    <message>
        <source>Aces seen</source>
        <translation>出たエース</translation>
    </message>
    <message>
        <source>You missed an underpayment of %1</source>
        <translation>ディーラーの支払い不足%1を見逃しました</translation>
    </message>
    <message>
        <source>You disputed a result that was right</source>
        <translation>正しい結果に異議を唱えました</translation>
    </message>
    <message>
        <source>Basic plays</source>
        <translation>基本プレイ</translation>
    </message>
    <message>
        <source>Index plays</source>
        <translation>インデックスプレイ</translation>
    </message>
    <message>
        <source>Insurance</source>
        <translation>インシュランス</translation>
    </message>
    <message>
        <source>Bets</source>
        <translation>ベット</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>カウント</translation>
    </message>
    <message>
        <source>Dealer&apos;s errors</source>
        <translation>ディーラーのミス</translation>
    </message>
    <message>
        <source>You made no errors. At that rate you average %1 chips an hour.</source>
        <translation>ミスはありませんでした。このとおりにプレイすれば、収支は1時間あたり%1チップです。</translation>
    </message>
    <message>
        <source>Your errors cost %1 chips an hour. Without them, you would average %2.</source>
        <translation>ミスによる損失は1時間あたり%1チップです。ミスがなければ、収支は%2です。</translation>
    </message>
    <message>
        <source>%1 / %2 with aces</source>
        <comment>the running count, and the count for bets</comment>
        <translation>%1 / %2（エース補正）</translation>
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
        <translation>ベット表では、%1は1つのベットとも複数のベットとも読めます。1つなら%2と書き、各段は「カウント:ベット」の形で書いてください。</translation>
    </message>
    <message>
        <source>In a ramp, a bet is a whole number from 0 to %L1, and %2 is not.</source>
        <translation>ベット表のベットは0～%L1の整数です。%2は使えません。</translation>
    </message>
    <message>
        <source>In a ramp, a step is COUNT:BET with a count from -%1 to %1, and %2 is not.</source>
        <translation>ベット表の各段は「カウント:ベット」の形式で、カウントは-%1から%1までです。%2は使えません。</translation>
    </message>
    <message>
        <source>The counts of a ramp must rise, and that of %1 does not.</source>
        <translation>ベット表のカウントは昇順にしてください。%1が昇順になっていません。</translation>
    </message>
    <message>
        <source>A ramp begins with the bet for the lowest counts, as in &quot;5,2:10,4:40&quot;.</source>
        <translation>ベット表は &quot;5,2:10,4:40&quot; のように、カウントが最も低いときのベットから始めます。</translation>
    </message>
    <message>
        <source>The ramp %1 never bets.</source>
        <translation>ベット表%1では一度もベットしません。</translation>
    </message>
    <message>
        <source>A spread is a smaller and a larger bet from 1 to %L1, as in 1-12, and %2 is not.</source>
        <translation>スプレッドには、1-12 のように1～%L1のベットを小さい順に2つ指定してください。%2は使えません。</translation>
    </message>
    <message>
        <source>In a ramp, from 1 to %1 hands come before their bet, as in 2x100, and %2 is not so.</source>
        <translation>ベット表では、2x100 のようにベットの前に1～%1のハンド数を書きます。%2は使えません。</translation>
    </message>
</context>
<context>
    <name>RefusalWords</name>
    <message>
        <source>That game cannot be set up.</source>
        <translation>その設定ではゲームを始められません。</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>ゲームは終了しています。</translation>
    </message>
    <message>
        <source>No hand is in play. Deal first.</source>
        <translation>プレイ中のハンドがありません。先にディールしてください。</translation>
    </message>
    <message>
        <source>This round must be finished first.</source>
        <translation>先にこのラウンドを終えてください。</translation>
    </message>
    <message>
        <source>Take or decline even money first.</source>
        <translation>先にイーブンマネーを受けるか断るかを選んでください。</translation>
    </message>
    <message>
        <source>Take or decline insurance first.</source>
        <translation>先にインシュランスをかけるか断るかを選んでください。</translation>
    </message>
    <message>
        <source>Insurance is not on offer now.</source>
        <translation>今はインシュランスをかけられません。</translation>
    </message>
    <message>
        <source>Give one bet for each seat (%1 here).</source>
        <translation>席ごとにベットを1つずつ指定してください（現在%1席）。</translation>
    </message>
    <message>
        <source>There is no bet. The minimum is %1.</source>
        <translation>ベットがありません。ミニマムベットは%1です。</translation>
    </message>
    <message>
        <source>A bet is a whole number from %1 to %2.</source>
        <translation>ベットは%1～%2の整数です。</translation>
    </message>
    <message>
        <source>That bet is too low. The minimum is %1.</source>
        <translation>ベットが少なすぎます。ミニマムベットは%1です。</translation>
    </message>
    <message>
        <source>That bet is too high. The maximum is %1.</source>
        <translation>ベットが多すぎます。マックスベットは%1です。</translation>
    </message>
    <message>
        <source>That is more than the bankroll of %1.</source>
        <translation>資金の%1を超えています。</translation>
    </message>
    <message>
        <source>This table has no doubling.</source>
        <translation>このテーブルではダブルできません。</translation>
    </message>
    <message>
        <source>This table has no splitting.</source>
        <translation>このテーブルではスプリットできません。</translation>
    </message>
    <message>
        <source>This table has no surrender.</source>
        <translation>このテーブルではサレンダーできません。</translation>
    </message>
    <message>
        <source>That can be done only on a hand&apos;s first two cards.</source>
        <translation>そのアクションは、ハンドが最初の2枚のときにしかできません。</translation>
    </message>
    <message>
        <source>Only a hard total of %1 to %2 can be doubled here.</source>
        <translation>このテーブルでダブルできるのはハード%1～%2だけです。</translation>
    </message>
    <message>
        <source>A split hand cannot be doubled here.</source>
        <translation>このテーブルでは、スプリット後のダブルはできません。</translation>
    </message>
    <message>
        <source>Only two cards of equal value can be split.</source>
        <translation>スプリットできるのは同じ点数の2枚だけです。</translation>
    </message>
    <message numerus="yes">
        <source>A seat can have at most %n hands here.</source>
        <translation>
            <numerusform>このテーブルでは1席につき%nハンドまでです。</numerusform>
        </translation>
    </message>
    <message>
        <source>Split aces cannot be split again here.</source>
        <translation>このテーブルでは、エースの再スプリットはできません。</translation>
    </message>
    <message>
        <source>Split aces get one card each here.</source>
        <translation>このテーブルでは、スプリットしたエースには1枚ずつしか配られません。</translation>
    </message>
    <message>
        <source>A split hand cannot be surrendered.</source>
        <translation>スプリットしたハンドはサレンダーできません。</translation>
    </message>
    <message>
        <source>There are not enough chips for the extra bet.</source>
        <translation>追加ベットに必要なチップが足りません。</translation>
    </message>
    <message>
        <source>Nobody can join, leave or buy chips during a match.</source>
        <translation>マッチ中は、参加、退席、チップの追加はできません。</translation>
    </message>
    <message>
        <source>This game is not a match against the bank.</source>
        <translation>このゲームはマッチではありません。</translation>
    </message>
    <message>
        <source>Chips can be bought up to a bankroll of %1.</source>
        <translation>チップは資金が%1になるまで追加できます。</translation>
    </message>
    <message>
        <source>There are more copies of %1 than the shoe holds (%2).</source>
        <translation>%1が、シューにある枚数（%2枚）を超えています。</translation>
    </message>
    <message>
        <source>A table has 1 to %1 seats.</source>
        <translation>テーブルの席数は1～%1です。</translation>
    </message>
    <message>
        <source>%1 has too many seats. A player may hold up to %2.</source>
        <translation>%1の席が多すぎます。1人%2席までです。</translation>
    </message>
    <message>
        <source>A player has no name.</source>
        <translation>名前のないプレイヤーがいます。</translation>
    </message>
    <message>
        <source>The name %1 is too long. The limit is %2 characters.</source>
        <translation>名前%1は長すぎます。上限は%2文字です。</translation>
    </message>
    <message>
        <source>The name %1 holds a control character, such as a tab or a line break. Any other character is allowed.</source>
        <translation>名前%1に、タブや改行などの制御文字が含まれています。それ以外の文字はすべて使えます。</translation>
    </message>
    <message>
        <source>There are two players named %1.</source>
        <translation>%1という名前のプレイヤーが2人います。</translation>
    </message>
    <message>
        <source>There are too many cards. The limit is %1.</source>
        <translation>カードが多すぎます。上限は%1枚です。</translation>
    </message>
    <message>
        <source>The bankroll of %1 cannot be %2. It must be a number from 0 to %3, with at most two decimals.</source>
        <translation>%1の資金を%2にはできません。0～%3の数（小数点以下2桁まで）にしてください。</translation>
    </message>
    <message>
        <source>%1, seat %2: %3</source>
        <translation>%1（席%2）：%3</translation>
    </message>
    <message>
        <source>This table has no side bets.</source>
        <translation>このテーブルにサイドベットはありません。</translation>
    </message>
    <message>
        <source>That side bet is not offered here. The table has: %1.</source>
        <translation>そのサイドベットはここにはありません。このテーブルにあるのは%1です。</translation>
    </message>
    <message>
        <source>For two hands, that is more than the bankroll of %1.</source>
        <translation>2ハンド分では、資金の%1を超えます。</translation>
    </message>
    <message>
        <source>Surrender or decline first, before the dealer peeks.</source>
        <translation>ディーラーがピークする前に、サレンダーするか断るかを選んでください。</translation>
    </message>
    <message>
        <source>Swap or keep the cards first.</source>
        <translation>先にスワップするかキープするかを選んでください。</translation>
    </message>
    <message>
        <source>A swap is not on offer now.</source>
        <translation>今はスワップできません。</translation>
    </message>
    <message>
        <source>A doubled hand cannot hit.</source>
        <translation>ダブルしたハンドはヒットできません。</translation>
    </message>
    <message>
        <source>This hand cannot be doubled again.</source>
        <translation>このハンドはこれ以上ダブルできません。</translation>
    </message>
    <message>
        <source>A doubled hand cannot be given up here.</source>
        <translation>ここでは、ダブルしたハンドを降りることはできません。</translation>
    </message>
    <message>
        <source>There is no surrender against an ace here.</source>
        <translation>ここでは、エースに対してサレンダーできません。</translation>
    </message>
    <message>
        <source>The time to surrender was before the dealer peeked.</source>
        <translation>サレンダーできるのは、ディーラーがピークする前だけです。</translation>
    </message>
    <message>
        <source>A side bet is a whole number from 1 to %L1, or 0 for none.</source>
        <translation>サイドベットは1～%L1の整数で、賭けない場合は0です。</translation>
    </message>
    <message>
        <source>That side bet is too high. The maximum is %L1.</source>
        <translation>サイドベットが高すぎます。上限は%L1です。</translation>
    </message>
    <message>
        <source>With the side bets, that is more than the bankroll of %1.</source>
        <translation>サイドベットを含めると、資金の%1を超えます。</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Index plays: %1</source>
        <translation>インデックスプレイ：%1</translation>
    </message>
    <message>
        <source>Basic strategy</source>
        <translation>基本戦略</translation>
    </message>
    <message>
        <source>Seats: %1</source>
        <translation>席数：%1</translation>
    </message>
    <message>
        <source>Bets: %1</source>
        <translation>ベット：%1</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>ラウンド</translation>
    </message>
    <message>
        <source>Edge, in %</source>
        <translation>エッジ（%）</translation>
    </message>
    <message>
        <source>Bet</source>
        <translation>ベット</translation>
    </message>
    <message>
        <source>Each ± is one standard error.</source>
        <translation>±の値は標準誤差です。</translation>
    </message>
    <message>
        <source>Stopped early: this is the result so far.</source>
        <translation>途中で停止しました。ここまでの結果です。</translation>
    </message>
    <message>
        <source>Penetration</source>
        <translation>配る割合</translation>
    </message>
    <message>
        <source>SCORE</source>
        <translation>SCORE</translation>
    </message>
    <message>
        <source>Gain in an hour</source>
        <translation>1時間の収支</translation>
    </message>
</context>
<context>
    <name>Results</name>
    <message>
        <source>Balance</source>
        <translation>残高</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>収支</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>勝ち</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>引き分け</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>負け</translation>
    </message>
    <message>
        <source>Gain, round by round</source>
        <translation>ラウンドごとの収支</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>ラウンド%1</translation>
    </message>
</context>
<context>
    <name>RoundWords</name>
    <message>
        <source>Even money</source>
        <translation>イーブンマネー</translation>
    </message>
    <message>
        <source>Surrender</source>
        <comment>outcome</comment>
        <translation>サレンダー</translation>
    </message>
    <message>
        <source>Bust</source>
        <translation>バスト</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>プッシュ</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <translation>ブラックジャック</translation>
    </message>
    <message>
        <source>Lose</source>
        <translation>負け</translation>
    </message>
    <message>
        <source>Charlie</source>
        <translation>チャーリー</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>勝ち</translation>
    </message>
    <message>
        <source>Both have blackjack</source>
        <translation>両者ブラックジャック</translation>
    </message>
    <message>
        <source>Dealer has blackjack</source>
        <translation>ディーラーがブラックジャック</translation>
    </message>
    <message>
        <source>Dealer busts</source>
        <translation>ディーラーがバスト</translation>
    </message>
    <message>
        <source>%1 beats %2</source>
        <translation>%1対%2で勝ち</translation>
    </message>
    <message>
        <source>%1 loses to %2</source>
        <translation>%1対%2で負け</translation>
    </message>
    <message>
        <source>Both have %1</source>
        <translation>両者とも%1</translation>
    </message>
    <message>
        <source>Players win ties</source>
        <translation>同点はプレイヤーの勝ち</translation>
    </message>
    <message>
        <source>Dealer wins ties</source>
        <translation>同点はディーラーの勝ち</translation>
    </message>
    <message>
        <source>Blackjack paid 1 to 1</source>
        <translation>ブラックジャックを1対1で精算</translation>
    </message>
    <message>
        <source>Half the bet back</source>
        <translation>ベットの半額を返却</translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>勝負を放棄</translation>
    </message>
    <message>
        <source>%1 is over 21</source>
        <translation>%1で21オーバー</translation>
    </message>
    <message>
        <source>Pays %1 to %2</source>
        <translation>配当 %1対%2</translation>
    </message>
    <message>
        <source>21 in two cards</source>
        <translation>2枚で21</translation>
    </message>
    <message numerus="yes">
        <source>%n cards, no bust</source>
        <translation>
            <numerusform>%n枚でバストなし</numerusform>
        </translation>
    </message>
    <message>
        <source>Player</source>
        <comment>the name of someone who has given none</comment>
        <translation>プレイヤー</translation>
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
        <translation>ブラックジャックなし</translation>
    </message>
    <message>
        <source>Insurance %1</source>
        <translation>インシュランス %1</translation>
    </message>
    <message>
        <source>Insured %1</source>
        <translation>インシュランス %1</translation>
    </message>
    <message>
        <source>Take even money? You win %1, whatever the dealer has.</source>
        <translation>イーブンマネーを受けますか？ディーラーの手に関係なく%1の勝ちです。</translation>
    </message>
    <message>
        <source>Insure for %1? It pays 2 to 1 if the dealer has blackjack.</source>
        <translation>インシュランスに%1かけますか？ディーラーがブラックジャックなら配当2対1です。</translation>
    </message>
    <message>
        <source>Won %L1 · Pushed %L2 · Lost %L3</source>
        <translation>%L1勝 · %L3敗 · %L2分</translation>
    </message>
    <message>
        <source>Rescued</source>
        <translation>レスキュー</translation>
    </message>
    <message>
        <source>21 always wins</source>
        <translation>21は必ず勝ち</translation>
    </message>
    <message>
        <source>Dealer&apos;s 22 pushes</source>
        <translation>ディーラー22はプッシュ</translation>
    </message>
    <message>
        <source>%1 in one suit</source>
        <translation>同スートの%1</translation>
    </message>
    <message>
        <source>%1 in spades</source>
        <translation>スペードの%1</translation>
    </message>
    <message>
        <source>21 in %1 cards</source>
        <comment>five or more</comment>
        <translation>%1枚で21</translation>
    </message>
    <message>
        <source>%1 pays %2 to %3</source>
        <comment>a bonus</comment>
        <translation>%1：配当 %2対%3</translation>
    </message>
    <message>
        <source>The house paid for this bet</source>
        <translation>ハウス持ちのベットでした</translation>
    </message>
</context>
<context>
    <name>RuleEntries</name>
    <message>
        <source>none, or a list of %1</source>
        <translation>none、または %1 から選んだリスト</translation>
    </message>
    <message>
        <source>a list of %1 odds to 1, each from 0 to %2 with one decimal at most, as in %3</source>
        <translation>配当（対1）%1個のリスト（それぞれ0～%2、小数点以下1桁まで。例：%3）</translation>
    </message>
</context>
<context>
    <name>RuleFile</name>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1の%2行目：%3</translation>
    </message>
    <message>
        <source>The file is empty. A rule file is a JSON object, such as {&quot;decks&quot;: 2}.</source>
        <translation>ファイルが空です。ルールファイルは {&quot;decks&quot;: 2} のようなJSONオブジェクトです。</translation>
    </message>
    <message>
        <source>This is not valid JSON (%1) near %2. Keys and words need double quotes, commas go between entries only, and comments are not allowed.</source>
        <translation>%2の付近が正しいJSONではありません（%1）。キーと文字列は二重引用符で囲み、カンマは項目の間にだけ置いてください。コメントは使えません。</translation>
    </message>
    <message>
        <source>A rule file is a JSON object, such as {&quot;decks&quot;: 2}, not a list.</source>
        <translation>ルールファイルはリストではなく、{&quot;decks&quot;: 2} のようなJSONオブジェクトにしてください。</translation>
    </message>
    <message>
        <source>%1 is given twice. Keep one.</source>
        <translation>%1が2回指定されています。1つにしてください。</translation>
    </message>
    <message>
        <source>There is no preset named %1. The presets are %2. Nor is it shorthand: %3</source>
        <translation>%1というプリセットはありません。使えるプリセットは %2 です。略記としても読めません：%3</translation>
    </message>
    <message>
        <source>%1 is neither a preset nor a file. The presets are %2. Nor is it shorthand: %3</source>
        <translation>%1はプリセットでもファイルでもありません。使えるプリセットは %2 です。略記としても読めません：%3</translation>
    </message>
</context>
<context>
    <name>RuleKeys</name>
    <message>
        <source>There is no rule named %1. The rules are %2.</source>
        <translation>%1というルールはありません。使えるルールは %2 です。</translation>
    </message>
    <message>
        <source>min_bet (%1) must not be above max_bet (%2).</source>
        <translation>min_bet（%1）は max_bet（%2）以下にしてください。</translation>
    </message>
    <message>
        <source>%1 cannot be %2.</source>
        <translation>%1に%2は指定できません。</translation>
    </message>
</context>
<context>
    <name>RuleReading</name>
    <message>
        <source>one of %1</source>
        <translation>%1 のいずれか</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1～%2の整数</translation>
    </message>
    <message>
        <source>%1, or %2</source>
        <translation>%1、または %2</translation>
    </message>
    <message>
        <source>%1 cannot be %2. It must be %3.</source>
        <translation>%1 を%2にはできません。指定できる値：%3。</translation>
    </message>
    <message>
        <source>%1 does not say how many hands a seat may split to. Write it as in %2.</source>
        <translation>%1では、1つの席で何ハンドまでスプリットできるかわかりません。%2のように書いてください。</translation>
    </message>
    <message>
        <source>%1 with %2 does not say what %3 is. That must be %4.</source>
        <translation>%1に%2を指定しても、%3の値は決まりません。指定できる値は %4 です。</translation>
    </message>
    <message>
        <source>There is no rule named %1. The rules are %2.</source>
        <translation>%1というルールはありません。使えるルールは %2 です。</translation>
    </message>
</context>
<context>
    <name>RuleWords</name>
    <message>
        <source>Decks</source>
        <translation>デッキ数</translation>
    </message>
    <message>
        <source>Infinite</source>
        <translation>無限</translation>
    </message>
    <message>
        <source>The cards</source>
        <translation>カード</translation>
    </message>
    <message>
        <source>Shuffle after</source>
        <translation>シャッフル</translation>
    </message>
    <message>
        <source>% is dealt</source>
        <translation>%配った後</translation>
    </message>
    <message>
        <source>An ace counts</source>
        <translation>エースの点数</translation>
    </message>
    <message>
        <source>1 or 11</source>
        <translation>1または11</translation>
    </message>
    <message>
        <source>Always 1</source>
        <translation>常に1</translation>
    </message>
    <message>
        <source>The dealer</source>
        <translation>ディーラー</translation>
    </message>
    <message>
        <source>On a soft 17</source>
        <translation>ソフト17</translation>
    </message>
    <message>
        <source>Stands</source>
        <translation>スタンド</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>ヒット</translation>
    </message>
    <message>
        <source>Hole card</source>
        <translation>ホールカード</translation>
    </message>
    <message>
        <source>Peeks for blackjack</source>
        <translation>ピークあり</translation>
    </message>
    <message>
        <source>Does not peek</source>
        <translation>ピークなし</translation>
    </message>
    <message>
        <source>Has none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Bets</source>
        <translation>ベット</translation>
    </message>
    <message>
        <source>Play for</source>
        <translation>賭けるもの</translation>
    </message>
    <message>
        <source>Chips</source>
        <translation>チップ</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Smallest bet</source>
        <translation>ミニマム</translation>
    </message>
    <message>
        <source>Largest bet</source>
        <translation>マックス</translation>
    </message>
    <message>
        <source>Dealer&apos;s bank</source>
        <translation>バンク</translation>
    </message>
    <message>
        <source>Unlimited</source>
        <translation>無制限</translation>
    </message>
    <message>
        <source>Can be broken: a match</source>
        <translation>破産あり（マッチ）</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>可</translation>
    </message>
    <message>
        <source>Not allowed</source>
        <translation>不可</translation>
    </message>
    <message>
        <source>Your moves</source>
        <translation>アクション</translation>
    </message>
    <message>
        <source>Double on</source>
        <translation>ダブル</translation>
    </message>
    <message>
        <source>Any two cards</source>
        <translation>任意の2枚</translation>
    </message>
    <message>
        <source>Hard 9 to 11</source>
        <translation>ハード9～11</translation>
    </message>
    <message>
        <source>Hard 10 or 11</source>
        <translation>ハード10・11</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>スプリット</translation>
    </message>
    <message>
        <source>To two hands</source>
        <translation>2ハンドまで</translation>
    </message>
    <message>
        <source>To three hands</source>
        <translation>3ハンドまで</translation>
    </message>
    <message>
        <source>To four hands</source>
        <translation>4ハンドまで</translation>
    </message>
    <message>
        <source>Double after a split</source>
        <translation>スプリット後ダブル</translation>
    </message>
    <message>
        <source>Split aces again</source>
        <translation>Aの再スプリット</translation>
    </message>
    <message>
        <source>Hit split aces</source>
        <translation>Aスプリット後ヒット</translation>
    </message>
    <message>
        <source>Surrender</source>
        <translation>サレンダー</translation>
    </message>
    <message>
        <source>Late: not to a blackjack</source>
        <translation>レイト（BJには無効）</translation>
    </message>
    <message>
        <source>Insurance</source>
        <translation>インシュランス</translation>
    </message>
    <message>
        <source>Offered</source>
        <translation>あり</translation>
    </message>
    <message>
        <source>Not offered</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>勝敗</translation>
    </message>
    <message>
        <source>Blackjack pays</source>
        <translation>BJの配当</translation>
    </message>
    <message>
        <source>3 to 2</source>
        <translation>3対2</translation>
    </message>
    <message>
        <source>6 to 5</source>
        <translation>6対5</translation>
    </message>
    <message>
        <source>2 to 1</source>
        <translation>2対1</translation>
    </message>
    <message>
        <source>1 to 1</source>
        <translation>1対1</translation>
    </message>
    <message>
        <source>As any other 21</source>
        <translation>通常の21と同じ</translation>
    </message>
    <message>
        <source>Equal totals</source>
        <translation>同点</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>プッシュ</translation>
    </message>
    <message>
        <source>Go to the player</source>
        <translation>プレイヤーの勝ち</translation>
    </message>
    <message>
        <source>Go to the dealer</source>
        <translation>ディーラーの勝ち</translation>
    </message>
    <message>
        <source>A long hand wins</source>
        <translation>チャーリー</translation>
    </message>
    <message>
        <source>At five cards</source>
        <translation>5枚で勝ち</translation>
    </message>
    <message>
        <source>At six cards</source>
        <translation>6枚で勝ち</translation>
    </message>
    <message>
        <source>At seven cards</source>
        <translation>7枚で勝ち</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>あり</translation>
    </message>
    <message>
        <source>No</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Continuous shuffler</source>
        <translation>連続シャッフラー</translation>
    </message>
    <message>
        <source>Face up</source>
        <translation>表向き</translation>
    </message>
    <message>
        <source>Early: not against an ace</source>
        <translation>アーリー（A以外）</translation>
    </message>
    <message>
        <source>Early: against any card</source>
        <translation>アーリー（全カード）</translation>
    </message>
    <message>
        <source>Early: if there is no peek</source>
        <translation>アーリー（ピークなし時）</translation>
    </message>
    <message>
        <source>The shoe</source>
        <translation>シュー</translation>
    </message>
    <message>
        <source>Each deck</source>
        <translation>デッキ</translation>
    </message>
    <message>
        <source>52 cards</source>
        <translation>52枚</translation>
    </message>
    <message>
        <source>Spanish: no tens</source>
        <translation>スパニッシュ（10なし）</translation>
    </message>
    <message>
        <source>Cards burned</source>
        <translation>バーン枚数</translation>
    </message>
    <message>
        <source>More moves</source>
        <translation>追加アクション</translation>
    </message>
    <message>
        <source>Double after a hit</source>
        <translation>ヒット後ダブル</translation>
    </message>
    <message>
        <source>Redouble</source>
        <translation>リダブル</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>1回</translation>
    </message>
    <message>
        <source>Twice</source>
        <translation>2回</translation>
    </message>
    <message>
        <source>Rescue a double</source>
        <translation>レスキュー</translation>
    </message>
    <message>
        <source>Free doubles and splits</source>
        <translation>ダブル・スプリット無料</translation>
    </message>
    <message>
        <source>Swap second cards</source>
        <translation>2枚目のスワップ</translation>
    </message>
    <message>
        <source>The dealer&apos;s blackjack</source>
        <translation>ディーラーのBJ</translation>
    </message>
    <message>
        <source>A blackjack takes</source>
        <translation>BJで失う額</translation>
    </message>
    <message>
        <source>All bets</source>
        <translation>全ベット</translation>
    </message>
    <message>
        <source>Opening bets only</source>
        <translation>最初のベットのみ</translation>
    </message>
    <message>
        <source>Two blackjacks</source>
        <translation>両者BJ</translation>
    </message>
    <message>
        <source>Yours wins</source>
        <translation>あなたの勝ち</translation>
    </message>
    <message>
        <source>21 and 22</source>
        <translation>21と22</translation>
    </message>
    <message>
        <source>Your 21 always wins</source>
        <translation>21は必ず勝ち</translation>
    </message>
    <message>
        <source>Bonuses for 21</source>
        <translation>21のボーナス</translation>
    </message>
    <message>
        <source>Dealer&apos;s 22 pushes</source>
        <translation>ディーラー22はプッシュ</translation>
    </message>
    <message>
        <source>Largest side bet</source>
        <translation>サイドベット上限</translation>
    </message>
    <message>
        <source>A Spanish deck keeps its jacks, queens and kings. A burned card is discarded unseen after a shuffle.</source>
        <translation>スパニッシュデッキにもJ・Q・Kは残ります。バーンカードはシャッフル後に伏せたまま捨てます。</translation>
    </message>
    <message>
        <source>A redouble doubles a doubled hand again. A rescue gives it up for half of its chips. To swap, you play two hands.</source>
        <translation>リダブルはダブルしたハンドをさらに倍にします。レスキューはチップの半分を失って降ります。スワップでは2ハンドをプレイします。</translation>
    </message>
    <message>
        <source>The bonuses pay extra for 6-7-8, for 7-7-7, and for a 21 of five cards or more.</source>
        <translation>ボーナスは、6-7-8、7-7-7、5枚以上の21に上乗せして支払われます。</translation>
    </message>
    <message>
        <source>Other limits</source>
        <translation>その他の上限</translation>
    </message>
</context>
<context>
    <name>RulesCommand</name>
    <message>
        <source>Keys for --set and rule files</source>
        <translation>--set とルールファイルで使えるキー</translation>
    </message>
    <message>
        <source>Shows the rules of a table.</source>
        <translation>テーブルのルールを表示します。</translation>
    </message>
    <message>
        <source>Write them as a rule file.</source>
        <translation>ルールファイルの形式で出力します。</translation>
    </message>
</context>
<context>
    <name>SceneBuilder</name>
    <message>
        <source>Bank %1</source>
        <translation>バンク %1</translation>
    </message>
    <message>
        <source>Sits out</source>
        <translation>見送り</translation>
    </message>
    <message>
        <source>%1 free</source>
        <comment>the total of a hand that the house has staked</comment>
        <translation>%1 無料</translation>
    </message>
</context>
<context>
    <name>Shorthand</name>
    <message>
        <source>%1 could count splits or hands. Write SPL%2 for the one, or SPL%3 for the other.</source>
        <translation>%1はスプリットの回数ともハンド数とも読めます。回数なら SPL%2、ハンド数なら SPL%3 と書いてください。</translation>
    </message>
    <message>
        <source>%1 is a rule that Holecard does not have.</source>
        <translation>%1はHolecardにないルールです。</translation>
    </message>
    <message>
        <source>%1 names no rule. A table&apos;s shorthand is like %2.</source>
        <translation>%1というルールはありません。テーブルの略記は %2 のように書きます。</translation>
    </message>
    <message>
        <source>%1 and %2 cannot both hold. Keep one.</source>
        <translation>%1と%2は両立しません。どちらか1つにしてください。</translation>
    </message>
    <message>
        <source>%1 could mean with that rule or without it. Drop the dash, or write &quot;no&quot;.</source>
        <translation>%1は、そのルールが「あり」とも「なし」とも読めます。ダッシュを取るか、&quot;no&quot; と書いてください。</translation>
    </message>
    <message>
        <source>%1 could count decks or be a part of any shoe. Give the decks too, as in 6D.</source>
        <translation>%1はデッキ数ともシュー全体に対する割合とも読めます。6D のようにデッキ数も指定してください。</translation>
    </message>
    <message>
        <source>%1 could be the table of that name or only its decks. Write %2 or %3.</source>
        <translation>%1は、その名前のテーブルともデッキ数だけの指定とも読めます。%2か%3と書いてください。</translation>
    </message>
    <message>
        <source>A table&apos;s shorthand may have up to %L1 characters.</source>
        <translation>テーブルの略記は%L1文字までです。</translation>
    </message>
    <message>
        <source>Early surrender plays as late here, because the dealer peeks first. Write ESA or ES10 for it to escape a blackjack.</source>
        <translation>ディーラーが先にピークするため、ここではアーリーサレンダーがレイトサレンダーと同じになります。ブラックジャックからも降りられるようにするには、ESA か ES10 と書いてください。</translation>
    </message>
</context>
<context>
    <name>SideBetWords</name>
    <message>
        <source>Pairs</source>
        <comment>a side bet</comment>
        <translation>ペア</translation>
    </message>
    <message>
        <source>Your first two cards have one rank.</source>
        <translation>最初の2枚が同じランクなら勝ちです。</translation>
    </message>
    <message>
        <source>Pair in one suit</source>
        <translation>同スートのペア</translation>
    </message>
    <message>
        <source>Pair in one colour</source>
        <translation>同色のペア</translation>
    </message>
    <message>
        <source>Mixed pair</source>
        <translation>色違いのペア</translation>
    </message>
    <message>
        <source>Poker</source>
        <comment>a side bet</comment>
        <translation>ポーカー</translation>
    </message>
    <message>
        <source>Your first two cards and the dealer&apos;s up card make a poker hand.</source>
        <translation>最初の2枚とディーラーのアップカードでポーカーの役ができれば勝ちです。</translation>
    </message>
    <message>
        <source>Suited three of a kind</source>
        <translation>同スートのスリーカード</translation>
    </message>
    <message>
        <source>Straight flush</source>
        <translation>ストレートフラッシュ</translation>
    </message>
    <message>
        <source>Three of a kind</source>
        <translation>スリーカード</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>ストレート</translation>
    </message>
    <message>
        <source>Flush</source>
        <translation>フラッシュ</translation>
    </message>
    <message>
        <source>Twenty</source>
        <comment>a side bet</comment>
        <translation>20点</translation>
    </message>
    <message>
        <source>Your first two cards make 20.</source>
        <translation>最初の2枚が20なら勝ちです。</translation>
    </message>
    <message>
        <source>Queens of hearts, dealer&apos;s blackjack</source>
        <translation>ハートのQ2枚とディーラーBJ</translation>
    </message>
    <message>
        <source>Two queens of hearts</source>
        <translation>ハートのQ2枚</translation>
    </message>
    <message>
        <source>20 of one rank and suit</source>
        <translation>同ランク・同スートの20</translation>
    </message>
    <message>
        <source>Suited 20</source>
        <translation>同スートの20</translation>
    </message>
    <message>
        <source>Any 20</source>
        <translation>その他の20</translation>
    </message>
    <message>
        <source>Suited</source>
        <comment>a side bet</comment>
        <translation>スート</translation>
    </message>
    <message>
        <source>Your first two cards have one suit.</source>
        <translation>最初の2枚が同じスートなら勝ちです。</translation>
    </message>
    <message>
        <source>Suited king and queen</source>
        <translation>同スートのKとQ</translation>
    </message>
    <message>
        <source>Any two of one suit</source>
        <translation>同スートの2枚</translation>
    </message>
    <message>
        <source>Mirror</source>
        <comment>a side bet</comment>
        <translation>ミラー</translation>
    </message>
    <message>
        <source>Each of your first two cards is paid if it has the up card&apos;s rank.</source>
        <translation>最初の2枚のうち、アップカードと同じランクのカードごとに配当が付きます。</translation>
    </message>
    <message>
        <source>Suited match</source>
        <translation>同スートで一致</translation>
    </message>
    <message>
        <source>Unsuited match</source>
        <translation>別スートで一致</translation>
    </message>
    <message numerus="yes">
        <source>Bust with %n cards</source>
        <translation>
            <numerusform>%n枚でバスト</numerusform>
        </translation>
    </message>
    <message>
        <source>Bust</source>
        <comment>a side bet</comment>
        <translation>バスト</translation>
    </message>
    <message>
        <source>The dealer goes over 21, and more cards pay more.</source>
        <translation>ディーラーが21を超えれば勝ちで、枚数が多いほど高配当です。</translation>
    </message>
    <message>
        <source>Bust with 8 cards or more</source>
        <translation>8枚以上でバスト</translation>
    </message>
    <message>
        <source>%1 to 1</source>
        <comment>odds</comment>
        <translation>%1対1</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <comment>a hand, and its odds</comment>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>Side bets %1</source>
        <comment>a gain follows</comment>
        <translation>サイドベット %1</translation>
    </message>
</context>
<context>
    <name>SidePainting</name>
    <message>
        <source>FREE</source>
        <comment>on a token</comment>
        <translation>無料</translation>
    </message>
</context>
<context>
    <name>SideSpots</name>
    <message>
        <source>Others</source>
        <comment>side bets</comment>
        <translation>その他</translation>
    </message>
    <message>
        <source>Side</source>
        <comment>all of a seat&apos;s side bets, on one small spot</comment>
        <translation>サイド</translation>
    </message>
</context>
<context>
    <name>SimulateCommand</name>
    <message>
        <source>How many to play, as in 1000000 or 2e8.</source>
        <translation>プレイするラウンド数。例：1000000、2e8</translation>
    </message>
    <message>
        <source>The same text gives the same result, on any number of threads.</source>
        <translation>同じ文字列なら、スレッド数にかかわらず同じ結果になります。</translation>
    </message>
    <message>
        <source>How many play. Yours is the last seat.</source>
        <translation>プレイする席数。自分は最後の席です。</translation>
    </message>
    <message>
        <source>Plays many rounds, to measure what a way of playing and betting earns.</source>
        <translation>多数のラウンドを試行し、プレイとベットの方針がどんな収支になるかを調べます。</translation>
    </message>
    <message>
        <source>The default, and the most that are used, is one for each core.</source>
        <translation>既定は1コアにつき1つで、これが上限でもあります。</translation>
    </message>
    <message>
        <source>Stop once the gain in a round has this standard error, as in 0.0001.</source>
        <translation>1ラウンドの収益の標準誤差がこの値になったら止めます（例: 0.0001）。</translation>
    </message>
    <message>
        <source>Leave the luck of the cards in the result. The same precision then takes about a hundred times the rounds.</source>
        <translation>カードの運を結果に残します。その場合、約100倍のラウンドが必要です。</translation>
    </message>
    <message>
        <source>--precision takes a number above 0, as in 0.0001, and not %1.</source>
        <translation>--precision には0.0001のような0より大きい数を指定します。%1は使えません。</translation>
    </message>
    <message>
        <source>The ramp bets %L1, and the table takes no more than %L2. It is played as given.</source>
        <translation>ベット表には%L1のベットがありますが、テーブルの上限は%L2です。指定どおりに実行します。</translation>
    </message>
    <message>
        <source>--rounds is needed, or --precision, as in: holecard-cli simulate --rounds 1e7</source>
        <translation>--rounds か --precision が必要です。例: holecard-cli simulate --rounds 1e7</translation>
    </message>
    <message>
        <source>Also give the SCORE with from 50% to 90% of the shoe dealt.</source>
        <translation>シューの50%～90%を配る場合のSCOREも表示します。</translation>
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
        <translation>合計はソフト%1。</translation>
    </message>
    <message>
        <source>Total %1.</source>
        <translation>合計は%1。</translation>
    </message>
    <message>
        <source>%1, seat %2</source>
        <translation>%1、席%2</translation>
    </message>
    <message>
        <source>%1, hand %2</source>
        <translation>%1、ハンド%2</translation>
    </message>
    <message>
        <source>The dealer turns over: %1.</source>
        <translation>ディーラーがめくったカードは%1。</translation>
    </message>
    <message>
        <source>Dealer</source>
        <translation>ディーラー</translation>
    </message>
    <message>
        <source>Turn: %1.</source>
        <translation>%1の番です。</translation>
    </message>
    <message>
        <source>The dealer shows: %1.</source>
        <translation>ディーラーのアップカードは%1。</translation>
    </message>
    <message>
        <source>Choose: %1.</source>
        <translation>選択肢は、%1。</translation>
    </message>
    <message>
        <source>%1: bankroll %2.</source>
        <translation>%1：資金%2。</translation>
    </message>
    <message>
        <source>ace</source>
        <translation>エース</translation>
    </message>
    <message>
        <source>two</source>
        <translation>2</translation>
    </message>
    <message>
        <source>three</source>
        <translation>3</translation>
    </message>
    <message>
        <source>four</source>
        <translation>4</translation>
    </message>
    <message>
        <source>five</source>
        <translation>5</translation>
    </message>
    <message>
        <source>six</source>
        <translation>6</translation>
    </message>
    <message>
        <source>seven</source>
        <translation>7</translation>
    </message>
    <message>
        <source>eight</source>
        <translation>8</translation>
    </message>
    <message>
        <source>nine</source>
        <translation>9</translation>
    </message>
    <message>
        <source>ten</source>
        <translation>10</translation>
    </message>
    <message>
        <source>jack</source>
        <translation>ジャック</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>クイーン</translation>
    </message>
    <message>
        <source>king</source>
        <translation>キング</translation>
    </message>
    <message>
        <source>%1 of spades</source>
        <translation>スペードの%1</translation>
    </message>
    <message>
        <source>%1 of hearts</source>
        <translation>ハートの%1</translation>
    </message>
    <message>
        <source>%1 of diamonds</source>
        <translation>ダイヤの%1</translation>
    </message>
    <message>
        <source>%1 of clubs</source>
        <translation>クラブの%1</translation>
    </message>
    <message>
        <source>face-down card</source>
        <translation>伏せたカード</translation>
    </message>
    <message>
        <source>Bet %1.</source>
        <comment>a noun</comment>
        <translation>ベットは%1。</translation>
    </message>
    <message>
        <source>Next bet %1.</source>
        <translation>次のベットは%1。</translation>
    </message>
    <message>
        <source>%1: next bet %2.</source>
        <translation>%1：次のベットは%2。</translation>
    </message>
    <message>
        <source>The shoe has infinite decks.</source>
        <translation>シューは無限デッキです。</translation>
    </message>
    <message>
        <source>Cards in the shoe: %1. Discards: %2.</source>
        <translation>シューの残りは%1枚。捨て札は%2枚。</translation>
    </message>
    <message>
        <source>The cut card is out.</source>
        <translation>カットカードが出ました。</translation>
    </message>
    <message>
        <source>The dealer&apos;s bank: %1.</source>
        <translation>ディーラーのバンクは%1。</translation>
    </message>
    <message>
        <source>The dealer peeks.</source>
        <translation>ディーラーがホールカードを確認します。</translation>
    </message>
    <message>
        <source>The dealer shuffles.</source>
        <translation>ディーラーがシャッフルします。</translation>
    </message>
    <message>
        <source>%1: bet %2.</source>
        <comment>a noun</comment>
        <translation>%1：ベットは%2。</translation>
    </message>
    <message>
        <source>Free bet %1.</source>
        <translation>フリーベット%1。</translation>
    </message>
</context>
<context>
    <name>StandInRows</name>
    <message>
        <source>Unknown player %1</source>
        <translation>不明なプレイヤー%1</translation>
    </message>
</context>
<context>
    <name>StoreWords</name>
    <message>
        <source>Another copy of Holecard is playing the game in %1. Close that one first, or give this one another folder with --data-dir.</source>
        <translation>%1のゲームは、別に起動しているHolecardが使用中です。先にそちらを終了するか、--data-dir で別のフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>The game in %1 was saved by a newer Holecard, and has been left as it is. Use that version, or give this one another folder with --data-dir.</source>
        <translation>%1のゲームは新しいバージョンのHolecardで保存されているため、変更せずに残してあります。そのバージョンを使うか、--data-dir で別のフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>The saved game in %1 is damaged.</source>
        <translation>%1に保存されたゲームは破損しています。</translation>
    </message>
    <message>
        <source>The saved game in %1 cannot be read: %2.</source>
        <translation>%1に保存されたゲームを読み込めません：%2。</translation>
    </message>
    <message>
        <source>This game is not being saved in %1: %2. Play goes on, and each move tries again.</source>
        <translation>このゲームを%1に保存できていません：%2。プレイは続けられ、操作のたびに保存を再試行します。</translation>
    </message>
    <message>
        <source>Nothing in it could be read.</source>
        <translation>内容は何も読み込めませんでした。</translation>
    </message>
    <message>
        <source>Round %1 could not be read.</source>
        <translation>ラウンド%1を読み込めませんでした。</translation>
    </message>
    <message>
        <source>Rounds %1 could not be read, %L2 in all.</source>
        <translation>ラウンド%1（計%L2件）を読み込めませんでした。</translation>
    </message>
    <message>
        <source>The end of the history could not be read, and how many rounds it held is not known.</source>
        <translation>履歴の末尾を読み込めませんでした。そこに何ラウンドあったかは不明です。</translation>
    </message>
    <message>
        <source>More rounds may be lost from the end of the history.</source>
        <translation>履歴の末尾では、ほかにもラウンドが失われた可能性があります。</translation>
    </message>
    <message>
        <source>The last moves are missing, so the game and the chips are as they were before them.</source>
        <translation>最後の操作が失われたため、ゲームとチップはその前の状態に戻っています。</translation>
    </message>
    <message>
        <source>The log beside the file was written for another file, as when a copy is put back by hand, so the moves in it have been left out.</source>
        <translation>ファイルと同じ場所にあるログは別のファイルのものだったため（コピーを手動で戻した場合など）、ログ内の操作は反映していません。</translation>
    </message>
    <message>
        <source>The log beside the file could not be matched to it. If the file was put back by hand, the rounds and the chips may be those of the game that it replaced.</source>
        <translation>ファイルと同じ場所にあるログが、このファイルのものか確認できませんでした。ファイルを手動で戻した場合、ラウンドとチップは置き換える前のゲームのものかもしれません。</translation>
    </message>
    <message>
        <source>Players whose names could not be read are now called %1.</source>
        <translation>名前を読み込めなかったプレイヤーは、%1という名前になりました。</translation>
    </message>
    <message>
        <source>The game in progress is lost, with any bets on the table, and a new one has begun.</source>
        <translation>進行中のゲームはテーブル上のベットとともに失われ、新しいゲームが始まりました。</translation>
    </message>
    <message>
        <source>The chips of %1 are as they were after their last round in the history.</source>
        <translation>%1のチップは、履歴に残る最後のラウンドの終了時点のものです。</translation>
    </message>
    <message>
        <source>The chips of %1 have gone back to what they were before the last deal.</source>
        <translation>%1のチップは、最後のディールの前の状態に戻りました。</translation>
    </message>
    <message>
        <source>Any chips of %1 are lost.</source>
        <translation>%1のチップは失われました。</translation>
    </message>
    <message>
        <source>Players who are not seated may be lost, with their chips.</source>
        <translation>着席していないプレイヤーは、チップとともに失われた可能性があります。</translation>
    </message>
    <message>
        <source>Games whose undealt cards can no longer be shown: %L1.</source>
        <translation>配られなかったカードを表示できなくなったゲーム：%L1件。</translation>
    </message>
    <message>
        <source>Games that may have been practice now count as real, with their chips.</source>
        <translation>練習だった可能性のあるゲームも、チップを含めて本番として扱われます。</translation>
    </message>
    <message>
        <source>Settings, kept tables and drill results that could not be read are lost.</source>
        <translation>読み込めなかった設定、保存したテーブル、ドリルの成績は失われました。</translation>
    </message>
    <message>
        <source>Holecard cannot use the saved game in %1, and has left it as it is: %2.</source>
        <translation>%1に保存されたゲームは使用できないため、そのままにしてあります：%2。</translation>
    </message>
    <message>
        <source>The saved data was damaged, and is kept as %1.</source>
        <translation>保存データが破損していたため、%1として残しました。</translation>
    </message>
    <message>
        <source>Rounds recovered: %L1.</source>
        <translation>復旧したラウンド：%L1。</translation>
    </message>
    <message>
        <source>The later rounds have moved up to close the gap.</source>
        <translation>以降のラウンドは番号を繰り上げました。</translation>
    </message>
    <message>
        <source>All of it has been recovered, and nothing is lost.</source>
        <translation>すべて復旧でき、失われたものはありません。</translation>
    </message>
    <message>
        <source>Everything else has been recovered.</source>
        <translation>それ以外はすべて復旧しました。</translation>
    </message>
    <message>
        <source>Rounds listed: %L1.</source>
        <translation>一覧にしたラウンド：%L1。</translation>
    </message>
    <message>
        <source>Every round could still be read.</source>
        <translation>ラウンドはすべて読み込めました。</translation>
    </message>
    <message>
        <source>It has been left as it is.</source>
        <translation>ファイルはそのままにしてあります。</translation>
    </message>
    <message>
        <source>Backed up as %1.</source>
        <translation>%1にバックアップしました。</translation>
    </message>
    <message>
        <source>Nothing was written to %1, because the saved game is damaged.</source>
        <translation>保存されたゲームが破損しているため、%1には何も書き込みませんでした。</translation>
    </message>
    <message>
        <source>Nothing was written to %1: %2.</source>
        <translation>%1には何も書き込みませんでした：%2。</translation>
    </message>
    <message>
        <source>%1 has a game with %2.</source>
        <translation>%1には%2のゲームが入っています。</translation>
    </message>
    <message>
        <source>No round has been played in it.</source>
        <translation>まだ1ラウンドもプレイされていません。</translation>
    </message>
    <message>
        <source>Its history ends with round %L1, on %2.</source>
        <translation>履歴の最後はラウンド%L1（%2）です。</translation>
    </message>
    <message>
        <source>The backup has been restored. The game that it replaced is kept as %1.</source>
        <translation>バックアップを復元しました。置き換える前のゲームは%1として残してあります。</translation>
    </message>
    <message>
        <source>%1 is not a Holecard backup.</source>
        <translation>%1はHolecardのバックアップではありません。</translation>
    </message>
    <message>
        <source>%1 was saved by a newer Holecard.</source>
        <translation>%1は新しいバージョンのHolecardで保存されています。</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1は破損しています。</translation>
    </message>
    <message>
        <source>Another copy of Holecard has taken the folder over.</source>
        <translation>別に起動したHolecardがこのフォルダーを使っています。</translation>
    </message>
    <message>
        <source>%1 cannot be restored: %2.</source>
        <translation>%1を復元できません：%2。</translation>
    </message>
    <message>
        <source>Nothing has been changed.</source>
        <translation>何も変更されていません。</translation>
    </message>
</context>
<context>
    <name>SystemCommand</name>
    <message>
        <source>Measures a counting system under a table&apos;s rules.</source>
        <translation>テーブルのルールのもとでカウンティングシステムを評価します。</translation>
    </message>
</context>
<context>
    <name>SystemWords</name>
    <message>
        <source>Betting correlation</source>
        <translation>ベッティング相関</translation>
    </message>
    <message>
        <source>Playing efficiency</source>
        <translation>プレイ効率</translation>
    </message>
    <message>
        <source>Insurance correlation</source>
        <translation>インシュランス相関</translation>
    </message>
    <message>
        <source>Effects of removal: what you gain, in percent, when that card leaves one deck.</source>
        <translation>除去効果：1デックからそのカードが1枚抜けたときの期待値の変化（％）。</translation>
    </message>
</context>
<context>
    <name>TableWords</name>
    <message>
        <source>Infinite decks</source>
        <translation>無限デッキ</translation>
    </message>
    <message>
        <source>One deck</source>
        <translation>1デッキ</translation>
    </message>
    <message numerus="yes">
        <source>%n decks</source>
        <translation>
            <numerusform>%nデッキ</numerusform>
        </translation>
    </message>
    <message>
        <source>Vegas Strip</source>
        <translation>ベガスストリップ</translation>
    </message>
    <message>
        <source>Six Deck</source>
        <translation>シックスデッキ</translation>
    </message>
    <message>
        <source>Atlantic City</source>
        <translation>アトランティックシティ</translation>
    </message>
    <message>
        <source>Downtown</source>
        <translation>ダウンタウン</translation>
    </message>
    <message>
        <source>Single Deck</source>
        <translation>シングルデッキ</translation>
    </message>
    <message>
        <source>European</source>
        <translation>ヨーロピアン</translation>
    </message>
    <message>
        <source>Simple</source>
        <translation>シンプル</translation>
    </message>
    <message>
        <source>Aces Low</source>
        <translation>エースロー</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>エンドレス</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>パーティー</translation>
    </message>
    <message>
        <source>The classic game: six decks, and blackjack pays 3 to 2</source>
        <translation>定番の6デッキ。ブラックジャックの配当は3対2</translation>
    </message>
    <message>
        <source>As on the Strip, but the dealer hits a soft 17</source>
        <translation>ストリップと同じで、ディーラーはソフト17でヒット</translation>
    </message>
    <message>
        <source>Eight decks, and you may surrender a poor hand</source>
        <translation>8デッキ。不利なハンドはサレンダー可能</translation>
    </message>
    <message>
        <source>Two decks, and the dealer hits a soft 17</source>
        <translation>2デッキ。ディーラーはソフト17でヒット</translation>
    </message>
    <message>
        <source>One deck, but blackjack pays only 6 to 5</source>
        <translation>1デッキ。ただしブラックジャックの配当は6対5</translation>
    </message>
    <message>
        <source>No hole card, and you double only on 9 to 11</source>
        <translation>ホールカードなし。ダブルは9～11のみ</translation>
    </message>
    <message>
        <source>Just hit or stand, with no chips: closest to 21 wins</source>
        <translation>チップなしでヒットかスタンドだけ。21に近いほうが勝ち</translation>
    </message>
    <message>
        <source>No chips; an ace is always 1, and you win ties</source>
        <translation>チップなし。エースは常に1で、同点なら勝ち</translation>
    </message>
    <message>
        <source>No chips and no shuffling: any card can always come</source>
        <translation>チップもシャッフルもなし。どのカードも尽きない</translation>
    </message>
    <message>
        <source>A match for chips: break the dealer&apos;s bank to win</source>
        <translation>チップを賭けたマッチ。バンクを破産させれば勝ち</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>ハウスルール</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>Bets %L1 to %L2</source>
        <translation>ベット %L1～%L2</translation>
    </message>
    <message>
        <source>No bets</source>
        <translation>ベットなし</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <comment>odds</comment>
        <translation>%1対%2</translation>
    </message>
    <message>
        <source>Shuffled after each round</source>
        <translation>毎ラウンドシャッフル</translation>
    </message>
    <message>
        <source>Shuffled after %1%</source>
        <translation>%1%配ったらシャッフル</translation>
    </message>
    <message>
        <source>Dealer hits soft 17</source>
        <translation>ディーラーはソフト17でヒット</translation>
    </message>
    <message>
        <source>Dealer stands on soft 17</source>
        <translation>ディーラーはソフト17でスタンド</translation>
    </message>
    <message>
        <source>Aces count 1</source>
        <translation>エースは常に1</translation>
    </message>
    <message>
        <source>No hole card</source>
        <translation>ノーホールカード</translation>
    </message>
    <message>
        <source>Dealer peeks</source>
        <translation>ピークあり</translation>
    </message>
    <message>
        <source>No peek</source>
        <translation>ピークなし</translation>
    </message>
    <message>
        <source>Blackjack pays %1</source>
        <translation>ブラックジャック配当 %1</translation>
    </message>
    <message>
        <source>No blackjacks</source>
        <translation>ブラックジャックなし</translation>
    </message>
    <message>
        <source>Players win ties</source>
        <translation>同点はプレイヤーの勝ち</translation>
    </message>
    <message>
        <source>Dealer wins ties</source>
        <translation>同点はディーラーの勝ち</translation>
    </message>
    <message>
        <source>Double on %1 to %2</source>
        <translation>ダブルは%1～%2のみ</translation>
    </message>
    <message>
        <source>No doubling</source>
        <translation>ダブル不可</translation>
    </message>
    <message>
        <source>Double on any two cards</source>
        <translation>任意の2枚でダブル</translation>
    </message>
    <message>
        <source>No splitting</source>
        <translation>スプリット不可</translation>
    </message>
    <message numerus="yes">
        <source>Split to %n hands</source>
        <translation>
            <numerusform>スプリットは%nハンドまで</numerusform>
        </translation>
    </message>
    <message>
        <source>Double after a split</source>
        <translation>スプリット後ダブル</translation>
    </message>
    <message>
        <source>No double after a split</source>
        <translation>スプリット後のダブル不可</translation>
    </message>
    <message>
        <source>Resplit aces</source>
        <translation>Aの再スプリット</translation>
    </message>
    <message>
        <source>Hit split aces</source>
        <translation>Aスプリット後ヒット</translation>
    </message>
    <message>
        <source>Early surrender</source>
        <translation>アーリーサレンダー</translation>
    </message>
    <message>
        <source>Late surrender</source>
        <translation>レイトサレンダー</translation>
    </message>
    <message>
        <source>No insurance</source>
        <translation>かけない</translation>
    </message>
    <message>
        <source>%1-card Charlie</source>
        <translation>%1カードチャーリー</translation>
    </message>
    <message>
        <source>A match</source>
        <translation>マッチ</translation>
    </message>
    <message>
        <source>Bets of %L1</source>
        <translation>ベット %L1</translation>
    </message>
    <message>
        <source>Both cards face up</source>
        <translation>2枚とも表向き</translation>
    </message>
    <message>
        <source>Early surrender not against an ace</source>
        <translation>アーリーサレンダー（A以外）</translation>
    </message>
    <message>
        <source>Early surrender against any card</source>
        <translation>アーリーサレンダー（全カード）</translation>
    </message>
    <message>
        <source>No tens</source>
        <translation>10なし</translation>
    </message>
    <message>
        <source>Burn one card</source>
        <translation>バーンカード1枚</translation>
    </message>
    <message numerus="yes">
        <source>Burn %n cards</source>
        <translation>
            <numerusform>バーンカード%n枚</numerusform>
        </translation>
    </message>
    <message>
        <source>Opening bets only</source>
        <translation>失うのは最初のベットのみ</translation>
    </message>
    <message>
        <source>Blackjack always wins</source>
        <translation>ブラックジャックは必ず勝ち</translation>
    </message>
    <message>
        <source>21 always wins</source>
        <translation>21は必ず勝ち</translation>
    </message>
    <message>
        <source>Bonuses for 21</source>
        <translation>21のボーナス</translation>
    </message>
    <message>
        <source>Double after a hit</source>
        <translation>ヒット後ダブル</translation>
    </message>
    <message>
        <source>Redouble once</source>
        <translation>リダブル1回</translation>
    </message>
    <message>
        <source>Redouble twice</source>
        <translation>リダブル2回</translation>
    </message>
    <message>
        <source>Rescue a double</source>
        <translation>ダブル後レスキュー</translation>
    </message>
    <message>
        <source>Dealer&apos;s 22 pushes</source>
        <translation>ディーラー22はプッシュ</translation>
    </message>
    <message>
        <source>Free doubles and splits</source>
        <translation>ダブル・スプリット無料</translation>
    </message>
    <message>
        <source>Swap second cards</source>
        <translation>2枚目のスワップ</translation>
    </message>
    <message>
        <source>Side bets: %1</source>
        <translation>サイドベット：%1</translation>
    </message>
    <message>
        <source>%1 pays: %2</source>
        <translation>%1の配当：%2</translation>
    </message>
    <message>
        <source>Largest side bet: %1</source>
        <translation>サイドベット上限：%1</translation>
    </message>
    <message>
        <source>Spanish</source>
        <translation>スパニッシュ</translation>
    </message>
    <message>
        <source>Free Double</source>
        <translation>フリーダブル</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>スワップ</translation>
    </message>
    <message>
        <source>Double Exposure</source>
        <translation>ダブルエクスポージャー</translation>
    </message>
    <message>
        <source>London</source>
        <translation>ロンドン</translation>
    </message>
    <message>
        <source>No tens, but 21 always wins and may pay a bonus</source>
        <translation>10はないが、21は必ず勝ちでボーナスも</translation>
    </message>
    <message>
        <source>The house pays for doubles and splits; 22 pushes</source>
        <translation>ダブルとスプリットが無料。22はプッシュ</translation>
    </message>
    <message>
        <source>Two hands, and you may swap their second cards</source>
        <translation>2ハンドで、2枚目どうしを交換できる</translation>
    </message>
    <message>
        <source>Both the dealer&apos;s cards are face up, but ties lose</source>
        <translation>ディーラーは2枚とも表向き。同点は負け</translation>
    </message>
    <message>
        <source>No hole card, and side bets on pairs and poker hands</source>
        <translation>ホールカードなし。ペアとポーカーのサイドベット</translation>
    </message>
    <message>
        <source>Bets %L1 and up</source>
        <translation>ベット %L1以上</translation>
    </message>
</context>
<context>
    <name>TagsText</name>
    <message>
        <source>A tag may be from -%1 to %1.</source>
        <translation>配点は-%1から%1までです。</translation>
    </message>
    <message>
        <source>The tags are all the same, so the count would tell you nothing.</source>
        <translation>配点がすべて同じでは、何もわかりません。</translation>
    </message>
    <message>
        <source>The tags add up to %1 over a deck, and may come to no more than %2 either way. The last is for all sixteen tens.</source>
        <translation>配点の合計が1デッキで%1になります。合計は±%2以内にしてください。最後の配点は、10と数えるカード16枚すべてに適用されます。</translation>
    </message>
    <message>
        <source>The tags must count low cards above tens and aces, so that a high count is a good one.</source>
        <translation>カウントが高いほど有利になるように、小さいカードの配点は10やエースより大きくしてください。</translation>
    </message>
    <message>
        <source>The tag %1 is not a whole number or a half, such as -1 or 0.5.</source>
        <translation>配点%1は使えません。-1や0.5のように、0.5刻みの数にしてください。</translation>
    </message>
    <message>
        <source>%1 is given two different tags.</source>
        <translation>%1に異なる配点が2つ指定されています。</translation>
    </message>
    <message>
        <source>These tags are read from A to T, as %1. Read from 2 to A they would be %2; if you mean that, give its name.</source>
        <translation>この配点はAからTの順に、%1として読みます。2からAの順なら%2になります。そちらのつもりなら、名前で指定してください。</translation>
    </message>
    <message>
        <source>These tags are read from 2 to A, as %1. Read from A to T they would be %2; if you mean that, give its name.</source>
        <translation>この配点は2からAの順に、%1として読みます。AからTの順なら%2になります。そちらのつもりなら、名前で指定してください。</translation>
    </message>
    <message>
        <source>%1 is no counting system. Give one of %2; ten tags, for A, 2 to 9 and T; or tags with their ranks, as in %3.</source>
        <translation>%1というカウンティングシステムはありません。%2 のいずれか、A、2～9、Tの配点10個、または %3 のようなランク付きの配点を指定してください。</translation>
    </message>
    <message>
        <source>%1 is no counting system. Give one of %2; ten tags, for 2 to 9, T and A; or tags with their ranks, as in %3.</source>
        <translation>%1というカウンティングシステムはありません。%2 のいずれか、2～9、T、Aの配点10個、または %3 のようなランク付きの配点を指定してください。</translation>
    </message>
    <message>
        <source>Only Red 7 tells the sevens by their colour, and these are not its tags.</source>
        <translation>7を色で区別するのは Red 7 だけですが、これはその配点ではありません。</translation>
    </message>
</context>
<context>
    <name>TermNeighbours</name>
    <message>
        <source>%1 could mean with %2 or without it. Put a comma between the rules, and &quot;no&quot; before each one that the table lacks.</source>
        <translation>%1は、%2が「あり」とも「なし」とも読めます。ルールをカンマで区切り、テーブルにないルールにはそれぞれ前に &quot;no&quot; を付けてください。</translation>
    </message>
    <message>
        <source>%1 could be the payout of %2 or of a blackjack. Only a blackjack&apos;s can be changed, as in %3.</source>
        <translation>%1は、%2の配当ともブラックジャックの配当とも読めます。変更できるのはブラックジャックの配当だけで、%3のように書きます。</translation>
    </message>
</context>
<context>
    <name>TerminalOutput</name>
    <message>
        <source>The cut card is out: this is the last round of the shoe.</source>
        <translation>カットカードが出ました。このシューの最終ラウンドです。</translation>
    </message>
    <message>
        <source>The shoe ran out, so the dealer shuffled and went on.</source>
        <translation>シューが尽きたため、ディーラーがシャッフルして続行しました。</translation>
    </message>
    <message>
        <source>The dealer shuffles for the next round.</source>
        <translation>次のラウンドに備えて、ディーラーがシャッフルします。</translation>
    </message>
    <message>
        <source>Type &quot;help&quot; for the commands, or &quot;quit&quot; to leave.</source>
        <translation>&quot;help&quot; でコマンド一覧を表示し、&quot;quit&quot; で終了します。</translation>
    </message>
    <message>
        <source>One bet for each seat, or 0 to sit out. With none, the last bets repeat.</source>
        <translation>席ごとにベットを指定します（0は見送り）。省略すると前回と同額です。</translation>
    </message>
    <message>
        <source>Take a card.</source>
        <translation>カードを1枚引きます。</translation>
    </message>
    <message>
        <source>Keep your cards.</source>
        <translation>今のカードで勝負します。</translation>
    </message>
    <message>
        <source>Double the bet, and take exactly one card.</source>
        <translation>ベットを2倍にし、1枚だけ引きます。</translation>
    </message>
    <message>
        <source>Play a pair as two hands.</source>
        <translation>ペアを2つのハンドに分けます。</translation>
    </message>
    <message>
        <source>Give up, for half the bet.</source>
        <translation>ベットの半額を払って降ります。</translation>
    </message>
    <message>
        <source>Take insurance, or even money.</source>
        <translation>インシュランスまたはイーブンマネーを受けます。</translation>
    </message>
    <message>
        <source>Refuse it.</source>
        <translation>インシュランスまたはイーブンマネーを断ります。</translation>
    </message>
    <message>
        <source>Start a new game at this table.</source>
        <translation>このテーブルで新しいゲームを始めます。</translation>
    </message>
    <message>
        <source>Leave.</source>
        <translation>終了します。</translation>
    </message>
    <message>
        <source>&quot;holecard-cli rules&quot; explains how to play.</source>
        <translation>遊び方は &quot;holecard-cli rules&quot; で確認できます。</translation>
    </message>
    <message>
        <source>Thanks for playing.</source>
        <translation>プレイしていただき、ありがとうございました。</translation>
    </message>
    <message>
        <source>&quot;new&quot; starts a new game</source>
        <translation>&quot;new&quot; で新しいゲームを開始</translation>
    </message>
    <message>
        <source>Type a bet</source>
        <translation>ベット額を入力</translation>
    </message>
    <message>
        <source>Type a bet, or &quot;deal&quot; to bet %1</source>
        <translation>ベット額を入力（&quot;deal&quot; なら%1をベット）</translation>
    </message>
    <message>
        <source>Type &quot;deal&quot;</source>
        <translation>&quot;deal&quot; と入力</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>ラウンド %1/%2</translation>
    </message>
    <message>
        <source>This game has no score: only the first try at today or a past day has one.</source>
        <translation>このゲームにスコアはつきません。スコアがつくのは、今日までの日付の初回プレイだけです。</translation>
    </message>
    <message>
        <source>Your chips: %1. The coach&apos;s, from the same cards: %2.</source>
        <translation>あなたのチップ：%1。同じカードでのコーチのチップ：%2。</translation>
    </message>
    <message>
        <source>Exchange the second cards of your two hands.</source>
        <translation>2つのハンドの2枚目を交換します。</translation>
    </message>
    <message>
        <source>Leave them as they are.</source>
        <translation>交換せず、そのままにします。</translation>
    </message>
    <message>
        <source>A side bet for each seat, 0 for none. It stays down.</source>
        <translation>席ごとのサイドベット。0でなし。以降も継続します。</translation>
    </message>
</context>
<context>
    <name>TextFile</name>
    <message>
        <source>%1 is a folder, not a file.</source>
        <translation>%1はファイルではなくフォルダーです。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>%1を読み込めません：%2。</translation>
    </message>
    <message>
        <source>%1 is too large. The limit is %2.</source>
        <translation>%1は大きすぎます。上限は%2です。</translation>
    </message>
</context>
<context>
    <name>TypedFields</name>
    <message>
        <source>%1 is not a whole number from %2 to %3.</source>
        <translation>%1は%2～%3の整数ではありません。</translation>
    </message>
</context>
<context>
    <name>Usage</name>
    <message>
        <source>Show this help.</source>
        <translation>このヘルプを表示します。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>バージョンを表示します。</translation>
    </message>
    <message>
        <source>There is no option %1.</source>
        <translation>%1というオプションはありません。</translation>
    </message>
    <message>
        <source>%1 The options are %2.</source>
        <translation>%1使えるオプションは %2 です。</translation>
    </message>
    <message>
        <source>Usage: %1 [options]</source>
        <translation>使い方：%1 [オプション]</translation>
    </message>
    <message>
        <source>%1 is not an option. The options are %2. A value with spaces needs quotes.</source>
        <translation>%1はオプションではありません。使えるオプションは %2 です。空白を含む値は引用符で囲んでください。</translation>
    </message>
    <message>
        <source>--%1 can be given only once.</source>
        <translation>--%1 は1回しか指定できません。</translation>
    </message>
    <message>
        <source>Answer with one line of JSON.</source>
        <translation>結果を1行のJSONで出力します。</translation>
    </message>
    <message>
        <source>Cannot write to standard output.</source>
        <translation>標準出力に書き込めません。</translation>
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
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Yes, take %1</source>
        <translation>はい、%1を受け取る</translation>
    </message>
    <message>
        <source>Yes, insure for %1</source>
        <translation>はい、%1をかける</translation>
    </message>
    <message>
        <source>No, play it out</source>
        <translation>いいえ、勝負する</translation>
    </message>
    <message>
        <source>No insurance</source>
        <translation>かけない</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Start again, with the chips that everyone sat down with.</source>
        <translation>全員が着席時のチップに戻って、最初からやり直します。</translation>
    </message>
    <message>
        <source>Ask the coach for the best play.</source>
        <translation>コーチに最善のプレイを聞きます。</translation>
    </message>
    <message>
        <source>Place Bet</source>
        <translation>ベット確定</translation>
    </message>
    <message>
        <source>The cards are dealt once everyone has placed a bet.</source>
        <translation>全員のベットが決まると、カードが配られます。</translation>
    </message>
</context>
<context>
    <name>holecard::BackupFeature</name>
    <message>
        <source>&amp;Back Up…</source>
        <translation>バックアップ(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Restore…</source>
        <translation>復元(&amp;R)…</translation>
    </message>
</context>
<context>
    <name>holecard::BackupSheet</name>
    <message>
        <source>Back Up</source>
        <translation>バックアップ</translation>
    </message>
    <message>
        <source>A backup is one file with the game in play, everyone&apos;s chips, the history and the settings.</source>
        <translation>バックアップは、プレイ中のゲーム、全員のチップ、履歴、設定を1つのファイルにまとめたものです。</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>名前を付けて保存…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Holecard backups (*.sqlite);;All files (*)</source>
        <translation>Holecardのバックアップ (*.sqlite);;すべてのファイル (*)</translation>
    </message>
</context>
<context>
    <name>holecard::BadgeCase</name>
    <message>
        <source>%1, earned. %2</source>
        <translation>%1、獲得済み。%2</translation>
    </message>
    <message>
        <source>%1, not yet earned. %2</source>
        <translation>%1、未獲得。%2</translation>
    </message>
    <message>
        <source>Badges: %1 of %2</source>
        <translation>バッジ：%1 / %2</translation>
    </message>
</context>
<context>
    <name>holecard::BarButton</name>
    <message>
        <source>Key: %1</source>
        <translation>キー：%1</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1を追加</translation>
    </message>
</context>
<context>
    <name>holecard::BasicCardScreen</name>
    <message>
        <source>Print it, cut it out and fold it in three. It is for six decks, and is nearly right at any table that pays 3 to 2.</source>
        <translation>印刷して切り取り、三つ折りにしてください。6デッキ用ですが、配当が3対2のテーブルならどこでもほぼ正確です。</translation>
    </message>
    <message>
        <source>Basic strategy: %1</source>
        <translation>基本戦略：%1</translation>
    </message>
    <message>
        <source>Never take insurance. Where you may, surrender 16 (but not 8,8) against 9, 10 or A, and 15 against 10.</source>
        <translation>インシュランスは常に断ります。サレンダーできるなら、16（8,8を除く）は9、10、Aに、15は10に対してサレンダー。</translation>
    </message>
</context>
<context>
    <name>holecard::BetField</name>
    <message>
        <source>Bet</source>
        <translation>ベット</translation>
    </message>
    <message>
        <source>Type a bet: %1</source>
        <translation>金額入力：%1</translation>
    </message>
</context>
<context>
    <name>holecard::BetPanel</name>
    <message>
        <source>Undo</source>
        <translation>戻す</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>×2</source>
        <translation>×2</translation>
    </message>
    <message>
        <source>Double the bet</source>
        <translation>ベットを2倍にする</translation>
    </message>
    <message>
        <source>Take back the last change to the bet.</source>
        <translation>ベットの直前の変更を取り消します。</translation>
    </message>
    <message>
        <source>Take the whole bet off the circle.</source>
        <translation>ベットをすべてサークルから戻します。</translation>
    </message>
    <message>
        <source>Bet twice as much.</source>
        <translation>ベットを2倍にします。</translation>
    </message>
    <message>
        <source>Add %1 to the bet.</source>
        <translation>ベットに%1を追加します。</translation>
    </message>
    <message>
        <source>Type the bet, and press Return.</source>
        <translation>ベットを入力して、Enterを押します。</translation>
    </message>
    <message>
        <source>Side bet %1.</source>
        <translation>サイドベット %1。</translation>
    </message>
</context>
<context>
    <name>holecard::BoardView</name>
    <message>
        <source>Board</source>
        <translation>盤面</translation>
    </message>
    <message>
        <source>X</source>
        <translation>バツ</translation>
    </message>
    <message>
        <source>O</source>
        <translation>マル</translation>
    </message>
    <message>
        <source>Cell %1: %2</source>
        <translation>マス%1：%2</translation>
    </message>
    <message>
        <source>free</source>
        <translation>空き</translation>
    </message>
</context>
<context>
    <name>holecard::Calendar</name>
    <message>
        <source>The month before</source>
        <translation>前の月</translation>
    </message>
    <message>
        <source>The month after</source>
        <translation>次の月</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a month, and its year</comment>
        <translation>%2年%1</translation>
    </message>
    <message>
        <source>Score: %1 of %2</source>
        <translation>スコア：%1 / %2</translation>
    </message>
</context>
<context>
    <name>holecard::ChartPanel</name>
    <message>
        <source>Enlarge</source>
        <translation>拡大</translation>
    </message>
</context>
<context>
    <name>holecard::ChartScreen</name>
    <message>
        <source>basic-strategy</source>
        <translation>基本戦略</translation>
    </message>
</context>
<context>
    <name>holecard::ChartView</name>
    <message>
        <source>Strategy chart</source>
        <translation>戦略表</translation>
    </message>
    <message>
        <source>My Index Plays</source>
        <translation>マイインデックス</translation>
    </message>
    <message>
        <source>Basic Strategy</source>
        <translation>基本戦略</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a hand, and what to do</comment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Part of the chart</source>
        <translation>戦略表のページ</translation>
    </message>
</context>
<context>
    <name>holecard::CoachFeature</name>
    <message>
        <source>Strategy &amp;Chart</source>
        <translation>戦略表(&amp;C)</translation>
    </message>
    <message>
        <source>Grade against</source>
        <translation>採点基準</translation>
    </message>
    <message>
        <source>Live &amp;Odds</source>
        <translation>ライブオッズ(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Explain My Mistakes</source>
        <translation>ミスを解説(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Warn Before a Mistake</source>
        <translation>ミスの前に警告(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Basic Strategy</source>
        <translation>基本戦略(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Perfect Play for the Cards Left</source>
        <translation>残りのカードに応じた最適プレイ(&amp;P)</translation>
    </message>
    <message>
        <source>My &amp;Index Plays</source>
        <translation>マイインデックス(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Large Chart</source>
        <translation>大きな戦略表(&amp;L)</translation>
    </message>
</context>
<context>
    <name>holecard::ContestScreen</name>
    <message>
        <source>The bet is always %1. Deal when you are ready.</source>
        <translation>ベットは常に%1です。準備ができたらディールしてください。</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>ラウンド %1/%2</translation>
    </message>
    <message>
        <source>See the Result</source>
        <translation>結果を見る</translation>
    </message>
    <message>
        <source>Last round</source>
        <translation>最終ラウンド</translation>
    </message>
</context>
<context>
    <name>holecard::ContestsFeature</name>
    <message>
        <source>&amp;Daily Shoe</source>
        <translation>デイリーシュー(&amp;D)</translation>
    </message>
    <message>
        <source>T&amp;our</source>
        <translation>ツアー(&amp;O)</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>トーナメント</translation>
    </message>
    <message>
        <source>Whoever has the white button bets first. The player with the most chips wins.</source>
        <translation>ベットはボタンの人から順に行い、チップが最も多い人の勝ちです。</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Play It Again, Unscored</source>
        <translation>もう一度（記録なし）</translation>
    </message>
    <message>
        <source>Tour: %1</source>
        <translation>ツアー：%1</translation>
    </message>
    <message>
        <source>Next Stop</source>
        <translation>次のステージ</translation>
    </message>
    <message>
        <source>The player with the most chips wins.</source>
        <translation>チップが最も多い人の勝ちです。</translation>
    </message>
</context>
<context>
    <name>holecard::CountQuestion</name>
    <message>
        <source>What Is the Count?</source>
        <translation>今のカウントは？</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>省略可</translation>
    </message>
    <message>
        <source>Running count</source>
        <translation>ランニングカウント</translation>
    </message>
    <message>
        <source>True count</source>
        <translation>トゥルーカウント</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>答え合わせ</translation>
    </message>
    <message>
        <source>Type a number, such as 3 or -2.</source>
        <translation>3や-2のような数を入力してください。</translation>
    </message>
    <message>
        <source>Right: the running count is %1.</source>
        <translation>正解です。ランニングカウントは%1です。</translation>
    </message>
    <message>
        <source>No: the running count is %1.</source>
        <translation>不正解です。ランニングカウントは%1です。</translation>
    </message>
    <message>
        <source>Aces seen</source>
        <translation>出たエース</translation>
    </message>
    <message>
        <source>Aces seen: %1.</source>
        <translation>出たエース：%1枚。</translation>
    </message>
    <message>
        <source>The running count is %1, but your true count is wrong.</source>
        <translation>ランニングカウントは%1で合っていますが、トゥルーカウントが違います。</translation>
    </message>
    <message>
        <source>The running count is %1, but your count of aces is wrong.</source>
        <translation>ランニングカウントは%1で合っていますが、エースの枚数が違います。</translation>
    </message>
</context>
<context>
    <name>holecard::CountdownScreen</name>
    <message>
        <source>Count from 0 with %1: %2. Four cards are set aside.</source>
        <translation>%1で0から数えます（%2）。カードは4枚抜いてあります。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Cards left: %1</source>
        <translation>残り%1枚</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>What is the running count?</source>
        <translation>ランニングカウントは？</translation>
    </message>
    <message>
        <source>Right: %1, in %2 seconds.</source>
        <translation>正解です。カウントは%1、タイムは%2秒でした。</translation>
    </message>
    <message>
        <source>No: it is %1. That took %2 seconds.</source>
        <translation>不正解です。正しくは%1で、タイムは%2秒でした。</translation>
    </message>
    <message>
        <source>These were set aside.</source>
        <translation>抜いてあったのはこのカードです。</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Decks: %1</source>
        <translation>%1デッキ</translation>
    </message>
    <message>
        <source>Cards at a time: %1</source>
        <translation>一度に%1枚</translation>
    </message>
    <message>
        <source>At my own pace</source>
        <translation>自分でめくる</translation>
    </message>
    <message>
        <source>Flashes of %1 s</source>
        <translation>%1秒ずつ表示</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>デッキ数</translation>
    </message>
    <message>
        <source>Cards at a time</source>
        <translation>一度にめくる枚数</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>ペース</translation>
    </message>
    <message>
        <source>Count the aces too.</source>
        <translation>エースの枚数も数えてください。</translation>
    </message>
    <message>
        <source>Space turns the first cards, and starts the clock.</source>
        <translation>Spaceで最初のカードをめくり、計測を始めます。</translation>
    </message>
    <message>
        <source>How many aces were there?</source>
        <translation>エースは何枚ありましたか？</translation>
    </message>
    <message>
        <source>Aces: %1, and you said %2.</source>
        <translation>エースは%1枚で、回答は%2枚でした。</translation>
    </message>
</context>
<context>
    <name>holecard::CounterCardScreen</name>
    <message>
        <source>Your tags, bets and index plays for this table. Print it, cut it out and fold it in three.</source>
        <translation>このテーブル用の配点、ベット、インデックスです。印刷して切り取り、三つ折りにしてください。</translation>
    </message>
    <message>
        <source>Bets (%1): %2</source>
        <translation>ベット（%1）：%2</translation>
    </message>
    <message>
        <source>Count %1.</source>
        <translation>配点：%1。</translation>
    </message>
</context>
<context>
    <name>holecard::CountingSheet</name>
    <message>
        <source>Counting System</source>
        <translation>カウンティングシステム</translation>
    </message>
    <message>
        <source>System</source>
        <translation>システム</translation>
    </message>
    <message>
        <source>In one line</source>
        <translation>1行で入力</translation>
    </message>
    <message>
        <source>Exactly</source>
        <translation>正確に計算</translation>
    </message>
    <message>
        <source>To a whole deck</source>
        <translation>1デッキ単位</translation>
    </message>
    <message>
        <source>To a half deck</source>
        <translation>1/2デッキ単位</translation>
    </message>
    <message>
        <source>To a quarter deck</source>
        <translation>1/4デッキ単位</translation>
    </message>
    <message>
        <source>Floored: −1.5 is −2, and 1.5 is 1</source>
        <translation>小さいほうへ：−1.5は−2、1.5は1</translation>
    </message>
    <message>
        <source>Truncated: −1.5 is −1, and 1.5 is 1</source>
        <translation>0に近いほうへ：−1.5は−1、1.5は1</translation>
    </message>
    <message>
        <source>Rounded: −1.5 is −2, and 1.5 is 2</source>
        <translation>四捨五入：−1.5は−2、1.5は2</translation>
    </message>
    <message>
        <source>Estimate decks left</source>
        <translation>残りデッキ数の見積もり</translation>
    </message>
    <message>
        <source>The true count is</source>
        <translation>トゥルーカウントの丸め</translation>
    </message>
    <message>
        <source>Tag of %1</source>
        <translation>%1の配点</translation>
    </message>
    <message>
        <source>%1 needs a number, such as -1 or 0.5.</source>
        <translation>%1には、-1や0.5のような数を入力してください。</translation>
    </message>
    <message>
        <source>Working them out…</source>
        <translation>計算中…</translation>
    </message>
    <message>
        <source>Effect of removal: %1</source>
        <translation>除去効果：%1</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>配点</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>The system&apos;s own</source>
        <translation>システムの標準</translation>
    </message>
    <message>
        <source>Starting count</source>
        <translation>開始カウント</translation>
    </message>
    <message>
        <source>Unbalanced systems use</source>
        <translation>アンバランス型の基準</translation>
    </message>
    <message>
        <source>The running count</source>
        <translation>ランニングカウント</translation>
    </message>
    <message>
        <source>A true count</source>
        <translation>トゥルーカウント</translation>
    </message>
    <message>
        <source>Aces</source>
        <translation>エース</translation>
    </message>
    <message>
        <source>Only by their tag</source>
        <translation>配点のみ</translation>
    </message>
    <message>
        <source>Also in a side count, for bets</source>
        <translation>ベット用にサイドカウントも</translation>
    </message>
    <message>
        <source>Add each card&apos;s tag as you see it. That is the running count.</source>
        <translation>見えたカードの配点を足していきます。これがランニングカウントです。</translation>
    </message>
    <message>
        <source>A red seven counts +1, and a black one 0.</source>
        <translation>赤の7は+1、黒の7は0です。</translation>
    </message>
</context>
<context>
    <name>holecard::CourseScreen</name>
    <message>
        <source>Lesson %1: done</source>
        <translation>レッスン%1：完了</translation>
    </message>
    <message>
        <source>Lesson %1</source>
        <translation>レッスン%1</translation>
    </message>
    <message>
        <source>To pass: %1 of %2</source>
        <translation>合格ライン：%1 / %2</translation>
    </message>
    <message>
        <source>Passed with %1 of %2</source>
        <translation>合格：%1 / %2</translation>
    </message>
    <message>
        <source>Your best: %1 of %2</source>
        <translation>自己ベスト：%1 / %2</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Pocket Card</source>
        <translation>ポケットカード</translation>
    </message>
    <message>
        <source>The chart, small enough to take along</source>
        <translation>持ち歩けるサイズの戦略表</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次はこれ</translation>
    </message>
    <message>
        <source>About half an hour, from your first card to counting</source>
        <translation>約30分で、最初の1枚からカウンティングまで</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>クラシック</translation>
    </message>
    <message>
        <source>More Games</source>
        <translation>ほかのゲーム</translation>
    </message>
    <message>
        <source>What is different in each game</source>
        <translation>各ゲームの違い</translation>
    </message>
</context>
<context>
    <name>holecard::DailyScreen</name>
    <message>
        <source>Daily Shoe</source>
        <translation>デイリーシュー</translation>
    </message>
    <message>
        <source>See the Result</source>
        <translation>結果を見る</translation>
    </message>
    <message>
        <source>Twenty rounds, with the same cards for everyone</source>
        <translation>全員が同じカードで挑む20ラウンド</translation>
    </message>
    <message>
        <source>You played %1 of the %2 rounds without a mistake.</source>
        <translation>%2ラウンド中%1ラウンドをミスなしでプレイしました。</translation>
    </message>
    <message>
        <source>The score is for your decisions, and your first try counts.</source>
        <translation>採点されるのは判断で、記録に残るのは初回の結果です。</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>Rounds played so far: %1 of %2.</source>
        <translation>プレイ済みのラウンド：%1 / %2。</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>続ける</translation>
    </message>
</context>
<context>
    <name>holecard::Dock</name>
    <message>
        <source>Chart</source>
        <translation>戦略表</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>オッズ</translation>
    </message>
</context>
<context>
    <name>holecard::DrillScreen</name>
    <message>
        <source>Hard Hands</source>
        <translation>ハードハンド</translation>
    </message>
    <message>
        <source>Soft Hands</source>
        <translation>ソフトハンド</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>ペア</translation>
    </message>
    <message>
        <source>Count a Deck Down</source>
        <translation>デッキのカウントダウン</translation>
    </message>
    <message>
        <source>Estimate the Decks</source>
        <translation>トレイの目測</translation>
    </message>
    <message>
        <source>Index Plays</source>
        <translation>インデックスプレイ</translation>
    </message>
    <message>
        <source>My Progress</source>
        <translation>上達の記録</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>答え合わせ</translation>
    </message>
    <message>
        <source>Type a number, such as 3, -2 or 1.5.</source>
        <translation>3、-2、1.5のような数を入力してください。</translation>
    </message>
    <message>
        <source>This set: %1 right of %2, and %3 to go.</source>
        <translation>今回：%2問中%1問正解、残り%3問。</translation>
    </message>
    <message>
        <source>Last time: %1 of %2, in %3 s.</source>
        <translation>前回：%2問中%1問正解、%3秒。</translation>
    </message>
    <message>
        <source>You know these. You are ready for the next drill.</source>
        <translation>しっかり身についています。次のドリルに進みましょう。</translation>
    </message>
    <message>
        <source>The ones that you missed will come back in the next set.</source>
        <translation>間違えた問題は、次のセットでもう一度出題されます。</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>正解</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Seconds for each</source>
        <translation>1問あたりの秒数</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>自己ベスト</translation>
    </message>
    <message>
        <source>Another Set</source>
        <translation>もう1セット</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>次へ：%1</translation>
    </message>
</context>
<context>
    <name>holecard::EdgeLabel</name>
    <message>
        <source>What the best play loses on average off a fresh shoe, as a share of the opening bet.</source>
        <translation>新しいシューで最善のプレイをしたときの平均損失を、最初のベットに対する割合で表したものです。</translation>
    </message>
</context>
<context>
    <name>holecard::FairnessPage</name>
    <message>
        <source>Came up</source>
        <translation>実際の回数</translation>
    </message>
    <message>
        <source>Chance predicts</source>
        <translation>理論値</translation>
    </message>
    <message>
        <source>Normal range</source>
        <translation>正常範囲</translation>
    </message>
    <message>
        <source>Aces</source>
        <translation>エース</translation>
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
        <translation>ジャック</translation>
    </message>
    <message>
        <source>Queens</source>
        <translation>クイーン</translation>
    </message>
    <message>
        <source>Kings</source>
        <translation>キング</translation>
    </message>
    <message>
        <source>Player blackjacks</source>
        <translation>プレイヤーのブラックジャック</translation>
    </message>
    <message>
        <source>Dealer busts</source>
        <translation>ディーラーのバスト</translation>
    </message>
    <message>
        <source>normal</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Cards dealt: %L1. Counts in their normal range: %2 of %3. Fair cards put a count outside it about one time in twenty, so one or two often are. Chance is worked out card by card, from what was left in the shoe.</source>
        <translation>配られたカードは%L1枚で、%3項目中%2項目が正常範囲内です。公正なカードでも20回に1回ほどは範囲を外れるため、1～2項目が外れるのはよくあることです。理論値は、シューの残りから1枚ごとに計算しています。</translation>
    </message>
    <message>
        <source>%L1 to %L2</source>
        <translation>%L1～%L2</translation>
    </message>
    <message>
        <source>outside the normal range</source>
        <translation>正常範囲外</translation>
    </message>
</context>
<context>
    <name>holecard::FeltReader</name>
    <message>
        <source>The dealer has no blackjack, and takes the insurance.</source>
        <translation>ディーラーはブラックジャックではなく、インシュランスは回収されます。</translation>
    </message>
</context>
<context>
    <name>holecard::FeltView</name>
    <message>
        <source>Table</source>
        <translation>テーブル</translation>
    </message>
</context>
<context>
    <name>holecard::FriendsSheet</name>
    <message>
        <source>Play with Friends</source>
        <translation>友だちと遊ぶ</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>トーナメント</translation>
    </message>
    <message>
        <source>Open Game</source>
        <translation>フリープレイ</translation>
    </message>
    <message>
        <source>Party Match</source>
        <translation>パーティーマッチ</translation>
    </message>
    <message>
        <source>Equal chips</source>
        <translation>チップを同額に</translation>
    </message>
    <message>
        <source>Rounds: %1</source>
        <translation>%1ラウンド</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>ラウンド数</translation>
    </message>
    <message>
        <source>Go On with the Tournament</source>
        <translation>トーナメントを再開</translation>
    </message>
    <message>
        <source>A tournament needs two players or more, and one of them must be a person.</source>
        <translation>トーナメントには2人以上のプレイヤーが必要で、1人は人間でなければなりません。</translation>
    </message>
    <message>
        <source>Equal chips and a set number of rounds, and the most chips wins. Your own chips are not at stake.</source>
        <translation>同額のチップで決まったラウンド数を戦い、チップが最も多い人の勝ちです。自分のチップは減りません。</translation>
    </message>
    <message>
        <source>Everyone plays with their own chips, for as long as they like.</source>
        <translation>全員が自分のチップで、好きなだけプレイします。</translation>
    </message>
    <message>
        <source>Play until the dealer&apos;s bank breaks or you do, and the largest gain wins.</source>
        <translation>ディーラーのバンクか自分たちが破産するまで続け、収支が最も大きい人の勝ちです。</translation>
    </message>
    <message>
        <source>A new tournament takes the place of the unfinished one.</source>
        <translation>新しいトーナメントを始めると、途中のものは消えます。</translation>
    </message>
</context>
<context>
    <name>holecard::HandDrillScreen</name>
    <message>
        <source>You have no index plays at this table. Choose them under Train.</source>
        <translation>このテーブルで使うインデックスプレイがありません。「トレーニング」で設定できます。</translation>
    </message>
    <message>
        <source>This table&apos;s rules have no such hands.</source>
        <translation>このテーブルのルールには、該当するハンドがありません。</translation>
    </message>
    <message>
        <source>%1 %2. What is your play?</source>
        <translation>%1は%2です。どうプレイしますか？</translation>
    </message>
    <message>
        <source>What does basic strategy say?</source>
        <translation>基本戦略ではどうしますか？</translation>
    </message>
    <message>
        <source>Your last answer was right.</source>
        <translation>前の問題は正解でした。</translation>
    </message>
    <message>
        <source>This one will come back.</source>
        <translation>この問題は後でもう一度出題されます。</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
</context>
<context>
    <name>holecard::HelpFeature</name>
    <message>
        <source>&amp;How to Play</source>
        <translation>遊び方(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Holecard</source>
        <translation>Holecardについて(&amp;A)</translation>
    </message>
    <message>
        <source>About Holecard</source>
        <translation>Holecardについて</translation>
    </message>
</context>
<context>
    <name>holecard::HelpScreen</name>
    <message>
        <source>How to Play</source>
        <translation>遊び方</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>このゲーム</translation>
    </message>
</context>
<context>
    <name>holecard::HistoryFeature</name>
    <message>
        <source>Past &amp;Rounds</source>
        <translation>過去のラウンド(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>統計(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Why Did I Lose?</source>
        <translation>なぜ負けた？(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Mistakes</source>
        <translation>ミス(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Is It Rigged?</source>
        <translation>イカサマ？(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Finished Shoes</source>
        <translation>終了したシュー(&amp;F)</translation>
    </message>
</context>
<context>
    <name>holecard::HistoryScreen</name>
    <message>
        <source>Exporting the history…</source>
        <translation>履歴を出力中…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>ラウンド</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>統計</translation>
    </message>
    <message>
        <source>Why Did I Lose?</source>
        <translation>なぜ負けた？</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>ミス</translation>
    </message>
    <message>
        <source>Is It Rigged?</source>
        <translation>イカサマ？</translation>
    </message>
    <message>
        <source>Shoes</source>
        <translation>シュー</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>CSV出力…</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>表計算ファイル (*.csv)</translation>
    </message>
    <message>
        <source>holecard-history</source>
        <translation>holecard-履歴</translation>
    </message>
</context>
<context>
    <name>holecard::HowToPlayPage</name>
    <message>
        <source>At the table</source>
        <translation>テーブルでの操作</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>ディール</translation>
    </message>
    <message>
        <source>Space or Return deals the bet that is down.</source>
        <translation>SpaceかEnterを押すと、置いてあるベットでカードが配られます。</translation>
    </message>
    <message>
        <source>Space or Return deals.</source>
        <translation>SpaceかEnterを押すと、カードが配られます。</translation>
    </message>
    <message>
        <source>Chips</source>
        <translation>チップ</translation>
    </message>
    <message>
        <source>Click a chip, or press its digit, to add it. %1 undoes, %2 clears, %3 doubles the bet and %4 lets you type one. With several seats, click a circle or press Left or Right to choose whose bet it is.</source>
        <translation>チップをクリックするか、対応する数字キーを押すとベットに追加されます。%1で元に戻し、%2でクリア、%3で2倍、%4で金額を入力できます。複数の席があるときは、サークルをクリックするか左右の矢印キーでベットする席を選びます。</translation>
    </message>
    <message>
        <source>More seats</source>
        <translation>席を増やす</translation>
    </message>
    <message>
        <source>Click an empty circle beside yours to play it too, up to three. Clear its bet to give it up.</source>
        <translation>隣の空いているサークルをクリックすると、その席でもプレイできます（3席まで）。ベットをクリアすると席を手放します。</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>A click or a key finishes an animation. The Game menu sets the speed.</source>
        <translation>クリックかキー入力でアニメーションをスキップできます。速度は「ゲーム」メニューで設定します。</translation>
    </message>
    <message>
        <source>Without sight</source>
        <translation>読み上げ</translation>
    </message>
    <message>
        <source>A screen reader announces each card, turn and result. Tab goes through the buttons and then the hands, and %1 opens a log of all that was said.</source>
        <translation>スクリーンリーダーがカード、手番、結果を読み上げます。Tabでボタン、ハンドの順に移動でき、%1で読み上げた内容のログが開きます。</translation>
    </message>
    <message>
        <source>Hint, or %1, names the best play and says why. Chart and Odds open beside the felt, and the Coach menu adds a word on mistakes.</source>
        <translation>「ヒント」か%1を押すと、最善のプレイとその理由がわかります。「戦略表」と「オッズ」はテーブルの横に開き、「コーチ」メニューではミスの解説も表示できます。</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>ロビー</translation>
    </message>
    <message>
        <source>It has the other tables, the drills and your history. Escape goes back.</source>
        <translation>ほかのテーブル、ドリル、履歴があります。Escで戻ります。</translation>
    </message>
    <message>
        <source>Side bets</source>
        <translation>サイドベット</translation>
    </message>
    <message>
        <source>Click a small circle, or press Up or Down, and then add chips to it. %1 lists them all.</source>
        <translation>小さな円をクリックするか上下キーで選び、チップを置きます。%1で一覧を表示します。</translation>
    </message>
</context>
<context>
    <name>holecard::IndexSheet</name>
    <message>
        <source>My Index Plays</source>
        <translation>マイインデックス</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>ハンド</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>My index</source>
        <translation>自分の値</translation>
    </message>
    <message>
        <source>Calculated</source>
        <translation>計算値</translation>
    </message>
    <message>
        <source>An index is the count at which a play changes. These are worked out for this table, the most valuable first. Tick those that you use, and click a gold number to change it.</source>
        <translation>インデックスとは、プレイが切り替わるカウントのことです。このテーブル用に計算し、効果の大きい順に並べてあります。使うものにチェックを入れてください。金色の数字はクリックして変更できます。</translation>
    </message>
    <message>
        <source>Keep only the most valuable</source>
        <translation>効果の大きい順に残す数</translation>
    </message>
    <message>
        <source>Drop My Changes</source>
        <translation>変更を破棄</translation>
    </message>
    <message>
        <source>Working them out…</source>
        <translation>計算中…</translation>
    </message>
    <message>
        <source>No count changes a play at this table.</source>
        <translation>このテーブルでは、カウントによって変わるプレイはありません。</translation>
    </message>
    <message>
        <source>%1 from</source>
        <translation>%1（右の値以上）</translation>
    </message>
    <message>
        <source>%1 below</source>
        <translation>%1（右の値未満）</translation>
    </message>
</context>
<context>
    <name>holecard::InputGuard</name>
    <message>
        <source>The game is over. Move the pointer away and back to play again.</source>
        <translation>ゲームは終了しました。もう一度遊ぶには、ポインターをいったん離して戻してください。</translation>
    </message>
    <message>
        <source>That hand is over. Move the pointer away and back to change the bet.</source>
        <translation>そのハンドは終了しました。ベットを変えるには、ポインターをいったん離して戻してください。</translation>
    </message>
</context>
<context>
    <name>holecard::LabFeature</name>
    <message>
        <source>&amp;Simulator…</source>
        <translation>シミュレーター(&amp;S)…</translation>
    </message>
    <message>
        <source>How I count</source>
        <translation>カウント方法</translation>
    </message>
    <message>
        <source>Counting S&amp;ystem…</source>
        <translation>カウンティングシステム(&amp;Y)…</translation>
    </message>
    <message>
        <source>My &amp;Index Plays…</source>
        <translation>マイインデックス(&amp;I)…</translation>
    </message>
    <message>
        <source>My Bet &amp;Ramp…</source>
        <translation>マイベット表(&amp;R)…</translation>
    </message>
    <message>
        <source>My Poc&amp;ket Card…</source>
        <translation>マイポケットカード(&amp;K)…</translation>
    </message>
</context>
<context>
    <name>holecard::LearnFeature</name>
    <message>
        <source>&amp;Learn</source>
        <translation>レッスン(&amp;L)</translation>
    </message>
</context>
<context>
    <name>holecard::LeaveMatchSheet</name>
    <message>
        <source>Leave the Match?</source>
        <translation>マッチをやめますか？</translation>
    </message>
    <message>
        <source>Moving to another table drops this match without a winner. Everyone takes their chips along.</source>
        <translation>別のテーブルに移ると、このマッチは勝者なしで打ち切られます。チップは全員そのまま持ち越します。</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>退席</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>続ける</translation>
    </message>
</context>
<context>
    <name>holecard::LessonScreen</name>
    <message>
        <source>All Lessons</source>
        <translation>レッスン一覧</translation>
    </message>
    <message>
        <source>Try the Drill</source>
        <translation>ドリルで練習</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>惜しいです。</translation>
    </message>
    <message>
        <source>Your last play was right.</source>
        <translation>前のプレイは正解でした。</translation>
    </message>
    <message>
        <source>Hand %1 of %2</source>
        <translation>ハンド %1/%2</translation>
    </message>
    <message>
        <source>Lesson %1 of %2, step %3 of %4</source>
        <translation>レッスン %1/%2、ステップ %3/%4</translation>
    </message>
    <message>
        <source>Take the Test</source>
        <translation>テストを受ける</translation>
    </message>
    <message>
        <source>Next Lesson</source>
        <translation>次のレッスン</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>You Passed</source>
        <translation>合格です</translation>
    </message>
    <message>
        <source>Not Yet</source>
        <translation>あと一歩</translation>
    </message>
    <message>
        <source>Look over the rules that you missed, and take the test again when you like.</source>
        <translation>間違えたルールを見直して、いつでも再挑戦してください。</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>正解</translation>
    </message>
    <message>
        <source>To pass</source>
        <translation>合格ライン</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>自己ベスト</translation>
    </message>
    <message>
        <source>Take It Again</source>
        <translation>再挑戦</translation>
    </message>
    <message>
        <source>Pocket Card</source>
        <translation>ポケットカード</translation>
    </message>
    <message>
        <source>That was the right play.</source>
        <translation>正しいプレイでした。</translation>
    </message>
    <message>
        <source>You know the basic plays. The house still has the edge, so play only for the fun of it.</source>
        <translation>基本のプレイは身につきました。それでも有利なのはハウスなので、楽しむためだけに遊びましょう。</translation>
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
        <translation>ロビー(&amp;L)</translation>
    </message>
</context>
<context>
    <name>holecard::LobbyScreen</name>
    <message>
        <source>Lobby</source>
        <translation>ロビー</translation>
    </message>
    <message>
        <source>You are here</source>
        <translation>着席中</translation>
    </message>
    <message>
        <source>If you change tables, your hand stands and is settled.</source>
        <translation>別のテーブルへ移ると、プレイ中のハンドはスタンドして精算されます。</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>クラシック</translation>
    </message>
    <message>
        <source>More Games</source>
        <translation>ほかのゲーム</translation>
    </message>
</context>
<context>
    <name>holecard::LuckPage</name>
    <message>
        <source>Result</source>
        <translation>収支</translation>
    </message>
    <message>
        <source>won or lost in all</source>
        <translation>勝ち負けの合計</translation>
    </message>
    <message>
        <source>House edge</source>
        <translation>ハウスエッジ</translation>
    </message>
    <message>
        <source>what the rules cost</source>
        <translation>ルールによる分</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>ミス</translation>
    </message>
    <message>
        <source>cost of wrong plays</source>
        <translation>推奨プレイとの差</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>運</translation>
    </message>
    <message>
        <source>how the cards fell</source>
        <translation>カードの巡り合わせ</translation>
    </message>
    <message>
        <source>Each part after each round, in chips. Without betting, a bet counts as 1</source>
        <translation>各ラウンド終了時の内訳（単位はチップ。ベットなしの場合は1ベットを1とする）</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>ラウンド%1</translation>
    </message>
    <message>
        <source>No round has been graded yet.</source>
        <translation>採点済みのラウンドはまだありません。</translation>
    </message>
    <message>
        <source>Rounds played: %L1.</source>
        <translation>%L1ラウンドをプレイしました。</translation>
    </message>
    <message>
        <source>There is no loss to explain: the cards fell well.</source>
        <translation>負けていません。カードの巡りに恵まれました。</translation>
    </message>
    <message>
        <source>There is no loss to explain: the odds were with the player.</source>
        <translation>負けていません。確率がプレイヤーに有利でした。</translation>
    </message>
    <message>
        <source>The largest part of the loss was bad luck, which says nothing about the next round.</source>
        <translation>負けの最大の要因は不運でした。次のラウンドには関係ありません。</translation>
    </message>
    <message>
        <source>The largest part of the loss was mistakes, which you can learn to avoid.</source>
        <translation>負けの最大の要因はミスでした。ミスは直せます。</translation>
    </message>
    <message>
        <source>The largest part of the loss was the house edge, which only other rules can lower.</source>
        <translation>負けの最大の要因はハウスエッジでした。これはルールを変えない限り下がりません。</translation>
    </message>
    <message>
        <source>Side bets</source>
        <translation>サイドベット</translation>
    </message>
    <message>
        <source>apart from the game</source>
        <translation>ゲーム本体とは別</translation>
    </message>
    <message>
        <source>The largest part of the loss was side bets, which you are free to leave alone.</source>
        <translation>負けの最大の要因はサイドベットでした。これは賭けなくてもかまいません。</translation>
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
        <translation>ハードハンド</translation>
    </message>
    <message>
        <source>Soft hands</source>
        <translation>ソフトハンド</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>ペア</translation>
    </message>
    <message>
        <source>Insurance</source>
        <translation>インシュランス</translation>
    </message>
    <message>
        <source>Mastery</source>
        <translation>習熟度</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a part of the chart, and how it has gone</comment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>None played yet</source>
        <translation>未プレイ</translation>
    </message>
    <message>
        <source>Mastered: %1 of the last %2</source>
        <translation>習得：直近%2回中%1回</translation>
    </message>
    <message>
        <source>Right: %1 of the last %2</source>
        <translation>正解：直近%2回中%1回</translation>
    </message>
</context>
<context>
    <name>holecard::MatchSheet</name>
    <message>
        <source>End of the Match</source>
        <translation>マッチ終了</translation>
    </message>
    <message>
        <source>The largest gain wins.</source>
        <translation>収支が最も大きい人の勝ちです。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>もう一度</translation>
    </message>
</context>
<context>
    <name>holecard::MistakesPage</name>
    <message>
        <source>There has been no decision to grade.</source>
        <translation>採点する判断はまだありません。</translation>
    </message>
    <message>
        <source>Accuracy %1. Right decisions: %L2 of %L3.</source>
        <translation>正解率は%1です（%L3回中%L2回正解）。</translation>
    </message>
    <message>
        <source>Costliest mistakes</source>
        <translation>損失の大きいミス</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>ラウンド</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>選択</translation>
    </message>
    <message>
        <source>Advised</source>
        <translation>推奨</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>損失</translation>
    </message>
    <message>
        <source>Play It Again</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>The chart&apos;s cells that were missed</source>
        <translation>戦略表でミスしたマス</translation>
    </message>
    <message>
        <source>Green: never missed. A number counts the misses; the redder it is, the larger their share.</source>
        <translation>緑はミスなし、数字はミスの回数です。赤いほどミスの割合が高いことを示します。</translation>
    </message>
    <message>
        <source>Insurance</source>
        <translation>インシュランス</translation>
    </message>
    <message>
        <source>Doubled hands, swaps and Double Exposure are not on this map.</source>
        <translation>ダブル後の手、スワップ、ダブルエクスポージャーはこの表に含まれません。</translation>
    </message>
</context>
<context>
    <name>holecard::NewGameSheet</name>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>テーブル</translation>
    </message>
    <message>
        <source>Friends who type the same words get the same cards. It counts as practice.</source>
        <translation>同じ言葉を入力した友達には同じカードが配られます。練習として扱われます。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>This drops the match in progress, without a winner.</source>
        <translation>進行中のマッチは勝者なしで打ち切られます。</translation>
    </message>
    <message>
        <source>The hands in play will stand first, and what they win or lose counts.</source>
        <translation>プレイ中のハンドは先にスタンドされ、その勝ち負けも反映されます。</translation>
    </message>
    <message>
        <source>%1 cannot pay this table&apos;s minimum bet of %2.</source>
        <translation>%1は、このテーブルのミニマムベットの%2を払えません。</translation>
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
        <translation>期待値（1勝を1として）</translation>
    </message>
    <message>
        <source>Average gain on a bet of %1</source>
        <translation>ベット%1の期待値</translation>
    </message>
    <message>
        <source>basic</source>
        <translation>基本</translation>
    </message>
    <message>
        <source>The dealer ends on</source>
        <translation>ディーラーの最終ハンド</translation>
    </message>
    <message>
        <source>Live odds</source>
        <translation>ライブオッズ</translation>
    </message>
    <message>
        <source>Dealer %1: %2</source>
        <translation>ディーラー %1：%2</translation>
    </message>
    <message>
        <source>The odds appear on your turn.</source>
        <translation>自分の番に表示されます。</translation>
    </message>
    <message>
        <source>With %1 up, the dealer busts %2 of the time.</source>
        <translation>アップカードが %1 のとき、ディーラーは %2 の確率でバストします。</translation>
    </message>
    <message>
        <source>The dealer busts</source>
        <translation>ディーラーのバスト率</translation>
    </message>
    <message>
        <source>By up card, off a fresh shoe</source>
        <translation>アップカード別（新しいシュー）</translation>
    </message>
    <message>
        <source>Side bets</source>
        <translation>サイドベット</translation>
    </message>
    <message>
        <source>Average gain, with the cards left</source>
        <translation>残りのカードでの期待値</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Side bet %1, with the cards left: %2.</source>
        <translation>サイドベット「%1」、残りのカードでは%2。</translation>
    </message>
    <message>
        <source>The cards left</source>
        <translation>残りのカード</translation>
    </message>
    <message>
        <source>The lines show a full shoe</source>
        <translation>線は新しいシューの割合</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <comment>a share, and a card</comment>
        <translation>%2は%1</translation>
    </message>
    <message>
        <source>The cards left: %1.</source>
        <translation>残りのカード：%1。</translation>
    </message>
</context>
<context>
    <name>holecard::PageSheet</name>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>holecard::PaperScreen</name>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>PDF文書 (*.pdf)</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>印刷…</translation>
    </message>
    <message>
        <source>Save PDF…</source>
        <translation>PDFを保存…</translation>
    </message>
    <message>
        <source>The printer would not take the chart.</source>
        <translation>戦略表をプリンターに送れませんでした。</translation>
    </message>
</context>
<context>
    <name>holecard::PlayFeature</name>
    <message>
        <source>Table &amp;Log</source>
        <translation>テーブルログ(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Relaxed</source>
        <translation>ゆっくり(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Normal</source>
        <translation>普通(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Fast</source>
        <translation>速い(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Instant</source>
        <translation>一瞬(&amp;I)</translation>
    </message>
    <message>
        <source>Show the &amp;Count</source>
        <translation>カウントを表示(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Ask Me for the Count</source>
        <translation>カウントを出題(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Hide the Totals</source>
        <translation>合計を隠す(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Grade My Bets</source>
        <translation>ベットを採点(&amp;G)</translation>
    </message>
    <message>
        <source>Table Log</source>
        <translation>テーブルログ</translation>
    </message>
</context>
<context>
    <name>holecard::PlayersSheet</name>
    <message>
        <source>Players</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>Anyone can join, leave or buy more chips. The chips are free, and never count as winnings.</source>
        <translation>参加、退席、チップの追加は自由です。チップは無料で、勝ち分には数えません。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
</context>
<context>
    <name>holecard::PocketCardScreen</name>
    <message>
        <source>Pocket Card</source>
        <translation>ポケットカード</translation>
    </message>
    <message>
        <source>pocket-card</source>
        <translation>ポケットカード</translation>
    </message>
</context>
<context>
    <name>holecard::Podium</name>
    <message>
        <source>Podium</source>
        <translation>表彰台</translation>
    </message>
    <message>
        <source>Place %1: %2, %3</source>
        <translation>%1位：%2、%3</translation>
    </message>
</context>
<context>
    <name>holecard::PracticeFeature</name>
    <message>
        <source>Casin&amp;o Practice…</source>
        <translation>カジノ練習(&amp;O)…</translation>
    </message>
    <message>
        <source>Practic&amp;e Reports</source>
        <translation>練習レポート(&amp;E)</translation>
    </message>
    <message>
        <source>The cards of that round were not saved whole, so it cannot be dealt again.</source>
        <translation>そのラウンドはカードが完全には保存されていないため、配り直せません。</translation>
    </message>
    <message>
        <source>No Error This Time</source>
        <translation>今回はミスなし</translation>
    </message>
    <message>
        <source>Not Right Yet</source>
        <translation>まだミスがあります</translation>
    </message>
    <message>
        <source>Last time: %1.</source>
        <translation>前回：%1。</translation>
    </message>
    <message>
        <source>Back to the Report</source>
        <translation>レポートに戻る</translation>
    </message>
</context>
<context>
    <name>holecard::PracticePanel</name>
    <message>
        <source>The discard tray</source>
        <translation>捨て札トレイ</translation>
    </message>
    <message>
        <source>Cards in it: %1</source>
        <translation>トレイのカード：%1枚</translation>
    </message>
    <message>
        <source>Side view</source>
        <translation>横から</translation>
    </message>
</context>
<context>
    <name>holecard::PracticeScreen</name>
    <message>
        <source>The dealer was right.</source>
        <translation>ディーラーは合っていました。</translation>
    </message>
    <message>
        <source>Well caught.</source>
        <translation>よく気づきました。</translation>
    </message>
    <message>
        <source>You missed a dealer&apos;s error.</source>
        <translation>ミスを見逃しました。</translation>
    </message>
    <message>
        <source>The dealer called %1, and has %2.</source>
        <translation>ディーラーは%1と言いましたが、実際は%2です。</translation>
    </message>
    <message>
        <source>You were underpaid by %1. That is now corrected.</source>
        <translation>%1足りなかったので、精算し直しました。</translation>
    </message>
    <message>
        <source>Dealt Again</source>
        <translation>配り直し</translation>
    </message>
    <message>
        <source>Casino Practice</source>
        <translation>カジノ練習</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>一時停止中</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>続ける</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>That Is Wrong</source>
        <translation>違います</translation>
    </message>
    <message>
        <source>The running count is %1.</source>
        <translation>ランニングカウントは%1です。</translation>
    </message>
    <message>
        <source>Aces seen: %1.</source>
        <translation>出たエース：%1枚。</translation>
    </message>
    <message>
        <source>Place your bet, and deal when you are ready.</source>
        <translation>ベットを置き、準備ができたら配ってください。</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>ラウンド %1/%2</translation>
    </message>
    <message>
        <source>Time is up, and the dealer moves on.</source>
        <translation>時間切れです。ディーラーは先へ進みます。</translation>
    </message>
    <message>
        <source>The dealer and the clock wait for you.</source>
        <translation>ディーラーも時計も止まって待っています。</translation>
    </message>
    <message>
        <source>Did the dealer pay you correctly?</source>
        <translation>ディーラーの支払いは合っていますか？</translation>
    </message>
</context>
<context>
    <name>holecard::PracticeSheet</name>
    <message>
        <source>Casino Practice</source>
        <translation>カジノ練習</translation>
    </message>
    <message>
        <source>Keep the count, bet your ramp and make your index plays. Your own chips are not at stake. Your ramp: %1.</source>
        <translation>カウントを続け、ベット表とインデックスどおりにプレイしましょう。自分のチップは使いません。ベット表：%1。</translation>
    </message>
    <message>
        <source>Other players</source>
        <translation>ほかのプレイヤー</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>ラウンド数</translation>
    </message>
    <message>
        <source>The dealer&apos;s pace</source>
        <translation>ディーラーの速さ</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>ゆっくり</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>速い</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>一瞬</translation>
    </message>
    <message>
        <source>Seconds to decide</source>
        <translation>持ち時間（秒）</translation>
    </message>
    <message>
        <source>No clock: the dealer waits</source>
        <translation>制限なし：ディーラーは待ちます</translation>
    </message>
    <message>
        <source>Ask for the count</source>
        <translation>カウントの出題</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Seldom</source>
        <translation>まれに</translation>
    </message>
    <message>
        <source>Now and then</source>
        <translation>ときどき</translation>
    </message>
    <message>
        <source>After every round</source>
        <translation>毎ラウンド後</translation>
    </message>
    <message>
        <source>Pitch game: the others&apos; cards lie face down</source>
        <translation>ピッチゲーム：ほかの人のカードは伏せる</translation>
    </message>
    <message>
        <source>The dealer sometimes gets a total or a payout wrong</source>
        <translation>ディーラーがときどき合計や配当を間違える</translation>
    </message>
    <message>
        <source>Hide the totals</source>
        <translation>合計を隠す</translation>
    </message>
    <message>
        <source>Show the count, and let the coach help</source>
        <translation>カウントを表示し、コーチの助言を受ける</translation>
    </message>
    <message>
        <source>Reports</source>
        <translation>レポート</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Infinite decks have no count. Choose another table first.</source>
        <translation>無限デッキはカウントできません。先に別のテーブルを選んでください。</translation>
    </message>
    <message>
        <source>Your ramp sits some rounds out, so somebody else must play.</source>
        <translation>ベット表に見送りがあるため、ほかのプレイヤーが必要です。</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>The pressure</source>
        <translation>プレッシャー</translation>
    </message>
</context>
<context>
    <name>holecard::ProfileFeature</name>
    <message>
        <source>My &amp;Page</source>
        <translation>マイページ(&amp;P)</translation>
    </message>
</context>
<context>
    <name>holecard::ProfileScreen</name>
    <message>
        <source>My Page</source>
        <translation>マイページ</translation>
    </message>
    <message>
        <source>Take Me There</source>
        <translation>やってみる</translation>
    </message>
    <message>
        <source>Your next step</source>
        <translation>次のステップ</translation>
    </message>
    <message>
        <source>Right in a row</source>
        <translation>連続正解</translation>
    </message>
    <message>
        <source>Best test</source>
        <translation>テスト最高点</translation>
    </message>
    <message>
        <source>Best Daily Shoe</source>
        <translation>デイリー最高点</translation>
    </message>
    <message>
        <source>Lessons done</source>
        <translation>完了レッスン</translation>
    </message>
    <message>
        <source>Tour stars</source>
        <translation>ツアーの星</translation>
    </message>
    <message>
        <source>Quickest deck</source>
        <translation>最速デッキ</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1秒</translation>
    </message>
    <message>
        <source>Rounds still to read: %L1</source>
        <translation>未集計のラウンド：%L1</translation>
    </message>
    <message>
        <source>Mastery</source>
        <translation>習熟度</translation>
    </message>
</context>
<context>
    <name>holecard::ProgressScreen</name>
    <message>
        <source>My Progress</source>
        <translation>上達の記録</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>ドリル</translation>
    </message>
    <message>
        <source>Right answers in each set, in percent</source>
        <translation>セットごとの正解率（%）</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>セット%1</translation>
    </message>
    <message>
        <source>Seconds for each set</source>
        <translation>セットごとのタイム（秒）</translation>
    </message>
    <message>
        <source>Sets finished</source>
        <translation>終えたセット</translation>
    </message>
    <message>
        <source>The last set</source>
        <translation>前回のセット</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>自己ベスト</translation>
    </message>
    <message>
        <source>Misses to review</source>
        <translation>未克服のミス</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>in %1 seconds</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>Finish two sets of this drill, and your progress will be plotted here.</source>
        <translation>このドリルを2セット終えると、ここに上達の様子が表示されます。</translation>
    </message>
</context>
<context>
    <name>holecard::RampSheet</name>
    <message>
        <source>My Bet Ramp</source>
        <translation>マイベット表</translation>
    </message>
    <message>
        <source>%1, from</source>
        <translation>%1の下限</translation>
    </message>
    <message>
        <source>Bet, in units</source>
        <translation>ユニット数</translation>
    </message>
    <message>
        <source>Bet, in chips</source>
        <translation>チップ換算</translation>
    </message>
    <message>
        <source>Each bet applies from its count until the next row. Bet 0 to sit out.</source>
        <translation>各ベットは、次の段のカウントに達するまで適用されます。0は見送りです。</translation>
    </message>
    <message>
        <source>The table&apos;s minimum</source>
        <translation>ミニマムベット</translation>
    </message>
    <message>
        <source>One unit</source>
        <translation>1ユニット</translation>
    </message>
    <message>
        <source>In one line</source>
        <translation>1行で入力</translation>
    </message>
    <message>
        <source>Add a Step</source>
        <translation>段を追加</translation>
    </message>
    <message>
        <source>Remove the Last</source>
        <translation>最後を削除</translation>
    </message>
    <message>
        <source>Lower counts</source>
        <translation>下限なし</translation>
    </message>
    <message>
        <source>Sit out</source>
        <translation>見送り</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>ハンド数</translation>
    </message>
</context>
<context>
    <name>holecard::ReplayScreen</name>
    <message>
        <source>Round %L1</source>
        <translation>ラウンド%L1</translation>
    </message>
    <message>
        <source>From the Start</source>
        <translation>最初から</translation>
    </message>
    <message>
        <source>Next Move</source>
        <translation>次の手</translation>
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
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>Graded against</source>
        <translation>採点基準</translation>
    </message>
    <message>
        <source>Rounds still to grade: %L1</source>
        <translation>未採点のラウンド：%L1</translation>
    </message>
</context>
<context>
    <name>holecard::ReportScreen</name>
    <message>
        <source>Practice Reports</source>
        <translation>練習レポート</translation>
    </message>
    <message>
        <source>New Practice…</source>
        <translation>新しい練習…</translation>
    </message>
    <message>
        <source>Play a round of Casino Practice, and its report will be here.</source>
        <translation>カジノ練習を1ラウンドでもプレイすると、ここにレポートが表示されます。</translation>
    </message>
    <message>
        <source>Practice</source>
        <comment>one sitting</comment>
        <translation>練習</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>正解</translation>
    </message>
    <message>
        <source>Without errors</source>
        <translation>ミスなしの場合</translation>
    </message>
    <message>
        <source>Your errors</source>
        <translation>ミスの損失</translation>
    </message>
    <message>
        <source>With errors</source>
        <translation>差し引き</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>ミス</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>ラウンド</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>カウント</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>損失</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>ミス</translation>
    </message>
    <message>
        <source>By Skill</source>
        <translation>スキル別</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>推移</translation>
    </message>
    <message>
        <source>Deal It Again</source>
        <translation>配り直す</translation>
    </message>
    <message>
        <source>Practice %1</source>
        <translation>練習%1</translation>
    </message>
    <message>
        <source>Cost of errors in an hour, by practice</source>
        <translation>練習ごとの1時間の損失</translation>
    </message>
    <message>
        <source>Right, in percent</source>
        <translation>正解率（%）</translation>
    </message>
    <message>
        <source>Rounds: %1</source>
        <translation>%1ラウンド</translation>
    </message>
    <message>
        <source>chips an hour</source>
        <translation>チップ/時</translation>
    </message>
    <message>
        <source>Working out what your plan earns…</source>
        <translation>プランの収支を計算中…</translation>
    </message>
    <message>
        <source>Running / true</source>
        <translation>ランニング / トゥルー</translation>
    </message>
    <message>
        <source>After your second practice, the trend will be plotted here.</source>
        <translation>2回目の練習を終えると、ここに推移が表示されます。</translation>
    </message>
</context>
<context>
    <name>holecard::RestoreSheet</name>
    <message>
        <source>Restore</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>A backup replaces the game in play, everyone&apos;s chips, the history and the settings. What it replaces is kept as a backup of its own, beside the saved game.</source>
        <translation>プレイ中のゲーム、全員のチップ、履歴、設定をバックアップの内容で置き換えます。置き換える前の内容は、保存されたゲームと同じ場所に別のバックアップとして残ります。</translation>
    </message>
    <message>
        <source>Choose Backup…</source>
        <translation>バックアップを選択…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>holecard::RetryScreen</name>
    <message>
        <source>Round %L1 Again</source>
        <translation>ラウンド%L1のやり直し</translation>
    </message>
    <message>
        <source>Last time: %1. No chips are at stake now.</source>
        <translation>前回は「%1」でした。今回はチップを賭けません。</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>もう一度</translation>
    </message>
</context>
<context>
    <name>holecard::RoundList</name>
    <message>
        <source>Dealer</source>
        <translation>ディーラー</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>ラウンド%L1</translation>
    </message>
</context>
<context>
    <name>holecard::RoundsPage</name>
    <message>
        <source>No round has been played yet.</source>
        <translation>プレイしたラウンドはまだありません。</translation>
    </message>
    <message>
        <source>Go to round</source>
        <translation>移動先ラウンド</translation>
    </message>
    <message>
        <source>Replay on the Felt</source>
        <translation>テーブルで再生</translation>
    </message>
    <message>
        <source>of %L1</source>
        <translation>/ %L1</translation>
    </message>
    <message>
        <source>Past rounds</source>
        <translation>過去のラウンド</translation>
    </message>
</context>
<context>
    <name>holecard::RuleEditor</name>
    <message>
        <source>House Rules</source>
        <translation>ハウスルール</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>元にするルール</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Rule files (*.json);;All files (*)</source>
        <translation>ルールファイル (*.json);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>読み込み…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>書き出し…</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>ハウスルール</translation>
    </message>
    <message>
        <source>Play These Rules</source>
        <translation>このルールでプレイ</translation>
    </message>
    <message>
        <source>A change waits for the end of this round, and opens a new shoe.</source>
        <translation>変更はこのラウンドの終了後に反映され、新しいシューになります。</translation>
    </message>
    <message>
        <source>A change opens a new shoe. Everyone keeps their chips.</source>
        <translation>変更すると新しいシューになります。チップは全員そのままです。</translation>
    </message>
    <message>
        <source>An unlimited bank drops the match.</source>
        <translation>バンクを無制限にすると、マッチは打ち切られます。</translation>
    </message>
    <message>
        <source>Loaded %1. You can keep it or play it.</source>
        <translation>%1を読み込みました。保存するか、そのままプレイできます。</translation>
    </message>
    <message>
        <source>The smallest bet must not be above the largest.</source>
        <translation>ミニマムベットはマックスベット以下にしてください。</translation>
    </message>
    <message>
        <source>Give the table a name first.</source>
        <translation>先にテーブルに名前を付けてください。</translation>
    </message>
    <message>
        <source>%1 is forgotten. Keep brings it back.</source>
        <translation>%1を削除しました。「保存」で元に戻せます。</translation>
    </message>
    <message>
        <source>A name, to keep these rules in the lobby</source>
        <translation>ロビーに保存するルールの名前</translation>
    </message>
    <message>
        <source>Shorthand</source>
        <translation>略記</translation>
    </message>
    <message>
        <source>%1 is in the lobby.</source>
        <translation>%1をロビーに追加しました。</translation>
    </message>
</context>
<context>
    <name>holecard::RuleForm</name>
    <message>
        <source>Side bets</source>
        <translation>サイドベット</translation>
    </message>
    <message>
        <source>Not offered</source>
        <translation>なし</translation>
    </message>
</context>
<context>
    <name>holecard::SavedRuns</name>
    <message>
        <source>Run</source>
        <comment>a simulation</comment>
        <translation>試行</translation>
    </message>
    <message>
        <source>Per hour</source>
        <translation>1時間</translation>
    </message>
    <message>
        <source>SCORE</source>
        <translation>SCORE</translation>
    </message>
    <message>
        <source>Ruin</source>
        <translation>破産</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Save This Run</source>
        <translation>この試行を保存</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>今回の試行</translation>
    </message>
</context>
<context>
    <name>holecard::ScopedPage</name>
    <message>
        <source>This Game</source>
        <translation>このゲーム</translation>
    </message>
    <message>
        <source>All Time</source>
        <translation>通算</translation>
    </message>
    <message>
        <source>There is no round to count yet.</source>
        <translation>集計するラウンドはまだありません。</translation>
    </message>
    <message>
        <source>All time leaves out practice games.</source>
        <translation>通算には練習ゲームを含みません。</translation>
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
        <translation>見直すポイント</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Copy the Result</source>
        <translation>結果をコピー</translation>
    </message>
    <message>
        <source>Copied. It gives no card away.</source>
        <translation>コピーしました。カードのネタバレはありません。</translation>
    </message>
</context>
<context>
    <name>holecard::Screen</name>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>As Text</source>
        <translation>テキスト表示</translation>
    </message>
    <message>
        <source>There is no chart or plot on show.</source>
        <translation>表示中の表やグラフはありません。</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>%1として保存しました。</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>何も保存されませんでした。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>%1に書き込めません：%2。</translation>
    </message>
</context>
<context>
    <name>holecard::SeatingEditor</name>
    <message>
        <source>Add a Player</source>
        <translation>プレイヤーを追加</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Chips</source>
        <translation>チップ</translation>
    </message>
    <message>
        <source>Buy more</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>席数</translation>
    </message>
    <message>
        <source>Played by</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>退席</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>人間</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>プレイヤー%1</translation>
    </message>
    <message>
        <source>%1 cannot buy %2. It must be a number that keeps the bankroll within %3.</source>
        <translation>%1のチップに%2は追加できません。資金が%3以内に収まる数を入力してください。</translation>
    </message>
</context>
<context>
    <name>holecard::SessionSummary</name>
    <message>
        <source>Close the summary</source>
        <translation>まとめを閉じる</translation>
    </message>
    <message>
        <source>That game came to %1: house edge %2, mistakes %3, luck %4.</source>
        <translation>前のゲームの収支は%1：ハウスエッジ %2、ミス %3、運 %4。</translation>
    </message>
    <message>
        <source>See the Mistakes</source>
        <translation>ミスを見る</translation>
    </message>
    <message>
        <source>The Last Game</source>
        <translation>前のゲーム</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>収支</translation>
    </message>
    <message>
        <source>House edge</source>
        <translation>ハウスエッジ</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>ミス</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>運</translation>
    </message>
    <message>
        <source>%1: you chose %2, and the chart says %3. That costs %4 on average.</source>
        <translation>%1：「%2」を選びましたが、戦略表では「%3」です。平均で%4の損になります。</translation>
    </message>
    <message>
        <source>Insurance</source>
        <translation>インシュランス</translation>
    </message>
    <message>
        <source>Play Them Again</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>Bad luck now does not mean good luck later. You can control only the mistakes.</source>
        <translation>運はどちらにも転び、負けを返してはくれません。直せるのはミスだけです。</translation>
    </message>
    <message>
        <source>Side bets make up the other %1.</source>
        <translation>残りの%1はサイドベットの分です。</translation>
    </message>
    <message>
        <source>Side bets</source>
        <translation>サイドベット</translation>
    </message>
</context>
<context>
    <name>holecard::SettingsFeature</name>
    <message>
        <source>&amp;Mute</source>
        <translation>ミュート(&amp;M)</translation>
    </message>
    <message>
        <source>Settin&amp;gs…</source>
        <translation>設定(&amp;G)…</translation>
    </message>
</context>
<context>
    <name>holecard::SettingsScreen</name>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>テーブル</translation>
    </message>
    <message>
        <source>Easier to see</source>
        <translation>見やすさ</translation>
    </message>
    <message>
        <source>Four-colour deck</source>
        <translation>4色デッキ</translation>
    </message>
    <message>
        <source>Large-index deck</source>
        <translation>数字の大きいカード</translation>
    </message>
    <message>
        <source>High-contrast table</source>
        <translation>ハイコントラストのテーブル</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>動きを減らす</translation>
    </message>
    <message>
        <source>Language and sound</source>
        <translation>言語とサウンド</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>The table&apos;s own</source>
        <translation>テーブルごとの色</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>グリーン</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>ブルー</translation>
    </message>
    <message>
        <source>Burgundy</source>
        <translation>ワインレッド</translation>
    </message>
    <message>
        <source>Plum</source>
        <translation>プラム</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>スレート</translation>
    </message>
    <message>
        <source>Felt</source>
        <translation>フェルト</translation>
    </message>
    <message>
        <source>Crimson</source>
        <translation>クリムゾン</translation>
    </message>
    <message>
        <source>Navy</source>
        <translation>ネイビー</translation>
    </message>
    <message>
        <source>Emerald</source>
        <translation>エメラルド</translation>
    </message>
    <message>
        <source>Onyx</source>
        <translation>オニキス</translation>
    </message>
    <message>
        <source>Card back</source>
        <translation>カードの裏面</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>音量</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>ミュート</translation>
    </message>
</context>
<context>
    <name>holecard::SetupFeature</name>
    <message>
        <source>&amp;New Game…</source>
        <translation>新しいゲーム(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Players and Chips…</source>
        <translation>プレイヤーとチップ(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Computers in Empty Seats</source>
        <translation>空席にCPUを入れる(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;End Match</source>
        <translation>マッチを終了(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;House Rules…</source>
        <translation>ハウスルール(&amp;H)…</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>新しいゲーム</translation>
    </message>
    <message>
        <source>Play with Fr&amp;iends…</source>
        <translation>友だちと遊ぶ(&amp;I)…</translation>
    </message>
</context>
<context>
    <name>holecard::ShoesPage</name>
    <message>
        <source>Once a shoe has been played to its shuffle, you can see all its cards here.</source>
        <translation>シューをシャッフルまでプレイすると、そのすべてのカードをここで確認できます。</translation>
    </message>
    <message>
        <source>Shoe</source>
        <translation>シュー</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>前へ</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>of %L1</source>
        <translation>/ %L1</translation>
    </message>
    <message>
        <source>Its cards, in the order that they were dealt</source>
        <translation>このシューのカード（配られた順）</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>ラウンド%L1</translation>
    </message>
    <message>
        <source>Never dealt</source>
        <translation>未使用</translation>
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
        <translation>対1</translation>
    </message>
    <message>
        <source>%1, %2: %3 is not odds from 0 to %L4, with one decimal at most.</source>
        <comment>a side bet and its line</comment>
        <translation>%1、%2：%3は配当として無効です。0から%L4まで、小数点以下1桁以内で指定してください。</translation>
    </message>
</context>
<context>
    <name>holecard::SideBetsSheet</name>
    <message>
        <source>Side Bets</source>
        <translation>サイドベット</translation>
    </message>
    <message>
        <source>Each wins or loses apart from your hand, and stays down until you change it.</source>
        <translation>それぞれハンドとは別に勝ち負けが決まり、変更するまで毎回賭けられます。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Side bet on %1</source>
        <translation>%1へのサイドベット</translation>
    </message>
    <message>
        <source>Bet</source>
        <translation>ベット</translation>
    </message>
</context>
<context>
    <name>holecard::SimulatorForm</name>
    <message>
        <source>Table</source>
        <translation>テーブル</translation>
    </message>
    <message>
        <source>Shuffled after</source>
        <translation>シャッフル</translation>
    </message>
    <message>
        <source>Seats in play</source>
        <translation>使用席数</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>カウント</translation>
    </message>
    <message>
        <source>Play by</source>
        <translation>戦略</translation>
    </message>
    <message>
        <source>My index plays</source>
        <translation>マイインデックス</translation>
    </message>
    <message>
        <source>Basic strategy</source>
        <translation>基本戦略</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>ラウンド数</translation>
    </message>
    <message>
        <source>10 million</source>
        <translation>1,000万</translation>
    </message>
    <message>
        <source>100 million</source>
        <translation>1億</translation>
    </message>
    <message>
        <source>1,000 million</source>
        <translation>10億</translation>
    </message>
    <message>
        <source>Bets</source>
        <translation>ベット</translation>
    </message>
    <message>
        <source>The best for a spread</source>
        <translation>スプレッド内で最適</translation>
    </message>
    <message>
        <source>My ramp</source>
        <translation>マイベット表</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>フラット</translation>
    </message>
    <message>
        <source>Spread, 1 to</source>
        <translation>スプレッド 1～</translation>
    </message>
    <message>
        <source>One unit</source>
        <translation>1ユニット</translation>
    </message>
    <message>
        <source>Bankroll</source>
        <translation>資金</translation>
    </message>
    <message>
        <source>Rounds an hour</source>
        <translation>ラウンド/時</translation>
    </message>
    <message>
        <source>Each round</source>
        <translation>毎ラウンド</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Entry</source>
        <comment>back-counting</comment>
        <translation>着席</translation>
    </message>
    <message>
        <source>Trip</source>
        <translation>遠征</translation>
    </message>
    <message>
        <source>1 million</source>
        <translation>100万</translation>
    </message>
    <message>
        <source>Fraction of Kelly</source>
        <translation>ケリー比率で</translation>
    </message>
    <message>
        <source>By risk of ruin</source>
        <translation>破産確率で</translation>
    </message>
    <message>
        <source>Kelly fraction</source>
        <translation>ケリー比率</translation>
    </message>
    <message>
        <source>Risk of ruin</source>
        <translation>破産確率</translation>
    </message>
    <message>
        <source>Two hands from</source>
        <translation>2ハンド開始</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>A back-counter watches until the count is good, and gets up when it falls. The first three fields are counts. Empty one to turn it off.</source>
        <translation>バックカウンティングでは、カウントが良くなるまで見て待ち、下がったら席を立ちます。上の3つはカウントです。空欄にすると無効になります。</translation>
    </message>
    <message>
        <source>Sit down from</source>
        <translation>着席（以上）</translation>
    </message>
    <message>
        <source>The first round</source>
        <translation>最初から</translation>
    </message>
    <message>
        <source>Get up below</source>
        <translation>離席（未満）</translation>
    </message>
    <message>
        <source>The same count</source>
        <translation>着席と同じ</translation>
    </message>
    <message>
        <source>New shoe below</source>
        <translation>移動（未満）</translation>
    </message>
    <message>
        <source>Rounds lost</source>
        <translation>失うラウンド</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>No trip</source>
        <translation>遠征なし</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>所持金</translation>
    </message>
    <message>
        <source>The bankroll</source>
        <translation>資金の全額</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目標額</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no goal</comment>
        <translation>なし</translation>
    </message>
    <message>
        <source>The figures then begin with the risk of losing that money on the trip, and the chance of gaining the goal first.</source>
        <translation>「数値」の最初に、遠征でその所持金を失う確率と、先に目標額を稼ぐ確率が加わります。</translation>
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
        <translation>チップ ± 標準誤差</translation>
    </message>
    <message>
        <source>Frequency and edge by count</source>
        <translation>カウント別の頻度とエッジ</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>By Count</source>
        <translation>カウント別</translation>
    </message>
    <message>
        <source>Bankroll</source>
        <translation>資金</translation>
    </message>
    <message>
        <source>Bets: %1</source>
        <translation>ベット：%1</translation>
    </message>
    <message>
        <source>This earns %1 chips an hour on average, with swings of %2 either way. It needs a bankroll of %3 to keep the risk of ruin to %4.</source>
        <translation>1時間あたり平均%1チップの勝ちで、振れ幅は±%2です。破産確率を%4に抑えるには、%3の資金が必要です。</translation>
    </message>
    <message>
        <source>This ramp never gets to bet.</source>
        <translation>このベット表では、ベットする機会がありません。</translation>
    </message>
    <message>
        <source>This loses %1 chips an hour on average, with swings of %2 either way. No bankroll lasts for ever.</source>
        <translation>1時間あたり平均%1チップの負けで、振れ幅は±%2です。資金がいくらあっても、いずれ尽きます。</translation>
    </message>
    <message>
        <source>%1 of players are below</source>
        <comment>a bankroll follows</comment>
        <translation>下位%1の資金の上限</translation>
    </message>
    <message>
        <source>Bankroll by hours played: the median, the middle 50% and the middle 90%</source>
        <translation>プレイ時間別の資金：中央値と、中央の50%・90%のプレイヤーが収まる範囲</translation>
    </message>
    <message>
        <source>Hour %1</source>
        <translation>%1時間後</translation>
    </message>
    <message>
        <source>Gain in an hour</source>
        <translation>1時間の収支</translation>
    </message>
    <message>
        <source>Swing in an hour</source>
        <translation>1時間の振れ幅</translation>
    </message>
    <message>
        <source>Bankroll needed</source>
        <translation>必要な資金</translation>
    </message>
    <message>
        <source>Penetration</source>
        <translation>深さ別</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>SCORE by the percentage of the shoe that is dealt</source>
        <translation>シューを配る割合別のSCORE</translation>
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
        <translation>シミュレーター</translation>
    </message>
    <message>
        <source>Rounds played</source>
        <translation>試行済みラウンド数</translation>
    </message>
    <message>
        <source>Make This My Ramp</source>
        <translation>マイベット表に設定</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>Shuffling…</source>
        <translation>シャッフル中…</translation>
    </message>
    <message>
        <source>What does this way of playing earn, and what bankroll does it need?
Press Run to find out.</source>
        <translation>このプレイ方法でいくら稼げて、資金はいくら必要でしょうか？
「実行」を押すと調べられます。</translation>
    </message>
    <message>
        <source>You now count by %1, with this ramp.</source>
        <translation>%1とこのベット表を使うように設定しました。</translation>
    </message>
    <message>
        <source>Press Run to play this game at each penetration.</source>
        <translation>「実行」を押すと、このゲームを深さごとに試行します。</translation>
    </message>
    <message>
        <source>Infinite decks have no penetration.</source>
        <translation>無限デッキに深さはありません。</translation>
    </message>
    <message>
        <source>A ramp uses one count for both sitting down and getting up, so it sits out below %1.</source>
        <translation>ベット表では着席と離席のカウントが同じになるため、%1未満では見送ります。</translation>
    </message>
</context>
<context>
    <name>holecard::SkillBars</name>
    <message>
        <source>By Skill</source>
        <translation>スキル別</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1. Right: %2. Cost in an hour: %3.</source>
        <translation>%1。正解：%2。1時間あたりの損失：%3。</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>スキル</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>正解</translation>
    </message>
    <message>
        <source>Cost in an hour</source>
        <translation>1時間の損失</translation>
    </message>
</context>
<context>
    <name>holecard::StandingsPanel</name>
    <message>
        <source>Out of chips</source>
        <translation>チップ切れ</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>順位表</translation>
    </message>
    <message>
        <source>Place %1: %2, %3</source>
        <translation>%1位：%2、%3</translation>
    </message>
    <message>
        <source>Has the button</source>
        <translation>ボタンの位置</translation>
    </message>
    <message>
        <source>With %1 at stake</source>
        <translation>うち %1 をベット</translation>
    </message>
</context>
<context>
    <name>holecard::StatisticsPage</name>
    <message>
        <source>Player</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>ラウンド</translation>
    </message>
    <message>
        <source>Hands won</source>
        <translation>勝ち</translation>
    </message>
    <message>
        <source>Pushed</source>
        <translation>プッシュ</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>負け</translation>
    </message>
    <message>
        <source>Blackjacks</source>
        <translation>ブラックジャック</translation>
    </message>
    <message>
        <source>Net</source>
        <translation>収支</translation>
    </message>
    <message>
        <source>%1: bankroll after each round</source>
        <translation>%1：各ラウンド終了時の資金</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>ラウンド%1</translation>
    </message>
    <message>
        <source>All time leaves out practice games.</source>
        <translation>通算には練習ゲームを含みません。</translation>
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
        <translation>新ルールは次のラウンドからです。</translation>
    </message>
    <message>
        <source>Play again?</source>
        <translation>もう一度プレイしますか？</translation>
    </message>
    <message>
        <source>Play again, or get more chips from the Game menu.</source>
        <translation>もう一度遊ぶか、「ゲーム」メニューでチップを追加できます。</translation>
    </message>
    <message>
        <source>Hand %1 of %2. %3</source>
        <translation>ハンド%1/%2。%3</translation>
    </message>
    <message>
        <source>Press Deal to play.</source>
        <translation>「ディール」を押して開始します。</translation>
    </message>
    <message>
        <source>Too few chips to bet. The Game menu has more.</source>
        <translation>チップ不足です。「ゲーム」メニューで追加できます。</translation>
    </message>
    <message>
        <source>Set the bet, pick another circle, or deal.</source>
        <translation>ベット、別のサークルの選択、ディールができます。</translation>
    </message>
    <message>
        <source>Set your bet, then deal.</source>
        <translation>ベットを決めてディールしてください。</translation>
    </message>
    <message>
        <source>Set your bet, and place it.</source>
        <translation>ベットを決めて確定してください。</translation>
    </message>
    <message>
        <source>%1 last round. Set your bet.</source>
        <comment>side bets and their gain</comment>
        <translation>前回：%1。ベットを決めてください。</translation>
    </message>
</context>
<context>
    <name>holecard::Store</name>
    <message>
        <source>another copy of Holecard has taken the folder over</source>
        <translation>別に起動しているHolecardがフォルダーの使用を引き継ぎました</translation>
    </message>
    <message>
        <source>the game that it would replace cannot be saved (%1)</source>
        <translation>置き換えられるゲームを保存できません（%1）</translation>
    </message>
    <message>
        <source>that file belongs to the game in play</source>
        <translation>そのファイルはプレイ中のゲームが使っています</translation>
    </message>
    <message>
        <source>it is damaged, and could not be repaired (%1)</source>
        <translation>破損しており、修復できませんでした（%1）</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>破損しています</translation>
    </message>
</context>
<context>
    <name>holecard::TableMenu</name>
    <message>
        <source>Casino tables</source>
        <translation>カジノのテーブル</translation>
    </message>
    <message>
        <source>Home games</source>
        <translation>ホームゲーム</translation>
    </message>
    <message>
        <source>Your tables</source>
        <translation>マイテーブル</translation>
    </message>
    <message>
        <source>More games</source>
        <translation>ほかのゲーム</translation>
    </message>
</context>
<context>
    <name>holecard::TableScreen</name>
    <message>
        <source>Lobby</source>
        <translation>ロビー</translation>
    </message>
    <message>
        <source>Other tables, drills and your history</source>
        <translation>ほかのテーブル、ドリル、履歴</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>戦略表</translation>
    </message>
    <message>
        <source>The best play for every hand</source>
        <translation>すべてのハンドの最善のプレイ</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>オッズ</translation>
    </message>
    <message>
        <source>What each play is worth just now</source>
        <translation>各プレイの現在の期待値</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>New to blackjack? Learn it by playing.</source>
        <translation>ブラックジャックは初めてですか？遊びながら学べます。</translation>
    </message>
    <message>
        <source>Hide the Learn button. The course stays in the lobby.</source>
        <translation>「レッスン」を隠します。ロビーには残ります。</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>あとで</translation>
    </message>
    <message>
        <source>Side Bets</source>
        <translation>サイドベット</translation>
    </message>
    <message>
        <source>Every side bet, with what it pays and costs. Key: %1</source>
        <translation>全サイドベットの配当とコストを表示します。キー：%1</translation>
    </message>
    <message>
        <source>Add chips to %1.</source>
        <translation>%1にチップを置きます。</translation>
    </message>
</context>
<context>
    <name>holecard::TableTrainer</name>
    <message>
        <source>Infinite decks
have no count</source>
        <translation>無限デッキは
カウント不可</translation>
    </message>
    <message>
        <source>Bets by the ramp: %1 of %2.</source>
        <translation>ベット表どおりのベットは%2回中%1回です。</translation>
    </message>
</context>
<context>
    <name>holecard::TextSheet</name>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>holecard::TicTacToeFeature</name>
    <message>
        <source>&amp;Tic-Tac-Toe</source>
        <translation>三目並べ(&amp;T)</translation>
    </message>
</context>
<context>
    <name>holecard::TicTacToeScreen</name>
    <message>
        <source>Tic-Tac-Toe</source>
        <translation>三目並べ</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>クラシック</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>最強</translation>
    </message>
    <message>
        <source>You</source>
        <translation>あなた</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>対戦相手</translation>
    </message>
    <message>
        <source>Only Classic can be beaten.</source>
        <translation>勝てる相手は「クラシック」だけです。</translation>
    </message>
    <message>
        <source>Who starts</source>
        <translation>先手</translation>
    </message>
    <message>
        <source>Take turns to mark a free cell. The first with three in a row, a column or a diagonal wins. X moves first. Click a cell, or press its number.</source>
        <translation>空いているマスに交互に印を付け、縦・横・斜めのいずれかに先に3つ並べたほうが勝ちです。×が先手です。マスをクリックするか、その番号のキーを押してください。</translation>
    </message>
    <message>
        <source>That cell is taken.</source>
        <translation>そのマスは埋まっています。</translation>
    </message>
    <message>
        <source>The computer takes cell %1.</source>
        <translation>CPUはマス%1を選びました。</translation>
    </message>
    <message>
        <source>You win.
Another game?</source>
        <translation>あなたの勝ちです。
もう一度遊びますか？</translation>
    </message>
    <message>
        <source>The computer wins.
Another game?</source>
        <translation>CPUの勝ちです。
もう一度遊びますか？</translation>
    </message>
    <message>
        <source>A draw.
Another game?</source>
        <translation>引き分けです。
もう一度遊びますか？</translation>
    </message>
    <message>
        <source>The computer&apos;s move.</source>
        <translation>CPUの番です。</translation>
    </message>
    <message>
        <source>Your move, as X.</source>
        <translation>あなた（×）の番です。</translation>
    </message>
    <message>
        <source>Your move, as O.</source>
        <translation>あなた（○）の番です。</translation>
    </message>
</context>
<context>
    <name>holecard::Tile</name>
    <message>
        <source>Stars: %1 of %2</source>
        <translation>星：%1 / %2</translation>
    </message>
</context>
<context>
    <name>holecard::TourScreen</name>
    <message>
        <source>Your opponents</source>
        <translation>対戦相手</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>an opponent, and their habit</comment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Tour</source>
        <translation>ツアー</translation>
    </message>
    <message>
        <source>Rounds: %1</source>
        <translation>%1ラウンド</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次はここ</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>進行中</translation>
    </message>
    <message>
        <source>Stars: %1 of %2</source>
        <translation>星：%1 / %2</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>クラシック</translation>
    </message>
    <message>
        <source>More Games</source>
        <translation>ほかのゲーム</translation>
    </message>
    <message>
        <source>Tournaments with chips of their own. Each has a star for placing, one for winning, and one for making no mistake.</source>
        <translation>専用のチップで戦うトーナメントです。それぞれ入賞、優勝、ノーミスで星を1つずつ獲得できます。</translation>
    </message>
</context>
<context>
    <name>holecard::TrainFeature</name>
    <message>
        <source>Drills</source>
        <translation>ドリル</translation>
    </message>
    <message>
        <source>My &amp;Progress</source>
        <translation>上達の記録(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Train</source>
        <translation>トレーニング(&amp;T)</translation>
    </message>
</context>
<context>
    <name>holecard::TrainScreen</name>
    <message>
        <source>Hit, stand or double, where no ace counts 11. Start here.</source>
        <translation>11と数えるエースがない手のヒット、スタンド、ダブル。まずはここから。</translation>
    </message>
    <message>
        <source>An ace counts 11, so one more card cannot bust you.</source>
        <translation>エースを11と数えるので、1枚引いてもバストしません。</translation>
    </message>
    <message>
        <source>Which pairs to split, and against which cards.</source>
        <translation>どのペアを、どのカードに対してスプリットするか。</translation>
    </message>
    <message>
        <source>Keep the running count through a deck, against the clock.</source>
        <translation>1デッキのランニングカウントを、タイムを計って数えます。</translation>
    </message>
    <message>
        <source>Estimate the decks left, and work out the true count.</source>
        <translation>残りデッキ数を見積もり、トゥルーカウントに換算します。</translation>
    </message>
    <message>
        <source>The hands where the count changes the best play.</source>
        <translation>カウントによって最善のプレイが変わるハンド。</translation>
    </message>
    <message>
        <source>No set finished yet</source>
        <translation>完了したセットなし</translation>
    </message>
    <message>
        <source>Last time: %1 of %2, in %3 s.</source>
        <translation>前回：%2問中%1問正解、%3秒。</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>トレーニング</translation>
    </message>
</context>
<context>
    <name>holecard::TrainingSheet</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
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
        <translation>捨て札トレイ</translation>
    </message>
    <message>
        <source>Cards in it: %1</source>
        <translation>トレイのカード：%1枚</translation>
    </message>
    <message>
        <source>These are the discards. Decks in all: %1. Estimate to the nearest %2.</source>
        <translation>これが捨て札です。全部で%1デッキあります。%2デッキ刻みで見積もってください。</translation>
    </message>
    <message>
        <source>How many decks are left to play?</source>
        <translation>残りは何デッキですか？</translation>
    </message>
    <message>
        <source>Decks left: %1 − %2 = %3.</source>
        <translation>残りデッキ数：%1 − %2 = %3。</translation>
    </message>
    <message>
        <source>Right. %1</source>
        <translation>正解です。%1</translation>
    </message>
    <message>
        <source>No. %1</source>
        <translation>不正解です。%1</translation>
    </message>
    <message>
        <source>The running count is %1. What is the true count?</source>
        <translation>ランニングカウントは%1です。トゥルーカウントは？</translation>
    </message>
    <message>
        <source>This one will come back.</source>
        <translation>この問題は後でもう一度出題されます。</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Cards in the tray: %1. Decks left: %2.</source>
        <translation>トレイのカード：%1枚。残りデッキ数：%2。</translation>
    </message>
</context>
</TS>
