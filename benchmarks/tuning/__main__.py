import argparse
import json
from pathlib import Path

from benchmarks.tuning import judge, spsa


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.tuning")
    commands = parser.add_subparsers(dest="command", required=True)
    tune = commands.add_parser("weights", help="tune weights.py; Ctrl-C keeps what has been learnt")
    tune.add_argument("folder", type=Path, help="for weights.json and games.jsonl")
    tune.add_argument("--players", type=int, nargs="+", default=[2], help="2, or 3 4")
    tune.add_argument("--pairs", type=int, default=5000, help="pairs of games to play")
    tune.add_argument("--rate", type=float, default=0.04, help="how far one pair moves a weight")
    tune.add_argument("--seed", type=int, default=spsa.FIRST_SEED)
    fit = commands.add_parser("judge", help="fit judgement.py to recorded games; needs numpy")
    fit.add_argument("folders", type=Path, nargs="+", help="written by `weights`")
    options = parser.parse_args()
    if options.command == "weights":
        spsa.tune(options.folder, options.players, options.pairs, options.rate, options.seed)
        print((options.folder / "weights.json").read_text())
    else:
        paths = [folder / "games.jsonl" for folder in options.folders]
        games = [json.loads(line) for path in paths for line in path.read_text().splitlines()]
        for name, figures in judge.fit(games).items():
            print(f'    "{name}": {figures},')


if __name__ == "__main__":
    main()
