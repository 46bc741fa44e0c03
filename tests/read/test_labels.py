import pytest

from clustval import InputError
from clustval.read import read_labels, read_partitions

FORMS = {
    "plain": "id,label\nNA,1\n007,2\nü,-1\n",
    "no header": "NA\t1\n007\t2\nü\t-1\n",
    "title": "My clusters\n\ngene;cluster\nNA;1\n007;2\nü;-1\n",
    "write.csv": '"","x"\n"NA",1\n"007",2\n"ü",-1\n',
    "write.table": '"x"\n"NA" 1\n"007" 2\n"ü" -1\n',
    "row counter": ",gene,k3\n0,NA,1.0\n1,007,2.0\n2,ü,-1.0\n",
    "ids last": "cluster,id\n1,NA\n2,007\n-1,ü\n",
    "exponents": "id,label\nNA,1.000e+00\n007,2.000e+00\nü,-1.000e+00\n",
    "minus sign": "id\tlabel\nNA\t1\n007\t2\nü\t\N{MINUS SIGN}1\n",
    "other columns": "id,age,class\nNA,40,1\n007,50,2\nü,60,-1\n",
}


@pytest.mark.parametrize("ids", [(), ("NA", "007", "ü")])
@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_labels(tmp_path, form, ids):
    (tmp_path / "l").write_bytes(FORMS[form].encode())
    assert read_labels(tmp_path / "l", ids).to_dict() == {"NA": "1", "007": "2", "ü": "-1"}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1\n2\n1\n", "one column"),
        ("id,label\n", "no labels"),
        ("id,a,b\ng,1,2\n", "several columns"),
        ("id,label\ng,AML\nh,aml\n", "nearly alike"),
    ],
)
def test_refusals(tmp_path, text, message):
    (tmp_path / "l").write_text(text)
    with pytest.raises(InputError, match=message):
        read_labels(tmp_path / "l")


def test_several_partitions_with_gaps(tmp_path):
    (tmp_path / "l").write_text("id,k2,k3\ng,1,NA\nh,2,b\ni,,c\n")
    table = read_partitions(tmp_path / "l").fillna("gap")
    assert table.to_dict("list") == {"k2": ["1", "2", "gap"], "k3": ["gap", "b", "c"]}
