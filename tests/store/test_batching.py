from threading import Thread

from tests.support.server import wait_until
from webapp.store.batching import BatchingLock


def test_those_who_wait_go_in_batches_of_one_kind_and_latecomers_wait_for_the_next():
    lock, order, threads = BatchingLock(), [], []

    def queue(name, then=None):
        def take_turn():
            with lock.held(adding=name.startswith("add")):
                order.append(name)
                if then:
                    queue(then)

        waiting = lock._waiting[name.startswith("add")]
        before = len(waiting)
        threads.append(thread := Thread(target=take_turn))
        thread.start()
        wait_until(lambda: len(waiting) > before, f"{name} to queue")

    with lock.held(adding=False):
        queue("read 1")
        queue("add 1", then="add 3")
        queue("read 2")
        queue("add 2")
    for thread in threads:
        thread.join()
    assert order == ["add 1", "add 2", "read 1", "read 2", "add 3"]
