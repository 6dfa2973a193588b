"""How the program's crews choose: where to burn, when to launch, and what to shoot at. No dice and no words."""
