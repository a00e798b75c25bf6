"""Plays through `ispar rpc`: walks, asks for its status meanwhile, cancels, and reacts to a tell.

    python3 examples/rpc.py ./ispar rpc
"""
import asyncio
import itertools
import json
import sys


class IsparError(Exception):
    def __init__(self, error):
        super().__init__(error["message"])
        self.reason = error.get("data", {}).get("reason")


class Ispar:
    def __init__(self, process):
        self.process = process
        self.ids = itertools.count(1)
        self.waiting = {}
        self.events = asyncio.Queue()

    def send(self, **message):
        self.process.stdin.write(json.dumps({"jsonrpc": "2.0", **message}).encode() + b"\n")

    def call(self, method, *words):
        """Starts a command at once. Await what this gives for its result."""
        answer = asyncio.get_running_loop().create_future()
        answer.id = next(self.ids)
        self.waiting[answer.id] = answer
        self.send(id=answer.id, method=method, params=words)
        return answer

    def cancel(self, answer):
        self.send(method="$/cancelRequest", params={"id": answer.id})

    async def read(self):
        async for line in self.process.stdout:
            message = json.loads(line)
            if message.get("method") == "event":
                self.events.put_nowait(message["params"])
            elif "error" in message:
                self.waiting.pop(message["id"]).set_exception(IsparError(message["error"]))
            else:
                self.waiting.pop(message["id"]).set_result(message["result"])


async def play(ispar):
    await ispar.call("subscribe", "chat")

    walk = ispar.call("walk", 100)
    await ispar.call("wait", 0.5)
    status = await ispar.call("status")
    print(f"{status['name']} is on the way, with {status['health']['current']} health.")
    ispar.cancel(walk)
    try:
        await walk
    except IsparError as error:
        print(f"The walk has ended: {error.reason}.")

    await ispar.call("use", "Town Crier")  # He answers with a tell.
    while (event := await ispar.events.get()).get("kind") != "tell":
        pass
    print(f"{event['senderName']} tells me {event['text']!r}")
    print("I say:", await ispar.call("say", f"Thank you, {event['senderName']}."))


async def main(command):
    pipe = asyncio.subprocess.PIPE
    # One answer, such as that of "world", can be far longer than asyncio's usual limit.
    process = await asyncio.create_subprocess_exec(*command, stdin=pipe, stdout=pipe, limit=2**26)
    ispar = Ispar(process)
    reading, playing = asyncio.create_task(ispar.read()), asyncio.create_task(play(ispar))
    await asyncio.wait([reading, playing], return_when=asyncio.FIRST_COMPLETED)
    process.stdin.close()  # The end of the input logs off.
    await reading
    await process.wait()
    if not playing.done():
        sys.exit("Ispar has ended early.")
    playing.result()


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1:] or ["ispar", "rpc"]))
