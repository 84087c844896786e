"""The Python tools that `npm run bench` times glossa against. Usage: peers.py JOB FILE [FILE]. Prints one JSON line."""
import csv
import json
import sys
import time

ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
SENTIMENT = "FacebookAI/roberta-base"


def read_texts(path):
    # Some newsgroup posts are longer than the default limit.
    csv.field_size_limit(sys.maxsize)
    with open(path, newline="", encoding="utf-8") as file:
        return [row["text"] for row in csv.DictReader(file)]


def topics(path):
    from bertopic import BERTopic

    texts = read_texts(path)
    model = BERTopic()
    found, _ = model.fit_transform(texts)
    return {"topics": [int(topic) for topic in found]}


def all_topics(path):
    """BERTopic's defaults, with a seed, and with each outlier then given to the nearest topic, since every row is scored."""
    from bertopic import BERTopic
    from sentence_transformers import SentenceTransformer
    from umap import UMAP

    texts = read_texts(path)
    vectors = SentenceTransformer(ENCODER).encode(texts)
    layout = UMAP(n_neighbors=15, n_components=5, min_dist=0, metric="cosine", random_state=0)
    model = BERTopic(umap_model=layout)
    found, _ = model.fit_transform(texts, vectors)
    if -1 in found:
        found = model.reduce_outliers(texts, found, strategy="embeddings", embeddings=vectors)
    return {"topics": [int(topic) for topic in found]}


def report(path):
    """Topics, and each distinct text's sentiment by a model of glossa's size. Its head is untrained, which costs the same."""
    import torch
    from transformers import AutoModelForSequenceClassification, AutoTokenizer

    found = topics(path)
    texts = sorted(set(read_texts(path)), key=len)
    tokenizer = AutoTokenizer.from_pretrained(SENTIMENT)
    model = AutoModelForSequenceClassification.from_pretrained(SENTIMENT, num_labels=3).eval()
    with torch.inference_mode():
        for at in range(0, len(texts), 32):
            model(**tokenizer(texts[at : at + 32], padding=True, truncation=True, return_tensors="pt"))
    return found


def duplicates(path):
    from semhash import SemHash
    from sentence_transformers import SentenceTransformer

    result = SemHash.from_records(read_texts(path), model=SentenceTransformer(ENCODER)).self_deduplicate()
    return {"duplicates": len(result.filtered)}


def similarity(a, b):
    from sentence_transformers import SentenceTransformer

    first, second = SentenceTransformer(ENCODER).encode([a, b], normalize_embeddings=True)
    return {"cosine": float(first @ second)}


def encode(path, vectors_path):
    """The fp32 ONNX export, in batches of 32 sorted by length, as sentence-transformers batches them."""
    import numpy as np
    import onnxruntime
    from huggingface_hub import hf_hub_download
    from tokenizers import Tokenizer

    onnxruntime.disable_telemetry_events()
    texts = read_texts(path)
    start = time.perf_counter()
    tokenizer = Tokenizer.from_file(hf_hub_download("Xenova/all-MiniLM-L6-v2", "tokenizer.json"))
    tokenizer.enable_padding()
    tokenizer.enable_truncation(256)
    session = onnxruntime.InferenceSession(hf_hub_download("Xenova/all-MiniLM-L6-v2", "onnx/model.onnx"))
    order = np.argsort([len(text) for text in texts])
    vectors = np.zeros((len(texts), 384), dtype=np.float32)
    for at in range(0, len(texts), 32):
        batch = tokenizer.encode_batch([texts[row] for row in order[at : at + 32]])
        ids, mask = np.array([each.ids for each in batch]), np.array([each.attention_mask for each in batch])
        states = session.run(None, {"input_ids": ids, "attention_mask": mask, "token_type_ids": 0 * ids})[0]
        vectors[order[at : at + 32]] = (states * mask[:, :, None]).sum(axis=1)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    seconds = time.perf_counter() - start
    vectors.tofile(vectors_path)
    return {"seconds": seconds}


def cluster(vectors_path):
    """Timed on a second run, once numba has compiled."""
    import numpy as np
    from hdbscan import HDBSCAN
    from umap import UMAP

    vectors = np.fromfile(vectors_path, dtype=np.float32).reshape(-1, 384)
    for _ in range(2):
        start = time.perf_counter()
        layout = UMAP(n_neighbors=15, n_components=5, min_dist=0, metric="cosine").fit_transform(vectors)
        labels = HDBSCAN(min_cluster_size=10).fit_predict(layout)
    return {"seconds": time.perf_counter() - start, "topics": labels.tolist()}


def download():
    from huggingface_hub import hf_hub_download
    from transformers import AutoModel, AutoTokenizer

    import numpy as np
    from umap import UMAP

    # Its first run compiles code that later runs find on disk. Only a table of this size uses all of that code.
    UMAP(n_components=5, metric="cosine").fit(np.random.default_rng(0).random((5000, 16), dtype=np.float32))
    similarity("a", "b")
    AutoTokenizer.from_pretrained(SENTIMENT)
    AutoModel.from_pretrained(SENTIMENT)
    for name in ("tokenizer.json", "onnx/model.onnx"):
        hf_hub_download("Xenova/all-MiniLM-L6-v2", name)
    return {}


if __name__ == "__main__":
    jobs = (topics, all_topics, report, duplicates, similarity, encode, cluster, download)
    job = {each.__name__: each for each in jobs}[sys.argv[1]]
    print(json.dumps(job(*sys.argv[2:])))
