VAR medlarCame = false

=== aunt_medlar
{
  - stage("apples") == "carrying":
    Aunt Medlar: No. 9, my feet say. Don't eat any, they are for somebody.
    -> END
  - mistGone:
    Aunt Medlar: Oh. Oh, my dear, it's... No. I have waited ten years, and I'll have it done properly. Take this to No. 9, and look in the letter box.
  - lastRoadDrawn:
    Aunt Medlar: Ten autumns I've carried this basket as far as here. Now there's a road, and I daren't. Suppose that they don't like apples?
    Aunt Medlar: You take it. My feet seem to think that it's the ninth gate along.
  - else:
    { not stoneReturned:
      Aunt Medlar: This was the first road to go, ten years back. There isn't even a trig stone. Somebody took it away.
    }
    Aunt Medlar: Every autumn I pack a basket of apples and carry it this far. I do wish I knew who for.
    -> END
}
~ give("Basket", 1)
~ quest("apples", "carrying")

=== apples_at_the_gate
{ stage("apples") != "carrying":
  The letter box of No. 9. The flap has been chewed.
  -> END
}
There is one postcard in the box. "Coming on the tenth, with the usual. The red ones are for Wren. The little one likes the bruised ones, because nobody else does."
{ has("Last Letter"):
  You have a letter in the same hand, about boots.
}
You lift the cloth. Half of the apples are red. The rest have each been dropped, once, with great care.
~ take("Basket", 1)
// By way of the step, so that a follower is not left where she will stand.
~ walk("player", "no-9")
~ walk("player", "south")
~ medlarCame = true
~ music("sad")
~ walk("Aunt Medlar", "player")
~ face("player", "Aunt Medlar")
Aunt Medlar: I never knew why I did that. I thought that I was getting clumsy.
Aunt Medlar: I stood at that road's end and told you to your face that I wished I knew who for. And you with my sister's chin!
+ [Hello, Aunt Medlar]
  Aunt Medlar: Everybody calls me that. I did wonder who had started it.
+ [Eat a bruised one]
  It is exactly right.
- ~ emote("Aunt Medlar", "heart")
Aunt Medlar: I put by a sweet for every birthday, as well. There should be ten. It has been a long wait, and I am only human.
~ give("Rare Candy", 5)
~ quest("apples", "delivered")

=== medlar_at_lastwater
Aunt Medlar: You are too thin, Wren is too sharp, and that gutter wants doing. Oh, I have missed having somebody to tell.
