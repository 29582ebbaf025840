=== lumb
{
  - done("proof"):
    Mr Lumb: I have four hundred pictures of her now, all in focus. Nobody will buy them. They say that it's only a Lapras.
  - stage("proof") == "taken":
    -> developed
  - stage("proof") == "monster":
    Mr Lumb: At the end of the spit. Count your steps, and if they don't come out right, waste one or two.
  - stage("proof") == "practice":
    Mr Lumb: Straight down the beach. One, two, reeds. One, two, reeds. It is how I met my wife.
  - else:
    Mr Lumb: Psst. Don't look at the snowman. Lumb, photographer. Six years I have been in here, and the monster has never once seen me.
    Mr Lumb: It comes up every day, stares all round the shore, and goes down again. Always too far off. I would creep closer, but I have set.
    Mr Lumb: Take the camera, and practise on something easy.
    ~ give("Box Camera", 1)
    ~ quest("proof", "practice")
    ~ camera("Sealeo")
    Mr Lumb: That Sealeo. It looks round at every third step, so be in the reeds when it does. Then walk right up, and press the button.
    ~ camera("player")
}
-> END

= developed
You hold the picture up to the snowman's buttons.
Mr Lumb: A neck! A shell! Under all that weed it's a Lapras, with a strap round it. That's a camera strap. That is MY...
~ music("sad")
~ shake(0.5)
Mr Lumb: Dolly. We came over in a mist, and I got off to take a view. And then I thought, what am I doing here? I must be after that monster.
Mr Lumb: What does she look round for, all the time? What has she been looking for?
+ [You]
+ [You hid very well]
- ~ fade("black")
~ sound("splash")
~ quest("proof", "found")
~ fade("in")
~ emote("Dolly", "heart")
The snowman bursts. Something crosses the tarn with a bow wave, singing.
Mr Lumb: Yes, I know. I know. I was just here. Oh, and who is this? You have been busy.
Mr Lumb: Her calf has seen nothing but one pond, and a mother looking over its head. Show it the sea. And stand where it can see you.
~ givePokemon("Lapras 33")
-> END

=== sealeo_taken
The Sealeo is balancing a snowball on its nose, with a look of private genius.
~ sound("splash")
~ quest("proof", "monster")
~ camera("Monster")
Out at the end of the spit, something long hauls itself from the water.
~ camera("player")

=== monster_taken
It is hung with six winters of weed. It searches the shore from end to end, calls two notes, and listens. Then it slides under.
~ sound("splash")
~ quest("proof", "taken")
