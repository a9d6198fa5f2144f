import "./game-glue";
